"""Features in the person's own words: one to a line, a number or a sentence, or else to a clause."""

from itertools import groupby

from spec.commands import AddFeature, Command, Constrain, Exclude, Note, Reject, SetFact
from spec.reading.by_card.parts import Part, Role, parts_of, stretch
from spec.reading.by_card.titling import is_remark, punctuated, refusals, refused_in, stated_in, title_in
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.remarks import is_fragment
from spec.reading.talk import is_talk
from spec.reading.terms import bulk
from spec.state import State
from spec.text import same

_MANY_SENTENCES = 3
_A_DEED = 6
"""The least bulk of a verb with an object of its own."""


def listed(message: Passage, state: State) -> list[Command] | None:
    """None unless something in it is surely a feature, and nothing is said to us."""
    items, itemised = _items(message)
    found: list[Command] = []
    refusing = False
    for item in items:
        parts = parts_of(item)
        if _is_numbered(message) and len(parts) == 1 and _is_a_deed_told_as_a_remark(parts[0].text):
            found.append(AddFeature(text=parts[0].text.raw))
            continue
        if any(_is_to_us(part, itemised=itemised) for part in parts):
            return None
        found, refusing = _read_item(parts, item, found, state, whole=itemised, after_refusal=refusing)
    titles = [Passage.of(each.text) for each in found if isinstance(each, AddFeature)]
    sure = itemised or len(titles) > 2 or any(title.has("everyday_deed") for title in titles)
    return found if titles and (sure or any(isinstance(each, Reject) for each in found)) else None


def _items(message: Passage) -> tuple[list[Passage], bool]:
    """Its sentences, and whether the person has set the features apart themselves."""
    numbered = _is_numbered(message)
    runs = message.split("item_number") if numbered else [punctuated(message, "unmarked_gap")]
    items = [sentence for run in runs for sentence in run.split("sentence_end")]
    return items, numbered or "\n" in message.low.strip() or len(items) >= _MANY_SENTENCES


def _is_numbered(message: Passage) -> bool:
    return len(words("item_number").findall(message.low)) > 1 and message.trimmed().opens("item_number")


def _is_a_deed_told_as_a_remark(text: Passage) -> bool:
    """「上次买过的一键再买」 is no story when it has a number of its own."""
    return is_remark(text) and text.has("everyday_deed") and not refused_in(text)


def _is_to_us(part: Part, *, itemised: bool) -> bool:
    text = part.text
    if is_remark(text) or refused_in(text):
        return False
    if part.role is Role.QUESTION and not text.has("polite_wish"):
        told = text.opens("everyday_deed") and (itemised or "?" not in text.low)
        return text.has("question_put") and not told
    if part.role is Role.STEERING:
        return not itemised
    if itemised and title_in(text).opens("everyday_deed"):
        return False
    return text.core().has("said_to_us") or (
        is_talk(text) and not (text.has("everyday_deed") or text.has("wishing"))
    )


def _read_item(
    parts: list[Part], item: Passage, before: list[Command], state: State, *, whole: bool, after_refusal: bool
) -> tuple[list[Command], bool]:
    """All that is read so far, and whether it ends in a refusal, which its reason may follow."""
    found, groups = [*before], list[list[Part]]()
    refusing, adjoining = after_refusal and not whole, False
    for part in parts:
        text = part.text
        if things := refused_in(text):
            found += [each for group in groups for each in _features(group, item, state, whole=whole)]
            found = [each for each in found if not _is_withdrawn(each, things)]
            found += refusals(things, text, state)
            groups, refusing, adjoining = [], True, False
        elif adjoining and text.opens("to_that_end") and not groups[-1][-1].text.has("closing_the_list"):
            groups[-1].append(part)
        elif _says_nothing(part) or (refusing and not _wishes(text)):
            found += [each for each in stated_in(text, state) if isinstance(each, Constrain)]
            adjoining = False
        elif adjoining and _continues(groups[-1], text, state, whole=whole):
            groups[-1].append(part)
        else:
            groups.append([part])
            refusing, adjoining = any(map(text.core().opens, ("must_never", "not_to_happen"))), True
    return [
        *found,
        *(each for group in groups for each in _features(group, item, state, whole=whole)),
    ], refusing


def _says_nothing(part: Part) -> bool:
    text = part.text
    idle = part.role in (Role.YES, Role.NO, Role.PLEASANTRY, Role.RETRACTION, Role.REST_STANDS)
    idle = idle or (text.has("a_state") and not text.has("everyday_deed") and not text.has("needing"))
    return (idle and not text.opens("action")) or is_remark(text) or not title_in(text)


def _wishes(text: Passage) -> bool:
    if (
        text.opens("wish_resumed")
        or text.after("opener").has("wishing")
        or text.has("insisted_on")
        or text.has("not_to_happen")
    ):
        return True
    return text.after("opener").opens("action")


def _is_withdrawn(command: Command, things: list[Passage]) -> bool:
    return isinstance(command, AddFeature) and any(same(command.text, thing.raw) for thing in things)


def _continues(group: list[Part], text: Passage, state: State, *, whole: bool) -> bool:
    first, last = title_in(group[0].text), group[-1].text
    if text.opens("wish_resumed") or stated_in(text, state) or stated_in(last, state):
        return last.has("leads_on")
    if whole or last.has("leads_on") or (text.opens("carries_on") and not text.opens("what_about_it")):
        return not first.opens("likened") or text.opens("carries_on")
    takes_objects = first.has("everyday_deed") and not first.equals("short_name_or_deed")
    detail = (
        text.low.isascii() and text.equals("listed_detail") and not text.after("connective").opens("doing")
    )
    return takes_objects and (detail or text.opens("what_about_it"))


def _features(group: list[Part], item: Passage, state: State, *, whole: bool) -> list[Command]:
    text = stretch(group, item)
    if stated := stated_in(text, state):
        # Any feature keeps something, so that fact is never all that a clause says.
        kept = all(
            isinstance(each, SetFact) and (each.key, each.value) == ("storage", True) for each in stated
        )
        return [AddFeature(text=title_in(text).raw), *stated] if kept else stated
    if text.core().opens("not_to_happen"):
        return [Note(text=text.after("connective").raw)]
    if text.core().opens("must_never"):
        return [Constrain(text=text.after("connective").raw)]
    if not group[1:] and text.after("connective").opens("likened") and not text.has("likened_but"):
        return []
    if text.has("for_some_day"):
        return [Exclude(text=title_in(text).raw)]
    title = title_in(text)
    if whole and len(title) == 1 < len(text.trimmed()):
        return [AddFeature(text=text.trimmed().raw)]  # 「能搜」, on a line of its own.
    titles = [title] if whole or group[1:] else _apart(title)
    return [AddFeature(text=each.raw) for each in titles if not is_fragment(each)]


def _apart(title: Passage) -> list[Passage]:
    """「记姓名、电话」 has one verb, and 「按婚礼、人像分类」 has its verb at the end."""
    if title.low.isascii():
        halves = title.split("next_deed")
        return (
            halves
            if all(bulk(half) >= _A_DEED - 2 for half in halves) and not title.has("leads_on")
            else [title]
        )
    pieces = [title_in(each) for each in title.split("next_ability")]
    verbs = [key for key, _ in groupby(each.has("everyday_deed") for each in pieces)]
    return (
        pieces
        if len(verbs) == 1 and not title.opens("fronted") and not title.has("modified_noun")
        else [title]
    )
