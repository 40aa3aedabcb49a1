"""An answer to a deciding question: its options, and in the person's words whatever they do not say."""

import re

from spec.cards import Card, Option
from spec.commands import Choose, Command, Note, Revise, Suggest, Unsure
from spec.reading.by_card.answering import (
    SAYS_SOMETHING,
    firm_matters,
    is_no_answer,
    last_thought,
    outright,
)
from spec.reading.by_card.general import read_generally
from spec.reading.by_card.particulars import further, is_a_reason, new_figure, refused_part, thoughts_of
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.picks import named, picked
from spec.reading.plain import answered
from spec.reading.polarity import verdict
from spec.reading.replies import Stance, has_own_figure, stance_in
from spec.reading.talk import is_talk
from spec.reading.terms import bulk, number, terms
from spec.reading.verbatim import A_STATEMENT
from spec.state import State


def read(message: Passage, card: Card, state: State) -> list[Command] | None:
    general = read_generally(message, state)
    if not card.typed or is_no_answer(general, message):
        return general
    firm, said = firm_matters(general, card), last_thought(message)
    own: list[Command] = [Note(text=said.after("own_answer").after("opener").raw)]
    misjudged = said.has("wrong_premise") and bulk(said) > A_STATEMENT
    if misjudged and not firm and not outright(said, card).option:
        return own
    options, rest = _several(said, card, general) if card.multiple else _one(message, card)
    if options and not card.multiple and _wants_another_too(said, options[0], card):
        return own
    if options:
        added = firm or new_figure(rest, options) or further(rest, options, message, card)
        if not any(isinstance(each, Revise) for each in added):
            added = [*refused_part(thoughts_of(said), options), *added]
        return [Choose(options=[each.id for each in card.options if each in options]), *added]
    # To find fault with an option's figure is to take that option.
    revised = [(each, change) for each in card.options if (change := new_figure(thoughts_of(said), [each]))]
    figures = {term for term in terms(said) if term.isdigit()} - {"1"}
    holders = [each for each in card.options if figures.intersection(terms(Passage.label(each.detail)))]
    if len(revised) == len(holders) == 1 and not Passage.label(revised[0][0].label).has("a_digit_in_label"):
        return [Choose(options=[revised[0][0].id]), *revised[0][1]]
    stances = [stance_in(each, card) for each in thoughts_of(said)]
    rivals = len({option.id for each in stances for option in each.affirmed}) > 1
    kinds = (Unsure, Note, Suggest) if stances[2:] else (Unsure, Note)
    guessed = all(isinstance(each, kinds) for each in general) or (rivals and not firm)
    return (
        own
        if guessed and stances and ((rivals and said.has("in_addition")) or _is_their_own(said, stances))
        else general
    )


def _wants_another_too(said: Passage, option: Option, card: Card) -> bool:
    """ "Mostly pictures, and some videos too" is not the answer that allows only pictures."""
    if said.has("any_position") or not Passage.label(option.label).has("exclusive_label"):
        return False
    later = [each for each in thoughts_of(said)[1:] if each.has("in_addition")]
    return any(other is not option for each in later for other in stance_in(each, card).affirmed)


def _chosen(commands: list[Command], card: Card) -> list[Option]:
    ids = {option for each in commands if isinstance(each, Choose) for option in each.options}
    return [each for each in card.options if each.id in ids]


def _is_their_own(said: Passage, stances: list[Stance]) -> bool:
    if is_talk(thoughts_of(said)[0]) or any(map(said.has, ("undecided", "passing_news", "any_position"))):
        return False
    only_denies = all(each.denied and not each.affirmed for each in stances)
    return said.has("sets_a_rule") and not only_denies and bulk(said) > SAYS_SOMETHING


def _one(message: Passage, card: Card) -> tuple[list[Option], list[Passage]]:
    """The option, and the pieces that may say more than it does."""
    found, said = outright(message, card), last_thought(message)
    pieces = thoughts_of(said)
    stances = [(each, stance_in(each, card)) for each in pieces]
    # 「三种」 counts kinds, and is not the third option.
    counts = any(each.affirmed and piece.opens("kinds_counted") for piece, each in stances[:1])
    if (found.option or found.torn) and not counts:
        return [found.option] if found.option else [], found.rest
    if not pieces or said.has("an_exception") or said.has("conditional"):
        return [], []
    denied = [*found.denied, *(option for _, each in stances for option in each.denied)]
    wanted = [(piece, option) for piece, each in stances for option in each.affirmed]
    if (value := verdict(pieces[0])) is not None and not pieces[0].says("assent"):
        wanted += [(pieces[0], each) for each in _chosen(answered(value, card, pieces[:1]) or [], card)]
    # Where two are worded, the one in a reason or an afterthought gives way.
    for kept in (
        wanted,
        [each for each in wanted if each[0].has("foremost")],
        [each for each in wanted if each[0] == pieces[0] or not each[0].trimmed().has("gives_a_reason")],
        [each for each in wanted if each[0] == pieces[0] and each[0].trimmed().has("settling_on")],
    ):
        if len({option.id for _, option in kept}) == 1:
            option = kept[0][1]
            counted = Passage.label(option.label).has("a_measure")
            other_figure = counted and any(
                has_own_figure(each.rest, option) for piece, each in stances if not is_a_reason(piece)
            )
            doubted = (
                any(each.says("dismissal") or each.core().opens("objection") for each in pieces[1:])
                and not denied
            )
            return [] if other_figure or doubted else [option], pieces
    left = [each for each in card.options if each not in denied]
    offers = any(
        not each.denied and not is_a_reason(piece) and bulk(piece) > SAYS_SOMETHING for piece, each in stances
    )
    return (left, pieces) if denied and len(left) == 1 and not wanted and not offers else ([], [])


def _several(said: Passage, card: Card, general: list[Command]) -> tuple[list[Option], list[Passage]]:
    said = said.trimmed()
    if excepting := said.find("all_but"):
        pieces = thoughts_of(said[excepting.end() :])
        items = pieces[0].split("choice_break") if pieces else []
        out = [named(each, card) or stance_in(each, card).affirmed for each in items]
        left = [each for each in card.options if not any(each in some for some in out)]
        denied = [option for each in pieces[1:] for option in stance_in(each, card).denied]
        return [each for each in left if each not in denied and out and all(out)], pieces[1:]
    pieces = thoughts_of(said)
    if pieces[1:] and pieces[-1].trimmed().says("the_others_wanted"):
        stances = [stance_in(each, card) for each in pieces[:-1]]
        refused = stances[0].denied
        if counted := pieces[-1].find("counted"):
            # "The other three" leaves out whatever was spoken of, however mildly.
            refused = [option for each in stances for option in (*each.affirmed, *each.denied)]
        left = [each for each in card.options if refused and each not in refused]
        size = number(counted["zh"] or counted["en"] or "") if counted else None
        return left if size in (None, 0, len(left)) else [], pieces[1:-1]
    wanted, pieces = _listed(said, card)
    listed, denied = bool(wanted), []
    unworded = said.without("mean_previous").without("mean_top")
    if not listed and any(map(unworded.has, ("by_position", "as_ticked", "the_others"))):
        return [], []
    for piece in pieces:
        stance = stance_in(piece, card)
        denied += stance.denied
        # After a pick, words of another option mostly explain it.
        explains = listed or (bool(wanted) and piece.trimmed().opens("own_reason"))
        wanted += stance.affirmed if piece.has("more_of_them") or not explains else []
    if wanted and not listed:
        wanted += [each for each in _chosen(general, card) if each not in denied]
    return wanted, pieces


def _listed(said: Passage, card: Card) -> tuple[list[Option], list[Passage]]:
    """The options whose places open the message, and the pieces after them."""
    pieces = thoughts_of(said)
    if match := words("listed_places").match(said.low):
        places = [int(each) for each in re.findall(r"\d", match[0])]
        options = [each for place, each in enumerate(card.options, 1) if place in places]
        return options if max(places) <= len(card.options) else [], thoughts_of(said[match.end() :])
    options = picked(pieces[0], card, certain=True) if pieces and pieces[0].has("by_position") else []
    return options, pieces[bool(options) :]
