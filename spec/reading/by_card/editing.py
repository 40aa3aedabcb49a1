"""The lines of a review while the parts of one message change them."""

from dataclasses import dataclass, field

from spec.cards import Card, CardLine
from spec.commands import Revise
from spec.reading import splicing
from spec.reading.aiming import A_WORD, aimed_at, closest, fit, names_a_line, written
from spec.reading.by_card.parts import Part, Role, stretch
from spec.reading.by_card.statements import is_reason
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.polarity import negations

MOST_IN_AN_EDIT = 3
A_PHRASE = 8
"""The bulk up to which new words may stand for a few old ones."""

_SWAPS = ("order_swap", "order_swap_en", "order_say", "order_should")


@dataclass
class Editing:
    """Each edit is made on the lines as the earlier ones left them."""

    message: Passage
    parts: list[Part]
    card: Card
    texts: dict[str, str] = field(default_factory=dict)
    used: set[int] = field(default_factory=set)
    """The parts that the edits account for."""
    lost: bool = False
    """Some part asks for a change to a line, and which line or what change is not clear."""
    wishes: set[int] = field(default_factory=set)
    """The parts that went against a line, and are still to be recorded as they were said."""

    @property
    def revisions(self) -> list[Revise]:
        return [Revise(line=line, text=text) for line, text in self.texts.items()]

    def put(self, line: CardLine, text: str, *used: int) -> bool:
        self.texts[line.id] = text
        self.used.update(used)
        lines = [x.model_copy(update={"text": text}) if x.id == line.id else x for x in self.card.lines]
        self.card = self.card.model_copy(update={"lines": lines})
        return True

    def said(self, at: int) -> Passage:
        return self.parts[at].text.after("order_opener_any").before("closer")

    def span(self, first: int, last: int) -> Passage:
        return stretch(self.parts[first : last + 1], self.message)

    def is_free(self, at: int, *, asking: bool = False) -> bool:
        roles = (Role.CONTENT, Role.QUESTION) if asking else (Role.CONTENT,)
        return 0 <= at < len(self.parts) and at not in self.used and self.parts[at].role in roles

    def run_from(self, at: int) -> int:
        """The last part of the wording that goes on from this one."""
        while self.is_free(at + 1) and self.parts[at + 1].sentence == self.parts[at].sentence:
            text = self.parts[at + 1].text
            if is_reason(text) or text.opens("connective") or _is_an_order(self.said(at + 1)):
                break
            at += 1
        return at

    def meant_before(self, at: int, *, several: bool = False) -> tuple[list[CardLine], list[int]]:
        """The lines that "that one" stands for, and the parts that name them."""
        for back in range(at - 1, max(at - MOST_IN_AN_EDIT, 0) - 1, -1):
            if self.is_free(back, asking=True):
                said = self.said(back).before("order_faulted")
                lines = aimed_at(said, self.card) if names_a_line(said) else []
                if several and not lines:
                    lines = [line for line in written(self.card) if fit(said, line.text).share >= 0.25]
                if lines or len(lines := closest(said, written(self.card), 0.15)) == 1:
                    return lines, [back]
        return [], []


def _is_an_order(said: Passage) -> bool:
    struck = said.opens("order_strike") or said.before("order_struck") != said
    return (struck and names_a_line(said)) or any(map(said.equals, _SWAPS[:2]))


def swap_in(said: Passage) -> tuple[Passage, Passage] | None:
    match = next((found for name in _SWAPS if (found := words(name).fullmatch(said.low))), None)
    return (said[slice(*match.span("old"))], said[match.start("new") :]) if match else None


def reword(editing: Editing, lines: list[CardLine], old: Passage, new: Passage) -> None:
    """A rule's other statements stay, while a check is one thing from start to end."""
    line, whole = lines[0], (0, len(lines[0].text.rstrip(".。")))
    span = None if editing.card.step == "scenarios" or lines[1:] else disputed(line.text, old, new)
    editing.put(line, splicing.replaced(line.text, span or whole, new.raw))
    for other in lines[1:]:
        editing.put(other, "")


def disputed(line: str, old: Passage, new: Passage) -> splicing.Span | None:
    """The piece that the old words point at or, if they only give its place, that the new ones are about."""
    if not fit(old, line).weight:
        return splicing.holding(new, line, "statement")
    span = splicing.detachable(old, line, least="segment")
    statement = splicing.holding(old, line, "statement")
    beside = statement and Passage.of(line[statement[0] : span[0]] + line[span[1] : statement[1]])
    return statement if beside and (negations(beside) or fit(new, beside.raw).weight > A_WORD) else span
