"""Orders about the lines of a review: another figure, other words, or striking them out."""

import re

from spec.cards import Card, CardLine
from spec.reading import splicing
from spec.reading.aiming import A_WORD, aimed_at, closest, fit, names_a_line, written
from spec.reading.by_card.editing import A_PHRASE, MOST_IN_AN_EDIT, Editing, reword, swap_in
from spec.reading.by_card.objections import cut, cut_denied, lift_forbidden, replace_faulted
from spec.reading.by_card.parts import Part, Role
from spec.reading.by_card.statements import is_reason, is_wish
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.pointing import pointed_edit
from spec.reading.polarity import negations
from spec.reading.revisions import measure_of
from spec.reading.rewording import reworded
from spec.reading.terms import bulk

_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3})")


def edited(message: Passage, parts: list[Part], card: Card) -> Editing:
    # A comma inside a figure would make it two.
    lines = [line.model_copy(update={"text": _THOUSANDS.sub("", line.text)}) for line in card.lines]
    editing = Editing(message, parts, card.model_copy(update={"lines": lines}))
    for reading in (_passed, _refigured, _swapped, _struck, replace_faulted, cut_denied, lift_forbidden):
        for at, part in enumerate(parts):
            spared = any(map(part.text.without("review_request").has, ("unchanged", "keeping")))
            if editing.is_free(at) and (reading is _passed or not spared):
                reading(editing, at)
    return editing


def _passed(editing: Editing, at: int) -> None:
    """ "the first rule is fine", "don't remove that line"."""
    said = editing.said(at)
    named = said.after("order_spared").before("order_spared").before("order_passed")
    if named != said and (
        named.after("thing_opener").equals("aim_place") or named.before("aim_noun") != named
    ):
        editing.used.add(at)


def _refigured(editing: Editing, at: int) -> None:
    """The part has the new figure, and those before it may have the old one."""
    card, lines = editing.card, editing.card.lines
    runs = [(at - back, at) for back in range(MOST_IN_AN_EDIT)]
    runs.insert(
        0 if editing.is_free(at + 1) and editing.said(at + 1).opens("order_contrast") else 3, (at, at + 1)
    )
    for first, last in runs if editing.parts[at].text.has("loose_amount") else []:
        if not all(map(editing.is_free, range(first, last + 1))):
            continue
        said = Passage.of(_THOUSANDS.sub("", editing.span(first, last).raw))
        cued = editing.said(at).has("order_refiguring") or editing.said(last).opens("order_contrast")
        apart = editing.parts[first].sentence != editing.parts[last].sentence
        if (not cued and card.step == "scenarios") or (
            apart and not editing.said(last).has("order_refiguring")
        ):
            continue
        for edit in (pointed_edit(said, card), *reworded(said, card)):
            line = next((each for each in lines if edit and each.id == edit.line), None)
            if not edit or not line or _bare(line.text) != _bare(edit.text):
                continue
            swap = swap_in(editing.said(at))
            more = swap[1].without("loose_amount") if swap else said[:0]
            if bulk(more) - fit(more, line.text).weight <= 2 * A_WORD - (card.step == "scenarios"):
                spent = [x for x in range(first, last + 1) if not _says_more(editing.said(x), line)]
                editing.put(line, edit.text, *spent)
                return
    _recounted(editing, at)
    if editing.is_free(at) and card.step == "rules":
        _restated(editing, at)


def _says_more(said: Passage, line: CardLine) -> bool:
    """A further wish stands beside the figure, so the part is recorded as well."""
    rest = said.without("loose_amount").without("edit_filler").without("function_word")
    least = A_WORD if said.opens("further_order") else A_PHRASE
    return bulk(rest) - fit(rest, line.text).weight > least and not is_reason(said)


def _restated(editing: Editing, at: int) -> None:
    """ "100 to a page" is a piece of a line, but for its figure."""
    said = next(iter(editing.said(at).split("order_aside")), editing.said(at))
    figures = [*words("loose_amount").finditer(said.low)]
    if len(figures) != 1 or negations(said):
        return
    new = figures[0]
    found = [
        (line, old.span("figure"))
        for line in written(editing.card)
        for old in words("loose_amount").finditer(Passage.label(line.text).low)
        if old["figure"] != new["figure"] and bulk(said) > bulk(Passage.of(new[0]))
        if splicing.occurrences(
            Passage.of(splicing.replaced(said.raw, new.span("figure"), old["figure"])), line.text
        )
    ]
    if len(found) == 1:
        editing.put(found[0][0], splicing.replaced(found[0][0].text, found[0][1], new["figure"]), at)


def _recounted(editing: Editing, at: int) -> None:
    """ "make it 100 undos" names what the only figure of a line counts."""
    said = editing.said(at)
    figures = [*words("loose_amount").finditer(said.low)]
    if len(figures) != 1 or not said.opens("order_recounting") or negations(said):
        return
    lines = closest(said.without("loose_amount").without("order_recounting"), written(editing.card), 0.5)
    shown = [(x, old) for x in lines for old in words("loose_amount").finditer(Passage.label(x.text).low)]
    if len(shown) == 1 and measure_of(figures[0]) in {"", measure_of(shown[0][1])} - {"duration"}:
        line, old = shown[0]
        editing.put(line, splicing.replaced(line.text, old.span("figure"), figures[0]["figure"]), at)


def _bare(line: str) -> str:
    return "".join(Passage.of(line).without("loose_amount").low.split())


def _swapped(editing: Editing, at: int) -> None:
    """ "change X to Y", where X is some words of a line, a whole line, or named by the part before."""
    if not (swap := swap_in(editing.said(at))) or negations(swap[0].without("aim_noun")[-2:]):
        return
    if editing.said(at).equals("order_should") and editing.is_free(at - 1):
        return  # "I'd add two, and the first one should be …" goes on with a check of their own.
    old, new = swap[0].trimmed(), swap[1]
    before: list[int] = []
    lines = aimed_at(old, editing.card) if names_a_line(old) else []
    if not old or old.equals("order_anaphor"):
        lines, before = editing.meant_before(at)
        old = editing.said(before[0]).before("order_faulted") if before else old
    last = editing.run_from(at)
    short = new.before("order_all_over").after("order_example")
    saying = editing.said(at).equals("order_say")
    brief = new.trimmed().raw != new.raw.strip() or (last == at and bulk(short) <= A_PHRASE)
    if old.has("message_noun") and brief:
        saying, lines = True, lines or closest(old.without("message_noun"), written(editing.card), 0.5)
    if brief and short and _requoted(editing, old, short, lines, saying=saying):
        editing.used.update((at, *before))
        return
    if saying and not (names_a_line(old) and lines):
        editing.lost |= old.equals("order_anaphor") and editing.parts[at - 1].role == Role.QUESTION
        return  # "put in 2 and it should say 4" is a check of their own.
    lines = lines or closest(old, written(editing.card), 0.6)
    if len(lines) == 1 and last == at and _only_figure(editing, lines[0], new):
        editing.used.update((at, *before))
        return
    fragment = new.has("loose_amount") and bulk(new.without("loose_amount")) <= A_WORD
    if not lines or (lines[1:] and not names_a_line(old)) or fragment:
        editing.lost |= names_a_line(old) or bool(lines) or bulk(old) < A_PHRASE
        return
    wording = editing.span(at, last)
    reword(editing, lines, old, wording[wording.raw.find(new.raw) :].before("closer"))
    editing.used.update((*before, *range(at, last + 1)))


def _only_figure(editing: Editing, line: CardLine, new: Passage) -> bool:
    shown = [*words("loose_amount").finditer(Passage.label(line.text).low)]
    figure = words("loose_amount").match(new.low)
    if not figure or len(shown) != 1 or bulk(new[figure.end() :]) > A_WORD:
        return False
    part: int | str = 0 if figure["unit"] and shown[0]["unit"] else "figure"
    return editing.put(
        line, splicing.replaced(line.text, shown[0].span(part), new.raw[slice(*figure.span(part))])
    )


def _requoted(editing: Editing, old: Passage, new: Passage, lines: list[CardLine], *, saying: bool) -> bool:
    """A few words take the place of a quotation, or of the very words that are named."""
    found = []
    for line in lines if lines and not saying else written(editing.card):
        quoted = splicing.quotes(line.text)
        spans = [x for x in quoted if splicing.occurrences(Passage.of(line.text[slice(*x)]), old.raw)]
        if not spans and saying and lines == [line] and len(quoted) == 1:
            spans = quoted
        if not spans and not names_a_line(old) and not saying:
            spans = splicing.occurrences(old.after("thing_opener"), line.text)
        if spans and (not names_a_line(old) or saying or bulk(new) < A_PHRASE):
            found.append((line, splicing.swapped(line.text, spans, new.raw)))
    for line, text in found:
        editing.put(line, text)
    return bool(found)


def _struck(editing: Editing, at: int) -> None:
    said = editing.said(at)
    opened = next(
        (rest for x in ("order_strike", "order_needless") if (rest := _after(said, x)) != said), said
    )
    ending = words("order_struck", at_end=True).search(opened.low)
    if opened == said and (not ending or ending[0] in ("out", "off")):
        return
    named = opened[: ending.start()].trimmed() if ending else opened
    if named.has("order_trial") and not named.has("order_quoting"):
        return  # "delete one and the total drops" is a check.
    before: list[int] = []
    if not named or named.equals("order_anaphor"):
        lines, before = editing.meant_before(at, several=named.has("aim_several"))
        if not lines and editing.texts and at - 1 in editing.used:
            editing.used.add(at)
            return
    elif names_a_line(named):
        lines = aimed_at(named, editing.card)
    else:
        if not is_wish(named) and not named.has("order_timed"):  # "delete drafts after a week" is a rule.
            cut(editing, at, named, wish=not said.opens("order_strike") and not ending)
        return
    editing.lost |= not lines and (not said.opens("order_needless") or names_a_line(named))
    for line in lines:
        whole = not named.has("aim_part") or not splicing.holding(editing.message, line.text, "segment")
        piece = None if whole or editing.card.step == "scenarios" else splicing.detachable(named, line.text)
        editing.put(line, splicing.without(line.text, piece) if piece else "", at, *before)


def _after(said: Passage, name: str) -> Passage:
    """Only once, since the line's own words may open with a "delete"."""
    match = words(name).match(said.low)
    return said[match.end() :].trimmed() if match else said
