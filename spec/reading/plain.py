"""Messages that are certainly only a pick, a yes or no, or a steering phrase."""

from difflib import get_close_matches

from spec.cards import Card
from spec.commands import Choose, Command, Proceed
from spec.reading.passage import Passage
from spec.reading.picks import fits, labelled, picked
from spec.reading.polarity import negations, read_yes_no
from spec.reading.remarks import is_question, steering
from spec.reading.splitting import clauses_of
from spec.reading.terms import squeezed, terms
from spec.reading.weighing import asks_for_a_property
from spec.state import State

_LONGEST = 400
_OFTEN_MISTYPED = ("confirm", "confirmed", "correct", "looksgood", "soundsgood", "perfect", "approved")


def plain_answer(message: Passage, state: State) -> list[Command] | None:
    card = state.card
    if len(message) > _LONGEST or "?" in message.low:
        return None
    if card and (options := labelled(message, card)):
        return [Choose(options=[options[0].id])]
    parts = [part for part in clauses_of(message) if part.core() or steering(part)]
    ways = [steering(part) for part in parts]
    if card and (value := read_yes_no(message.raw)) is not None:
        found = answered(value, card, parts)
        if found or not all(ways):
            return found
    if card and asks_for_a_property(message, card):
        return None
    if card and card.kind == "boundary" and parts and all(part.says("sufficing") for part in parts):
        # Here "that's enough" speaks of the features, not of the questions.
        return [Proceed(how="recommended")] if card.recommended else None
    if ways and all(ways):
        firm = {way.how: way for way in ways if way and way.how != "recommended"}
        return [*firm.values()] if len(firm) == 1 else None if firm else [Proceed(how="recommended")]
    if card and fits(options := picked(message, card, certain=True), card):
        return [Choose(options=[option.id for option in options])]
    return None


def approves(message: Passage, card: Card) -> bool:
    """On a card that can only be confirmed: approval, however it is strung together, and nothing else."""
    if len(card.options) != 1 or not card.lines or len(message) > _LONGEST or is_question(message):
        return False
    if get_close_matches(squeezed(message.core()), _OFTEN_MISTYPED, cutoff=0.85) and len(message) < 12:
        return not negations(message) and not message.trimmed().equals("negative_word")
    if message.has("yet_to_approve"):
        return False
    message = message.without("salutation")
    rest = message.without("no_objection").without("approval")
    if rest == message or negations(rest):
        return False
    return set(terms(rest.without("approval_filler"))) <= set(terms(Passage.label(card.options[0].label)))


def answered(value: bool, card: Card, said: list[Passage]) -> list[Command] | None:
    """What a yes or a no means on this card, if anything."""
    ids = [option.id for option in card.options]
    if card.topic == "limits" and said and all(part.says("nothing_to_add") for part in said):
        return [Proceed(how="recommended")]
    for option_id in ("yes", "confirm") if value else ("no", "decline"):
        if option_id in ids:
            return [Choose(options=[option_id])]
    consents = value and (card.asks_leave or all(part.says("okay") for part in said))
    if card.topic.startswith("q:") and not consents:
        # "要" answers the question itself, whichever answer is recommended.
        opener = "label_yes" if value else "label_no"
        fitting = [option.id for option in card.options if Passage.of(option.label).opens(opener)]
        return [Choose(options=fitting)] if len(fitting) == 1 else None
    return [Proceed(how="recommended")] if value and card.recommended else None
