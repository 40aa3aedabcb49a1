"""A retraction, a reason or a condition must not turn the rest of an answer around."""

import pytest

from tests.support.client import IDEAS
from tests.support.interview import started

TICKED = ["Schedule of open slots", "Book and cancel", "Daily list and attendance", "Sign-up and login"]


def after(step, text):
    interview = started(IDEAS["en" if text.isascii() else "zh"].text, until=step)
    shown = interview.card
    interview.say(text)
    return interview, shown


@pytest.mark.parametrize("text", ["the second, no sorry the first", "2, oops I meant 1"])
def test_the_corrected_pick_counts(text):
    interview, shown = after("scenario", text)
    assert interview.facts["scenario"] == shown.options[0].label


def test_a_count_of_the_ticked_features_is_no_position():
    assert after("boundary", "Go with the four. Reminders can wait.")[0].facts["features"] == TICKED


def test_a_cut_that_is_taken_back_is_not_made():
    interview, _ = after("boundary", "drop the login. sorry no keep that, I meant drop the daily list")
    assert interview.facts["features"] == [each for each in TICKED if "Daily" not in each]


@pytest.mark.parametrize("reason", ["no time to keep it up", "I don't want latecomers feeling watched"])
def test_the_reason_for_a_cut_is_no_non_goal(reason):
    interview, _ = after("boundary", f"drop the daily list, {reason}")
    assert [each.text for each in interview.spec.non_goals] == ["Daily list and attendance"]


def test_a_condition_on_the_scope_is_kept():
    interview, _ = after("boundary", "Yes, provided that the teacher's name shows")
    assert "the teacher's name shows" in str(interview.facts["requirements"])


def test_having_no_opinion_refuses_nothing():
    interview, _ = after("stack", "Use Vercel please. No preference on the rest")
    assert interview.spec.non_goals == []


def test_a_platform_that_they_may_not_install_is_not_chosen():
    interview, _ = after("readback", "可以，前台电脑不能装软件，网页就挺好")
    assert interview.facts["platform"] == "web"


def test_the_other_guesses_can_be_called_wrong_together():
    interview, shown = after("readback", "web page is right, saving is right, the other two are wrong")
    guesses = {line.id: line.effect.value for line in shown.lines}
    assert [interview.facts[key] for key in ("multi_user", "login")] == [
        not guesses[key] for key in ("multi_user", "login")
    ]


def test_an_objection_beside_an_approach_is_kept():
    interview, _ = after("approach", "保守方案，不过我不想买域名，用免费的行不行")
    assert "不想买域名" in str(interview.facts)


def test_a_feature_that_is_put_off_to_a_named_time_is_left_out():
    interview, shown = after("boundary", "前三个，登录到明年再说")
    assert interview.facts["features"] == [each.label for each in shown.options[:3]]


def test_a_feature_without_which_it_is_pointless_stays():
    interview, _ = after("approach", "2. a booking page with no daily list is pointless")
    assert interview.facts["features"] == TICKED


def test_a_browsers_history_is_not_the_products_storage():
    interview, _ = after("readback", "phone app not web, I don't want it in their browser history")
    assert interview.follow().facts["storage"] is True


def test_a_habit_that_is_doubted_is_not_picked():
    interview = started("A guide to the walks around our village", until="scenario")
    interview.say("I doubt they come back often")
    assert not interview.facts.get("scenario", "").startswith("They come back")


def test_a_refused_part_of_an_option_leaves_its_rule():
    interview = started("A habit tracker for ticking off daily habits", until="decide")
    option = interview.card.options[0]
    *kept, refused = option.detail.rstrip(".").split(", ")
    interview.say(f"the first, but I don't want {refused}")
    rules = [line.text for line in interview.spec.lines if line.text.startswith(kept[0])]
    assert rules == [", ".join(kept) + "."]


def test_asking_for_the_document_approves_the_plan():
    assert after("plan", "That is all fine, go ahead and write it up.")[0].state.finished


@pytest.mark.parametrize("text", ["2", "２"])
def test_a_numeral_inside_a_word_is_no_value_of_its_option(text):
    interview = started("想做个小区闲置物品互换的网页", until="domain")
    assert [each.label for each in interview.card.options] == ["二手交易", "都不是"]
    interview.say(text)
    assert (interview.spec.domain, interview.card.step) == (None, "features")


def test_a_pick_that_is_taken_back_is_not_made():
    interview = started("A guide to the walks around our village", until="users")
    interview.say("me, actually no my walking club would use it too")
    assert interview.facts.get("users") != "Only me"


def test_an_edit_that_is_taken_back_is_not_made():
    interview, shown = after("plan", "换成深色的吧…算了还是原来的好，不改了")
    assert (interview.card.lines, "点一下" in interview.reply) == (shown.lines, True)


@pytest.mark.parametrize(
    ("text", "wish"),
    [
        ("what does share data mean? I don't want members seeing each other", "members seeing each other"),
        ("All correct, and could they also leave a word for the teacher", "a word for the teacher"),
    ],
)
def test_a_wish_in_or_beside_a_question_is_shown_to_them(text, wish):
    cards = after("readback", text)[0].follow().cards
    assert any(wish in line.text for card in cards for line in card.lines)


def test_a_mistyped_pick_gives_way_to_the_one_that_follows():
    interview, shown = after("scenario", "选2 哎呀打错了 是1")
    assert interview.facts["scenario"] == shown.options[0].label


def test_a_feature_of_one_verb_keeps_its_line():
    interview = started("做个收集方言的东西", until="features")
    interview.say("录一个词的发音\n能删\n点一下就能听")
    assert interview.facts["features"] == ["录一个词的发音", "能删", "点一下就能听"]
