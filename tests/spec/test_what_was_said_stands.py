"""The person's word outlasts a remade card, a skipped step, a default, and going back."""

import pytest

from spec.facts import Kind
from spec.planner.rivalry import set_other_values
from spec.text import shorten
from tests.support.interview import finished, started

ZH = "我想做一个健身房约课的小程序，会员可以看课表、预约课程、取消预约"
EN = (
    "I want a booking app for my yoga studio where members can see the timetable, book a class "
    "and cancel a booking"
)


def rules(interview):
    return " ".join(line.text for line in interview.spec.lines_of(Kind.RULE))


def stack(interview):
    return {line.label: line.text for line in interview.spec.lines_of(Kind.STACK)}


@pytest.mark.parametrize(
    "detour", [{"action": "finish"}, {"action": "more"}, {"text": "also add a waitlist"}], ids=str
)
def test_a_line_reworded_in_the_chat_outlives_its_card(detour):
    interview = started(EN, until="rules")
    interview.say("change 2 hours to 24 hours")
    assert "24 hours" not in rules(interview)
    interview.submit(**detour)
    interview.follow()
    assert "within 24 hours" in rules(interview)
    assert "within 2 hours" not in interview.document


def test_a_skipped_stack_gives_way_to_a_later_choice():
    interview = started(EN, until="stack")
    interview.say("later")
    interview.say("use MySQL")
    assert stack(interview.follow())["database"] == "MySQL"


def test_a_skipped_row_that_is_then_rejected_takes_its_alternative():
    interview = started(ZH, until="stack")
    interview.say("跳过")
    interview.say("不要 SQLite")
    assert "SQLite" not in stack(interview.follow())["database"]


@pytest.mark.parametrize(
    ("idea", "until", "wish", "subject"),
    [
        (EN, "boundary", "I do need online payment", "online payment"),
        (EN, None, "I need online payment after all", "online payment"),
        (ZH, "boundary", "在线支付要做", "支付"),
        (ZH, "boundary", "再加一个支付功能", "支付"),
        (ZH, None, "再加一个支付功能", "支付"),
    ],
)
def test_asking_for_a_non_goal_makes_it_a_feature(idea, until, wish, subject):
    interview = started(idea).follow(until)
    interview.say(wish)
    facts = interview.follow().facts
    assert any(subject in title.lower() for title in facts["features"])
    assert not {"Online payment", "在线支付"} & set(facts["non_goals"])


@pytest.mark.parametrize(("idea", "wish"), [(EN, "remove F3"), (ZH, "删掉 F3")])
def test_a_feature_is_removed_by_its_id(idea, wish):
    interview = finished(idea)
    third = interview.facts["features"][2]
    interview.say(wish)
    facts = interview.follow().facts
    assert third not in facts["features"]
    assert third in facts["non_goals"]
    assert "F3" not in facts["non_goals"]


def test_a_rule_is_removed_by_its_words():
    interview = finished(EN)
    before = interview.facts["non_goals"]
    assert "14 days" in rules(interview)
    interview.say("remove the rule about 14 days")
    interview.follow()
    assert "14 days" not in rules(interview)
    assert interview.facts["non_goals"] == before


def test_any_name_in_the_stack_can_be_rejected():
    interview = finished(EN)
    host = stack(interview)["hosting"].split()[0]
    interview.say(f"no {host}")
    assert host not in stack(interview.follow())["hosting"]
    assert host not in interview.facts["non_goals"]


@pytest.mark.parametrize("until", ["limits", None])
def test_data_that_must_stay_in_china_is_hosted_there(until):
    abroad = stack(finished(EN))["hosting"]
    interview = started(EN).follow(until)
    interview.say("data must stay in mainland China")
    assert stack(interview.follow())["hosting"] != abroad


@pytest.mark.parametrize(("idea", "word"), [(ZH, "登录"), (EN, "login")])
def test_a_login_that_is_needed_is_no_non_goal(idea, word):
    facts = finished(idea).facts
    assert facts["login"]
    assert not any(word in text.lower() for text in facts["non_goals"])


@pytest.mark.parametrize("until", ["approach", "rules", None])
def test_their_value_replaces_the_usual_one(until):
    interview = started(ZH).follow(until)
    interview.say("开课前24小时内不能取消")
    interview.follow()
    assert "24小时" in rules(interview)
    assert "开始前 2 小时" not in interview.document
    interview.act("more")
    assert not (interview.card and "取消" in interview.card.question)


def test_rules_about_different_things_are_no_rivals():
    assert set_other_values(
        "Members cannot cancel within 24 hours", "Nobody can cancel within 2 hours of the start"
    )
    assert not set_other_values(
        "Reminders go out 24 hours ahead", "Nobody can cancel within 2 hours of the start"
    )
    assert not set_other_values("每人最多借 3 本", "每页最多显示 20 条")


@pytest.mark.parametrize(
    ("step", "stage", "choice"), [("architecture", 3, "baas"), ("approach", 2, "reduced")]
)
def test_going_back_recommends_what_they_chose(step, stage, choice):
    interview = started("我想做个给宠物店用的洗护预约小程序", until=step)
    interview.click(choice)
    features = interview.follow().facts["features"]
    interview.act("back", stage=stage)
    assert interview.follow(step).card.recommended == [choice]
    assert interview.follow().facts[step] == choice
    assert interview.facts["features"] == features


def test_a_change_that_is_taken_back_is_not_made():
    interview = finished(EN)
    interview.say("add a waitlist")
    interview.say("actually no waitlist")
    assert not any("waitlist" in title for title in interview.follow().facts["features"])


def test_a_rejected_approach_is_not_offered():
    interview = started(ZH, until="approach")
    interview.say("不要保守方案")
    assert "conservative" not in [option.id for option in interview.card.options]
    assert interview.card.recommended


def test_shortening_breaks_no_word():
    assert shorten("manage all of my tasks every day", "en", 6) == "manage all of my…"
    assert shorten("x" * 40, "en", 2) == "xxxxx…"


def test_what_an_edited_guess_says_beyond_its_value_is_kept():
    interview = started("a booking tool for my yoga studio", until="readback")
    interview.click(edits={"platform": "a web page on phones, the studio has no computer"})
    assert interview.facts["platform"] == "web"
    assert "the studio has no computer" in interview.follow().document


def test_someone_who_builds_for_themselves_is_not_asked_how_many_will_use_it():
    interview = started("a tool to log my bike rides", until="features")
    interview.say("log a ride; see monthly totals")
    interview.say("just me")
    assert "scale" not in [line.id for line in interview.follow("limits").card.lines]
    assert "Number of users" not in interview.follow().document


def test_ruling_out_a_company_rules_out_its_services():
    def offered(interview):
        interview.follow("architecture").click("baas")
        return str(interview.card.model_dump())

    assert "Firebase" in offered(started(EN))
    interview = started(EN)
    interview.say("don't use Google")
    assert "Firebase" not in offered(interview)


def test_wanting_it_free_is_no_rival_of_a_budget():
    interview = started("A booking page for my yoga studio", until="limits")
    interview.say("at most $15 a month")
    interview.say("it must be free to run")
    assert (len(interview.facts["constraints"]), interview.card.kind) == (2, "approach")


@pytest.mark.parametrize(
    ("title", "stays"),
    [("keep track of who has hit the most 180s", False), ("a table of wins and 180s", True)],
)
def test_refusing_a_word_of_a_title_keeps_the_feature_only_if_it_has_other_parts(title, stays):
    interview = started("A booking page for my yoga studio", until="limits")
    interview.say(f"add a feature: {title}")
    interview.say("drop the 180s")
    assert interview.card.kind == "conflict"
    interview.click()
    assert any("180s" in each for each in interview.facts["features"]) is stays


@pytest.mark.parametrize(
    ("own", "rule"),
    [
        ("I have 150 heddles on shafts 1 to 4", "Shafts 1 to 8 are listed with the heddles that I need."),
        ("each member can have 3 tools out at once", "We have 120 members and 150 tools"),
        ("my loom waste is 27 inches", "A warp is its pieces, plus 12 inches of sample, plus loom waste."),
        ("12 inches for the sample and 2 inches between towels", "The sample between towels is 12 inches."),
    ],
)
def test_an_amount_of_something_else_is_no_rival(own, rule):
    assert not set_other_values(own, rule)


@pytest.mark.parametrize(
    ("idea", "question"),
    [
        (EN, "Are there limits on money, time, number of users or region?"),
        ("A habit tracker, just for me. It must be free", "Are there limits on time or region?"),
        ("做个记账的网页，就我自己用", "预算、时间和地区上，有什么限制吗？"),
    ],
)
def test_the_limits_card_asks_only_for_what_is_unknown(idea, question):
    assert started(idea, until="limits").card.question == question
