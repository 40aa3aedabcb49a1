"""What the readers of the users, scenario and deciding questions have in common."""

from spec.cards import Card, Option
from spec.commands import Ask, Command, Constrain, Note, OffTopic, Prefer, Proceed, Reject, SetFact, Unsure
from spec.reading.by_card.picked import Naming, naming, pieces_of
from spec.reading.leaning import signs
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.picks import named
from spec.reading.polarity import negations
from spec.reading.terms import bulk

SAYS_SOMETHING = 4
"""The bulk below which words add nothing to an option."""


def is_no_answer(general: list[Command], message: Passage) -> bool:
    """A question that only scoffs at another answer asks nothing."""
    asks = "?" in message.low[-3:] or message.has("asking") or message.says("confusion")
    scoffs = "?" not in message.low and message.has("scoffing_question") and bool(pieces_of(message)[1:])
    kinds = (Proceed, OffTopic) if scoffs else (Ask, Proceed, OffTopic)
    return asks or any(isinstance(each, kinds) for each in general)


def only_guesses(general: list[Command], card: Card) -> bool:
    """The general reading could only take the words as they stand."""
    return any(
        isinstance(each, Unsure) or (isinstance(each, SetFact) and each.key == card.step) for each in general
    )


def wishes_in(pieces: list[Passage], firm: list[Command]) -> list[Command]:
    wishes = [each.after("connective").raw for each in pieces if each.has("wished_too")]
    return firm or [Note(text=each, aside=True) for each in wishes]


def labelled_as(card: Card, name: str) -> Option | None:
    return next((each for each in card.options if Passage.label(each.label).has(name)), None)


def last_thought(message: Passage) -> Passage:
    """What follows a change of mind."""
    turns = [*words("change_of_mind").finditer(message.low)]
    return (message[turns[-1].end() :].trimmed() or message) if turns else message


def outright(message: Passage, card: Card) -> Naming:
    """Also a place that only closes the message, and the one option that is not turned down."""
    said = last_thought(message)
    found = naming(said, card)
    if found.option or found.torn:
        return found
    closing = said.trimmed().find("counts_as")
    if closing and (closing["led"] or said != message):
        found.option = next(iter(named(Passage.of(closing[0]), card, certain=True)), None)
        found.rest = pieces_of(said.trimmed()[: closing.start()])
    if not found.option and not card.typed and (lean := said.trimmed().find("leaning_to")):
        place = Passage.of(next(filter(None, lean.groups())))
        found.option = next(iter(named(place, card, certain=True)), None)
        found.rest = pieces_of(said.trimmed()[lean.end() :])[bool(lean["closest"]) :]
    left = [each for each in card.options if each not in found.denied]
    if found.denied and len(left) == 1 and not found.rest:
        found.option = left[0]
    return found


def firm_matters(general: list[Command], card: Card) -> list[Command]:
    """What holds beside any answer. Other facts and refusals are mostly the answer's own words, misread."""
    shown = Passage.label(" ".join([card.question, *(each.label for each in card.options)]))

    def holds(command: Command) -> bool:
        match command:
            case Constrain(text=text):
                return any(map(Passage.of(text).has, ("sum", "binding"))) and command.about != "scale"
            case Reject(subject=subject):
                return Passage.of(subject).has("technology") and subject.lower() not in shown.low
            case SetFact(key="login", words=said):
                return Passage.of(said).has("of_logging_in") and not shown.has("of_logging_in")
            case SetFact(key="platform", words=said):
                return Passage.of(said).has("wished_too")
        return isinstance(command, Prefer)

    return [*filter(holds, general)]


def affirmed(pieces: list[Passage]) -> list[Passage]:
    return [piece for piece in pieces if not negations(piece)]


def spanning(pieces: list[Passage], message: Passage) -> Passage:
    """From the first to the last, as typed."""
    start = message.raw.find(pieces[0].raw)
    return message[start : message.raw.rfind(pieces[-1].raw) + len(pieces[-1])].trimmed()


def description(said: Passage) -> str:
    text = said.after("own_answer").after("description_opener").before("description_closer")
    return text.raw if bulk(text) >= SAYS_SOMETHING else ""


def resembled(said: Passage, card: Card, least: int) -> Option | None:
    """The option with which the words have clearly most in common."""
    labels = [signs(Passage.label(each.label)) for each in card.options]
    shared = [
        (signs(said) & label).difference(*labels[:place], *labels[place + 1 :])
        for place, label in enumerate(labels)
    ]
    best, second = [*sorted(map(len, shared), reverse=True), 0][:2]
    return card.options[[*map(len, shared)].index(best)] if best >= least and best > 2 * second else None
