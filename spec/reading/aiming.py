"""The lines of a card that some words point at: by position, by their feature, or by what they are about."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from spec.cards import Card, CardLine
from spec.language import HAN
from spec.reading.likeness import root
from spec.reading.passage import Passage
from spec.reading.terms import number, ordinal, terms

A_WORD = 2
"""The weight of a Latin word or a figure, and of two Chinese characters."""
_SHORTEST_STEM = 4


@dataclass(frozen=True, order=True)
class Fit:
    weight: int
    """How much of what is said stands in the other text."""
    share: float


@lru_cache(maxsize=1024)
def _marks(text: Passage) -> tuple[str, ...]:
    return tuple(map(root, terms(text.without("aim_filler"))))


def _stands_alone(mark: str) -> bool:
    """One character means too little, and 一 is mostly an article."""
    return not HAN.match(mark) and mark != "1"


def _is_among(mark: str, others: tuple[str, ...]) -> bool:
    stems = [each for each in others if each.isalpha() and min(len(each), len(mark)) >= _SHORTEST_STEM]
    return mark in others or any(each.startswith(mark) or mark.startswith(each) for each in stems)


def fit(said: Passage, text: str) -> Fit:
    marks, shown = _marks(said), _marks(Passage.label(text))
    pairs = set(pairwise(shown))
    met = {at for at, mark in enumerate(marks) if _stands_alone(mark) and _is_among(mark, shown)}
    met |= {at + step for at, pair in enumerate(pairwise(marks)) if pair in pairs for step in (0, 1)}
    weights = [A_WORD if _stands_alone(mark) else 1 for mark in marks]
    weight = sum(weights[at] for at in met)
    return Fit(weight, weight / sum(weights) if weight else 0)


def written(card: Card) -> list[CardLine]:
    return [line for line in card.lines if line.effect and not line.blank and line.text]


def closest(said: Passage, lines: list[CardLine], least: float) -> list[CardLine]:
    """The lines that hold the most of the words, and at least that share of them."""
    fits = [fit(said, line.text) for line in lines]
    best = max(fits, default=Fit(0, 0))
    enough = best.weight >= A_WORD and best.share >= least
    return [line for line, each in zip(lines, fits, strict=True) if enough and each == best]


def title_of(group: str) -> str:
    return re.sub(r"^F\d{1,2} ", "", group)


def group_in(said: Passage, card: Card) -> str | None:
    """The heading that is named by its number or by its whole title."""
    groups = list(dict.fromkeys(line.group for line in card.lines if line.group))
    if match := said.find("aim_group"):
        start = f"F{match['feature']} "
        if match["leading"]:
            return next(iter(groups), None)
        named = [x for x in groups if x.startswith(start) or (match["general"] and match[0] in x.lower())]
    else:
        named = [each for each in groups if fit(Passage.label(title_of(each)), said.raw).share == 1]
    return named[0] if len(named) == 1 else None


def names_a_line(said: Passage) -> bool:
    return any(map(Passage.of(" " + said.raw).has, ("aim_noun", "aim_place", "aim_group", "aim_section")))


def aimed_at(said: Passage, card: Card) -> list[CardLine]:
    """For words that are known to mean lines. Nothing, where one is meant and two fit equally."""
    halves = said.split("aim_and")
    if halves[1:] and names_a_line(halves[-1]):
        each = [_aimed_at(half.without("aim_count").without("aim_several"), card) for half in halves]
        if all(each) or all(map(names_a_line, halves)):
            return list({line.id: line for found in each for line in found}.values()) if all(each) else []
    return _aimed_at(said, card)


def _aimed_at(said: Passage, card: Card) -> list[CardLine]:
    said, lines = Passage(" " + said.raw, " " + said.low), written(card)
    # "the third review one" quotes a line, and does not count to three.
    quoted = closest(said, lines, 0.8)
    if len(quoted) == 1 and fit(said, quoted[0].text).weight > 2 * A_WORD and not said.has("aim_several"):
        return quoted
    several = said.without("aim_place").trimmed().has("aim_several")
    topic = said.without("aim_place").without("aim_group").without("aim_under").without("aim_count")
    group = group_in(said, card)
    if group and (several or said.has("aim_group") or said.has("aim_under")):
        lines = [line for line in lines if line.group == group]
    else:
        group = None
    if place := said.find("aim_place"):
        placed, about = _placed(place, lines), closest(topic, lines, 0.6)
        return about if len(about) == len(placed) == 1 else placed
    if several:
        return _all_about(topic, said, lines, whole=bool(group))
    found = closest(topic, lines, 0.34)
    if not found and group and len(lines) == 1:
        return lines
    return found if len(found) == 1 else _most_nearly(topic, found)


def _most_nearly(topic: Passage, lines: list[CardLine]) -> list[CardLine]:
    """Of lines with the same words, the one that has them side by side."""
    marks = " ".join(_marks(topic))
    found = [line for line in lines if marks in " ".join(_marks(Passage.label(line.text)))]
    return found if len(found) == 1 else []


def _placed(place: re.Match[str], lines: list[CardLine]) -> list[CardLine]:
    if place["back"]:
        return lines[::-1][(number(place["back"]) or 1) - 1 :][:1]
    if place["end"]:
        return lines[-(number(place["ends"] or place["lasts"] or "1") or 1) :]
    if place["firsts"]:
        return lines[: number(place["firsts"])]
    nth = ordinal(place["nth"] or place["word"] or place["number"])
    return lines[nth - 1 : nth] if nth else []


def _all_about(topic: Passage, said: Passage, lines: list[CardLine], *, whole: bool) -> list[CardLine]:
    counted = said.find("aim_count")
    count = number(counted[0]) if counted else A_WORD if "both" in said.low else None
    found = [line for line in lines if fit(topic, line.text).share >= 0.5]
    if whole and count in (None, len(lines)) and (not found or 2 * len(found) >= len(lines) or count):
        return lines
    if not found:
        # 「做题那几条」 shares a single character with each of its lines.
        found = [line for line in lines if set(_marks(topic)[-1:]) & set(_marks(Passage.label(line.text)))]
        found = found if len({line.group for line in found}) == 1 else []
    if count and len(found) != count and len({line.group for line in found}) == 1:
        found = [line for line in lines if line.group == found[0].group]
    return found if count in (None, len(found)) else []
