"""Who will use it: the option that is named or described, with what the person says of those people."""

from spec.cards import Card, Option
from spec.commands import Choose, Command, SetFact
from spec.reading.by_card.answering import (
    affirmed,
    description,
    firm_matters,
    is_no_answer,
    labelled_as,
    last_thought,
    only_guesses,
    outright,
    resembled,
    spanning,
    wishes_in,
)
from spec.reading.by_card.general import read_generally
from spec.reading.by_card.picked import pieces_of
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.rhetoric import scorned
from spec.reading.talk import is_talk
from spec.state import State


def read(message: Passage, card: Card, state: State) -> list[Command] | None:
    general, found = read_generally(message, state), outright(message, card)
    if is_no_answer(general, message) or found.torn:
        return general
    firm, said = firm_matters(general, card), last_thought(message)
    pieces = [each for each in pieces_of(said) if not each.has("user_to_come") and not scorned(each)]
    # "only me and HR" merely opens with a label.
    joined = said.has("user_alone") and any(map(_brings_others, affirmed(pieces)))
    if found.option and not (joined and _is_alone(found.option)):
        people = [each for each in found.rest if _names_people(each) and not each.has("wished_too")]
        words = spanning(people, message) if people else None
        return [_choice(found.option, words), *wishes_in(found.rest, firm)]
    if firm or any(map(said.has, ("right_now", "passing_news"))):
        return general
    return _described(said, pieces, card, general) or general


def _described(said: Passage, pieces: list[Passage], card: Card, general: list[Command]) -> list[Command]:
    own: list[Command] = [SetFact(key="users", value=description(said) or said.raw)]
    sense = _sense(pieces, said, card)
    if said.opens("own_answer") or said.opens("none_quite"):
        return own if sense and description(said) else []
    for each in card.options:
        if not _is_alone(each) and any(Passage.label(each.label).low in p.low for p in affirmed(pieces)):
            return [_choice(each, said)]
    if sense and sense != "another" and (option := labelled_as(card, f"label_{sense}")):
        wishes = wishes_in(pieces, []) if sense == "alone" else []
        return [] if _only_chooses(general, option) and not wishes else [_choice(option, said), *wishes]
    if sense == "another" or (sense == "public" and labelled_as(card, "label_circle")):
        return own
    denies = negations(said) or said.has("not_only_me")
    likely = only_guesses(general, card) and not (sense or is_talk(said) or denies)
    return [_choice(option, said)] if likely and (option := resembled(said, card, 2)) else []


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
    named = any(map(piece.without("user_pronoun").has, ("a_person", "user_known", "user_stranger")))
    return named and not piece.has("user_to_come") and not piece.has("scoffing")


def _brings_others(piece: Passage) -> bool:
    rest = piece.without("user_alone")
    people = rest.has("user_known") or (_names_people(rest) and not piece.trimmed().opens("user_pronoun"))
    named = people and piece.has("user_joined")
    return named or piece.has("user_at_work") or piece.has("user_and_more")


def _states(piece: Passage, *cues: str) -> bool:
    """A cue may hold a denial of its own, as 「不给别人用」 does."""
    found = (piece.trimmed().find(cue) for cue in cues)
    return any(match and not negations(piece.trimmed()[: match.start()]) for match in found)


def _sense(pieces: list[Passage], said: Passage, card: Card) -> str | None:
    """Which of the kinds of users that recur from one interview to the next."""
    outside = [each for each in pieces if not each.has("user_group") or each.has("user_unacquainted")]
    strangers = any(_states(each, "user_stranger", "sense_public") for each in outside)
    company = [each for each in affirmed(pieces) if each.has("user_known") or each.has("user_group")]
    alone = [each for each in pieces if _states(each, "user_alone") and not each.has("not_only_me")]
    if said.has("one_other_user") and not alone:
        return "another"
    public = labelled_as(card, "label_public")
    if said.has("user_mixed"):
        return None if public else "public"
    # Where the public is no option, those who do not know each other are each on their own.
    apart = any(_states(each, "user_apart") for each in pieces) or (
        said.has("user_unacquainted") and not public
    )
    if apart and labelled_as(card, "label_apart"):
        return "apart"
    if strangers:
        return "public"
    # "just me and my bad knee" brings nobody in, and nor does one who is only sent a copy.
    joined = [*filter(_brings_others, affirmed(pieces))]
    if alone and all(each.has("user_bystander") for each in joined):
        return "alone"
    known = company or (joined and alone) or any(_states(each, "sense_circle") for each in pieces)
    return "circle" if known else None
