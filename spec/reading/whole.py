"""Readings of an answer as a whole, before and after its clauses are read."""

from spec.cards import Card
from spec.commands import (
    AddFeature,
    Ask,
    Choose,
    Command,
    Constrain,
    Note,
    OffTopic,
    Proceed,
    Reject,
    SetFact,
    Suggest,
    Unclear,
)
from spec.reading.gist import gist
from spec.reading.implied import denied_guess
from spec.reading.lexicon import lists
from spec.reading.offered import offered_limits
from spec.reading.paraphrase import meant
from spec.reading.passage import Passage
from spec.reading.picks import fits, labelled, picked
from spec.reading.plain import approves, plain_answer
from spec.reading.polarity import negations
from spec.reading.remarks import asks_us, is_question, steering
from spec.reading.replies import is_contradicted, is_unlisted, replied
from spec.reading.selection import selection
from spec.reading.setting import OWN_WORDS
from spec.reading.spelling import LONGEST, standard
from spec.reading.splitting import clauses_of
from spec.reading.standing import brings_others, standing
from spec.reading.terms import bulk, keywords
from spec.reading.weighing import asks_for_a_property, is_reason_for, weighed
from spec.reading.wishes import shunned
from spec.state import State
from spec.text import same


def as_a_whole(message: Passage, card: Card, state: State) -> list[Command]:
    """For a message that does one thing."""
    said = standard(message, card)
    asks = is_question(message) or message.has("asking")
    if not asks and not labelled(message, card) and (options := standing(said, card)):
        return [Choose(options=[option.id for option in options])]
    if not asks and not card.lines and (options := picked(message, card) or picked(said, card)):
        return [Choose(options=[option.id for option in options])] if fits(options, card) else [Unclear()]
    if (
        not asks
        and card.kind == "limits"
        and len(message) <= LONGEST
        and (both := _joined_limits(said, card))
    ):
        return both
    if approves(message, card):
        return [Choose(options=[card.options[0].id])]
    if len(message) > LONGEST:
        return []
    if asks_for_a_property(said, card) and said.has("delegating") and (found := weighed([], message, card)):
        return found
    if found := (said.low != message.low and plain_answer(said, state)) or gist(said, message, state):
        return found
    if message.equals("echoed") and (name := shunned(message.trimmed(), card)):
        return [Reject(what="option", subject=name.raw, reason=message.raw.strip())]
    if fact := denied_guess(said, card):
        return [fact]
    if not card.multiple or not card.options or card.kind == "limits" or "?" in said.low or asks_us(said):
        return []
    if said.has("asking") or said.has("sure_question"):
        return []
    return selection(message, card, state.spec)


def _joined_limits(said: Passage, card: Card) -> list[Command]:
    """Limits joined by "and", each of which restates an option."""
    found = [offered_limits(part, card) for part in said.split("choice_break")]
    options = [option for option in card.options if any(option in each for each in found)]
    whole = len(found) > 1 and all(found) and not said.has("one_or_other") and fits(options, card)
    return [Choose(options=[option.id for option in options])] if whole else []


def paraphrased(commands: list[Command], message: Passage, card: Card) -> list[Command]:
    """Only where the message does nothing else, beyond saying how many people use it."""
    if found := replied(commands, message, card) or weighed(commands, message, card):
        return found
    stated = [each for each in commands if isinstance(each, SetFact) and each.key == "multi_user"]
    others = [each for each in commands if each not in stated and not _is_part_of_a_pick(each, message, card)]
    if others or len(message) > LONGEST:
        return []
    option = meant(standard(message, card), card)
    if not option or any(isinstance(each, Reject) and same(each.subject, option.label) for each in commands):
        return []
    # "texts get blocked" names an option, but may not want it.
    remark = len(clauses_of(message)) == 1 and message.has("commenting") and not message.has("favouring")
    unworded = is_unlisted(message, card) and not keywords(Passage.label(option.label)) <= keywords(message)
    if (remark and card.topic not in OWN_WORDS) or unworded:
        return [Suggest(options=[option.id])]
    if is_contradicted(option, message, card):
        return []
    if Passage.label(option.label).has("label_alone") and brings_others(message):
        return [Unclear()] if stated else []
    # What the option does not say stays in their words: "online, and only through Stripe".
    known = f"{option.label} {option.detail}".lower()
    further = [
        Note(text=part.trimmed().raw, aside=True)
        for part in clauses_of(message)
        if ((name := part.find("technology")) and name[0] not in known and not negations(part))
        or (part.trimmed().opens("further") and not keywords(part) & keywords(Passage.label(known)))
    ]
    return [Choose(options=[option.id]), *stated, *further]


def _is_part_of_a_pick(command: Command, message: Passage, card: Card) -> bool:
    """ "the one with no server" rejects nothing, and a scenario may quote what customers ask."""
    if isinstance(command, Ask):
        return card.topic == "scenario" and "?" not in message.low[-3:] and not asks_us(message)
    if isinstance(command, Reject | AddFeature):
        subject = Passage.of(command.subject if isinstance(command, Reject) else command.text)
        shown = Passage.label(" ".join(f"{option.label} {option.detail}" for option in card.options))
        cues = [name for option in card.options if (name := f"cue_{option.id}") in lists()]
        cued = any(subject.low in match[0] for name in cues if (match := message.find(name)))
        return not subject.has("technology") and (cued or bool(keywords(subject) & keywords(shown)))
    return isinstance(command, Unclear | OffTopic)


def without_asides(commands: list[Command], message: Passage, card: Card | None) -> list[Command]:
    """What is said around a pick, a limit or a question is not a further answer."""
    if card and not card.multiple and any(isinstance(command, Choose) for command in commands):
        # "not the second, the first" only picks. A way of building that is refused by name stays refused.
        named = card.topic in ("platform", "architecture")
        passed = [each.label.lower() for each in card.options if not named or each.label not in message.raw]
        commands = [
            each for each in commands if not (isinstance(each, Reject) and each.subject.lower() in passed)
        ]
        ids = {each for command in commands if isinstance(command, Choose) for each in command.options}
        # Nor does "front end only, no server" refuse more than its option does.
        own = " ".join(each.detail.lower() for each in card.options if each.id in ids)
        commands = [each for each in commands if not _restates(each, own)]
        commands = [
            each
            for each in commands
            if not isinstance(each, Note)
            or not any(o.id in ids and is_reason_for(Passage.of(each.text), o, card) for o in card.options)
        ]
    if card and card.topic == "users":
        # 「不是我一个人用」 denies an option, and sets no limit.
        commands = [
            each
            for each in commands
            if not (isinstance(each, Constrain) and Passage.of(each.text).says("not_another_kind"))
        ]
    if card and card.kind == "boundary" and _is_half_read(commands, message, card):
        return [Unclear()]
    if [each for each in commands if each != Unclear()] == [Proceed(how="recommended")] and _wishes(message):
        return [Unclear()]
    if len(message) <= LONGEST and any(isinstance(command, Ask) for command in commands):
        commands = [
            each for each in commands if not isinstance(each, Note) or Passage.of(each.text).has("wish")
        ]
    if card and card.typed and any(isinstance(command, Constrain | Reject) for command in commands):
        return [
            each.model_copy(update={"aside": True})
            if isinstance(each, Note)
            and not Passage.of(each.text).has("amount")
            and not _on_topic(each, card)
            else each
            for each in commands
        ]
    return commands


def unless_stray(commands: list[Command], message: Passage, state: State) -> list[Command]:
    """Where one option is wanted, words that ask nothing of the product are not kept as its rule."""
    card = state.card
    if not card or card.multiple or not card.options or not all(isinstance(each, Note) for each in commands):
        return commands
    said = standard(message, card)
    for name in ("unobjecting", "approving", "delegating", "postponing"):
        said = said.without(name)
    if any(map(said.has, ("of_the_product", "involving", "amount", "technology", "colour"))):
        return commands
    if card.topic.startswith("q:") and not any(map(said.has, ("personal", "excuse", "right_now"))):
        return commands
    idea = state.spec.idea.text[:400] if state.spec.idea else ""
    shown = [idea, card.question, *(line.text for line in card.lines), *(each.label for each in card.options)]
    if keywords(said.without("filler")) & keywords(Passage.of(" ".join(shown))):
        return commands
    stray = any(map(said.has, ("personal", "off_hand", "excuse", "errand", "right_now")))
    asked = said.has("requirement") or said.has("action")
    return commands if asked and not stray else [Unclear()]


def _is_half_read(commands: list[Command], message: Passage, card: Card) -> bool:
    """Taking a part of a list would make non-goals of the items that could not be read."""
    if Unclear() not in commands or not all(
        isinstance(each, Choose | Proceed | Unclear) for each in commands
    ):
        return False
    first = next(iter(clauses_of(message)), message)
    opens_unread = bool(bulk(first.core().without("choosing_filler"))) and not picked(first, card)
    listing = len(message.split("choice_break")) > 2 and not first.trimmed().has("own_reason")
    return opens_unread and listing and not steering(first)


def _wishes(message: Passage) -> bool:
    """A wish that could not be read may be the opposite of what is recommended."""
    others = [each.without("delegating") for each in clauses_of(message) if not steering(each)]
    return any(each.has("wish") or each.has("involving") for each in others)


def _restates(command: Command, detail: str) -> bool:
    if not isinstance(command, Reject):
        return False
    parts = clauses_of(Passage.label(detail))
    return any(command.subject.lower() in part.low and negations(part) for part in parts)


def _on_topic(note: Note, card: Card) -> bool:
    shown = " ".join([card.question, *(f"{option.label} {option.detail}" for option in card.options)])
    return bool(keywords(Passage.of(note.text)) & keywords(Passage.label(shown)))
