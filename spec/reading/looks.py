"""A change to the look, put together from every clause that speaks of it: colours by part, then styles."""

import re
from dataclasses import dataclass, field

from spec.cards import Card
from spec.commands import PutLine, Revise
from spec.facts import Kind
from spec.language import HAN
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.remarks import is_question
from spec.reading.terms import bulk

_PARTS = {"background": "背景", "buttons": "按钮", "text": "文字"}
_A_MODIFIER = 2
"""The bulk of "hot" in "hot pink", and of 豆沙 in 豆沙绿."""
_A_MOTIF = 6


@dataclass
class _Wishes:
    look: Passage
    colours: list[tuple[str, str]] = field(default_factory=list)
    """Each with its part, which is empty if none was named."""
    styles: list[str] = field(default_factory=list)
    faulted: set[str] = field(default_factory=set)
    """The parts, or the colours of the look that have no part, that were found fault with."""


def restyled(parts: list[Passage], card: Card | None) -> tuple[Revise, list[Passage]] | None:
    """The new look and the clauses that it answers. None if a wish about the look would be left out."""
    lines = card.lines if card and card.kind == "review" else []
    line = next(
        (x for x in lines if isinstance(x.effect, PutLine) and x.effect.draft.kind == Kind.LOOK), None
    )
    used = [part for part in parts if part.has("look_matter")]
    if not line or not used or any(part.has("marking") or part.has("look_doubt") for part in used):
        return None
    wishes, styled = _Wishes(Passage.of(line.text)), False
    for part in [*used]:
        if part.has("look_naming"):
            used.remove(part)
        elif not all(
            _take(each.trimmed(), wishes, asks=is_question(each)) for each in part.split("look_break")
        ):
            return None
        styled = styled or part.has("style_wish")
    text = _written(wishes) if wishes.colours or (wishes.styles and styled) else None
    return (Revise(line=line.id, text=text), used) if text and text != line.text else None


def _slots(look: Passage) -> dict[str, re.Match[str]]:
    """The colours of the look by their part. One that has none goes by its own name."""
    start = look.low.rfind(":") + 1
    return {
        _part(look[hue.end() :].trimmed(), opening=True) or hue[0]: hue
        for hue in words("hue").finditer(look.low, start)
    }


def _part(text: Passage, *, opening: bool = False) -> str:
    named = [name for name in _PARTS if (text.opens if opening else text.has)(f"look_{name}")]
    return named[0] if len(named) == 1 else ""


def _shown(text: Passage, look: Passage) -> set[str]:
    """The slots whose colour it names."""
    said = {hue[0].removesuffix("色") for hue in words("hue").finditer(text.low)}
    return {
        part for part, old in _slots(look).items() if any(old[0].removesuffix("色").endswith(x) for x in said)
    }


def _take(clause: Passage, wishes: _Wishes, *, asks: bool) -> bool:
    """False for a clause that may want something which cannot be made out."""
    said = clause.core().after("request").without("look_owner")
    if cut := said.find("look_reason"):
        said = said[: cut.start()].trimmed()
    if swap := words("look_swap").fullmatch(said.low):
        wishes.faulted |= _shown(said.group(swap, "old"), wishes.look)
    if cut := words("look_rather").search(said.low):
        wishes.faulted |= _shown(said[cut.end() :], wishes.look)
        tail = said[cut.end() :].split("look_join")[1:]
        rest = [each for each in tail if not _shown(each, wishes.look)]
        return all(_take(each, wishes, asks=asks) for each in (said[: cut.start()], *rest))
    stale = _is_stale(said, wishes.look)
    if said.has("look_kept"):
        return stale
    if negations(said) or said.has("objection") or said.has("unflattering") or (asks and stale):
        wishes.faulted |= _shown(said, wishes.look) or {_part(said)} - {""}
        # "text is too small" asks for something, and "white hurts, no pink either" does too.
        return stale and not said.has("look_size")
    if asks and not clause.core().opens("request") and not clause.core().opens("look_offer"):
        return False
    if stale and not said.has("style_word"):
        wishes.faulted |= _shown(said, wishes.look) if _rest(said) else set()
        return not said.has("look_size") and not (_rest(said) and said.has("states_a_want"))
    if swap and _is_stale(old := said.group(swap, "old"), wishes.look):
        return _take_wish(said.group(swap, "new"), wishes, _part(old)) and _rest(old) == 0
    return _take_wish(said, wishes, "")


def _is_stale(text: Passage, look: Passage) -> bool:
    """It names no colour but those that are there, and each for the part that has it."""
    slots = _slots(look)
    for hue in words("hue").finditer(text.low):
        part, owners = _part(text[hue.end() :].trimmed(), opening=True), _shown(Passage.of(hue[0]), look)
        if not owners or (part in slots and part not in owners):
            return False
    named, owners = _part(text), _shown(text, look)
    return not (named and len(owners) == 1 and named not in owners and not text.has("unflattering"))


def _rest(text: Passage) -> int:
    return bulk(text.without("hue").without("look_word").without("look_text").without("look_filler"))


def _take_wish(said: Passage, wishes: _Wishes, part: str) -> bool:
    coloured = False
    for piece in (each.trimmed() for each in said.split("look_join")):
        if piece.has("looking_back"):
            return False
        if piece.has("hue"):
            if not _take_colours(piece.without("style_word"), wishes, part):
                return False
            wishes.styles += [piece.raw[slice(*x.span())] for x in words("style_word").finditer(piece.low)]
            coloured = True
            continue
        style = piece.after("style_opener").before("look_closer")
        motif = coloured and bulk(style) <= _A_MOTIF and not style.opens("action")
        if not motif and not piece.has("style_word"):
            return False
        wishes.styles.append(style.raw)
    return True


def _take_colours(piece: Passage, wishes: _Wishes, part: str) -> bool:
    """A part stands right after its colour ("green buttons") or else before it ("buttons in green")."""
    start = 0
    for hue in words("hue").finditer(piece.low):
        before, after = piece[start : hue.start()], piece[hue.end() :]
        link = words("look_link").match(after.low)
        following = after[link.end() :] if link else after
        named = _part(before) or _part(following, opening=True)
        unknown = before.without("look_word").without("look_text").without("look_filler").low
        modifier = unknown.strip()
        if modifier and not (_is_modifier(modifier, before) and (named or part or wishes.faulted)):
            return False
        first = start + len(unknown) - len(unknown.lstrip()) if modifier else hue.start()
        name = piece.low[first : hue.end()]
        if Passage.of(name).equals("look_shade"):
            named = named or part or "background"
        wishes.colours.append((named or part, name[0] + "色" if len(set(name)) == 1 else name))
        start = hue.end()
        if not _part(before) and named and (taken := words(f"look_{named}").match(following.low)):
            start = len(piece) - len(following) + taken.end()
    return not _rest(piece[start:])


def _is_modifier(unknown: str, before: Passage) -> bool:
    return bulk(Passage.of(unknown)) == _A_MODIFIER and before.low.rstrip().endswith(unknown)


def _written(wishes: _Wishes) -> str | None:
    look, slots = wishes.look, _slots(wishes.look)
    chinese = bool(HAN.search(look.low))
    comma, both = ("，", "配") if chinese else (", ", " and ")
    new: dict[str, str] = {}
    for part, name in wishes.colours:
        if part and part in new:
            return None
        new[part] = new[part] + both + name if part in new else name
    loose = new.pop("", "")
    free = [part for part in slots if part not in new]
    faulted = [part for part in free if part in wishes.faulted]
    if loose and len(homes := faulted or (free if new else [])) == 1:
        new[homes[0]], loose = loose, ""
    elif loose and new:
        return None
    text, added = look.raw, [loose] if loose else []
    for part, old in reversed(slots.items()):
        if part in new:
            text = text[: old.start()] + new.pop(part) + text[old.end() :]
        elif loose or (part in faulted and wishes.colours):
            # A colour that is turned down, or that a whole new scheme replaces, goes with its part.
            gone = re.compile(r"[^,，;；。.]{0,20}[,，;；]? ?").match(text, old.start())
            if not gone or part not in _PARTS:
                return None
            text = text[: old.start()] + text[gone.end() :]
    for part, name in new.items():
        added.append(name + _PARTS[part] if chinese else f"{name} {part}")
    text, added = text.rstrip(",， 。."), [*added, *wishes.styles]
    if added and text.endswith((":", "：")):
        text += ("" if chinese else " ") + added.pop(0)
    return comma.join([text, *added]).lstrip(comma)
