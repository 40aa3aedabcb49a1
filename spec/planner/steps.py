"""What comes next. A step is due until it is settled, and again only when its grounds change."""

from dataclasses import dataclass, field
from itertools import chain
from typing import Literal

from spec import assumptions, drafts
from spec.cards import Card
from spec.completeness import ENOUGH, completeness
from spec.facts import MAX_FEATURES, NEEDS, FactKey, Kind
from spec.planner.admission import next_question, opening_questions
from spec.planner.conflicts import conflicts
from spec.planner.final_check import findings, rejected_lines
from spec.planner.stack_check import mismatched_runtime
from spec.state import LAST_STAGE
from spec.text import digest
from spec.work import Work

OPENING_TURNS = 5
OPENING_QUESTIONS = 2
READ_BACK: tuple[FactKey, ...] = (*NEEDS, "platform")

Node = Literal["ask", "risk", "tech", "boundary", "architect", "render"]


@dataclass(frozen=True)
class Step:
    name: str
    stage: int
    node: Node = "ask"
    settles: dict[str, str] = field(default_factory=dict)
    shows: object = None
    """Whatever else the card is made from. When that changes, an open card is made again."""
    card: Card | None = None
    """Given when the rules have made the card already."""

    @property
    def basis(self) -> str:
        return digest(self.settles, self.shows)


def next_step(work: Work) -> Step:
    state = work.state
    if state.spec.idea is None:
        return Step("idea", 1)
    if state.disputes:
        return Step("dispute", state.stage, shows=[each.model_dump() for each in state.disputes[0]])
    if state.unplaced:
        return Step("place", state.stage, shows=state.unplaced[0].text)
    if state.pending:
        return Step("change", state.stage, "architect", shows=[each.model_dump() for each in state.pending])
    if card := next(chain(conflicts(work), rejected_lines(work)), None):
        return _finding(card, min(state.stage, LAST_STAGE - 1))
    if state.progress.revisit == 1:
        return Step("revisit", 1, shows=completeness(state.spec))
    step = _essentials(work) or _opening(work) or _risks(work) or _technology(work) or _boundary(work)
    step = step or _design(work) or _last_check(work) or Step("render", LAST_STAGE, "render")
    return _detour(work, step) or step


def _detour(work: Work, step: Step) -> Step | None:
    """What the person asked for instead: one review of the rest, or more questions."""
    state, stage = work.state, min(work.state.stage, LAST_STAGE - 1)
    must_type = step.name == "goal" or (step.name == "features" and not assumptions.scope(work))
    must_type = must_type or "features" in state.postponed
    if state.progress.finishing and not must_type and step.name not in ("render", "finding"):
        return Step("finish", stage, "architect", shows=state.spec.model_dump(mode="json"))
    answering_first = state.card and state.card.kind == "question" and state.card.step == step.name
    if state.progress.extra_questions and state.spec.features and not answering_first:
        return Step("more", stage, "architect")
    return None


def _finding(card: Card, stage: int) -> Step:
    return Step("finding", stage, settles=card.settles, shows=card.topic, card=card)


def _once(work: Work, name: str, stage: int, node: Node = "ask", shows: object = None) -> Step | None:
    return None if name in work.progress.settled else Step(name, stage, node, {name: ""}, shows)


def _stale(work: Work, grounds: dict[str, str]) -> dict[str, str]:
    return {name: value for name, value in grounds.items() if work.progress.settled.get(name) != value}


def _essentials(work: Work) -> Step | None:
    """Goal and features can never be skipped."""
    spec, progress = work.spec, work.progress
    if "goal" not in spec.facts:
        return Step("goal", 1)
    if presumed := work.state.postponed.get("features"):
        # What they seemed to pick is confirmed with the other guesses, so it costs no turn of its own.
        shows = [[line.text for line in presumed if not work.rejected(line.text)], to_read_back(work)]
        return Step("readback", 1, settles={"readback": "", "features": ""}, shows=shows)
    if spec.features:
        return None
    if not (progress.enough or progress.finishing) and (step := _domain(work)):
        return step
    return Step("features", 1, settles={"features": ""}, shows=spec.domain)


def _domain(work: Work) -> Step | None:
    """A model needs no blueprint, so with one the question would not be worth a turn."""
    state = work.state
    unsure = state.domains and not state.spec.domain and not state.hunches.by_model
    return _once(work, "domain", 1, shows=state.domains) if unsure else None


def _opening(work: Work) -> Step | None:
    spec, progress = work.spec, work.progress
    if "opening" in progress.settled:
        return None
    turns = OPENING_TURNS - progress.opening_turns
    unknown = to_read_back(work)
    read_back = _once(work, "readback", 1, shows=unknown) if unknown else None
    if read_back and work.awaits_tap and work.state.card and work.state.card.step == "readback":
        return read_back
    if progress.enough or turns <= 0 or completeness(spec) >= ENOUGH:
        return Step("opening", 1, settles={"opening": ""})
    # The read-back fills three facts at once, so the last turn is always kept for it.
    if read_back and turns == 1:
        return read_back
    candidates = [
        _domain(work),
        _once(work, "users", 1, shows=spec.domain) if "users" not in (*spec.facts, *unknown) else None,
        _own_question(work),
        _once(work, "scenario", 1, shows=spec.domain) if "scenario" not in (*spec.facts, *unknown) else None,
        read_back,
        *(_once(work, key, 1) for key in unknown),
    ]
    return next(filter(None, candidates), Step("opening", 1, settles={"opening": ""}))


def to_read_back(work: Work) -> list[FactKey]:
    """A model's guess at the scenario needs no question of its own, nor do users that have no rival."""
    hunches, keys = work.state.hunches, READ_BACK
    if hunches.by_model:
        keys = ("users", "scenario", *keys) if len(hunches.users) == 1 else ("scenario", *keys)
    return [key for key in keys if key not in work.spec.facts]


def _own_question(work: Work) -> Step | None:
    if len(work.progress.asked) >= OPENING_QUESTIONS:
        return None
    question = next_question(work, opening_questions(work))
    return Step("question", 1, shows=question.topic) if question else None


def _risks(work: Work) -> Step | None:
    spec = work.spec
    known = sorted({limit.about for limit in spec.limits} | set(spec.facts) & {"region", "platform"})
    titles = [feature.key for feature in spec.features]
    return _once(work, "limits", 2, shows=known) or _once(work, "approach", 2, "risk", titles)


def _technology(work: Work) -> Step | None:
    state = work.state
    viable = [stack.architecture for stack in assumptions.viable_stacks(work)]
    platform, chosen = assumptions.platform(work).id, assumptions.architecture(state)
    grounds = {"architecture": digest(assumptions.needs_server(work), platform)}
    if _stale(work, grounds) or ((viable or chosen) and chosen not in viable):
        return Step("architecture", 3, "tech", grounds, [viable, assumptions.markets(state.spec)])
    market, storage = assumptions.markets(state.spec)[0], assumptions.need(state, "storage")
    grounds = {"stack": digest(chosen, platform, market, storage, assumptions.needs_ai(work))}
    if _stale(work, grounds):
        return Step("stack", 3, "tech", grounds, [row.text for row in state.spec.lines_of(Kind.STACK)])
    card = next(mismatched_runtime(work), None)
    return _finding(card, 3) if card else None


def _boundary(work: Work) -> Step | None:
    spec = work.spec
    if "boundary" in work.progress.settled and len(spec.features) <= MAX_FEATURES:
        return None
    stack = [row.text for row in spec.lines_of(Kind.STACK)]
    shows = [[each.text for each in (*spec.features, *spec.non_goals)], sorted(spec.facts), stack]
    return Step("boundary", 4, "boundary", {"boundary": ""}, shows)


def _design(work: Work) -> Step | None:
    state, spec = work.state, work.spec
    if state.progress.revisit:
        return Step("revisit", 4, shows=[line.text for line in spec.lines])
    if step := _once(work, "decide", 4, "architect"):
        return step
    login = assumptions.need(state, "login")
    rules = {f"rules:{feature.key}": "" for feature in spec.features} | {"rules:": digest(login)}
    if due := _stale(work, rules):
        return Step("rules", 4, "architect", due)
    scenarios = {f"scenarios:{feature.key}": "" for feature in spec.features}
    for rule in spec.lines_of(Kind.RULE):
        scenarios |= drafts.checked(rule)
    if due := _stale(work, scenarios):
        return Step("scenarios", 4, "architect", due)
    if (due := _stale(work, _plan_grounds(work))) or state.postponed:
        return Step("plan", 4, "architect", due)
    return None


def _plan_grounds(work: Work) -> dict[str, str]:
    state = work.state
    features = [feature.key for feature in work.spec.features]
    storage, multi_user, login = (assumptions.need(state, key) for key in NEEDS)
    platform, architecture = assumptions.platform(work).id, assumptions.architecture(state)
    markets = assumptions.markets(work.spec)
    # Roles, data and days repeat the rules' values.
    rules = sorted(rule.text for rule in work.spec.lines_of(Kind.RULE))
    return {
        "plan:overview": digest(work.spec.value("goal")),
        "plan:people": digest(features, rules, multi_user, login, platform),
        "plan:data": digest(features, rules, storage, login, architecture),
        "plan:days": digest(features, rules, storage, login, platform, architecture),
        "plan:advice": digest(features, platform, architecture, markets),
    }


def _last_check(work: Work) -> Step | None:
    card = next(findings(work), None)
    return _finding(card, LAST_STAGE - 1) if card else None
