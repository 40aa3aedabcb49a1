"""A reading is recorded only where its parts fit each other and the card."""

import pytest

from tests.support.interview import started

IDEAS = {"zh": "想给瑜伽馆做个约课的网页", "en": "A booking page for my yoga studio"}
UNKNOWN = {"zh": "想做个记录风筝放飞的东西", "en": "A page that tracks my kite flying sessions"}


def after(step, text, ideas=IDEAS):
    interview = started(ideas["en" if text.isascii() else "zh"], until=step)
    before = interview.spec
    interview.say(text)
    return interview, before


def added(interview, before, field):
    return [each.text for each in getattr(interview.spec, field) if each not in getattr(before, field)]


@pytest.mark.parametrize(
    ("step", "text"),
    [
        ("readback", "不用登录的话，别人会不会乱改？"),
        ("readback", "If nobody logs in, who can cancel a class?"),
        ("users", "我排课、前台点名，这种算哪个"),
        ("architecture", "the one where my data never leaves the laptop"),
        ("scenario", "哈哈 今年房租又涨了"),
        ("scenario", "老李把那批垫子搬二楼去"),
        ("users", "ooh a courier just knocked"),
        ("users", "neither 2 nor 3"),
        ("features", "just put in whatever's sensible for it, I trust you"),
        ("features", "别家瑜伽馆一般都有啥功能"),
        ("plan", "now I just have to tell the landlord ugh"),
    ],
)
def test_talk_and_supposing_record_nothing_in_their_words(step, text):
    interview, before = after(step, text)
    assert (interview.spec.limits, interview.spec.non_goals) == (before.limits, before.non_goals)
    assert interview.spec.value("login") == before.value("login")
    kept = [*(each.text for each in (*interview.spec.features, *interview.spec.lines))]
    kept += [str(interview.spec.value(key)) for key in ("users", "scenario")]
    assert [each for each in kept if len(each) > 3 and each in text] == []


def test_a_fact_stands_beside_a_question_about_something_else():
    interview = after("readback", "不需要登录，另外什么是数据库？")[0]
    assert interview.spec.value("login") is False


@pytest.mark.parametrize(
    ("text", "about"),
    [
        ("4月2号新馆开业，那之前必须能用", "deadline"),
        ("the new term starts on 3 May, can't be later than that", "deadline"),
        ("一年只批了八百块，不能超", "budget"),
        ("正月初八开工，最迟那天得用上", "deadline"),
    ],
)
def test_a_limit_keeps_what_it_depends_on(text, about):
    assert [(each.text, each.about) for each in after("limits", text)[0].spec.limits] == [(text, about)]


def test_limits_on_different_matters_stay_apart():
    limits = after("limits", "每月最多 80 块，5月1号前必须上线")[0].spec.limits
    assert [each.about for each in limits] == ["budget", "deadline"]


def test_a_complaint_about_another_option_is_no_limit():
    limits = after("limits", "一周太紧了，一个月内上线就行")[0].spec.limits
    assert [each.text for each in limits] == ["一个月内上线"]


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("按场地、风力、风筝分类看记录\n导出表格", ["按场地、风力、风筝分类看记录", "导出表格"]),
        ("记下每次飞了哪只、几分钟", ["记下每次飞了哪只、几分钟"]),
        ("Note the wind, place, height. Share a flight", ["Note the wind, place, height", "Share a flight"]),
        ("Rate a flight out of 5. Add a photo", ["Rate a flight out of 5", "Add a photo"]),
        ("加好友\n有空能约人", ["加好友", "有空能约人"]),
        ("加线、拍照", ["加线", "拍照"]),
        ("把每次飞行拍下来，省得忘了", ["把每次飞行拍下来，省得忘了"]),
        ("拍照、评论、导出", ["拍照", "评论", "导出"]),
    ],
)
def test_a_list_of_details_stays_with_its_verb(text, titles):
    assert [each.text for each in after("features", text, UNKNOWN)[0].spec.features] == titles


@pytest.mark.parametrize(
    "text", ["No reminders, ever. I don't want to pester them.", "我又不是开商场的，不搞次卡"]
)
def test_the_reason_for_a_refusal_is_no_feature(text):
    interview = after("features", text)[0]
    assert (interview.spec.features, len(interview.spec.non_goals)) == ([], 1)


@pytest.mark.parametrize(
    "text",
    [
        "同一天约两节的只算一节，还要标黄",
        "no under 16s, they have to bring a signed form",
        "Waitlist offers lapse after 45 minutes",
    ],
)
def test_a_rule_in_several_clauses_is_kept_whole(text):
    interview, before = after("rules", text)
    assert (added(interview, before, "lines"), interview.spec.features) == ([text], before.features)


@pytest.mark.parametrize(
    ("step", "text", "kept"),
    [
        ("scenario", "都不是，教练在两节课之间掏出手机点名", "教练在两节课之间掏出手机点名"),
        ("users", "My mum. She's 81 and teaches chair yoga.", "My mum"),
        ("boundary", "also needs a printable sign-in sheet", "printable sign-in sheet"),
    ],
)
def test_their_own_answer_needs_no_second_tap(step, text, kept):
    assert kept in after(step, text)[0].follow().document


@pytest.mark.parametrize("text", ["我表哥说别用sqlite", "Our accountant won't allow SQLite"])
def test_a_technology_that_somebody_forbids_is_left_out(text):
    interview = after("stack", text)[0]
    assert interview.card.step == "stack"
    assert "sqlite" not in interview.follow().chapter(7).lower()


def test_a_place_that_is_denied_is_not_picked():
    assert after("limits", "nowhere near China, so the last one")[0].spec.value("region") != "mainland"


def test_a_trouble_that_is_waved_off_is_not_picked():
    interview = after("scenario", "Messages aren't the problem. It's that nobody hears of a dropout.")[0]
    assert "messaging" not in str(interview.spec.value("scenario"))


def test_not_only_me_is_never_only_me():
    interview = after("users", "Not only me, my nephews too", UNKNOWN)[0]
    assert interview.spec.value("users") != "Only me"


def test_striking_a_line_that_cannot_be_found_changes_no_fact():
    interview, before = after("scenarios", "drop the account removal check")
    assert interview.spec == before


def test_a_swap_of_two_words_does_not_gut_its_line():
    interview = started(IDEAS["en"], until="rules")
    text = "ask for email rather than phone number when they book"
    interview.say(text)
    shown = [line.text for line in interview.card.lines]
    assert "Choosing a free time and entering a name books it; cancelling frees the place at once." in shown
    assert text in shown


def test_a_demand_that_is_joined_to_a_pick_is_kept():
    interview = after("decide", "the second one I reckon, and they must be told by email")[0]
    assert "they must be told by email" in interview.facts["requirements"]


@pytest.mark.parametrize(
    ("step", "text"),
    [
        ("approach", "I don't want it dragging on"),
        ("architecture", "with separate ends would students still see the timetable"),
        ("boundary", "keep the schedule and login, and have passes instead of the daily list"),
    ],
)
def test_a_choice_that_rules_cannot_follow_takes_no_other_option_and_refuses_nothing(step, text):
    interview, before = after(step, text)
    assert interview.spec == before
