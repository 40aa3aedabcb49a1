"""Changes to the plan's screens, roles, records and errands, which are pointed at by name."""

from spec.cards import CardLine
from spec.commands import Command, Note, PutLine, Revise
from spec.display import labelled, line_body, line_text
from spec.facts import Draft, Kind
from spec.language import Language
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.terms import bulk, keywords
from spec.text import unstopped

_A_LABEL = 8
_MOST_OF_IT = 4


def drafts_of(lines: list[CardLine], kind: Kind) -> list[Draft]:
    shown = [line.effect.draft for line in lines if isinstance(line.effect, PutLine)]
    return [draft for draft in shown if draft.kind == kind]


def _named(said: Passage, drafts: list[Draft]) -> Draft | None:
    """The first that is named, by its longest label."""
    places = [(said.low.find(each.label.lower()), -len(each.label), at) for at, each in enumerate(drafts)]
    found = [each for each in places if each[0] >= 0]
    return drafts[min(found)[2]] if found else None


def screen_named(said: Passage, lines: list[CardLine]) -> Draft | None:
    screens = drafts_of(lines, Kind.SCREEN)
    if said.has("home_screen"):
        return next((each for each in screens if Passage.label(each.label).has("home_screen")), None)
    subject = keywords(said.without("outline_filler"))
    near = [each for each in screens if subject & keywords(Passage.label(each.label).without("a_screen"))]
    return _named(said, screens) or (near[0] if len(near) == 1 and said.has("a_screen") else None)


def screen_edits(
    said: Passage, lines: list[CardLine], language: Language, *, renaming: bool = False
) -> list[Command]:
    """Screens that are taken out, and screens or roles that are given another name."""
    halves = said.split("and_another")
    if halves[1:] and all(screen_named(each, lines) for each in halves):
        struck = said.has("taking_out") and all(_is_only_named(each, lines) for each in halves)
        found = [
            [Revise(line=screen.id, text="")]
            if struck and (screen := screen_named(each, lines))
            else screen_edits(each, lines, language, renaming=said.has("renames"))
            for each in halves
        ]
        return [edit for edits in found for edit in edits] if all(found) else []
    role = None if said.has("taking_out") else _named(said, drafts_of(lines, Kind.ROLE))
    screen = screen_named(said, lines) or role
    if not screen or said.has("keeping") or said.has("unchanged"):
        return []
    if said.has("taking_out") and _is_only_named(said, lines):
        return [Revise(line=screen.id, text="")] if said.has("a_screen") or _named(said, [screen]) else []
    start = said.low.find(screen.label.lower())
    after = said[start + len(screen.label) :].trimmed().after("screen_owner")
    cue = words("relabelling").match(after.low.lstrip('" '))
    if start < 0 or not cue or negations(said):
        return []
    if cue[0] in ("to", "as") and not (renaming or said.has("renames")):
        return []  # "I want the main screen to show today".
    return relabelled(screen, after[after.low.find(cue[0]) + len(cue[0]) :], language)


def relabelled(screen: Draft, said: Passage, language: Language) -> list[Command]:
    label = said.core().raw.strip("“”「」\"' ")
    text = labelled(label, line_body(screen, language), language)
    return [Revise(line=screen.id, text=text)] if 0 < bulk(Passage.of(label)) <= _A_LABEL else []


def _is_only_named(said: Passage, lines: list[CardLine]) -> bool:
    screen = screen_named(said, lines)
    known = keywords(Passage.label(screen.label)) if screen else set()
    rest = said.without("taking_out").without("a_screen").without("filler")
    return len(keywords(rest) - known) <= (0 if said.low.isascii() else 1)


def struck_errand(said: Passage, lines: list[CardLine]) -> list[Command]:
    refuses = said.has("taking_out") and not said.has("keeping") and not said.has("amount")
    # 「不要公开上线」 shares words with an errand, and asks for more than its removal.
    least = 1 if said.has("domain_errand") else 2 if said.has("outright") else _MOST_OF_IT
    errand = _closest(said, drafts_of(lines, Kind.TASK), least=least)
    return [Revise(line=errand.id, text="")] if refuses and errand else []


def _closest(said: Passage, drafts: list[Draft], *, least: int) -> Draft | None:
    subject = keywords(said.without("taking_out"))
    shared = [len(subject & keywords(Passage.label(f"{each.text} {each.extra}"))) for each in drafts]
    best = max(shared, default=0)
    return drafts[shared.index(best)] if best >= least and shared.count(best) == 1 else None


def amended(said: Passage, lines: list[CardLine], language: Language) -> list[Command]:
    """Their words, in the line that they speak of."""
    roles, records = drafts_of(lines, Kind.ROLE), drafts_of(lines, Kind.ENTITY)
    if said.has("of_roles"):
        if len(roles) == 1 and Passage.label(roles[0].text).has("of_roles"):
            return [Revise(line=roles[0].id, text=said.after("role_is_wrong").raw)]
        return [Note(text=said.after("role_is_wrong").raw)]
    for role in roles if said.has("being_allowed") and not negations(said) else []:
        barred = keywords(Passage.label(role.extra))
        if len(barred & keywords(said)) * 2 > len(barred) > 0:
            return [extended(role.model_copy(update={"extra": ""}), said, language)]
    if (lead := words("record_lead").match(said.low)) and len(
        own := [x for x in records if Passage.label(x.text).has("stock_fields")]
    ) == 1:
        fields = said[lead.end() :].split("not_those_fields")[0].trimmed()
        return [Revise(line=own[0].id, text=fields.raw)]
    if said.has("a_screen") and said.has("one_more_screen") and not said.has("home_screen"):
        return [Note(text=said.raw)]
    # A screen called 登录 is not meant by all that is said of logging in.
    labels = tuple(each.label.lower() for each in drafts_of(lines, Kind.SCREEN) if each.label[2:])
    shown = said.has("a_screen") or said.has("home_screen") or said.low.startswith(labels)
    screen = screen_named(said, lines) if shown else None
    record = (_named(said, records) or _closest(said, records, least=1)) if said.has("of_records") else None
    if record and said.has("taking_out") and (kept := _without_field(record, said)):
        return [Revise(line=record.id, text=kept)]
    errand = _closest(said, drafts_of(lines, Kind.TASK), least=1) if said.has("amount") else None
    errand = (
        errand if errand and any(each in errand.text for each in words("version").findall(said.low)) else None
    )
    goal = drafts_of(lines, Kind.GOAL)[:1] if said.has("the_summary") else []
    meant = screen or record or errand or next(iter(goal), None)
    return [extended(meant, said, language)] if meant else []


def _without_field(record: Draft, said: Passage) -> str | None:
    fields = [each.trimmed() for each in Passage.label(record.text).split("field_break")]
    kept = [each.raw for each in fields if each.low not in said.low]
    joint = "、" if "、" in record.text else ", "
    return joint.join(kept) if len(kept) == len(fields) - 1 else None


def extended(draft: Draft, said: Passage, language: Language) -> Revise:
    """The line keeps what they did not speak of."""
    joint = "；" if language == "zh" else "; "
    text = unstopped(draft.text) + joint + said.raw
    return Revise(line=draft.id, text=line_text(draft.model_copy(update={"text": text}), language))
