"""The feature on a card that a few loose words describe: "getting hold of the seller", 「能看菜单」."""

from functools import cache

from spec.cards import Card, Option
from spec.catalogue.matching import match_feature
from spec.catalogue.schema import Blueprint
from spec.commands import AddFeature
from spec.reading.lexicon import lists
from spec.reading.likeness import notions, root, roots
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.terms import bulk, terms

_MOST_SAID = 8
_DEED = 2
"""What the same activity counts for, in shared words."""


@cache
def _deed_names() -> list[str]:
    return [name for name in lists() if name.startswith("deed_")]


def deeds(text: Passage) -> set[str]:
    return {*filter(text.has, _deed_names())}


def described(item: Passage, card: Card, blueprint: Blueprint | None, *, ticked: bool) -> Option | None:
    """The one with most in common with the words. With `ticked`, a tie goes to one that is ticked."""
    if negations(item) or any(map(item.has, ("against", "amount", "technology", "said_of_it"))):
        return None
    if bulk(item.without("choosing_filler")) > _MOST_SAID:
        return None
    part = match_feature(blueprint, item.raw) if blueprint else None

    def score(option: Option) -> int:
        label = Passage.label(option.label)
        catalogued = part and any(isinstance(e, AddFeature) and e.part == part.id for e in option.effects)
        shared = bool(roots(item) & roots(label)) + bool(notions(item) & notions(label)) + bool(catalogued)
        done = deeds(item) & deeds(label)
        # "seller badges" shares a word with "Contact the seller", and is something else.
        unknown = set(map(root, terms(item.without("choosing_filler")))) - set(map(root, terms(label)))
        slack = 3 if catalogued and (len(terms(item)) == 1 or not item.low.isascii()) else 1
        foreign = sum(2 if term.isascii() else 1 for term in unknown) > slack
        return shared + _DEED * len(done) if done or not foreign else 0

    scores = [score(option) for option in card.options]
    best = [option for option, each in zip(card.options, scores, strict=True) if 0 < each == max(scores)]
    if len(best) > 1 and ticked:
        best = [option for option in best if option.recommended]
    return best[0] if len(best) == 1 else None
