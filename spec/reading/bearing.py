"""Whether the person's words bear out a choice that a model read into them."""

from spec.cards import Card, Option
from spec.commands import Ask, Choose, Command, Proceed, Suggest
from spec.reading.answer import read_answer
from spec.reading.by_card import read_by_card
from spec.reading.leaning import signs
from spec.reading.passage import Passage
from spec.reading.plain import plain_answer
from spec.reading.polarity import negations
from spec.reading.splitting import clauses_of, sentences_of
from spec.state import State

_LONGEST = 400


def bears_out(message: str, quote: str, chosen: list[str], state: State) -> bool:
    """The quote is widened to whole clauses, since "don't want X" also holds the words "want X"."""
    card, said = state.card, _around(quote, message)
    if card is None or len(said) > _LONGEST:
        return False
    if _card_reader_agrees(message, said, chosen, state):
        return True
    by_rules = read_answer(said, state)
    if any(isinstance(each, Ask) for each in by_rules):
        return False
    if picks := [found for each in by_rules if (found := _picked(each, card)) is not None]:
        return set(picks[0]) == set(chosen)
    # Lines are confirmed only by words that rules read as approval.
    if len(card.options) == 1 and _opens_with_approval(Passage.of(message), said, state):
        return chosen == card.recommended
    if len(card.options) < 2 or card.kind in ("change", "conflict", "boundary") or said.has("undecided"):
        return False
    options = [option for option in card.options if option.id in chosen]
    return all(any(_is_about(part, option, card, options) for part in clauses_of(said)) for option in options)


def _card_reader_agrees(message: str, said: Passage, chosen: list[str], state: State) -> bool:
    """On the whole message, or on its last sentence, which nothing can take back."""
    closing = [
        each.raw for each in sentences_of(Passage.of(message))[1:][-1:] if said.trimmed().raw in each.raw
    ]
    found = [
        each for text in (message, *closing) if len(text) <= _LONGEST for each in read_by_card(text, state)
    ]
    return any(isinstance(each, Choose) and set(each.options) == set(chosen) for each in found)


def _opens_with_approval(message: Passage, said: Passage, state: State) -> bool:
    """As in "Yes, I can use that. By the way…", unless the sentence goes on to take something back."""
    sentence = next(iter(sentences_of(message)), message)
    first = next(iter(clauses_of(sentence)), sentence)
    doubted = any(map(sentence.has, ("contrast", "misgiving", "undecided"))) or negations(sentence) > 0
    if doubted or first.low.strip() not in said.low or "?" in sentence.low or not state.card:
        return False
    return [_picked(each, state.card) for each in plain_answer(first, state) or []] == [
        state.card.recommended
    ]


def _around(quote: str, message: str) -> Passage:
    start = max(message.find(quote), 0)
    whole, position, spans = Passage.of(message), 0, []
    for clause in clauses_of(whole):
        position = message.find(clause.raw, position)
        if position < start + len(quote) and start < position + len(clause):
            spans += [position, position + len(clause)]
        position += len(clause)
    return whole[min(spans) : max(spans)] if spans else whole


def _picked(command: Command, card: Card) -> list[str] | None:
    if isinstance(command, Choose | Suggest):
        return command.options
    if isinstance(command, Proceed):
        return card.recommended if command.how == "recommended" else []
    return None


def _wording(option: Option) -> Passage:
    return Passage.label(f"{option.label} {option.detail}")


def _is_about(part: Passage, option: Option, card: Card, chosen: list[Option]) -> bool:
    """It has more in common with this option than with any that was left, and does not turn it down."""
    if part.has("against") or (negations(part) and not negations(_wording(option))):
        return False
    shared = signs(part) & signs(_wording(option))
    rivals = [signs(part) & signs(_wording(each)) for each in card.options if each not in chosen]
    # Words that fit two options equally still bear out the one that was recommended.
    tied = bool(shared) and option.recommended and not card.multiple and card.typed is None
    return len(shared) + tied > max(map(len, rivals), default=0)
