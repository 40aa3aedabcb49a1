"""What rules found in a message and the model passed over."""

from spec import commands
from spec.agents.model.extraction import Reading
from spec.catalogue.matching import match_capabilities, match_platform, mentions
from spec.commands import Command
from spec.facts import NEEDS
from spec.planner.conflicts import SAME_MATTER
from spec.reading import clauses, read_message, refers_back
from spec.state import Pending
from spec.text import essence, same
from spec.work import Work

CANONICAL = (*NEEDS, "platform", "region")


def with_missed(
    work: Work, kept: list[Command], by_rules: list[Command], readings: list[Reading]
) -> list[Command]:
    """Rules misread too, so where the model read the same words otherwise, the person decides."""
    missed = [each for each in by_rules if _was_missed(each, readings) and _is_sound(work, each, kept)]
    for command in missed:
        if isinstance(command, commands.Constrain | commands.Reject) and _is_doubtful(
            work, command, readings
        ):
            work.state.pending.append(Pending(change=command))
        elif not _is_half_of_the_users(command, readings) and not _is_only_a_device(command, readings):
            kept = [*(each for each in kept if not _is_note_of(each, command)), command]
            if isinstance(command, commands.SetFact | commands.Constrain):
                work.unseconded.append(command)
    return kept


def _is_doubtful(work: Work, command: commands.Constrain | commands.Reject, readings: list[Reading]) -> bool:
    if isinstance(command, commands.Constrain):
        wishes = [quote for each, quote in readings if isinstance(each, commands.Ask)]
        return any(command.text in quote for quote in wishes)
    if command.what != "feature" or match_capabilities(command.subject):
        return False
    card = work.state.card
    shown = [
        *(each.label for each in (card.options if card else [])),
        *(each.text for each in work.spec.features),
        *(each.text for each in work.spec.non_goals),
        *(each.text for each in work.state.hunches.features),
    ]
    return bool(work.spec.idea) and not any(mentions(text, [command.subject]) for text in shown)


def _is_half_of_the_users(command: Command, readings: list[Reading]) -> bool:
    """ "Just me. Sometimes my sister" does not say that nothing is shared. The read-back will ask."""
    return (
        isinstance(command, commands.SetFact)
        and (command.key, command.value) == ("multi_user", False)
        and any(
            isinstance(each, commands.SetFact) and each.key == "users" and len(clauses(quote)) > 1
            for each, quote in readings
        )
    )


def _is_only_a_device(command: Command, readings: list[Reading]) -> bool:
    """ "I use an Android phone" does not choose between an app and a web page."""
    return (
        isinstance(command, commands.SetFact)
        and command.key == "platform"
        and any(
            isinstance(each, commands.Note) and match_platform(quote) == command.value
            for each, quote in readings
        )
    )


def states_the_same(one: Command, other: Command) -> bool:
    """Whatever words each of them quotes."""
    return (
        isinstance(one, commands.SetFact)
        and isinstance(other, commands.SetFact)
        and (one.key, one.value) == (other.key, other.value)
    )


def _is_note_of(note: Command, limit: Command) -> bool:
    return (
        isinstance(note, commands.Note)
        and isinstance(limit, commands.Constrain)
        and same(note.text, limit.text)
    )


def _is_sound(work: Work, command: Command, kept: list[Command]) -> bool:
    """A limit that only rules found may be an aside about a price, or "it has to stay under that"."""
    if not isinstance(command, commands.Constrain):
        return True
    limits = [each.about for each in kept if isinstance(each, commands.Constrain)]
    if SAME_MATTER.get(command.about, "") in map(SAME_MATTER.get, limits) or refers_back(command.text):
        return False
    if command.about == "free" and any(limit.about == "free" for limit in work.spec.limits):
        return False
    if any(limit.text in command.text for limit in work.spec.limits if limit.about == command.about):
        return False  # They only quote it.
    card = work.state.card
    answered = bool(limits) or any(isinstance(each, commands.Choose) for each in kept)
    if card and card.kind == "limits" and answered:
        # There, rules take any sum, date or place for a limit.
        unasked = read_message(command.text, work.state.model_copy(update={"card": None}))
        return any(isinstance(each, commands.Constrain) for each in unasked)
    return True


def _was_missed(command: Command, readings: list[Reading]) -> bool:
    """A limit, rejection or correction that rules found stands even if the model passed over it."""
    if isinstance(command, commands.SetFact) and command.key in CANONICAL:
        return not any(states_the_same(each, command) for each, _ in readings)
    if not isinstance(command, commands.Constrain | commands.Reject):
        return False
    words = essence(command.text if isinstance(command, commands.Constrain) else command.subject)
    rivals: tuple[type, ...] = (commands.Constrain, commands.Reject, commands.Withdraw)
    if isinstance(command, commands.Constrain) and command.about == "scale":
        rivals += (commands.SetFact,)  # "just me" says who uses it.
    if isinstance(command, commands.Reject) and command.what == "feature":
        rivals += (commands.Choose,)  # "the first four, not the map" only leaves an option unpicked.
    if isinstance(command, commands.Reject) or command.about == "other":
        rivals += (commands.Note, commands.Ask)
    return not any(
        isinstance(each, rivals) and (words in essence(quote) or essence(quote) in words)
        for each, quote in readings
        # One sentence can hold both a rejection and a limit.
        if not (
            isinstance(each, commands.Reject)
            and isinstance(command, commands.Constrain)
            and command.about != "other"
        )
        and not (
            isinstance(each, commands.Constrain)
            and isinstance(command, commands.Reject)
            and command.what == "option"
        )
    )
