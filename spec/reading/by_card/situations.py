"""When it is used: one situation on the card, several, or the person's own."""

from spec.cards import Card, Option
from spec.commands import Choose, Command, SetFact, Unclear
from spec.reading.by_card.answering import (
    affirmed,
    description,
    firm_matters,
    is_no_answer,
    labelled_as,
    last_thought,
    only_guesses,
    outright,
    resembled,
    spanning,
    wishes_in,
)
from spec.reading.by_card.general import read_generally
from spec.reading.by_card.picked import pieces_of
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.talk import is_talk
from spec.reading.terms import bulk
from spec.reading.verbatim import A_STATEMENT
from spec.state import State

_HABITS = {"use_again": "label_again", "use_once": "label_once", "use_unattended": "label_unattended"}


def read(message: Passage, card: Card, state: State) -> list[Command] | None:
    general, found = read_generally(message, state), outright(message, card)
    firm, said = firm_matters(general, card), last_thought(message)
    if is_no_answer(general, message):
        return general
    if found.option:
        told = [each for each in affirmed(found.rest) if _tells_when(each)]
        told_of = description(spanning(told, message)) if told else ""
        return [Choose(options=[found.option.id], words=told_of), *wishes_in(found.rest, firm)]
    if both := _both(said, card) or _each_for_someone(said, found.spoken_of, card):
        return [both, *firm]
    talk = is_talk(said.after("own_answer")) and not said.has("not_that")
    if found.torn or firm or talk or (said.has("passing_news") and not said.has("use_again")):
        return general
    return _described(said, card, general) or general


def _tells_when(piece: Passage) -> bool:
    return (piece.has("names_a_time") or piece.has("firm_demand")) and not piece.has("wished_too")


def _described(said: Passage, card: Card, general: list[Command]) -> list[Command]:
    own, declined = description(said), said.opens("own_answer") or said.opens("none_quite")
    if not declined and (option := _habit(said, card) or _likened(said, card)):
        plain = general == [Choose(options=[option.id])] or not affirmed(pieces_of(said))
        return [Choose(options=[option.id], words="" if plain else own)]
    guessed = general == [Unclear()] or only_guesses(general, card)
    placed = (declined or said.has("a_setting") or said.has("names_a_time")) and not said.opens(
        "aside_opener"
    )
    return (
        [SetFact(key="scenario", value=own)]
        if guessed and placed and own and bulk(said) >= A_STATEMENT
        else []
    )


def _each_for_someone(said: Passage, spoken_of: list[Option], card: Card) -> Choose | None:
    """ "buyers are 1, I am 2"."""
    weighs = negations(said) or any(map(said.has, ("pick_in_doubt", "against", "comparing_them")))
    ids = [each.id for each in card.options if each in spoken_of]
    return Choose(options=ids) if len(ids) == 2 and pieces_of(said)[1:] and not weighs else None


def _both(said: Passage, card: Card) -> Choose | None:
    pieces = pieces_of(said)
    both = next((each for each in affirmed(pieces) if each.trimmed().has("both_apply")), None)
    if not both or both.has("of_us") or bulk(both.without("both_apply").without("filler")) >= A_STATEMENT - 1:
        return None
    rest = pieces[pieces.index(both) + 1 :]
    told_of = description(spanning(rest, said)) if rest else ""
    if main := next((_habit(each, card) for each in rest if each.has("foremost")), None):
        return Choose(options=[main.id], words=description(said))
    options = card.options
    if len(options) > 2 and not said.has("all_three"):
        options = [option for label in _HABITS.values() if (option := labelled_as(card, label))]
    return Choose(options=[each.id for each in options], words=told_of) if options[1:] else None


def _habit(said: Passage, card: Card) -> Option | None:
    """Among the habits that recur from one interview to the next."""
    options = {cue: option for cue, label in _HABITS.items() if (option := labelled_as(card, label))}
    pieces = [each.trimmed() for each in pieces_of(said)]
    scores = {cue: sum(_weight(each, cue) for each in pieces) for cue in options}
    if len(scores) < 2:
        return None
    best, second = sorted(scores, key=lambda cue: -scores[cue])[:2]
    if scores[best] == scores[second] == 0 and said.has("need_arising"):
        return options.get("use_once")
    ahead = scores[best] > scores[second] and (scores[best] > 0 or len(card.options) == 2)
    return options[best] if ahead else None


def _weight(piece: Passage, cue: str) -> int:
    """A denied habit counts against itself, and a daily look is more daily than brief."""
    match = piece.find(cue)
    if not match:
        return 0
    # In 「找不到就马上查」 the denial belongs to the occasion.
    before = piece[: match.start()]
    start = max((each.end() for each in words("occasion_ends").finditer(before.low)), default=0)
    denied = negations(before[start:]) or before.has("doubting_it")
    return -3 if denied else 1 + (cue == "use_again" and piece.has("use_daily"))


def _likened(said: Passage, card: Card) -> Option | None:
    option = resembled(said, card, 1 if said.opens("that_is_it") else 2)
    habitual = option and any(map(Passage.label(option.label).has, _HABITS.values()))
    return None if habitual or said.opens("not_that") else option
