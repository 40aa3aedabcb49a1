"""Whether two statements are about one thing, as far as their words can tell."""

import re
import unicodedata
from functools import lru_cache

from spec.catalogue.matching import mentions
from spec.facts import Kind, Line, Source, Spec
from spec.reading import corrects
from spec.text import overlap, terms

LONGEST = 300
SHARED = 0.5
NEARLY_ALL = 0.8
SHARED_LENGTH = 0.4

_AMOUNT = re.compile(r"(\d{1,9})\s?(个?[^\W\da-z]|(?!(?:to|and|or|of|on|in|if|is)\b)[a-z]{2,4})")
_STOCK = re.compile(
    r"(?:we|i) (?:have|own|keep)\b|there are\b|我们?(?:现在|一共|总共)?有|一共|总共", re.IGNORECASE
)
_BETWEEN_PARTS = re.compile(r"[;；]|, plus\b")
_JOINED = re.compile(r"[,，、/&+和与及并或带含]|\b(?:and|or|with|plus|by|via|including)\b", re.IGNORECASE)
_GENERIC = re.compile(r"功能|\b(?:an?|the|features?)\b", re.IGNORECASE)


def one_matter(title: str, other: str) -> bool:
    """As 「支付功能」 and 「在线支付」 are."""
    short, long = sorted((_GENERIC.sub("", each[:LONGEST]).strip() for each in (title, other)), key=len)
    return len(short) > len(long) * SHARED_LENGTH and mentions(long, [short])


def touches(refused: str, title: str) -> bool:
    """Also with a word between, as 「给家属发微信」 and 「早上给家属发个微信」."""
    return mentions(title, [refused]) or (len(terms(refused)) > 3 and overlap(refused, title) >= NEARLY_ALL)


def has_parts(title: str) -> bool:
    """Only such a title has anything left once one of them is out."""
    return bool(_JOINED.search(title))


def covers(refused: str, title: str) -> bool:
    return touches(refused, title) and not has_parts(title)


@lru_cache(maxsize=1024)
def _amounts(text: str) -> frozenset[tuple[str, str]]:
    return frozenset(_AMOUNT.findall(unicodedata.normalize("NFKC", text).casefold()))


def set_one_value(own: str, rule: str) -> bool:
    """Both give an amount in one unit, and the rule has at least half of the other's words."""
    if len(own) > LONGEST or not {unit for _, unit in _amounts(own)} & {unit for _, unit in _amounts(rule)}:
        return False
    return overlap(re.sub(r"\d+", " ", own), rule) >= SHARED


def set_other_values(own: str, rule: str) -> bool:
    """The rule's other amount stands among the person's words, and not somewhere in a long formula."""
    if not set_one_value(own, rule) or bool(_STOCK.match(own)) != bool(_STOCK.match(rule)):
        return False
    theirs, matter = _amounts(own), re.sub(r"\d+\s?[a-z]*", " ", own)
    units = {unit for _, unit in theirs - _amounts(rule)}
    return any(
        overlap(matter, part) > 0 and any(unit in units for _, unit in _amounts(part) - theirs)
        for part in _BETWEEN_PARTS.split(rule)
    )


def yielding(spec: Spec, new: list[Line]) -> list[Line]:
    """The rules that new ones may overrule. The person's own yield only to a correction."""
    corrected = any(corrects(rule.text) for rule in new)
    earlier = [rule for rule in spec.lines_of(Kind.RULE) if rule not in new]
    return [rule for rule in earlier if corrected or rule.origin.source != Source.SAID]
