"""An architecture, named or known by what it is wanted for. A need outweighs cost and ease."""

from spec.cards import Card, Option
from spec.commands import Choose, Command, Proceed, Unclear
from spec.reading.by_card.beside import asks, besides
from spec.reading.by_card.general import read_generally
from spec.reading.by_card.picked import Naming, naming, options_in, pieces_of
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.properties import by_price, priced
from spec.reading.remarks import question
from spec.reading.spelling import standard
from spec.state import State

_BY_EFFORT = ("frontend", "baas", "separate")
_HOSTED = {"baas", "separate"}


def read(message: Passage, card: Card, state: State) -> list[Command] | None:
    names, pieces = naming(message, card), pieces_of(message)
    if names.torn:
        return None
    questioning = asks(pieces[-1]) or any(each.without("whichever_does").has("asking") for each in pieces)
    if not names.option and questioning:
        steers = any(isinstance(each, Proceed) for each in read_generally(message, state))
        unmarked = pieces[-1].trimmed().has("asked_unmarked")
        return [question(message, state)] if unmarked and not steers else None
    if not names.option and (message.has("undecided") or message.has("no_option")):
        return None
    whole = standard(message, card)
    signs = {piece: _signs(standard(piece, card).trimmed(), whole, card) for piece in names.rest}
    left = [names.option] if names.option else _left(names, [*signs.values()], card)
    if len(left) != 1:
        return [Unclear()] if not left and len(card.options) > 1 and not message.has("sum") else None
    if not names.option and not names.denied and len(card.options) == 1:
        return None
    chosen = left[0].id
    # "the cheaper second one" may praise an option for what another has.
    praised = [
        o
        for piece, (_, liked) in signs.items()
        if liked and not negations(piece)
        for o in options_in(piece, card)
    ]
    if not names.option and any(each.id != chosen for each in praised):
        return None
    rest = [piece for piece, sign in signs.items() if not _explains(piece, sign, chosen)]
    return [Choose(options=[chosen]), *besides(rest, message, names.at, state)]


Signs = tuple[set[str] | None, set[str] | None]
"""The options that meet a need, and those that meet a liking."""


def _left(names: Naming, signs: list[Signs], card: Card) -> list[Option]:
    left = [each for each in card.options if each not in names.denied]
    for needed, _ in signs:
        left = [each for each in left if needed is None or each.id in needed]
    for _, liked in signs:
        fitting = [each for each in left if liked is None or each.id in liked]
        needs = any(needed for needed, _ in signs)
        left = fitting or (left if needs or names.denied else [])
    return left


def _explains(piece: Passage, signs: Signs, chosen: str) -> bool:
    if any(map(piece.has, ("technology", "no_network"))) or (piece.has("sum") and piece.has("ceiling")):
        return False
    return any(chosen in each for each in signs if each) and not piece.has("asked_of_it_too")


def _signs(piece: Passage, whole: Passage, card: Card) -> Signs:
    if piece.has("later_on") and piece.has("upgrading"):
        return None, None
    return _needed(piece, whole, card), _liked(piece, card)


def _needed(piece: Passage, whole: Passage, card: Card) -> set[str] | None:
    ids = {each.id for each in card.options}
    if "frontend" not in ids:
        if _affirms(piece, "kept_local") and piece.has("some_device"):
            return set()  # No option that is left keeps it on their device.
        if piece.has("in_own_hands"):
            return {"separate"} if _affirms(piece, "in_own_hands") else None
        return (
            ({"baas"} if _affirms(piece, "ready_made") else {"separate"}) if piece.has("ready_made") else None
        )
    devices = {match[0] for match in words("some_device").finditer(piece.low)}
    losing = piece.has("losing_it") and (negations(piece) > 0 or piece.has("what_is_lost"))
    if piece.has("across_devices") or losing or len(devices) > 1:
        if piece.has("no_need_of_it"):
            return None if negations(piece.without("no_need_of_it")) else {"frontend"}
        # "no sharing" may quote the card or state a wish.
        sure = not negations(piece) or losing or whole.has("will_not_do")
        return _HOSTED if sure else None
    if _affirms(piece, "kept_local"):
        return {"frontend"}
    if not piece.has("hosted") or piece.has("putting_up_with"):
        return None
    if _complains(piece) or piece.core().opens("not_wanting"):
        return None if negations(piece.without("not_wanting")) else {"frontend"}
    return _HOSTED if _affirms(piece, "hosted") else None


def _liked(piece: Passage, card: Card) -> set[str] | None:
    ids = [each.id for each in card.options]
    easiest = {next((each for each in _BY_EFFORT if each in ids), "")}
    cheapest = {by_price(card)[0].id}
    if _affirms(piece, "worth_paying"):
        return _HOSTED if "frontend" in ids else None
    if quoted := priced(piece, card):
        return {each.id for each in card.options if (each in quoted) != bool(negations(piece))}
    if _affirms(piece, "sake_separate") or _affirms(piece, "able_to_run_it"):
        return {"separate"}
    if piece.has("upkeep") and _complains(piece) and not negations(piece):
        return easiest
    if _affirms(piece, "costing_less") or _affirms(piece, "for_nothing"):
        return cheapest
    if _affirms(piece, "least_effort") and not piece.has("design"):
        return easiest
    if negations(piece) != 1 or piece.has("putting_up_with") or piece.has("not_understanding"):
        return None
    return easiest if piece.has("upkeep") else cheapest if piece.has("paying_monthly") else None


def _complains(piece: Passage) -> bool:
    return piece.has("against") or piece.has("grievance")


def _affirms(piece: Passage, name: str) -> bool:
    return piece.has(name) and not negations(piece.without(name)) and not piece.has("too_plain")
