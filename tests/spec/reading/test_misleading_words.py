"""Words that look like a pick, a figure or a wish, and are not."""

import pytest

from spec.commands import AddFeature, Choose, Constrain, Exclude, Note, Prefer, Reject, Revise, SetFact
from spec.reading import read_by_card
from tests.support.interview import started

EN = "A booking page for my yoga studio"
ZH = "做个瑜伽馆约课的网页"


def read(step, text, idea=None, features=""):
    interview = started(idea or (EN if text.isascii() else ZH), until=step, features=features)
    return read_by_card(text, interview.state), interview.card


@pytest.mark.parametrize("text", ["一次9个太少了，起码50个", "一次9个不够改成50个"])
def test_at_a_time_is_no_figure(text):
    [edit], card = read("rules", text, "做个放合唱谱子的地方", "上传谱子，发通知")
    old = next(line.text for line in card.lines if line.id == edit.line)
    assert edit == Revise(line=edit.line, text=old.replace("9", "50"))


def test_a_number_after_a_sum_that_is_too_high_is_a_sum():
    text = "20 a month is too much, 5 maybe"
    assert read("limits", text)[0] == [Constrain(text=text, about="budget")]


def test_a_number_after_a_sum_that_is_too_high_may_pick_a_cheaper_option():
    assert read("limits", "20 a month is too much, 2")[0] == [Choose(options=["free"])]


def test_all_but_the_last_one_does_not_point_at_the_last_one():
    found, card = read(
        "boundary", "all but the last one", "A board for my campsite", "post it, claim it, clear it"
    )
    assert found == [Choose(options=[each.id for each in card.options[:-1]])]


def test_a_retracted_fact_gives_way_although_the_rest_is_unclear():
    found, _ = read("readback", "Phone app. actually no leave it as a web page, the till can open those")
    assert [each.value for each in found if isinstance(each, SetFact)] == ["web"]


def test_the_reason_for_haste_asks_for_no_feature():
    text = "whichever is fastest, I need to start studying"
    assert read("approach", text, "Flashcards for my driving test")[0] == [Choose(options=["reduced"])]


def test_a_question_that_scoffs_at_servers_does_not_choose_one():
    assert read("architecture", "我哪会管服务器，要不用管的那个")[0] == [Choose(options=["baas"])]


def test_a_question_that_scoffs_at_an_option_does_not_choose_it():
    [choice], card = read(
        "users", "各用各的还怎么监督啊 当然是跟室友一起", "做个互相监督的东西", "打卡，看进度"
    )
    assert [each.label[:2] for each in card.options if each.id in choice.options] == ["一群"]


def test_a_question_word_inside_a_list_asks_nothing():
    text = "For a booking they must give their name, how they heard of us and a phone number"
    [note], _ = read("rules", text)
    assert (type(note), note.text) == (Note, text)


def test_days_in_advance_are_not_the_first_lines():
    found, _ = read("readback", "都对，就是提醒改成提前三天提醒", "记冰箱里有什么", "录入食材，快过期提醒")
    assert [each for each in found if isinstance(each, SetFact)] == []


@pytest.mark.parametrize("item", ["不用了可以取消", "上次买过的一键再买"])
def test_a_numbered_feature_is_no_refusal_or_story(item):
    found, _ = read("features", f"1.看图片\n2.{item}\n3.看记录", "做个给雪橇犬用的东西")
    assert found == [AddFeature(text=each) for each in ("看图片", item, "看记录")]


@pytest.mark.parametrize("text", ["祝福可以不要，时间紧，先弄最快的那个", "祝福我用微信收就行，降级"])
def test_a_reason_neither_cuts_nor_keeps_a_feature(text):
    found, _ = read("approach", text, "做个婚礼请柬网页", "看时间地点，回复人数，留祝福")
    assert found == [Choose(options=["reduced"])]


def test_working_with_no_signal_is_one_limit():
    text = "has to work with no signal"
    assert read("limits", f"{text}, there's none at our ground")[0][0] == Constrain(
        text=text, about="offline"
    )


def test_an_afterthought_takes_back_only_me():
    found, card = read(
        "users", "only me. well and my apprentice on saturdays", "A tool for my sled dog kennel", "log runs"
    )
    alone = next(each.id for each in card.options if each.label == "Only me")
    assert not any(isinstance(each, Choose) and alone in each.options for each in found)


@pytest.mark.parametrize("tail", ["", ", otherwise couldn't anyone post?"])
def test_but_i_should_is_no_approval(tail):
    found, _ = read(
        "readback", f"Readers shouldn't have to log in but I should{tail}", "A place for my poetry", "publish"
    )
    assert SetFact(key="login", value=False, words="Readers shouldn't have to log in") not in found
    assert any(isinstance(each, Note) and "but I should" in each.text for each in found)


@pytest.mark.parametrize("text", ["朋友只会mysql，换成那个吧", "朋友只会mysql，数据库换一下，后端不用动"])
def test_words_about_a_swap_are_no_hard_limit(text):
    assert [type(each) for each in read("stack", text)[0]] == [Prefer]


def test_what_a_new_feature_lacks_strikes_no_other():
    text, features = (
        "yes and add a practice mode with no timer",
        "write questions; take a timed test; see scores",
    )
    found, _ = read("boundary", text, "A tool for my sled dog kennel", features)
    assert [each for each in found if isinstance(each, Reject)] == []


def test_a_feature_for_some_day_is_not_in_this_version():
    found, _ = read(
        "features", "log runs, weigh dogs, and maybe a map eventually", "A tool for my sled dog kennel"
    )
    assert [type(each) for each in found if "map" in each.text] == [Exclude]


def test_not_bothering_to_sign_up_asks_for_no_login():
    found, _ = read("features", "123，客人懒得注册的。还得能看图片")
    assert [
        each.value for each in found if isinstance(each, SetFact) and each.key == "login" and each.value
    ] == []


def test_not_only_me_is_not_only_me():
    found, card = read(
        "users", "well not only me, that'd be sad", "A tool for my sled dog kennel", "log runs"
    )
    alone = next(each.id for each in card.options if each.label == "Only me")
    assert not any(isinstance(each, Choose) and alone in each.options for each in found)
