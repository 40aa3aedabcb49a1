"""An answer to a deciding question: its options, and in the person's words whatever they do not say."""

import re

from spec.cards import Card, Option
from spec.commands import Choose, Command, Note, PutLine, Revise, Unsure
from spec.reading.by_card.answering import (
    SAYS_SOMETHING,
    firm_matters,
    is_no_answer,
    last_thought,
    outright,
    spanning,
)
from spec.reading.by_card.general import read_generally
from spec.reading.by_card.picked import pieces_of
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.picks import named, picked
from spec.reading.plain import answered
from spec.reading.polarity import negations, verdict
from spec.reading.replies import Stance, has_own_figure, stance_in
from spec.reading.talk import is_talk
from spec.reading.terms import bulk, terms
from spec.reading.verbatim import A_STATEMENT
from spec.state import State

STEPS = ("decide",)

_FIGURE = re.compile(r"\d{1,6}")


def read(message: Passage, card: Card, state: State) -> list[Command] | None:
    general = read_generally(message, state)
    if not card.typed or is_no_answer(general, message):
        return general
    firm, said = firm_matters(general, card), last_thought(message)
    if (
        said.has("wrong_premise")
        and bulk(said) > A_STATEMENT
        and not firm
        and not outright(said, card).option
    ):
        return [Note(text=said.after("own_answer").after("opener").raw)]
    options, rest = _several(said, card, general) if card.multiple else _one(message, card)
    if options:
        added = [] if firm else _new_figure(rest, options) or _further(rest, options, message, card)
        return [Choose(options=[each.id for each in card.options if each in options]), *firm, *added]
    stances = [stance_in(each, card) for each in _pieces(said)]
    rivals = len({option.id for each in stances for option in each.affirmed}) > 1
    guessed = all(isinstance(each, Unsure | Note) for each in general) or (rivals and not firm)
    if guessed and stances and _is_their_own(said, stances):
        return [Note(text=said.after("own_answer").after("opener").raw)]
    return general


def _pieces(said: Passage) -> list[Passage]:
    return [half for piece in pieces_of(said) for half in piece.split("answer_break")]


def _chosen(commands: list[Command], card: Card) -> list[Option]:
    ids = {option for each in commands if isinstance(each, Choose) for option in each.options}
    return [each for each in card.options if each.id in ids]


def _is_their_own(said: Passage, stances: list[Stance]) -> bool:
    if is_talk(_pieces(said)[0]) or any(map(said.has, ("undecided", "passing_news", "any_position"))):
        return False
    only_denies = all(each.denied and not each.affirmed for each in stances)
    return said.has("sets_a_rule") and not only_denies and bulk(said) > SAYS_SOMETHING


def _is_a_reason(piece: Passage) -> bool:
    faulted = negations(piece) or piece.has("against") or piece.has("grievance")
    return bool(faulted) or piece.trimmed().has("gives_a_reason")


def _one(message: Passage, card: Card) -> tuple[list[Option], list[Passage]]:
    """The option, and the pieces that may say more than it does."""
    found, said = outright(message, card), last_thought(message)
    if found.option or found.torn:
        return [found.option] if found.option else [], found.rest
    pieces = _pieces(said)
    stances = [(each, stance_in(each, card)) for each in pieces]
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
                has_own_figure(each.rest, option) for piece, each in stances if not _is_a_reason(piece)
            )
            doubted = (
                any(each.says("dismissal") or each.core().opens("objection") for each in pieces[1:])
                and not denied
            )
            return [] if other_figure or doubted else [option], pieces
    left = [each for each in card.options if each not in denied]
    offers = any(
        not each.denied and not _is_a_reason(piece) and bulk(piece) > SAYS_SOMETHING
        for piece, each in stances
    )
    return (left, pieces) if denied and len(left) == 1 and not wanted and not offers else ([], [])


def _several(said: Passage, card: Card, general: list[Command]) -> tuple[list[Option], list[Passage]]:
    said = said.trimmed()
    if excepting := said.find("all_but"):
        pieces = _pieces(said[excepting.end() :])
        items = pieces[0].split("choice_break") if pieces else []
        out = [named(each, card) or stance_in(each, card).affirmed for each in items]
        if not out or not all(out) or pieces[1:]:
            return [], []
        return [each for each in card.options if not any(each in some for some in out)], []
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
    pieces = _pieces(said)
    if match := words("listed_places").match(said.low):
        places = [int(each) for each in re.findall(r"\d", match[0])]
        options = [each for place, each in enumerate(card.options, 1) if place in places]
        return options if max(places) <= len(card.options) else [], _pieces(said[match.end() :])
    options = picked(pieces[0], card, certain=True) if pieces and pieces[0].has("by_position") else []
    return options, pieces[bool(options) :]


def _new_figure(rest: list[Passage], options: list[Option]) -> list[Command]:
    """ "3, but 20 and not 9" changes the figure in that option's rule."""
    pieces = [half for piece in rest for half in _pieces(piece)]
    old = {figure for piece in pieces if negations(piece) for figure in _FIGURE.findall(piece.low)}
    new = {figure for piece in pieces for figure in _FIGURE.findall(piece.low)} - old
    if len(old) != 1 or len(new) != 1:
        return []
    figure = re.compile(rf"(?<!\d){old.pop()}(?!\d)")
    drafts = [each.draft for option in options for each in option.effects if isinstance(each, PutLine)]
    holding = [each for each in drafts if len(figure.findall(each.text)) == 1]
    return [Revise(line=each.id, text=figure.sub(min(new), each.text)) for each in holding[:1]]


def _further(rest: list[Passage], options: list[Option], message: Passage, card: Card) -> list[Command]:
    """A wish, a figure or a particular beside the pick. A reason is passed over."""
    kept = [place for place, piece in enumerate(rest) if _adds(piece, options, card)]
    if not kept or not card.typed:
        return []
    end = kept[-1] + 1
    while end < len(rest) and (not _is_a_reason(rest[end]) or rest[end].opens("and_no")):
        end += 1
    text = spanning(rest[:end], message).after("connective").raw
    return [Note(text=text, feature=next(iter(card.typed.features), ""), aside=True)]


def _adds(piece: Passage, options: list[Option], card: Card) -> bool:
    stance, said = stance_in(piece, card), piece.trimmed()
    rival = any(each not in options for each in stance.affirmed)
    new = _novelty(said if rival else stance.rest, options, card)
    if not new or said.opens("because") or any(each not in options for each in stance.denied):
        return False
    if said.has("a_provider") and not negations(said):
        return True
    if said.has("a_further_wish") and new > 2 * (bool(stance.affirmed) and said.opens("contrast")):
        return True
    if _is_a_reason(piece) and not (stance.affirmed and said.has("by_criterion")):
        return False
    # In a list of picks, an item that is no option is one more.
    items = [stance_in(each, card) for each in piece.split("choice_break")] if card.multiple else []
    if any(
        not each.affirmed and _novelty(each.rest, options, card) > 1 for each in items[not stance.affirmed :]
    ):
        return True
    if card.multiple and not stance.affirmed and said.opens("a_criterion"):
        return True
    if not said.low.isascii() and new > A_STATEMENT - 2:
        return True
    figure = all(has_own_figure(stance.rest, each) for each in options)
    return figure or (
        bool(stance.affirmed) and (new > A_STATEMENT - 2 or (said.has("by_criterion") and new > 2))
    )


def _novelty(said: Passage, options: list[Option], card: Card) -> int:
    """The bulk of the words that neither the question nor these options have."""
    shown = " ".join([card.question, *(f"{each.label} {each.detail}" for each in options)])
    known = terms(Passage.label(shown))
    left = terms(said.without("choosing_filler").without("filler"))
    return sum(2 if term.isascii() else 1 for term in left if term not in known)
