"""On a card that can only be confirmed: approval, conditions, questions and talk around its edits."""

from dataclasses import replace
from itertools import groupby

from spec.cards import Card
from spec.commands import (
    Ask,
    Choose,
    Command,
    Constrain,
    Note,
    OffTopic,
    Proceed,
    Revise,
    SetFact,
    Unclear,
    Unsure,
)
from spec.facts import Kind
from spec.reading.by_card.general import read_generally
from spec.reading.by_card.parts import Part, Role, parts_of, role_of, stretch, way_of
from spec.reading.lexicon import words
from spec.reading.limits import limit_in, limit_topic
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.remarks import question
from spec.reading.terms import bulk
from spec.state import State

_A_WISH = 3
_DESCRIBED = ("goal", "features", "users", "scenario")
_MAY_BE_A_WISH = ("reluctant", "involving", "colour", "any_preset", "of_the_screen", "technology", "against")


def cut(part: Part, start: int, end: int) -> list[Part]:
    """The two parts on either side of a gap."""
    found = []
    for offset, side in ((0, part.text[:start]), (end, part.text[end:])):
        text = side.trimmed()
        place = part.start + offset + side.raw.find(text.raw)
        role = role_of(text)
        asks = part.role == Role.QUESTION and role == Role.CONTENT
        found.append(Part(text, Role.QUESTION if asks else role, part.sentence, place))
    return [each for each in found if each.text]


def pieces_of(message: Passage) -> list[Part]:
    """The parts, with a yes set apart from its condition or its preamble."""
    return [_recast(piece) for part in parts_of(message) for piece in _apart(part)]


def _apart(part: Part) -> list[Part]:
    if part.role == Role.CONTENT and not part.text.says("yes_in_passing"):
        for name, side in (("before_a_condition", 0), ("before_going_ahead", -1), ("after_a_condition", -1)):
            for gap in words(name).finditer(part.text.low):
                halves = cut(part, *gap.span())
                doubted = name == "before_going_ahead" and halves[0].text.has("not_going_ahead")
                if halves[1:] and _agrees(_recast(halves[side])) and not doubted:
                    return halves
    return [part]


def _recast(part: Part) -> Part:
    if part.role != Role.QUESTION and (part.text.says("yes_in_passing") or part.text.says("going_ahead")):
        return replace(part, role=Role.YES)
    asks = (
        part.role == Role.CONTENT and part.text.has("asked_in_passing") and not part.text.has("not_knowing")
    )
    return replace(part, role=Role.QUESTION) if asks else part


def _agrees(part: Part) -> bool:
    if part.role == Role.STEERING:
        return way_of(part.text) == Proceed(how="recommended") and not part.text.has("reluctant")
    return part.role == Role.YES


def calls_for(part: Part) -> bool:
    """It asks something of the product."""
    said = part.text.core()
    if part.role != Role.CONTENT or said.opens("giving_a_reason") or said.has("no_demand"):
        return False
    if said.has("unspecified"):
        return False
    if limit_in(said) or (said.has("sum") and said.has("cost_noun")) or said.has("login_topic"):
        return True
    if said.has("calls_for"):
        return bulk(said) >= _A_WISH
    added = part.text.opens("further_thing") or said.has("of_the_screen")
    return added and not said.has("own_affairs")


def concluded(
    edits: list[Command], rest: list[Part], message: Passage, card: Card, state: State
) -> list[Command] | None:
    """The edits, with what the other parts of the message come to. An edited card stays open."""
    if any(part.role == Role.STEERING and not _agrees(part) for part in rest) and not edits:
        return None
    asked = [part for part in rest if part.role == Role.QUESTION]
    agreed = [part for part in rest if _agrees(part)]
    if rest[1:] and all(part.role in (Role.REST_STANDS, Role.PLEASANTRY) for part in rest):
        agreed = [part for part in rest if part.role == Role.REST_STANDS]
    # 「坏了怎么办，要能备份」 goes on to say what it wants.
    wishing = [part for part in rest if calls_for(part) and not part.text.has("own_affairs")]
    if asked and not edits and not agreed and not (wishing and wishing[-1].start > asked[-1].start):
        return [question(message, state)] if _only_asks(asked, rest) else None
    wishes = [each for run in _runs(rest, lead_in=not edits) for each in _wish(run, message, card, state)]
    asks: list[Command] = [question(stretch(asked, message), state)] if asked else []
    if edits:
        return [*edits, *wishes, *asks]
    if not agreed:
        # With nothing to be a condition of, an "if" only supposes.
        return None if message.has("hedge") or not wishes else [*wishes, *asks]
    if any(part.role in (Role.NO, Role.RETRACTION) for part in rest):
        return wishes or None
    confirm = Choose(options=[card.options[0].id])
    if wishes:
        # Only a condition is sure to hold whatever the card says.
        holds = card.kind == "stack" and not asks and all(isinstance(each, Constrain) for each in wishes)
        return [confirm, *wishes] if holds else [*wishes, *asks]
    if not all(_is_talk(part, agreed) for part in rest if part.role == Role.CONTENT):
        return None
    if not asked:
        return [confirm]
    requests = [part for part in asked if part.text.core().opens("request") or part.text.has("calls_for")]
    if not all(part.text.has("afterwards") for part in requests):
        return None
    # "fine, but is it free?" waits for its answer.
    waits = any(part.text.has("awaiting") for part in asked) or asked[0].start < agreed[0].start
    firm = any(part.role == Role.YES and not part.text.says("mere_ok") for part in agreed)
    return [confirm, *asks] if firm and not waits and isinstance(asks[0], Ask) else asks


def unless_only_talk(found: list[Command], message: Passage, card: Card, state: State) -> list[Command]:
    """On any card, what could not be read may be a question or a yes in the midst of talk."""
    if not all(isinstance(each, Unclear | Unsure | Ask) for each in found):
        return found
    parts = pieces_of(message)
    confirms = len(card.options) == 1 and bool(card.lines)
    if confirms and not any(isinstance(each, Unsure) for each in found):
        reading = concluded([], parts, message, card, state) or []
        if (
            reading
            and all(isinstance(each, Choose | Ask) for each in reading)
            and isinstance(reading[0], Choose)
        ):
            return reading
    # A description may hold question words.
    asks = bool(parts) and parts[-1].text.has("asked_for_sure") and card.step not in _DESCRIBED
    return [question(message, state)] if asks and not any(map(calls_for, parts)) else found


def _only_asks(asked: list[Part], rest: list[Part]) -> bool:
    return all(part.text.has("asked_in_passing") for part in asked) and not any(map(calls_for, rest))


def _runs(parts: list[Part], *, lead_in: bool) -> list[list[Part]]:
    """Neighbours that make one wish, with what leads up to it unless that may explain an edit."""
    runs, ends = [], {part.start + len(part.text) + gap for part in parts for gap in range(4)}
    marked, block = [], 0
    for part in parts:
        said = part.text
        idle = said.has("no_demand") or (said.has("lay_talk") and not calls_for(part))
        block += part.start not in ends or part.role != Role.CONTENT or idle
        if part.role == Role.CONTENT and not idle:
            marked.append((block, part))
    for _, group in groupby(marked, key=lambda each: each[0]):
        run = [part for _, part in group]
        if wanted := [place for place, part in enumerate(run) if calls_for(part)]:
            # 「要记这些：日期，金额」 goes on after its cue.
            end = next((at for at in range(wanted[-1] + 1, len(run)) if _explains(run[at])), len(run))
            runs.append(run[0 if lead_in else wanted[0] : end])
    return runs


def _explains(part: Part) -> bool:
    return part.text.has("own_affairs") or part.text.opens("giving_a_reason")


def _wish(run: list[Part], message: Passage, card: Card, state: State) -> list[Command]:
    said = stretch(run, message).after("connective").after("excepting_only")
    conditional = any(part.text.core().has("with_a_proviso") for part in run)
    found = read_generally(said, state)
    unread = any(
        isinstance(each, Note | Unclear | Unsure | OffTopic | Ask | Choose | Proceed) for each in found
    )
    # A device that it must work on is no other platform, and a limit in several clauses is kept whole.
    moved = any(isinstance(each, SetFact) and each.key == "platform" for each in found)
    conditional |= moved and said.has("opens_on") and not said.has("an_app_itself")
    whole = not run[1:] or not any(isinstance(each, Constrain) and each.about == "other" for each in found)
    unread = unread or any(isinstance(each, Revise) and each.line == Kind.LOOK for each in found)
    if not unread and whole and not (conditional and (moved or not isinstance(found[0], Constrain))):
        return found
    if card.kind == "stack":
        return [Constrain(text=said.raw, about=limit_topic(said.raw))]
    return [Note(text=said.raw)]


def _is_talk(part: Part, agreed: list[Part]) -> bool:
    """Unknown words may be a wish ("ok, gift notes"), unless they are about the speaker or are overruled."""
    said = part.text
    if said.has("lay_talk") or said.has("not_knowing") or said.has("no_demand"):
        return agreed[-1].start > part.start or not (said.has("contrast") or said.has("not_knowing"))
    overruled = any(
        each.start > part.start and (each.text.has("going_ahead") or each.text.opens("contrast"))
        for each in agreed
    )
    if overruled:
        return not said.has("yet_to_approve")
    if negations(said) or said.opens("contrast") or any(map(said.has, _MAY_BE_A_WISH)):
        return False
    return said.has("chatting") or (agreed[-1].start > part.start and said.has("pleased"))
