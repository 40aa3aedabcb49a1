"""When it is used: one situation on the card, several, or the person's own."""

from spec.cards import Card, Option
from spec.commands import Choose, Command, Note, SetFact, Unclear, Unsure
from spec.reading.by_card.answering import (
    affirmed,
    description,
    firm_matters,
    is_no_answer,
    last_thought,
    outright,
    resembled,
    spanning,
)
from spec.reading.by_card.general import read_generally
from spec.reading.by_card.picked import pieces_of
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.talk import is_talk
from spec.reading.terms import bulk
from spec.reading.verbatim import A_STATEMENT
from spec.state import State

STEPS = ("scenario",)

_HABITS = {"use_again": "label_again", "use_once": "label_once", "use_unattended": "label_unattended"}


def read(message: Passage, card: Card, state: State) -> list[Command] | None:
    general, found = read_generally(message, state), outright(message, card)
    firm, said = firm_matters(general, card), last_thought(message)
    if is_no_answer(general, message):
        return general
    if not found.option and (both := _several(said, found.spoken_of, card)):
        return [both, *firm]
    if found.torn:
        return general
    if found.option:
        wishes = [each for each in found.rest if each.has("wished_too") and not firm]
        told = [
            each
            for each in affirmed(found.rest)
            if (each.has("names_a_time") or each.has("firm_demand")) and each not in wishes
        ]
        words = description(spanning(told, message)) if told else ""
        notes = [Note(text=each.after("connective").raw, aside=True) for each in wishes]
        return [Choose(options=[found.option.id], words=words), *firm, *notes]
    if (
        firm
        or (is_talk(said.after("own_answer")) and not said.has("not_that"))
        or (said.has("passing_news") and not said.has("use_again"))
    ):
        return general
    own = description(said)
    option = None if said.opens("own_answer") else _habit(said, card) or _likened(said, card)
    if option:
        chosen: list[Command] = [Choose(options=[option.id])]
        return (
            chosen
            if general == chosen
            else [Choose(options=[option.id], words=own if affirmed(pieces_of(said)) else "")]
        )
    guessed = general == [Unclear()] or any(
        isinstance(each, Unsure) or (isinstance(each, SetFact) and each.key == "scenario") for each in general
    )
    placed = any(map(said.has, ("a_setting", "names_a_time", "own_answer"))) and not said.opens(
        "aside_opener"
    )
    if guessed and placed and own and bulk(said) >= A_STATEMENT:
        return [SetFact(key="scenario", value=own)]
    return general


def _several(said: Passage, spoken_of: list[Option], card: Card) -> Choose | None:
    pieces = pieces_of(said)
    both = [each for each in affirmed(pieces) if each.trimmed().has("both_apply")]
    if (
        len({each.id for each in spoken_of}) == 2
        and pieces[1:]
        and not negations(said)
        and not said.has("pick_in_doubt")
    ):
        return (
            Choose(options=[each.id for each in card.options if each in spoken_of])
            if not said.has("against")
            else None
        )
    if not both or (pieces[0] not in both and pieces[-1] not in both and len(pieces) > 3):
        return None
    if bulk(both[0].without("both_apply").without("filler")) > A_STATEMENT - 2 or both[0].has("of_us"):
        return None
    habits = [each for each in card.options if any(map(Passage.label(each.label).has, _HABITS.values()))]
    options = card.options
    if len(options) > 2 and not said.has("all_three"):
        options = next((each for each in (spoken_of, habits) if len(each) == 2), [])
    rest = pieces[pieces.index(both[0]) + 1 :]
    words = description(spanning(rest, said)) if rest else ""
    return Choose(options=[each.id for each in options], words=words) if options[1:] else None


def _habit(said: Passage, card: Card) -> Option | None:
    """Among the habits that recur from one interview to the next. A denied one counts against itself."""
    scores: list[tuple[int, Option]] = []
    for cue, label in _HABITS.items():
        option = next((each for each in card.options if Passage.label(each.label).has(label)), None)
        signs = [
            -2 if negations(piece[: match.start()]) else 1
            for piece in pieces_of(said)
            if (match := piece.trimmed().find(cue))
        ]
        scores += [(sum(signs), option)] if option else []
    scores.sort(key=lambda each: -each[0])
    if len(scores) < 2 or scores[0][0] == scores[1][0]:
        return None
    return scores[0][1] if scores[0][0] > 0 or len(card.options) == 2 else None


def _likened(said: Passage, card: Card) -> Option | None:
    option = resembled(said, card, 1 if said.opens("that_is_it") else 2)
    habitual = option and any(map(Passage.label(option.label).has, _HABITS.values()))
    return None if habitual or said.opens("not_that") else option
