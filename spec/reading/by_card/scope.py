"""The features card and the scope card: which features the first version has."""

from spec.cards import Card, Option
from spec.commands import AddFeature, Ask, Choose, Command, Exclude, Note, Reject
from spec.reading.by_card.choosing import tallied
from spec.reading.by_card.entries import Entry, entries_touched, shares_words
from spec.reading.by_card.listing import listed
from spec.reading.by_card.titling import title_in
from spec.reading.by_card.wanting import Tally
from spec.reading.passage import Passage
from spec.reading.splitting import clauses_of
from spec.state import State
from spec.text import key_of


def read(message: Passage, card: Card, state: State) -> list[Command] | None:
    clauses = clauses_of(message)
    if card.step == "features" and clauses[1:]:
        if state.spec.idea and state.spec.idea.text.lstrip().startswith(clauses[0].raw.strip()):
            return None  # The idea, pasted again, is mostly background.
        if not card.options:
            return listed(message, state)
        if clauses[0].has("none_fits"):
            return listed(message[message.raw.find(clauses[1].raw, len(clauses[0])) :], state)
    if not card.options or card.asks_leave or (card.options[1:] and any(each.said for each in card.options)):
        return None
    if (
        card.kind == "boundary"
        and len(clauses) == 1
        and entries_touched(message, card)
        and message.has("whether_to")
    ):
        return [Ask(text=message.raw.strip())]
    if not (tally := tallied(message, card, state)) or not (chosen := _chosen(tally)):
        return None
    reason = message.raw.strip()
    return _scoped(tally, chosen, reason) if card.kind == "boundary" else _picked(tally, chosen, reason)


def _chosen(tally: Tally) -> list[Option]:
    """Nothing if the message settles nothing, or its own count of the options is not met."""
    card, picked = tally.card, tally.picked
    ticked = [each for each in card.options if each.recommended]
    dropped = [entry.option for entry, said in tally.dropped if entry.option and not _left_of(entry, said)]
    counts = {group.count for group in tally.groups if group.count}
    if any(group.others for group in tally.groups) and not tally.changed:
        # "I can number them by hand, keep the other three"
        dropped = [entry.option for entry in tally.remarked if entry.option]
        if len(dropped) != 1:
            return []
    # To except what is not ticked makes sense only if "all" is more than what is ticked.
    excepted = len(dropped) if any(not each.recommended for each in dropped) else 0
    fitting = len(card.options) - excepted <= (card.most or len(card.options))
    everything = fitting and any(group.everything for group in tally.groups)
    if counts == {len(card.options)} or (
        everything and not counts & {len(ticked), len(ticked) - len(dropped)}
    ):
        base = card.options
    elif tally.groups or tally.adding:
        base = ticked
    elif picked and _are_the_whole_choice(tally):
        base = []
    elif tally.agreed or (card.kind == "boundary" and tally.changed) or picked:
        base = ticked
    else:
        return []
    chosen = [each for each in card.options if each in (*base, *picked) and each not in dropped]
    return chosen if counts <= {len(chosen), len(base), len(base) - len(dropped), len(picked)} else []


def _are_the_whole_choice(tally: Tally) -> bool:
    """One pick may only be stressed, and picks that are not ticked may come on top."""
    halved = [entry for entry, _ in tally.dropped]
    said = [words for entry, words in tally.wanted if entry.option and entry not in halved]
    if tally.closed or any(each.has("narrowing_it") and not each.has("spare_place") for each in said):
        return True
    extra = tally.card.kind == "boundary" or any(each.has("adding_cue") for each in said)
    if extra and not any(each.recommended for each in tally.picked):
        return False
    return bool(said[1:]) or not (tally.agreed or tally.dropped or tally.card.kind == "boundary")


def _picked(tally: Tally, chosen: list[Option], reason: str) -> list[Command] | None:
    if any(entry.option in chosen or entry.option in tally.picked for entry, _ in tally.dropped):
        return None
    refused = [] if tally.groups else [_refusal(entry.label, reason) for entry, _ in tally.dropped]
    added = [AddFeature(text=title.raw) for title in tally.added]
    return [Choose(options=[each.id for each in chosen]), *refused, *added, *tally.beside]


def _scoped(tally: Tally, chosen: list[Option], reason: str) -> list[Command] | None:
    """Whatever is new leaves the card open, to be seen among the others."""
    card, new = tally.card, _new(tally, reason)
    if new is None:
        return None
    ticked = [each for each in card.options if each.recommended]
    if not new and (tally.agreed or tally.groups or tally.picked):
        # Beside no more than a yes or one name, a remark on a feature may be against it.
        doubted = not tally.dropped and any(entry.option in chosen for entry in tally.remarked)
        stressed = chosen == ticked and not (
            tally.agreed or tally.groups or tally.dropped or tally.picked[1:]
        )
        stressed = stressed and not tally.wanted[0][1].has("indispensable")
        if (doubted and not tally.groups and not tally.picked[1:]) or (stressed and ticked[1:]):
            return None
        return [Choose(options=[each.id for each in chosen]), *tally.beside]
    refused = [entry.option for entry, _ in tally.dropped if entry.option and entry.option not in chosen]
    unpicked = [Exclude(text=each.label) for each in ticked if each not in (*chosen, *refused)]
    kept: list[Command] = [
        each for one in chosen if not tally.state.spec.feature(key_of(one.label)) for each in one.effects
    ]
    out: list[Command] = [*(_refusal(each.label, reason) for each in refused), *unpicked]
    return [*out, *kept, *new, *tally.beside] if new or out else None


def _new(tally: Tally, reason: str) -> list[Command] | None:
    """Additions, new titles and non-goals taken back in. None if one thing is both wanted and refused."""
    new: list[Command] = [AddFeature(text=title.raw) for title in tally.added]
    new += [AddFeature(text=title, instead_of=key_of(old)) for old, title in tally.retitled.items()]
    for entry, said in tally.dropped:
        wanted = any(entry == each for each, _ in tally.wanted)
        if (left := _left_of(entry, said, halving=wanted)) and (wanted or entry.option):
            new.append(AddFeature(text=left, instead_of=key_of(entry.label) if entry.option else ""))
            new.append(_refusal(said.after("thing_opener").before("refusal_closer").raw, reason))
        elif wanted:
            return None
    for entry, said in tally.wanted:
        if not entry.option and not any(entry == each for each, _ in tally.dropped):
            new.append(AddFeature(text=entry.label))
            if said.has("a_language"):
                new.append(Note(text=title_in(said).raw, feature=key_of(entry.label), aside=True))
    return new


def _left_of(entry: Entry, refused: Passage, *, halving: bool = False) -> str:
    """What remains of a title that lists several things, if only some are turned down."""
    label = Passage.label(entry.label)
    pieces = [each.trimmed() for each in label.split("half_break" if halving else "title_comma")]
    left = [each.raw for each in pieces if not shares_words(refused, each.raw)]
    return (", " if label.low.isascii() else "，").join(left) if len(left) < len(pieces) else ""


def _refusal(subject: str, reason: str) -> Reject:
    return Reject(what="feature", subject=subject, reason=reason)
