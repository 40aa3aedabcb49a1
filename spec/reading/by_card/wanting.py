"""What a clause keeps of a card's features, and what it adds to them."""

from dataclasses import dataclass, field

from spec.cards import Card, Option
from spec.commands import Command, Note, Unsure
from spec.reading.by_card.entries import Entry, Group, entries_touched, entry_named, group_in
from spec.reading.by_card.titling import stated_in, title_in, without_reason
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.remarks import is_fragment
from spec.reading.talk import is_talk
from spec.state import State

Named = tuple[Entry, Passage]
"""An entry, with the words that named it."""


@dataclass
class Tally:
    """What the parts of a message have come to so far."""

    card: Card
    state: State
    agreed: bool = False
    adding: bool = False
    """What is named comes on top of what is ticked."""
    closed: bool = False
    """Whatever is not named is turned down."""
    groups: list[Group] = field(default_factory=list)
    wanted: list[Named] = field(default_factory=list)
    dropped: list[Named] = field(default_factory=list)
    added: list[Passage] = field(default_factory=list)
    retitled: dict[str, str] = field(default_factory=dict)
    remarked: list[Entry] = field(default_factory=list)
    """What a reason speaks of."""
    last: list[Entry] = field(default_factory=list)
    """What the part before spoke of."""
    beside: list[Command] = field(default_factory=list)

    @property
    def changed(self) -> bool:
        return bool(self.wanted or self.dropped or self.added or self.retitled or self.beside)

    @property
    def amended(self) -> bool:
        """Something more than picking, of which a reason may be expected."""
        taken_in = self.wanted[len(self.picked) :]
        return bool(self.dropped or self.added or self.retitled or self.adding or taken_in)

    @property
    def picked(self) -> list[Option]:
        return [entry.option for entry, _ in self.wanted if entry.option]

    @property
    def named(self) -> list[Entry]:
        return [entry for entry, _ in (*self.wanted, *self.dropped)]


def keep_group(tally: Tally, group: Group, text: Passage) -> None:
    tally.adding |= bool(group.placed) and not tally.wanted and text.has("adding_cue")
    tally.wanted += [(Entry(each.label, each), text) for each in group.placed]
    if group.points and (not group.placed or group.others):
        tally.groups.append(group)


def want(tally: Tally, text: Passage, *, cued: bool = False) -> bool:
    """From left to right: what the card shows, and then what it lacks. `cued` marks it as something new."""
    if _keep(tally, text, cued=cued, exactly=True):
        return True
    for joint in words("list_joint").finditer(text.low):
        head, tail = text[: joint.start()].trimmed(), text[joint.end() :].trimmed()
        if head and tail and _keep(tally, head, cued=cued, exactly=False):
            if (name := without_reason(tail)) != tail and entry_named(name, tally.card, exactly=True):
                tail = name  # "2 and the import as it's all in Excel"
            more = bool(tally.groups) or tally.agreed or Passage.of(joint[0]).has("adding_cue")
            return want(tally, tail, cued=cued or more or tail.opens("something_new"))
    head, adds = without_reason(title_in(text)), text.has("adding_cue")
    meant = adds or head.has("wanting_it") or text.after("opener").has("wishing")
    # "gates I can remember" names an option, and does not ask for it.
    told = text.has("of_people") and not text.equals("listed_detail")
    if (meant or cued or not told) and _keep(
        tally, head if meant else text, cued=cued or adds, exactly=False
    ):
        tally.adding |= adds and len(tally.wanted) == 1
        return True
    return _add(tally, text, cued=cued)


def pass_over(tally: Tally, text: Passage) -> bool:
    """False if that would lose a change to something that nothing else names."""
    touched = entries_touched(text, tally.card)
    tally.remarked += touched if len(touched) == 1 else []
    if text.opens("objecting") and not tally.amended:
        return False
    return not (text.has("changing_it") and any(each not in tally.named for each in touched))


def _keep(tally: Tally, text: Passage, *, cued: bool, exactly: bool) -> bool:
    if group := group_in(text, tally.card):
        keep_group(tally, group, text)
        return True
    entry = entry_named(text, tally.card, exactly=exactly)
    if not entry or text.has("doing_it_oneself"):
        return False
    label = Passage.label(entry.label)
    if negations(text.without("indispensable")) > negations(label):
        return False
    if text.split("list_joint")[1:] and not label.has("half_break"):
        return False
    if cued and entry.option and entry.option.recommended and not entry_named(text, tally.card, exactly=True):
        return False  # What is added is not what is there already.
    if any(entry == each for each, _ in tally.dropped) and not any(
        map(text.has, ("wanting_it", "narrowing_it"))
    ):
        return not cued
    tally.adding |= not tally.wanted and text.has("adding_cue")
    tally.wanted.append((entry, text))
    return True


def _add(tally: Tally, text: Passage, *, cued: bool) -> bool:
    if stated := stated_in(text, tally.state):
        tally.beside += stated
        return True
    if text.has("far_off") and text.has("wishing"):
        return tally.agreed
    title = title_in(title_in(text).after("adding_frame")).before("adding_tail")
    asked = cued or title != title_in(text) or text.after("opener").has("wishing") or text.opens("one_more")
    if not (asked or text.has("also_needed")) or text.has("doing_it_oneself_instead"):
        return _unasked(tally, text)
    if is_fragment(title) or title.says("adding_tail"):
        return tally.changed
    if is_talk(title) or title.has("not_a_feature") or title.opens("negator"):
        return False
    tally.adding |= not tally.wanted and (text.has("adding_cue") or tally.card.kind == "boundary")
    tally.added.append(title)
    return True


def _unasked(tally: Tally, text: Passage) -> bool:
    """Words with no sign of a wish: a detail, a rule, a reason, or one more item of a list."""
    personal, picking = (
        text.has("of_people"),
        tally.card.kind != "boundary" and (tally.wanted or tally.groups),
    )
    detail = tally.added and text.opens("carries_on") and not personal
    if detail or (text.has("firm_rule") and (negations(text) or text.has("amount"))):
        tally.beside.append(Note(text=text.raw, aside=True))
    elif text.has("firm_rule") or (
        text.has("needing") and not (tally.amended or entries_touched(text, tally.card))
    ):
        tally.added.append(title_in(text))
    elif text.core().has("said_to_us") and not (personal or tally.changed):
        return False
    elif personal or (entries_touched(text, tally.card) and not text.equals("listed_detail")):
        return pass_over(tally, text)
    elif (
        (text.opens("something_new") and not tally.wanted)
        or (text.opens("action") and tally.changed)
        or (picking and (not tally.added or text.opens("everyday_deed")))
    ):
        tally.added.append(title_in(text))
    elif not tally.amended:
        # After nothing but picks it may be one more, in other words.
        if text.low.isascii() or not tally.changed:
            return False
        tally.beside.append(Unsure(text=text.raw, likely=False))
    return True
