"""The parts of a message that its reading does not depend on, found by reading it without them."""

from spec.commands import Ask, Command, OffTopic, Prefer, Proceed, Reject, Suggest, Unclear, Unsure
from spec.reading.by_card import read_by_card
from spec.reading.by_card.parts import Part, Role, parts_of
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.terms import bulk
from spec.state import State

_MOST_PARTS = 3
"""Each costs a further reading."""
_A_STATEMENT = 5


def passed_over(text: str, found: list[Command], state: State) -> list[str]:
    """Those that sound like a demand. Rules took them for reasons, and cannot be sure."""
    parts = parts_of(Passage.of(text))
    if all(isinstance(each, Ask) for each in found):
        beside = [each for each in parts[1:] if each.sentence and _may_matter(each, found)]
        return [each.text.after("connective").raw for each in beside[:_MOST_PARTS]]
    undecided = all(isinstance(each, Ask | OffTopic | Proceed | Suggest | Unclear | Unsure) for each in found)
    if undecided or not parts[1:]:
        return []
    left: list[str] = []
    for part in [each for each in reversed(parts) if _may_matter(each, found)][:_MOST_PARTS]:
        shorter = text[: part.start] + text[part.start + len(part.text) :]
        shorter = shorter.rstrip(" ,，")
        if _gist(read_by_card(shorter, state)) == _gist(found):
            text, left = shorter, [part.text.after("connective").raw, *left]
    return left


def _may_matter(part: Part, found: list[Command]) -> bool:
    said = part.text
    if negations(said) and any(isinstance(each, Prefer) for each in found):
        return False  # It turns down the technology that was swapped out.
    wishes = said.has("wished_as_well") or (part.role is Role.CONTENT and said.has("sounds_required"))
    return wishes and bulk(said) >= _A_STATEMENT


def _gist(found: list[Command]) -> list[Command]:
    """A question records nothing, and a refusal quotes the whole message as its reason."""
    found = [each for each in found if not isinstance(each, Ask)]
    return [each.model_copy(update={"reason": ""}) if isinstance(each, Reject) else each for each in found]
