"""Beside something that rules understood, other clauses are recorded only on a sign of a wish."""

from spec.cards import Card
from spec.catalogue.matching import match_capabilities, mentions
from spec.commands import (
    AddFeature,
    Ask,
    Choose,
    Command,
    Constrain,
    Note,
    OffTopic,
    Proceed,
    Reject,
    SetFact,
    Unclear,
    Unsure,
)
from spec.reading.leaning import signs
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.splitting import clauses_of
from spec.reading.talk import is_talk
from spec.reading.terms import bulk
from spec.state import State

_A_WORD_OR_TWO = 3


def leftovers_put_back(commands: list[Command], message: Passage, state: State) -> list[Command]:
    card, idea = state.card, state.spec.idea.text if state.spec.idea else ""
    if not card or any(isinstance(each, Ask) for each in commands):
        return commands
    if card.topic == "users" and _has_company(message):
        commands = [each for each in commands if not _is_unshared(each)] or commands
    commands = [_unless_aside(each, commands, card) for each in commands]
    commands += _passed_over(commands, message, card)
    doubted = [
        each
        for each in commands
        if isinstance(each, Note | AddFeature) and each.text not in idea and _is_doubtful(each, message, card)
    ]
    kept = [each for each in commands if each not in doubted]
    if card.typed and any(isinstance(each, Note) and not each.aside for each in doubted):
        return commands  # It may be their answer.
    if not doubted or all(isinstance(each, Note | Unclear | OffTopic) for each in kept):
        return commands
    worth_asking = [each.text for each in doubted if _may_ask_for_something(Passage.of(each.text), kept)]
    return [*kept, *(Unsure(text=text, likely=False) for text in worth_asking)]


def _passed_over(commands: list[Command], message: Passage, card: Card) -> list[Command]:
    """A demand that is joined to a pick, and says something else than the option does."""
    match commands:
        case [Choose(options=ids)] if not card.multiple and card.options[1:]:
            chosen = " ".join(f"{each.label} {each.detail}" for each in card.options if each.id in ids)
            known = signs(Passage.label(chosen))
            return [
                Note(text=clause.after("connective").raw, aside=True)
                for clause in (each.trimmed() for each in clauses_of(message)[1:])
                if clause.opens("joining") and clause.has("firm_demand") and not is_talk(clause)
                if 2 * len(signs(clause) & known) < len(signs(clause))
            ]
    return []


def _unless_aside(command: Command, commands: list[Command], card: Card) -> Command:
    """ "By June, no wiggle room" refuses no feature, and "a month, a week is too soon" sets one deadline."""
    others: list[Command] = [
        each for each in commands if not isinstance(each, Reject | Note | Unclear | OffTopic | Unsure)
    ]
    if card.kind in ("architecture", "stack"):
        others += [each for each in commands if isinstance(each, Reject) and each.what == "option"]
    # Where a way of doing things is being chosen, a refusal is mostly the reason for the choice.
    choosing = card.kind in ("approach", "architecture") or bool(card.typed)
    unknown = isinstance(command, Reject) and command.what == "feature" and not _is_known(command, card)
    if isinstance(command, Reject) and unknown and (others or choosing):
        firm = Passage.of(command.reason).has("for_ever") or Passage.of(command.reason).has("scope_word")
        return command if firm else Unsure(text=command.reason, matter=command, likely=False)
    if isinstance(command, Constrain) and any(isinstance(each, Choose) for each in others):
        text = Passage.of(command.text)
        if text.has("waives"):
            return Unsure(text=command.text, matter=command, likely=False)
    return command


def _is_known(refusal: Reject, card: Card) -> bool:
    shown = [*(each.label for each in card.options), *(each.text for each in card.lines)]
    shown += [aside.text for option in card.options for aside in option.asides if card.kind == "approach"]
    return bool(match_capabilities(refusal.subject)) or any(
        mentions(each, [refusal.subject]) for each in shown
    )


def _may_ask_for_something(text: Passage, decided: list[Command]) -> bool:
    # Beside a pick, a denial may be a rule of theirs as well as the reason for it.
    ruling = negations(text) > 0 and any(isinstance(each, Choose) for each in decided)
    excused = (text.has("tells_of_people") and not ruling) or Proceed(how="skip") in decided
    if excused and not any(map(text.has, ("firm_demand", "further_wish"))):
        return False
    if any(isinstance(each, SetFact) and each.key == "platform" for each in decided) and text.has(
        "platform_sign_wish"
    ):
        return False
    return bulk(text) > _A_WORD_OR_TWO and not text.opens("passing_comment") and not is_talk(text)


def _is_doubtful(command: Note | AddFeature, message: Passage, card: Card) -> bool:
    clauses = [each.trimmed() for each in clauses_of(message)]
    clause = next((each for each in clauses if command.text in each.raw), None)
    if isinstance(command, AddFeature) and card.kind in ("approach", "architecture", "stack") and clauses[1:]:
        return not match_capabilities(command.text)
    if clause is None or clause == message or clause.has("technology") or clause.opens("add_before"):
        return False
    if isinstance(command, Note):
        marked = any(map(clause.has, ("firm_demand", "further_wish")))
        return not marked and (clause.has("tells_of_people") or not clause.has("amount"))
    if clause.has("amount"):
        return False
    if clause.core().equals("sums_up"):
        return True
    return clause != clauses[0] and not clause.has("states_a_want") and _is_a_remark(clause)


def _is_a_remark(clause: Passage) -> bool:
    return (
        negations(clause) > 0 or clause.has("shortcoming") or clause.has("grievance") or clause.has("fed_up")
    )


def _has_company(message: Passage) -> bool:
    others = any(part.has("other_people") and not negations(part) for part in clauses_of(message)[1:])
    return others and not message.has("sense_apart")


def _is_unshared(command: Command) -> bool:
    return isinstance(command, SetFact) and (command.key, command.value) == ("multi_user", False)
