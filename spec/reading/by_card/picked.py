"""One option named outright, by number, position or label, amid reasons and other words."""

import re
from dataclasses import dataclass, field

from spec.cards import Card, Option
from spec.commands import Choose, Command
from spec.reading.lexicon import lists, words
from spec.reading.passage import Passage
from spec.reading.picks import named
from spec.reading.remarks import is_question
from spec.reading.spelling import standard


@dataclass
class Naming:
    """What a message says of the options that it names."""

    option: Option | None = None
    """The one that it settles on."""
    at: int = 0
    """Where the message does so."""
    denied: list[Option] = field(default_factory=list)
    spoken_of: list[Option] = field(default_factory=list)
    rest: list[Passage] = field(default_factory=list)
    """The pieces that neither pick nor deny, as typed."""
    torn: bool = False


def pick_with_reason(message: Passage, card: Card) -> list[Command] | None:
    """None if anything beside the pick may be a question, a wish or a limit. `naming` gives those pieces."""
    found = naming(message, card)
    if not found.option or not all(map(is_only_a_reason, found.rest)):
        return None
    return [Choose(options=[found.option.id])]


def is_only_a_reason(piece: Passage) -> bool:
    return "?" not in piece.low and not any(map(piece.has, ("qualifying", "technology", "sum", "asking")))


def pieces_of(message: Passage) -> list[Passage]:
    """Finer than clauses, and "2." is a pick here, not the number of an item. Question marks stay."""
    edges = [0, *(at for match in words("piece_break").finditer(message.low) for at in match.span()), None]
    pieces = [message[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    return [piece[len(piece) - len(piece.low.lstrip()) :] for piece in pieces if piece.trimmed()]


def naming(message: Passage, card: Card) -> Naming:
    found, retracted = Naming(), False
    for piece in pieces_of(message):
        said = standard(piece, card).trimmed()
        retracted = retracted or (bool(found.option) and said.has("second_thoughts"))
        doubts = said.has("pick_in_doubt") and bool(_references(said, card))
        found.torn |= doubts and not (said.opens("proviso") and message.has("then_it_follows"))
        option, rest = _pick(said, piece, card) if "?" not in piece.low else (None, piece)
        if not option and said.has("the_other_one") and _is_bare(said.without("the_other_one")):
            option, rest = _other(found, card), None
        if option:
            found.torn |= found.option not in (None, option, *found.denied) and not retracted
            found.option, found.at, retracted = option, message.raw.rfind(piece.raw), False
        elif _note_mentions(found, said, card) and "?" not in piece.low:
            continue
        if rest and not rest.says("second_thoughts"):
            found.rest.append(rest)
    withdrawn = retracted and pieces_of(message)[-1].says("retraction")
    withdrawn |= retracted and any(each is not found.option for each in found.spoken_of)
    found.torn |= withdrawn or found.option in found.denied
    found.option = None if found.torn else found.option
    return found


def options_in(piece: Passage, card: Card) -> list[Option]:
    return [option for option, _, _ in _references(standard(piece, card).trimmed(), card)]


def _is_bare(around: Passage) -> bool:
    return not around.after("leading_to_a_pick").before("closing_a_pick")


def _other(found: Naming, card: Card) -> Option | None:
    """With nothing said before it, it is the one that is not recommended."""
    out = found.denied or ([found.option] if found.option else found.spoken_of)
    if not out and found.rest:
        return None
    left = [each for each in card.options if (each not in out if out else not each.recommended)]
    return left[0] if len(left) == 1 else None


def _pick(said: Passage, piece: Passage, card: Card) -> tuple[Option | None, Passage | None]:
    """The option that the piece opens by choosing, and what it goes on to say."""
    references = _references(said, card)
    if not references:
        whole = named(said, card, certain=not said.has("recognising"))
        return (whole[0], None) if len(whole) == 1 else (None, piece)
    option, start, end = references[0]
    end = max(stop for each, at, stop in references if each is option and at <= end + 1)
    before, after = said[:start].after("leading_to_a_pick"), said[end:].trimmed()
    if before or after.opens("denied_after"):
        return None, piece
    if not after.before("closing_a_pick"):
        return option, None
    if any(each is not option and at <= end + len(" and the ") for each, at, _ in references):
        return None, piece
    approval = words("pick_approved").match(after.low)
    set_apart = said.low[end : end + 1] == " " and not after.low[0].isascii() and not is_question(after)
    if not (approval or set_apart or after.opens("pick_followed")):
        return None, piece
    tail = after[approval.end() if approval else 0 :].trimmed()
    at = piece.low.rfind(tail.low)
    return option, piece[at:] if at >= 0 else piece


def _note_mentions(found: Naming, said: Passage, card: Card) -> bool:
    """Whether the piece turns an option down."""
    denies = False
    for option, start, end in _references(said, card):
        before = words("denied_before", at_end=True).search(said.low[:start])
        if before or said[end:].trimmed().opens("denied_after"):
            found.denied.append(option)
            denies = True
        else:
            found.spoken_of.append(option)
    return denies


def _references(said: Passage, card: Card) -> list[tuple[Option, int, int]]:
    """In the order of the message."""
    found = []
    for match in words("a_reference").finditer(said.low):
        options = named(said[slice(*match.span())], card, certain=True)
        if not options and said[slice(*match.span())].has("recommended_options"):
            options = [each for each in card.options if each.recommended]
        found += [(options[0], *match.span())] if len(options) == 1 else []
    for option in card.options:
        label = re.escape(Passage.label(option.label).low)
        patterns = [re.compile(rf"(?<![a-z\d]){label}(?![a-z\d])")]
        patterns += [words(name)] if (name := f"option_{option.id}") in lists() else []
        matches = [match for each in patterns for match in each.finditer(said.low)]
        # The 小 of 小程序 is no nickname.
        found += [(option, *m.span()) for m in matches if m[0][1:] or _is_bare(said[m.end() :])]
    found.sort(key=lambda each: (each[1], -each[2]))
    # "Front end" within "Front end + BaaS" names nothing.
    return [each for n, each in enumerate(found) if not any(each[2] <= wider[2] for wider in found[:n])]
