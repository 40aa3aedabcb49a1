"""What rules infer from typed words is listed on the next card with lines, so a misreading is put back."""

from spec import drafts
from spec.commands import AddFeature, Change, Constrain, Exclude, Note, PutLine, SetFact
from spec.display import describe
from spec.facts import Fact, Kind, Source, Spec, Statement
from spec.reading import clauses, says_more_than
from spec.state import LAST_STAGE, Inference
from spec.text import one_line, same, shorten
from spec.wording import listed
from spec.work import Work

QUOTED_SIZE = 40
MOST_NAMED = 2

_ASKED_AGAIN = ("users", "scenario", "limits", "approach", "architecture")


def note_inferences(work: Work) -> None:
    """On a finished document, a change card does this."""
    card = work.before.card
    if work.before.stage == LAST_STAGE:
        _name(work, work.passed_over)
        return
    # Rules read only brief messages, and in the whole of one the person can see what was missed.
    words = one_line(work.message) if work.inferring else shorten(work.message, work.language, QUOTED_SIZE)
    answered = card.step if card and work.inferring and work.state.card is None else ""
    step = answered if answered in _ASKED_AGAIN else ""
    # Features that were only picked are left to the scope card, if that is still to come.
    scoped = "boundary" in work.progress.settled
    shown = [line.effect for line in card.lines] if card else []
    seen = [*map(_gist, [*_entries(work.before.spec, scoped=True), *shown])]
    if card and work.inferring and says_more_than(work.message, card):
        # "It must work on my iPhone" says more than the fact that it repeats.
        repeated = [_gist(each) for each in work.heard if isinstance(each, SetFact)]
        seen = [each for each in seen if each not in repeated]
    unseconded = [*map(_gist, work.unseconded)]
    work.state.inferred += [
        Inference(change=change, words=words, step=step, overrules=_earlier(work, change))
        for change in _entries(work.spec, scoped=scoped)
        if _gist(change) not in seen and not _is_as_asked(work, change)
        if (card and work.inferring) or _gist(change) in unseconded
    ]
    work.state.inferred += [Inference(change=Note(text=text), words=words) for text in work.passed_over]


def standing(work: Work) -> list[Inference]:
    """Without what has been corrected or taken out since. No card names what was rejected."""
    if not work.state.inferred:
        return []
    entries = {str(_gist(each)): each for each in _entries(work.spec, scoped=True)}
    # A note is not in the spec: it stands for words that were passed over, until they are recorded after all.
    said = [line.text for line in work.spec.lines] + [limit.text for limit in work.spec.limits]
    for note in (each.change for each in work.state.inferred):
        if isinstance(note, Note) and not any(note.text in text for text in said):
            entries[str(note)] = note
    return [
        each.model_copy(update={"change": change})
        for each in work.state.inferred
        if (change := entries.get(str(_gist(each.change)))) and not work.rejected(describe(change, work.spec))
    ]


def own_up(work: Work) -> None:
    """No card follows the last one, so the reply names what was passed over."""
    _name(work, [each.change.text for each in standing(work) if isinstance(each.change, Note)])
    work.state.inferred = []


def _name(work: Work, left: list[str]) -> None:
    if quoted := [work.say("doc.quoted", text=shorten(text, work.language)) for text in left[-MOST_NAMED:]]:
        work.remark("remark.passed_over", text=listed(quoted, work.language))


def disown(work: Work, change: Change) -> None:
    """After a misreading is taken out, what it overruled holds again and its question is due."""
    for inference in work.state.inferred:
        if inference.change != change:
            continue
        if inference.overrules and isinstance(change, SetFact):
            work.spec.facts[change.key] = inference.overrules
        work.progress.settled.pop(inference.step, None)


def _is_as_asked(work: Work, change: Change) -> bool:
    """One sum or date in answer to the limits card, and kept whole, leaves nothing to infer."""
    asked = work.before.card is not None and work.before.card.kind == "limits"
    if not (asked and isinstance(change, Constrain) and change.about in ("budget", "deadline")):
        return False
    return same(change.text, work.message) and len(clauses(work.message)) == 1


def _earlier(work: Work, change: Change) -> Fact | None:
    return work.before.spec.facts.get(change.key) if isinstance(change, SetFact) else None


def _gist(change: Change | None) -> object:
    """Confirming a line numbers it, and a fact gains the person's words."""
    if isinstance(change, PutLine):
        return change.draft.id, change.draft.text
    return (change.key, change.value) if isinstance(change, SetFact) else change


def _entries(spec: Spec, *, scoped: bool) -> list[Change]:
    """The changes that restate the spec."""

    def own(entry: Statement) -> bool:
        return entry.origin.source == Source.SAID or (scoped and entry.origin.source == Source.CHOSEN)

    return [
        *(SetFact(key=key, value=fact.value, words=fact.words) for key, fact in spec.facts.items()),
        *(Constrain(text=each.text, about=each.about) for each in spec.limits),
        *(AddFeature(text=each.text, part=each.part) for each in spec.features if own(each)),
        *(Exclude(text=each.text) for each in spec.non_goals if own(each)),
        *(PutLine(draft=drafts.as_draft(each)) for each in spec.lines if each.kind != Kind.OPEN),
    ]
