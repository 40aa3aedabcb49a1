"""A message in standard spelling. It is for matching only: nothing is ever quoted from it."""

import re
from functools import cache, lru_cache
from itertools import zip_longest

from spec.cards import Card
from spec.reading.lexicon import lists, words
from spec.reading.passage import Passage

LONGEST = 240
"""No longer message is read by its gist, which also bounds the cost."""
_WORD = re.compile(r"[a-z]{3,20}")
_DOUBLED = re.compile(r"([一-鿿]{2,3})\1{1,4}")
_DRAWN_OUT = re.compile(r"([a-z])\1{2,9}(?![a-z])")
_LONG_WORD = 7
_FEW = 6


def standard(message: Passage, card: Card | None) -> Passage:
    """Without abbreviations, dialect, particles and doubling, and with slips in likely words mended."""
    labels = " ".join(option.label for option in card.options) if card else ""
    details = " ".join(option.detail for option in card.options) if card else ""
    return _standard(message.low, labels.lower(), details.lower()) if len(message) <= LONGEST else message


@lru_cache(maxsize=256)
def _standard(low: str, labels: str, details: str) -> Passage:
    pattern, spellings = _respellings()
    text = pattern.sub(lambda match: spellings[match[0]], _DRAWN_OUT.sub(r"\1", low))
    text = _DOUBLED.sub(r"\1", words("particle").sub("", text))
    named = _WORD.findall(labels)
    plurals = [f"{word}s" for word in named if len(word) >= _LONG_WORD and word[-1] != "s"]
    likely = {*named, *plurals, *(word.replace("'", "") for word in lists()["often_mistyped"])}
    text = _WORD.sub(lambda match: match[0] if match[0] in details else _mended(match[0], likely), text)
    for label in re.findall(r"[一-鿿]{3,12}", labels):
        text = _with_label(text, label, labels)
    return Passage.of(text.strip() or low)


@cache
def _respellings() -> tuple[re.Pattern[str], dict[str, str]]:
    spellings = dict(pair.split(">") for pair in lists()["respelled"])
    typed = sorted(spellings, key=len, reverse=True)
    latin = "|".join(re.escape(word) for word in typed if word.isascii())
    han = "|".join(word for word in typed if not word.isascii())
    return re.compile(rf"(?<![a-z\d'.])(?:{latin})(?![a-z'.]\w|[a-z])|{han}"), spellings


@cache
def _known() -> frozenset[str]:
    return frozenset(_WORD.findall(" ".join(" ".join(phrases) for phrases in lists().values())))


def _mended(word: str, likely: set[str]) -> str:
    if word in likely or word in _known():
        return word
    near = [each for each in likely if _is_slip(word, each)]
    return min(near) if len({each.removesuffix("s") for each in near}) == 1 else word


def _is_slip(typed: str, word: str) -> bool:
    """One edit. In a short word only a swap or a doubled letter, since "night" is no slip for "right"."""
    start = next((at for at, pair in enumerate(zip_longest(typed, word)) if pair[0] != pair[1]), 0)
    one, other = typed[start:], word[start:]
    if not start or len(word) < 4:
        return False
    if one[1::-1] + one[2:] == other or (one[1:] == other and one[0] == typed[start - 1]):
        return True
    if len(word) < _LONG_WORD - 1 or not one or not other:
        return False
    return one == other[1:] or (len(word) >= _LONG_WORD and one[1:] in (other, other[1:]))


def _with_label(text: str, label: str, labels: str) -> str:
    """A label with one wrong character, as an input method leaves it. A negation or a figure is no slip."""
    for start in range(len(text) - len(label) + 1):
        typed = text[start : start + len(label)]
        wrong = [at for at in range(len(label)) if typed[at] != label[at]]
        if len(wrong) == 1 and wrong[0] and typed not in labels and (label[3:] or len(text) <= _FEW):
            pair = Passage.of(typed[wrong[0]] + label[wrong[0]])
            if pair.low.isalpha() and not pair.has("negator") and not pair.has("no_slip"):
                return text.replace(typed, label)
    return text
