"""When a card is not simply answered: skipped, not understood, or reworded in the chat."""

from compaction.edges import Marker
from spec import assumptions
from spec.cards import CONFIRMING, Card, CardLine, Option
from spec.commands import PutLine, Revise, SetFact
from spec.display import describe
from spec.facts import Source
from spec.planner import answers
from spec.state import Pending
from spec.text import shorten
from spec.wording import listed
from spec.work import Work

_MUST_BE_ANSWERED = ("goal", "features", "boundary", "rules", "scenarios", "plan", "finding", "dispute")
_DISMISSIBLE = ("change", "finish", "revisit", "resume", "place")
# Their gaps are proposed from the hunches, so nothing of the card needs keeping.
_LEAVES_A_GAP = ("domain", "users", "scenario", "readback", "storage", "multi_user", "login", "platform")


def labels(work: Work, card: Card, chosen: list[str]) -> str:
    text = listed([option.label for option in card.options if option.id in chosen], work.language)
    return shorten(text, work.language, 40)


def skip(work: Work, card: Card) -> None:
    if card.step in _MUST_BE_ANSWERED:
        work.remark("remark.essential" if card.step in ("goal", "features") else "remark.needs_confirming")
    elif card.step in _DISMISSIBLE:
        answers.close(work, card)
        work.remark("remark.dismissed")
    else:
        work.fail(Marker.SKIPPED_QUESTION, card.topic.removesuffix(CONFIRMING))
        postpone(work, card)
        work.remark("remark.left_open" if card.step in ("limits", "domain") else "remark.skipped")


def postpone(work: Work, card: Card, group: str = "") -> None:
    answers.settle_in_own_words(work, card)
    if card.step == "readback":
        work.progress.settled |= {line.id: "" for line in card.lines if not line.inferred}
    if card.step in (*_LEAVES_A_GAP, "limits"):
        return
    effects = [effect for option in card.options if option.recommended for effect in option.effects]
    lines = [line for line in card.lines if line.effect and not line.blank and not line.inferred] + [
        CardLine(id=f"{card.topic}-{index}", text=describe(effect, work.spec), effect=effect, group=group)
        for index, effect in enumerate(effects)
        if isinstance(effect, PutLine | SetFact) or card.step == "features"
    ]
    if lines:
        work.state.postponed[card.topic.removesuffix(CONFIRMING)] = lines


def ask_again(work: Work, card: Card) -> None:
    """Each failure at this position rules out a move: a plainer question, a default, then moving on."""
    topic = card.topic.removesuffix(CONFIRMING)
    failures = sum(
        edge.subject == topic and edge.position == work.position
        for edge in work.failures(Marker.UNANSWERED_QUESTION)
    )
    work.fail(Marker.UNANSWERED_QUESTION, topic)
    if not card.recommended:
        work.remark("remark.example_goal" if card.step == "goal" else "remark.example_features")
    elif card.kind != "question":
        work.remark("remark.use_the_card")
    elif failures == 0 and card.topic == topic:
        key = f"{topic}.plain" if topic in (*_LEAVES_A_GAP, "goal", "features") else "question.plain"
        work.state.card = card.model_copy(
            update={"id": "", "question": work.say(key, question=card.question)}
        )
        work.remark("remark.plainer")
    elif card.topic == topic:
        offer_to_confirm(work, card, card.recommended)
    else:
        skip(work, card)


def _recommending(card: Card, chosen: list[str]) -> list[Option]:
    return [option.model_copy(update={"recommended": option.id in chosen}) for option in card.options]


def presume(work: Work, card: Card, chosen: list[str]) -> None:
    """The interview moves on, and what they seem to mean returns as lines to confirm."""
    postpone(
        work, card.model_copy(update={"options": _recommending(card, chosen)}), work.say("group.presumed")
    )
    work.remark("remark.presumed", text=labels(work, card, chosen))


def offer_to_confirm(work: Work, card: Card, chosen: list[str]) -> None:
    options = _recommending(card, chosen)
    question = work.say("question.default", text=labels(work, card, chosen))
    topic = card.topic.removesuffix(CONFIRMING) + CONFIRMING
    if card.kind != "question" and chosen == card.recommended:
        work.awaits_tap = True
        work.remark("remark.tap_it", text=labels(work, card, chosen))
        return
    work.state.card = card.model_copy(
        update={"id": "", "topic": topic, "question": question, "why": "", "options": options}
    )
    work.remark("remark.default")


def reword_card(work: Work, change: Revise, source: Source) -> bool:
    """Alters a line of the open card, which still has to be confirmed. False if it has no such line."""
    card = work.state.card
    old = (
        next((line for line in card.lines if line.id == change.line and line.effect), None) if card else None
    )
    if card is None or old is None:
        return False
    if old.inferred:
        answers.correct(work, old, change.text)
        work.remark("remark.reworded")
        return True
    if isinstance(old.effect, PutLine) and old.effect.draft.wording:
        # It only restates a confirmed rule, and that rule is what has to change.
        work.state.card = card.model_copy(
            update={"id": "", "lines": [each for each in card.lines if each is not old]}
        )
        return False
    if change.text:
        effect = answers.rewritten(work, old, change.text)
        new = [
            CardLine(
                id=old.id,
                text=describe(effect, work.spec),
                effect=effect,
                group=old.group,
                source=source,
                choices=old.choices if isinstance(effect, SetFact) else [],
            )
        ]
    else:
        new = []
        if isinstance(old.effect, PutLine):
            work.progress.struck.append(old.effect.draft.id)
    if card.step == "readback" and new and isinstance(fact := new[0].effect, SetFact):
        _turn_guess(work, fact)
    if card.step == "change":
        _reword_pending(work, old, new)
    if card.kind == "review":
        # A card is made afresh when its grounds change, and the new wording must outlive it.
        kept = [line for line in work.state.postponed.get(card.step, []) if line.id != old.id]
        work.state.postponed[card.step] = [*kept, *new]
    rule = old.effect.draft.id if isinstance(old.effect, PutLine) else None
    lines: list[CardLine] = []
    for line in card.lines:
        if not (rule and isinstance(line.effect, PutLine) and line.effect.draft.basis == rule):
            lines += new if line is old else [line]
    work.state.card, work.awaits_tap = card.model_copy(update={"id": "", "lines": lines}), True
    work.remark("remark.reworded")
    return True


def _reword_pending(work: Work, old: CardLine, new: list[CardLine]) -> None:
    """The change card is made afresh from what is pending, whenever more is added."""
    kept = [each for each in work.state.pending if each.change != old.effect and not _revises(each, old)]
    work.state.pending = kept + [
        Pending(change=line.effect, source=line.source) for line in new if line.effect
    ]


def _revises(pending: Pending, line: CardLine) -> bool:
    return isinstance(pending.change, Revise) and pending.change.line == line.id


def _turn_guess(work: Work, fact: SetFact) -> None:
    """Should the card be made afresh or never confirmed, the next guess is what they said."""
    if isinstance(fact.value, bool):
        said, other = (assumptions.struck_guess(fact.key, each) for each in (fact.value, not fact.value))
        work.progress.struck = [*(each for each in work.progress.struck if each != said), other]
    elif fact.key == "platform":
        work.state.hunches.platform = fact.value
