"""The reading that suits any card, of a whole message or of one part."""

from spec.commands import Command
from spec.reading.answer import read_answer
from spec.reading.doubts import unless_guessed
from spec.reading.idea import read_idea
from spec.reading.passage import Passage
from spec.state import State


def read_generally(said: Passage, state: State) -> list[Command]:
    found = read_idea(said) if state.spec.idea is None else read_answer(said, state)
    return unless_guessed(found, said.raw, state)
