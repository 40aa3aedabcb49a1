"""The parts of a compound answer, and those that mean the same on every card."""

from dataclasses import dataclass
from difflib import get_close_matches
from enum import Enum, auto

from spec.commands import Proceed
from spec.reading.lexicon import lists, words
from spec.reading.passage import Passage
from spec.reading.polarity import negations, verdict
from spec.reading.remarks import is_question, is_small_talk, only_greets, steering
from spec.reading.spelling import standard
from spec.reading.splitting import clauses_of, sentences_of
from spec.reading.terms import bulk, squeezed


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
        for clause in (piece for each in clauses_of(sentence) for piece in _pieces(each)):
            text = clause.trimmed()
            start = message.raw.find(text.raw, place)
            place = start + len(text)
            found.append(Part(text, role_of(clause), number, start))
    return found


def stretch(parts: list[Part], message: Passage) -> Passage:
    """From the first to the last, as typed."""
    return message[parts[0].start : parts[-1].start + len(parts[-1].text)]


def way_of(clause: Passage) -> Proceed | None:
    """How a part that steers does so."""
    said = standard(clause, None)
    if way := steering(clause) or steering(said):
        return way
    handed_over = "?" not in said.low and _is_only(said, "delegating")
    return Proceed(how="recommended") if handed_over else None


def _pieces(clause: Passage) -> list[Passage]:
    """A verdict often lacks its comma: 「换 MySQL 其他ok」, 「计划ok 外观换一个」."""
    for gap in words("unmarked_rest").finditer(clause.low):
        head, tail = clause[: gap.start()], clause[gap.end() :]
        if head.core() and not head.has("doubting_the_rest") and role_of(tail) == Role.REST_STANDS:
            return [head, tail]
    for gap in words("unmarked_yes").finditer(clause.low):
        head, tail = clause[: gap.start()], clause[gap.end() :]
        if role_of(head) in (Role.YES, Role.REST_STANDS) and role_of(tail) == Role.CONTENT:
            return [head, tail]
    return [clause]


def role_of(clause: Passage) -> Role:
    asks, said = "?" in clause.low, standard(clause, None)
    if not asks and (_leaves_the_rest(clause) or _leaves_the_rest(said)):
        return Role.REST_STANDS
    if clause.says("retraction"):
        return Role.RETRACTION
    if clause.trimmed().opens("bare_but") and clause.trimmed().has("elided_need"):
        return Role.CONTENT  # "They need not, but I should" agrees to nothing.
    if not asks and (value := verdict(clause)) is not None:
        return Role.YES if value else Role.NO
    if way_of(clause):
        return Role.STEERING
    if only_greets(clause):
        return Role.PLEASANTRY
    if not asks and (_approves(clause) or _approves(said) or _is_a_mistyped_yes(said)):
        return Role.YES
    if clause.says("courtesy") or said.says("courtesy") or said.says("compliment"):
        return Role.PLEASANTRY
    if is_question(clause):
        return Role.QUESTION
    return Role.PLEASANTRY if not clause.core() or is_small_talk(clause) else Role.CONTENT


def _leaves_the_rest(clause: Passage) -> bool:
    if clause.says("rest_is_fine") or clause.says("rest_stands"):
        return True
    said = clause.core().without("the_remainder")
    if said == clause.core():
        return False
    if not said.trimmed():
        return any(mark in clause.raw for mark in "👍👌✅")
    return _approves(said.trimmed()) or _is_only(said, "delegating") or said.says("left_alone")


def _is_a_mistyped_yes(clause: Passage) -> bool:
    typed = squeezed(clause.core())
    likely = [each.replace(" ", "") for each in lists()["usual_yes"] if each[:1] == typed[:1]]
    return not negations(clause) and bool(get_close_matches(typed, likely, 1, 0.86))


def _is_only(clause: Passage, cue: str) -> bool:
    rest = clause.core().without(cue)
    return rest != clause.core() and not bulk(rest.without("filler"))


def _approves(clause: Passage) -> bool:
    core = clause.core()
    rest = core.without("unobjecting").without("approving")
    if rest == core or negations(rest) or any(map(core.has, ("yet_to_approve", "backhanded"))):
        return False
    if rest.has("wish") or core.has("not_quite_approving"):
        return False
    return not bulk(rest.without("approving_filler").without("filler"))
