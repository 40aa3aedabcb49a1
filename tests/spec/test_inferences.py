"""What rules infer from a message is put back on the next card with lines."""

import pytest

from spec.state import dump, load_state
from tests.support.interview import Interview, started
from tests.support.model_server import ModelServer
from tests.support.scripted_manager import IDEA as MODEL_IDEA
from tests.support.scripted_manager import extraction, manager, move

IDEA = "A booking page for my yoga studio"


def said(step, text):
    interview = started(IDEA, until=step)
    interview.say(text)
    return interview


def inferred(interview):
    """At the first card that lists any."""
    while not (found := [line for line in interview.card.lines if line.inferred]):
        interview.click()
    return found


@pytest.mark.parametrize(
    ("step", "text", "host", "line"),
    [
        ("users", "mostly retired ladies from the village", "readback", "retired ladies"),
        ("limits", "we open on 3 May, can't be later than that", "stack", "3 May"),
        ("architecture", "the ready-made cloud one", "stack", "BaaS"),
        ("boundary", "all but the reminders", "rules", "Prepaid passes"),
        ("decide", "the second one, that's how we work", "rules", "1 place"),
        ("rules", "Waitlist offers lapse after 45 minutes", "rules", "45 minutes"),
    ],
)
def test_it_is_listed_once_under_their_words_and_costs_no_turn(step, text, host, line):
    interview = said(step, text)
    [shown] = inferred(interview)
    assert (interview.card.step, line in shown.text, text in shown.group) == (host, True, True)
    hosts = len([card for card in interview.cards if any(each.inferred for each in card.lines)])
    interview.follow()
    assert len([card for card in interview.cards if any(each.inferred for each in card.lines)]) == hosts
    assert len(interview.outcomes) <= len(started(IDEA).follow().outcomes) + (step == host)
    assert line in interview.document


@pytest.mark.parametrize(
    ("step", "text"),
    [("users", "2"), ("architecture", "you decide"), ("decide", "B"), ("limits", "At most $12 a month")],
)
def test_a_plain_answer_is_not_put_back(step, text):
    interview = said(step, text).follow()
    assert [line for card in interview.cards for line in card.lines if line.inferred] == []


@pytest.mark.parametrize(
    ("step", "text", "gone"),
    [
        ("limits", "we open on 3 May, can't be later than that", "3 May"),
        ("rules", "Waitlist offers lapse after 45 minutes", "45 minutes"),
        ("scenario", "back in ten, the mats are in the wash again", "in the wash"),
    ],
)
def test_striking_it_out_keeps_it_from_the_document(step, text, gone):
    interview = said(step, text)
    struck = [line.id for line in inferred(interview)]
    interview.click(struck=struck)
    assert gone not in interview.follow().document


def test_a_misread_choice_is_asked_again():
    interview = said("architecture", "the ready-made cloud one")
    struck = [line.id for line in inferred(interview)]
    interview.click(struck=struck)
    assert interview.card.step == "architecture"
    interview.click("separate")
    assert interview.follow().spec.value("architecture") == "separate"


def test_it_can_be_reworded_on_the_card():
    interview = said("limits", "we open on 3 May, can't be later than that")
    [line] = inferred(interview)
    interview.click(edits={line.id: "Ready by 1 May"})
    assert [limit.text for limit in interview.spec.limits] == ["Ready by 1 May"]


@pytest.mark.parametrize(
    ("text", "left"), [("delete the last one", []), ("45 minutes -> 20 minutes", ["20"])]
)
def test_it_can_be_changed_in_the_chat(text, left):
    interview = said("rules", "Waitlist offers lapse after 45 minutes")
    interview.say(text)
    own = [line.text for line in interview.follow().spec.lines if line.text.startswith("Waitlist offers")]
    assert own == [f"Waitlist offers lapse after {figure} minutes" for figure in left]


def test_a_fact_that_was_corrected_meanwhile_is_not_shown_or_revived():
    interview = said("stack", "by the way nobody should need to log in at all")
    assert [line.id for line in inferred(interview)] == ["login"]
    interview.say("actually everyone must log in")
    assert interview.follow().facts["login"] is True


def test_it_waits_through_a_skipped_card_and_a_reload():
    interview = said("architecture", "the ready-made cloud one")
    interview.say("skip")
    interview.state = load_state(dump(interview.state))
    assert ("BaaS" in inferred(interview)[0].text, interview.card.step) == (True, "boundary")


def test_it_passes_to_a_session_that_starts_from_a_summary():
    earlier = said("limits", "we open on 3 May, can't be later than that")
    earlier.click()
    assert "3 May" in inferred(Interview(summary=earlier.outcomes[-1].summaries[-1]))[0].text


def test_the_card_never_quotes_what_was_rejected():
    interview = said("stack", "no Supabase, and the data must stay in the UK")
    shown = inferred(interview)
    assert "supabase" not in " ".join(line.text + line.group for line in shown).lower()


def test_a_reading_that_a_model_quotes_is_not_put_back():
    with ModelServer(manager()) as server:
        interview = started(MODEL_IDEA, server.config(), until="limits")
        server.script = manager(extractor=extraction(move("constrain", "一年最多三百块", "budget")))
        interview.say("穷得很，一年最多三百块")
        assert (len(interview.spec.limits), interview.state.inferred) == (1, [])


def test_striking_out_a_misread_correction_brings_back_what_it_overruled():
    interview = said("rules", "by the way nobody should need to log in at all")
    assert interview.facts["login"] is False
    struck = [line.id for line in inferred(interview)]
    interview.click(struck=struck)
    assert interview.follow().facts["login"] is True


@pytest.mark.parametrize("step", [None, "users"])
def test_a_fact_that_rules_found_and_a_model_did_not_is_put_back(step):
    text = "就我一个人用。哦，周六还有我女儿"
    with ModelServer(manager()) as server:
        interview = started(MODEL_IDEA, server.config(), until=step) if step else Interview(server.config())
        moves = [move("note", "周六还有我女儿"), *([] if step else [move("set", "约课工具", "goal")])]
        server.script = manager(extractor=extraction(*moves))
        interview.say(text if step else f"做个约课工具。{text}")
        server.script = manager()
        line, *limits = inferred(interview)
        assert (line.id, interview.facts["multi_user"]) == ("multi_user", False)
        interview.click(edits={line.id: line.choices[0].text}, struck=[each.id for each in limits])
        assert (interview.follow().facts["multi_user"], interview.spec.limits) == (True, [])


def test_typed_features_are_put_back_early_and_a_struck_one_is_no_non_goal():
    interview = started("A tool for my sled dog kennel", until="features")
    interview.say("log each run, suggest a team, Maureen does the harnesses")
    shown = inferred(interview)
    assert (interview.card.step, len(shown)) == ("readback", 3)
    struck = [line.id for line in shown if "Maureen" in line.text]
    interview.click(struck=struck)
    assert interview.facts["features"] == ["log each run", "suggest a team"]
    assert "Maureen" not in interview.follow().document


def test_features_are_asked_for_again_when_every_one_was_misread():
    interview = started("A tool for my sled dog kennel", until="features")
    interview.say("log each run, suggest a team, note sore paws")
    struck = [line.id for line in inferred(interview)]
    interview.click(struck=struck)
    assert (interview.spec.features, interview.card.step) == ([], "features")


DEMAND = "I have to keep the attendance six years"


@pytest.mark.parametrize("keep", [True, False])
def test_a_demand_that_was_taken_for_a_reason_is_shown_and_counts_only_if_kept(keep):
    interview = said("architecture", f"{DEMAND}. option 2")
    line = next(line for line in inferred(interview) if DEMAND in line.text)
    assert ("not recorded" in line.text, DEMAND in str(interview.facts)) == (True, False)

    interview.click(edits={line.id: line.choices[0].text} if keep else {})

    assert (DEMAND in interview.follow().document) == keep
    assert sum(each.id == line.id for card in interview.cards for each in card.lines) == 1


@pytest.mark.parametrize(
    ("step", "text"),
    [
        ("architecture", "option 2, the ready-made one"),
        ("plan", "not dark, make it playful"),
        ("readback", "it has to be a phone app, and nobody should need to log in"),
    ],
)
def test_a_part_that_was_read_is_not_called_unrecorded(step, text):
    cards = said(step, text).follow().cards
    assert [line.text for card in cards for line in card.lines if "not recorded" in line.text] == []


def test_a_message_is_quoted_whole_so_that_what_was_missed_can_be_seen():
    text = (
        "the ready-made cloud one, "
        + "my nephew from the flat above the studio likes it very much, " * 2
        + "he says"
    )
    assert text in inferred(said("architecture", text))[0].group


@pytest.mark.parametrize(
    ("step", "text", "aside"),
    [
        ("stack", "could we use mysql? it's what the gym next door has", "it's what the gym next door has"),
        ("architecture", "option 2, my nephew likes it", "my nephew likes it"),
        ("architecture", "option 2 as long as I can save a copy", "as long as I can save a copy"),
        ("approach", "the middle one. the hall charges us 40 a night", "the hall charges us 40 a night"),
        ("plan", "call it Mat Time, the towel hire goes on the front", "the towel hire goes on the front"),
        ("readback", "what is a login? the teachers swap shifts a lot", "the teachers swap shifts a lot"),
    ],
)
def test_words_that_were_passed_over_get_a_line_and_count_only_if_kept(step, text, aside):
    interview = said(step, text)
    line = inferred(interview)[-1]
    assert line.text == f"“{aside}” is taken as background, and not recorded as a rule"
    assert aside not in said(step, text).follow().document
    interview.click(edits={line.id: line.choices[0].text})
    assert aside in interview.follow().document


@pytest.mark.parametrize(
    ("idea", "step", "text", "shown"),
    [
        (IDEA, "rules", "take out the first rule, people can come whenever they like", "whenever they like"),
        ("做个给客人看的宠物寄养网站", "plan", "我不想买域名也不想备案，其他可以", "不想买域名"),
    ],
)
def test_what_they_want_in_place_of_a_struck_line_is_not_lost(idea, step, text, shown):
    interview = started(idea, until=step, features="登记入住，发照片")
    before = interview.card.lines
    interview.say(text)
    *kept, added = interview.card.lines
    assert (len(kept), shown in added.text) == (len(before) - 1, True)


def test_a_part_is_listed_although_the_next_makes_no_sense_without_it():
    text = "Keep all 3. Put expense tracking on the not now list too, I might want it later"
    interview = started(
        "A tool for my sled dog kennel", until="boundary", features="log runs; weigh dogs; plan teams"
    )
    interview.say(text)
    assert "Put expense tracking" in inferred(interview)[-1].text


def test_parts_beyond_those_that_are_tested_are_listed_too():
    rest = "fresh towels, tall candles, tea urns, wet coats, muddy boots, spare socks"
    assert rest in inferred(said("architecture", f"option 2, {rest}"))[-1].text


def test_a_question_and_the_refusal_of_what_it_supposes_are_listed_whole():
    text = "does sharing mean they see each other's numbers? dont want that"
    assert f"“{text}”" in inferred(said("readback", text))[-1].text


def test_a_known_fact_is_put_back_when_the_words_say_more_than_it_does():
    interview = started(f"{IDEA}, as a phone app", until="limits")
    interview.say("only that it has to work on my iphone")
    [line] = inferred(interview)
    assert (line.text, "iphone" in line.group) == ("Runs as: Phone app", True)


def test_what_the_last_card_left_unrecorded_is_named_in_the_reply():
    interview = said("plan", "call it Mat Time, the towel hire goes on the front")
    interview.say("looks good, ill dig out a sample file tonight")
    assert interview.card is None
    assert "I left “ill dig out a sample file tonight” out of the document" in interview.reply
    assert "towel" not in interview.reply


RAMBLING = "just book a class, i do not care about anyones summer in tuscany"


@pytest.mark.parametrize(("option", "kept"), [("refusal", True), ("nothing", False)])
def test_a_refusal_that_is_more_than_a_name_counts_only_once_it_is_checked(option, kept):
    interview = started("A tool for my sled dog kennel", until="features")
    interview.say(RAMBLING)
    assert (interview.card.step, interview.spec.non_goals) == ("place", [])
    interview.click(option)
    assert ("tuscany" in interview.follow().chapter(5)) == kept


def test_a_refusal_that_may_belong_to_the_words_beside_it_is_checked():
    interview = started("A daily word puzzle for my class", until="readback", features="play, add new words")
    interview.say("Yes except only I should be able to add words, not the students")
    assert (interview.card.step, interview.spec.non_goals) == ("place", [])


@pytest.mark.parametrize(
    "text",
    [
        "Log each run. That is HR's headache, not ours",
        "We don't need names or anything like that, only what comes in",
    ],
)
def test_a_refusal_of_no_thing_is_checked(text):
    interview = started("A tool for my sled dog kennel", until="features")
    interview.say(text)
    assert interview.card.step == "place"
    assert not {"ours", "anything like that"} & {each.text for each in interview.spec.non_goals}


def test_a_feature_that_sounds_like_a_yes_is_not_lost():
    interview = started("A tool for my sled dog kennel", until="features")
    interview.say("list of who does what\nphoto proof when done\nI approve it")
    assert any("I approve it" in line.text for line in inferred(interview))


def test_a_doubtful_refusal_counts_when_it_is_typed_again():
    text = "I don't want any social media sharing buttons"
    interview = said("architecture", text)
    assert interview.card.step == "place"
    interview.say(text)
    assert (interview.card.step, interview.facts["non_goals"]) == (
        "architecture",
        ["social media sharing buttons"],
    )
    assert "social media sharing buttons" in interview.reply


def test_the_small_card_does_not_quote_a_refusal_that_already_counts():
    interview = said("boundary", "no dark mode, and no social media sharing buttons")
    assert ("sharing buttons" in interview.card.question, "dark" in interview.card.question) == (True, False)


def test_on_the_finished_document_the_reply_names_what_was_passed_over():
    interview = started(IDEA).follow()
    interview.say("make the budget $10 a month, prices shown in euros")
    assert "I left “prices shown in euros” out of the document" in interview.reply


@pytest.mark.parametrize(
    ("idea", "step", "text"),
    [
        ("A scorer for our card nights", "architecture", "im not paying 7 bucks a month to score gin rummy"),
        ("做个雪橇犬的小工具", "features", "就天气和吃药两样 别的不要 多了老人不会用"),
    ],
)
def test_a_word_that_only_stands_near_a_refusal_is_not_refused_unasked(idea, step, text):
    interview = started(idea, until=step, features="add players, enter each round")
    interview.say(text)
    assert (interview.spec.ruled_out, interview.spec.non_goals, interview.card.step) == ([], [], "place")


def test_a_refusal_by_name_needs_no_check():
    interview = started("A tool for my sled dog kennel", until="features")
    interview.say("log each run. no invoicing")
    assert (interview.card.step != "place", interview.facts["non_goals"]) == (True, ["invoicing"])


@pytest.mark.parametrize(
    "step", ["features", "readback", "limits", "approach", "architecture", "rules", "plan"]
)
@pytest.mark.parametrize("text", [".", "……", "!!"])
def test_bare_punctuation_changes_nothing(step, text):
    interview = started(IDEA, until=step)
    before = interview.spec
    interview.say(text)
    assert (interview.spec, interview.card.step) == (before, step)
