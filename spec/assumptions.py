"""What proposals are built on: the fact where there is one, else the hunch. Never written to the spec."""

import re
from functools import lru_cache

from spec.catalogue.loader import catalogue
from spec.catalogue.matching import guess_needs, match_capabilities, match_capability, match_feature, mentions
from spec.catalogue.schema import Blueprint, Condition, Conditional, Market, Part, Platform, Stack
from spec.commands import SetFact
from spec.facts import MAX_FEATURES, Feature, LimitTopic, Need, Source, Spec
from spec.reading import read_fact
from spec.state import Idea, State
from spec.text import alike, essence, key_of, same
from spec.wording import phrases
from spec.work import Work

FEW_FEATURES = 3
TITLE_CHARS = 200

_MAINLAND = ("China", "mainland", "中国", "大陆", "国内", "境内", "出境")
_OWN_THINGS = (
    "my", "own", "their", "personal", "player", "member", "profile", "history", "favorite", "favourite",
    "我的", "自己的", "各自", "个人", "每人", "玩家", "会员", "成员", "历史", "收藏",
)  # fmt: skip

_ME_AND_SOME = re.compile(
    r"(?:我[和跟加]\D{0,4}?[\d两三四五六七八九十]{1,3}[个位名][^，,、和]{1,6}"
    r"|\bme and (?:my |our )?(?:\d+|two|three|four|five|six) \w+)\W*$",
    re.IGNORECASE,
)
_ONLY_ME = re.compile(
    r"\b(?:just|only) (?:for )?(?:me|myself)\b|[就只][有是给]?我(?:自己|一个?人)", re.IGNORECASE
)
_JUST_YOU = re.compile(
    r"(?!.*(?:[和跟与及]|\b(?:and|plus)\b))"
    r"(?:(?:只有|就)?你(?:自己|一个?人)|(?:just|only) you\b|you alone\b)",
    re.IGNORECASE,
)
"""How a model's option addresses someone who is the only user."""


def blueprint_of(spec: Spec) -> Blueprint | None:
    return catalogue().blueprints.get(spec.domain or "")


def part_of(spec: Spec, feature: Feature | Idea) -> Part | None:
    """The catalogue's entry for a feature, if it has one. A very long one is known by how it begins."""
    return _part(spec.domain or "", feature.part, feature.text[:TITLE_CHARS])


@lru_cache(maxsize=4096)
def _part(domain: str, part_id: str, title: str) -> Part | None:
    if blueprint := catalogue().blueprints.get(domain):
        named = next((part for part in blueprint.features if part.id == part_id), None)
        if part := named or match_feature(blueprint, title):
            return part
    return match_capability(title)


def capability_of(spec: Spec, feature: Feature | Idea) -> str | None:
    part = part_of(spec, feature)
    return getattr(part, "uses", part.id) if part else None


def need(state: State, key: Need) -> bool:
    spec = state.spec
    if (value := spec.value(key)) is not None:
        return bool(value)
    # A guess that the person struck out is not made again, whatever is suspected later.
    instead = {struck_guess(key, guess): not guess for guess in (True, False)}
    for mark in reversed(state.progress.struck):
        if mark in instead:
            return instead[mark]
    # Older states hold the key without the value.
    return _suspected(state, key) != (key in state.progress.struck)


def struck_guess(key: str, value: object) -> str:
    """How `progress.struck` holds a guess."""
    return f"{key}={value}"


def _suspected(state: State, key: Need) -> bool:
    spec = state.spec
    if key == "storage":
        return "storage" in state.hunches.needs or True in (spec.value("login"), spec.value("multi_user"))
    alone = spec.value("multi_user") is False or _means_one_person(str(spec.value("users")))
    if alone or spec.has_limit("on_device") or (key == "login" and spec.value("storage") is False):
        return False
    if key in state.hunches.needs or (_is_for_a_group(spec) and need(state, "storage")):
        return True
    return spec.value("login") is True if key == "multi_user" else sharing_calls_for_login(state)


def _is_for_a_group(spec: Spec) -> bool:
    """They took this option over "each on their own", perhaps with words of their own after it."""
    return str(spec.value("users")).startswith(tuple(phrases()["plain.users.circle"].values()))


def sharing_calls_for_login(state: State) -> bool:
    """The person asked for sharing that was not foreseen, and what is whose must now be told apart."""
    spec = state.spec
    if spec.value("multi_user") is not True or "multi_user" in state.hunches.needs:
        return False
    told = [str(spec.value("goal")), *(feature.text for feature in spec.features)]
    return any(_has_own_things(text[:TITLE_CHARS]) for text in told)


@lru_cache(maxsize=256)
def _has_own_things(text: str) -> bool:
    return mentions(text, _OWN_THINGS)


@lru_cache(maxsize=64)
def _means_one_person(users: str) -> bool:
    """It is asked for every line that a card might hold."""
    return read_fact("multi_user", users) is False


def open_limits(spec: Spec) -> list[LimitTopic]:
    """Someone who builds for themselves, or for a counted few, has said how many will use it."""
    users = spec.facts.get("users")
    said = users and users.origin.source != Source.ACCEPTED and _means_one_person(str(users.value))
    counted = users and users.origin.source != Source.ACCEPTED and _ME_AND_SOME.search(str(users.value))
    shared = spec.facts.get("multi_user")
    alone = shared and shared.value is False and _ONLY_ME.search(shared.words)
    known = said or counted or alone or (users and _JUST_YOU.match(str(users.value)))
    return [topic for topic in spec.open_limits() if not (known and topic == "scale")]


def platform(work: Work) -> Platform:
    platforms = catalogue().platforms
    if known := platforms.get(str(work.spec.value("platform"))):
        return known
    guesses = [platforms.get(work.state.hunches.platform or "web", platforms["web"]), platforms["web"]]
    guesses += platforms.values()
    return next((guess for guess in guesses if not work.rejected(guess.name[work.language])), guesses[0])


def markets(spec: Spec) -> list[Market]:
    """The one whose services are recommended comes first."""
    if any(limit.about == "residency" and mentions(limit.text, _MAINLAND) for limit in spec.limits):
        return ["mainland", "overseas"] if spec.value("region") in ("both", "overseas") else ["mainland"]
    match spec.value("region"):
        case "both":
            return ["mainland", "overseas"]
        case "mainland":
            return ["mainland"]
        case "overseas":
            return ["overseas"]
    return ["mainland" if spec.language == "zh" or spec.value("platform") == "mini_program" else "overseas"]


def holds(work: Work, entry: Conditional) -> bool:
    if not entry.when:
        return True
    state = work.state
    conditions: set[Condition] = {
        "storage" if need(state, "storage") else "no_storage",
        "multi_user" if need(state, "multi_user") else "single_user",
        "login" if need(state, "login") else "no_login",
    }
    if platform(work).screens:
        conditions.add("screens")
    return conditions.issuperset(entry.when)


def unused_ideas(work: Work) -> list[Idea]:
    """The features that could still be proposed."""
    spec = work.spec
    parts = {part.id for feature in spec.features if (part := part_of(spec, feature))}
    return [
        idea
        for idea in work.state.hunches.features
        if idea.part not in parts
        and not any(alike(idea.text, feature.text) for feature in spec.features)
        and not any(same(idea.text, non_goal.text) for non_goal in spec.non_goals)
        and not work.rejected(idea.text)
        and struck_guess("feature", key_of(idea.text)) not in work.progress.struck
        and (need(work.state, "login") or capability_of(spec, idea) != "accounts")
    ]


def restates_goal(spec: Spec, idea: Idea) -> bool:
    """It names the product itself, so it is neither an extra nor something to leave out."""
    goal, title = str(spec.value("goal"))[:TITLE_CHARS], idea.text[:TITLE_CHARS]
    return not idea.part and (essence(goal).startswith(essence(title)) or alike(title, goal))


def scope(work: Work) -> list[Idea]:
    """The features that following the recommendations would lead to."""
    spec = work.spec
    chosen = [Idea(text=feature.text, part=feature.part) for feature in spec.features]
    # A list that the person picked from has been seen already; one that they typed may lack essentials.
    seen = "boundary" in work.progress.settled or "features" in work.progress.settled
    if not seen and spec.value("approach") != "reduced":
        room = MAX_FEATURES if work.state.hunches.by_model or not chosen else FEW_FEATURES
        chosen += [idea for idea in unused_ideas(work) if idea.core][: max(0, room - len(chosen))]
    return chosen[:MAX_FEATURES]


def _scope_needs(work: Work, what: str) -> bool:
    if work.state.hunches.by_model:
        return what in work.state.hunches.needs
    ideas = scope(work)
    told = [str(work.spec.value("goal")), *(idea.text for idea in ideas)]
    if any(what in _implied(text[:TITLE_CHARS]) for text in told):
        return True
    return any(what in part.needs for idea in ideas if (part := part_of(work.spec, idea)))


@lru_cache(maxsize=256)
def _implied(text: str) -> frozenset[str]:
    """A model or a chat has its needs wherever it is mentioned, even in a feature about something else."""
    named = [each for each in match_capabilities(text) if each.id == "ai" or _is_chat(each, text)]
    return frozenset([*guess_needs(text), *(need for each in named for need in each.needs)])


def _is_chat(capability: Part, text: str) -> bool:
    return capability.id == "messaging" and mentions(text, capability.keywords)


def needs_ai(work: Work) -> bool:
    return _scope_needs(work, "ai") and not work.rejected("AI")


def needs_server(work: Work) -> bool:
    state = work.state
    if need(state, "login") or need(state, "multi_user"):
        return True
    return _scope_needs(work, "server") and not state.spec.has_limit("on_device", "offline")


def viable_stacks(work: Work) -> list[Stack]:
    """One for each architecture that can work, the simplest first."""
    state = work.state
    offered = [
        stack
        for stack in platform(work).stacks
        if markets(state.spec)[0] in stack.markets
        and not work.rejected(work.say(f"architecture.{stack.architecture}"))
    ]
    if needs_server(work):
        order = ("baas", "separate") if state.spec.has_limit("free") else ("separate", "baas")
    else:
        order = ("frontend", "separate")
    by_kind = {stack.architecture: stack for stack in offered}
    stacks = [stack for kind in order for each, stack in by_kind.items() if each == kind]
    if state.spec.has_limit("on_device") and "frontend" in order:
        return [stack for stack in stacks if stack.architecture == "frontend"]
    return stacks


def architecture(state: State) -> str | None:
    if chosen := state.spec.value("architecture"):
        return str(chosen)
    postponed = [line.effect for line in state.postponed.get("architecture", [])]
    return next((str(effect.value) for effect in postponed if isinstance(effect, SetFact)), None)


def chosen_stack(work: Work) -> Stack | None:
    chosen = architecture(work.state)
    return next((stack for stack in viable_stacks(work) if stack.architecture == chosen), None)
