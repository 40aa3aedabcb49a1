"""Readings that something else in the same message speaks against. They are asked about again."""

from spec.cards import Card, Option
from spec.commands import Ask, Change, Choose, Command, Revise, SetFact, Unclear, Unsure
from spec.reading.leaning import signs
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.picks import named
from spec.reading.polarity import negations
from spec.reading.splitting import clauses_of
from spec.reading.terms import keywords

_A_FEW_WORDS = 6


def unless_vetoed(commands: list[Command], message: Passage, card: Card) -> list[Command]:
    ids = [option for each in commands if isinstance(each, Choose) for option in each.options]
    chosen = [option for option in card.options if option.id in ids]
    if chosen and card.options[1:] and (_points_elsewhere(chosen, message, card) or _denied(chosen, message)):
        return [Unclear()]
    if chosen and _is_at_odds(chosen, commands, message, card):
        return [Unclear()]
    if card.kind != "review":
        return commands
    edits = [each for each in commands if isinstance(each, Revise)]
    if not edits and message.has("strikes_a_line") and any(isinstance(each, Change) for each in commands):
        # "drop the account check" is about a line, and not about accounts.
        return [Ask(text=message.raw, about="change")]
    return [Unsure(text=message.raw)] if any(_guts(each, message, card) for each in edits) else commands


def _points_elsewhere(chosen: list[Option], message: Passage, card: Card) -> bool:
    """The message ends on the place of an option that is not among those read."""
    if message.trimmed().opens("all_but"):
        return False
    last = clauses_of(message)[-1].split("step_break")[-1].trimmed()
    pointer = words("pointer", at_end=True).search(last.low)
    if not pointer or "倒数" in last.low or negations(last) or last.has("leaving_out") or last.has("against"):
        return False
    return any(each not in chosen for each in named(last[pointer.start() :], card, certain=True))


def _denied(chosen: list[Option], message: Passage) -> bool:
    labels = [Passage.label(each.label) for each in chosen]
    if message.has("not_only_me") and any(label.has("label_alone") for label in labels):
        return True
    waved_off = [each for each in clauses_of(message) if each.has("no_trouble")]
    return any(signs(each.without("no_trouble")) & signs(label) for each in waved_off for label in labels)


def _is_at_odds(chosen: list[Option], commands: list[Command], message: Passage, card: Card) -> bool:
    """A question, a swap that was not made, or a group of users who share nothing with anyone."""
    if message.has("asks_in_passing"):
        return True
    if card.kind == "boundary" and message.has("in_its_place"):
        wanted = (
            keywords(clauses_of(message.split("rather_than")[0])[-1]) if message.has("rather_than") else None
        )
        missed = wanted is not None and not any(
            wanted & keywords(Passage.label(each.label)) for each in chosen
        )
        return missed or [each.id for each in chosen] == card.recommended
    alone = any(
        isinstance(each, SetFact) and (each.key, each.value) == ("multi_user", False) for each in commands
    )
    return card.topic == "users" and alone and Passage.label(chosen[0].label).has("label_circle")


def _guts(edit: Revise, message: Passage, card: Card) -> bool:
    """ "X rather than Y" swaps a few words, so it must not take most of the line with it."""
    old = next((Passage.label(line.text) for line in card.lines if line.id == edit.line), None)
    if old and old.raw == edit.text:
        return True  # Whatever they wanted changed, this is not it.
    if not old or not edit.text or edit.line in ("look", "name") or not message.has("rather_than"):
        return False
    lost = keywords(old) - keywords(Passage.of(edit.text)) - keywords(message)
    return sum(2 if word.isascii() else 1 for word in lost) > _A_FEW_WORDS
