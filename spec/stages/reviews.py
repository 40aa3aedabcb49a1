"""Stage 4's review cards: the rules, then the scenarios that check them, then the plan."""

import re
from collections.abc import Collection, Sequence

from spec import assumptions, drafts
from spec.agents import Agents, PlanSection, RuleProposal
from spec.cards import Card, CardLine, Choice
from spec.catalogue.loader import catalogue
from spec.commands import Note, PutLine
from spec.concurrency import both, side_by_side
from spec.facts import Draft, Feature, Kind, Line, Source
from spec.planner.admission import admitted
from spec.stages import lines, restating
from spec.stages.advice import PREFIX, advice
from spec.text import digest, same, terms
from spec.work import Work

ANSWERING_TERMS = 2
A_DOZEN = 13
GENERAL_RULES = 3

_ORDER = ("rules", "scenarios", "plan")
_RULES_EACH = {1: 5, 2: 4, 3: 4}
_SCENARIOS_EACH = {1: 5, 2: 4, 3: 4}
_AT_LEAST = 3
_SECTIONS: dict[PlanSection, tuple[Kind, ...]] = {
    "overview": (Kind.NAME, Kind.PITCH, Kind.GOAL, Kind.LOOK),
    "people": (Kind.ROLE, Kind.SCREEN),
    "data": (Kind.RELATION, Kind.ENTITY, Kind.INTERFACE),
    "days": (Kind.DAY, Kind.TASK, Kind.OPEN),
}
_TECHNICAL = (*_SECTIONS["data"], Kind.DAY, Kind.RISK, Kind.TASK)


def _review(work: Work, name: str, shown: list[CardLine], due: Collection[str]) -> Card | None:
    later = _ORDER[_ORDER.index(name) + 1 :]
    waiting = lines.postponed_lines(work, but=later)
    repeats = {line.text for line in waiting}
    shown = lines.distinct([*(line for line in shown if line.text not in repeats), *waiting])
    groups = list(dict.fromkeys(line.group for line in shown))
    shown.sort(key=lambda line: groups.index(line.group))
    if not shown:
        work.state.postponed = {step: each for step, each in work.state.postponed.items() if step in later}
        return None
    again = any(step.startswith(f"{name}:") for step in work.progress.settled)
    return Card(
        kind="review",
        topic=f"{name}:{digest(sorted(due), [line.text for line in shown])}" if again else name,
        question=work.say(f"{name}.again" if again else f"{name}.question"),
        lines=shown,
        options=[lines.confirm(work, name)],
    )


def _blank(kind: Kind, feature: Feature, prompt: str) -> CardLine:
    asked = re.match(r".*?[?？]", prompt) if kind == Kind.RULE else None
    effect = PutLine(
        draft=Draft(id="", kind=kind, text="", label=asked[0] if asked else "", features=[feature.key])
    )
    group = lines.feature_group(feature)
    return CardLine(id=f"add-{kind}-{feature.key}", text=prompt, blank=True, effect=effect, group=group)


def without_answered_blanks(work: Work, card: Card) -> Card:
    """A blank that asks something goes once they have answered it in the chat."""
    said = [terms(each.text) for each in work.heard if isinstance(each, Note)]

    def answered(line: CardLine) -> bool:
        asked = line.effect.draft.label if line.blank and isinstance(line.effect, PutLine) else ""
        return any(len(terms(asked) & each) >= ANSWERING_TERMS for each in said)

    kept = [line for line in card.lines if not answered(line)]
    return card if kept == card.lines else card.model_copy(update={"id": "", "lines": kept})


def _fold_the_rest(groups: list[list[CardLine]]) -> list[CardLine]:
    """Keeps about a dozen lines in sight: the first of each group, which matter most."""
    depth = max((len(group) for group in groups), default=0)
    while depth > 2 and sum(min(depth, sum(not line.blank for line in group)) for group in groups) > A_DOZEN:
        depth -= 1
    for group in groups:
        for line in group[depth:]:
            line.folded = not line.blank
    return [line for group in groups for line in group]


async def _propose_rules(
    work: Work, agents: Agents, subjects: Sequence[Feature | None], most: int
) -> list[RuleProposal]:
    """The first feature goes ahead, since it mostly defines the thing that the others work on."""

    async def propose(subject: Feature | None, beside: list[Draft]) -> RuleProposal:
        return await agents.rules(work, subject, most if subject else GENERAL_RULES, beside)

    first = [await propose(subject, []) for subject in subjects[:1]]
    beside = [rule for proposal in first for rule in admitted(work, proposal.rules)[:most]]
    return first + await side_by_side(propose(subject, beside) for subject in subjects[1:])


async def rules_card(work: Work, agents: Agents, due: Collection[str]) -> Card | None:
    features = [feature for feature in work.spec.features if f"rules:{feature.key}" in due]
    subjects = [*features, None] if "rules:" in due else [*features]
    most = _RULES_EACH.get(len(work.spec.features), _AT_LEAST)
    own = restating.unworded(work)
    restated, proposals = await both(
        restating.restated_lines(work, agents, own), _propose_rules(work, agents, subjects, most)
    )
    groups: list[list[CardLine]] = []
    seen = {rule.id for rule in work.spec.lines_of(Kind.RULE)}
    for subject, proposal in zip(subjects, proposals, strict=True):
        title = lines.feature_group(subject) if subject else work.say("group.general")
        rules = [rule for rule in admitted(work, proposal.rules) if rule.id not in seen]
        rules = rules[: most if subject else GENERAL_RULES]
        seen |= {rule.id for rule in rules}
        groups.append([lines.draft_line(work, rule, title) for rule in rules])
        if subject:
            own_prompt = proposal.prompt and not work.rejected(proposal.prompt)
            groups[-1].append(
                _blank(Kind.RULE, subject, proposal.prompt if own_prompt else work.say("rules.prompt"))
            )
    return restating.settling(_review(work, "rules", [*_fold_the_rest(groups), *restated], due), own, {})


async def scenarios_card(work: Work, agents: Agents, due: Collection[str]) -> Card | None:
    """The scenarios check the rules as they will read once this card is confirmed."""
    own = restating.unworded(work)
    restated = await restating.restated_lines(work, agents, own)
    trial, rechecked = restating.rehearsed(work, restated)
    shown = await _scenario_lines(trial, agents, {*due, *rechecked})
    card = _review(work, "scenarios", [*restated, *shown], due)
    return restating.settling(card, own, rechecked)


async def _scenario_lines(work: Work, agents: Agents, due: Collection[str]) -> list[CardLine]:
    spec = work.spec
    checked = {line.basis for line in spec.lines_of(Kind.SCENARIO)}
    unchecked = {
        feature.key: [
            rule
            for rule in spec.lines_of(Kind.RULE, feature.key)
            if f"checked:{rule.id}" in due and rule.id not in checked
        ]
        for feature in spec.features
    }
    features = [each for each in spec.features if f"scenarios:{each.key}" in due or unchecked[each.key]]
    most = _SCENARIOS_EACH.get(len(spec.features), _AT_LEAST)
    proposals = await side_by_side(
        agents.scenarios(work, each, unchecked[each.key], most) for each in features
    )
    groups = []
    for feature, proposed in zip(features, proposals, strict=True):
        scenarios = [each for each in admitted(work, proposed) if lines.is_new(work, each)]
        if (
            f"scenarios:{feature.key}" in due
            and not scenarios
            and not spec.lines_of(Kind.SCENARIO, feature.key)
        ):
            scenarios = [drafts.scenario(work.say("plain.scenario", feature=feature.text), feature)]
        groups.append([lines.draft_line(work, each, lines.feature_group(feature)) for each in scenarios])
        if f"scenarios:{feature.key}" in due and not any(each.basis for each in scenarios):
            groups[-1].append(_blank(Kind.SCENARIO, feature, work.say("scenarios.prompt")))
    return _fold_the_rest(groups)


async def plan_card(work: Work, agents: Agents, due: Collection[str]) -> Card | None:
    """After a change, only the lines that differ are shown."""
    sections = [section for section in _SECTIONS if f"plan:{section}" in due]
    proposals = await side_by_side(agents.plan(work, section) for section in sections)
    proposed = [draft for drafted in proposals for draft in drafted]
    kinds = [kind for section in sections for kind in _SECTIONS[section]]
    replaced = [line for line in work.spec.lines if line.kind in kinds and not line.id.startswith(PREFIX)]
    if "plan:advice" in due:
        proposed += advice(work)
        replaced += [line for line in work.spec.lines if line.id.startswith(PREFIX)]
    if not assumptions.platform(work).screens:
        proposed = [draft for draft in proposed if draft.kind not in (Kind.SCREEN, Kind.LOOK)]
    order = [*(kind for kinds in _SECTIONS.values() for kind in kinds), Kind.RISK]
    proposed = sorted(admitted(work, proposed), key=lambda draft: order.index(draft.kind))
    shown = [_plan_line(work, draft) for draft in proposed if lines.is_new(work, draft)]
    shown += [lines.removal_line(work, line) for line in replaced if _superseded(line, proposed)]
    return _review(work, "plan", shown, due)


def _superseded(line: Line, proposed: list[Draft]) -> bool:
    repeated = any(
        draft.id == line.id or (draft.label, draft.text) == (line.label, line.text) for draft in proposed
    )
    return line.origin.source == Source.ACCEPTED and not repeated


def _plan_line(work: Work, draft: Draft) -> CardLine:
    line = lines.draft_line(work, draft, work.say(f"group.{draft.kind}"), folded=draft.kind in _TECHNICAL)
    if draft.kind == Kind.LOOK:
        for look in catalogue().looks:
            text = look.text[work.language]
            if same(text, draft.text):
                line.colors = look.colors
            elif not work.rejected(text):
                effect = PutLine(draft=drafts.draft(Kind.LOOK, text))
                line.choices.append(Choice(text=text, colors=look.colors, effect=effect))
    return line
