"""A card is the open question. It carries the effects of answering it, so nothing else can be confirmed."""

from typing import Literal

from spec.commands import Effect
from spec.facts import Draft, Record, Source

MAX_OPTIONS = 8
CONFIRMING = ":confirm"

CardKind = Literal[
    "question", "readback", "limits", "approach", "architecture", "stack", "boundary", "review",
    "change", "conflict",
]  # fmt: skip


class Aside(Record):
    """One labelled row of an option card, such as its pros or its cost."""

    label: str
    text: str


class Option(Record):
    id: str
    label: str
    recommended: bool = False
    detail: str = ""
    asides: list[Aside] = []
    effects: list[Effect] = []
    otherwise: list[Effect] = []
    """Applied when the card is answered without this option."""
    declines: bool = False
    """Choosing it confirms none of the card's lines."""
    said: bool = False
    """Its effects quote the person, so they count as said."""
    apart: bool = False
    """Chosen alone it leaves the question unanswered."""


class Choice(Record):
    """A ready-made replacement for a line."""

    text: str
    colors: list[str] = []
    effect: Effect


class CardLine(Record):
    id: str
    text: str
    effect: Effect | None = None
    """None for a line that only informs."""
    group: str = ""
    folded: bool = False
    blank: bool = False
    """The text is a prompt, and the line confirms nothing unless it is edited."""
    source: Source = Source.ACCEPTED
    """What confirming it counts as. It differs for a line that the person asked for in the chat."""
    colors: list[str] = []
    choices: list[Choice] = []
    inferred: bool = False
    """It is in the spec already, as rules read it into a message, and is shown to be checked."""


class Card(Record):
    id: str = ""
    kind: CardKind = "question"
    topic: str
    """`goal`, `features`, `users`, `scenario`, a need, `platform` and `domain` ask for that fact."""
    question: str
    why: str = ""
    """The reason for the recommendation."""
    multiple: bool = False
    most: int | None = None
    """How many options may be chosen at once."""
    lines: list[CardLine] = []
    options: list[Option] = []
    typed: Draft | None = None
    """The line that an answer in the person's own words becomes."""
    settles: dict[str, str] = {}
    """The steps that answering completes, each with the grounds on which it was proposed."""
    step: str = ""
    basis: str = ""
    """With `step`, tells whether the card still fits after a turn that did not answer it."""

    @property
    def recommended(self) -> list[str]:
        return [option.id for option in self.options if option.recommended]

    @property
    def asks_leave(self) -> bool:
        """It only asks whether to go with its recommendation."""
        return self.topic.endswith(CONFIRMING)

    def accepts(self, chosen: list[str]) -> bool:
        most = (self.most or MAX_OPTIONS) if self.multiple else 1
        return 0 < len(set(chosen)) <= most and set(chosen) <= {option.id for option in self.options}
