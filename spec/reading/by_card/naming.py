"""A new name for the project, dictated or merely offered beside a complaint about the old one."""

from spec.reading.by_card.parts import Part, Role
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.revisions import name_in
from spec.reading.terms import bulk

_LONGEST = 16


def new_name(parts: list[Part], old: str) -> tuple[str, list[Part]] | None:
    """The last name that is given, and every part that speaks of the name."""
    about = [part for part in parts if part.text.has("of_naming") or old.lower() in part.text.low]
    found: list[tuple[Part, Passage]] = []
    for place, part in enumerate(parts):
        follows = any(each.start <= part.start for each in about)
        name = dictated(part.text) or _offered(part, follows=follows, first=not place)
        if name and (own := name.after("their_own_name")) != name and "名" in name.low[:5]:
            # 「名字用店名，老王面馆」.
            following = parts[place + 1 : place + 2]
            part, name = (following[0], following[0].text.core()) if following and not own else (part, own)
        stale = name and name.low.startswith(old.lower()) and (name.low == old.lower() or negations(name))
        # A name that is merely offered does not overrule one that was dictated.
        holds = not found or dictated(part.text) or _corrects(part, parts[max(place - 1, 0)], found[-1][0])
        if name and holds and not stale and _is_a_name(name):
            found.append((part, name))
    if not found:
        return None
    spent = [part for part in about if not part.text.has("look_word") and not part.text.has("a_screen")]
    spent += [part for part in parts if part.text.has("name_language") and not part.text.has("of_the_look")]
    spent += [part for part in parts if set(old.split()) & set(part.text.raw.split()[1:])]
    return found[-1][1].raw, [*spent, *(part for part, _ in found)]


def _corrects(part: Part, before: Part, named: Part) -> bool:
    faulted = before.role in (Role.RETRACTION, Role.NO) or part.text.has("correction")
    return faulted or (before == named and part.text.core().opens("name_offered"))


def dictated(said: Passage) -> Passage | None:
    cues = [*words("new_name_after").finditer(said.low)]
    if cues and not negations(said[: cues[-1].start()].after("request")):
        # In 「名字叫叫叫鸡」 the first cue is the one.
        cue = cues[0] if not negations(said[: cues[0].start()]) else cues[-1]
        name = _bare(said[cue.end() :])
        describes = cue[0].endswith(" is") and name.raw == name.low
        return None if describes or name.has("turning_down_a_name") else name
    if (after := said.find("new_name_before")) and not negations(said):
        return _bare(said[: after.start()].after("opener").after("name_offered"))
    return None


def _offered(part: Part, *, follows: bool, first: bool) -> Passage | None:
    """Capitals mark an English name. A Chinese one needs a verb, and talk of the name before it."""
    said = part.text.after("opener").after("request")
    name = _bare(said.after("name_offered"))
    # "Next Up" is a name where "next up" would be a yes.
    capitalised = follows and name.raw.istitle() and bool(name.raw.split()[1:]) and part.role is Role.YES
    if (
        not (capitalised or part.role in (Role.CONTENT, Role.QUESTION))
        or not name
        or name.has("no_bare_name")
    ):
        return None
    if not name.low.isascii():
        plain = not name.without("hue").without("any_preset").without("styling_filler").trimmed()
        return name if follows and said.opens("name_offered") and not plain else None
    tokens = [word for word in name.raw.split() if word[3:] or word == name.raw.split()[0]]
    titled = all(word[0].isupper() or word[0].isdigit() for word in tokens) and not name.raw.isupper()
    marked = bool(tokens[1:]) or name.raw[1:] != name.low[1:]
    led = said.opens("name_offered") and said.after("name_offered") != said
    styled = not name.without("hue").without("any_preset").without("styling_filler").trimmed()
    if styled and not (follows and name.equals("hue")):
        return None
    return name if titled and (led or marked or (follows and not first)) else None


def _bare(said: Passage) -> Passage:
    name = name_in(said.trimmed())
    tail = words("trailing_a_name", at_end=True).search(name.low)
    if tail and not name.raw[tail.start() :].strip()[:1].isupper():
        name = name[: tail.start()]
    return name.before("closer").trimmed()


def _is_a_name(name: Passage) -> bool:
    vague = name.equals("not_a_name") and name.raw[1:] == name.low[1:]
    return 1 < bulk(name) <= _LONGEST and not vague and not name.has("no_name")
