"""Goes through the parts of an answer to a card of features: approval, picks, swaps and refusals."""

import re

from spec.cards import Card
from spec.commands import Note, Proceed
from spec.reading.by_card.entries import Entry, Group, entries_of, entries_touched, entry_named, group_in
from spec.reading.by_card.parts import Part, Role, parts_of
from spec.reading.by_card.titling import is_remark, punctuated, refusals, refused_in, without_reason
from spec.reading.by_card.wanting import Named, Tally, keep_group, pass_over, want
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.remarks import only_greets, steering
from spec.reading.terms import bulk
from spec.state import State

_MOST_JOINTS = 16
_A_UNIT = 2
_A_REASON = 6
"""The least bulk of words that run on after a name, and are no part of it."""


def tallied(message: Passage, card: Card, state: State) -> Tally | None:
    """None unless every part is accounted for."""
    if message.trimmed().opens("excepting") and message.has("besides"):
        return None  # 「除了登录，还要提醒」 leaves nothing out.
    if len(words("list_joint").findall(message.low)) > _MOST_JOINTS:
        return None  # Each is tried as the end of a name, which would take seconds.
    tally = Tally(card, state)
    for part in parts_of(punctuated(message)):
        if not only_greets(part.text) and not _take(tally, part, asking="?" in message.low):
            return None
        tally.last = entries_touched(part.text, card)
    return tally


def _take(tally: Tally, part: Part, *, asking: bool) -> bool:
    text = part.text.after("actually_no")
    if _follows_on(tally, text):
        return True
    if missed := words("where_is_it").fullmatch(text.core().low):
        thing = text.core().group(missed, missed.lastgroup or "")
        # Of a line that the card shows as left out, it is a question.
        return not entry_named(thing, tally.card) and want(tally, thing, cued=True)
    if text.has("not_doing") or text.after("connective").opens("wavering"):
        return False
    if part.role is Role.QUESTION and not text.has("polite_wish"):
        if tally.changed and text.opens("arguing_back"):
            return True
        if asking or text.has("question_put") or not tally.changed:
            return False
    if part.role is Role.RETRACTION or text.says("pause"):
        return not (tally.changed or tally.groups or tally.agreed)
    if part.role is Role.NO and tally.changed:
        return False
    if part.role is Role.REST_STANDS or steering(text) == Proceed(how="recommended"):
        tally.groups.append(Group(shown=True, others=part.role is Role.REST_STANDS))
    elif (group := group_in(text, tally.card)) and group.points:
        keep_group(tally, group, text)
    elif part.role is Role.YES or text.says("sufficing"):
        tally.agreed = True
    elif part.role is Role.STEERING:
        return text.says("nothing_else")
    elif part.role not in (Role.NO, Role.PLEASANTRY) or entry_named(text, tally.card, exactly=True):
        tally.agreed |= text.opens("yes_first")
        return _content(tally, text.after("yes_first"))
    return True


def _follows_on(tally: Tally, text: Passage) -> bool:
    """It takes back the part before it, explains it or puts a condition on it."""
    if len(tally.last) == 1 and text.says("not_that_one"):
        tally.wanted = [each for each in tally.wanted if each[0] != tally.last[0]]
        tally.dropped.append((tally.last[0], text))
    elif tally.dropped and text.says("keep_it_after_all"):
        tally.dropped.pop()
    elif text.opens("a_proviso") and (condition := text.after("a_proviso")):
        tally.beside.append(Note(text=condition.raw, aside=True))
    else:
        nothing_new = all(each in tally.named for each in entries_touched(text, tally.card))
        return bool(tally.dropped) and text.has("a_lack") and nothing_new
    return True


def _content(tally: Tally, text: Passage) -> bool:
    cues = _without_labels(text, tally.card)
    if swap := words("changed_for").fullmatch((bare := cues.core().after("wish_frame")).low):
        return _swap(tally, Passage.of(bare.raw), swap)
    cue = cues.find("struck_last") or cues.find("struck_first")
    more = words("then_more").search(cues.low, cue.end() + cue[0].isascii()) if cue else None
    if more and not (cues.opens("save_for") and Passage.of(more[0]).has("the_others")):
        return _content(tally, text[: more.start()].trimmed()) and _content(tally, text[more.start() :])
    if (struck := _struck(tally, text, cues)) is not None:
        return struck
    if text.opens("bare_but") and tally.groups and (found := _all_named(text[len("but") :], tally.card)):
        tally.dropped += found
        return True
    if is_remark(text) and not entry_named(text, tally.card, exactly=True):
        return pass_over(tally, text)
    return want(tally, text)


def _without_labels(text: Passage, card: Card) -> Passage:
    """The "remove" of "remove blanks" turns nothing down."""
    low = text.without("indispensable").without("described_by_a_lack").low
    for entry in entries_of(card):
        label = Passage.label(entry.label).low
        low = low.replace(label, ("x" if label.isascii() else "某") * len(label))
    return Passage(text.raw, low)


def _swap(tally: Tally, text: Passage, swap: re.Match[str]) -> bool:
    sides = {name[:3]: text.group(swap, name) for name, said in swap.groupdict().items() if said is not None}
    old = _all_named(sides["old"].before("struck_last"), tally.card)
    if old == [] and not tally.dropped and len(tally.last) == 1:
        old = [(tally.last[0], text[:0])]
    if old is None or not (old or tally.dropped):
        return False
    if len(old) == 1 and old[0][0].option and (title := _with_figure(old[0][0].label, sides["new"])):
        tally.retitled[old[0][0].label] = title
        return tally.card.kind == "boundary"
    tally.dropped += old
    unnamed = [
        each for each in tally.card.options if each.recommended and Entry(each.label, each) not in tally.named
    ]
    if tally.wanted and unnamed and not tally.groups:
        return False  # A swap keeps the rest, and a list of picks does not.
    tally.adding |= not tally.wanted
    return want(tally, sides["new"], cued=True)


def _with_figure(title: str, new: Passage) -> str | None:
    """「截止改成九点」 changes only the figure of 「晚八点截止」."""
    old, figure = [*words("bare_figure").finditer(Passage.label(title).low)], new.find("bare_figure")
    if len(old) != 1 or not figure or bulk(new.without("bare_figure")) > _A_UNIT:
        return None
    return title[: old[0].start()] + new.raw[slice(*figure.span())] + title[old[0].end() :]


def _struck(tally: Tally, text: Passage, cues: Passage) -> bool | None:
    """None if it turns nothing down."""
    kept, last, first = text[:0], cues.find("struck_last"), cues.find("struck_first")
    if around := words("struck_around").fullmatch(cues.low):
        thing = text.group(around, "thing")
    elif last and last.start():
        thing = text[: last.start()]
        if negations(cues[: last.start()]):
            return False
    elif first and text[first.end() :].core().before("refusal_closer"):
        kept, thing = text[: first.start()], without_reason(text[first.end() :].trimmed())
    else:
        return None
    excepting = first is not None and Passage.of(first[0]).equals("save_for")
    if (group := group_in(thing, tally.card)) and not group.placed:
        others = group.others or thing.has("some_other_ones")
        tally.agreed |= others and not tally.wanted
        tally.closed |= others
        return others or (tally.changed and not group.everything)
    if found := _all_named(thing.before("refusal_closer").before("all_kept"), tally.card) or _about(
        tally, thing
    ):
        tally.dropped += found
        if excepting and not kept.core():
            tally.groups.append(Group(everything=True))
        return not negations(cues[: len(kept)]) and (not kept.core() or want(tally, kept))
    if not (things := refused_in(text)):
        return False if excepting and group_in(kept, tally.card) else None
    if not (tally.changed and text.has("own_motive")):
        tally.beside += refusals(things, text, tally.state)
    return True


def _about(tally: Tally, thing: Passage) -> list[Named]:
    """ "people making an account" is about the login, but "email reminders" are only a kind of reminder."""
    touched = entries_touched(thing, tally.card)
    if len(touched) != 1 or any(entry == touched[0] for entry, _ in tally.wanted):
        return []
    unpicked = bool(tally.wanted) and not tally.groups and not tally.adding
    label = Passage.label(touched[0].label).low
    after = thing[thing.low.find(label) + len(label) :].trimmed() if label in thing.low else thing[:0]
    runs_on = bulk(after) >= _A_REASON and not after.opens("narrows_it")
    return (
        [(touched[0], thing)]
        if not touched[0].option or unpicked or runs_on or thing.has("someone_doing")
        else []
    )


def _all_named(text: Passage, card: Card) -> list[Named] | None:
    """None if a piece of it names nothing on the card."""
    if group := group_in(text, card):
        return [(Entry(each.label, each), text) for each in group.placed]
    if entry := entry_named(text, card, exactly=text.has("list_joint")):
        return [(entry, text)]
    pieces = text.split("list_joint")
    found = [_all_named(piece, card) for piece in pieces] if pieces[1:] else [None]
    return None if None in found else [each for named in found for each in named or []]
