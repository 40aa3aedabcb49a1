"""A typed answer to a card of rules or checks: edits to its lines, further ones, and approval of the rest."""

import re
from dataclasses import replace

from spec.cards import Card
from spec.commands import (
    AddFeature,
    Ask,
    Choose,
    Command,
    Constrain,
    Note,
    Prefer,
    Proceed,
    Readmit,
    Reject,
    Revise,
    SetFact,
    Unclear,
    Unsure,
    Withdraw,
)
from spec.reading.aiming import fit, names_a_line
from spec.reading.by_card.editing import Editing
from spec.reading.by_card.general import read_generally
from spec.reading.by_card.line_edits import edited
from spec.reading.by_card.parts import Part, Role, parts_of, stretch
from spec.reading.by_card.statements import feature_of, is_a_rule, is_reason, is_wish, noted
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.remarks import question
from spec.reading.terms import bulk
from spec.state import State

_WILDCARD = re.compile(r"(?<=[a-z])\?(?=[a-z]\b|[a-z]\?)")
_MOST_PARTS = 16
_A_FACT = 16
"""The bulk above which words that state a fact or a limit say something else as well."""


def read(message: Passage, card: Card, state: State) -> list[Command] | None:
    """It suits any review. `edited(message, review_parts(message), card)` gives the edits alone."""
    parts = review_parts(message)
    if not parts or len(parts) > _MOST_PARTS or any(part.role == Role.RETRACTION for part in parts):
        return None
    if _only_approves(parts, message):
        return [Choose(options=["confirm"])]
    editing = edited(message, parts, card)
    if editing.texts:
        return _with_edits(editing, card, state)
    if editing.lost:
        return [Ask(text=message.raw.strip(), about="change")] if names_a_line(message) else None
    return _without_edits(editing, card, state)


def _only_approves(parts: list[Part], message: Passage) -> bool:
    if "?" in message.low or message.has("review_withheld") or message.has("backhanded"):
        return False
    closes = any(part.text.says("review_nothing_more") for part in parts)
    rest = [part.text for part in parts if part.role not in (Role.YES, Role.REST_STANDS, Role.PLEASANTRY)]
    if closes:
        return all(each.has("review_later") and not each.has("review_own_wish") for each in rest)
    agrees = bool(rest) and (parts[0].role == Role.YES or message.opens("review_yes"))
    doubted = any(map(message.has, ("contrast", "objection", "negator", "loose_amount", "review_demand")))
    return (
        agrees
        and not doubted
        and all(each.says("review_comment") and each.has("review_pleased") for each in rest)
    )


def _without_edits(editing: Editing, card: Card, state: State) -> list[Command] | None:
    parts, message = editing.parts, editing.message
    asked = {part.sentence for part in parts if part.role == Role.QUESTION}
    kept = {at for at, part in enumerate(parts) if editing.is_free(at) and part.sentence not in asked}
    runs = _runs(parts, kept, message, card, set())
    said = Passage.of(" ".join(run.raw for run in runs))
    beside = asked or any(part.role == Role.STEERING for part in parts)
    announced = any(part.text.after("connective").opens("review_lead") for part in parts_of(message))
    # What follows "yes, but" is what they want otherwise.
    contrasted = any(part.text.opens("contrast") for part in parts)
    amends = contrasted and parts[0].role in (Role.YES, Role.REST_STANDS)
    general = read_generally(message, state)
    if not announced and said.has("review_aside") and all(isinstance(each, Note) for each in general):
        return [Unclear()] if said.opens("review_aside") else None
    ruling = announced or is_a_rule(said, card, state, invited=amends)
    if not runs or not ruling or (beside and not is_wish(said)):
        return None
    if not announced and _is_settled(general, said, state):
        return None
    found = [command for run in runs for command in _recorded(run, card, state)]
    return [*found, *_question(parts, message, state)]


def _question(parts: list[Part], message: Passage, state: State) -> list[Command]:
    asked = [part for part in parts if part.role == Role.QUESTION and not part.text.has("review_scorn")]
    return [question(stretch(asked[:1], message), state)] if asked else []


def review_parts(message: Passage) -> list[Part]:
    """Without the words that only frame a part: "fine except", "one more:"."""
    message = Passage(message.raw, _WILDCARD.sub("_", message.low))
    found = []
    for part in parts_of(message):
        place = part.start
        refigures = part.text.has("order_recounting") and part.text.has("loose_amount")
        for piece in part.text.split("order_second" if refigures else "order_break"):
            text = piece.trimmed()
            if head := words("review_except").match(text.low):
                found.append(Part(text[: head.end()], Role.REST_STANDS, part.sentence, place))
                text = text[head.end() :].trimmed()
            role = part.role if text == part.text else next((x.role for x in parts_of(text)), Role.PLEASANTRY)
            if text.after("connective").opens("review_lead"):
                text = text.after("connective").after("review_lead")
            if text := text.before("review_tail"):
                new = Part(text, role, part.sentence, message.raw.find(text.raw, place))
                place = new.start + len(text)
                found.append(replace(new, role=_role(new, message)))
    return found


def _role(part: Part, message: Passage) -> Role:
    text = part.text
    if part.role != Role.REST_STANDS and (text.says("review_assent") or text.says("review_nothing_more")):
        return Role.QUESTION if message.low[part.start + len(text) :].startswith("?") else Role.YES
    if text.says("order_struck") or text.says("review_dismissal"):
        return Role.CONTENT
    if part.role == Role.QUESTION:
        marked = message.low[part.start + len(text) :].lstrip('" ').startswith("?") or text.has(
            "review_asking"
        )
        asks_for = text.has("review_request") and (names_a_line(text) or text.has("saying"))
        inside = part.start > 0 and "?" not in message.low and not text.has("review_scorn")
        return (
            Role.CONTENT
            if asks_for or (not marked and (inside or text.has("review_trial")))
            else Role.QUESTION
        )
    return part.role


def _is_settled(general: list[Command], said: Passage, state: State) -> bool:
    """The general reading has an approval, or a matter that is no rule."""
    if all(isinstance(each, SetFact | Constrain) for each in general):
        return bulk(said) <= _A_FACT
    titles = [feature.text for feature in state.spec.features]
    for command in general:
        match command:
            case Choose() | Proceed() if not said.has("review_own_wish") and not said.has("quantity"):
                return True
            case Reject(what="domain") if not is_wish(said):
                return True
            case Reject(what="feature", subject=subject):
                if any(fit(Passage.label(title), subject).share >= 0.5 for title in titles):
                    return True
            case AddFeature() if said.has("review_feature"):
                return True
    return False


def _is_other(command: Command) -> bool:
    match command:
        case Constrain(about=about):
            return about != "other"
        case Reject(what="option") | Unsure(matter=Reject(what="option")):
            return True
    return isinstance(command, Prefer | Withdraw | Readmit)


def _with_edits(editing: Editing, card: Card, state: State) -> list[Command]:
    parts, message = editing.parts, editing.message
    free = [at for at in range(len(parts)) if editing.is_free(at)]
    kept = {at for at in free if at in editing.wishes or not is_reason(parts[at].text)}
    wishes = [parts[at].text.after("connective").raw for at in editing.wishes]
    found: list[Command] = [*editing.revisions]
    for run in _runs(parts, kept, message, card, editing.used):
        if editing.lost and (names_a_line(run) or run.has("review_dismissal")):
            found.append(Ask(text=run.raw, about="change"))
        elif (
            any(each in run.raw for each in wishes)
            or is_wish(run)
            or is_a_rule(run, card, state, invited=True)
        ):
            found += _recorded(run, card, state)
        else:
            found += [
                each for each in read_generally(run, state) if _is_other(each) or isinstance(each, SetFact)
            ]
    forgetful = any(
        Passage.label(x.text).has("review_no_record") for x in card.lines if x.id in editing.texts
    )
    keeping = [
        x.text for x in parts if x.text.has("review_keeping") and is_wish(x.text) and not negations(x.text)
    ]
    if (
        forgetful
        and keeping
        and not any(isinstance(each, SetFact) and each.key == "storage" for each in found)
    ):
        found.append(SetFact(key="storage", value=True, words=keeping[0].raw))
    found += _question([x for at, x in enumerate(parts) if at > max(editing.used, default=0)], message, state)
    approved = any(part.role == Role.REST_STANDS for part in parts) and "?" not in message.low
    # Where words were kept or passed over, the card shows what became of them before it counts.
    if approved and not free and not editing.lost and all(isinstance(each, Revise) for each in found):
        return [Choose(options=["confirm"]), *found]
    return found


def _runs(parts: list[Part], kept: set[int], message: Passage, card: Card, used: set[int]) -> list[Passage]:
    """Neighbours make one rule, unless a new sentence turns to another feature."""
    inner = {x + 1 for x in kept if x + 2 in kept and parts[x].sentence == parts[x + 2].sentence}
    kept = kept | (inner - used)  # Whatever stands in the middle of a rule belongs to it.
    runs: list[list[Part]] = []
    for at in sorted(kept):
        part = parts[at]
        joins = at - 1 in kept
        if joins and part.sentence != parts[at - 1].sentence:
            sentence = stretch([each for each in parts if each.sentence == part.sentence], message)
            joins = feature_of(sentence, card) in ("", feature_of(stretch(runs[-1], message), card))
        if joins:
            runs[-1].append(part)
        else:
            runs.append([part])
    return [stretch(run, message).after("connective") for run in runs]


def _recorded(run: Passage, card: Card, state: State) -> list[Command]:
    """A rule may also settle a fact, and a check only speaks of one."""
    general = read_generally(run, state)
    if all(map(_is_other, general)):
        return general
    facts = [
        each
        for each in general
        if isinstance(each, SetFact) and each.key in ("storage", "login") and card.step != "scenarios"
        if each.value != state.spec.value(each.key)
    ]
    return [*facts, *filter(_is_other, general), noted(run, card, state)]
