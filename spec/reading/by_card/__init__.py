"""Guided mode's reading of a brief answer, by what its card is about."""

import importlib
import pkgutil
from collections.abc import Callable
from functools import cache

from spec.cards import Card
from spec.commands import Command
from spec.reading.by_card.approval import unless_only_talk
from spec.reading.by_card.general import read_generally
from spec.reading.passage import Passage
from spec.reading.plain import plain_answer
from spec.reading.spelling import LONGEST
from spec.state import State

Reader = Callable[[Passage, Card, State], list[Command] | None]
"""None unless it can account for every part of the message."""


@cache
def _readers() -> dict[str, Reader]:
    """A module names the steps whose cards it reads in `STEPS`."""
    modules = [importlib.import_module(f"{__name__}.{each.name}") for each in pkgutil.iter_modules(__path__)]
    return {step: module.read for module in modules for step in getattr(module, "STEPS", ())}


def read_by_card(text: str, state: State) -> list[Command]:
    card, message = state.card, Passage.of(text)
    reader = _readers().get(card.step) if card and len(message) <= LONGEST else None
    if card and reader and not plain_answer(message, state) and (found := reader(message, card, state)):
        return found
    found = read_generally(message, state)
    return unless_only_talk(found, message, card, state) if card and len(message) <= LONGEST else found
