"""Who will use it: the option that is named or described, with what the person says of those people."""

from spec.cards import Card, Option
from spec.commands import Choose, Command, Note, SetFact, Unsure
from spec.reading.by_card.answering import (
    affirmed,
    description,
    firm_matters,
    is_no_answer,
    last_thought,
    outright,
    resembled,
    spanning,
)
from spec.reading.by_card.general import read_generally
from spec.reading.by_card.picked import pieces_of
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.talk import is_talk
from spec.state import State

STEPS = ("users",)


def read(message: Passage, card: Card, state: State) -> list[Command] | None:
    general, found = read_generally(message, state), outright(message, card)
    if is_no_answer(general, message) or found.torn:
        return general
    firm, said = firm_matters(general, card), last_thought(message)
    # "only me and HR" merely opens with a label.
    if found.option and not (
        message.has("user_alone")
        and any(map(_brings_others, affirmed(pieces_of(said))))
        and _is_alone(found.option)
    ):
        people = [each for each in affirmed(found.rest) if _names_people(each)]
        wishes = [each for each in found.rest if each not in people and each.has("wished_too") and not firm]
        notes = [Note(text=each.after("connective").raw, aside=True) for each in wishes]
        return [_choice(found.option, spanning(people, message) if people else None), *firm, *notes]
    if firm or said.opens("own_answer") or said.has("right_now") or said.has("passing_news"):
        return general
    pieces = [each for each in pieces_of(said) if not each.has("user_to_come")]
    if quoted := [
        each
        for each in card.options
        if any(Passage.label(each.label).low in piece.low for piece in affirmed(pieces))
        and not _is_alone(each)
    ]:
        return [_choice(quoted[0], said)]
    sense = _sense(pieces, said, card)
    option = (
        next((each for each in card.options if Passage.label(each.label).has(f"label_{sense}")), None)
        if sense
        else None
    )
    if sense and option:
        return general if _only_chooses(general, option) else [_choice(option, said)]
    if sense == "public" and any(Passage.label(each.label).has("label_circle") for each in card.options):
        return [SetFact(key="users", value=description(said) or said.raw)]
    worded = any(
        isinstance(each, Unsure) or (isinstance(each, SetFact) and each.key == "users") for each in general
    )
    if (
        worded
        and not sense
        and not is_talk(said)
        and not negations(said)
        and (option := resembled(said, card, 2))
    ):
        return [_choice(option, said)]
    return general


def _only_chooses(general: list[Command], option: Option) -> bool:
    shared = Passage.label(option.label).has("label_circle")
    agreeing = [
        each
        for each in general
        if isinstance(each, SetFact) and each.value is shared and each.key == "multi_user"
    ]
    return [each for each in general if each not in agreeing] == [Choose(options=[option.id])]


def _choice(option: Option, said: Passage | None) -> Choose:
    """There is nothing to add to "only me"."""
    return Choose(options=[option.id], words=description(said) if said and not _is_alone(option) else "")


def _is_alone(option: Option) -> bool:
    return Passage.label(option.label).has("label_alone")


def _names_people(piece: Passage) -> bool:
    named = any(map(piece.has, ("a_person", "user_known", "user_stranger")))
    return named and not piece.has("user_to_come") and not piece.has("scoffing")


def _brings_others(piece: Passage) -> bool:
    rest = piece.without("user_alone")
    named = _names_people(rest) and piece.has("user_joined")
    return named or piece.has("user_at_work") or piece.has("user_and_more")


def _states(piece: Passage, *cues: str) -> bool:
    """A cue may hold a denial of its own, as 「不给别人用」 does."""
    found = (piece.trimmed().find(cue) for cue in cues)
    return any(match and not negations(piece.trimmed()[: match.start()]) for match in found)


def _sense(pieces: list[Passage], said: Passage, card: Card) -> str | None:
    """Which of the kinds of users that recur from one interview to the next."""
    offered = Passage.label(" ".join(each.label for each in card.options))
    strangers = any(_states(each, "user_stranger", "sense_public") for each in pieces)
    company = [each for each in affirmed(pieces) if each.has("user_known") or each.has("user_group")]
    alone = [each for each in pieces if _states(each, "user_alone")]
    if said.has("one_other_user") and not alone:
        return None
    if said.has("user_mixed"):
        return "public" if not offered.has("label_public") else None
    if offered.has("label_apart") and any(_states(each, "user_apart") for each in pieces):
        return "apart"
    if strangers:
        return "public"
    # "just me and my bad knee" brings nobody in, and nor does one who is only sent a copy.
    joined = [*filter(_brings_others, affirmed(pieces))]
    if alone and all(each.has("user_bystander") for each in joined):
        return "alone"
    return (
        "circle"
        if company or (joined and alone) or any(_states(each, "sense_circle") for each in pieces)
        else None
    )
