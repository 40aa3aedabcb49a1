"""Guided mode's reading of a brief answer, by what its card is about."""

from collections.abc import Callable

from spec.cards import Card
from spec.commands import Change, Choose, Command, Suggest, Unsure
from spec.reading.by_card import (
    approach,
    architecture,
    deciding,
    domain,
    limits,
    plan,
    readback,
    reviews,
    scope,
    situations,
    stack,
    users,
)
from spec.reading.by_card.announcing import announced
from spec.reading.by_card.approval import unless_only_talk
from spec.reading.by_card.general import read_generally
from spec.reading.by_card.parts import parts_of
from spec.reading.by_card.reversals import reconsidered
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.plain import plain_answer
from spec.reading.spelling import LONGEST
from spec.state import State

Reader = Callable[[Passage, Card, State], list[Command] | None]
"""None unless it can account for every part of the message."""
READERS: dict[str, Reader] = {
    "domain": domain.read,
    "users": users.read,
    "scenario": situations.read,
    "readback": readback.read,
    "features": scope.read,
    "decide": deciding.read,
    "limits": limits.read,
    "approach": approach.read,
    "architecture": architecture.read,
    "stack": stack.read,
    "boundary": scope.read,
    "rules": reviews.read,
    "scenarios": reviews.read,
    "plan": plan.read,
}


def read_by_card(text: str, state: State) -> list[Command]:
    message, card = Passage.of(text), state.card
    found = _last_thought(message, state)
    if not card or len(message) > LONGEST or plain_answer(message, state):
        return found
    return reconsidered(found, message, card, lambda said: _read(said, state))


def _last_thought(message: Passage, state: State) -> list[Command]:
    """A reading that a change of mind left untouched is the one that was taken back."""
    found = _read(message, state)
    turns = [*words("change_of_mind").finditer(message.low)] if len(message) <= LONGEST else []
    if not (turns and state.card):
        return found
    before, after = message[: turns[-1].start()].trimmed(), message[turns[-1].end() :].trimmed()
    if not (before and after) or not any(isinstance(each, Change | Choose) for each in found):
        return found
    unchanged = any(each.text.equals("left_as_it_was") for each in parts_of(after)[-1:])
    if unchanged and len(state.card.options) == 1:
        confirming = [Choose(options=state.card.recommended)]
        return found if found == confirming else [Suggest(options=state.card.recommended)]
    later = _read(after, state)
    # Where a card can only be confirmed, a new name may look like a yes: "no wait, Next Up".
    rivals = bool(state.card.options[1:]) and not state.card.multiple
    if _picks(later) and not _picks(found) and rivals:
        return later
    understood = [each for each in found if not isinstance(each, Unsure)]
    return later if _read(before, state) in (found, understood) else found


def _picks(found: list[Command]) -> bool:
    return any(isinstance(each, Choose) for each in found)


def _read(message: Passage, state: State) -> list[Command]:
    card = state.card
    brief = bool(message.trimmed()) and len(message) <= LONGEST
    reader = READERS.get(card.step) if card and brief else None
    if reader and (found := announced(message, state, lambda said: _read(said, state))):
        return found
    if card and reader and not plain_answer(message, state) and (found := reader(message, card, state)):
        return found
    found = read_generally(message, state)
    return unless_only_talk(found, message, card, state) if card and len(message) <= LONGEST else found
