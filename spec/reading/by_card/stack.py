"""The stack card: technologies asked for or turned down, whoever says so and for whatever reason."""

from dataclasses import dataclass
from difflib import get_close_matches
from typing import get_args

from spec.cards import Card
from spec.commands import Command, Prefer, PutLine, Reject
from spec.facts import StackCategory
from spec.reading.by_card.approval import calls_for, concluded, pieces_of
from spec.reading.by_card.parts import Part, Role
from spec.reading.lexicon import lists, words
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.state import State

_Rows = dict[StackCategory, list[str]]
"""What each row proposes, and then its alternatives."""
_MISSPELLABLE = 6


@dataclass(frozen=True)
class _Mention:
    name: Passage
    key: str
    part: Part
    refused: bool


def read(message: Passage, card: Card, state: State) -> list[Command] | None:
    rows, parts = _rows(card), pieces_of(message)
    named = [each for part in parts for each in _mentions(part, rows)]
    named = [each for each in named if _homes(each, rows) or each.refused]
    # 「在华为上能打开就行」 is a condition, and swaps nothing.
    named = [each for each in named if each.refused or not each.part.text.has("must_work_with")]
    if any(each.part.role == Role.QUESTION and not _requests(each.part.text) for each in named):
        only_asked = all(each.part.role == Role.QUESTION for each in named)
        return concluded([], parts, message, card, state) if only_asked else None
    edits = _edits(named, rows, parts, message)
    if edits is None:
        return None
    rest = [part for part in parts if not edits or not _is_spent(part, named)]
    if named and not edits:
        rest = [part for part in parts if part not in [each.part for each in named] or calls_for(part)]
        if any(calls_for(each.part) for each in named):
            return None
    return concluded(edits, rest, message, card, state)


def _rows(card: Card) -> _Rows:
    return {
        category: [line.effect.draft.text, *(choice.text for choice in line.choices)]
        for line in card.lines
        for category in get_args(StackCategory)
        if isinstance(line.effect, PutLine) and line.effect.draft.label == category
    }


def _key(name: str) -> str:
    """The same for "Node.js 22" and "node", and for 阿里云 and 阿里."""
    short = words("name_ending").sub("", name)
    return dict(pair.split(">") for pair in lists()["same_name"]).get(short, short)


def _keys(text: str) -> list[str]:
    said = Passage.label(text).low
    return [_key(match[0]) for match in words("stack_name").finditer(said)]


def _mentions(part: Part, rows: _Rows) -> list[_Mention]:
    said = part.text
    known = {key for texts in rows.values() for text in texts for key in _keys(text)}
    spans = {match.span(): _key(match[0]) for match in words("stack_name").finditer(said.low)}
    for word in said.without("stack_name").low.replace(",", " ").split():
        if len(word) >= _MISSPELLABLE and (near := get_close_matches(word, known, 1, 0.83)):
            spans[said.low.find(word), said.low.find(word) + len(word)] = near[0]
    found = []
    for (start, end), key in sorted(spans.items()):
        before, after = said[:start].after("request"), said[end:]
        refused = words("before_unwanted", at_end=True).search(before.low) or after.opens("after_unwanted")
        alone = not spans.keys() - {(start, end)}
        refused = bool(refused) or (alone and (said.has("grievance") or said.has("shunning")))
        found.append(_Mention(said[start:end], key, part, refused))
    return found


def _requests(said: Passage) -> bool:
    asks = said.core().opens("request") or said.has("tag_question") or said.has("could_be_swapped")
    return asks and not said.has("some_day") and not said.has("about_meaning")


def _homes(mention: _Mention, rows: _Rows) -> list[StackCategory]:
    """The rows that it could stand in, the likeliest first."""
    offered = [row for row, texts in rows.items() if any(mention.key in _keys(text) for text in texts)]
    fitting = [row for row in get_args(StackCategory) if mention.name.equals(f"tech_{row}")]
    homes = sorted(
        dict.fromkeys([*offered, *fitting]), key=lambda row: (row not in offered, row not in fitting)
    )
    told = [row for row in homes if mention.part.text.has(f"role_{row}")]
    return told or homes


def _edits(named: list[_Mention], rows: _Rows, parts: list[Part], message: Passage) -> list[Command] | None:
    """None where it is in doubt whether a technology is wanted."""
    wanted: dict[StackCategory, str] = {}
    for mention in (each for each in named if not each.refused):
        row, said = _homes(mention, rows)[0], mention.part.text
        name = _as_offered(mention, rows.get(row, []), named, message)
        if name in rows.get(row, [])[:1]:
            if said.has("settled_on") and not negations(said.without("settled_on")):
                wanted.pop(row, None)
            continue
        rest = said.after("request").without("before_unwanted_name").without("tag_question")
        if said.has("hearsay") or (negations(rest) and not _beside_a_refusal(mention, named)):
            return None
        corrected = any(part.role == Role.RETRACTION or part.text.has("correction") for part in parts)
        if wanted.get(row, name) != name and not corrected:
            return None
        wanted[row] = name
    cued = any(map(message.has, ("switch_cue", "points_back"))) or any(each.refused for each in named)
    if wanted and (parts[-1].role in (Role.NO, Role.RETRACTION) or _waved_off(parts, named, cued=cued)):
        return None
    edits: list[Command] = [Prefer(category=row, name=name) for row, name in wanted.items()]
    for mention in (each for each in named if each.refused):
        if any(mention.key in _keys(name) for name in wanted.values()):
            continue
        if any(each.key == mention.key and not each.refused for each in named):
            return None
        if not set(_homes(mention, rows)) & wanted.keys():
            if mention.part.text.has("switch_to") or mention.part.text.has("hedge"):
                return None  # It is swapped for a name that no list has.
            edits.append(Reject(what="option", subject=mention.name.raw, reason=message.raw.strip()))
    return [*edits, *_runtime_for(wanted, rows)]


def _beside_a_refusal(mention: _Mention, named: list[_Mention]) -> bool:
    return any(each.refused and each.part == mention.part for each in named)


def _waved_off(parts: list[Part], named: list[_Mention], *, cued: bool) -> bool:
    """ "my son likes Vue, but this is fine" asks for nothing."""
    later = [part for part in parts if part.start > named[-1].part.start and part.role != Role.CONTENT]
    later = [part for part in later if part.role in (Role.YES, Role.STEERING)]
    return any(not cued or part.text.opens("contrast") or part.text.has("settled_on") for part in later)


def _as_offered(mention: _Mention, texts: list[str], named: list[_Mention], message: Passage) -> str:
    """The row's own wording for it, or else theirs."""
    fitting = [text for text in texts if mention.key in _keys(text)]
    said = {each.key for each in named if not each.refused}
    versions = {
        match[0]
        for match in words("version").finditer(message.low)
        if not words("before_unwanted", at_end=True).search(message.low[: match.start()])
        and not message[match.end() :].opens("after_unwanted")
    }
    versioned = [text for text in fitting if versions & set(words("version").findall(text))]
    if not versioned and mention.name.equals("tech_runtime"):
        return mention.name.raw
    return max(versioned or fitting, key=lambda text: len(said & set(_keys(text))), default=mention.name.raw)


def _runtime_for(wanted: dict[StackCategory, str], rows: _Rows) -> list[Command]:
    """A back end in another language takes its runtime with it."""
    language = _keys(wanted.get("backend", ""))[:1]
    fitting = [text for text in rows.get("runtime", []) if language and _keys(text)[:1] == language]
    changes = fitting and "runtime" not in wanted and fitting[0] != rows["runtime"][0]
    return [Prefer(category="runtime", name=fitting[0])] if changes else []


def _is_spent(part: Part, named: list[_Mention]) -> bool:
    if part in [each.part for each in named] or part.text.core().equals("about_the_swap"):
        return True
    return any(map(part.text.has, ("any_other", "points_back", "about_a_tool"))) and not part.text.has(
        "with_a_proviso"
    )
