"""Where the users are: a listed place, or words that stand where a place would."""

from spec.facts import Region
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.terms import bulk

_A_NAME = 2
"""In words."""


def region_of(said: Passage) -> Region | None:
    if said.has("region_both"):
        return "both"
    said = said.without("abroad_ruled_out")
    rest = said.without("none_in_china").without("outside_mainland")
    if negations(rest) and (rest.has("region_mainland") or rest == said):
        return "both" if said.has("not_only_there") and rest.has("region_mainland") else None
    abroad = rest != said or said.has("region_overseas") or said.has("town_overseas") or _is_us(said)
    rest = rest.without("region_overseas").without("town_overseas")
    at_home = rest.has("region_mainland") or rest.has("town_mainland")
    return "both" if abroad and at_home else "overseas" if abroad else "mainland" if at_home else None


def _is_us(said: Passage) -> bool:
    """Only its capitals tell the country from the pronoun."""
    return "US" in said.raw.replace(",", " ").split() and not said.raw.upper().endswith("OF US")


def tells_a_place(said: Passage) -> bool:
    if region_of(said):
        return True
    if negations(said):
        return False
    rest = said.core().without("calendar_date").without("count")
    names = [rest[lead.end() :].after("the_article") for lead in words("place_lead").finditer(rest.low)]
    return rest.has("being_at") or any(each.raw.istitle() and is_a_name(each) for each in names)


def is_a_name(said: Passage) -> bool:
    """A word or two that say nothing else. Among limits, that is mostly a place."""
    name = said.core().without("beside_a_place")
    brief = len(name.low.split()) <= _A_NAME
    return brief and bulk(name) > 1 and not name.has("no_place_name") and not name.has("sum")


def is_only_a_region(said: Passage) -> bool:
    """ "not in China" is all in the option, while "in Leeds" says more."""
    rest = said.without("whole_region")
    return rest != said and not any(map(rest.has, ("town_mainland", "town_overseas", "region_overseas")))
