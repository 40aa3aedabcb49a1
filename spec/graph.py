"""One turn: route → extract → plan → ask | explain | risk | tech | boundary | architect | render."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Any, TypedDict

from spec import replies
from spec.agents import Agents
from spec.cards import Card
from spec.commands import Command, PutLine
from spec.document.editions import issue
from spec.outcome import NodeRun
from spec.planner import routing
from spec.planner.inferences import note_inferences, own_up
from spec.planner.moves import carry_out
from spec.planner.steps import Step, next_step
from spec.stages.checking import with_inferences
from spec.stages.making import make_card
from spec.stages.reviews import without_answered_blanks
from spec.submission import Submission
from spec.text import digest
from spec.work import Work

if TYPE_CHECKING:
    from langgraph.graph.state import CompiledStateGraph

Output = dict[str, Any]
_PROPOSERS = ("ask", "risk", "tech", "boundary", "architect")


@dataclass
class Run:
    work: Work
    agents: Agents
    submission: Submission
    commands: list[Command] = field(default_factory=list)
    carried_out: bool = False
    step: Step = field(default_factory=lambda: Step("idea", 1))
    reply: str = ""
    """Set by the node that ends the turn."""
    nodes: list[NodeRun] = field(default_factory=list)


class Flow(TypedDict):
    run: Run


async def route(run: Run) -> Output:
    work = run.work
    if work.message and "goal" not in work.spec.facts:
        routing.propose_domain(work, work.message)
    return {"domain": work.spec.domain, "candidates": work.state.domains}


async def extract(run: Run) -> Output:
    if run.submission.text is not None:
        run.commands = await run.agents.read(run.work)
    return {"commands": [command.model_dump(mode="json") for command in run.commands]}


async def plan(run: Run) -> Output:
    work = run.work
    if not run.carried_out:
        run.carried_out = True
        carry_out(work, run.submission, run.commands)
        routing.review_domain(work)
        if work.inferring or work.unseconded:
            note_inferences(work)
    if work.spec.idea:
        work.state.hunches = await run.agents.survey(work)
    run.step = next_step(work)
    return {"step": run.step.name, "stage": run.step.stage}


async def explain(run: Run) -> Output:
    work = run.work
    if ask := work.ask:
        work.ask = None
        work.explanation = await run.agents.explain(work, ask, replies.preface(work))
    return {"answer": work.explanation}


async def propose(run: Run) -> Output:
    """Ends the turn with a card. If the step has nothing to ask, the planner picks another."""
    work, step = run.work, run.step
    kept = _still_fitting(work, step)
    card = kept
    if card is None and step.name != "idea":
        if step.node != "ask" and not work.explanation:
            work.emit.draft(replies.preface(work, step.stage))
        _shelve(work)
        card = await make_card(work, run.agents, step)
        if card is None:
            return {"settled": step.name}
    preface = replies.preface(work, step.stage)
    rest = work.explanation or await _lead(run, card, preface, kept=kept is not None)
    card = card and with_inferences(work, without_answered_blanks(work, card))
    if card and not card.id:
        card.id = digest(work.turn_id, card.topic)
    work.state.card, work.state.stage = card, step.stage
    run.reply = replies.reply(work, preface, rest)
    return {"card": card.topic if card else None, "kept": kept is not None}


def _shelve(work: Work) -> None:
    card = work.state.card
    if card and card.kind == "review":
        effects = [line.effect for line in card.lines if not line.blank and not line.inferred]
        work.state.shelved = [effect.draft for effect in effects if isinstance(effect, PutLine)]


def _still_fitting(work: Work, step: Step) -> Card | None:
    """The open card, unless this turn changed what it was made from or rejected something on it."""
    card = work.state.card
    if card is None or (card.step, card.basis) != (step.name, step.basis):
        return None
    offered = [option.label for option in card.options] + [option.detail for option in card.options]
    proposed = [line for line in card.lines if not line.inferred]
    offered += [text for line in proposed for text in (line.text, *(each.text for each in line.choices))]
    offered += [aside.text for option in card.options for aside in option.asides]
    return None if work.edges and work.rejected("\n".join(offered)) and card.kind != "conflict" else card


async def _lead(run: Run, card: Card | None, preface: str, *, kept: bool) -> str:
    work = run.work
    if card is None:
        return "" if preface else work.say("remark.hello")
    if kept:
        return "" if work.remarks else work.say("lead.continue")
    if card.kind in ("question", "readback"):
        return await run.agents.word(work, card, preface)
    return work.say(f"lead.{card.step}")


async def render(run: Run) -> Output:
    work = run.work
    work.state.card, work.state.stage = None, run.step.stage
    work.progress.finishing = False
    own_up(work)
    edition = issue(work.state)
    if edition:
        news = work.say("lead.done" if edition.number == 1 else "lead.revised", number=edition.number)
    else:
        news = "" if work.remarks else work.say("lead.unchanged")
    run.reply = replies.reply(work, replies.preface(work, run.step.stage), work.explanation or news)
    return {"revision": edition.number if edition else None}


def _recorded(name: str, node: Callable[[Run], Awaitable[Output]]) -> Any:
    async def run_node(state: Flow) -> None:
        started = time.perf_counter()
        output = await node(state["run"])
        state["run"].nodes.append(NodeRun(name, output, (time.perf_counter() - started) * 1000))

    return run_node


async def _after_plan(state: Flow) -> str:
    run = state["run"]
    return "explain" if run.work.ask else run.step.node


async def _after_proposal(state: Flow) -> str:
    return "end" if state["run"].reply else "plan"


@cache
def graph() -> "CompiledStateGraph[Flow]":
    """Compiled with no checkpointer: each turn's state is stored with the turn."""
    # Imported late, since it takes 40 MB and a server that only accepts turns never needs it.
    from langgraph.graph import END, START, StateGraph

    builder = StateGraph(Flow)
    nodes = {"route": route, "extract": extract, "plan": plan, "explain": explain, "render": render}
    for name, node in (nodes | dict.fromkeys(_PROPOSERS, propose)).items():
        builder.add_node(name, _recorded(name, node))
    for start, end in ((START, "route"), ("route", "extract"), ("extract", "plan"), ("explain", "plan")):
        builder.add_edge(start, end)
    builder.add_conditional_edges("plan", _after_plan, ["explain", "render", *_PROPOSERS])
    for name in _PROPOSERS:
        builder.add_conditional_edges(name, _after_proposal, {"plan": "plan", "end": END})
    builder.add_edge("render", END)
    return builder.compile()
