"""Finds phrases in Chinese or English text, in one pass.

A token is one Chinese character or one Latin word, so Chinese matches by substring and English by whole word.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")
Tokens = tuple[str, ...]

BREAK = ","
"""The token for any punctuation that ends a clause."""

_TOKEN = re.compile(r"([,;:!?()\n。、—]|\.(?![a-z0-9]))|([a-z0-9]+(?:'[a-z]+)?|[^\W_])")
_NOT_PLURAL = {"news", "ios", "macos", "does", "this", "has", "was", "its", "yes", "sms", "cms", "lms", "gps",
               "pos", "saas", "canvas", "goods", "windows", "series", "takings", "earnings", "winnings",
               "outgoings", "workings", "standings", "findings"}  # fmt: skip


@lru_cache(maxsize=64)
def tokenize(text: str) -> Tokens:
    folded = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    return tuple(BREAK if mark else _singular(word) for mark, word in _TOKEN.findall(folded))


def _singular(word: str) -> str:
    if len(word) < 3 or word[-1] != "s" or word in _NOT_PLURAL or word.endswith(("ss", "us", "sis")):
        return word
    if word.endswith(("'s", "sses", "ches", "shes", "xes")):
        return word[:-2]
    if word.endswith("zzes"):
        return word[:-3]
    if word.endswith("ies") and word not in ("movies", "cookies", "calories", "selfies"):
        return word[:-3] + "y"
    return word[:-1]


def _inflected(word: str) -> set[str]:
    """One way only: "book" finds "booking", but "booking" must not find a book."""
    if not (word.isascii() and word.isalpha() and len(word) > 2):
        return set()
    stems = {word.removesuffix("e")}
    if re.search(r"[^aeiou][aeiou][bdglmnpt]$", word):
        stems.add(word + word[-1])
    return {stem + ending for stem in stems for ending in ("ing", "ed")}


class Hit(NamedTuple, Generic[T]):
    owner: T
    start: int
    end: int
    weight: int
    """The phrase's length, a Chinese character counting as three letters."""


@dataclass
class _Node(Generic[T]):
    following: dict[str, "_Node[T]"] = field(default_factory=dict)
    weights: dict[T, int] = field(default_factory=dict)


class Lexicon(Generic[T]):
    """Phrases, each with the owner that it stands for."""

    def __init__(self, phrases: Iterable[tuple[T, Iterable[str]]]) -> None:
        self._root: _Node[T] = _Node()
        for owner, words in phrases:
            for tokens in filter(None, map(tokenize, words)):
                weight = sum(len(token) if token.isascii() else 3 for token in tokens)
                self._add(tokens, owner, weight)
                for form in _inflected(tokens[0]):
                    self._add((form, *tokens[1:]), owner, weight)
                for form in _inflected(tokens[-1]):
                    self._add((*tokens[:-1], form), owner, weight)

    def _add(self, tokens: Tokens, owner: T, weight: int) -> None:
        node = self._root
        for token in tokens:
            node = node.following.setdefault(token, _Node())
        node.weights[owner] = max(weight, node.weights.get(owner, 0))

    def find(self, tokens: Tokens) -> list[Hit[T]]:
        """Every occurrence, in the order in which they start."""
        hits: list[Hit[T]] = []
        first, padded = self._root.following, (*tokens, "")
        for start in [at for at, token in enumerate(tokens) if token in first]:
            node: _Node[T] | None = first[tokens[start]]
            end = start + 1
            while node:
                for owner, weight in node.weights.items():
                    hits.append(Hit(owner, start, end, weight))
                node = node.following.get(padded[end])
                end += 1
        return hits


def outermost(hits: Sequence[Hit[T]]) -> list[Hit[T]]:
    """Drops each hit that lies inside a longer one, as 社区 does in 社区团购."""
    kept: list[Hit[T]] = []
    for hit in sorted(hits, key=lambda hit: (hit.start, -hit.end)):
        if not kept or hit.end > kept[-1].end or (hit.start, hit.end) == (kept[-1].start, kept[-1].end):
            kept.append(hit)
    return kept
