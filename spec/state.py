"""An interview's whole state, stored with each turn as versioned JSON."""

from collections.abc import Callable
from typing import Any, Literal, Self

from compaction.edges import Edge
from spec.cards import Card, CardLine
from spec.commands import Effect, Unsure
from spec.facts import Draft, Fact, Need, Record, Region, Source, Spec

STATE_VERSION = 2
LAST_STAGE = 5

Json = dict[str, Any]
UPGRADES: dict[int, Callable[[Json], Json]] = {1: lambda stored: {**stored, "inferred": []}}
"""By version: the function that turns stored state of that version into the next."""


class Answer(Record):
    label: str
    rule: str
    recommended: bool = False


class Question(Record):
    """A deciding question. Each answer stands for a rule."""

    topic: str
    text: str
    why: str
    answers: list[Answer]
    multiple: bool = False
    feature: str = ""
    """The key of the feature that it decides, if it is about one."""
    about: str = ""
    """That feature's title instead, when it was suggested before the features were chosen."""


class Idea(Record):
    """A feature that could be proposed."""

    text: str
    core: bool = False
    part: str = ""


class Hunches(Record):
    """What rules or a model suspect about the idea. None of it is a fact."""

    by_model: bool = False
    basis: str = ""
    """A digest of the person's words from which a model drew them."""
    goals: list[str] = []
    features: list[Idea] = []
    users: list[str] = []
    scenarios: list[str] = []
    needs: list[Need | Literal["server", "ai"]] = []
    platform: str | None = None
    region: Region | None = None
    """Only where the person named a place."""
    questions: list[Question] = []


class Edition(Record):
    """The last document that passed its check."""

    number: int
    statements: dict[str, str]
    changes: str = ""


class Section(Record):
    """The part of the document under discussion. One value, so id and title cannot part."""

    id: str
    title: str


class Pending(Record):
    change: Effect
    source: Source = Source.ACCEPTED


class Inference(Record):
    """An entry of the spec that rules read into a message, and that no card has shown yet."""

    change: Effect
    """A note stands for words that rules passed over, and is not in the spec."""
    words: str
    """That message, or the start of a long one."""
    step: str = ""
    """The step that it answered."""
    overrules: Fact | None = None
    """What a fact was before."""


class Progress(Record):
    """How far the interview has come."""

    settled: dict[str, str] = {}
    """Each finished step, with the grounds on which it was decided."""
    asked: list[str] = []
    """The wording of each deciding question so far."""
    opening_turns: int = 0
    """Turns of stage 1 after the idea."""
    enough: bool = False
    finishing: bool = False
    revisit: int = 0
    """The stage that the person has gone back to."""
    extra_questions: int = 0
    closed: int = 0
    """The highest stage whose summary is current."""
    numbers: dict[str, int] = {}
    """The last number given out (under "" for features, a feature's key for its scenarios), and each
    scenario's own under its id."""
    struck: list[str] = []
    """Ids of the lines that the person struck out."""
    lifted: list[str] = []
    """Rejections that the person has since overridden."""


class State(Record):
    version: int = STATE_VERSION
    language_fixed: bool = False
    guided: bool = False
    """The person chose to go on without the model."""
    stage: int = 1
    spec: Spec = Spec()
    card: Card | None = None
    progress: Progress = Progress()
    hunches: Hunches = Hunches()
    domains: list[str] = []
    """Blueprints that might fit, to be offered."""
    postponed: dict[str, list[CardLine]] = {}
    """By step: the recommendations of skipped cards, which return in stage 4."""
    shelved: list[Draft] = []
    """What a review card proposed when it gave way unanswered, so that it returns much the same."""
    disputes: list[list[Effect]] = []
    """Things said in one breath of which only one can hold."""
    unplaced: list[Unsure] = []
    """Messages that wait for the person to say what they are."""
    pending: list[Pending] = []
    """Changes that wait to be put to the person."""
    inferred: list[Inference] = []
    carried: list[Edge] = []
    """Rejections from an earlier session, which the first turn records as its own."""
    section: Section | None = None
    edition: Edition | None = None

    @property
    def finished(self) -> bool:
        return self.stage == LAST_STAGE

    def clone(self) -> Self:
        """Through JSON, which is several times faster than a deep copy."""
        return self.model_validate_json(self.model_dump_json())


class StageSummary(Record):
    """What was confirmed when a stage closed: all that may pass to another session."""

    version: int = STATE_VERSION
    stage: int
    spec: Spec
    progress: Progress
    hunches: Hunches = Hunches()
    postponed: dict[str, list[CardLine]] = {}
    """Like the hunches, still only proposals in the next session."""
    inferred: list[Inference] = []
    rejections: list[Edge] = []
    edition: Edition | None = None


class NewerStateError(Exception):
    """The data was stored by a later release."""


def upgraded(stored: Json) -> Json:
    version = stored["version"]
    if version > STATE_VERSION:
        raise NewerStateError(f"stored state has version {version}; this release reads up to {STATE_VERSION}")
    for step in range(version, STATE_VERSION):
        stored = {**UPGRADES[step](stored), "version": step + 1}
    return stored


def load_state(stored: Json) -> State:
    return State.model_validate(upgraded(stored))


def load_summary(stored: Json) -> StageSummary:
    return StageSummary.model_validate(upgraded(stored))


def dump(record: State | StageSummary) -> Json:
    return record.model_dump(mode="json")
