"""The lines with which a card puts rules' inferences back to the person."""

from spec.cards import Card, CardLine, Choice
from spec.commands import Note, SetFact
from spec.facts import NEEDS
from spec.planner import inferences
from spec.stages import lines
from spec.state import Inference
from spec.work import Work

_CONFIRMING_LINES = ("readback", "stack", "boundary", "review")


def with_inferences(work: Work, card: Card) -> Card:
    """Made afresh on each turn, since a card that stays open must not show what was corrected."""
    work.state.inferred = inferences.standing(work)
    if card.kind not in _CONFIRMING_LINES:
        return card
    own = [line for line in card.lines if not line.inferred]
    offered = [lines.change_line(work, each) for option in card.options for each in option.effects]
    taken = {line.id for line in (*own, *offered)}
    added = [_line(work, each) for each in work.state.inferred]
    # What the card lists anyway needs no second line.
    work.state.inferred = [
        each for each, line in zip(work.state.inferred, added, strict=True) if line.id not in taken
    ]
    shown = [*own, *lines.distinct([line for line in added if line.id not in taken])]
    return card if shown == card.lines else card.model_copy(update={"id": "", "lines": shown})


def _line(work: Work, inference: Inference) -> CardLine:
    change = inference.change
    line = lines.change_line(work, change)
    if isinstance(change, SetFact):
        # What they have just corrected is not offered again. Striking the line out restores it.
        others = (True, False) if change.key in NEEDS and not inference.overrules else ()
        choices = lines.fact_line(work, change.key, change.value, others).choices
        line = line.model_copy(update={"id": change.key, "choices": choices})
    elif isinstance(change, Note):
        keep = [Choice(text=line.text, effect=change)]
        line = line.model_copy(
            update={"text": work.say("line.passed_over", text=change.text), "choices": keep}
        )
    quotable = not work.rejected(inference.words)
    group = work.say("group.inferred", text=inference.words) if quotable else work.say("group.presumed")
    return line.model_copy(update={"group": group, "inferred": True})
