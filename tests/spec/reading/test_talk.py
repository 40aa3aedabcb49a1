"""Talk beside an answer, or in place of one, records nothing."""

import pytest

from tests.support.interview import started

IDEAS = {"zh": "想给瑜伽馆做个约课的网页", "en": "A booking page for my yoga studio"}


def after(step, text):
    interview = started(IDEAS["en" if text.isascii() else "zh"], until=step)
    before = interview.spec
    interview.say(text)
    return interview, before


@pytest.mark.parametrize(
    ("step", "text"),
    [
        ("scenario", "等下哈 楼下喊我挪车"),
        ("scenario", "等一下 送水的来了"),
        ("scenario", "brb oven timer going off"),
        ("scenario", "hang on a customer just walked in"),
        ("users", "omg my sister just texted me"),
        ("features", "要写多细啊 能给个例子不"),
        ("features", "does a waiting list mean someone has to phone them"),
        ("features", "idk, come up with whatever makes sense"),
        ("approach", "备案个人能办吗，还是得有营业执照"),
    ],
)
def test_talk_in_place_of_an_answer_is_not_kept_word_for_word(step, text):
    interview, before = after(step, text)
    assert (interview.spec.facts, interview.spec.lines) == (before.facts, before.lines)
    assert [each.text for each in interview.spec.features if each.text in text] == []


@pytest.mark.parametrize(
    ("step", "text"),
    [
        ("scenario", "hang on, it's for when the front desk is closed"),
        ("scenario", "等下，其实是每次前台下班以后没人接电话"),
    ],
)
def test_an_answer_after_a_pause_is_kept(step, text):
    assert text[-6:] in after(step, text)[0].facts[step]


@pytest.mark.parametrize(
    ("step", "text", "wanted", "reason"),
    [
        ("features", "还得能卖瑜伽垫，我老是记不住库存", "瑜伽垫", "记不住"),
        ("features", "想要能卖瑜伽垫，这个上面没有", "瑜伽垫", "上面没有"),
        ("stack", "框架换React，孩子舅舅会这个以后能帮着改", "React", "舅舅"),
    ],
)
def test_the_reason_for_a_wish_is_no_second_wish(step, text, wanted, reason):
    interview = after(step, text)[0]
    document = interview.follow().document
    assert (wanted in document, reason in document) == (True, False)


def test_a_guess_that_is_called_wrong_and_then_explained_is_turned():
    interview = started(IDEAS["zh"], until="readback")
    guess = interview.card.lines[1].effect
    interview.say("第二条不对，我们这儿情况比较特殊")
    assert interview.follow().facts[guess.key] is not guess.value


@pytest.mark.parametrize(
    ("step", "text", "leftover"),
    [
        ("features", "前三个，我们馆又不卖东西", "不卖东西"),
        ("features", "还得能卖瑜伽垫，库存老是对不上", "对不上"),
        ("limits", "五月一号之前必须能用，要赶店庆", "店庆"),
        ("features", "1-3, people forget constantly", "forget"),
        ("limits", "$60 a YEAR, max", "'max'"),
    ],
)
def test_a_leftover_beside_a_decision_is_not_recorded(step, text, leftover):
    interview, before = after(step, text)
    assert interview.spec != before
    interview.follow("rules")
    assert leftover not in str([interview.facts["features"], interview.facts.get("requirements")])


def test_a_leftover_can_be_kept_with_one_tap():
    interview = after("boundary", "前三个，周末照常开门")[0]
    interview.click("rule")
    assert (interview.facts["requirements"], len(interview.spec.features)) == (["周末照常开门"], 3)


def test_a_demand_beside_a_decision_is_recorded_at_once():
    interview = after("readback", "不用登录，另外课表默认显示本周")[0]
    assert "显示本周" in str(interview.facts["requirements"])


def test_a_refusal_after_a_shrug_is_no_feature():
    interview = after("features", "反正不要在线支付")[0]
    assert ("features" in interview.facts, interview.facts["non_goals"]) == (False, ["在线支付"])


def test_one_writer_with_readers_is_not_one_user():
    interview = after("users", "just me posting, and whoever I send the link to")[0]
    assert "multi_user" not in interview.facts


def test_a_no_that_names_another_answer_is_not_the_answer_whose_words_it_shares():
    interview = started("A simple CRM for my plumbing business", until="decide")
    interview.say("No, they each get their own and I see all of them")
    assert "Everyone sees every client" not in interview.document


@pytest.mark.parametrize(
    ("text", "budget"),
    [
        ("I only have 12 mats", False),
        ("If I have 6 people and one more turns up", False),
        ("I only have $200", True),
    ],
)
def test_having_a_number_of_things_is_no_budget(text, budget):
    assert [each.about for each in after("stack", text)[0].spec.limits] == (["budget"] if budget else [])


@pytest.mark.parametrize(
    ("step", "text", "talk"),
    [
        ("scenario", "不太想说，下一个", "不太想说"),
        ("readback", "登录就免了吧，爷爷奶奶不会弄", "爷爷奶奶"),
        ("boundary", "不做的那四条没问题", "那四条"),
        ("features", "No reviews. Ever. Had enough of those elsewhere", "enough"),
    ],
)
def test_a_remark_is_no_fact_feature_or_non_goal(step, text, talk):
    assert talk not in str(after(step, text)[0].facts)


def test_a_platform_asked_for_politely_is_taken():
    assert (
        after("readback", "could you make it a chrome extension instead")[0].facts["platform"] == "extension"
    )


@pytest.mark.parametrize(
    ("step", "text", "talk"),
    [
        ("plan", "oh one thing, it must be live by Jan 20, no wiggle room", "'wiggle room'"),
        ("limits", "一个月内上线就可以，用不着一周那么赶", "一周"),
        ("limits", "这个钱是交给谁的呀", "交给谁"),
        ("readback", "其实就我一个人拿来记，客人和店员都不碰", "'客人'"),
        ("features", "能看能订就够了", "能看"),
        ("features", "Just seeing what's free and grabbing it", "grabbing"),
        ("features", "到场是客人自己点还是我们前台点", "前台点"),
        ("users", "sorry toddler grabbed the phone", "toddler"),
    ],
)
def test_an_aside_or_a_loose_choice_is_not_recorded(step, text, talk):
    assert talk not in str(after(step, text)[0].facts)


def test_a_new_figure_in_characters_is_not_confused_with_an_article():
    interview = started("做一个家庭相册，亲戚都能看", until="rules")
    interview.say("2000张哪够啊，一个相册给我放到一万")
    assert interview.line("最多 10000 张")


def test_what_a_pick_adds_to_its_option_is_kept():
    interview = started("A directory of dentists in my town", until="decide")
    interview.say("People can filter the list by wheelchair access")
    assert (interview.card.step, "wheelchair access" in interview.document) == ("rules", True)
