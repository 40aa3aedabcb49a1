"""The options of the limits card that a clause restates: the same figure in any unit and wording."""

import re

from spec.cards import Card, Option
from spec.commands import Constrain, SetFact
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.terms import bulk, number

_DAYS = {"天": 1, "d": 1, "周": 7, "星": 7, "礼": 7, "w": 7, "月": 30, "m": 30}
_REGIONS = (("overseas", "none_in_china"), ("overseas", "outside_mainland"), ("mainland", "region_mainland"))
_SLACK = 10
_Limit = tuple[str, int | str | None]


def offered_limits(said: Passage, card: Card) -> list[Option]:
    """Nothing unless every limit in the clause is an option's."""
    offered = {limit: option for option in card.options for limit in _of_option(option)}
    limits = _limits(said, foreign=not card.question.isascii())
    return [offered[limit] for limit in limits] if all(limit in offered for limit in limits) else []


def _of_option(option: Option) -> list[_Limit]:
    if any(isinstance(effect, Constrain | SetFact) for effect in option.effects):
        return _limits(Passage.label(option.label), foreign=not option.label.isascii())[:1]
    return []


def _count(text: str | None) -> int | None:
    plain = re.sub(r"[^\w. ]", "", text or "").strip()
    if plain.endswith("hundred"):
        return 100 * (_count(plain.removesuffix("hundred")) or 0)
    named = {
        "": 1,
        "a": 1,
        "an": 1,
        "the": 1,
        "the next": 1,
        "the coming": 1,
        "这": 1,
        "本": 1,
        "twenty": 20,
        "thirty": 30,
    }
    return named.get(plain) or number(plain)


def _without_first(text: Passage, name: str) -> Passage:
    return Passage(text.raw, words(name).sub(lambda match: " " * len(match[0]), text.low, count=1))


def _limits(said: Passage, *, foreign: bool) -> list[_Limit]:
    """`foreign` is for a card whose money is not dollars."""
    found: list[_Limit] = []
    rest = said
    if money := rest.find("money"):
        figure = Passage.of(money[0]).find("count")
        same = not said.has("other_money") and foreign != bool(re.search(r"\$|dollar|buck|usd", money[0]))
        monthly = said.has("per_month") or said.has("that_price")
        found.append(("budget", _count(figure[0]) if figure and same and monthly else None))
        rest = _without_first(rest.without("money"), "per_month")
    elif (
        said.has("per_month")
        and (figure := rest.without("per_month").find("count"))
        and not any(map(rest.has, ("counts_people", "in_use", "costless")))
    ):
        found.append(("budget", _count(figure[0])))
        rest = rest.without("per_month").without("count")
    if rest.has("costless") or rest.has("next_to_free"):
        found.append(("free", None if said.has("strictly") else 0))
        rest = rest.without("next_to_free").without("costless")
    if rest.has("counts_people") and rest.has("under_a_hundred"):
        found.append(("scale", 100))
        rest = rest.without("under_a_hundred")
    for span in words("span").finditer(rest.low):
        days = (_count(span["count"]) or 0) * _DAYS[span["unit"][0]] if span["count"] else None
        found.append(("deadline", days))
    rest = rest.without("span")
    if rest.has("counts_people") and not rest.equals("counts_people"):
        heads = [each for each in words("head_count").finditer(rest.low) if each["count"] not in ("a", "一")]
        found += [("scale", _count(each["count"])) for each in heads]
        rest = rest.without("head_count")
    for region, cue in _REGIONS:
        if rest.has(cue):
            found.append(("region", None if said.has("their_data") or said.has("region_both") else region))
            rest = rest.without(cue)
    rest = rest.without("ceiling").without("offer_filler")
    if rest.has("budget_mention") or rest.has("deadline_mention"):
        return []
    if negations(rest) or any(
        map(rest.has, ("floor", "falls_short", "amount", "calendar_date", "no_network", "a_country"))
    ):
        return []
    return found if bulk(rest.without("fact_filler")) <= _SLACK else []
