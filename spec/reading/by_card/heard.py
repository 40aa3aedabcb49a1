"""What an answer has said of the read-back's guesses so far, and the values that this comes to."""

from dataclasses import dataclass, field

from spec.commands import Change, Note
from spec.facts import FactKey
from spec.reading.by_card.parts import Part, Role
from spec.reading.guesses import Claim, claims_in
from spec.reading.passage import Passage
from spec.reading.polarity import negations

_FOR_SOME: dict[FactKey, str] = {"login": "login_for_some", "multi_user": "seeing_others"}


@dataclass
class Heard:
    shown: dict[FactKey, bool | str]
    claims: list[Claim] = field(default_factory=list)
    faulted: set[FactKey] = field(default_factory=set)
    """The guesses that are called wrong."""
    extras: list[Change] = field(default_factory=list)
    approved: bool = False


def judge(keys: list[FactKey], verdict: Passage, heard: Heard, *, excepted: bool) -> None:
    if excepted or (verdict.without("line_upheld").has("line_faulted")):
        heard.faulted |= set(keys)
        heard.approved |= excepted
        return
    heard.claims += [Claim(key, heard.shown[key]) for key in keys if key in heard.shown]
    if verdict.has("the_only_one"):
        heard.faulted |= heard.shown.keys() - set(keys)


def by_party(heard: Heard, parts: list[Part], message: Passage) -> None:
    """What holds only for some people takes a login or shared data, and a rule that says for whom."""
    said = [part for part in parts if part.role == Role.CONTENT]
    for key, cue in _FOR_SOME.items():
        values = {each.value for each in heard.claims if each.key == key and each.firm}
        told = [part for part in said if any(each.key == key for each in claims_in(part.text))]
        cued = [part for part in said if part.text.after("connective").has(cue)]
        partial = values == {True, False} and not message.has("second_thought")
        if key == "login":
            partial = bool(told) and (bool(cued) or (partial and message.has("some_party")))
        else:
            hidden = any(negations(part.text) or part.text.has("the_only_one") for part in cued)
            kept = True in values or (heard.shown.get("multi_user") is True and message.has("some_party"))
            partial = hidden and kept
        if partial:
            first, *_, last = sorted([*told, *cued, *cued, *told], key=lambda part: part.start)
            last = next(
                (part for part in said if part.start > last.start and part.text.has("for_others")), last
            )
            rule = message[first.start : last.start + len(last.text)].after("guess_lead")
            heard.claims = [*(each for each in heard.claims if each.key != key), Claim(key, True)]
            quoted = message[first.start : last.start + len(last.text)].raw
            others = [each for each in heard.extras if not (isinstance(each, Note) and each.text in quoted)]
            heard.extras = [*others, Note(text=rule.raw)]


def values_of(heard: Heard) -> dict[FactKey, bool | str] | None:
    """None where it says two things of one guess."""
    values: dict[FactKey, bool | str] = {}
    outright = bool(heard.faulted) or any(each.firm for each in heard.claims)
    for key in dict.fromkeys(each.key for each in heard.claims):
        claims = [each for each in heard.claims if each.key == key]
        refused = {each.value for each in claims if each.refused}
        shown = heard.shown.get(key)
        faulted = key in heard.faulted or shown in refused
        wanted = {each.value for each in claims if each.firm and not each.refused}
        if not wanted and (faulted or (key != "platform" and not outright)):
            wanted = {each.value for each in claims if not each.refused}
        if key == "platform" and len(wanted) > 1:
            wanted -= {*refused, shown}
        if len(wanted) > 1:
            return None
        if wanted:
            values[key] = wanted.pop()
        elif faulted:
            heard.faulted.add(key)
        elif shown is not None and (refused or all(each.value == shown for each in claims)):
            values[key] = shown
    for key in sorted(heard.faulted - values.keys()):
        if isinstance(shown := heard.shown.get(key), bool):
            values[key] = not shown
    return values
