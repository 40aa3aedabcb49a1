"""Stage 2: engineering limits, risks, and a choice of how much to build."""

from spec import assumptions
from spec.agents import Agents
from spec.cards import Aside, Card, CardLine, Option
from spec.commands import AddFeature, Change, Constrain, Exclude, SetFact
from spec.facts import MAX_FEATURES, Approach, Kind, LimitTopic
from spec.planner.admission import admitted
from spec.stages import lines
from spec.stages.advice import PREFIX, advice
from spec.state import Idea
from spec.text import alike, key_of, same
from spec.wording import listed
from spec.work import Work

OWN_RISKS = 3
ADVISED_RISKS = 2
MOST_EXTRAS = 2

_COMMON_LIMITS: dict[LimitTopic, dict[str, LimitTopic]] = {
    "budget": {"free": "free", "cheap": "budget"},
    "deadline": {"week": "deadline", "month": "deadline"},
    "scale": {"hundred": "scale"},
    "region": {},
}


def limits_card(work: Work) -> Card | None:
    """Only the person knows these, so the recommendation is to leave them open."""
    spec = work.spec
    unknown = assumptions.open_limits(spec)
    if not unknown:
        return None
    question = _limits_question(work, unknown)
    guesses = [lines.guess_line(work, "platform")] if "platform" not in spec.facts else []
    if "region" in unknown and (region := lines.guess_line(work, "region")):
        unknown.remove("region")
        guesses.append(region)
    options = [Option(id="undecided", label=work.say("limits.undecided"), recommended=True)]
    for topic in unknown:
        for name, about in _COMMON_LIMITS[topic].items():
            label = work.say(f"limits.{name}")
            options.append(Option(id=name, label=label, effects=[Constrain(text=label, about=about)]))
    if "region" in unknown:
        options += [
            Option(id=name, label=work.say(f"region.{name}"), effects=[SetFact(key="region", value=name)])
            for name in ("mainland", "overseas")
        ]
    blanks = [
        CardLine(
            id=topic, text=work.say(f"limits.{topic}"), blank=True, effect=Constrain(text="", about=topic)
        )
        for topic in unknown
    ]
    return Card(
        kind="limits",
        topic="limits",
        question=question,
        why=work.say("limits.why"),
        multiple=True,
        lines=[*blanks, *filter(None, guesses)],
        options=[option for option in options if option.recommended or not work.rejected(option.label)],
    )


def _limits_question(work: Work, topics: list[LimitTopic]) -> str:
    *others, last = [work.say(f"limits.topic.{topic}") for topic in topics]
    named = work.say("limits.last_topic", others=listed(others, work.language), last=last) if others else last
    return work.say("limits.question", topics=named)


async def approach_card(work: Work, agents: Agents) -> Card:
    base = _before_any_approach(work)
    proposal = await agents.risks(work, base)
    essential = [idea for idea in base if any(same(idea.text, title) for title in proposal.essential)]
    extras = [
        extra
        for extra in proposal.extras
        if not work.rejected(extra.text)
        and not any(alike(extra.text, idea.text) for idea in base)
        and not assumptions.restates_goal(work.spec, extra)
    ][:MOST_EXTRAS]
    scopes: dict[Approach, list[Idea]] = {}
    tradeoffs = dict(proposal.tradeoffs)
    # With every feature essential, one is cut only if there would otherwise be no choice.
    if (reduced := _reduced(work, base, essential)) and not (essential == base and extras):
        scopes["reduced"] = reduced
    if reduced != essential:
        tradeoffs.pop("reduced", None)
    scopes["conservative"] = base
    if extras:
        scopes["ambitious"] = [*base, *extras]
    options = [
        option
        for name, ideas in scopes.items()
        if (option := _approach(work, name, ideas, base, tradeoffs.get(name, "")))
    ]
    options = [option for option in options if not work.rejected(option.label)] or [
        option for option in options if option.id == "conservative"
    ]
    earlier, offered = work.spec.value("approach"), [option.id for option in options]
    recommended = next(name for name in (earlier, "conservative", *offered) if name in offered)
    for option in options:
        option.recommended = option.id == recommended
    why = "approach.why" if recommended == "conservative" else "earlier.why" if recommended == earlier else ""
    confirmed = [line for line in work.spec.lines_of(Kind.RISK) if not line.id.startswith(PREFIX)]
    risks = [] if confirmed else admitted(work, proposal.risks)[:OWN_RISKS]
    risks += [each for each in admitted(work, advice(work)) if each.kind == Kind.RISK][:ADVISED_RISKS]
    return Card(
        kind="approach",
        topic="approach",
        question=work.say("approach.question"),
        why=why and work.say(why),
        lines=[lines.draft_line(work, risk, work.say("group.risks")) for risk in risks],
        options=options,
    )


def _reduced(work: Work, base: list[Idea], essential: list[Idea]) -> list[Idea]:
    """Empty where nothing can go, or where only logging in would be left."""
    kept = (essential or base)[: len(base) - 1] if work.state.hunches.by_model else essential
    useful = any(assumptions.capability_of(work.spec, idea) != "accounts" for idea in kept)
    return kept if useful and len(kept) < len(base) else []


def _before_any_approach(work: Work) -> list[Idea]:
    """The features as they stood before an earlier choice of approach cut some or added some."""
    spec, earlier = work.spec, work.spec.facts.get("approach")
    turn = earlier.origin.turn if earlier else None
    ideas = [
        Idea(text=feature.text, part=feature.part)
        for feature in spec.features
        if not (spec.value("approach") == "ambitious" and feature.origin.turn == turn)
    ]
    if spec.value("approach") == "reduced":
        ideas += [Idea(text=cut.text) for cut in spec.non_goals if cut.origin.turn == turn and not cut.reason]
    ideas += [idea for idea in assumptions.scope(work) if not spec.feature(key_of(idea.text))]
    return ideas or assumptions.scope(work)


def _approach(work: Work, name: Approach, ideas: list[Idea], base: list[Idea], tradeoff: str) -> Option:
    titles = [idea.text for idea in ideas]
    cut = [feature.text for feature in work.spec.features if feature.text not in titles]
    parts = [idea for idea in base if not assumptions.restates_goal(work.spec, idea)]
    cut += [idea.text for idea in parts if idea.text not in (*titles, *cut)]
    added = [idea.text for idea in ideas if idea not in base]
    detail = work.say(f"approach.{name}.detail", added=listed(added, work.language))
    # The boundary may yet leave an added feature out, so the document names none here.
    words = work.say("approach.ambitious.chosen") if name == "ambitious" else detail
    effects: list[Change] = [SetFact(key="approach", value=name, words=words)]
    effects += [AddFeature(text=idea.text, part=idea.part) for idea in ideas]
    effects += [Exclude(text=title) for title in cut]
    asides = {
        "builds": listed(titles, work.language),
        "leaves": listed(cut, work.language),
        "tradeoff": tradeoff or work.say(f"approach.{name}.tradeoff"),
        "note": work.say("approach.over") if len(ideas) > MAX_FEATURES else "",
    }
    return Option(
        id=name,
        label=work.say(f"approach.{name}"),
        detail=detail,
        asides=[Aside(label=work.say(f"aside.{key}"), text=text) for key, text in asides.items() if text],
        effects=[*effects],
    )
