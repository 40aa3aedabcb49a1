"""Edits that only the whole message shows: it goes against one line of a review, in its own words."""

import re
from collections.abc import Iterator

from spec.cards import Card, CardLine
from spec.commands import PutLine, Revise
from spec.facts import Kind
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.remarks import is_question
from spec.reading.revisions import measure_of, value_of
from spec.reading.splitting import clauses_of
from spec.reading.terms import bulk, keywords, terms

_Ranked = tuple[tuple[int, ...], Revise]
_MOST_FIGURES = 3
_QUOTED = re.compile(r'"([^"]{1,80})"')
_A_STATEMENT = 6
"""The bulk from which new words can stand in a line by themselves."""


def reworded(message: Passage, card: Card | None) -> list[Revise]:
    """Nothing where two lines fit equally, or where the message may be a further rule."""
    if not card or card.kind != "review" or message.has("unchanged") or message.has("keeping"):
        return []
    parts = clauses_of(message)
    if any(is_question(part) and not part.core().opens("request") for part in parts):
        return []
    if message.has("further_rule") or message.has("line_reference"):
        return []
    lines = _lines_of(card.lines, Kind.RULE, Kind.SCENARIO)
    readings = (_refigured(message, lines), _reordered(parts, lines), _contradicted(parts, lines))
    for found in (*readings, _permitted(parts, lines)):
        if ranked := sorted(found, key=lambda each: each[0], reverse=True):
            best = {(edit.line, edit.text) for rank, edit in ranked if rank == ranked[0][0]}
            edit = ranked[0][1]
            old = next(line.text for line in lines if line.id == edit.line)
            return [edit] if len(best) == 1 and not _leaves_out(message, f"{old} {edit.text}") else []
    return []


def _leaves_out(message: Passage, wording: str) -> bool:
    """A further wish stands beside the edit, and the line says nothing of it."""
    known = keywords(Passage.of(wording))
    pieces = [each.trimmed() for part in clauses_of(message) for each in part.split("second_order")]
    return any(
        each.opens("second_wish") and 2 * len(_subject(each) & known) < len(_subject(each))
        for each in pieces[1:]
    )


def _lines_of(lines: list[CardLine], *kinds: Kind) -> list[CardLine]:
    return [
        line
        for line in lines
        if isinstance(line.effect, PutLine) and line.effect.draft.kind in kinds and not line.blank
    ]


def _segments(line: CardLine) -> list[Passage]:
    return [part.trimmed() for part in Passage.label(line.text).split("segment_break")]


def _subject(text: Passage) -> set[str]:
    pieces = text.without("loose_amount").without("edit_filler").low.split()
    return {word for piece in pieces for word in keywords(Passage.of(piece))}


def requoted(message: Passage, card: Card) -> list[Revise]:
    """It repeats what lines have in quotation marks, and quotes something else."""
    lines = _lines_of(card.lines, *Kind)
    shown = {each[1] for line in lines for each in _QUOTED.finditer(Passage.label(line.text).low)}
    new = [each for each in _QUOTED.finditer(message.low) if each[1] not in shown]
    if not new and (match := words("shown_instead").match(message.low)):
        new = [match]
    if len(new) != 1 or not message.has("saying"):
        return []
    before, after = message[: new[0].start()], message[new[0].end() :]
    old = [each for each in shown if each in before.low or each in after.low]
    old = [each for each in old if not any(each in other for other in old if other != each)]
    said = Passage(message.raw, _QUOTED.sub(lambda match: "_" * len(match[0]), message.low))
    if said.has("unchanged") or said.has("keeping") or _leaves_out(said, ""):
        return []
    if any(is_question(part) and not part.core().opens("request") for part in clauses_of(said)):
        return []
    lead = before.split("clause_break")[-1:]
    if len(old) != 1 or any(negations(each) and old[0] not in each.low for each in lead):
        return []
    text, edits = message.raw[slice(*new[0].span(1))], []
    for line in lines:
        if (start := Passage.label(line.text).low.find(f'"{old[0]}"') + 1) > 0:
            edits.append(
                Revise(line=line.id, text=line.text[:start] + text + line.text[start + len(old[0]) :])
            )
    return edits


def _value(amount: re.Match[str]) -> int | str:
    return 1 if amount["figure"] in ("a", "an") else value_of(amount)


def _alike(one: re.Match[str], other: re.Match[str]) -> bool:
    """A bare figure or a mere counter may count anything."""
    measures = {measure_of(one), measure_of(other)}
    counted = {each for each in measures if each and not words("any_counter").fullmatch(each)}
    return len(measures) == 1 or not counted or "" in measures or counted == {"people"}


def _is_same(one: re.Match[str], other: re.Match[str]) -> bool:
    units = {one["unit"] or other["unit"], other["unit"]}
    return _value(one) == _value(other) and (measure_of(other) != "duration" or len(units) == 1)


def _refigured(message: Passage, lines: list[CardLine]) -> Iterator[_Ranked]:
    figures = [*words("loose_amount").finditer(message.low)]
    if not 0 < len(figures) <= _MOST_FIGURES or (message.has("running_cost") and message.has("money")):
        return
    for line in lines:
        for segment in _segments(line):
            for shown in words("loose_amount").finditer(segment.low):
                if all(_alike(each, shown) for each in figures):
                    yield from _in_place_of(shown, segment, line, figures, message)


def _in_place_of(
    shown: re.Match[str], segment: Passage, line: CardLine, figures: list[re.Match[str]], message: Passage
) -> Iterator[_Ranked]:
    old = [each for each in figures if _is_same(each, shown)]
    others = [each for each in figures if each not in old]
    if len({_value(each) for each in others}) != 1 or _is_refused(new := others[-1], message):
        return
    clause = next((part for part in reversed(clauses_of(message)) if new[0] in part.low), message)
    subject = _subject(message if old else clause)
    near = len(subject & keywords(segment))
    if old:
        meant = any(_is_refused(each, message) for each in old)
    else:
        # With no old figure to go by, the words must be mostly the line's own.
        fits = (measure_of(new) == measure_of(shown) or near > 1) and not _is_other_bound(
            shown, segment, clause
        )
        meant = fits and not negations(clause) and _is_about(clause, segment, line)
    if not meant:
        return
    text = line.text.replace(segment.raw, _with_figure(segment, shown, message, new), 1)
    if old and _lines_of([line], Kind.SCENARIO) and measure_of(shown) != "duration":
        # A check says its figure twice: "set it to 8 and see 8 left".
        text = re.sub(rf"(?<![\d.]){re.escape(shown['figure'])}(?!\.?\d)", str(_value(new)), text)
    exact = any(each["unit"] == shown["unit"] for each in old)
    rank = (bool(old), len(subject & keywords(Passage.label(line.text))), near, exact)
    yield rank, Revise(line=line.id, text=text)


def _is_about(clause: Passage, segment: Passage, line: CardLine) -> bool:
    subject = _subject(clause)
    if subject & keywords(segment):
        return 2 * len(subject & keywords(Passage.label(line.text))) > len(subject)
    # 「补卡」 is 「补最近 7 天的卡」 in short.
    characters = set(terms(clause.without("loose_amount").without("edit_filler").without("amount_closer")))
    return len(characters) > 1 and characters <= set(terms(segment))


def _is_other_bound(shown: re.Match[str], segment: Passage, clause: Passage) -> bool:
    """ "max 3" does not change an "at least 1"."""
    least = segment[: shown.start()].trimmed().has("lower_bound") or segment[shown.end() :].trimmed().opens(
        "range_to"
    )
    return clause.has("cap") and least


def _is_refused(figure: re.Match[str], message: Passage) -> bool:
    before = message.low[: figure.start()].rstrip()
    after = next(iter(message[figure.end() :].split("segment_break")), None)
    faulted = (
        after is not None
        and message.low[figure.end() :].startswith(after.low)
        and after.opens("figure_fault")
    )
    return faulted or words("before_refused", at_end=True).search(before) is not None


def _with_figure(segment: Passage, old: re.Match[str], message: Passage, new: re.Match[str]) -> str:
    part: int | str = 0 if measure_of(new) == measure_of(old) == "duration" else "figure"
    figure = message.raw[slice(*new.span(part))] if part == 0 else str(_value(new))
    return segment.raw[: old.start(part)] + figure + segment.raw[old.end(part) :]


def _reordered(parts: list[Passage], lines: list[CardLine]) -> Iterator[_Ranked]:
    """ "oldest first please" takes the place of the order that a line gives."""
    wanted = [part.split("rather_than")[0] for part in parts if not part.trimmed().opens("rather_than")]
    wanted = [part for part in wanted if not negations(part) and not part.has("objection")]
    orders = [(part, match) for part in wanted for match in words("sort_order").finditer(part.low)]
    if len(orders) != 1:
        return
    part, new = orders[0]
    for line in lines:
        shown = Passage.label(line.text)
        subject = _subject(part.core().without("sort_order").without("order_filler"))
        if (old := shown.find("sort_order")) and old[0] != new[0] and subject <= keywords(shown):
            text = line.text[: old.start()] + new[0] + line.text[old.end() :]
            yield (len(subject),), Revise(line=line.id, text=text)


def _contradicted(parts: list[Passage], lines: list[CardLine]) -> Iterator[_Ranked]:
    """ "not newest first, sort by date": the part of the line that is denied gives way."""
    denials = [(place, match) for place, part in enumerate(parts) if (match := part.find("denial_opener"))]
    if not denials:
        return
    place, denial = denials[0]
    part = parts[place]
    old, lead = part[denial.end() :].core(), part[: denial.start()].core()
    if lead and words("rather_than").match(part.low, denial.start()) and not lead.has("auxiliary_last"):
        if swaps := [*_swapped(old, lead, lines)]:
            yield from swaps
            return
        new = lead
    else:
        beside = [*parts[place + 1 : place + 2], *parts[max(place - 1, 0) : place]]
        wishes = [each.core() for each in beside if not negations(each) and each.has("instruction")]
        if not wishes:
            return
        new = wishes[0]
    new = new.after("new_wording_opener")
    if bulk(new) < _A_STATEMENT or (new.opens("elliptical") and bulk(new) <= _A_STATEMENT):
        whole = [each.core().raw for each in parts if each is part or new.raw in each.raw]
        new = Passage.of((", " if part.low.isascii() else "，").join(whole))
    denied = _subject(old)
    for line in lines:
        for segment in _segments(line):
            shared = len(denied & keywords(segment))
            if (
                shared
                and (shared == len(denied) or (shared > 1 and 2 * shared >= len(denied)))
                and not negations(segment)
            ):
                if segment.has("amount") and not old.has("amount"):
                    continue  # Its figure would be lost.
                # In mid-sentence, an order to us ("list them …") would not read as a part of the line.
                inside = line.text[: line.text.find(segment.raw)].endswith(", ")
                fitted = new.after("order_opener") if inside else new
                replaced = segment.after("connective") if inside else segment
                edit = Revise(line=line.id, text=line.text.replace(replaced.raw, fitted.raw, 1))
                yield (shared, len(_subject(new) & keywords(Passage.label(line.text)))), edit


def _swapped(old: Passage, lead: Passage, lines: list[CardLine]) -> Iterator[_Ranked]:
    """ "Excel, not CSV" changes a word or two of the line, and leaves the rest."""
    for line in lines if old else []:
        shown = Passage.label(line.text)
        for match in re.finditer(rf"(?<![a-z\d]){re.escape(old.low)}(?![a-z\d])", shown.low):
            new = lead.after("switch_opener")
            anchor, following = shown.low[: match.start()].split()[-1:], shown.low[match.end() :].split()[:1]
            if anchor and (at := new.low.rfind(f" {anchor[0]} ")) >= 0:
                new = new[at + len(anchor[0]) + 2 :]
            if following and new.low.endswith(" " + following[0].strip(".,;")):
                new = new[: new.low.rfind(" ")]
            if new and bulk(new) <= bulk(old) + 1:
                text = line.text[: match.start()] + new.raw + line.text[match.end() :]
                yield (len(_subject(lead) & keywords(shown)),), Revise(line=line.id, text=text)


def _permitted(parts: list[Passage], lines: list[CardLine]) -> Iterator[_Ranked]:
    """It allows what a line forbids, in most of that line's words."""
    for part in parts:
        if not part.has("permitting") or negations(part) or part.has("exclusive"):
            continue
        for line in lines:
            for segment in _segments(line):
                barred = _subject(segment.without("negator").without("exclusive"))
                shared = len(barred & _subject(part))
                if shared > 1 and 2 * shared >= len(barred) and _lifts(part, segment):
                    yield (
                        (shared,),
                        Revise(line=line.id, text=line.text.replace(segment.raw, part.core().raw, 1)),
                    )


def _lifts(part: Passage, segment: Passage) -> bool:
    """It names what is forbidden, and not only the thing that the line is about."""
    if not negations(segment) or not (denial := segment.find("negator")):
        return segment.has("exclusive") and part.has("everybody")
    forbidden = set(terms(segment[denial.end() :]))
    return bool(forbidden) and 2 * len(forbidden & set(terms(part))) >= len(forbidden)
