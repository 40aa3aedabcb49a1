"""The five stages in guided mode."""

import pytest

from spec import engine
from spec.completeness import completeness
from spec.facts import Source
from spec.state import NewerStateError, dump, load_state
from spec.submission import BadSubmissionError, StaleCardError
from tests.support.documents import assert_well_formed
from tests.support.interview import Interview, finished, started

YOGA = "a booking site for my yoga studio"
PARROT, PARROT_FEATURES = "我想做个给鹦鹉记体重的网页", "记下体重；看变化曲线"


@pytest.mark.parametrize(
    ("idea", "features", "language"),
    [
        ("我想做个小区团购的小程序", "", "zh"),
        (YOGA, "", "en"),
        (PARROT, PARROT_FEATURES, "zh"),
        ("a script that renames my scans by date", "read the date; rename the file", "en"),
        ("一个桌面软件，支持批量改名、压缩图片、加水印、转格式、裁剪、拼图和去背景", "", "zh"),
    ],
)
def test_following_the_recommendations_reaches_a_document_and_asks_nothing_twice(idea, features, language):
    interview = finished(idea, features=features)

    assert_well_formed(interview.document, language)
    topics = [card.topic for card in interview.cards]
    assert len(topics) == len(set(topics))
    assert len(interview.outcomes) <= 15
    assert all(len(card.options) <= 8 for card in interview.cards)
    assert [summary.stage for each in interview.outcomes for summary in each.summaries] == [1, 2, 3, 4, 5]


@pytest.mark.parametrize(("idea", "word"), [(YOGA, "We "), ("我想做个小区团购的小程序", "我们")])
def test_each_stage_opens_with_we(idea, word):
    openings = {}
    for outcome in finished(idea).outcomes:
        openings.setdefault(outcome.state.stage, outcome.reply)

    assert [reply.startswith(word) for reply in openings.values()] == [True] * 5


def test_a_small_tool_gets_a_small_document_with_no_login_or_data():
    interview = finished(
        "a browser extension that turns the page's address into a QR code", features="make a QR code"
    )

    assert [interview.facts[key] for key in ("storage", "login", "architecture")] == [
        False,
        False,
        "frontend",
    ]
    assert (
        interview.chapter(8).split("\n", 1)[1].strip()
        == "No data is stored in this version, so no API is needed yet."
    )
    assert len(interview.document) < 0.7 * len(finished(YOGA).document)


def test_completeness_follows_the_weights_and_can_leave_out_recommendations():
    interview = started(PARROT)
    assert completeness(interview.spec) == 20

    interview.say(PARROT_FEATURES)
    interview.click()

    assert (completeness(interview.spec), completeness(interview.spec, accepted=False)) == (60, 45)


def test_each_fact_records_its_source():
    interview = started(PARROT, until="users", features=PARROT_FEATURES)
    interview.click("users-2")
    interview.click()

    sources = {key: interview.spec.facts[key].origin.source for key in ("goal", "users", "scenario")}
    assert sources == {"goal": Source.SAID, "users": Source.CHOSEN, "scenario": Source.ACCEPTED}


def test_enough_closes_stage_one_and_the_gaps_return_as_proposals():
    interview = started(PARROT, until="users", features=PARROT_FEATURES)

    interview.act("enough")
    assert (interview.state.stage, completeness(interview.spec)) == (2, 45)

    interview.follow(until="boundary")
    assert {"users", "scenario", "storage", "login"} <= {line.id for line in interview.card.lines}
    interview.click()
    assert completeness(interview.spec) == 100


@pytest.mark.parametrize(
    "move", [{"action": "enough"}, {"action": "finish"}, {"text": "跳过"}, {"text": "随便"}]
)
def test_the_features_cannot_be_skipped(move):
    interview = started(PARROT)

    interview.submit(**move)

    assert (interview.state.stage, interview.card.topic) == (1, "features")


def test_finishing_as_recommended_is_one_review_and_gives_the_same_design():
    interview = started(YOGA)

    interview.act("finish")
    assert "features" not in interview.facts
    interview.click()

    assert interview.state.finished
    assert_well_formed(interview.document, "en")
    assert {each.text for each in interview.spec.lines} == {each.text for each in finished(YOGA).spec.lines}


def test_striking_a_feature_from_the_finish_review_takes_its_lines_with_it():
    interview = started(YOGA)
    interview.act("finish")
    feature = next(line for line in interview.card.lines if line.effect.do == "feature")

    interview.click(struck=[feature.id])
    interview.follow()

    assert feature.effect.text not in interview.facts["features"]
    assert_well_formed(interview.document, "en")


def test_asking_for_more_adds_questions_before_the_stage_closes():
    plain, more = started(YOGA, until="readback"), started(YOGA, until="readback")

    more.act("more")
    more.follow(until="limits")

    assert len(more.cards) >= len(plain.follow(until="limits").cards) + 2


def test_a_guess_that_was_struck_out_is_not_proposed_again():
    interview = started(YOGA, until="readback")
    assert interview.line("log in").id == "login"

    interview.click(struck=["login"])

    assert "login" not in interview.facts
    assert interview.follow().facts["login"] is False


def test_undecided_limits_are_open_and_never_limits():
    interview = finished(PARROT, features=PARROT_FEATURES)

    assert "constraints" not in interview.facts
    assert "预算：你还没想好" in interview.chapter(9)


def test_limits_typed_into_the_card_are_printed_word_for_word():
    interview = started(PARROT, until="limits", features=PARROT_FEATURES)

    interview.click("overseas", edits={"budget": "一个月 30 块", "deadline": "不知道"})
    interview.follow()

    assert interview.facts["constraints"] == ["一个月 30 块"]
    assert "预算：「一个月 30 块」" in interview.chapter(6)
    assert "ICP" not in interview.document


def test_the_approaches_really_differ_in_scope_and_going_back_restores_what_was_cut():
    sizes = {}
    for name in ("reduced", "conservative", "ambitious"):
        interview = started(YOGA, until="approach")
        interview.click(name)
        sizes[name] = len(interview.facts["features"])
    assert sizes["reduced"] < sizes["conservative"] < sizes["ambitious"]

    interview = started(YOGA, until="approach")
    interview.click("reduced")
    assert interview.facts["non_goals"]
    interview.act("back", stage=2)
    assert interview.card.step == "limits"
    interview.click()
    interview.click("conservative")
    assert len(interview.facts["features"]) == sizes["conservative"]


def test_an_architecture_that_cannot_work_is_left_out():
    assert "frontend" not in [option.id for option in started(YOGA, until="architecture").card.options]


def test_of_ten_features_the_person_picks_five_and_the_rest_become_non_goals():
    titles = [f"{word}鹦鹉" for word in ["喂", "洗", "称", "遛", "逗", "拍", "教", "哄", "看", "夸"]]
    interview = started(PARROT, until="boundary", features="；".join(titles))
    with pytest.raises(BadSubmissionError, match="options"):
        interview.click(*[option.id for option in interview.card.options[:6]])

    interview.click(*[option.id for option in interview.card.options[2:7]])

    assert interview.facts["features"] == titles[2:7]
    assert set(titles) - set(titles[2:7]) <= set(interview.facts["non_goals"])


def test_a_review_line_can_be_changed_struck_out_or_added():
    interview = started(YOGA, until="rules")
    changed, struck = [line for line in interview.card.lines if not line.blank][:2]
    blank = next(line for line in interview.card.lines if line.blank)

    interview.click(
        edits={changed.id: "A class holds 11 people.", blank.id: "Show the room."}, struck=[struck.id]
    )
    interview.follow()

    assert "A class holds 11 people. " in interview.chapter(4)
    assert "A class holds 11 people. †" not in interview.document
    assert "Show the room." in interview.chapter(4)
    assert changed.text not in interview.document
    assert struck.text not in interview.document


def test_a_feature_outside_the_catalogue_keeps_its_words_and_the_person_is_asked_for_a_check():
    interview = started(PARROT, until="scenarios", features="逗鹦鹉开心")

    interview.click(edits={interview.line("你会怎么检查").id: "点一下，鹦鹉叫了一声"})

    assert "F1 逗鹦鹉开心" in interview.follow().chapter(4)
    assert "点一下，鹦鹉叫了一声" in interview.chapter(4)


def test_the_first_idea_fixes_the_language_unless_one_was_chosen():
    interview = Interview()
    for text in ("hi", PARROT, "React", "ok"):
        interview.say(text)
    chosen = Interview(language="en")
    chosen.say(PARROT)

    assert (interview.spec.language, chosen.spec.language) == ("zh", "en")


@pytest.mark.parametrize(
    ("fields", "error", "named"),
    [
        ({"card": "old", "options": ["x"]}, StaleCardError, "card"),
        ({"options": ["nonesuch"]}, BadSubmissionError, "options"),
        ({"options": []}, BadSubmissionError, "options"),
        ({"options": ["confirm"], "edits": {"nonesuch": "x"}}, BadSubmissionError, "edits"),
        ({"options": ["confirm"], "edits": {"login": " "}}, BadSubmissionError, "edits"),
        ({"options": ["confirm"], "struck": ["nonesuch"]}, BadSubmissionError, "struck"),
        ({"card": None, "action": "back", "stage": 1}, BadSubmissionError, "stage"),
    ],
)
def test_a_bad_submission_is_refused_with_its_field_named(fields, error, named):
    interview = started(YOGA, until="readback")

    with pytest.raises(error, match=named):
        interview.submit(**{"card": interview.card.id} | fields)


def test_a_session_from_a_summary_has_its_facts_and_rejections_and_no_chat():
    old = started(YOGA, until="limits")
    old.say("don't use Django")
    old.follow(until="architecture")

    new = Interview(summary=old.outcomes[-1].summaries[-1])
    assert new.facts == old.facts
    assert new.click().state.card.topic == "architecture"

    assert "Django" not in new.follow().document
    assert_well_formed(new.document, "en")


def test_the_latest_summary_follows_a_limit_that_changes_in_mid_stage():
    interview = started("我想做个小区团购的小程序，预算不能超过 370 元", until="architecture")

    interview.say("预算那条不算了")
    outcome = interview.say("必须在 47 天内上线")

    assert [limit.text for limit in outcome.summaries[-1].spec.limits] == ["必须在 47 天内上线"]
    assert not outcome.closed_stage


def test_state_from_a_later_release_is_refused_and_not_misread():
    with pytest.raises(NewerStateError, match="version 99"):
        load_state(dump(engine.new_state()) | {"version": 99})


async def test_facts_can_be_extracted_without_a_session():
    facts = await engine.extract_facts("我想做个记账的小程序，不需要登录，预算不能超过 50 块", None)

    found = {fact["key"]: fact["value"] for fact in facts}
    assert (found["platform"], found["login"], found["constraints"]) == (
        "mini_program",
        False,
        ["预算不能超过 50 块"],
    )


def test_what_the_idea_says_it_helps_with_is_offered_and_need_not_be_typed_again():
    interview = started(
        "I want a website that helps me name my goats, weigh their feed, and plan the milking"
    )

    assert [option.label for option in interview.card.options] == [
        "name my goats",
        "weigh their feed",
        "plan the milking",
    ]


def test_correcting_one_guess_questions_the_guess_that_rested_on_it():
    interview = started("a web page that converts miles to km", until="readback", features="convert miles")

    interview.click(edits={"login": "Drivers and clerks sign in with their own accounts"})
    assert (interview.facts["login"], interview.card.kind) == (True, "conflict")

    assert interview.follow().facts["storage"] is True


def test_a_change_card_lists_the_checks_that_go_with_a_changed_rule():
    interview = started("A booking page for my yoga studio").follow()
    checks = [line.text for line in interview.spec.lines if line.kind == "scenario"]
    interview.say("change 2 hours to 6 hours")
    shown = " ".join(line.text + line.group for line in interview.card.lines)
    interview.click()
    gone = [text for text in checks if text not in interview.document]
    assert gone
    assert [text for text in gone if text not in shown] == []
