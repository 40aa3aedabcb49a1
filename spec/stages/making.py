"""From a step to its card. Finishing early, and changing a finished document, rehearse the other steps."""

from spec.agents import Agents
from spec.cards import Card, CardLine, Option
from spec.commands import Change, PutLine, Revise, SetFact
from spec.display import line_text, reworded
from spec.facts import Kind, Line, Source
from spec.planner import answers
from spec.planner.changes import apply, number_features
from spec.planner.placing import placing_card
from spec.planner.steps import Step, next_step
from spec.stages import lines, reviews
from spec.stages.boundary import boundary_card
from spec.stages.opening import opening_card, question_card
from spec.stages.revisits import dispute_card, revisit_card
from spec.stages.risks import approach_card, limits_card
from spec.stages.technology import architecture_card, stack_card
from spec.text import digest, shorten
from spec.work import Work, position_of

_REVIEWS = {"rules": reviews.rules_card, "scenarios": reviews.scenarios_card, "plan": reviews.plan_card}
_NEEDS_THE_PERSON = ("render", "finding", "dispute", "place", "goal", "revisit")
_IN_SIGHT_WHEN_FINISHING = ("features", "boundary", "approach", "architecture", "decide")


async def make_card(work: Work, agents: Agents, step: Step) -> Card | None:
    """None when the step has nothing to ask, in which case it is settled."""
    if card := await _card(work, agents, step):
        return card.model_copy(
            update={"step": step.name, "basis": step.basis, "settles": step.settles | card.settles}
        )
    work.progress.settled |= step.settles
    return None


async def _card(work: Work, agents: Agents, step: Step) -> Card | None:
    if step.card:
        return step.card
    if review := _REVIEWS.get(step.name):
        return await review(work, agents, step.settles)
    match step.name:
        case "limits":
            return limits_card(work)
        case "approach":
            return await approach_card(work, agents)
        case "architecture":
            return await architecture_card(work, agents)
        case "stack":
            return await stack_card(work, agents)
        case "boundary":
            return await boundary_card(work, agents)
        case "decide" | "more":
            return await _deciding_card(work, agents, step)
        case "revisit":
            return revisit_card(work)
        case "dispute":
            return dispute_card(work)
        case "place":
            return placing_card(work)
        case "finish":
            return await _finish_card(work, agents)
        case "change":
            return await _change_card(work, agents)
    return opening_card(work, step.name)


async def _deciding_card(work: Work, agents: Agents, step: Step) -> Card | None:
    card = question_card(work, await agents.questions(work))
    if card is None and step.name == "more":
        work.progress.extra_questions = 0
        work.remarks = [remark for remark in work.remarks if remark != work.say("remark.more")]
        work.remark("remark.no_more")
    return card


async def _finish_card(work: Work, agents: Agents) -> Card | None:
    trial = work.rehearsal()
    trial.progress.finishing, trial.progress.enough, trial.progress.extra_questions = False, True, 0
    trial.state.card = None
    shown = await _rehearse(trial, agents, finishing=True)
    settles = _newly_settled(work, trial)
    if not shown:
        work.progress.settled |= settles
        work.progress.finishing = False
        return None
    return Card(
        kind="review",
        topic=f"finish:{digest([line.text for line in shown])}",
        question=work.say("finish.question"),
        lines=shown,
        options=[lines.confirm(work, "finish")],
        settles=settles,
    )


async def _change_card(work: Work, agents: Agents) -> Card:
    """On a finished document the card also holds all that follows from the change."""
    trial, shown = work.rehearsal(), []
    trial.state.pending, trial.state.card = [], None
    for pending in work.state.pending:
        shown.append(_pending_line(work, pending.change).model_copy(update={"source": pending.source}))
        apply(trial, pending.change, pending.source)
    number_features(trial)
    if work.state.finished:
        shown += [_beside_the_old(work, line) for line in await _rehearse(trial, agents, finishing=False)]
        shown += _lapsing(work, trial, shown)
    return Card(
        kind="change",
        topic=f"change:{digest(work.turn_id, [line.text for line in shown])}",
        question=work.say("change.question"),
        lines=lines.distinct(shown),
        options=[
            lines.confirm(work, "change"),
            Option(id="decline", label=work.say("change.decline"), declines=True),
        ],
        settles=_newly_settled(work, trial),
    )


def _beside_the_old(work: Work, line: CardLine) -> CardLine:
    """A check that takes another's place must not look like an addition."""
    old = work.spec.line(line.id)
    return line.model_copy(update={"group": _was(work, old)}) if old and old.kind == Kind.SCENARIO else line


def _was(work: Work, old: Line) -> str:
    return work.say("group.was", text=shorten(line_text(old, work.language), work.language, 80))


def _lapsing(work: Work, trial: Work, shown: list[CardLine]) -> list[CardLine]:
    """Checks go with the rule or feature that they rest on, and the card must say so."""
    named = {line.effect.line if isinstance(line.effect, Revise) else line.id for line in shown}
    return [
        lines.removal_line(work, line).model_copy(update={"effect": None})
        for line in work.spec.lines_of(Kind.SCENARIO)
        if not trial.spec.line(line.id) and line.id not in named
    ]


def _pending_line(work: Work, change: Change) -> CardLine:
    if isinstance(change, Revise) and change.text and (old := work.spec.line(change.line)):
        return lines.draft_line(work, reworded(old, change.text, work.language, whole=False), _was(work, old))
    return lines.change_line(work, change)


def _newly_settled(work: Work, trial: Work) -> dict[str, str]:
    settled = work.progress.settled
    return {step: grounds for step, grounds in trial.progress.settled.items() if settled.get(step) != grounds}


async def _rehearse(trial: Work, agents: Agents, *, finishing: bool) -> list[CardLine]:
    """Follows the recommendations on a copy, and gives every line that doing so confirmed."""
    shown: list[CardLine] = []
    while (step := next_step(trial)).name not in _NEEDS_THE_PERSON:
        if not finishing and step.name in ("features", "boundary"):
            break
        if (card := await make_card(trial, agents, step)) is None:
            continue
        if not card.recommended:
            break
        title = trial.say(f"stage.{step.stage}")
        folded = finishing and step.name not in _IN_SIGHT_WHEN_FINISHING
        for line in (*card.lines, *_option_lines(trial, card)):
            if line.effect and not line.blank and _alters(trial, line.effect):
                group = line.group or title
                shown.append(line.model_copy(update={"group": group, "folded": line.folded or folded}))
        answers.answer(trial, card, card.recommended)
    return lines.distinct(shown)


def _option_lines(work: Work, card: Card) -> list[CardLine]:
    effects = [
        each
        for option in card.options
        for each in (option.effects if option.recommended else option.otherwise)
    ]
    return [lines.change_line(work, effect) for effect in effects]


def _alters(work: Work, change: Change) -> bool:
    if isinstance(change, PutLine):
        return lines.is_new(work, change.draft)
    if isinstance(change, SetFact) and (old := work.spec.facts.get(change.key)):
        return (old.value, old.words) != (change.value, change.words)
    trial = work.rehearsal()
    apply(trial, change, Source.ACCEPTED)
    return position_of(trial.state) != position_of(work.state)
