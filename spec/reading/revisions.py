"""Changes to a line of the open card or of the spec."""

import re
from dataclasses import dataclass

from spec.commands import PutLine, Revise
from spec.facts import Kind
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.splitting import clauses_of
from spec.reading.terms import bulk, keywords, number, ordinal
from spec.state import State

_MEASURES = ("duration", "people", "money", "times", "percent", "characters")
_A_SPAN = 4


@dataclass(frozen=True)
class Edit:
    """ "把 target 改成 new"."""

    target: Passage
    new: Passage


@dataclass(frozen=True)
class _Line:
    id: str
    text: Passage
    kind: Kind | None


def edit_in(clause: Passage) -> Edit | None:
    core = clause.core().after("request")
    for name in ("edit_zh", "edit_en", "edit_correction", "edit_instead", "edit_should"):
        if match := words(name).fullmatch(core.low):
            target = core.group(match, "target")
            new = core.group(match, "new")
            if name == "edit_instead":
                new = new.after("showing") or new
            return None if negations(target) and name == "edit_zh" else Edit(target, new)
    return None


def struck(clause: Passage, state: State) -> Revise | None:
    """ "删掉第 3 条"."""
    core = clause.core().after("request")
    if not core.has("strike_word") or not core.without("strike_word").says("line_reference"):
        return None
    line = _referenced(core, state)
    return Revise(line=line.id, text="") if line else None


def renamed(clause: Passage, state: State) -> Revise | None:
    """ "就叫小账本", "call it Pocket"."""
    core = clause.core()
    match = words("naming").fullmatch(core.low)
    if not match:
        return None
    name = core.group(match, "zh" if match["zh"] else "en")
    # "the name is dull" says what it is like.
    if name.raw == name.low and name.low.isascii() and core.has("name_is"):
        return None
    return revised(Edit(Passage.of("name"), name), state)


def name_in(phrase: Passage) -> Passage:
    """Without the old name or the reason that follows it."""
    tail = phrase.find("name_tail")
    # A capital makes the word a part of the name: "Ready or Not Games".
    cuts = tail and not any(map(str.isupper, phrase.raw[slice(*tail.span())]))
    return phrase[: tail.start()].trimmed() if tail and cuts else phrase


def revised(edit: Edit, state: State) -> Revise | None:
    """None unless exactly one line, and one value in it, can be meant."""
    if edit.target.has("line_reference"):
        line = _referenced(edit.target, state)
        rest = edit.target.without("line_reference").without("place_word").trimmed()
        if line and not rest and not _is_amount(edit.new):
            return Revise(line=line.id, text=edit.new.raw)
        return _replaced(Edit(rest, edit.new), [line]) if line else None
    edit = Edit(edit.target.without("place_word").trimmed(), edit.new)
    # A bare "改成 30 天" can only be about what is on the card.
    elsewhere = _spec_lines(state) if keywords(edit.target) or not state.card else []
    if (old := edit.target.find("amount")) and any(
        value_of(old) == value_of(amount)
        for line in _card_lines(state)
        for amount in words("amount").finditer(line.text.low)
    ):
        elsewhere = []  # The figure is in view, even if its line is in doubt.
    return _replaced(edit, _card_lines(state)) or _replaced(edit, elsewhere)


def _card_lines(state: State) -> list[_Line]:
    lines = state.card.lines if state.card else []
    return [
        _Line(
            line.id,
            Passage.of(line.text),
            line.effect.draft.kind if isinstance(line.effect, PutLine) else None,
        )
        for line in lines
        if line.effect and not line.blank
    ]


def _spec_lines(state: State) -> list[_Line]:
    return [_Line(line.id, Passage.of(line.text), line.kind) for line in state.spec.lines]


def _referenced(phrase: Passage, state: State) -> _Line | None:
    if phrase.has("chapter"):
        return None
    shown = state.card.lines if state.card else []
    match = phrase.find("line_number")
    place = len(shown) if phrase.has("last_line") else 0
    if match:
        place = ordinal(match["before"] or match["after"]) or 0
    if not 0 < place <= len(shown):
        return None
    return next((line for line in _card_lines(state) if line.id == shown[place - 1].id), None)


def _is_amount(phrase: Passage) -> bool:
    return phrase.after("amount_opener").before("amount_closer").equals("amount")


def _replaced(edit: Edit, lines: list[_Line]) -> Revise | None:
    if edit.target.equals("name_field"):
        name = name_in(edit.new).raw
        names = [line for line in lines if line.kind == Kind.NAME]
        return Revise(line=names[0].id, text=name) if len(names) == 1 and name else None
    found = _amounts(edit, lines) if _is_amount(edit.new) else _literals(edit, lines)
    if not found and edit.new.has("amount") and not _is_amount(edit.new):
        found = _restated(edit, lines)
    if any(line.kind == Kind.RULE for line, _ in found):
        found = [(line, text) for line, text in found if line.kind == Kind.RULE]
    return Revise(line=found[0][0].id, text=found[0][1]) if len(found) == 1 else None


def _restated(edit: Edit, lines: list[_Line]) -> list[tuple[_Line, str]]:
    """A whole new rule replaces the one on the same subject with the same kind of amount."""
    new, subject = edit.new.find("amount"), keywords(edit.target)
    return [
        (line, edit.new.raw)
        for line in lines
        if new and subject and subject <= keywords(line.text) & keywords(edit.new)
        if [measure_of(old) for old in words("amount").finditer(line.text.low)] == [measure_of(new)]
        if len(clauses_of(line.text)) == 1
    ]


def _literals(edit: Edit, lines: list[_Line]) -> list[tuple[_Line, str]]:
    old = edit.target[edit.target.low.rfind("从") + 1 :].after("thing_opener")
    # "把颜色改成绿色" names the field, and says nothing of the words to replace.
    if len(old) < 2 or old.before("field_word") != old or old.equals("look_word") or not edit.new:
        return []
    if old.equals("amount") and not edit.new.equals("loose_amount") and bulk(edit.new) > _A_SPAN:
        return []  # A sentence does not fit where a figure stood.
    pattern = re.compile(rf"(?<![a-z\d]){re.escape(old.low)}(?![a-z\d])")
    return [
        (line, line.text.raw[: match.start()] + edit.new.raw + line.text.raw[match.end() :])
        for line in lines
        for match in pattern.finditer(line.text.low)
        if not line.text[match.end() :].opens("copula")
        # Words that the line has already would stand in it twice, and a look is read as a whole.
        if len(keywords(edit.new) & (keywords(line.text) - keywords(old))) < 2
        if line.kind != Kind.LOOK or edit.new.equals("hue") or not edit.new.has("hue")
    ]


def measure_of(amount: re.Match[str]) -> str:
    unit = amount["unit"] or amount["sign"] or ""
    return next((name for name in _MEASURES if words(f"unit_{name}").fullmatch(unit)), unit)


def value_of(amount: re.Match[str]) -> int | str:
    return number(amount["figure"]) or amount["figure"]


def _amounts(edit: Edit, lines: list[_Line]) -> list[tuple[_Line, str]]:
    new = edit.new.find("amount")
    if not new:
        return []
    old = edit.target.find("amount")
    measure = measure_of(new) or (measure_of(old) if old else "")
    if not measure:
        measure = next((name for name in _MEASURES if edit.target.has(f"field_{name}")), "")
    subject = keywords(edit.target.without("amount").without("field_word"))
    scored = []
    for line in lines:
        for amount in words("amount").finditer(line.text.low):
            if line.text.low[amount.end() :].startswith("/") and measure == "percent":
                continue  # "70%" takes the place of all of "7/10".
            same = not old or value_of(old) == value_of(amount)
            if same and (measure == measure_of(amount) or not measure or (old and not measure_of(amount))):
                # "2 天" for "4 小时" changes the unit too. Otherwise the line keeps its own wording.
                part: int | str = 0 if measure_of(new) == measure_of(amount) == "duration" else "figure"
                start, end = amount.span(part)
                text = line.text.raw[:start] + edit.new.raw[slice(*new.span(part))] + line.text.raw[end:]
                scored.append((len(subject & keywords(line.text)), line, text))
    best = max((score for score, _, _ in scored), default=0)
    if subject and not best and not old:
        return []
    return [(line, text) for score, line, text in scored if score == best]
