"""An approach or an architecture, found by what its card says of it: its cost, its size or what it builds."""

import re

from spec.cards import Card, Option
from spec.commands import AddFeature, Exclude
from spec.reading.likeness import notions, roots
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.terms import bulk, terms

WAYS = ("approach", "architecture")
_BESIDE_A_TITLE = 6
_PRICES = re.compile(r"(\d{1,5})(?:–(\d{1,5})| 元)")
_BY_WORK = ("frontend", "baas", "separate", "reduced", "conservative", "ambitious")
"""Within each card, from the least to build to the most."""


def by_property(step: Passage, card: Card) -> list[Option]:
    """ "the cheaper one", 「最快的那个」."""
    if card.kind not in WAYS or step.has("look_word") or step.has("design"):
        return []
    if not negations(step) and (quoted := priced(step, card)):
        return quoted
    if step.says("the_sharing_one"):
        return [each for each in card.options if each.id in ("baas", "separate")]
    if not step.has("one_of_them"):
        return []
    by_work = _by_work(card)
    ends = {
        "costing_less": by_price(card)[:1],
        "costing_more": by_price(card)[-1:],
        "doing_less": by_work[:1],
        "doing_more": by_work[-1:],
    }
    found, rest = [], step
    for name, end in ends.items():
        found += end if rest.has(name) else []
        rest = rest.without(name)
    plain = not negations(rest) and not bulk(
        rest.without("of_a_way").without("one_of_them").without("filler")
    )
    return found if plain else []


def _by_work(card: Card) -> list[Option]:
    return sorted((each for each in card.options if each.id in _BY_WORK), key=lambda o: _BY_WORK.index(o.id))


def by_price(card: Card) -> list[Option]:
    return sorted(card.options, key=_price) if all(map(_price, card.options)) else _by_work(card)


def priced(step: Passage, card: Card) -> list[Option]:
    """ "the 7-30 one" and 「0 元那个」 quote figures that only one option's cost has."""
    figures = {term for term in terms(step.without("one_of_them").without("monthly")) if term.isdigit()}
    if not figures or not step.has("that_price") or step.without("paying_it").has("ceiling"):
        return []
    found = [each for each in card.options if figures <= set(_range(each))]
    return found if len(found) == 1 else []


def _range(option: Option) -> tuple[str, ...]:
    ranges = (_PRICES.search(aside.text) for aside in option.asides)
    return next((found.groups(found[1]) for found in ranges if found), ())


def _price(option: Option) -> int:
    return sum(map(int, _range(option)))


def by_scope(step: Passage, card: Card) -> list[Option]:
    """ "search can wait" is the approach that leaves out just that. "the one with search" builds it."""
    if card.kind != "approach":
        return []
    builds = [{each.text for each in o.effects if isinstance(each, AddFeature)} for o in card.options]
    disputed = set().union(*builds) - set.intersection(*builds)
    rest = step.without("deferring")
    said = {title for title in disputed if touches(rest, title, set().union(*builds) - {title})}
    if not said or negations(rest) or rest.has("against") or rest.has("more_of_them"):
        return []
    if rest != step and said == disputed and len(builds) == 2 and step.has("put_off"):
        return [option for option, built in zip(card.options, builds, strict=True) if not said & built]
    if rest != step:
        return [
            o for o in card.options if {each.text for each in o.effects if isinstance(each, Exclude)} == said
        ]
    having = [option for option, built in zip(card.options, builds, strict=True) if said <= built]
    return having if len(having) == 1 and step.has("having") and step.has("one_of_them") else []


def touches(step: Passage, title: str, others: set[str]) -> bool:
    def signs(text: Passage) -> frozenset[str]:
        return roots(text) | notions(text)

    return bool(
        (signs(step) & signs(Passage.label(title))).difference(*(signs(Passage.label(o)) for o in others))
    )


def extra_wanted(step: Passage, card: Card) -> list[Option]:
    """ "add the recycle bin" is the only approach that builds one."""
    if card.kind != "approach" or not step.has("taking_it") or step.has("deferring") or step.has("as_a_part"):
        return []
    builds = [{each.text for each in o.effects if isinstance(each, AddFeature)} for o in card.options]
    titles = set().union(*builds)
    said = {title for title in titles if touches(step, title, titles - {title})}
    having = [option for option, built in zip(card.options, builds, strict=True) if said <= built]
    known = terms(Passage.label(" ".join(said)))
    rest = [term for term in terms(step.without("taking_it").without("filler")) if term not in known]
    # "add photo search" shares a word with "Search", and is another feature.
    slack = _BESIDE_A_TITLE if step.has("that_way") else 0
    return having if said and len(having) == 1 and bulk(Passage.of(" ".join(rest))) <= slack else []


def is_amended(option: Option, parts: list[Passage], card: Card) -> bool:
    """ "conservative plus reminders" and "reminders but not passes" ask for what no approach builds."""
    if card.kind != "approach":
        return False
    built = {each.text for each in option.effects if isinstance(each, AddFeature)}
    titles = {each.text for o in card.options for each in o.effects if isinstance(each, AddFeature)}
    for part in parts:
        said = {title for title in titles if touches(part, title, titles - {title})}
        added = part.has("more_of_them") and not negations(part) and not part.has("deferring")
        dropped = part.core().opens("bare_denial") or (part.has("put_off") and not negations(part))
        if (added and said - built) or (dropped and said and said <= built):
            return True
    return False
