"""Taking a piece out of a line, or putting other words in its place, so that it still reads as a line."""

import re

from spec.language import HAN
from spec.reading.aiming import fit
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.terms import squeezed

Span = tuple[int, int]

_QUOTED = re.compile(r'"([^"]{1,80})"')
_MOST_OF = 0.75


def units(line: str, kind: str) -> list[Span]:
    """Its statements, the segments between its commas, or the items of its lists."""
    low = _QUOTED.sub(lambda match: "_" * len(match[0]), Passage.label(line).low).rstrip(".。")
    if Passage.label(line).has("review_no_record"):
        return [(0, len(low))]  # Its second half only repeats the first.
    edges = [0, *(at for match in words(f"unit_{kind}").finditer(low) for at in match.span()), len(low)]
    return [(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True) if start < end]


def holding(said: Passage, line: str, kind: str) -> Span | None:
    """The one unit that has nearly all that the line has of the words."""
    least = _MOST_OF * fit(said, line).weight
    found = [span for span in units(line, kind) if fit(said, line[slice(*span)]).weight >= least > 0]
    return found[0] if len(found) == 1 else None


def detachable(said: Passage, line: str, least: str = "item") -> Span:
    """The smallest piece with the words that the rest of the line can do without."""
    statements, segments = units(line, "statement"), units(line, "segment")
    starts = [start for start, _ in segments]
    item = holding(said, line, least)
    if item and item[0] not in starts:
        # What "with" brings in belongs to the item before it.
        ends = [end for start, end in units(line, "item") if line[item[1] : start] == " with "]
        return item[0], max([item[1], *ends])
    statement = holding(said, line, "statement") or (0, statements[-1][1])
    segment = holding(said, line, "segment")
    if not segment:
        return statement
    others = [
        Passage.label(line)[slice(*x)]
        for x in segments
        if x != segment and statement[0] <= x[0] < statement[1]
    ]
    leans = Passage.label(line)[segment[0] :].opens("unit_leaning")
    heads = segment[0] == statement[0] and not HAN.search(line)
    # "When it fails" says nothing without what follows.
    return statement if leans or heads or all(each.opens("unit_setting") for each in others) else segment


def without(line: str, span: Span) -> str:
    items = units(line, "item")
    before = [end for _, end in items if end <= span[0]]
    after = [start for start, _ in items if start >= span[1]]
    opens = any(start == span[0] for start, _ in units(line, "statement"))
    if after and opens:
        rest = line[after[0] :]
        return line[: span[0]] + rest if before else rest[0].upper() + rest[1:]
    return line[: before[-1]] + line[span[1] :] if before else ""


def without_the_name(line: str, item: Span, said: Passage) -> str | None:
    """The last item of "a name and phone number books it" also holds the verb, which has to stay."""
    own, named = Passage.label(line).low[slice(*item)].split(), said.after("thing_opener").low.split()
    shared = max(size for size in range(len(own) + 1) if own[:size] == named[:size])
    opens = any(start == item[0] for start, _ in units(line, "segment"))
    if opens or not shared or not words("unit_predicate").match(" ".join(own[shared:])):
        return None
    joint = max(end for _, end in units(line, "item") if end <= item[0])
    return line[:joint] + line[item[0] + len(" ".join(own[:shared])) :]


def replaced(line: str, span: Span, new: str) -> str:
    return line[: span[0]] + new + line[span[1] :]


def quotes(line: str) -> list[Span]:
    return [match.span(1) for match in _QUOTED.finditer(Passage.label(line).low)]


def occurrences(said: Passage, line: str) -> list[Span]:
    """Where the line has these very words, whatever the spaces and punctuation between them."""
    letters = squeezed(said)
    if len(letters) < 2:
        return []
    pattern = r"(?<![a-z\d])" + r"\W{0,2}".join(map(re.escape, letters)) + r"(?![a-z\d])"
    return [match.span() for match in re.finditer(pattern, Passage.label(line).low)]


def swapped(line: str, spans: list[Span], new: str) -> str:
    for span in reversed(spans):
        line = replaced(line, span, new)
    return line
