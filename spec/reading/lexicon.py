"""The word lists in words/*.yaml, as patterns.

A list holds phrases, separated by " | " or a line break, in lower case and simplified characters.
A phrase is a regular expression in which `<name>` stands for another list and an apostrophe is optional.
It never matches part of a Latin word. Every repetition has an upper bound, which keeps reading linear.
"""

import re
from functools import cache
from pathlib import Path

from spec.datafiles import error_at, read_data_file

_EDGE = r"(?:(?<![a-z])|(?![a-z]))"
_REFERENCE = re.compile(r"(?<!\?P)<([a-z_]+)>")
_NOTATION = re.compile(r"\\.|\[(?:\\.|[^\]\\])+\]| \??|'|\((?!\?)")
_MEANINGS = {" ?": r"\s{0,3}", " ": r"\s{1,3}", "'": "'?", "(": "(?:"}


@cache
def lists(directory: Path = Path(__file__).parent / "words") -> dict[str, list[str]]:
    merged: dict[str, str] = {}
    for path in sorted(directory.glob("*.yaml")):
        found = read_data_file(path, dict[str, str])
        if taken := sorted(found.keys() & merged.keys()):
            raise error_at(path, taken[:1], f"another file already has a list named {taken[0]}")
        merged |= found
    return {name: re.split(r" \| |\n", block.strip()) for name, block in merged.items()}


@cache
def _source(name: str) -> str:
    # Longest first, so that "不需要" is tried before "不".
    either = "|".join(sorted(lists()[name], key=len, reverse=True))
    return "(?:" + _REFERENCE.sub(lambda match: _source(match[1]), expanded(either)) + ")"


def expanded(phrase: str) -> str:
    """As a plain regular expression. Escapes and character classes stay as they are written."""
    return _NOTATION.sub(lambda match: _MEANINGS.get(match[0], match[0]), phrase)


@cache
def words(name: str, *, at_end: bool = False) -> re.Pattern[str]:
    return re.compile(_EDGE + _source(name) + (r"\Z" if at_end else _EDGE))


@cache
def simplified() -> dict[str, str]:
    return {pair[0]: pair[1] for line in lists()["traditional"] for pair in line.split()}
