"""Which of the listed features a few words speak of, and whether they keep or cut them."""

from dataclasses import dataclass
from enum import Enum, auto

from spec.reading.lexicon import words
from spec.reading.likeness import root, roots
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.terms import bulk, terms

_SLACK = 4
_SWAPS = ("swapped_for", "swapped_into", "swapped_instead")
_CUES = ("cannot_go", "cut_it", "keep_it", "that_alone", "is_that_all_right", "beside_a_title", "filler")


class Stance(Enum):
    KEEP = auto()
    CUT = auto()
    ONLY = auto()
    DONE_OTHERWISE = auto()
    """ "I can print it myself" gives a feature up without refusing it."""
    NONE = auto()


@dataclass(frozen=True)
class Said:
    titles: list[str]
    stance: Stance
    unknown: int = 0
    """How much else it says."""

    @property
    def exact(self) -> bool:
        """It cannot mean another feature that shares a word with these."""
        return self.unknown <= _SLACK


def stances(piece: Passage, titles: list[str]) -> list[Said]:
    """Nothing if the piece names none of the titles."""
    if swap := next(filter(None, map(piece.find, _SWAPS)), None):
        sides = (piece.group(swap, "old"), Stance.CUT), (piece.group(swap, "new"), Stance.KEEP)
        return [Said(named, stance) for side, stance in sides if (named := _named(side, titles))]
    found = []
    # The "without" of "can't do without" begins no new part.
    held = words("cannot_go").sub(lambda match: "_" * len(match[0]), piece.low)
    for part in (Passage.of(each.raw) for each in Passage(piece.low, held).split("stance_break")):
        if named := _named(part, titles):
            found.append(Said(named, _stance(part.trimmed(), named), _unknown(part, named)))
    return found


def _signs(text: Passage) -> frozenset[str]:
    plain = Passage.of(text.low.replace("桌面", "主屏幕").replace("icon", "home screen"))
    return roots(plain.without("weak_in_a_title"))


def _named(part: Passage, titles: list[str]) -> list[str]:
    """A title whose shared words all belong to a better match is not meant."""
    shared = {title: _signs(part) & _signs(Passage.label(title)) for title in titles}
    cues = {each for each in _signs(part) if any(map(Passage.of(each).equals, ("keep_it", "cut_it")))}
    return [
        title
        for title, own in shared.items()
        if own - cues and not any(own <= other for each, other in shared.items() if each != title)
    ]


def _stance(part: Passage, named: list[str]) -> Stance:
    for title in named:
        # A title's own "remove", or the 留 of 留言, says nothing about it.
        label = Passage.label(title)
        for own in (label.low, *sorted(each for each in roots(label) if not each.isascii())):
            part = Passage.of(part.low.replace(own, "_"))
    part = part.without("is_that_all_right")
    if part.has("cannot_go"):
        return Stance.KEEP
    if (deed := part.find("denying_a_deed")) and "_" in part.low[: deed.start()]:
        # 「留言不要公开」 says how the feature is to work.
        return Stance.NONE
    if part.has("cut_it"):
        return Stance.NONE if negations(part.without("cut_it")) else Stance.CUT
    if negations(part):
        return Stance.NONE
    if part.has("done_otherwise") and not part.has("keep_it") and not part.opens("that_alone"):
        return Stance.DONE_OTHERWISE
    if part.has("that_alone"):
        return Stance.ONLY
    return Stance.KEEP if part.has("keep_it") else Stance.NONE


def _unknown(part: Passage, named: list[str]) -> int:
    known = {root(term) for title in named for term in terms(Passage.label(title))}
    for name in _CUES:
        part = part.without(name)
    return bulk(Passage.of(" ".join(term for term in terms(part) if root(term) not in known)))
