"""Changes to the days of the plan: another order of the work, or a wish about one day."""

from spec.cards import CardLine
from spec.commands import PutLine, Revise
from spec.display import labelled, line_body, line_label
from spec.facts import Draft
from spec.language import Language
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.terms import keywords, number


def days_named(said: Passage) -> list[int]:
    found = words("plan_day").finditer(said.low)
    return [*dict.fromkeys(number(match["day"] or match["other"]) or 0 for match in found)]


def reordered(said: Passage, lines: list[CardLine], language: Language) -> list[Revise]:
    days = {line.effect.draft.number: line.effect.draft for line in lines if isinstance(line.effect, PutLine)}
    order = [*days]
    moves = [] if negations(said.after("request")) else _moves(said, days)
    for moved, place, exchanged in moves:
        one, other = order.index(moved), [*days].index(place)
        if exchanged:
            order[one], order[other] = order[other], order[one]
        else:
            order.insert(other, order.pop(one))
    return [
        Revise(
            line=day.id, text=labelled(line_label(day, language), line_body(days[new], language), language)
        )
        for day, new in zip(days.values(), order, strict=True)
        if new != day.number
    ]


def _moves(said: Passage, days: dict[int, Draft]) -> list[tuple[int, int, bool]]:
    """Each is a day, where it goes, and whether the two change places."""
    numbers = [each for each in days_named(said) if each in days]
    if len(numbers) == 2 and said.has("exchanging"):
        return [(numbers[0], numbers[1], True)]
    if pair := _pair(said, days):
        moved, anchor, ahead = pair
        return [(moved, anchor, False)] if (moved > anchor) == ahead else []
    halves = said.split("both_of")
    if said.has("exchanging") and len(named := [*filter(None, (_day(each, days) for each in halves))]) == 2:
        return [(named[0], named[1], True)]
    placed = [(_work(each, days), days_named(each)[-1:]) for each in halves]
    if found := [(work, to[0], True) for work, to in placed if work and to and to[0] in days]:
        return found
    building = [number for number, day in days.items() if day.features and not day.failing]
    for name, end in (("soonest", 0), ("latest_of_all", -1)):
        if said.has(name) and (work := _day(said.split("ahead_of")[0].without(name), days)):
            return [(work, building[end], False)] if building else []
    return []


def _pair(said: Passage, days: dict[int, Draft]) -> tuple[int, int, bool] | None:
    """What moves, what it is placed by, and whether it goes ahead of that."""
    sides = [(said.split(name), name == "ahead_of") for name in ("ahead_of", "behind")]
    if match := words("placed").fullmatch(said.low):
        sides.append(([said.group(match, "moved"), said.group(match, "anchor")], bool(match["ahead"])))
    for halves, ahead in sides:
        moved, anchor = (_day(each, days) for each in halves) if len(halves) == 2 else (None, None)
        if moved and anchor and moved != anchor:
            return moved, anchor, ahead
    return None


def _day(said: Passage, days: dict[int, Draft]) -> int | None:
    return _work(said, days) or next((each for each in days_named(said) if each in days), None)


def _work(said: Passage, days: dict[int, Draft]) -> int | None:
    """The one day that builds what they name."""
    subject = _stems(said.without("plan_day"))
    shared = {
        number: len(subject & _stems(Passage.label(day.text)))
        for number, day in days.items()
        if day.features and not day.failing
    }
    best = [number for number, count in shared.items() if count == max(shared.values()) > 0]
    return best[0] if len(best) == 1 else None


def _stems(said: Passage) -> set[str]:
    return {word[:4] for word in keywords(said.without("building"))}


def day_meant(said: Passage, lines: list[CardLine]) -> CardLine | None:
    """By its number, or as the day on which somebody tries the product."""
    numbered = [line for line in lines if line.id in [f"day-{each}" for each in days_named(said)]]
    tried = [line for line in lines if said.has("trying_it") and Passage.label(line.text).has("testers")]
    return numbered[0] if len(numbered) == 1 else tried[-1] if tried and not numbered else None
