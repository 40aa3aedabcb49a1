"""Guided mode: every agent, by rules and the catalogue. This module itself is the `Agents`."""

from spec.agents import BoundaryProposal, WordingProposal
from spec.agents.guided.design import questions, rules, scenarios
from spec.agents.guided.explaining import explain
from spec.agents.guided.planning import plan
from spec.agents.guided.scoping import architecture, non_goals, risks, stack, survey
from spec.cards import Card
from spec.commands import Command
from spec.facts import Line
from spec.reading import is_inferred, passed_over, read_by_card
from spec.work import Work

__all__ = [
    "architecture", "boundary", "explain", "plan", "questions", "read", "risks", "rules", "scenarios",
    "stack", "survey", "word", "wordings",
]  # fmt: skip


async def read(work: Work) -> list[Command]:
    work.inferring = is_inferred(work.message, work.state)
    found = read_by_card(work.message, work.state)
    work.passed_over = passed_over(work.message, found, work.state) if work.inferring else []
    return found


async def word(work: Work, card: Card, preface: str) -> str:
    typed = card.step == "features" and not card.options
    return work.say("lead.features.type" if typed else f"lead.{card.step}")


async def boundary(work: Work) -> BoundaryProposal:
    return BoundaryProposal(await non_goals(work))


async def wordings(work: Work, rules: list[Line]) -> WordingProposal:
    """Rules cannot restate anything, so the person's words stand."""
    return WordingProposal()
