"""The kind of product, named outright or described in other words."""

from spec.cards import Card, Option
from spec.catalogue.matching import route
from spec.commands import Choose, Command
from spec.language import HAN
from spec.reading.by_card.beside import asks, besides
from spec.reading.by_card.picked import naming
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.terms import keywords, terms
from spec.state import State


def read(message: Passage, card: Card, state: State) -> list[Command] | None:
    names = naming(message, card)
    if names.option:
        return [Choose(options=[names.option.id]), *besides(names.rest, message, names.at, state)]
    if names.torn or any(map(asks, names.rest)):
        return None
    told = [piece for piece in names.rest if not negations(piece) and not piece.opens("going_on_to")]
    fitting = [each for each in card.options if any(_fits(piece, each) for piece in told)]
    if len(fitting) != 1 or fitting[0] in names.denied:
        return None
    rest = [piece for piece in names.rest if piece.opens("going_on_to")]
    return [Choose(options=[fitting[0].id]), *besides(rest, message, names.at, state)]


def _fits(piece: Passage, option: Option) -> bool:
    if option.id == "other" or piece.has("hedge"):
        return False
    label = Passage.label(option.label)
    if keywords(piece) & keywords(label) or route(piece.raw).sure == option.id:
        return True
    # After 「不是报名」, one character of 「预约」 is enough.
    return piece.opens("it_is_rather") and any(HAN.match(each) for each in {*terms(piece)} & {*terms(label)})
