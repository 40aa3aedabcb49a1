"""An answer to one of the catalogue's deciding questions, by its wordings in words/replies.yaml."""

import re
from dataclasses import dataclass
from functools import cache

from spec.cards import Card, Option
from spec.catalogue.loader import catalogue
from spec.catalogue.schema import Answer, Question
from spec.commands import AddFeature, Choose, Command, Note, OffTopic, Reject, SetFact, Unclear
from spec.reading.lexicon import lists, words
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.spelling import standard
from spec.reading.splitting import clauses_of
from spec.reading.terms import bulk, keywords, terms

_LONGEST = 120
_MOST_BESIDE = 16
"""The bulk of other words that one clause may hold beside a listed wording."""
_Span = tuple[int, int]


def list_name(question: Question, answer: Answer) -> str:
    return "_".join(["reply", question.id, *re.findall(r"[a-z\d]+", answer.label.en.lower())[:4]])


@cache
def _questions() -> dict[tuple[str, ...], list[Question]]:
    """By their answers' labels, in either language."""
    features = [feature for blueprint in catalogue().blueprints.values() for feature in blueprint.features]
    found: dict[tuple[str, ...], list[Question]] = {}
    for part in (*catalogue().capabilities.values(), *features):
        for question in part.questions:
            found.setdefault(tuple(each.label.zh for each in question.answers), []).append(question)
            found.setdefault(tuple(each.label.en for each in question.answers), []).append(question)
    return found


def _lists_of(card: Card) -> list[tuple[Option, str]]:
    for question in _questions().get(tuple(option.label for option in card.options), []):
        if any(text.split("{")[0] in card.question for text in (question.text.zh, question.text.en)):
            names = [list_name(question, answer) for answer in question.answers]
            return [pair for pair in zip(card.options, names, strict=True) if pair[1] in lists()]
    return []


def replied(commands: list[Command], message: Passage, card: Card) -> list[Command]:
    """Nothing unless one answer's wordings are affirmed, and no other's."""
    if card.multiple or len(message) > _LONGEST or not all(map(_gives_way, commands)):
        return []
    said = standard(message, card)
    found = _wordings(said, card)
    rest = _masked(said, [span for _, span in found])
    if not found or "?" in said.low or any(map(rest.has, ("no_option", "undecided", "asking"))):
        return []
    affirmed = affirmed_in(message, card)
    if not affirmed or any(each is not affirmed[0] for each in affirmed):
        return []
    option = affirmed[0]
    if sum(each is option for each, _ in found) > len(affirmed) or has_own_figure(rest, option):
        return []
    if any(isinstance(each, Choose) and each.options != [option.id] for each in commands):
        # A place on the card is certain, while a word of another label is not.
        return [] if said.has("any_position") or said.has("figure") else [Unclear()]
    # What the option does not say stays in their words: "online, and only through Stripe".
    name = said.find("technology")
    further = name and name[0].isascii() and name[0] not in f"{option.label} {option.detail}".lower()
    further = further or any(each.trimmed().opens("besides_that") for each in clauses_of(rest))
    further = further or _has_own_criterion(said, option)
    return [Choose(options=[option.id]), *([Note(text=message.trimmed().raw, aside=True)] if further else [])]


def _has_own_criterion(said: Passage, option: Option) -> bool:
    """ "Filter by weekend opening" picks filtering, and says by what."""
    known = keywords(Passage.label(f"{option.label} {option.detail}"))
    named = (Passage.of(each[0]).without("filler") for each in words("by_criterion").finditer(said.low))
    return any(len(keywords(each) - known) > 1 for each in named)


def is_contradicted(option: Option, message: Passage, card: Card) -> bool:
    """The message affirms only other answers' wordings, or words this one only to turn it down."""
    if card.multiple:
        return False
    found = affirmed_in(message, card)
    worded = [each for each, _ in _wordings(standard(message, card), card)]
    return (bool(found) or option in worded) and option not in found


def is_unlisted(message: Passage, card: Card) -> bool:
    """The question has listed wordings, and the message uses none of them."""
    return not card.multiple and bool(_lists_of(card)) and not _wordings(standard(message, card), card)


def affirmed_in(message: Passage, card: Card) -> list[Option]:
    said = standard(message, card)
    found = _wordings(said, card)
    rest = _masked(said, [span for _, span in found])
    if _is_astray(rest, card) or rest.has("an_exception"):
        return []
    return [each for each, span in found if _is_affirmed(span, said, rest)]


@dataclass
class Stance:
    affirmed: list[Option]
    denied: list[Option]
    rest: Passage
    """Without the answers' wordings."""


def stance_in(piece: Passage, card: Card) -> Stance:
    """The answers that one thought words, for or against."""
    said = standard(piece, card)
    found = _wordings(said, card)
    rest = _masked(said, [span for _, span in found])
    options = [option for option in card.options if any(option is each for each, _ in found)]
    if _is_opposed(rest):
        return Stance([], options, rest)
    return Stance([] if _is_astray(rest, card) else options, [], rest)


def _is_astray(rest: Passage, card: Card) -> bool:
    """「每天提醒我」 uses an answer's word for another matter."""
    return rest.has("like_reminder") and not Passage.label(card.question).has("like_reminder")


def _is_opposed(around: Passage) -> bool:
    around = around.without("no_denial").without("not_until")
    return negations(around) > 0 or any(map(around.has, ("against_it", "grievance", "dismissal", "put_off")))


def _wordings(said: Passage, card: Card) -> list[tuple[Option, _Span]]:
    found = [
        (option, each.span()) for option, name in _lists_of(card) for each in words(name).finditer(said.low)
    ]
    # 「不能补」 holds 「能补」.
    return [(option, span) for option, span in found if not any(_within(span, each) for _, each in found)]


def _gives_way(command: Command) -> bool:
    """Words of an answer are easily taken for a wish, a refusal or a count of the users."""
    if isinstance(command, Reject):
        return not Passage.of(command.subject).has("technology")
    if isinstance(command, SetFact):
        return command.key == "multi_user"
    return isinstance(command, Choose | Note | Unclear | OffTopic | AddFeature)


def _within(inner: _Span, outer: _Span) -> bool:
    return inner != outer and outer[0] <= inner[0] and inner[1] <= outer[1]


def _masked(said: Passage, spans: list[_Span]) -> Passage:
    low = said.low
    for start, end in spans:
        low = low[:start] + " " * (end - start) + low[end:]
    return Passage(said.raw, low)


def _is_affirmed(span: _Span, said: Passage, rest: Passage) -> bool:
    """Its own part of the sentence has no denial and no complaint, and is mostly about it."""
    breaks = [match.span() for match in words("thought_break").finditer(said.low)]
    start = max((end for _, end in breaks if end <= span[0]), default=0)
    end = min((begin for begin, _ in breaks if begin >= span[1]), default=len(said))
    around = rest[start:end].without("no_denial")
    return not _is_opposed(around) and bulk(around.without("filler")) <= _MOST_BESIDE


def has_own_figure(rest: Passage, option: Option) -> bool:
    known = {"1", *terms(Passage.label(f"{option.label} {option.detail}"))}
    figures = (rest[slice(*match.span())] for match in words("a_count").finditer(rest.low))
    return any(term[0].isdigit() and term not in known for each in figures for term in terms(each))
