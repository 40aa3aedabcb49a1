"""Every agent, by a model. When its replies never validate, the guided counterpart stands in."""

from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from compaction.edges import Marker
from spec.agents import (
    BoundaryProposal,
    PlanSection,
    RiskProposal,
    Row,
    RuleProposal,
    WordingProposal,
    guided,
)
from spec.agents.model import architect, scoping, suggesting, talking, wording
from spec.agents.model.corroboration import corroborated
from spec.agents.model.extraction import extract
from spec.cards import Card
from spec.catalogue.schema import Stack
from spec.commands import Ask, Command, SetFact
from spec.concurrency import side_by_side
from spec.facts import Architecture, Draft, Feature, Line, Source
from spec.llm.door import Door
from spec.llm.errors import ExhaustedError
from spec.reading import read_message, read_plain_answer
from spec.replies import preface
from spec.state import Hunches, Idea, Question
from spec.text import digest, shorten
from spec.work import Work

T = TypeVar("T")


async def _or_rules(work: Work, agent: str, call: Awaitable[T], fallback: Callable[[], Awaitable[T]]) -> T:
    try:
        return await call
    except ExhaustedError:
        work.fallbacks.append(agent)
        return await fallback()


def _basis(work: Work, *, with_features: bool = True) -> str:
    """A digest of the person's own words about the idea."""
    goal = work.spec.facts.get("goal")
    features = [
        each.key for each in work.spec.features if each.origin.source == Source.SAID and with_features
    ]
    second_thoughts = work.failures(Marker.CORRECTED_VALUE, Marker.REJECTED_FEATURE, Marker.WRONG_DOMAIN)
    return digest(
        goal.value if goal and goal.origin.source == Source.SAID else "", features, len(second_thoughts)
    )


class ModelAgents:
    """One for each turn."""

    def __init__(self, door: Door, *, suggesting: bool = True) -> None:
        self._door = door
        self._suggesting = suggesting
        self._surveyed: Hunches | None = None

    async def read(self, work: Work) -> list[Command]:
        if plain := read_plain_answer(work.message, work.state):
            return plain
        by_rules = read_message(work.message, work.state)
        has_idea = any(isinstance(each, SetFact) and each.key == "goal" for each in by_rules)
        if self._suggesting and has_idea and "goal" not in work.spec.facts:
            # Side by side, so that the first reply waits for one call and not two.
            work.emit.status(work.say("status.survey"))
            return (await side_by_side([self._extract(work), self._survey_ahead(work)]))[0]
        return await self._extract(work)

    async def _extract(self, work: Work) -> list[Command]:
        async def read() -> list[Command]:
            return corroborated(work, await extract(self._door, work))

        return await _or_rules(work, "extractor", read(), lambda: guided.read(work))

    async def _survey_ahead(self, work: Work) -> list[Command]:
        self._surveyed = await self._survey(work, ahead=True)
        return []

    async def _survey(self, work: Work, *, ahead: bool = False) -> Hunches:
        async def none() -> Hunches:
            return Hunches()

        return await _or_rules(work, "planner", suggesting.survey(self._door, work, ahead=ahead), none)

    async def survey(self, work: Work) -> Hunches:
        """Asked again, until an approach is chosen, when the person's own words have changed the idea."""
        state, basis = work.state, work.state.hunches.basis
        moving_on = (state.card is None or work.heard) and "approach" not in work.progress.settled
        if self._surveyed is None and "goal" in work.spec.facts and moving_on and basis != _basis(work):
            work.emit.draft(preface(work, state.stage))
            work.emit.status(work.say("status.survey"))
            self._surveyed = await self._survey(work)
            self._surveyed.basis = _basis(work)
        if self._surveyed:
            # One made beside the extractor has not seen the person's features, and may repeat them.
            basis = self._surveyed.basis or _basis(work, with_features=False)
            state.hunches = self._surveyed if self._surveyed.by_model else state.hunches
        return (await guided.survey(work)).model_copy(update={"basis": basis})

    async def questions(self, work: Work) -> list[Question]:
        work.emit.status(work.say("status.questions"))
        call = suggesting.deciding_questions(self._door, work)
        return await _or_rules(work, "planner", call, lambda: guided.questions(work))

    async def word(self, work: Work, card: Card, preface: str) -> str:
        call = talking.word(self._door, work, card, preface)
        return await _or_rules(work, "asker", call, lambda: guided.word(work, card, preface))

    async def explain(self, work: Work, ask: Ask, preface: str) -> str:
        call = talking.explain(self._door, work, ask, preface)
        return await _or_rules(work, "explain", call, lambda: guided.explain(work, ask, preface))

    async def risks(self, work: Work, features: list[Idea]) -> RiskProposal:
        work.emit.status(work.say("status.risks"))
        call = scoping.risks(self._door, work, features)
        return await _or_rules(work, "risk", call, lambda: guided.risks(work, features))

    async def architecture(self, work: Work, stacks: list[Stack]) -> tuple[Architecture, str]:
        work.emit.status(work.say("status.architecture"))
        call = scoping.architecture(self._door, work, stacks)
        return await _or_rules(work, "tech", call, lambda: guided.architecture(work, stacks))

    async def stack(self, work: Work, stack: Stack) -> list[Row]:
        work.emit.status(work.say("status.stack"))
        call = scoping.stack(self._door, work, stack)
        return await _or_rules(work, "tech", call, lambda: guided.stack(work, stack))

    async def boundary(self, work: Work) -> BoundaryProposal:
        work.emit.status(work.say("status.boundary"))
        return await _or_rules(
            work, "boundary", scoping.boundary(self._door, work), lambda: guided.boundary(work)
        )

    async def rules(
        self, work: Work, feature: Feature | None, most: int, beside: Sequence[Draft] = ()
    ) -> RuleProposal:
        if feature:
            work.emit.status(work.say("status.rules", feature=shorten(feature.text, work.language)))
        call = architect.rules(self._door, work, feature, most, beside)
        return await _or_rules(work, "architect", call, lambda: guided.rules(work, feature, most))

    async def wordings(self, work: Work, rules: list[Line]) -> WordingProposal:
        call = wording.wordings(self._door, work, rules)
        return await _or_rules(work, "architect", call, lambda: guided.wordings(work, rules))

    async def scenarios(self, work: Work, feature: Feature, rules: list[Line], most: int) -> list[Draft]:
        work.emit.status(work.say("status.scenarios", feature=shorten(feature.text, work.language)))
        call = architect.scenarios(self._door, work, feature, rules, most)
        return await _or_rules(work, "architect", call, lambda: guided.scenarios(work, feature, rules, most))

    async def plan(self, work: Work, section: PlanSection) -> list[Draft]:
        work.emit.status(work.say("status.plan"))
        call = architect.plan(self._door, work, section)
        return await _or_rules(work, "architect", call, lambda: guided.plan(work, section))
