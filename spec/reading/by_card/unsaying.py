"""A list of features that ends by taking one back: "…, card payments. Actually scrap the payments"."""

from collections.abc import Callable

from spec.commands import AddFeature, Command, Reject
from spec.reading.by_card.parts import parts_of
from spec.reading.lexicon import words
from spec.reading.likeness import roots
from spec.reading.passage import Passage


def without_the_unsaid(
    found: list[Command], message: Passage, read: Callable[[Passage], list[Command]]
) -> list[Command]:
    """Unchanged unless exactly one feature is meant."""
    turn = words("unsaying").search(message.low)
    part = turn and next((x for x in parts_of(message) if x.start + len(x.text) >= turn.end()), None)
    if not turn or not part:
        return found
    start = min(part.start, turn.start()) if not part.text.low.isascii() else turn.start()
    start = max(start, message.low.rfind("…", 0, turn.start()) + 1)
    before, after = message[:start].trimmed(), message[start:]
    if not before or not after.has("unsaid"):
        return found
    listed = read(before)
    titles = [each.text for each in listed if isinstance(each, AddFeature)]
    meant = titles[-1:] if after.has("the_last_said") else [x for x in titles if _is_named(x, after)]
    if len(meant) != 1 or not titles[1:]:
        return found
    # A title may hold several things that were listed with commas.
    pieces = [each.trimmed() for each in Passage.of(meant[0]).split("title_comma")]
    left = [AddFeature(text=x.raw) for x in pieces if pieces[1:] and not _is_named(x.raw, after)]
    kept = [one for each in listed for one in (left if each == AddFeature(text=meant[0]) else [each])]
    return [*kept, *(each for each in found if isinstance(each, Reject) and each.subject in meant[0])]


def _is_named(title: str, said: Passage) -> bool:
    return bool(roots(Passage.of(title).without("filler")) & roots(said.without("filler")))
