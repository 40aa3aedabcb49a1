"""Clauses are read one by one. Where their readings do not fit each other or the card, none is trusted."""

from spec.cards import Card
from spec.commands import (
    AddFeature,
    Ask,
    Change,
    Choose,
    Command,
    Constrain,
    Note,
    Prefer,
    Proceed,
    Reject,
    Revise,
    SetFact,
    Suggest,
    Unclear,
)
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.remarks import is_question
from spec.reading.rhetoric import is_rhetorical
from spec.reading.splitting import clauses_of, sentences_of
from spec.reading.terms import keywords

_WAYS = ("approach", "architecture")


def fitted(commands: list[Command], message: Passage, card: Card) -> list[Command]:
    for check in (
        _beside_a_question,
        _about_the_options,
        _as_one_rule,
        _as_one_answer,
        _as_users,
        _beside_a_refusal,
    ):
        commands = check(commands, message, card)
    return commands


def _beside_a_question(commands: list[Command], message: Passage, card: Card) -> list[Command]:
    """What leads up to a question is a part of it: "without login, how does it know?" decides nothing."""
    ask = next((each for each in commands if isinstance(each, Ask)), None)
    changes: list[Command] = [each for each in commands if isinstance(each, Change)]
    if not ask or not changes:
        return commands
    clauses = [each.trimmed() for each in clauses_of(message)]
    settled: list[Command] = [each for each in changes if isinstance(each, SetFact | Revise | Prefer)]
    if ask.about == "change":
        # It only points at what the rest corrects, unless it joins a further wish to that.
        return settled if settled == changes and not message.has("further_wish") else [*settled, ask]
    if settled == changes and not is_question(clauses_of(message)[-1]) and _only_echoes(message):
        return settled
    apart = any(
        each.opens("turning_to") or each.has("about_meaning") or each.has("about_earlier")
        for each in clauses[1:]
    ) or (len(sentences_of(message)) > 1 and not is_question(sentences_of(message)[0]))
    if clauses[0].has("a_premise") or not (apart or clauses[0].equals("flat_decision")):
        changes = [each for each in changes if _stands_alone(each, card) and not clauses[0].has("a_premise")]
    return [*(each for each in changes if not isinstance(each, Note) or _is_a_wish(each)), ask]


def _only_echoes(message: Passage) -> bool:
    """ "Seedling? Nah" and 「不保存拿啥结账？必须存」 answer their own question."""
    return any(map(is_question, sentences_of(message)[:-1])) and not message.has("about_meaning")


def _stands_alone(change: Command, card: Card) -> bool:
    """A refusal by name or a limit means the same, whatever is asked beside it."""
    named = isinstance(change, Reject) and change.what == "option"
    return named or isinstance(change, Prefer) or (isinstance(change, Constrain) and card.kind == "limits")


def _is_a_wish(note: Note) -> bool:
    return Passage.of(note.text).has("firm_demand") and not Passage.of(note.text).has("a_premise")


def _about_the_options(commands: list[Command], message: Passage, card: Card) -> list[Command]:
    """ "the first has no sharing, so the other" describes options, and states no fact or limit."""
    if len(card.options) < 2 or any(isinstance(each, Choose | Suggest | Proceed | Ask) for each in commands):
        return commands
    stated = any(isinstance(each, SetFact | Constrain | AddFeature) for each in commands) or card.typed
    if stated and not card.multiple and message.has("an_option") and not message.has("further_wish"):
        return [each for each in commands if isinstance(each, Reject) and each.what == "option"] or [
            Unclear()
        ]
    if card.kind in _WAYS and (ids := _building(commands, card)):
        return [Suggest(options=ids)]
    return commands


def _building(commands: list[Command], card: Card) -> list[str]:
    """The one option that holds the feature which is asked for."""
    match commands:
        case [AddFeature(text=text)]:
            wanted = keywords(Passage.of(text))
            ids = [
                option.id
                for option in card.options
                for each in option.effects
                if isinstance(each, AddFeature) and wanted and wanted <= keywords(Passage.label(each.text))
            ]
            return ids if len(ids) == 1 else []
    return []


def _as_one_rule(commands: list[Command], message: Passage, card: Card) -> list[Command]:
    """On a review, 「一样的只算一张，还要标红」 is one rule, and not half a rule and a feature."""
    pieces = [each for each in commands if _is_a_piece(each)]
    if card.kind != "review" or pieces != [each for each in commands if each != Unclear()] or not pieces:
        return commands
    if all(isinstance(each, AddFeature) for each in pieces) and len(clauses_of(message)) == 1:
        return commands
    if all(isinstance(each, Reject) for each in pieces) and not message.has("in_its_place"):
        return commands
    if len(pieces) == 1 and isinstance(pieces[0], Note) and len(sentences_of(message)) == 1:
        return commands
    return [Note(text=message.after("connective").raw)]


def _is_a_piece(command: Command) -> bool:
    return isinstance(command, Note | AddFeature) or (
        isinstance(command, Reject) and command.what == "feature"
    )


def _as_one_answer(commands: list[Command], message: Passage, card: Card) -> list[Command]:
    """After "none of those", all that follows is their answer."""
    if (
        not card.typed
        or not message.opens("own_answer")
        or not all(isinstance(each, Note | Unclear) for each in commands)
    ):
        return commands
    answer = message.after("own_answer")
    return [Note(text=answer.raw)] if answer and commands != [Unclear()] else commands


def _as_users(commands: list[Command], message: Passage, card: Card) -> list[Command]:
    """What is left after a head count is taken out need not say who they are."""
    users = next((each for each in commands if isinstance(each, SetFact) and each.key == "users"), None)
    if card.step != "users" or not users or not commands[1:]:
        return commands
    if any(isinstance(each, Constrain) and not Passage.of(each.text).has("sum") for each in commands):
        return [SetFact(key="users", value=message.raw)]
    who = Passage.of(str(users.value))
    counted = any(isinstance(each, SetFact) and each.key == "multi_user" for each in commands)
    unnamed = counted and (message.opens("aside_opener") or negations(who) or is_rhetorical(who))
    return [each for each in commands if each is not users] if unnamed else commands


def _beside_a_refusal(commands: list[Command], message: Passage, card: Card) -> list[Command]:
    """ "no swiping, it's not a dating app" gives a reason, and 「就这么多」 beside a sum ends no stage."""
    if card.kind == "boundary" and any(
        isinstance(each, Reject) and each.what == "feature" for each in commands
    ):
        return [each for each in commands if not (isinstance(each, Reject) and each.what == "domain")]
    if card.kind == "limits" and any(isinstance(each, Constrain) for each in commands):
        return [each for each in commands if each != Proceed(how="enough") or not message.has("sum")]
    return commands
