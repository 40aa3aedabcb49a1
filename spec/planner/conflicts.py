"""Confirmed things that cannot both hold. The person says which wins."""

import re
from collections.abc import Iterator, Sequence

from compaction.tokens import estimate_tokens
from spec.assumptions import capability_of, part_of
from spec.cards import Card, CardLine, Option
from spec.commands import Change, Constrain, Exclude, Readmit, Revise, SetFact, Withdraw
from spec.display import describe, fact_text
from spec.facts import Kind, Limit, Need, Source
from spec.planner.admission import presumes_login
from spec.planner.rivalry import has_parts, set_other_values, touches
from spec.reading import denies
from spec.text import digest, shorten, terms
from spec.work import Work

LIMITS_TOKENS = 300

SAME_MATTER = {"budget": "budget", "free": "budget", "deadline": "deadline", "scale": "scale"}
_ANY_COUNT = re.compile(
    r"[\d,.一二两三四五六七八九十百千万几多来个位名]|人|用户|使?用|同时|在线|大概|大约|左右|最多|以内|支持|预计|要|有|是"
    r"|\b(?:users?|people|about|around|roughly|up|to|most|at|support|must|expect|actually|make|that)\b",
    re.IGNORECASE,
)
_SHARED: tuple[Need, ...] = ("multi_user", "login")

Side = tuple[str, Sequence[Change]]
"""What is kept, and the changes that let it win."""


def conflicts(work: Work) -> Iterator[Card]:
    for find in (
        _rival_limits,
        _limits_against_needs,
        _features_against_needs,
        _sharing_without_storage,
        _in_and_out,
        _rival_rules,
        _too_many_limits,
    ):
        yield from (card for card in find(work) if card.topic not in work.progress.settled)


def _card(work: Work, first: Side, second: Side, grounds: object, *, both: str = "") -> Card:
    """Keeping both, where that is possible, is recommended: it loses nothing. Otherwise the first side."""
    options = [
        Option(
            id=name, label=work.say("conflict.keep", text=shorten(text, work.language)), effects=[*changes]
        )
        for name, (text, changes) in (("first", first), ("second", second))
    ]
    if both:
        options.append(Option(id="both", label=work.say(f"conflict.{both}")))
    options[-1 if both else 0].recommended = True
    topic = f"conflict:{digest(first[0], second[0], grounds)}"
    return Card(
        kind="conflict",
        topic=topic,
        question=work.say("conflict.question"),
        lines=[CardLine(id="first", text=first[0]), CardLine(id="second", text=second[0])],
        options=options,
        settles={topic: ""},
    )


def _rival_limits(work: Work) -> Iterator[Card]:
    limits = work.spec.limits
    for place, limit in enumerate(limits):
        earlier = next((each for each in limits[:place][::-1] if one_measure(each, limit)), None)
        # Wanting it free keeps within any budget.
        if earlier and (earlier.about, limit.about) == ("budget", "free"):
            continue
        if earlier and (limit.about, _numbers(limit)) != (earlier.about, _numbers(earlier)):
            new, old = (
                (limit.text, [Withdraw(text=earlier.text)]),
                (earlier.text, [Withdraw(text=limit.text)]),
            )
            both = "stricter" if holds_one_figure(earlier) else "later"
            yield _card(work, new, old, limit.origin.turn, both=both)


def one_measure(one: Limit | Constrain, other: Limit | Constrain) -> bool:
    """Two budgets are rivals, but a count of drivers and a count of customers are not."""
    if SAME_MATTER.get(one.about, "") != SAME_MATTER.get(other.about):
        return False
    counted = [terms(_ANY_COUNT.sub(" ", each.text)) for each in (one, other)]
    return one.about != "scale" or not all(counted) or bool(counted[0] & counted[1])


def holds_one_figure(limit: Limit) -> bool:
    """Only such a limit can be replaced whole by a new figure."""
    return limit.about != "scale" or len(_numbers(limit)) <= 1


def _numbers(limit: Limit) -> list[str]:
    return re.findall(r"\d+|[一二两三四五六七八九十百千万]+", limit.text)


def _limits_against_needs(work: Work) -> Iterator[Card]:
    spec = work.spec
    for limit in spec.limits:
        for key in _SHARED:
            fact = spec.facts.get(key)
            if not fact or not fact.value:
                continue
            keep = (limit.text, [SetFact(key=each, value=False) for each in _SHARED if spec.value(each)])
            drop = (fact_text(key, True, spec.language), [Withdraw(text=limit.text)])
            grounds = [limit.origin.turn, fact.origin.turn]
            if limit.about == "on_device":
                yield _card(work, keep, drop, grounds)
            elif limit.about == "offline" and key == "multi_user" and fact.origin.source == Source.SAID:
                yield _card(work, keep, drop, grounds, both="sync")


def _features_against_needs(work: Work) -> Iterator[Card]:
    spec = work.spec
    for feature in spec.features:
        for key in ("login", "storage"):
            fact = spec.facts.get(key)
            if not fact or fact.value or fact.origin.source == Source.ACCEPTED:
                continue
            if key == "login":
                clash = capability_of(spec, feature) == "accounts" and presumes_login(feature.text)
            else:
                clash = bool((part := part_of(spec, feature)) and "storage" in part.needs)
            if clash:
                without = (fact_text(key, False, spec.language), [Exclude(text=feature.text)])
                keep = (feature.text, [SetFact(key=key, value=True)])
                both = "" if key == "login" else "unsaved"
                yield _card(work, without, keep, [fact.origin.turn, feature.origin.turn], both=both)


def _sharing_without_storage(work: Work) -> Iterator[Card]:
    """One line of a read-back was changed, and the guess beside it no longer follows."""
    facts, language = work.spec.facts, work.language
    storage = facts.get("storage")
    own = [
        key
        for key in _SHARED
        if key in facts and facts[key].value and facts[key].origin.source != Source.ACCEPTED
    ]
    if own and storage and not storage.value and storage.origin.source == Source.ACCEPTED:
        share: Side = (fact_text(own[0], True, language), [SetFact(key="storage", value=True)])
        forget: Side = (fact_text("storage", False, language), [])
        yield _card(work, share, forget, storage.origin.turn)


def _in_and_out(work: Work) -> Iterator[Card]:
    for non_goal in work.spec.non_goals:
        for feature in work.spec.features:
            if non_goal.reason and touches(non_goal.text, feature.text) and not denies(feature.text):
                out = (describe(Exclude(text=non_goal.text), work.spec), [Exclude(text=feature.text)])
                keep = (feature.text, [Readmit(text=non_goal.text)])
                both = "partly" if has_parts(feature.text) else ""
                yield _card(work, out, keep, [non_goal.origin.turn, feature.origin.turn], both=both)


def _rival_rules(work: Work) -> Iterator[Card]:
    """Their own value beside a recommended one for the same thing, which would leave a builder to guess."""
    rules = work.spec.lines_of(Kind.RULE)
    for own in (rule for rule in rules if rule.origin.source == Source.SAID):
        for other in rules:
            if other.origin.source != Source.SAID and set_other_values(own.text, other.text):
                theirs: Side = (own.text, [Revise(line=other.id, text="")])
                ours: Side = (other.text, [Revise(line=own.id, text="")])
                card = _card(work, theirs, ours, own.origin.turn)
                card.options.append(Option(id="both", label=work.say("conflict.apart")))
                yield card


def _too_many_limits(work: Work) -> Iterator[Card]:
    limits = work.spec.limits
    if sum(estimate_tokens(limit.text) for limit in limits) <= LIMITS_TOKENS:
        return
    topic = f"limits:merge:{digest([limit.origin.turn for limit in limits[-1:]])}"
    yield Card(
        kind="review",
        topic=topic,
        question=work.say("merge.question"),
        why=work.say("merge.why"),
        lines=[
            CardLine(
                id=f"limit-{index}", text=limit.text, effect=Constrain(text=limit.text, about=limit.about)
            )
            for index, limit in enumerate(limits)
        ],
        options=[Option(id="confirm", label=work.say("merge.confirm"), recommended=True)],
        settles={topic: ""},
    )
