"""Reads what people type, by rules. It quotes them word for word, and a guess goes back to them."""

from spec.commands import Command, Proceed
from spec.reading.answer import read_answer
from spec.reading.bearing import bears_out
from spec.reading.by_card import read_by_card
from spec.reading.by_card.unread import passed_over, says_more_than
from spec.reading.doubts import unless_guessed
from spec.reading.idea import read_idea
from spec.reading.limits import limit_topic
from spec.reading.passage import Passage
from spec.reading.plain import plain_answer
from spec.reading.polarity import denies, read_yes_no
from spec.reading.remarks import steering
from spec.reading.spelling import LONGEST
from spec.reading.splitting import clauses, clauses_of, split_features
from spec.reading.stated import read_fact
from spec.reading.terms import bulk
from spec.state import State

__all__ = [
    "bears_out", "clauses", "corrects", "denies", "is_inferred", "leaves_it_to_us", "limit_topic",
    "names_a_thing", "passed_over", "read_by_card", "read_fact", "read_message", "read_plain_answer",
    "read_yes_no", "refers_back", "says_more_than", "says_no_to", "split_features", "takes_an_offer",
    "unless_guessed",
]  # fmt: skip
_A_NAME = 6
_NEAR = 24
"""In characters."""


def read_message(text: str, state: State) -> list[Command]:
    """Never empty: what cannot be read is Unclear."""
    message = Passage.of(text)
    return read_idea(message) if state.spec.idea is None else read_answer(message, state)


def read_plain_answer(text: str, state: State) -> list[Command] | None:
    """None unless the message is so plain that a model could add nothing."""
    return None if state.spec.idea is None else plain_answer(Passage.of(text), state)


def is_inferred(text: str, state: State) -> bool:
    """Not the idea or a page of notes, which are kept as they stand, and no plain answer."""
    return state.spec.idea is not None and len(text) <= LONGEST and read_plain_answer(text, state) is None


def names_a_thing(text: str) -> bool:
    """It is up to three words or six Chinese characters, and no mere "ours" or 「两个」."""
    said = Passage.of(text)
    return bulk(said) <= _A_NAME and not said.equals("nothing_named")


def says_no_to(clause: str, subject: str) -> bool:
    """The word that refuses stands next to the thing, and not somewhere else in the clause."""
    before, _, after = (Passage.of(each) for each in clause.partition(subject))
    near = (before.trimmed()[-_NEAR:], after.trimmed().without("not_knowing_how")[:_A_NAME])
    return any(each.has("refusing_word") for each in near)


def corrects(text: str) -> bool:
    """Whether the message says that it takes something back, as with "actually" or 「说错了」."""
    return Passage.of(text).has("correction")


def leaves_it_to_us(text: str) -> bool:
    """Whether one of its clauses says only "you decide"."""
    return any(steering(each) == Proceed(how="recommended") for each in clauses_of(Passage.of(text)))


def refers_back(text: str) -> bool:
    """Whether it only points at something said before, as "keep it under that" does."""
    return Passage.of(text).core().before("pointing_back") != Passage.of(text).core()


def takes_an_offer(text: str) -> bool:
    """Whether it asks for something that only an earlier reply names, as "put that in" does."""
    return Passage.of(text).core().opens("takes_an_offer")
