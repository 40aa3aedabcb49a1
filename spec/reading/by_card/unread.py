"""The parts of a message that its reading does not depend on, found by reading it without them."""

from itertools import groupby

from spec.cards import Card
from spec.commands import (
    Ask,
    Change,
    Command,
    Note,
    OffTopic,
    Prefer,
    Reject,
    Revise,
    SetFact,
    Unclear,
    Unsure,
)
from spec.reading.by_card import read_by_card
from spec.reading.by_card.parts import Part, Role, parts_of, stretch
from spec.reading.likeness import roots
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.terms import bulk
from spec.state import State

_MOST_PARTS = 4
"""Each costs up to two further readings."""
_A_PHRASE = 3
_A_STATEMENT = 5
_A_REFUSAL = 8


def passed_over(text: str, found: list[Command], state: State) -> list[Note]:
    """Rules took them for reasons or talk, and cannot be sure. One that demands nothing is an aside."""
    if not state.card or all(isinstance(each, OffTopic | Unclear | Unsure) for each in found):
        return []  # The reply asks again.
    message = Passage.of(text)
    parts = parts_of(message)
    demands = [each for each in parts if _demands(each, found)]
    asides = [each for each in parts if _adds(each, state.card) and not _turns_down_the_old(each, found)]
    doubted = [*dict.fromkeys([*demands, *asides])]
    if _strikes_and_demands(message, found):
        return [Note(text=message.trimmed().raw, aside=True)]
    if not parts[1:]:
        left = []
    elif all(isinstance(each, Ask) for each in found):
        left = doubted
    else:
        left = _idle(doubted[:_MOST_PARTS], text, found, state)
    runs = [[*run] for is_left, run in groupby(parts, key=left.__contains__) if is_left]
    notes = [
        Note(text=stretch(run, message).after("connective").raw, aside=not set(run) & set(demands))
        for run in runs
    ]
    untested = [Note(text=message.trimmed().raw, aside=True)] if doubted[_MOST_PARTS:] else []
    return [*(each for each in notes if not (untested and each.aside)), *untested]


def says_more_than(text: str, card: Card) -> bool:
    return any(_adds(each, card) for each in parts_of(Passage.of(text)))


def _strikes_and_demands(message: Passage, found: list[Command]) -> bool:
    """A line that is gone shows nothing of what they want instead."""
    only_strikes = all(
        isinstance(each, Revise) and not each.text for each in found if isinstance(each, Change)
    )
    return only_strikes and any(isinstance(each, Revise) for each in found) and message.has("wanted_instead")


def _idle(doubted: list[Part], text: str, found: list[Command], state: State) -> list[Part]:
    left: list[Part] = []
    for part in sorted(doubted, key=lambda each: -each.start):
        shorter = (text[: part.start] + text[part.start + len(part.text) :]).rstrip(" ,，")
        if _gist(read_by_card(shorter, state)) != _gist(found):
            continue
        if _demands(part, found) or not _repeats(part, found, state):
            text, left = shorter, [part, *left]
    return left


def _demands(part: Part, found: list[Command]) -> bool:
    said = part.text
    if _turns_down_the_old(part, found):
        return False
    answered = all(isinstance(each, Ask) for each in found) and part.role is Role.QUESTION
    stated = (
        part.role in (Role.CONTENT, Role.QUESTION, Role.NO) and not answered and said.has("sounds_required")
    )
    return (stated or said.has("wished_as_well")) and bulk(said) >= _A_STATEMENT


def _turns_down_the_old(part: Part, found: list[Command]) -> bool:
    """ "Not dark" beside a new look, or "no React" beside another framework."""
    swaps = any(
        isinstance(each, Prefer) or (isinstance(each, Revise) and each.line in ("name", "look"))
        for each in found
    )
    return swaps and negations(part.text) > 0 and bulk(part.text) <= _A_REFUSAL


def _adds(part: Part, card: Card) -> bool:
    """It has a word that the card does not."""
    said = roots(part.text.without("filler").without("about_a_choice"))
    if part.role is not Role.CONTENT or bulk(part.text) < _A_PHRASE:
        return False
    return bool(said - roots(_wording(card)))


def _wording(card: Card) -> Passage:
    options = [text for each in card.options for text in (each.label, each.detail)]
    return Passage.label("\n".join([card.question, *options, *(line.text for line in card.lines)]))


def _repeats(part: Part, found: list[Command], state: State) -> bool:
    """By itself it says what another part says too."""
    alone = _gist(read_by_card(part.text.raw, state))
    return bool(alone) and all(each in _gist(found) for each in alone)


def _gist(found: list[Command]) -> list[Command]:
    """A question records nothing, and a refusal or a fact may quote the whole message."""
    unquoted = {Reject: {"reason": ""}, SetFact: {"words": ""}}
    return [each.model_copy(update=unquoted.get(type(each))) for each in found if not isinstance(each, Ask)]
