"""Guided mode's reading of a brief answer, by what its card is about."""

from collections.abc import Callable

from spec.cards import Card
from spec.commands import Command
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
from spec.reading.by_card.approval import unless_only_talk
from spec.reading.by_card.general import read_generally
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
    card, message = state.card, Passage.of(text)
    brief = bool(message.trimmed()) and len(message) <= LONGEST
    reader = READERS.get(card.step) if card and brief else None
    if card and reader and not plain_answer(message, state) and (found := reader(message, card, state)):
        return found
    found = read_generally(message, state)
    return unless_only_talk(found, message, card, state) if card and len(message) <= LONGEST else found
