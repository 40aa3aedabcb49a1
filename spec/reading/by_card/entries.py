"""Which options or non-goals of a card a few words name."""

from dataclasses import dataclass, field
from functools import cache

from spec.cards import Card, Option
from spec.commands import Exclude
from spec.reading.lexicon import lists, words
from spec.reading.likeness import root
from spec.reading.loosely import deeds
from spec.reading.passage import Passage
from spec.reading.picks import named
from spec.reading.spelling import standard
from spec.reading.terms import bulk, keywords, number, terms

_A_STEM = 4


@dataclass(frozen=True)
class Entry:
    label: str
    option: Option | None = None
    """None for a non-goal."""


@dataclass(frozen=True)
class Group:
    """Options pointed at without their names."""

    placed: list[Option] = field(default_factory=list)
    everything: bool = False
    shown: bool = False
    """Those that are ticked."""
    others: bool = False
    count: int | None = None

    @property
    def points(self) -> bool:
        """False for mere filler."""
        return bool(self.placed) or self.everything or self.shown or self.others


def entries_of(card: Card) -> list[Entry]:
    outside = [line.effect.text for line in card.lines if isinstance(line.effect, Exclude)]
    return [*(Entry(each.label, each) for each in card.options), *map(Entry, outside)]


def group_in(text: Passage, card: Card) -> Group | None:
    """None if it says anything else."""
    said = standard(text, card).without("spare_place").without("indispensable")
    if said.has("struck_first") or said.has("struck_last"):
        return None
    if any(said.has(kin) and Passage.label(x.label).has(kin) for kin in _kin() for x in card.options):
        return None  # 「筛选」 is filler, except beside 「按字体筛选」.
    counted = said.find("counted")
    everything, rest = said.has("all_of_them"), said.without("counted").without("all_of_them")
    placed: list[Option] = []
    for match in words("by_position").finditer(rest.low):
        if not (options := named(Passage.of(match[0]), card, certain=True)):
            return None
        placed += options
    rest = rest.without("by_position")
    ticked, others = rest.has("as_ticked"), said.has("the_others")
    shown = ticked or bool(counted) or rest.has("those_shown")
    for name in ("as_ticked", "the_others", "those_shown", "naming_filler"):
        rest = rest.without(name)
    if bulk(rest):
        return None
    count = number(counted["zh"] or counted["en"] or "") if counted else None
    return Group(placed, everything and not ticked, shown, others, count or None)


def entry_named(text: Passage, card: Card, *, exactly: bool = False) -> Entry | None:
    """The one entry that accounts for most of the words, or with `exactly` for all."""
    said = standard(text, card).without("spare_place").without("indispensable")
    fits = {each.label: _fit(said, each.label) for each in entries_of(card)}
    scores = {
        label: shared - foreign
        for label, (shared, foreign) in fits.items()
        if shared > foreign and not (exactly and foreign)
    }
    best = [each for each in entries_of(card) if scores and scores.get(each.label) == max(scores.values())]
    if best[1:]:
        # 「审批」 is that option, although 「审批通知」 has the word too.
        best = [each for each in best if _is_whole_name(said, each.label)] or [
            each for each in best if each.option
        ]
    return _likelier(best[0], said, card) if len(best) == 1 else None


def _likelier(entry: Entry, said: Passage, card: Card) -> Entry:
    """「记账」 is the ticked 「记一笔收支」, and only the occasion of 「记账提醒」."""
    done = deeds(said)
    if not done or (entry.option and entry.option.recommended) or done >= deeds(Passage.label(entry.label)):
        return entry
    doing = [each for each in card.options if each.recommended and done == deeds(Passage.label(each.label))]
    return Entry(doing[0].label, doing[0]) if len(doing) == 1 else entry


def entries_touched(text: Passage, card: Card) -> list[Entry]:
    """Those with which it has the most in common, whatever else it says."""
    shared = [(_fit(text, each.label)[0], each) for each in entries_of(card)]
    most = max((count for count, _ in shared), default=0)
    return [each for count, each in shared if count == most > 0]


def shares_words(text: Passage, title: str) -> bool:
    return _fit(text, title)[0] > 0


@cache
def _kin() -> list[str]:
    return [name for name in lists() if name.startswith("kin_")]


def _fit(said: Passage, title: str) -> tuple[int, int]:
    """The bulk of the words that the title has, and of those that it has not."""
    label, shared = Passage.label(title), 0
    own = terms(label)
    for name in _kin():
        if label.has(name) and (match := said.find(name)):
            # The very word counts for more than its kin.
            shared += max(2, bulk(Passage.of(match[0]))) + (match[0] in label.low)
            said = said.without(name)
    content = terms(said.without("naming_filler"))
    # "number" is filler, except beside "number the pieces".
    content += [term for term in terms(said) if len(term) >= _A_STEM and term in own and term not in content]
    foreign = [term for term in content if not _among(term, own)]
    common = [term for term in content if _among(term, own)]
    pairs = {
        pair for pair in keywords(said) & keywords(label) if not pair.isascii() and set(pair) & set(common)
    }
    if foreign and not pairs:
        # A Chinese character here and there is chance.
        common, foreign = (
            [term for term in common if term.isascii()],
            [*foreign, *(term for term in common if not term.isascii())],
        )
    return shared + max(_weight(common), 2 * bool(pairs)), _weight(foreign)


def _is_whole_name(said: Passage, title: str) -> bool:
    label, told = Passage.label(title), terms(said)
    return any(all(_among(term, told) for term in terms(half)) for half in label.split("half_break"))


def _among(term: str, others: list[str]) -> bool:
    """ "weight" is near enough to "weigh", and "catalog" to "catalogue"."""
    for other in others:
        short, long = sorted((root(term), root(other)), key=len)
        if short == long or (
            len(short) >= _A_STEM and long.startswith(short) and len(long) - len(short) < _A_STEM
        ):
            return True
    return False


def _weight(found: list[str]) -> int:
    return sum(2 if term.isalpha() and term.isascii() else 1 for term in found)
