"""A real quotation can still be misread. What a model reads is taken only as far as rules can follow it."""

from typing import cast

from spec import assumptions, commands
from spec.agents.model.extraction import Reading
from spec.agents.model.oversights import CANONICAL, states_the_same, with_missed
from spec.agents.model.withdrawals import replacing_limits
from spec.catalogue.matching import match_platform, route
from spec.commands import Change, Command
from spec.display import describe
from spec.facts import NEEDS, Region, Source
from spec.planner.repairs import reword_card
from spec.reading import (
    bears_out,
    denies,
    leaves_it_to_us,
    limit_topic,
    read_fact,
    read_message,
    takes_an_offer,
    unless_guessed,
)
from spec.state import Pending
from spec.text import same
from spec.work import Work


def corroborated(work: Work, readings: list[Reading]) -> list[Command]:
    """A reading that rules cannot confirm is put to the person instead of being applied."""
    by_rules, unread = read_message(work.message, work.state), work.state.clone()
    kept = [checked for command, quote in readings if (checked := _checked(work, command, quote, by_rules))]
    kept = _one_of_each_text(replacing_limits(work, with_missed(work, kept, by_rules, readings)))
    if _answers_in_own_words(work, kept):
        kept = [each for each in kept if each != commands.Proceed(how="recommended")]
    if missed := _missed_essentials(work, kept, by_rules):
        understood = [each for each in kept if isinstance(each, Change)]
        return [*understood, *missed] if understood else by_rules
    if all(isinstance(each, commands.Unclear) for each in kept) and work.state == unread:
        # Their words are kept, even when the model could make nothing of them.
        return [each for each in by_rules if isinstance(each, commands.Note)] or [commands.Unclear()]
    return kept


def _answers_in_own_words(work: Work, kept: list[Command]) -> bool:
    """Then "you decide" is about the rest, and the recommendation would contradict them."""
    card = work.state.card
    if card is None or card.kind != "question":
        return False
    facts = [each.key for each in kept if isinstance(each, commands.SetFact)]
    notes = [each for each in kept if isinstance(each, commands.Note) and not each.aside]
    return card.topic in facts or bool(card.typed and notes)


def _checked(work: Work, command: Command, quote: str, by_rules: list[Command]) -> Command | None:
    if command in by_rules:
        return command
    match command:
        case commands.SetFact() if twins := [each for each in by_rules if states_the_same(each, command)]:
            return twins[0]
        case commands.SetFact(key=key, value=value) if key in CANONICAL:
            return _checked_fact(work, command, quote) if work.spec.value(key) != value else None
        case commands.SetFact(key=key) if key in work.spec.facts and work.before.stage > 1:
            return _put_to_the_person(work, command)
        case commands.Reject(what=what, subject=subject) if any(
            isinstance(each, commands.Reject) and each.what == what and same(each.subject, subject)
            for each in by_rules
        ):
            return command
        case commands.Reject(subject=subject, reason=reason) if not (denies(reason) and subject in reason):
            return _put_to_the_person(work, command)
        case commands.AddFeature(text=text) | commands.Note(text=text) if work.spec.lines and takes_an_offer(
            text
        ):
            # The explain agent sees what was offered, and can word it.
            return commands.Ask(text=text, about="change")
        case commands.AddFeature(text=text) if any(
            isinstance(each, commands.Reject) and each.subject in text for each in by_rules
        ):
            return None
        case commands.Withdraw() | commands.UnsetFact():
            return _put_to_the_person(work, command)
        case commands.Choose() | commands.Proceed(how="recommended"):
            return _checked_choice(work, command, quote, by_rules)
    return command


def _put_to_the_person(work: Work, change: Change) -> Command | None:
    work.state.pending.append(Pending(change=change))
    return None


def _checked_fact(work: Work, command: commands.SetFact, quote: str) -> Command | None:
    reading = read_fact(command.key, quote)
    if reading == command.value:
        return command
    if reading is not None:
        return None
    # A fact that is still unknown will be in a read-back anyway, so the reading only turns the guess there.
    if command.key in work.spec.facts:
        return _put_to_the_person(work, command)
    if "goal" not in work.spec.facts:
        return None
    card = work.state.card
    if command.key == "region" and card and any(line.id == "region" and line.blank for line in card.lines):
        return _their_place(work, command, quote)
    if reword_card(work, commands.Revise(line=command.key, text=describe(command, work.spec)), Source.CHOSEN):
        return None
    if command.key not in NEEDS or work.before.stage > 1:
        return _put_to_the_person(work, command)
    work.progress.struck.append(assumptions.struck_guess(command.key, not command.value))
    return None


def _their_place(work: Work, region: commands.SetFact, quote: str) -> Command:
    """A place that rules do not know stays in their words, and its region is confirmed on a later card."""
    work.state.hunches.region = cast(Region, region.value)
    return commands.Constrain(text=quote, about="region")


def _checked_choice(work: Work, command: Command, quote: str, by_rules: list[Command]) -> Command | None:
    """A choice that their words do not bear out is never applied. Where it can wait, it costs no turn."""
    card = work.state.card
    if card is None:
        return None
    options = command.options if isinstance(command, commands.Choose) else card.recommended
    asking = any(isinstance(each, commands.Ask) for each in by_rules)
    for each in [] if asking else by_rules:
        if isinstance(each, commands.Choose) and set(each.options) == set(options):
            return each
        if each == commands.Proceed(how="recommended") and options == card.recommended:
            return each
    if options and bears_out(work.message, quote, options, work.state):
        return command
    if options == card.recommended and card.options[1:] and not asking and leaves_it_to_us(work.message):
        return commands.Proceed(how="recommended")
    if asking:
        # "the first three, I suppose?" asks nothing, but a question mark is reason enough to check.
        hesitant = bears_out(
            work.message.replace("?", " ").replace("？", " "), quote.rstrip("?？"), options, work.state
        )
        return commands.Suggest(options=options) if hesitant else None
    picked = [effect for option in card.options if option.id in options for effect in option.effects]
    if card.kind == "limits" and [type(each) for each in picked] == [commands.Constrain]:
        return commands.Constrain(text=quote, about=limit_topic(quote))
    if card.kind == "limits" and len(picked) == 1 and isinstance(picked[0], commands.SetFact):
        return _their_place(work, picked[0], quote)
    if card.step in ("users", "scenario") and isinstance(command, commands.Choose):
        own = unless_guessed(read_message(quote, work.state), quote, work.state)
        if facts := [each for each in own if isinstance(each, commands.SetFact) and each.key == card.step]:
            return facts[0]
    return commands.Suggest(options=options, can_wait=card.typed is not None or card.step == "features")


def _one_of_each_text(found: list[Command]) -> list[Command]:
    """Pieces of a long message may each name a goal. The first stands, and the others are kept as notes."""
    seen: set[str] = set()
    kept: list[Command] = []
    for command in found:
        if isinstance(command, commands.SetFact) and command.key not in CANONICAL:
            repeated = command.key in seen
            seen.add(command.key)
            if repeated:
                kept.append(commands.Note(text=str(command.value)))
                continue
        kept.append(command)
    return kept


def _missed_essentials(work: Work, kept: list[Command], by_rules: list[Command]) -> list[Command]:
    """A model that finds no goal or feature anywhere must not be able to stall the interview."""
    step = work.state.card.step if work.state.card and not work.state.card.options else None

    def goals(found: list[Command]) -> list[Command]:
        return [each for each in found if isinstance(each, commands.SetFact) and each.key == "goal"]

    def features(found: list[Command]) -> list[Command]:
        return [each for each in found if isinstance(each, commands.AddFeature)]

    if step == "features":
        return [] if features(kept) else features(by_rules)
    if "goal" in work.spec.facts or goals(kept):
        return []
    if step != "goal" and any(isinstance(each, Change) for each in kept):
        return []  # They told of a problem and named no product, so a goal will be proposed.
    plainly_an_idea = match_platform(work.message) or route(work.message).sure
    dismissed = any(isinstance(each, commands.OffTopic | commands.Ask) for each in kept)
    return goals(by_rules) if plainly_an_idea or work.memory.recent or not dismissed else []
