"""Stage 4 opens by drawing the line between what is built and what is not."""

from spec import assumptions
from spec.agents import Agents, BoundaryProposal
from spec.cards import MAX_OPTIONS, Card, Option
from spec.catalogue.matching import mentions
from spec.commands import AddFeature, Exclude
from spec.facts import MAX_FEATURES, FactKey
from spec.planner.rivalry import one_matter
from spec.planner.steps import READ_BACK
from spec.stages import lines
from spec.state import Idea
from spec.text import alike, key_of, same
from spec.work import Work

PROPOSED_NON_GOALS = 4

_MAY_BE_MISSING: tuple[FactKey, ...] = ("users", "scenario", *READ_BACK, "region")
# Non-goals that say the same in words which they do not share.
_ONE_MATTER = (
    ("languages", "multilingual", "语言", "语种"),
    ("phone app", "mobile app", "native app", "phone version", "手机 App", "手机版", "原生 App"),
    ("coupon", "discount code", "优惠券", "优惠码", "折扣码"),
)


async def boundary_card(work: Work, agents: Agents) -> Card:
    spec = work.spec
    own = [Idea(text=feature.text, part=feature.part) for feature in spec.features]
    first_time = not any(feature.number for feature in spec.features)
    proposal = await agents.boundary(work) if first_time else BoundaryProposal([])
    inside = [idea.text for idea in assumptions.scope(work)]
    spare = (
        sorted(assumptions.unused_ideas(work), key=lambda idea: idea.text not in inside) if first_time else []
    )
    # A product that needs a login gets one, so leaving it unpicked must not make it a non-goal.
    spare = [
        idea for idea in spare if idea.text in inside or assumptions.capability_of(spec, idea) != "accounts"
    ]
    spare = [
        idea
        for idea in spare
        if idea.text in inside or not any(alike(idea.text, each.text) for each in spec.non_goals)
    ]
    whole = [idea for idea in spare if assumptions.restates_goal(spec, idea)]
    ideas = [*own, *(idea for idea in spare if idea.text in inside or idea not in whole)][:MAX_OPTIONS]
    options = [
        Option(
            id=f"feature-{key_of(idea.text)}",
            label=idea.text,
            recommended=idea.text in inside,
            effects=[AddFeature(text=idea.text, part=idea.part)],
            otherwise=[] if idea in whole else [Exclude(text=idea.text)],
        )
        for idea in ideas
    ]
    _retitle(work, options, proposal.titles)
    outside = [idea.text for idea in own[MAX_OPTIONS:]] + [non_goal.text for non_goal in spec.non_goals]
    unpicked = [idea.text for idea in ideas if idea.text not in inside]
    proposed = _each_matter_once(proposal.non_goals, outside + unpicked)
    outside += _new_non_goals(work, proposed, [idea.text for idea in ideas] + outside)
    gaps = [
        line for key in _MAY_BE_MISSING if key not in spec.facts and (line := lines.guess_line(work, key))
    ]
    shown = [
        *(
            lines.change_line(work, Exclude(text=text), work.say("group.non_goals")).model_copy(
                update={"text": text}
            )
            for text in outside
            if not work.rejected(text)
        ),
        *(line.model_copy(update={"group": _gap_group(work, line.id)}) for line in gaps),
        *lines.postponed_lines(work),
    ]
    return Card(
        kind="boundary",
        topic="boundary",
        question=_question(work, options),
        why=work.say("boundary.why"),
        multiple=True,
        most=MAX_FEATURES,
        lines=lines.distinct(shown),
        options=options,
    )


def _gap_group(work: Work, key: str) -> str:
    """Someone who named their town did not leave the region open."""
    answered = any(limit.about == key for limit in work.spec.limits)
    return work.say("group.presumed" if answered else "group.gaps")


def _retitle(work: Work, options: list[Option], titles: dict[str, str]) -> None:
    """A clearer title stands beside the person's words, unless it is taken or names something rejected."""
    by_id = {option.id: option for option in options}
    for key, title in titles.items():
        option = by_id.get(f"feature-{key}")
        if option and not work.rejected(title) and not any(same(title, each.label) for each in options):
            option.detail = work.say("doc.quoted", text=option.label)
            option.label, option.effects = title, [AddFeature(text=title, instead_of=key)]


def _question(work: Work, options: list[Option]) -> str:
    """The limit is named only where there are enough to exceed it."""
    offered, ticked = len(options), sum(option.recommended for option in options)
    if 1 < ticked == len(work.spec.features):
        # They have picked features already, and must not feel asked again.
        return work.say("boundary.room" if offered > MAX_FEATURES else "boundary.agreed", most=MAX_FEATURES)
    if offered > MAX_FEATURES:
        return work.say("boundary.question", most=MAX_FEATURES)
    return work.say("boundary.one" if offered == 1 else "boundary.few")


def _each_matter_once(proposed: list[str], outside: list[str]) -> list[str]:
    kept: list[str] = []
    for text in proposed:
        matters = [words for words in _ONE_MATTER if mentions(text, words)]
        if not any(mentions(other, words) for words in matters for other in (*outside, *kept)):
            kept.append(text)
    return kept


def _new_non_goals(work: Work, proposed: list[str], taken: list[str]) -> list[str]:
    """Only the person cuts a feature, so nothing that they asked for may be proposed as a non-goal."""
    asked_for = [work.spec.idea.text if work.spec.idea else "", *(line.text for line in work.spec.lines)]
    kept: list[str] = []
    for text in proposed:
        repeats = any(alike(text, other) or one_matter(text, other) for other in (*taken, *kept))
        repeats = repeats or assumptions.restates_goal(work.spec, Idea(text=text))
        if not repeats and not any(mentions(words, [text]) for words in (*taken, *asked_for)):
            kept.append(text)
    return kept[:PROPOSED_NON_GOALS]
