"""An answer to the limits card in pieces, each about one measure: money, time, people or place."""

from dataclasses import dataclass
from typing import Literal

from spec.cards import Card
from spec.facts import LimitTopic
from spec.reading.lexicon import words
from spec.reading.limits import composed_limit, limit_in
from spec.reading.passage import Passage
from spec.reading.picks import picked
from spec.reading.places import tells_a_place

Matter = LimitTopic | Literal["pick", "open"]
"""`open` is what they have not decided, or set no limit on."""


@dataclass(frozen=True)
class Piece:
    text: Passage
    start: int
    matters: tuple[Matter, ...]

    @property
    def matter(self) -> Matter | None:
        return next(iter(self.matters), None)

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def pieces_of(clause: Passage, start: int, card: Card) -> list[Piece]:
    """A clause is cut only between different matters, so "me and my wife" stays whole."""
    for cut in words("measure_break").finditer(clause.low):
        left, right = clause[: cut.start()].trimmed(), clause[cut.end() :].trimmed()
        before, after = _matters(left, card), _matters(right, card)
        if (before, after) == (("other",), ("offline",)):
            continue  # "It has to work with no signal" is one limit.
        concludes = after == ("pick",) and right.opens("concluding_so")
        if concludes or (before and ((after and before != after) or right.opens("change_of_tack"))):
            rest = pieces_of(right, start + clause.raw.index(right.raw, cut.end()), card)
            return [Piece(left, start, before), *rest]
    return [Piece(clause, start, _matters(clause, card))]


def _matters(said: Passage, card: Card) -> tuple[Matter, ...]:
    said = said.after("measure_joint")
    # Beside other words, "25" is a figure and not two picks.
    bare = said.after("second_thought")
    if not bare.core().equals("two_digits") and picked(bare, card, certain=True):
        return ("pick",)
    limit = composed_limit(said, said) or limit_in(said)
    if limit and limit.about in ("residency", "on_device", "offline"):
        return (limit.about,)
    rest = said.without("left_open")
    found = _measures(rest)
    denied = said.without("no_money").has("not_required") or (said.has("free_denied") and not found)
    if rest != said or denied or said.says("none_at_all"):
        # "not sure but maybe 50 people" still gives a figure.
        firm = found and (rest.has("a_figure") or rest.has("no_later")) and not denied
        return found if firm else ("open",)
    if not found and said.has("no_coverage"):
        return ("offline",)
    return found or (("other",) if said.has("a_condition_of_use") else ())


def _measures(said: Passage) -> tuple[Matter, ...]:
    found: list[Matter] = []
    rest = said.without("how_often")
    uncounted = rest.without("heads") if not rest.has("coin") else rest
    undated = uncounted.without("each_period").without("a_time")
    priced = uncounted.has("each_period") or rest.has("spending") or rest.has("in_all")
    capped = rest.without("no_money").has("coin") or (rest.has("little_money") and rest.has("each_period"))
    if rest.has("no_money") and not capped and not rest.has("free_denied"):
        found.append("free")
    elif rest.has("coin") or rest.has("little_money") or (priced and undated.has("a_figure")):
        found.append("budget")
    if "budget" in found or uncounted != rest or rest != said:
        rest = rest.without("each_period").without("each_day").without("coin")
    timed = rest.without("a_crowd").has("a_time") and (not found or rest.has("wanted_by"))
    if timed or rest.has("ahead_of_it"):
        found.append("deadline")
    if rest.has("a_crowd") or rest.without("a_time").has("heads"):
        found.append("scale")
    if tells_a_place(said.without("no_money").without("coin")):
        found.append("region")
    return tuple(found)
