"""What an answer to a deciding question says beyond the options that it picks."""

import re
from itertools import product

from spec.cards import Card, Option
from spec.commands import Command, Note, PutLine, Revise
from spec.reading import splicing
from spec.reading.aiming import fit
from spec.reading.by_card.answering import (
    spanning,
)
from spec.reading.by_card.picked import pieces_of
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.replies import has_own_figure, stance_in
from spec.reading.terms import terms
from spec.reading.verbatim import A_STATEMENT

_FIGURE = re.compile(r"\d{1,6}")


def thoughts_of(said: Passage) -> list[Passage]:
    return [half for piece in pieces_of(said) for half in piece.split("answer_break")]


def is_a_reason(piece: Passage) -> bool:
    faulted = negations(piece) or piece.has("against") or piece.has("grievance")
    return bool(faulted) or piece.trimmed().has("gives_a_reason")


def new_figure(rest: list[Passage], options: list[Option]) -> list[Command]:
    """ "3, but 20 and not 9" changes the figure in that option's rule."""
    pieces = [half for piece in rest for half in thoughts_of(piece)]
    old = {
        figure
        for piece in pieces
        if negations(piece) or piece.has("figure_faulted")
        for figure in _FIGURE.findall(piece.low)
    }
    new = {figure for piece in pieces for figure in _FIGURE.findall(piece.low)} - old
    if len(old) != 1 or len(new) != 1:
        return []
    figure = re.compile(rf"(?<!\d){old.pop()}(?!\d)")
    drafts = [each.draft for option in options for each in option.effects if isinstance(each, PutLine)]
    holding = [each for each in drafts if len(figure.findall(each.text)) == 1]
    return [Revise(line=each.id, text=figure.sub(min(new), each.text)) for each in holding[:1]]


def refused_part(rest: list[Passage], options: list[Option]) -> list[Command]:
    """ "2, but don't show a streak" takes that piece out of the option's rule."""
    refusals = [each for each in rest if each.trimmed().opens("contrast") and each.has("order_denial")]
    drafts = [each.draft for option in options for each in option.effects if isinstance(each, PutLine)]
    for refusal, draft in product(refusals, drafts):
        denied = refusal.split("order_denial")[-1].trimmed()
        span = splicing.detachable(denied, draft.text, least="segment")
        piece, left = Passage.of(draft.text[slice(*span)]), splicing.without(draft.text, span)
        if left and not negations(piece) and fit(denied, piece.raw).share >= 0.5:
            return [Revise(line=draft.id, text=left)]
    return []


def further(rest: list[Passage], options: list[Option], message: Passage, card: Card) -> list[Command]:
    """A wish, a figure or a particular beside the pick. A reason is passed over."""
    kept = [place for place, piece in enumerate(rest) if _adds(piece, options, card)]
    if not kept or not card.typed:
        return []
    end = kept[-1] + 1
    while end < len(rest) and (not is_a_reason(rest[end]) or rest[end].opens("and_no")):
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
    if (
        said.opens("contrast")
        and negations(said)
        and any(fit(said, each.detail).share >= 0.5 for each in options)
    ):
        return True  # It takes something out of the option.
    if said.has("a_further_wish") and new > bool(stance.affirmed) * (1 + said.opens("contrast")):
        return True
    if is_a_reason(piece) and not (stance.affirmed and said.has("by_criterion")):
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
