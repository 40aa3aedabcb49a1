"""An approach, named or known by the features that it keeps and cuts, with any change to those features."""

import re
from dataclasses import dataclass, field

from spec.cards import Card, Option
from spec.commands import AddFeature, Choose, Command, Exclude, Readmit
from spec.reading.by_card.beside import asks, besides
from spec.reading.by_card.picked import Naming, naming, options_in, pieces_of
from spec.reading.by_card.stances import Said, Stance, stances
from spec.reading.paraphrase import cued
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.spelling import standard
from spec.state import State
from spec.text import key_of

_WITHIN_A_TITLE = re.compile(r"[,，] ?")


@dataclass
class _Scope:
    """By item, since a title in the person's words may list several things."""

    said: list[Said] = field(default_factory=list)
    hinted: list[Option] = field(default_factory=list)
    rest: list[Passage] = field(default_factory=list)

    def items(self, *wanted: Stance, exact: bool = False) -> set[str]:
        """The last word on each counts."""
        firm = [each for each in self.said if each.stance != Stance.NONE and (each.exact or not exact)]
        last = {item: each.stance for each in firm for item in each.titles}
        return {item for item, stance in last.items() if stance in wanted}


def read(message: Passage, card: Card, state: State) -> list[Command] | None:
    names = naming(message, card)
    if names.torn or (not names.option and _is_open(message, card)):
        return None
    scope = _scope(names, message, card)
    kept = scope.items(Stance.KEEP, Stance.ONLY, exact=True)
    cut = scope.items(Stance.CUT, exact=True)
    option = names.option or _implied(scope, names, message, card)
    if not option:
        return None
    if not names.option and option.id == "reduced" and _is_in_haste(message):
        kept = set()  # "the fastest, I need to start studying" asks for no study statistics.
    if option.id == "ambitious" and (only := scope.items(Stance.ONLY, exact=True) & _extras(card)):
        cut |= _extras(card) - only - kept
    built = _items(option)
    concluded = names.option and message[names.at :].opens("in_conclusion") and not _goes_on(names, message)
    wanted = built if concluded else (built | kept) - cut
    option = next((each for each in (option, *card.options) if _items(each) == wanted), option)
    # A wish that only resembles a title is kept in their own words.
    loose = [piece for piece in names.rest if _differs(piece, built, card)]
    rest = [piece for piece in names.rest if piece in scope.rest or piece in loose]
    refused = [Exclude(text=item) for item in sorted((cut & _extras(card)) - _items(option))]
    changes = [*_changes(option, wanted, card), *refused]
    return [Choose(options=[option.id]), *changes, *besides(rest, message, names.at, state)]


def _is_in_haste(message: Passage) -> bool:
    return pieces_of(message)[0].has("wish_reduced") and not message.has("contrast")


def _goes_on(names: Naming, message: Passage) -> bool:
    return any(message.raw.find(piece.raw) >= names.at for piece in names.rest)


def _is_open(message: Passage, card: Card) -> bool:
    pieces = pieces_of(message)
    decides = any(each.exact and each.stance == Stance.CUT for each in _said(pieces[-1], card))
    asking = asks(pieces[-1]) and (not decides or pieces[-1].trimmed().has("asked_unmarked"))
    return (
        asking
        or "?" in message.low
        or any(map(message.without("whichever_does").has, ("undecided", "pick_in_doubt", "asking")))
    )


def _features(option: Option) -> list[AddFeature]:
    return [each for each in option.effects if isinstance(each, AddFeature)]


def _items(*options: Option) -> set[str]:
    return {item for o in options for each in _features(o) for item in _WITHIN_A_TITLE.split(each.text)}


def _extras(card: Card) -> set[str]:
    return _items(*card.options) - _items(*(each for each in card.options if each.id != "ambitious"))


def _said(piece: Passage, card: Card) -> list[Said]:
    return stances(standard(piece, card), sorted(_items(*card.options)))


def _scope(names: Naming, message: Passage, card: Card) -> _Scope:
    scope = _Scope()
    for piece in pieces_of(message) if not names.option else names.rest:
        plain, said = standard(piece, card).trimmed(), _said(piece, card)
        if plain.has("wish_conservative") and all(each.stance == Stance.ONLY for each in said):
            said = []  # "just what I listed" is not about "list chores".
        leading = not names.option or message.raw.find(piece.raw) < names.at
        if said and _describes(piece, said, names, card, leading=leading):
            missed = piece.core().opens("were_it_missing") and not names.option
            scope.said += [Said(said[0].titles, Stance.KEEP)] if missed else []
            continue
        if names.option and _is_held_back(plain, said, names.option):
            said = [Said(said[0].titles, Stance.KEEP)]
        elif scope.said and (stance := _carried(plain, said, scope.said[-1])):
            if piece.says("so_leave_it_out"):
                del scope.rest[-1:]  # That was only the reason.
            said = [Said((said or scope.said)[-1].titles, stance)]
        scope.said += said
        hinted = _hinted(plain, card) if not said or plain.has("wish_reduced") else []
        scope.hinted += hinted
        if not hinted and all(each.stance == Stance.NONE for each in said):
            scope.rest.append(piece)
    return scope


def _describes(piece: Passage, said: list[Said], names: Naming, card: Card, *, leading: bool) -> bool:
    """ "reduced has no photos" and "without photos it is dull" cut nothing."""
    if any(each.stance == Stance.KEEP for each in said):
        return False
    if any(each is not names.option for each in options_in(piece, card)):
        return piece.has("lacking_it")
    more = said[0].unknown > 0 or piece.has("no_this_no_that")
    return leading and more and piece.core().opens("lacking_it")


def _is_bare(piece: Passage, said: list[Said]) -> bool:
    return len(said) == 1 and said[0].stance == Stance.NONE and said[0].exact and not negations(piece)


def _is_held_back(piece: Passage, said: list[Said], option: Option) -> bool:
    """ "reduced, and the photos" has no verb."""
    added = piece.opens("connective") and not piece.has("against") and not asks(piece)
    return added and _is_bare(piece, said) and not said[0].unknown and not {*said[0].titles} & _items(option)


def _carried(piece: Passage, said: list[Said], last: Said) -> Stance | None:
    """A bare title continues a list, and a bare verdict is on the title before it."""
    if said:
        listed = (
            _is_bare(piece, said)
            and not _says_more(piece, said[0])
            and not any(map(piece.has, ("going_on_to", "against", "grievance")))
        )
        return last.stance if listed else None
    if last.stance == Stance.NONE and (piece.says("cut_it") or piece.says("so_leave_it_out")):
        return Stance.CUT
    return Stance.KEEP if last.stance != Stance.CUT and piece.has("the_extra_too") else None


def _says_more(piece: Passage, said: Said) -> bool:
    """「时间紧」 only shares a word with 「看时间地点」."""
    return said.unknown > 0 and not piece.has("list_joint")


def _hinted(piece: Passage, card: Card) -> list[Option]:
    if piece.has("look_word") or piece.has("design"):
        return []
    wished = [
        option
        for option in card.options
        if option.id != "ambitious" and piece.has(f"wish_{option.id}")
        if not negations(piece.without(f"wish_{option.id}").without("denied_before"))
    ]
    return wished or cued(piece, card)


def _implied(scope: _Scope, names: Naming, message: Passage, card: Card) -> Option | None:
    options = {each.id: each for each in card.options if each not in names.denied}
    usual = next((each for each in card.options if each.id == "conservative"), None)
    hinted = {each.id for each in scope.hinted} & set(options)
    if "reduced" in hinted and _is_in_haste(message):
        hinted = {"reduced"}
    if not usual or len(hinted) > 1:
        return None
    if hinted:
        return options[hinted.pop()]
    extras, spare = _extras(card), _items(usual) - _items(card.options[0])
    kept, only = scope.items(Stance.KEEP, Stance.ONLY), scope.items(Stance.ONLY)
    cut = scope.items(Stance.CUT, Stance.DONE_OTHERWISE)
    if message.has("all_save_one") and cut and cut < extras:
        return options.get("ambitious")
    if scope.items(Stance.KEEP, Stance.ONLY, exact=True) & extras:
        return options.get("conservative" if cut & extras or only & extras else "ambitious")
    if kept & extras:
        return None
    if kept & spare:
        return options.get("reduced" if only & spare and only - spare else "conservative")
    narrowed = spare & cut and (
        message.has("the_one_without") or any(each.has("that_alone") for each in scope.rest)
    )
    if spare and (only or narrowed or spare <= cut):
        return options.get("reduced")
    if scope.items(Stance.CUT, exact=True):
        return options.get("conservative")
    if names.denied and len(options) == 1:
        return next(iter(options.values()))
    return options.get("conservative") if names.denied and not names.rest else None


def _differs(piece: Passage, built: set[str], card: Card) -> bool:
    return any(
        not said.exact and (said.stance == Stance.CUT) == (set(said.titles) <= built)
        for said in _said(piece, card)
    )


def _changes(option: Option, wanted: set[str], card: Card) -> list[Command]:
    changes: list[Command] = []
    for feature in {each.text: each for o in card.options for each in _features(o)}.values():
        items = _WITHIN_A_TITLE.split(feature.text)
        staying = [item for item in items if item in wanted]
        built = any(each.text == feature.text for each in _features(option))
        if staying == items:
            changes += [] if built else [feature]
        elif staying:
            text = ("，" if "，" in feature.text else ", ").join(staying)
            changes += [] if built else [Readmit(text=feature.text)]
            changes.append(AddFeature(text=text, instead_of=key_of(feature.text) if built else ""))
            changes += [Exclude(text=item) for item in items if item not in staying]
        elif built:
            changes.append(Exclude(text=feature.text))
    return changes
