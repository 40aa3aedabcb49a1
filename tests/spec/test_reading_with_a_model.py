"""A model's reading of a typed choice stands where the person's words bear it out, and never otherwise."""

import pytest

from spec.facts import Kind
from spec.outcome import Silence
from spec.planner.answers import rewritten
from spec.planner.steps import OPENING_TURNS
from spec.work import Work
from tests.support.interview import started
from tests.support.model_server import ModelServer
from tests.support.scripted_manager import IDEA, REPLIES, extraction, manager, move, question

WAITING = question(
    "课满了以后怎么办？", "满员后按先后排队候补。", "满员后直接提示改约别的时间。", feature="F2"
)
QUEUE, ELSEWHERE = (answer["rule"] for answer in WAITING["answers"])


@pytest.fixture
def server():
    with ModelServer(manager(planner_decide={"questions": [WAITING]})) as running:
        yield running


def read_as(server, step, text, *moves):
    interview = started(IDEA, server.config(), until=step)
    server.script = manager(extractor=extraction(*moves))
    interview.say(text)
    return interview


def rules(interview):
    return [line.text for line in interview.spec.lines_of(Kind.RULE)]


def test_a_choice_in_other_words_is_taken_at_once(server):
    text = "上回有个学员为这事跟我急，所以还是让人家改约吧，我省得挨个通知"
    interview = read_as(server, "decide", text, move("choose", "让人家改约吧", value="answer-2"))
    assert (ELSEWHERE in rules(interview), interview.card.step) == (True, "rules")


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("千万别让人排队候补，我应付不来", "排队候补"),
        ("看老师心情咯", "看老师心情"),
        ("让人家改约吧", "改约"),
    ],
)
def test_a_choice_that_their_words_do_not_bear_out_is_no_fact(server, text, quote):
    interview = read_as(server, "decide", text, move("choose", quote, value="answer-1"))
    assert QUEUE not in rules(interview)


def test_such_a_choice_costs_no_turn_and_waits_on_the_next_review_card(server):
    interview = read_as(server, "decide", "先来后到嘛", move("choose", "先来后到嘛", value="answer-1"))
    assert (interview.card.step, QUEUE in rules(interview)) == ("rules", False)
    written = [each for each in server.requests if each.agent == "architect_rules"]
    assert all(QUEUE in each.section("facts") for each in written)

    interview.click(struck=[interview.line(QUEUE).id])

    assert QUEUE not in interview.follow().document


def test_a_choice_stands_beside_a_question_about_something_else(server):
    moves = move("choose", "就选第三个", value="ambitious"), move("ask", "备案是什么意思？", "meaning")
    interview = read_as(server, "approach", "就选第三个。备案是什么意思？", *moves)
    assert interview.facts["approach"] == "ambitious"


def test_asking_about_an_option_does_not_pick_it(server):
    interview = read_as(
        server, "approach", "激进方案是什么意思？", move("choose", "激进方案", value="ambitious")
    )
    assert "approach" not in interview.facts


def test_a_limit_like_an_option_is_kept_in_their_words_and_a_price_beside_it_is_no_limit(server):
    text = "我可掏不起那个月租，一个本子才两块钱"
    interview = read_as(server, "limits", text, move("choose", "我可掏不起那个月租", value="free"))
    assert interview.facts["constraints"] == ["我可掏不起那个月租"]


def test_the_extractor_may_choose_on_the_card_that_proposes_a_goal(server):
    server.script = manager(extractor=extraction(move("set", "群里接龙老是超员", "scenario")))
    interview = started("我开了个瑜伽馆，群里接龙老是超员", server.config())
    interview.say("八九不离十")
    first, *_, second = (each for each in server.requests if each.agent == "extractor")
    assert ["- choose:" in each.messages[0]["content"] for each in (first, second)] == [False, True]


def test_a_region_drawn_from_a_place_name_is_read_back_and_not_asked(server):
    server.script = manager(planner_survey=REPLIES["planner_survey"] | {"region": "mainland"})
    interview = started(IDEA, server.config(), until="limits")
    assert "mainland" not in [option.id for option in interview.card.options]
    assert (interview.line("中国大陆").blank, "region" in interview.facts) == (False, False)
    interview.click()
    assert interview.facts["region"] == "mainland"


def test_no_deadline_beside_a_limit_rules_out_no_feature(server):
    interview = read_as(server, "limits", "Free. No deadline.", move("choose", "Free", value="free"))
    assert ("non_goals" in interview.facts, len(interview.facts["constraints"])) == (False, 1)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("预算100也说少了，一个月200以内都行", "一个月200以内都行"),
        ("I can spend $15 a month, so it has to stay under that", "I can spend $15 a month"),
    ],
)
def test_rules_add_no_half_sentence_to_the_limit_that_the_model_found(server, text, limit):
    interview = read_as(server, "approach", text, move("constrain", limit, "budget"))
    assert interview.facts["constraints"] == [limit]


def counted(server, first, second):
    interview = read_as(server, "approach", first, move("constrain", first, "scale"))
    server.script = manager(extractor=extraction(move("constrain", second, "scale")))
    interview.say(f"说错了，{second}")
    return interview


def test_counts_of_different_things_are_no_rivals(server):
    interview = counted(server, "教练有4个", "学员850个")
    assert (interview.facts["constraints"], interview.card.step) == (["教练有4个", "学员850个"], "approach")


def test_correcting_one_figure_of_several_loses_none(server):
    interview = counted(server, "3个教练，600个学员", "教练是4个")
    assert interview.card.kind == "conflict"
    interview.click()
    assert interview.facts["constraints"] == ["3个教练，600个学员", "教练是4个"]


def test_a_hesitant_pick_is_put_back_and_not_ignored(server):
    interview = read_as(server, "approach", "第一个吧？", move("choose", "第一个吧？", value="reduced"))
    assert ("approach" in interview.facts, interview.card.recommended) == (False, ["reduced"])


@pytest.mark.parametrize("step", ["users", "readback"])
def test_a_fact_that_rules_cannot_follow_turns_the_guess_on_the_read_back(server, step):
    interview = read_as(server, step, "门槛越低越好", move("set", "门槛越低越好", "login", "no"))
    assert (interview.card.step, "login" in interview.facts) == (step, False)
    interview.follow("readback").click()
    assert interview.facts["login"] is False


def test_a_recommendation_that_they_left_to_us_is_not_called_their_choice(server):
    text = "你定吧，群里接龙老是超员"
    moves = move("proceed", "你定吧", "recommended"), move("set", "群里接龙老是超员", "scenario")
    reply = read_as(server, "features", text, *moves).reply
    assert ("按推荐" in reply, "已选" in reply) == (True, False)


def test_half_of_who_uses_it_does_not_settle_sharing(server):
    text = "就我吧。有时候我妹过来帮着看下店"
    interview = read_as(server, "users", text, move("set", text, "users"))
    assert (interview.facts["users"], "multi_user" in interview.facts) == (text, False)


@pytest.mark.parametrize(("subject", "stands"), [("在线支付", True), ("次卡", True), ("啰嗦", False)])
def test_a_refusal_that_only_rules_saw_stands_if_it_names_something_known(server, subject, stands):
    interview = read_as(server, "stack", f"课名要大。不要{subject}", move("note", "课名要大"))
    assert (subject in interview.facts.get("non_goals", []), interview.card.kind == "change") == (
        stands,
        not stands,
    )


def test_a_limit_that_rules_see_inside_a_wish_for_a_change_is_put_to_them(server):
    interview = started(IDEA, server.config(), until="rules")
    text = "次卡那条改一下，预算不能超过 300 元"
    server.script = manager(
        extractor=extraction(move("change", text)), prose={"reply": "要怎么改？", "edits": []}
    )
    interview.say(text)
    assert (interview.spec.limits, bool(interview.line("不能超过 300 元"))) == ([], True)


def test_words_that_are_a_limit_are_not_also_a_rule(server):
    text = "预算不能超过 300 元"
    interview = read_as(server, "stack", f"课名要大。{text}", move("note", text))
    assert (interview.facts["constraints"], text in rules(interview)) == ([text], False)


@pytest.mark.parametrize("reading", [("set", "region", "overseas"), ("choose", "", "overseas")])
def test_a_place_that_rules_do_not_know_stays_in_their_words_and_answers_the_card(server, reading):
    text, (do, key, value) = "我们在约克郡", reading
    interview = read_as(server, "limits", text, move(do, text, key, value))
    assert (interview.facts["constraints"], interview.card.step) == ([text], "approach")
    assert interview.follow().facts["region"] == "overseas"


def test_correcting_one_figure_of_a_limit_keeps_the_other(server):
    old, new = "大概35个学员，3个老师", "这学期是42个学员"
    interview = read_as(server, "limits", old, move("constrain", old, "scale"))
    moves = move("withdraw", "不是35个", value=old), move("constrain", new, "scale")
    server.script = manager(extractor=extraction(*moves))

    interview.say(f"说错了，不是35个，{new}")

    assert interview.follow().facts["constraints"] == [new, "3个老师"]


def test_a_correction_of_the_read_back_outlives_the_last_opening_turn(server):
    interview = started(IDEA, server.config(), until="readback")
    interview.state.progress.opening_turns = OPENING_TURNS - 1
    text = "学员都是熟人，点开链接报个名字即可，课名要大"
    server.script = manager(
        extractor=extraction(move("set", text[:6], "login", "no"), move("note", "课名要大"))
    )

    interview.say(text)

    assert (interview.card.step, "login" in interview.facts) == ("readback", False)
    assert interview.follow().facts["login"] is False


def test_a_corrected_guess_survives_when_another_fact_remakes_the_read_back(server):
    moves = move("set", "学员都是熟人", "login", "no"), move("set", "数据要保存", "storage", "yes")
    interview = read_as(server, "readback", "学员都是熟人。数据要保存", *moves)
    assert interview.follow().facts["login"] is False


def test_a_fact_that_both_read_is_reported_once(server):
    interview = read_as(
        server, "readback", "对了，不用登录，课名要大", move("set", "不用登录", "login", "no")
    )
    assert (interview.reply.count("不需要登录"), "卡片已经改好" in interview.reply) == (1, False)


def test_the_phone_that_they_own_is_no_choice_of_platform(server):
    text = "我主要拿安卓手机在馆里用，家里没电脑"
    assert read_as(server, "readback", text, move("note", text)).facts["platform"] == "web"


def test_a_position_that_is_described_by_a_denial_is_still_that_position(server):
    text = "那就不花钱的第一种，课名要大"
    first = started(IDEA, server.config(), until="architecture").card.options[0].id
    interview = read_as(server, "architecture", text, move("choose", text[:9], value=first))
    assert interview.facts["architecture"] == first


@pytest.mark.parametrize("language", ["zh", "en"])
def test_a_line_reworded_to_our_own_words_for_a_value_is_that_value(language):
    idea = {"zh": IDEA, "en": "A booking page for my yoga studio"}[language]
    interview = started(idea, until="readback")
    work = Work(interview.state, interview.memory.memory(), Silence(), "turn", interview.state, "0" * 16)
    for line in interview.card.lines:
        for shown in (line, *line.choices):
            assert rewritten(work, line, shown.text) == shown.effect


def test_the_first_few_are_the_recommended_ones_at_the_top(server):
    wanted = started(IDEA, server.config(), until="features").card.recommended
    moves = move("choose", "前面那几个都行吧", value=",".join(wanted)), move("note", "课名要大")
    interview = read_as(server, "features", "前面那几个都行吧。课名要大", *moves)
    assert len(interview.facts["features"]) == len(wanted)


@pytest.mark.parametrize(("key", "filed"), [("", False), ("F4", True)])
def test_a_note_is_filed_under_a_feature_only_if_the_model_names_it(server, key, filed):
    text = "学员都用安卓手机"
    interview = read_as(server, "stack", text, move("note", text, key))
    assert [bool(line.features) for line in interview.spec.lines if line.text == text] == [filed]


def test_a_refusal_with_an_article_still_finds_its_feature(server):
    interview = read_as(server, "limits", "add SMS alerts", move("feature", "SMS alerts"))
    text = "I don't want the SMS alerts"
    server.script = manager(extractor=extraction(move("reject", text, "feature", "the SMS alerts")))
    interview.say(text)
    assert ("SMS alerts" in interview.facts["features"], interview.facts["non_goals"]) == (
        False,
        ["SMS alerts"],
    )


@pytest.mark.parametrize(("text", "asked"), [("我和两个教练", False), ("我和两个教练，还有学员", True)])
def test_users_who_were_all_counted_are_not_counted_again(server, text, asked):
    card = read_as(server, "users", text, move("set", text, "users")).follow("limits").card
    assert ("scale" in [line.id for line in card.lines]) is asked


def test_a_country_typed_over_the_region_is_kept_as_where_the_users_are(server):
    server.script = manager(planner_survey=REPLIES["planner_survey"] | {"region": "overseas"})
    interview = started(IDEA, server.config(), until="limits")
    interview.click(edits={"region": "爱尔兰"})
    assert [(limit.text, limit.about) for limit in interview.spec.limits] == [("爱尔兰", "region")]


LOOSE = "我就图个省心，怎么轻松怎么来的那两样"


def loosely_chosen(server):
    options = started(IDEA, server.config(), until="features").card.options[:2]
    picked = move("choose", LOOSE, value=",".join(each.id for each in options))
    return read_as(server, "features", LOOSE, picked), [each.label for each in options]


def test_features_picked_in_loose_words_are_confirmed_with_the_read_back(server):
    interview, labels = loosely_chosen(server)
    assert (interview.card.step, interview.spec.features) == ("readback", [])
    assert all(any(label in line.text for line in interview.card.lines) for label in labels)
    interview.click()
    assert (interview.facts["features"], "login" in interview.facts) == (labels, True)
    assert (interview.card.step != "readback", interview.state.postponed) == (True, {})


def test_a_presumed_feature_can_be_struck_out(server):
    interview, labels = loosely_chosen(server)
    interview.click(struck=[interview.card.lines[0].id])
    assert interview.facts["features"] == labels[1:]


@pytest.mark.parametrize("how", ["strike", "skip"])
def test_the_features_are_asked_for_if_none_of_the_presumed_ones_is_confirmed(server, how):
    interview, _ = loosely_chosen(server)
    if how == "skip":
        interview.say("跳过")
    else:
        interview.click(struck=[line.id for line in interview.card.lines[:2]])
    assert (interview.card.step, interview.spec.features) == ("features", [])


def test_finishing_early_does_not_swap_presumed_features_for_the_recommended_ones(server):
    interview, labels = loosely_chosen(server)
    interview.submit(action="finish")
    server.script = manager()
    assert interview.follow().facts["features"] == labels


@pytest.mark.parametrize(
    ("text", "confirmed"),
    [
        ("对的，微信我会用。上回停电折腾了我一晚上", True),
        ("对的，不过我得再琢磨琢磨。上回停电折腾了我一晚上", False),
        ("微信我会用。上回停电折腾了我一晚上", False),
    ],
)
def test_a_yes_that_leads_into_a_story_confirms_the_card(server, text, confirmed):
    interview = read_as(server, "readback", text, move("choose", text.split("。")[0], value="confirm"))
    assert (interview.card.step != "readback") == confirmed


def test_deciding_questions_are_suggested_in_sight_of_the_stack(server):
    interview = started(IDEA, server.config(), until="decide")
    [asked] = [each for each in server.requests if each.agent == "planner_decide"]
    rows = interview.spec.lines_of(Kind.STACK)
    assert rows
    assert all(row.text in asked.section("facts") for row in rows)


def test_too_many_features_in_loose_words_are_called_too_many(server):
    options = started(IDEA, server.config(), until="boundary").card.options
    ids = ",".join(each.id for each in options)
    interview = read_as(server, "boundary", "哪个都舍不得丢", move("choose", "哪个都舍不得丢", value=ids))
    assert len(options) > 5
    assert ("5" in interview.reply, "没看懂" in interview.reply) == (True, False)


def test_a_place_that_was_named_is_not_called_left_open(server):
    interview = started(IDEA, server.config(), until="limits")
    interview.state.card.lines = [line.model_copy(update={"blank": True}) for line in interview.card.lines]
    server.script = manager(extractor=extraction(move("set", "都在镇东头", "region", "mainland")))
    interview.say("都在镇东头")
    server.script = manager()
    [line] = [each for each in interview.follow("boundary").card.lines if each.id == "region"]
    assert line.group == "按你的回答理解的"


@pytest.mark.parametrize(("text", "taken"), [("看老师心情咯，随便", True), ("看老师心情咯", False)])
def test_the_recommendation_stands_beside_a_you_decide_whatever_the_model_quotes(server, text, taken):
    interview = read_as(server, "decide", text, move("choose", "看老师心情", value="answer-1"))
    assert (QUEUE in rules(interview)) is taken


def test_words_that_the_model_takes_for_the_users_are_no_head_count(server):
    moves = move("set", "就我一个人用", "users"), move("set", "约课工具", "goal")
    server.script = manager(extractor=extraction(*moves))
    interview = started("做个约课工具。就我一个人用", server.config())
    assert (interview.facts["users"], interview.spec.limits) == ("就我一个人用", [])


def test_you_decide_beside_their_own_answer_takes_no_recommendation(server):
    moves = move("set", "我和前台小王", "users"), move("proceed", "你看着办", "recommended")
    interview = read_as(server, "users", "我和前台小王，你看着办", *moves)
    assert (interview.facts["users"], "瑜伽老师" in interview.reply) == ("我和前台小王", False)

    moves = move("note", "满了就加一个垫子", "answer"), move("proceed", "你看着办", "recommended")
    interview = read_as(server, "decide", "满了就加一个垫子，你看着办", *moves)
    assert (rules(interview)[-1], QUEUE in rules(interview)) == ("满了就加一个垫子", False)


def test_a_wish_to_pay_nothing_is_one_limit_however_often_it_is_said(server):
    interview = read_as(server, "users", "不想花钱", move("constrain", "不想花钱", "free"))
    server.script = manager(extractor=extraction(move("proceed", "随便", "recommended")))
    interview.say("随便，不花钱就行")
    assert interview.facts["constraints"] == ["不想花钱"]


def test_a_blank_that_was_answered_in_the_chat_is_not_asked_again(server):
    asks = iter(["迟到的学员要不要扣次数？", "停课要提前几天说？", "", "", ""])
    server.script = manager(architect_rules=lambda each: REPLIES[each.agent](each) | {"ask": next(asks)})
    interview = started(IDEA, server.config(), until="rules")
    server.script = manager(extractor=extraction(move("note", "迟到也照样扣次数", "F1")))

    interview.say("迟到也照样扣次数")

    blanks = " ".join(line.text for line in interview.card.lines if line.blank)
    assert ("迟到" in blanks, "停课" in blanks) == (False, True)


def test_a_read_back_that_they_are_told_to_tap_is_still_there(server):
    interview = started(IDEA, server.config(), until="readback")
    interview.state.progress.opening_turns = OPENING_TURNS - 1
    moves = move("note", "课名要大"), move("choose", "那就这么着呗", value="confirm")
    server.script = manager(extractor=extraction(*moves))

    interview.say("课名要大，那就这么着呗？")

    assert ("点一下" in interview.reply, interview.card.step) == (True, "readback")


def test_a_refusal_that_rules_also_find_needs_no_card_whichever_sentence_is_quoted(server):
    story = "我侄子说 Supabase 坑过他"
    interview = read_as(
        server, "users", f"不要 Supabase。{story}", move("reject", story, "option", "Supabase")
    )
    assert (interview.facts["rejected"], interview.card.step) == (["Supabase"], "users")


def test_an_option_left_unpicked_is_not_also_a_refusal_to_confirm(server):
    interview = started(IDEA, server.config(), until="features")
    text, picked = "前五个，不要收钱那个", ",".join(interview.card.recommended)
    server.script = manager(extractor=extraction(move("choose", text, value=picked)))
    interview.say(text)
    assert interview.card.step != "change"


def test_a_choice_that_the_cards_own_reader_finds_too_needs_no_tap(server):
    interview = started(IDEA, server.config(), until="boundary")
    text, picked = "对，勾上的这几个都要，别的都不要", ",".join(interview.card.recommended)
    server.script = manager(extractor=extraction(move("choose", text, value=picked)))
    interview.say(text)
    assert interview.card.step == "decide"


def test_approval_in_the_last_sentence_confirms_the_card(server):
    interview = started(IDEA, server.config(), until="plan")
    server.script = manager(extractor=extraction(move("choose", "这些都没问题", value="confirm")))
    interview.say("我姐原来想叫它仙女瑜伽，亏得没听她的。这些都没问题，挺好")
    assert interview.state.finished


def test_a_feature_refused_in_slightly_other_words_does_not_stay_unnoticed(server):
    wish, text = "每天早上给家属发个微信", "给家属发微信那个不要了"
    interview = read_as(server, "limits", f"还想{wish}", move("feature", wish, value=wish))
    assert wish in interview.facts["features"]
    server.script = manager(extractor=extraction(move("reject", text, "feature", "给家属发微信")))
    interview.say(text)
    server.script = manager()

    facts = interview.follow().facts

    assert [each for each in (*facts["features"], *facts["non_goals"]) if "家属" in each] == ["给家属发微信"]


def test_a_refusal_takes_the_place_of_a_non_goal_that_it_covers(server):
    interview = started(IDEA, server.config(), until="rules")
    title = next(each.text for each in interview.spec.non_goals if len(each.text) > 3)
    subject, text = title[-2:], f"不要{title[-2:]}"
    server.script = manager(extractor=extraction(move("reject", text, "feature", subject)))
    interview.say(text)
    assert [each for each in interview.facts["non_goals"] if subject in each] == [subject]
