"""Words that no rule understood are kept as they stand only on a sign that they were meant that way."""

from spec import drafts
from spec.cards import Card
from spec.commands import (
    AddFeature,
    Ask,
    Choose,
    Command,
    Constrain,
    Effect,
    Note,
    OffTopic,
    Proceed,
    PutLine,
    Reject,
    SetFact,
    Unclear,
    Unsure,
)
from spec.reading.binding import whole_limits
from spec.reading.fitting import fitted
from spec.reading.leftovers import leftovers_put_back
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.spelling import LONGEST
from spec.reading.splitting import clauses_of
from spec.reading.talk import is_interruption, is_talk, without_talk
from spec.reading.terms import bulk
from spec.reading.titles import whole_titles
from spec.reading.verbatim import A_STATEMENT, is_a_further_rule, is_sure, other_matter
from spec.reading.vetoes import unless_vetoed
from spec.state import State

_DESCRIBED = ("features", "users", "scenario")
_A_TITLE = 6


def unless_guessed(commands: list[Command], text: str, state: State) -> list[Command]:
    """A long message is a page of notes, and with no card open a change is confirmed anyway."""
    card, message = state.card, Passage.of(text).trimmed()
    if card is None or card.step == "goal" or len(message) > LONGEST:
        return commands
    if is_interruption(commands, message, state):
        return [OffTopic()]
    for check in (without_talk, unless_vetoed, fitted, whole_limits, whole_titles):
        commands = check(commands, message, card)
    commands = leftovers_put_back(commands, message, state)
    unread = all(isinstance(each, Note | Unclear) for each in commands)
    firm = "?" not in message.low and not message.has("hedge")
    if unread and firm and (evident := _barred(message) or _one_more_feature(message, card)):
        return [evident]
    if unread and (rule := message.after("connective").after("adding_a_rule")) != message.after("connective"):
        return [Note(text=rule.raw, aside=True)] if rule else [Unclear()]
    if commands == [Unclear()] and is_a_further_rule(message, card, state):
        return [Note(text=message.after("connective").raw)]
    if commands == [Unclear()]:
        if not _asks_for_something(message, card):
            return commands
        matter = other_matter(message)
        return [Unsure(text=message.raw, matter=matter, likely=bool(matter) or message.has("wish"))]
    guess = _verbatim(commands, card)
    if not guess:
        return _without_stray_words(commands, message, state, card)
    if is_sure(guess, message, card, state):
        return commands
    if card.typed:
        guess = [PutLine(draft=drafts.filled_in(card.typed, message.raw))]
    answer = guess if card.typed or card.step in _DESCRIBED else []
    return [
        Unsure(text=message.raw, answer=answer, matter=other_matter(message), likely=not is_talk(message))
    ]


def _barred(message: Passage) -> Reject | None:
    """One technology, which they or somebody whom they quote will not have."""
    names = [*words("technology").finditer(message.low)]
    rest = message.without("bars_a_technology")
    if len(names) != 1 or rest == message or negations(rest):
        return None
    return Reject(what="option", subject=message[slice(*names[0].span())].raw, reason=message.raw)


def _one_more_feature(message: Passage, card: Card) -> AddFeature | None:
    wanted = message.after("also_wanted")
    if card.kind != "boundary" or wanted == message or negations(wanted) or len(clauses_of(wanted)) > 1:
        return None
    other = is_talk(wanted) or other_matter(message) or wanted.has("about_a_fact")
    return None if other or bulk(wanted) < _A_TITLE else AddFeature(text=wanted.raw)


def _verbatim(commands: list[Command], card: Card) -> list[Effect]:
    """The readings that any words at all would get. Nothing, if a rule understood a part of the message."""
    found: list[Effect] = []
    for command in commands:
        match command:
            case Note():
                found.append(command)
            case SetFact(key=key) if key == card.step and key in _DESCRIBED:
                found.append(command)
            case AddFeature() if card.step == "features":
                found.append(command)
            case Choose(options=ids) if card.step == "features" and commands[1:]:
                found += [each for option in card.options if option.id in ids for each in option.effects]
            case _:
                return []
    return found


def _without_stray_words(
    commands: list[Command], message: Passage, state: State, card: Card
) -> list[Command]:
    """Beside a question or a skip, what is left over is mostly talk. So is "either will do" beside a pick."""
    if commands == [Proceed(how="recommended")] and card.options[1:] and message.has("pointer"):
        return [Unclear()]
    asks = any(isinstance(each, Ask) or each == Proceed(how="skip") for each in commands)

    def is_stray(command: Command) -> bool:
        if isinstance(command, Constrain):
            return Passage.of(command.text).has("asks_who")
        if isinstance(command, SetFact) and _verbatim([command], card):
            return asks and not is_sure([command], Passage.of(str(command.value)), card, state)
        return isinstance(command, AddFeature) and Passage.of(command.text).has("about_the_speaker")

    return [each for each in commands if not is_stray(each)] or [Unclear()]


def _asks_for_something(message: Passage, card: Card) -> bool:
    """Merely asking again would be a dead end for a real wish that no rule can read."""
    if card.kind == "question" or is_talk(message) or message.has("confusion") or message.has("opinion"):
        return False
    cued = message.has("wanting_more") or message.has("amount") or len(clauses_of(message)) > 2
    return bool(other_matter(message)) or (cued and bulk(message.without("filler")) >= A_STATEMENT)
