"""Edits that point at a line of the open card by a figure, a colour or a few of its words."""

import re
from itertools import permutations

from spec.cards import Card, CardLine
from spec.commands import PutLine, Revise
from spec.facts import Kind
from spec.language import HAN
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.revisions import measure_of, name_in, value_of
from spec.reading.splitting import clauses_of
from spec.reading.terms import bulk, keywords, ordinal

_MOST_OF = 0.6
_A_STATEMENT = 6


def pointed_edit(text: Passage, card: Card | None) -> Revise | None:
    """None unless exactly one line can be meant."""
    if (
        not card
        or card.kind != "review"
        or text.core().opens("retention")
        or text.has("unchanged")
        or text.has("about_meaning")
    ):
        return None
    if quoted := _requoted(text.core(), card):
        return quoted
    if text.has("line_reference") or text.has("asking") or text.has("wondering"):
        return None
    if numbered := _struck_by_place(text.core().after("request"), card):
        return numbered
    lines = [line for line in card.lines if isinstance(line.effect, PutLine) and not line.blank]
    readings = (_renamed, _refigured, _reworded, _struck)
    return next((found for reading in readings if (found := reading(text.core(), lines))), None)


def _struck_by_place(text: Passage, card: Card) -> Revise | None:
    """ "remove the last one"."""
    rest = text.after("strike_opener").before("strike_closer").after("thing_opener")
    place = words("line_place").fullmatch(rest.low)
    if not place or not text.has("striking") or text.has("keeping"):
        return None
    line = _at(place, card)
    return Revise(line=line.id, text="") if line else None


def _at(place: re.Match[str], card: Card) -> CardLine | None:
    index = -1 if place["last"] else (ordinal(place["place"]) or 0) - 1
    return next((each for each in card.lines[index:][:1] if each.effect and not each.blank), None)


def by_place(message: Passage, card: Card) -> list[Revise]:
    """A line named by its position gets new words (「最后那条改成：…」) or further ones ("should also …")."""
    text = message.core()
    match = words("by_place").fullmatch(text.low)
    if not match or "?" in message.low or not text[: match.start("new")].has("a_position"):
        return []
    line, new = _at(match, card), text.group(match, "new")
    if not line or new.has("line_reference") or new.has("hedge") or new.has("asking") or card.step == "plan":
        return []
    if not words("after_a_place").match(new.low):
        return []  # "the last one in locks up too".
    above = [] if match["last"] else card.lines[: card.lines.index(line)]
    if any(each.blank for each in above) and not keywords(new) & keywords(Passage.label(line.text)):
        return []  # They may not have counted the empty lines.
    stop, semicolon = ("。", "；") if HAN.search(line.text) else (".", "; ")
    if new.has("adding_to_it") and len(clauses_of(new)) == 1 and not new.has("edit_verb"):
        if negations(new) or new.has("striking") or new.has("line_noun") or bulk(new) < _A_STATEMENT:
            return []
        added = "it " + new.raw if new.low.startswith("should") else new.raw
        return [Revise(line=line.id, text=line.text.rstrip(stop) + semicolon + added + stop)]
    opener = words("new_line_opener").match(new.low)
    wording = new[opener.end() :].trimmed() if opener else new[:0]
    # Without a colon, the new words may be meant for one part of the line only.
    whole = opener and (":" in opener[0] or (text.has("called_wrong") and semicolon[0] not in line.text))
    if not whole or bulk(wording.without("amount")) < _A_STATEMENT - 2 or wording.has("further_rule"):
        return []
    parts = [each.trimmed() for each in Passage.label(line.text).split("sentence_break")]
    meant = [each for each in parts if keywords(each) & keywords(wording)]
    if parts[1:] and len(meant) == 1:
        return [Revise(line=line.id, text=line.text.replace(meant[0].raw, wording.raw, 1))]
    return [Revise(line=line.id, text=wording.raw)]


def _requoted(text: Passage, card: Card) -> Revise | None:
    """'the last check should say "Nothing yet"' replaces what that line has in quotation marks."""
    match = words("should_say").fullmatch(text.low)
    if not match or negations(target := text.group(match, "target").after("thing_opener")):
        return None
    lines = [each for each in card.lines if each.effect and not each.blank]
    line = _line_about(target.without("message_noun"), lines, pointed=target.has("message_noun"))
    if place := words("line_place").fullmatch(target.low):
        line = _at(place, card)
    quotes = [*re.finditer(r'"([^"]{1,80})"', Passage.label(line.text).low)] if line else []
    if not line or len(quotes) != 1:
        return None
    start, end = quotes[0].span(1)
    return Revise(line=line.id, text=line.text[:start] + text.group(match, "new").raw + line.text[end:])


def _of_kind(kind: Kind, lines: list[CardLine]) -> CardLine | None:
    return next(
        (each for each in lines if isinstance(each.effect, PutLine) and each.effect.draft.kind == kind), None
    )


def _renamed(text: Passage, lines: list[CardLine]) -> Revise | None:
    line, match = _of_kind(Kind.NAME, lines), words("renaming").fullmatch(text.low)
    if line and not match and isinstance(line.effect, PutLine):
        # "X is dull, make it Y" names the field by what it holds.
        about_name = text.has("name_field") or line.effect.draft.text.lower() in text.low
        match = words("new_name").fullmatch(text.low) if about_name else None
    if not line or not match:
        return None
    name = name_in(text.group(match, "zh" if match["zh"] else "en"))
    lead = clauses_of(text[: match.start("zh" if match["zh"] else "en")])[-1:]
    lead = [each for part in lead for each in part.split("look_break")][-1:]
    if any(map(negations, lead)) or name.has("no_name"):
        return None
    return Revise(line=line.id, text=name.raw) if name else None


def faults_the_name(clause: Passage, card: Card | None) -> bool:
    """Beside a new name, what is said of the old one is the reason."""
    line = _of_kind(Kind.NAME, card.lines if card else [])
    old = line.effect.draft.text.lower() if line and isinstance(line.effect, PutLine) else ""
    return bool(old) and old in clause.low and not clause.has("asks_of_product")


def _refigured(text: Passage, lines: list[CardLine]) -> Revise | None:
    figures = [*words("amount").finditer(text.low)]
    if (
        not 0 < len(figures) <= 2
        or not text.has("rewording")
        or (text.has("money") and text.has("running_cost"))
    ):
        return None
    pieces = text.without("amount").without("rewording").without("pointing_filler").low.split()
    subject = {word for piece in pieces for word in keywords(Passage.of(piece))}
    pairs: list[tuple[re.Match[str] | None, re.Match[str]]] = [*permutations(figures, 2)]
    if not pairs and subject and (_is_new(figures[0], text) or text.has("settles_for")):
        pairs = [(None, figures[0])]
    found = []
    for old, new in pairs:
        if old and not _replaces(old, new, text):
            continue
        for line in lines:
            shown = Passage.label(line.text)
            for amount in words("amount").finditer(shown.low):
                near = len(subject & keywords(_around(shown, amount)))
                if _is_meant(amount, old, new) and (old or near >= len(subject) / 3):
                    exact = measure_of(amount) in (measure_of(new), measure_of(old or new))
                    rank = (len(subject & keywords(shown)), exact, near)
                    found.append((rank, line.id, _with_figure(shown, amount, text, new)))
    closest = max(len(subject & keywords(Passage.label(line.text))) for line in lines) if found else 0
    # With no old figure to go by, a line that has more of the words is the one meant, figure or none.
    found = [each for each in found if figures[1:] or each[0][0] >= closest]
    best = {(line, text) for rank, line, text in found if rank == max(each[0] for each in found)}
    return next((Revise(line=line, text=text) for line, text in best), None) if len(best) == 1 else None


def _around(line: Passage, amount: re.Match[str]) -> Passage:
    start = max(line.low.rfind(mark, 0, amount.start()) for mark in ";。") + 1
    return line[start:].split("sentence_break")[0]


def _marked(figure: re.Match[str], text: Passage, name: str) -> bool:
    return words(name, at_end=True).search(text.low[: figure.start()].rstrip()) is not None


def _is_new(figure: re.Match[str], text: Passage) -> bool:
    return _marked(figure, text, "before_new") and not _marked(figure, text, "before_old")


def _replaces(old: re.Match[str], new: re.Match[str], text: Passage) -> bool:
    if _marked(new, text, "before_old"):
        return False
    if _marked(old, text, "before_old"):
        return True
    between = text[old.end() : new.start()]
    if new.start() < old.start():
        return text[old.end() :].opens("falls_short") and not text[new.end() : old.start()].has("falls_short")
    return between.opens("after_old") or between.has("falls_short") or _is_new(new, text)


def _is_meant(shown: re.Match[str], old: re.Match[str] | None, new: re.Match[str]) -> bool:
    if old:
        unit = measure_of(old) or measure_of(new)
        return value_of(old) == value_of(shown) and (not unit or measure_of(shown) in (unit, ""))
    return value_of(new) != value_of(shown) and measure_of(new) in (measure_of(shown), "")


def _with_figure(line: Passage, old: re.Match[str], text: Passage, new: re.Match[str]) -> str:
    other_unit = measure_of(new) == measure_of(old) == "duration" and new["unit"] != old["unit"]
    part: int | str = 0 if other_unit else "figure"
    result = line.raw
    # A check says its figure twice: "set it to 8 and see 8 left".
    for each in reversed([*words("amount").finditer(line.low)]):
        if value_of(each) == value_of(old) and measure_of(each) in (measure_of(old), "" if part else None):
            result = result[: each.start(part)] + text.raw[slice(*new.span(part))] + result[each.end(part) :]
    return result


def _line_about(target: Passage, lines: list[CardLine], *, pointed: bool = False) -> CardLine | None:
    """The one line that has most of the words."""
    pieces = target.without("line_noun").without("pointing_filler").low.split()
    wanted = {word for piece in pieces for word in keywords(Passage.of(piece))}
    shared = [(len(wanted & keywords(Passage.label(line.text))), line) for line in lines]
    best = max((count for count, _ in shared), default=0)
    leaders = [line for count, line in shared if count == best]
    if not best or len(leaders) > 1 or best < (_MOST_OF if target.low.isascii() else 0.5) * len(wanted):
        return None
    # A few words without "that line" may name a feature, and the line may say much more.
    whole = best >= _MOST_OF * len(keywords(Passage.label(leaders[0].text)))
    return leaders[0] if whole or pointed or target.has("line_noun") or target.has("day_number") else None


def _reworded(text: Passage, lines: list[CardLine]) -> Revise | None:
    match = words("line_rewording").fullmatch(text.low)
    if not match:
        return None
    side = "zh" if match["zh"] else "en"
    target, new = text.group(match, side), text.group(match, f"new_{side}")
    line = _line_about(target, lines)
    if not line or bulk(new.without("amount")) < 4:
        return None
    # Only the part that was pointed at gives way.
    parts = Passage.label(line.text).split("sentence_break")
    old = max(parts, key=lambda part: len(keywords(part) & keywords(target))).trimmed()
    return Revise(line=line.id, text=line.text.replace(old.raw, new.raw, 1))


def _struck(text: Passage, lines: list[CardLine]) -> Revise | None:
    text = text.after("request")
    # The line's own words may hold a negation or a "delete", so the order to strike is at either end.
    rest = text.after("strike_opener").before("strike_closer")
    if not text.without("line_noun").has("striking") or text.has("keeping") or text.has("edit_verb"):
        return None
    peeled = text.low.replace(rest.low, " ", 1)
    if not rest or (not words("striking").search(peeled) and not text.opens("striking")):
        return None
    line = _line_about(rest, lines)
    return Revise(line=line.id, text="") if line else None
