"""What stands beside a choice: a reason is passed over, and a limit, wish or question is kept."""

from spec.commands import Ask, Command, Constrain, Note, Prefer, Reject, SetFact, Unsure
from spec.reading.by_card.general import read_generally
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.remarks import is_question, question
from spec.reading.terms import bulk
from spec.state import State

_A_WISH = 5


def asks(piece: Passage) -> bool:
    """「哪个快用哪个」 chooses."""
    if "?" in piece.low:
        return True
    return (
        not piece.has("whichever_does")
        and not piece.has("what_use_is_it")
        and (is_question(piece) or piece.trimmed().has("asked_unmarked"))
    )


def besides(pieces: list[Passage], message: Passage, at: int, state: State) -> list[Command]:
    """For the pieces that the choice does not account for. A question on the way to it argues for it."""
    meant = [each for each in pieces if not asks(each) or message.raw.find(each.raw) >= at]
    return [command for run in _runs(meant, message) for command in _kept(run, state)]


def _runs(pieces: list[Passage], message: Passage) -> list[Passage]:
    """What opens with "but" goes on through the pieces after it, and 「只给我看」 needs the one before it."""
    spans: list[tuple[int, int]] = []
    for piece in pieces:
        start = message.raw.find(piece.raw, spans[-1][1] if spans else 0)
        end = start + len(piece)
        last = message[slice(*spans[-1])] if spans else None
        gap = message[spans[-1][1] : start] if spans else piece
        if last and not gap.trimmed():
            subjectless = piece.opens("asked_of_it") and not piece.low.isascii() and gap.low == ","
            start = spans.pop()[0] if subjectless or last.opens("going_on_to") else start
        spans.append((start, end))
    return [message[start:end] for start, end in spans]


def _kept(run: Passage, state: State) -> list[Command]:
    body = run.after("going_on_to")
    if not body:
        return []
    if asks(run) and not body.has("asked_of_it"):
        meant = "?" in run.low or run.has("asking") or run.trimmed().has("asked_unmarked")
        if meant or body == run.trimmed():
            return [question(run, state)] if meant else []
    found = [
        each.matter or each if isinstance(each, Unsure) else each for each in read_generally(body, state)
    ]
    added = body != run.trimmed()
    if firm := [each for each in found if _is_firm(each, body, state, added=added)]:
        return firm
    wishes = body.has("asked_of_it") or (
        added and (negations(body) or body.has("wish") or body.has("that_alone"))
    )
    if wishes and bulk(body) >= _A_WISH and bulk(body.without("filler")):
        return [Note(text=body.raw, aside=True)]
    return [each for each in found if added and isinstance(each, Ask | SetFact)]


def _is_firm(command: Command, body: Passage, state: State, *, added: bool) -> bool:
    match command:
        case Constrain(about="budget" | "free"):
            bounded = body.has("ceiling") or body.has("demand")
            return added or (bounded and body.has("sum") and not body.has("worth_paying"))
        case Constrain(about=about):
            return about != "other" or added
        case Reject(what="feature", subject=subject):
            shown = state.card is not None and any(subject in line.text for line in state.card.lines)
            refuses = shown or (body.opens("cut_it") and not body.has("tells_of_people"))
            return refuses and len(body.split("piece_break")) == 1
        case SetFact(value=True):
            return added
        case Reject(what="option"):
            return body.has("technology")
    return isinstance(command, Prefer)
