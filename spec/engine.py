"""The centre that the worker, the tests and the evals all call. It touches no database."""

from dataclasses import replace
from typing import Any

from compaction.edges import Marker
from compaction.folds import Summariser
from compaction.memory import Memory
from compaction.volatile import VolatileMemory
from spec.agents import Agents, guided
from spec.agents.model import ModelAgents
from spec.agents.model.folding import model_summariser
from spec.capacity import overfills
from spec.commands import Change
from spec.facts import Source
from spec.graph import Run, graph
from spec.language import Language, detect_language
from spec.llm.door import Door
from spec.outcome import Emit, Outcome, Silence
from spec.planner.changes import apply
from spec.stages.revisits import resume_card
from spec.state import LAST_STAGE, StageSummary, State
from spec.submission import Submission
from spec.turn_input import check_submission, echo
from spec.view import facts_view
from spec.work import REJECTIONS, Work, position_of

__all__ = ["check_submission", "echo", "extract_facts", "hard_limits", "new_state", "run_turn", "summariser"]

MOST_GRAPH_STEPS = 80


def new_state(language: Language | None = None, summary: StageSummary | None = None) -> State:
    """Without a language the first message decides. A summary brings its facts, and so its language."""
    if summary is None:
        state = State(language_fixed=language is not None)
        state.spec.language = language or state.spec.language
        return state
    summary = summary.model_copy(deep=True)
    summary.spec.language = language or summary.spec.language
    return State(
        language_fixed=True,
        stage=min(summary.stage + 1, LAST_STAGE if summary.edition else LAST_STAGE - 1),
        card=None if summary.edition else resume_card(summary.spec.language),
        spec=summary.spec,
        progress=summary.progress,
        hunches=summary.hunches,
        postponed=summary.postponed,
        inferred=summary.inferred,
        carried=summary.rejections,
        edition=summary.edition,
    )


async def run_turn(
    state: State, submission: Submission, memory: Memory, door: Door | None, emit: Emit, *, turn_id: str
) -> Outcome:
    """Leaves `state` as it is. A model's transport errors pass through to the caller."""
    check_submission(state, submission)
    work = _begin(state, submission.text or "", memory, emit, turn_id)
    work.answer = echo(state, submission)
    if state.guided or submission.action == "guided":
        door = None
    run = Run(work, _agents(door), submission)
    await graph().ainvoke({"run": run}, {"recursion_limit": MOST_GRAPH_STEPS})
    if (submission.text or submission.edits) and overfills(work):
        reply = work.say("remark.overfull")
        emit.draft(reply)
        return Outcome(state.clone(), reply, work.position, [], [], run.nodes, work.fallbacks)
    emit.draft(run.reply)
    for marker, subject, reason in door.failures if door else ():
        work.fail(marker, subject, reason)
    # A greeting does not fix the language: the idea does.
    work.state.language_fixed = state.language_fixed or work.spec.idea is not None
    closed = _close_stages(work)
    return Outcome(
        state=work.state,
        reply=run.reply,
        position=position_of(work.state),
        edges=work.edges,
        summaries=[_summary(work, stage) for stage in closed or _amended_stage(work)],
        nodes=run.nodes,
        fallbacks=work.fallbacks,
        closed_stage=bool(closed),
    )


def _agents(door: Door | None) -> Agents:
    return ModelAgents(door) if door else guided


def _begin(before: State, message: str, memory: Memory, emit: Emit, turn_id: str) -> Work:
    state = before.clone()
    work = Work(state, memory, emit, turn_id, before, position_of(before), message)
    work.edges, state.carried = [replace(edge, position=work.position) for edge in state.carried], []
    if not state.language_fixed and (language := detect_language(message)):
        state.spec.language = language
    return work


def _close_stages(work: Work) -> list[int]:
    """Each new revision of the document closes the last stage again."""
    state, progress = work.state, work.progress
    stages = list(range(progress.closed + 1, state.stage))
    progress.closed = state.stage - 1
    return stages if state.edition == work.before.edition else [*stages, LAST_STAGE]


def _amended_stage(work: Work) -> list[int]:
    """A new session starts from the latest summary, which must not lose a limit or revive a withdrawn one."""
    amended = work.heard or work.spec.limits != work.before.spec.limits
    if not amended or work.before.stage == 1:
        return []
    return [LAST_STAGE if work.state.finished else max(1, work.progress.closed)]


def _summary(work: Work, stage: int) -> StageSummary:
    state = work.state
    return StageSummary(
        stage=stage,
        spec=state.spec,
        progress=state.progress,
        hunches=state.hunches,
        postponed=state.postponed,
        inferred=state.inferred,
        rejections=work.failures(*REJECTIONS, Marker.WRONG_DOMAIN),
        edition=state.edition if stage == LAST_STAGE else None,
    )


async def extract_facts(text: str, door: Door | None) -> list[dict[str, Any]]:
    work = _begin(new_state(), text, VolatileMemory().memory(), Silence(), "")
    agents = ModelAgents(door, suggesting=False) if door else guided
    for command in await agents.read(work):
        if isinstance(command, Change):
            apply(work, command, Source.SAID)
    return facts_view(work.spec)


def summariser(door: Door | None, language: Language) -> Summariser | None:
    return model_summariser(door, language) if door else None


def hard_limits(state: State) -> list[str]:
    return [limit.text for limit in state.spec.limits]
