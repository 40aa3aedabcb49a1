"""One turn's working copy of the interview, and what the turn has produced so far."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from compaction.edges import MAX_REASON_CHARS, Edge, Marker
from compaction.memory import Memory
from compaction.positions import position
from spec.catalogue.matching import mentions
from spec.commands import Ask, Change
from spec.facts import Origin, Source, Spec
from spec.language import Language
from spec.outcome import Emit
from spec.state import Progress, State
from spec.text import essence, same
from spec.vendors import names_of
from spec.wording import say

REJECTIONS = (Marker.REJECTED_OPTION, Marker.REJECTED_FEATURE)


def position_of(state: State) -> str:
    spec = state.spec
    facts: dict[str, object] = {key: fact.value for key, fact in spec.facts.items()}
    for name in ("features", "non_goals", "ruled_out", "limits"):
        facts[name] = {essence(statement.text) for statement in getattr(spec, name)}
    facts["lines"] = {f"{line.id} {line.text}" for line in spec.lines}
    return position(state.stage, spec.domain, facts)


def standing(edges: Iterable[Edge], state: State) -> list[Edge]:
    """Without the rejections that the person has since overridden."""
    lifted = state.progress.lifted
    return [
        edge
        for edge in edges
        if not (lifted and edge.marker in REJECTIONS and essence(edge.subject) in lifted)
    ]


@dataclass
class Work:
    state: State
    memory: Memory
    emit: Emit
    turn_id: str
    before: State
    """The state at the start of the turn, which is never changed."""
    position: str
    """Where the turn started."""
    message: str = ""
    answer: str = ""
    """A click or an action, in words."""
    edges: list[Edge] = field(default_factory=list)
    heard: list[Change] = field(default_factory=list)
    """Changes made on the person's own word, which the reply reads back."""
    inferring: bool = False
    """Rules read the message, and it was not so plain that they could not be wrong."""
    passed_over: list[str] = field(default_factory=list)
    """Parts of the message that rules made nothing of."""
    unseconded: list[Change] = field(default_factory=list)
    """What rules found in a message that a model read too, and the model did not."""
    remarks: list[str] = field(default_factory=list)
    awaits_tap: bool = False
    """The reply tells them to confirm the open card, which therefore has to stay."""
    ask: Ask | None = None
    explanation: str = ""
    fallbacks: list[str] = field(default_factory=list)

    @property
    def spec(self) -> Spec:
        return self.state.spec

    @property
    def progress(self) -> Progress:
        return self.state.progress

    @property
    def language(self) -> Language:
        return self.state.spec.language

    def say(self, key: str, /, **values: object) -> str:
        return say(key, self.language, **values)

    def remark(self, key: str, /, **values: object) -> None:
        if (sentence := self.say(key, **values)) not in self.remarks:
            self.remarks.append(sentence)

    def origin(self, source: Source) -> Origin:
        return Origin(source=source, turn=self.turn_id)

    def fail(self, marker: Marker, subject: str, reason: str = "") -> None:
        words = (reason or self.message)[:MAX_REASON_CHARS]
        self.edges.append(Edge(marker, subject[:MAX_REASON_CHARS], words, self.position))

    def failures(self, *markers: Marker) -> list[Edge]:
        """The edges that still hold, of the given kinds or of all."""
        edges = standing((*self.memory.edges, *self.edges), self.state)
        return [edge for edge in edges if edge.marker in markers] if markers else edges

    def rejected(self, text: str, *markers: Marker) -> bool:
        """Whether the text names something that the person has rejected."""
        subjects = [
            name for edge in self.failures(*(markers or REJECTIONS)) for name in names_of(edge.subject)
        ]
        return bool(subjects) and (mentions(text, subjects) or any(same(text, each) for each in subjects))

    def rehearsal(self) -> Self:
        """A copy to try answers on. Nothing that is done to it counts."""
        state = self.state.clone()
        return replace(self, state=state, edges=list(self.edges), heard=[], remarks=[])
