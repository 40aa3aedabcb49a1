"""The parts of a compound answer, and those that mean the same on every card."""

from dataclasses import dataclass
from enum import Enum, auto

from spec.reading.passage import Passage
from spec.reading.polarity import negations, verdict
from spec.reading.remarks import is_question, is_small_talk, steering
from spec.reading.splitting import clauses_of, sentences_of
from spec.reading.terms import bulk


class Role(Enum):
    YES = auto()
    NO = auto()
    REST_STANDS = auto()
    """ "the rest is fine", 「别的不动」."""
    RETRACTION = auto()
    """It takes back what came before."""
    STEERING = auto()
    QUESTION = auto()
    PLEASANTRY = auto()
    CONTENT = auto()


@dataclass(frozen=True)
class Part:
    text: Passage
    role: Role
    sentence: int
    start: int
    """Its place in the message."""


def parts_of(message: Passage) -> list[Part]:
    found, place = [], 0
    for number, sentence in enumerate(sentences_of(message)):
        for clause in clauses_of(sentence):
            text = clause.trimmed()
            start = message.raw.find(text.raw, place)
            place = start + len(text)
            found.append(Part(text, _role(clause), number, start))
    return found


def stretch(parts: list[Part], message: Passage) -> Passage:
    """From the first to the last, as typed."""
    return message[parts[0].start : parts[-1].start + len(parts[-1].text)]


def _role(clause: Passage) -> Role:
    asks = "?" in clause.low
    if not asks and (clause.says("rest_is_fine") or clause.says("rest_stands")):
        return Role.REST_STANDS
    if clause.says("retraction"):
        return Role.RETRACTION
    if not asks and (value := verdict(clause)) is not None:
        return Role.YES if value else Role.NO
    if steering(clause):
        return Role.STEERING
    if not asks and _approves(clause):
        return Role.YES
    if is_question(clause):
        return Role.QUESTION
    return Role.PLEASANTRY if not clause.core() or is_small_talk(clause) else Role.CONTENT


def _approves(clause: Passage) -> bool:
    core = clause.core()
    rest = core.without("unobjecting").without("approving")
    if rest == core or negations(rest) or any(map(core.has, ("yet_to_approve", "backhanded"))):
        return False
    return not bulk(rest.without("approving_filler").without("filler"))
