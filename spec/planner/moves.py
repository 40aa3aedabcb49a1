"""Carrying out one submission: a click, an action, or the commands read from a message."""

from collections.abc import Sequence

from spec import commands, drafts
from spec.cards import Card
from spec.commands import Change, Command
from spec.facts import Source, Statement
from spec.planner import answers, placing, repairs
from spec.planner.changes import apply, number_features
from spec.planner.conflicts import holds_one_figure, one_measure
from spec.planner.referents import resolved
from spec.reading import corrects
from spec.state import LAST_STAGE, Pending
from spec.submission import Submission
from spec.text import same
from spec.work import Work

EXTRA_QUESTIONS = 2

_STEPS_OF_STAGE = {2: ("limits", "approach"), 3: ("architecture", "stack"), 4: ("boundary",)}
_ALTERS_THE_DESIGN = (commands.Note, commands.Revise, commands.AddFeature, commands.Prefer, commands.PutLine)


def carry_out(work: Work, submission: Submission, said: Sequence[Command]) -> None:
    card = work.state.card
    if card and submission.card:
        answers.answer(work, card, submission.options, submission.edits, submission.struck)
    elif submission.action == "back":
        _go_back(work, submission.stage or 1)
    elif submission.action == "guided":
        work.state.guided = True
        work.remark("remark.guided")
    elif submission.action == "hint":
        work.ask = commands.Ask(text="")
    elif submission.action:
        _proceed(work, submission.action)
    else:
        _follow(work, placing.unless_evident(work, said))
    number_features(work)
    if card and work.before.stage == 1 and _spends_a_turn(work, card):
        work.progress.opening_turns += 1


def _spends_a_turn(work: Work, card: Card) -> bool:
    """A question of their own, a hint, or confirming what they meant costs none of stage 1's turns."""
    now = work.state.card
    if card.step in ("more", "change", "place") or (work.ask and now is card):
        return False
    shown = work.before.card or card
    if now and now.step == shown.step == "readback" and now.lines != shown.lines:
        return False  # It is corrected, and must come back to be confirmed.
    return now is None or now.question != card.question or bool(work.heard)


def _follow(work: Work, said: Sequence[Command]) -> None:
    state, card = work.state, work.state.card
    said = [resolved(work, each) if isinstance(each, Change) else each for each in said]
    alone = sum(isinstance(each, Change) for each in said) == 1
    said = [placing.checked_first(work, each, alone=alone) for each in said]
    changes = _undisputed(work, [each for each in said if isinstance(each, Change)])
    steering = [each for each in said if not isinstance(each, Change)]
    if state.spec.idea is None and (changes or state.disputes or commands.Unclear() in steering):
        state.spec.idea = Statement(text=work.message.strip(), origin=work.origin(Source.SAID))
        steering = [each for each in steering if not isinstance(each, commands.Unclear | commands.OffTopic)]
    # A card's lines are reworded before it is confirmed, and the person's other words overrule it after.
    changes = [each for each in changes if not _rewords_card(work, each)]
    amended = state.card is not card
    asking = any(isinstance(each, commands.Ask) for each in steering)
    for command in steering:
        _steer(work, command, quiet=bool(changes) or amended or asking or bool(state.pending))
    answer = _own_answer(card, changes) if card and state.card is card else None
    for change in changes:
        _take(work, answer[1] if answer and change is answer[0] else change)
    if card and state.card is card and (answer or _gives_limits(card, changes)):
        answers.settle_in_own_words(work, card)


def _undisputed(work: Work, changes: list[Change]) -> list[Change]:
    """Sets aside each pair from one message that cannot both hold."""
    kept: list[Change] = []
    for change in changes:
        if rival := next((other for other in kept if _clash(other, change) or _clash(change, other)), None):
            kept.remove(rival)
            work.state.disputes.append([rival, change])
        elif change not in kept:
            kept.append(change)
    return kept


def _clash(one: Change, other: Change) -> bool:
    if isinstance(one, commands.SetFact) and isinstance(other, commands.SetFact):
        return one.key == other.key and one.value != other.value
    if isinstance(other, commands.Reject):
        wanted = one.text if isinstance(one, commands.AddFeature) else getattr(one, "name", None)
        return wanted is not None and same(wanted, other.subject)
    return False


def _rewords_card(work: Work, change: Change) -> bool:
    return isinstance(change, commands.Revise) and repairs.reword_card(work, change, Source.SAID)


def _take(work: Work, change: Change) -> None:
    if work.before.stage == LAST_STAGE and isinstance(change, _ALTERS_THE_DESIGN):
        work.state.pending.append(Pending(change=change, source=Source.SAID))
        return
    for each in (*_corrected_limits(work, change), change):
        apply(work, each, Source.SAID)
        work.heard.append(each)


def _corrected_limits(work: Work, change: Change) -> list[Change]:
    """After "actually…", a new budget, deadline or head count replaces the old one without a question."""
    if not isinstance(change, commands.Constrain) or not corrects(work.message):
        return []
    earlier = [limit for limit in work.spec.limits if limit.origin.turn != work.turn_id]
    rivals = [limit for limit in earlier if one_measure(limit, change)]
    return (
        [commands.Withdraw(text=rivals[0].text)] if len(rivals) == 1 and holds_one_figure(rivals[0]) else []
    )


def _own_answer(card: Card, changes: list[Change]) -> tuple[Change, Change] | None:
    """The note that answers the card, and the line that it becomes.

    A fact's question needs no such help: it is no longer due once the fact is known.
    """
    note = next((each for each in changes if isinstance(each, commands.Note) and not each.aside), None)
    if note is None or card.typed is None:
        return None
    return note, commands.PutLine(draft=drafts.filled_in(card.typed, note.text))


def _gives_limits(card: Card, changes: list[Change]) -> bool:
    matters = ("budget", "free", "deadline", "scale", "region")
    return card.kind == "limits" and any(
        isinstance(each, commands.Constrain) and each.about in matters for each in changes
    )


def _steer(work: Work, command: Command, *, quiet: bool) -> None:
    card = work.state.card
    match command:
        case commands.Choose(options=options) if card and (
            card.accepts(options) or answers.as_one_option(work, card, command)
        ):
            _choose(work, card, command)
        case commands.Suggest(options=options, can_wait=True) if card and card.accepts(options):
            repairs.presume(work, card, options)
        case commands.Suggest() if work.state.pending:
            pass  # Another card comes first, and this one returns after it.
        case commands.Suggest(options=options) if card and card.accepts(options):
            repairs.offer_to_confirm(work, card, options)
        case commands.Choose(options=options) | commands.Suggest(options=options) if (
            card and card.most and len(options) > card.most
        ):
            work.remark("remark.too_many", most=card.most)
        case commands.Proceed(how=how):
            _proceed(work, how)
        case commands.Unsure(answer=[]):
            work.state.unplaced.append(command)
        case commands.Unsure() if card:
            placing.put_back(work, card, command)
        case commands.Ask():
            work.ask = command
        case commands.OffTopic() if not quiet:
            work.remark("remark.off_topic" if work.spec.idea else "remark.hello")
        case _ if not quiet and card:
            repairs.ask_again(work, card)
        case _ if not quiet:
            work.remark("remark.unclear")


def _choose(work: Work, card: Card, choice: commands.Choose) -> None:
    if one := answers.as_one_option(work, card, choice):
        answers.answer(work, card.model_copy(update={"options": [one]}), [one.id])
    else:
        answers.answer(work, card, choice.options)
    if card.kind == "question" or card.step == "place":
        work.remark("remark.chosen", text=repairs.labels(work, card, choice.options))


def _proceed(work: Work, how: str) -> None:
    progress, card = work.progress, work.state.card
    if work.spec.idea is None:
        work.remark("remark.idea_first")
    elif how == "more":
        progress.extra_questions, progress.enough, progress.finishing = EXTRA_QUESTIONS, False, False
        work.remark("remark.more")
    elif card is None:
        work.remark("remark.nothing_open")
    elif how == "skip":
        repairs.skip(work, card)
    elif how == "recommended" and card.recommended:
        answers.answer(work, card, card.recommended)
        work.remark("remark.recommended", text=repairs.labels(work, card, card.recommended))
    elif how == "enough" and (work.state.stage == 1 or card.kind == "question"):
        _stop_asking(work, card)
    else:
        progress.finishing = progress.finishing or how != "recommended"
        if not card.recommended:
            work.remark("remark.essential")


def _stop_asking(work: Work, card: Card) -> None:
    work.progress.enough = True
    if card.step in ("goal", "features"):
        work.remark("remark.essential")
    elif card.step in ("more", "decide"):
        repairs.postpone(work, card)
    work.progress.extra_questions = 0


def _go_back(work: Work, stage: int) -> None:
    """Reopens that stage's decisions. Later ones stand for as long as their grounds do."""
    state, progress = work.state, work.progress
    for step in _STEPS_OF_STAGE.get(stage, ()):
        progress.settled.pop(step, None)
    progress.revisit = stage if stage in (1, 4) else 0
    progress.finishing, progress.extra_questions, state.card, state.pending = False, 0, None, []
