"""Wishes that go against a line: what they contradict leaves it, and they are recorded as they were said."""

import re

from spec.reading import splicing
from spec.reading.aiming import A_WORD, aimed_at, closest, fit, names_a_line, written
from spec.reading.by_card.editing import A_PHRASE, Editing, disputed, reword
from spec.reading.by_card.statements import is_reason, is_wish
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.terms import bulk

_NAME_AT_END = re.compile(r"[a-z][a-z\d]{1,15}$")


def replace_faulted(editing: Editing, at: int) -> None:
    """A line is called wrong, and the wish that follows takes its place."""
    said = editing.said(at)
    named = said.after("order_disliked").before("order_faulted")
    excepted = words("review_except_end", at_end=True).search(
        editing.message.low[: editing.parts[at].start].strip()
    )
    if (named == said and not (excepted and names_a_line(said) and not is_wish(said))) or not named:
        return
    lines = (
        aimed_at(named, editing.card) if names_a_line(named) else closest(named, written(editing.card), 0.6)
    )
    if not lines or (lines[1:] and not names_a_line(named)):
        editing.lost |= names_a_line(named)
        return
    rest = [each for each in (*range(at + 1, len(editing.parts)), at - 1) if editing.is_free(each)]
    wishes = [each for each in rest if not is_reason(editing.parts[each].text)]
    wishes = wishes or [x for x in rest if x > at and not editing.parts[x].text.has("review_personal")]
    if not wishes:
        editing.lost = True
        return
    first, last = wishes[0], editing.run_from(wishes[0])
    editing.used.add(at)
    if editing.card.step == "scenarios":
        reword(editing, lines, named, editing.span(first, last).after("opener").after("review_lead"))
        editing.used.update(range(first, last + 1))
        return
    editing.wishes.update(range(first, last + 1))
    for line in lines:
        span = None if lines[1:] else disputed(line.text, named, editing.span(first, last))
        editing.put(line, splicing.without(line.text, span) if span else "")


def cut_denied(editing: Editing, at: int) -> None:
    """ "by date, not newest first": what is denied leaves the line, and the wish is kept as it is said."""
    said = editing.said(at)
    for denial in words("order_denial").finditer(said.low):
        contrast = words("order_contrast").fullmatch(denial[0])
        if editing.card.step == "scenarios" and not (contrast and denial.start()):
            continue  # A check often says what must not happen.
        if said[: denial.start()].has("rule_condition"):
            return
        denied = next(iter(said[denial.end() :].split("order_aside")), said[:0])
        # In 「忘记密码别找我」 the matter comes before the denial.
        fronted = not contrast and not said.low.isascii() and bulk(denied) <= 2 * A_WORD
        if contrast and _exchanged(editing, at, said[: denial.start()], denied):
            return
        if cut(editing, at, denied, wish=True) or (
            fronted and cut(editing, at, said.without("order_denial"), wish=True)
        ):
            return


def _exchanged(editing: Editing, at: int, wanted: Passage, denied: Passage) -> bool:
    """ "Excel, not CSV": one name for another."""
    wanted = wanted.trimmed() or (editing.said(at - 1) if editing.is_free(at - 1) else wanted)
    name = _NAME_AT_END.search(wanted.low)
    found = [(x, span) for x in written(editing.card) for span in splicing.occurrences(denied, x.text)]
    if not name or len(found) != 1 or not found[0][0].text[slice(*found[0][1])].isupper():
        return False
    line, span = found[0]
    if bulk(wanted) > A_PHRASE:
        editing.wishes.add(at)
    else:
        editing.used.update({at, at - 1} if editing.said(at).opens("order_contrast") else {at})
    return editing.put(line, splicing.replaced(line.text, span, wanted.raw[name.start() :]))


def cut(editing: Editing, at: int, denied: Passage, *, wish: bool) -> bool:
    lines = closest(denied, written(editing.card), 0.6)
    if lines[1:]:
        fits = [fit(editing.message, f"{line.group} {line.text}") for line in lines]
        lines = [line for line, each in zip(lines, fits, strict=True) if each == max(fits)]
    if len(lines) != 1:
        return False
    line = lines[0]
    span = splicing.detachable(denied, line.text)
    piece = Passage.of(line.text[slice(*span)])
    segment = splicing.holding(denied, line.text, "segment") or span
    order = not wish or editing.said(at).opens("order_needless")
    agrees = negations(Passage.of(line.text[slice(*segment)])) > 0
    if piece.has("review_no_record"):
        agrees = denied.has("review_keeping") or denied.has("review_record")
    if agrees and not editing.said(at).opens("order_strike"):
        return False  # The line denies it too.
    if fit(piece, denied.raw).share < (
        0.1 if order and not splicing.units(line.text, "segment")[1:] else 0.2
    ):
        return False  # The piece says much else.
    (editing.used if order else editing.wishes).add(at)
    rest = splicing.without_the_name(line.text, span, denied) or splicing.without(line.text, span)
    return editing.put(line, "" if editing.card.step == "scenarios" else rest)


def lift_forbidden(editing: Editing, at: int) -> None:
    """It allows what a line forbids, in that line's words."""
    said = editing.said(at)
    if not said.has("order_allowing") or negations(said) or said.has("exclusive") or said.has("order_timed"):
        return
    checking = editing.card.step == "scenarios"
    for line in closest(said.without("order_allowing"), written(editing.card), 0.5)[:1]:
        span = (0, len(line.text) - 1) if checking else splicing.detachable(said, line.text, least="segment")
        piece = Passage.of(line.text[slice(*span)])
        barred = said.has("order_even_so") if checking else piece.has("order_barring")
        # "we do want a trail kept" repeats all that "no trail is kept" denies.
        barred = barred or (
            not checking and negations(piece) > 0 and fit(piece.without("negator"), said.raw).share == 1
        )
        if barred and fit(said, piece.raw).weight >= 2 * A_WORD:
            editing.wishes.add(at)
            editing.put(line, splicing.without(line.text, span))
