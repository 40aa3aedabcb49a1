"""What rules can only guess at is put back to the person, and not recorded until they say what it is."""

import pytest

from spec.facts import Kind, Source
from tests.support.client import IDEAS
from tests.support.interview import started


def at(step, language="en"):
    return started(IDEAS[language].text, until=step)


def own_rules(interview):
    return [line.text for line in interview.spec.lines_of(Kind.RULE) if line.origin.source == Source.SAID]


@pytest.mark.parametrize(
    ("step", "language", "text", "recommended"),
    [
        ("features", "en", "the lot you suggested will suit", None),
        ("features", "zh", "我也说不上来，你觉得该有啥就有啥", None),
        ("users", "zh", "你是真人还是机器人呀", None),
        ("users", "en", "depends on the season", "answer"),
        ("scenario", "en", "more the second I think", None),
        ("scenario", "zh", "对了，整个弄下来不能超过三千块", "limit"),
        ("decide", "en", "the teacher on duty knows", "answer"),
        ("architecture", "en", "the one where nobody has to babysit anything", "nothing"),
        ("architecture", "zh", "学员资料只能放在店里那台机器上，不能出店", "limit"),
        ("stack", "zh", "sqlite 我表哥不太看好", "refusal"),
        ("rules", "en", "hang on, it does have to keep our data from one week to the next", "rule"),
    ],
)
def test_a_guess_changes_nothing_and_is_put_back(step, language, text, recommended):
    interview = at(step, language)
    before, usual = interview.spec, interview.card.recommended

    interview.say(text)

    assert interview.spec == before
    assert text in " ".join([interview.card.question, *(each.detail for each in interview.card.options)])
    assert interview.card.recommended == ([recommended] if recommended else usual)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("zh", "那个颜色我觉得怪怪的吧"),
        ("zh", "我记得上回不是这么讲的"),
        ("zh", "看得我头都大了"),
        ("zh", "这个功能有点多余"),
        ("zh", "主要是我没看仔细"),
        ("en", "the colours seem a bit odd to me"),
        ("en", "not keen on that page"),
    ],
)
def test_a_reaction_to_a_review_is_no_rule(language, text):
    interview = at("rules", language)
    before = interview.spec
    interview.say(text)
    assert interview.spec == before


@pytest.mark.parametrize(
    ("step", "text", "fact"),
    [
        ("features", "I also want to sell gift vouchers", "features"),
        ("users", "pregnant women and their midwives", "users"),
        ("scenario", "when the front desk is closed for the night", "scenario"),
        ("decide", "up to 90 minutes before", "requirements"),
        ("decide", "the teacher on duty judges it by the room", "requirements"),
        ("boundary", "id also love a pose of the month newsletter", "features"),
        ("readback", "the mats must be wiped down after every single class", "requirements"),
        ("rules", "Nobody can hold more than 3 mats at once", "requirements"),
        ("stack", "one more rule: first-timers sign a waiver", "requirements"),
    ],
)
def test_words_that_are_plainly_their_own_answer_need_no_second_tap(step, text, fact):
    interview = at(step)
    interview.say(text)
    assert text[-12:] in str(interview.facts[fact])


def test_the_options_stay_in_their_places_and_one_of_them_can_still_be_picked():
    interview = at("decide")
    offered = interview.card.options
    interview.say("the teacher on duty knows")
    assert [each.label for each in interview.card.options[:-1]] == [each.label for each in offered]

    interview.say("the second")

    assert offered[1].detail in [line.text for line in interview.spec.lines]
    assert own_rules(interview) == []


@pytest.mark.parametrize("again", [False, True])
def test_their_own_answer_counts_as_said_whether_they_tap_it_or_type_it_again(again):
    interview, text = at("decide"), "the teacher on duty knows"
    topic = interview.card.topic
    interview.say(text)

    interview.say(text) if again else interview.click("answer")

    assert [text in rule for rule in own_rules(interview)] == [True]
    assert text in interview.follow().document
    assert [card.topic for card in interview.cards].count(topic) == 2


def test_a_limit_that_was_no_answer_leaves_the_question_open():
    interview, text = at("scenario", "zh"), "对了，整个弄下来不能超过三千块"
    asked = interview.card
    interview.say(text)

    interview.click("limit")

    assert interview.facts["constraints"] == [text]
    assert (interview.card.topic, interview.card.options) == (asked.topic, asked.options)


@pytest.mark.parametrize(
    ("option", "fact"), [("rule", "requirements"), ("limit", "constraints"), ("feature", "features")]
)
def test_unplaced_words_go_where_the_person_says_and_reach_the_document(option, fact):
    interview, text = at("architecture"), "the one where nobody has to babysit anything"
    interview.say(text)

    interview.click(option)

    assert [key for key, value in interview.facts.items() if text in str(value)] == [fact]
    assert interview.card.step == "architecture"
    assert text in interview.follow().document


@pytest.mark.parametrize("leave", [lambda each: each.click("nothing"), lambda each: each.say("skip")])
def test_leaving_them_out_brings_back_the_same_card(leave):
    interview = at("architecture")
    before, asked = interview.spec, interview.card
    interview.say("the one where nobody has to babysit anything")

    leave(interview)

    assert (interview.spec, interview.card.options) == (before, asked.options)


def test_a_confirmed_refusal_is_enforced():
    interview = at("stack", "zh")
    assert any("SQLite" in line.text for line in interview.card.lines)
    interview.say("sqlite 我表哥不太看好")
    interview.click()
    assert "SQLite" not in interview.follow().chapter(7)


def test_putting_words_back_costs_none_of_the_opening_turns():
    interview = at("readback")
    spent = interview.state.progress.opening_turns
    interview.say("the mats get wiped down after class")
    assert interview.card.step == "place"
    interview.click("rule")
    assert (interview.state.progress.opening_turns, interview.card.step) == (spent, "readback")


def test_a_rule_keeps_the_half_that_asks_for_nothing():
    interview, text = at("rules"), "Only the owner can upload videos, everyone else just watches"
    interview.say(text)
    assert own_rules(interview) == [text]


@pytest.mark.parametrize("yes", ["yeah ok", "yes", "yep, sounds good", "对，就是这个"])
def test_a_yes_takes_what_was_put_to_them_even_on_a_deciding_question(yes):
    interview = at("decide")
    rule = interview.card.options[0].detail
    interview.say("asdf")
    interview.say("asdf")
    assert interview.card.asks_leave

    interview.say(yes)

    assert rule in [line.text for line in interview.spec.lines]


@pytest.mark.parametrize(
    ("step", "text"),
    [
        ("decide", "only one, the mats are big"),
        ("users", "did you see the eclipse? amazing"),
        ("features", "dunno really, can you come up with it"),
        ("boundary", "schedule, tickts, login"),
    ],
)
def test_a_message_that_is_half_understood_records_nothing_that_was_not_meant(step, text):
    interview = at(step)
    before, offered = interview.spec, interview.card.options
    interview.say(text)
    meant = [line.text for line in interview.spec.lines if line.text == offered[-1].detail]
    assert meant or interview.spec == before


def test_indifference_beside_a_pick_records_only_the_pick():
    interview = at("architecture")
    before = interview.spec
    interview.say("either will do, I'll take the cheaper second one")
    assert interview.spec.value("architecture") == "baas"
    assert (interview.spec.lines, interview.spec.limits) == (before.lines, before.limits)
