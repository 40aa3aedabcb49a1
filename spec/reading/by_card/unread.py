"""The parts of a message that its reading does not depend on, found by reading it without them."""

from dataclasses import replace
from itertools import groupby

from spec.cards import Card
from spec.commands import Ask, Change, Command, OffTopic, Prefer, Reject, Revise, SetFact, Unclear, Unsure
from spec.reading.by_card import read_by_card
from spec.reading.by_card.parts import Part, Role, parts_of, role_of, stretch
from spec.reading.likeness import roots
from spec.reading.passage import Passage
from spec.reading.terms import bulk
from spec.state import State

_MOST_TESTED = 4
_MOST_PARTS = 9
"""Each test costs up to two readings, which are slow for many parts. What is not tested is listed."""
_A_PHRASE = 3
_A_STATEMENT = 5
_A_REFUSAL = 8
_NO_CARD = Card(topic="", question="")


def passed_over(text: str, found: list[Command], state: State) -> list[str]:
    """Rules took them for reasons or talk, and cannot be sure. Neighbours come as one stretch."""
    if all(isinstance(each, OffTopic | Unclear | Unsure) for each in found):
        return []  # The reply asks again.
    if not state.card and any(isinstance(each, Ask) for each in found):
        return []  # A question about the document is answered as a whole.
    message, card = Passage.of(text), state.card or _NO_CARD
    parts = [piece for part in parts_of(message) for piece in _pieces(part)]
    if _strikes_and_demands(message, found) or _refuses_what_it_asks(parts, found):
        return [message.trimmed().raw]
    doubted = [each for each in parts if parts[1:] and _may_matter(each, found, card)]
    if len(parts) <= _MOST_PARTS and not all(isinstance(each, Ask) for each in found):
        # Where either of two parts would do, the one in the card's own words is the answer.
        doubted.sort(key=lambda each: -_novelty(each, card))
        doubted = [*_idle(doubted[:_MOST_TESTED], text, found, state), *doubted[_MOST_TESTED:]]
    runs = [[*run] for is_left, run in groupby(parts, key=doubted.__contains__) if is_left]
    return [stretch(run, message).after("connective").raw for run in runs]


def says_more_than(text: str, card: Card) -> bool:
    return any(_adds(each, card) for each in parts_of(Passage.of(text)))


def _pieces(part: Part) -> list[Part]:
    """A condition often lacks its comma: "the first as long as I can save a copy"."""
    cut = part.text.find("unmarked_condition")
    if not cut or not part.text[: cut.start()].core():
        return [part]
    tail = Part(
        part.text[cut.start() :], role_of(part.text[cut.start() :]), part.sentence, part.start + cut.start()
    )
    return [replace(part, text=part.text[: cut.start()].trimmed()), tail]


def _strikes_and_demands(message: Passage, found: list[Command]) -> bool:
    """A line that is gone shows nothing of what they want instead."""
    changes = [each for each in found if isinstance(each, Change)]
    only_strikes = bool(changes) and all(isinstance(each, Revise) and not each.text for each in changes)
    return only_strikes and message.has("wanted_instead")


def _refuses_what_it_asks(parts: list[Part], found: list[Command]) -> bool:
    """ "Would they see each other's orders? That won't do" makes sense only whole."""
    if not parts[1:] or parts[-2].role is not Role.QUESTION or not all(isinstance(x, Ask) for x in found):
        return False
    last = parts[-1].text
    return last.has("refusing_that") and bulk(last) <= _A_REFUSAL


def _may_matter(part: Part, found: list[Command], card: Card) -> bool:
    if _turns_down_the_old(part, found) or _is_quoted(part, found):
        return False
    qualifies = part.role is Role.CONTENT and part.text.opens("unmarked_condition")
    return qualifies or _demands(part, found) or _adds(part, card)


def _is_quoted(part: Part, found: list[Command]) -> bool:
    kept = "\n".join(str(each.model_dump()) for each in _gist(found))
    return part.text.after("connective").core().raw in kept


def _idle(doubted: list[Part], text: str, found: list[Command], state: State) -> list[Part]:
    def reads_the_same(parts: list[Part]) -> bool:
        return _gist(read_by_card(_without(text, parts), state)) == _gist(found)

    # Taken out one by one, a part can seem needed only because the next makes no sense without it.
    together = bool(doubted[1:]) and reads_the_same(doubted)
    left: list[Part] = []
    for part in doubted:
        if (together or reads_the_same([*left, part])) and not _only_repeats(part, found, state):
            left.append(part)
    return left


def _without(text: str, parts: list[Part]) -> str:
    for part in sorted(parts, key=lambda each: -each.start):
        text = text[: part.start] + text[part.start + len(part.text) :].lstrip(" ,，")
    return text.strip(" ,，.。")


def _demands(part: Part, found: list[Command]) -> bool:
    said = part.text
    answered = all(isinstance(each, Ask) for each in found) and part.role is Role.QUESTION
    stated = part.role in (Role.CONTENT, Role.QUESTION, Role.NO) and said.has("sounds_required")
    return ((stated and not answered) or said.has("wished_as_well")) and bulk(said) >= _A_STATEMENT


def _turns_down_the_old(part: Part, found: list[Command]) -> bool:
    """ "Not dark" beside a new look, or "no React" beside another framework."""
    swaps = any(
        isinstance(each, Prefer) or (isinstance(each, Revise) and each.line in ("name", "look"))
        for each in found
    )
    return swaps and part.text.core().opens("negator") and bulk(part.text) <= _A_REFUSAL


def _adds(part: Part, card: Card) -> bool:
    # With nothing to agree to, "I approve it" is no yes.
    content = part.role is Role.CONTENT or (
        part.role is Role.YES and card.step == "features" and not card.options
    )
    return content and bulk(part.text) >= _A_PHRASE and _novelty(part, card) > 0


def _novelty(part: Part, card: Card) -> int:
    """How much it says that the card does not. A word counts as two pairs of Chinese characters."""
    options = [text for each in card.options for text in (each.label, each.detail)]
    shown = Passage.label("\n".join([card.question, *options, *(line.text for line in card.lines)]))
    new = roots(part.text.without("filler").without("about_a_choice")) - roots(shown)
    return sum(2 if each.isascii() else 1 for each in new)


def _only_repeats(part: Part, found: list[Command], state: State) -> bool:
    """It is brief, and by itself it says what another part says too."""
    if bulk(part.text) > _A_REFUSAL or part.text.has("coin"):
        return False
    alone = _gist(read_by_card(part.text.raw, state))
    return bool(alone) and all(each in _gist(found) for each in alone)


def _gist(found: list[Command]) -> list[Command]:
    """A question records nothing, and a refusal or a fact may quote the whole message."""
    unquoted = {Reject: {"reason": ""}, SetFact: {"words": ""}}
    return [each.model_copy(update=unquoted.get(type(each))) for each in found if not isinstance(each, Ask)]
