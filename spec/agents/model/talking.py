"""The agents that write to the person: the asker, and explain with its power to propose a revision."""

from compaction.tokens import clip
from spec import assumptions, prose
from spec.agents.model import briefing, sections
from spec.agents.model.checks import checked_prose
from spec.agents.model.schemas import Edit, Revision
from spec.agents.model.tools import Dispatcher
from spec.cards import Card
from spec.catalogue.matching import mentions
from spec.commands import (
    AddFeature,
    Ask,
    Change,
    Constrain,
    Exclude,
    Note,
    Readmit,
    Revise,
    SetFact,
    Withdraw,
)
from spec.display import describe
from spec.document import outline
from spec.facts import Kind, Source
from spec.llm.decode import parse_json
from spec.llm.door import Door
from spec.llm.errors import InvalidReplyError
from spec.llm.request import Request
from spec.llm.tools import Tools
from spec.planner.repairs import reword_card
from spec.reading import clauses, denies
from spec.replies import reply
from spec.state import Pending
from spec.text import overlap
from spec.work import REJECTIONS, Work

MESSAGE_TOKENS = 500
"""The extractor has read all of the message. These agents only respond to it."""
_FOLLOW_THE_RULES = (Kind.SCENARIO, Kind.DAY, Kind.RISK, Kind.ENTITY, Kind.INTERFACE, Kind.OPEN)
LEAST_ROOM = {"zh": 40, "en": 18}


def _room(work: Work, preface: str) -> int:
    language = work.language
    return max(LEAST_ROOM[language], prose.MOST[language] - prose.size(preface, language))


async def _stream(door: Door, work: Work, request: Request, preface: str, tools: Tools | None = None) -> str:
    def accept(text: str) -> str:
        text = checked_prose(work, request, text, _room(work, preface))
        if tools is None and work.rejected(text):
            raise InvalidReplyError("reply: do not name anything that the person has rejected.")
        return text

    work.emit.draft(preface)
    return await door.text(
        request, accept, on_draft=lambda text: work.emit.draft(reply(work, preface, text)), tools=tools
    )


async def word(door: Door, work: Work, card: Card, preface: str) -> str:
    facts = [
        *briefing.open_card(card),
        *briefing.card_lines(card),
        *briefing.product(work),
        *briefing.lines(work, work.spec.lines),
    ]
    if preface:
        facts.insert(0, f"your message already begins: {preface}")
    message = clip(work.message, MESSAGE_TOKENS) or f"(They answered the last card: {work.answer})"
    aim = min(_room(work, preface) * 2 // 3, prose.MOST[work.language] * 2 // 5)
    request = briefing.request(work, "asker", message, facts, reply_tokens=300, chat=True, aim=aim)
    return await _stream(door, work, request, preface)


async def explain(door: Door, work: Work, ask: Ask, preface: str) -> str:
    state, card = work.state, work.state.card
    message = clip(work.message, MESSAGE_TOKENS) if ask.text else "(They pressed the hint button.)"
    state.section = (
        sections.focus(work.spec, state.section, ask.text) if work.spec.lines and ask.text else None
    )
    facts = [
        *briefing.open_card(card),
        *briefing.card_lines(card),
        *_active_section(work, ask),
        *briefing.product(work),
    ]
    task = "revise" if ask.about == "change" else "answer" if ask.text else "hint"
    facts += _other_sections(work, ask) if task == "revise" else _costs(work)
    aim, reply_tokens = _room(work, preface) * 2 // 3, 900 if task == "revise" else 350
    request = briefing.request(
        work, f"explain_{task}", message, facts, reply_tokens=reply_tokens, chat=True, aim=aim
    )
    if task == "revise":
        return await _revise(door, work, request, preface)
    return await _stream(door, work, request, preface, Dispatcher(work) if ask.text else None)


def _active_section(work: Work, ask: Ask) -> list[str]:
    """The statements nearest to the question come first, since a small context drops the last."""
    active = work.state.section
    if active is None:
        return []
    found = sorted(sections.statements(work.spec, active.id), key=lambda text: -overlap(ask.text, text))
    return [f"section {active.id} is open: {sections.title_of(active, work.language)}", *found]


def _other_sections(work: Work, ask: Ask) -> list[str]:
    """A value is often repeated in the roles, the data or the plan, which must change with it."""
    active = work.state.section
    others = [each for each in sections.CHAPTERS if active is None or each != active.id]
    found = [text for each in others for text in sections.statements(work.spec, each)]
    return [
        f"in another section: {text}" for text in sorted(found, key=lambda text: -overlap(ask.text, text))
    ]


def _costs(work: Work) -> list[str]:
    """The only prices that may be quoted."""
    return [
        f"{work.say(f'architecture.{stack.architecture}')} costs: {stack.cost[work.language]}"
        for stack in assumptions.viable_stacks(work)
    ]


async def _revise(door: Door, work: Work, request: Request, preface: str) -> str:
    def accept(text: str) -> tuple[str, list[Change]]:
        revision = parse_json(text, Revision)
        changes = [each for index, edit in enumerate(revision.edits) for each in _changes(work, index, edit)]
        return checked_prose(work, request, revision.reply, _room(work, preface)), changes

    work.emit.draft(preface)
    work.emit.status(work.say("status.revise"))
    said, changes = await door.text(request, accept, tools=Dispatcher(work))
    for change in changes:
        source = _source(work, change)
        if not (isinstance(change, Revise) and reword_card(work, change, source)):
            work.state.pending.append(Pending(change=change, source=source))
    return said


def _source(work: Work, change: Change) -> Source:
    """The person chose the rule. A check or a day that is reworded to match is still a recommendation."""
    line = work.spec.line(change.line) if isinstance(change, Revise) else None
    follows = line and line.kind in _FOLLOW_THE_RULES and line.origin.source == Source.ACCEPTED
    dismissed = line and line.kind == Kind.RISK and isinstance(change, Revise) and not change.text
    return Source.ACCEPTED if follows and not dismissed else Source.CHOSEN


def _changes(work: Work, index: int, edit: Edit) -> list[Change]:
    target = edit.id.strip("[] ")
    if work.rejected(edit.text) and not _only_forbids(work, edit.text):
        subjects = [
            edge.subject for edge in work.failures(*REJECTIONS) if mentions(edit.text, [edge.subject])
        ]
        named = f" ({subjects[0]})" if subjects else ""
        raise InvalidReplyError(
            f"edits.{index}.text: it names something that the person has rejected{named}."
        )
    limits = {f"L{number}": each for number, each in enumerate(work.spec.limits, start=1)}
    if limit := limits.get(target):
        text = _unlabelled(work, edit.text, Constrain(text=""))
        return [Withdraw(text=limit.text), *([Constrain(text=text, about=limit.about)] if text else [])]
    return [_change(work, index, target, edit.text)]


def _only_forbids(work: Work, text: str) -> bool:
    """They may want it in writing that the builder is not to use what they refused."""
    return all(denies(each) for each in clauses(text) if work.rejected(each))


def _unlabelled(work: Work, text: str, empty: Change) -> str:
    """The model is shown each line with its label, and often repeats it."""
    return text.removeprefix(describe(empty, work.spec)).strip() or text


def _change(work: Work, index: int, target: str, text: str) -> Change:
    spec, card = work.spec, work.state.card
    features = {outline.feature_id(spec, feature): feature for feature in spec.features}
    if spec.line(target) or (card and any(line.id == target and line.effect for line in card.lines)):
        return Revise(line=target, text=text)
    if text and (renamed := features.get(target.removesuffix(".title"))) and target not in features:
        return AddFeature(text=text, instead_of=renamed.key)
    if target in features and (into := features.get(text.strip("[] "))):
        return AddFeature(text=into.text, instead_of=features[target].key)
    if target in features:
        return Note(text=text, feature=features[target].key) if text else Exclude(text=features[target].text)
    outside = {f"N{number}": each.text for number, each in enumerate(spec.non_goals, start=1)}
    if target in outside and not text:
        return Readmit(text=outside[target])
    if text and target in ("goal", "users", "scenario"):
        fact = SetFact.model_validate({"key": target, "value": ""})
        return fact.model_copy(update={"value": _unlabelled(work, text, fact)})
    if text and target in ("general", "feature"):
        return Note(text=text) if target == "general" else AddFeature(text=text)
    raise InvalidReplyError(f"edits.{index}.id: must be an id shown in square brackets, general or feature.")
