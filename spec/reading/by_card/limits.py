"""The limits card: picks, sums, dates, head counts and places, in any mixture."""

from spec.cards import Card, Option
from spec.commands import Change, Choose, Command, Constrain, Note, Proceed, SetFact, Unsure
from spec.reading.by_card.general import read_generally
from spec.reading.by_card.parts import Role, parts_of, way_of
from spec.reading.lexicon import words
from spec.reading.limits import withdrawn
from spec.reading.measures import Piece, pieces_of
from spec.reading.offered import offered_limits
from spec.reading.passage import Passage
from spec.reading.picks import picked
from spec.reading.places import is_a_name, is_only_a_region, region_of
from spec.reading.polarity import negations
from spec.reading.remarks import question
from spec.state import State

_MEASURES = ("budget", "free", "deadline", "scale", "region")


def read(message: Passage, card: Card, state: State) -> list[Command] | None:
    parts = parts_of(_unnumbered(message))
    if any(withdrawn(part.text, state.spec.limits) for part in parts):
        return None
    asked = [part for part in parts if part.role == Role.QUESTION and not _is_tentative(part.text)]
    pieces = [
        piece
        for part in parts
        if part not in asked
        for piece in pieces_of(part.text, part.start, card)
        if piece.matter or part.role == Role.CONTENT
    ]
    pieces = _in_context(pieces, message, card)
    others = [each for piece in pieces if piece.matter in (None, "other") for each in _aside(piece, state)]
    runs = _runs([each for each in pieces if each.matter not in (None, "open", "other")], message)
    if not runs and not others:
        if asked:
            return [question(message, state)] if pieces and state.spec.idea else None
        if not any(piece.matter == "open" for piece in pieces):
            return None
        return [next(filter(None, (way_of(part.text) for part in parts)), Proceed(how="recommended"))]
    if not runs and not any(isinstance(each, Constrain) for each in others):
        return None
    options, changes = _recorded(runs, message, card, choosing=not asked)
    if asked:
        return [*changes, *others, question(asked[0].text, state)]
    closed = any(isinstance(each, Constrain) and each.about in _MEASURES for each in changes)
    done = any(piece.matter in ("open", "region") for piece in pieces)
    ids = [each.id for each in card.options if each in options] or (
        card.recommended if done and not closed else []
    )
    return [*([Choose(options=ids)] if ids else []), *changes, *others]


def _unnumbered(message: Passage) -> Passage:
    """In "3, 5. Twelve of us" the 5 is a pick, although it looks like the number of an item."""
    if message.opens("first_of_a_list"):
        return message
    return Passage(message.raw, words("pick_stop").sub(";", message.low))


def _is_tentative(text: Passage) -> bool:
    """ "maybe 30 people?" answers, although it has a question mark."""
    return not text.core().has("question_form") and text.has("a_figure")


def _in_context(pieces: list[Piece], message: Passage, card: Card) -> list[Piece]:
    """What a piece is about where only its neighbours tell."""
    found: list[Piece] = []
    given = {matter for piece in pieces for matter in piece.matters}
    unplaced = "region" not in given and bool(given & {*_MEASURES, "pick"})
    for piece in pieces:
        text, matters = piece.text, piece.matters
        last = next((each for each in reversed(found) if each.matter), None)
        if (_is_faulted(text) and piece.matter not in ("open", "free")) or _is_an_errand(piece, last):
            matters = ()
        elif found and _lowers_the_sum(piece, found[-1].text, card):
            found[-1], matters = Piece(found[-1].text, found[-1].start, ("budget",)), ("budget",)
        elif last and last.matter in _MEASURES and _goes_on(piece, last, message):
            matters = last.matters[:1]
        elif (
            not matters
            and is_a_name(text)
            and (unplaced or (last and last.matter == "region" and text.raw.istitle()))
        ):
            matters = ("region",)
        found.append(Piece(text, piece.start, matters))
    return found


def _is_faulted(text: Passage) -> bool:
    """ "a week is too soon" only explains another choice."""
    return (text.has("falls_short") or text.has("needless_limit")) and not text.has("little_money")


def _lowers_the_sum(piece: Piece, before: Passage, card: Card) -> bool:
    """In "20 a month is too much, 5 maybe" the 5 is money, and not the fifth option."""
    if piece.matter not in ("pick", None) or not (_is_faulted(before) and before.has("each_period")):
        return False
    options = picked(piece.text, card, certain=True)
    return piece.text.has("a_figure") and not any(_matters_of(each) & {"free", "budget"} for each in options)


def _is_an_errand(piece: Piece, last: Piece | None) -> bool:
    """In "don't know yet, we meet next week" the date is when they will know."""
    if piece.matters != ("deadline",) or not last or last.matter != "open" or piece.text.has("wanted_by"):
        return False
    return piece.text.has("conferring") or last.text.has("conferring")


def _goes_on(piece: Piece, last: Piece, message: Passage) -> bool:
    text = piece.text
    if piece.matter not in (None, "other"):
        return piece.matter in ("free", "pick") and text.opens("second_thought") and text.has("a_figure")
    if text.has("refers_to_it") or text.has("each_period"):
        return True
    return text.has("a_figure") and not text.has("how_often") and not message[last.end :].opens("full_stop")


def _aside(piece: Piece, state: State) -> list[Command]:
    """A piece on none of the card's matters is a reason, unless it asks for something."""
    text = piece.text.after("connective")
    found = read_generally(text, state)
    firm: list[Command] = [
        each for each in found if isinstance(each, Change) and not isinstance(each, Constrain | Note)
    ]
    if firm:
        return firm
    if piece.matter or (text.has("a_gadget") and not text.has("opinion")):
        return [Constrain(text=text.raw)]
    if piece.text.has("further_wish") and text.has("requirement"):
        return [Note(text=text.raw)]
    if text.has("a_figure") and not text.has("how_often") and not _is_faulted(text):
        return [Unsure(text=text.raw, matter=Constrain(text=text.raw))]
    return []


def _runs(pieces: list[Piece], message: Passage) -> list[list[Piece]]:
    """Neighbours on one matter are one limit, as a correction or a date needs what came before it."""
    runs: list[list[Piece]] = []
    for piece in pieces:
        last = runs[-1][-1] if runs else None
        if last and last.matter == piece.matter:
            corrected = message[last.end : piece.end].has("second_thought")
            if piece.matter == "pick" and corrected:
                runs.pop()
            elif piece.matter != "pick" and (corrected or not message[last.end : piece.start].core()):
                runs[-1].append(piece)
                continue
        runs.append([piece])
    return runs


def _recorded(
    runs: list[list[Piece]], message: Passage, card: Card, *, choosing: bool
) -> tuple[list[Option], list[Change]]:
    options: list[Option] = []
    changes: list[Change] = []
    regions = set()
    for run in runs:
        first = run[0]
        said = message[first.start : run[-1].end].after("measure_joint")
        if first.matter == "pick":
            options += picked(said.after("second_thought"), card, certain=True)
            continue
        if placed := [
            region for each in run if "region" in each.matters and (region := region_of(each.text))
        ]:
            regions |= set(placed)
        if choosing and (same := _offered(run, said, card)):
            options += same
        elif first.matter and first.matter != "open" and not (placed and all(map(_is_a_region, run))):
            changes.append(Constrain(text=said.raw, about=first.matter))
    if regions:
        region = regions.pop() if len(regions) == 1 else "both"
        offered = [each for each in card.options if each.id == region and choosing]
        options += offered
        changes += [] if offered else [SetFact(key="region", value=region)]
    if not choosing:
        return [], [*(effect for each in options for effect in each.effects), *changes]
    return [each for each in options if each.effects], changes


def _is_a_region(piece: Piece) -> bool:
    return piece.matters == ("region",) and is_only_a_region(piece.text)


def _offered(run: list[Piece], said: Passage, card: Card) -> list[Option]:
    """The options that say all that the run says."""
    matters = {matter for piece in run for matter in piece.matters}
    if any("region" in each.matters and not is_only_a_region(each.text) for each in run):
        return []
    if matters == {"free"} and not said.has("strictly_free"):
        return [each for each in card.options if _matters_of(each) == matters]
    if said.after("second_thought").has("second_thought") or region_of(said) == "both":
        return []
    if said.has("more_than") and not negations(said.without("more_than")):
        return []
    found = offered_limits(said, card)
    covered = {matter for each in found for matter in _matters_of(each)}
    return found if covered == matters and not said.has("fixed_day") else []


def _matters_of(option: Option) -> set[str]:
    return {each.about if isinstance(each, Constrain) else "region" for each in option.effects}
