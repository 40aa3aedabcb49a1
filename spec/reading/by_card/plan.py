"""The plan card: its name, look, days, screens and other lines, any number of them in one message."""

from dataclasses import replace

from spec.cards import Card
from spec.commands import Command, Note, PutLine, Revise
from spec.facts import Kind
from spec.language import Language
from spec.reading.by_card import outline
from spec.reading.by_card.approval import calls_for, concluded, cut, pieces_of
from spec.reading.by_card.line_edits import edited
from spec.reading.by_card.naming import dictated, new_name
from spec.reading.by_card.parts import Part, Role, stretch
from spec.reading.by_card.reviews import review_parts
from spec.reading.by_card.schedule import day_meant, reordered
from spec.reading.by_card.styling import is_about_the_look, new_look
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.state import State

_ORDINARY = (Kind.GOAL, Kind.SCREEN, Kind.RELATION, Kind.TASK, Kind.OPEN, Kind.RULE)


def read(message: Passage, card: Card, state: State) -> list[Command] | None:
    language = state.spec.language
    parts = _requested([each for part in pieces_of(message) for each in _orders(part)])
    if parts and parts[-1].role == Role.RETRACTION:
        return None
    edits, rest = _part_by_part(parts, card, language)
    names = outline.drafts_of(card.lines, Kind.NAME)
    if names and (named := new_name(rest, names[0].text)):
        edits.append(Revise(line=names[0].id, text=named[0]))
        rest = [part for part in rest if part not in named[1]]
    if look := next((line for line in card.lines if line.id == Kind.LOOK), None):
        text, used = new_look(rest, look, card, language)
        if text and text not in look.text:
            edits.append(Revise(line=look.id, text=text))
        if text or any(part.text.has("look_stays") for part in used):
            rest = [part for part in rest if part not in used or part.text.has("larger_print")]
    for run in _runs(rest):
        if found := _of_a_line(run, message, card, language):
            edits += found
            rest = [part for part in rest if part not in run]
    edits = [each for place, each in enumerate(edits) if each not in edits[:place]]
    revised = [each.line for each in edits if isinstance(each, Revise)]
    if len(set(revised)) < len(revised):
        return None  # The second edit of a line would undo the first.
    if not edits:
        rest = [_approving(part) for part in rest]
    return concluded(edits, rest, message, card, state)


def _orders(part: Part) -> list[Part]:
    """ "call it Ivy and go dark" gives two orders, while "call it Salt and Pepper" gives one."""
    said = part.text
    gaps = [gap for gap in words("next_order").finditer(said.low) if gap.start()]
    for gap in words("any_join").finditer(said.low):
        head, tail = said[: gap.start()], said[gap.end() :]
        named = dictated(head) and not tail.raw[:1].isupper() and is_about_the_look(tail)
        gaps += [gap] if named or (is_about_the_look(head) and dictated(tail)) else []
    for gap in sorted(gaps, key=lambda each: each.start()):
        halves = cut(part, *gap.span())
        if halves[1:] and part.role in (Role.CONTENT, Role.QUESTION):
            return [halves[0], *_orders(halves[1])]
    return [part]


def _requested(parts: list[Part]) -> list[Part]:
    """In "could we call it Ivy, and have the calm look?" the second half is no question either."""
    polite = {part.sentence for part in parts if part.text.core().opens("request")}
    return [
        replace(part, role=Role.CONTENT)
        if part.role == Role.QUESTION and part.sentence in polite and is_about_the_look(part.text)
        else part
        for part in parts
    ]


def _is_said(part: Part) -> bool:
    """A request is put as a question, and still asks for a change."""
    polite = part.text.core().opens("request") or part.text.has("polite_request")
    return part.role == Role.CONTENT or (part.role == Role.QUESTION and polite)


def _part_by_part(parts: list[Part], card: Card, language: Language) -> tuple[list[Command], list[Part]]:
    """Edits that one part makes by itself, and the parts that are left."""
    days = [line for line in card.lines if line.id.startswith(Kind.DAY)]
    edits: list[Command] = []
    rest: list[Part] = []
    moved = False
    for part in parts:
        said, found = part.text, list[Command]()
        if _is_said(part):
            order = reordered(said, days, language)
            if order and moved:
                continue  # "photos before sizes, swap day 3 and 4" says one thing twice.
            moved = moved or bool(order)
            found = [*order] or outline.screen_edits(said, card.lines, language)
            found = found or outline.struck_errand(said, card.lines)
            # 「“记录”不好听，叫日记吧」 renames the screen that was just spoken of.
            before = rest[-1].text if rest and not rest[-1].text.has("name_field") else None
            screen = outline.screen_named(before, card.lines) if before else None
            if (
                before
                and screen
                and (before.has("a_screen") or '"' in before.low)
                and (name := dictated(said))
            ):
                found, rest = outline.relabelled(screen, name, language), rest[:-1]
        edits += found
        rest += [] if found else [part]
    return edits, rest


def _runs(parts: list[Part]) -> list[list[Part]]:
    """Neighbours that may speak of one line between them."""
    runs: list[list[Part]] = []
    for part in parts:
        if not _is_said(part) and not part.text.has("faulting_question"):
            continue
        last = runs[-1][-1] if runs else None
        near = last and part.start - last.start - len(last.text) <= len(" and then ")
        if near and not part.text.has("larger_print"):
            runs[-1].append(part)
        else:
            runs.append([part])
    return runs


def _of_a_line(run: list[Part], message: Passage, card: Card, language: Language) -> list[Command]:
    said = stretch(run, message).after("connective")
    if not any(map(_is_said, run)) or not (any(map(calls_for, run)) or said.has("asks_for_a_change")):
        return []
    if said.has("shorter_plan"):
        return [Note(text=said.raw)]
    day = day_meant(said, [line for line in card.lines if line.id.startswith(Kind.DAY)])
    if day and isinstance(day.effect, PutLine):
        draft = day.effect.draft
        old, new = Passage.label(draft.text).find("testers"), said.find("other_testers")
        if old and new:
            text = draft.text[: old.start()] + said.raw[slice(*new.span())] + draft.text[old.end() :]
            if not run[1:]:
                return [Revise(line=day.id, text=text)]
            draft = draft.model_copy(update={"text": text})
        return [outline.extended(draft, said, language)]
    found = outline.amended(said, card.lines, language)
    # New words for a part of a line are better than words added at its end.
    meant = [
        line for line in card.lines for each in found if isinstance(each, Revise) and each.line == line.id
    ]
    others = [line for line in card.lines if line.id.startswith(_ORDINARY)]
    if found and not (meant and meant[0] in others):
        return found
    parts = review_parts(said)
    editing = edited(said, parts, card.model_copy(update={"lines": meant or others}))
    if editing.texts and not any(map(editing.is_free, range(len(parts)))):
        return [*editing.revisions]
    return found


def _approving(part: Part) -> Part:
    """ "the name is odd but leave it" objects to nothing."""
    idle = part.role == Role.CONTENT and part.text.has("idle_remark") and not calls_for(part)
    return replace(part, role=Role.PLEASANTRY) if idle else part
