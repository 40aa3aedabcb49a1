"""A list of features that ends by taking one back: "…, card payments. Actually scrap the payments"."""

from collections.abc import Callable

from spec.commands import AddFeature, Command, Exclude, Reject, Unsure
from spec.reading.likeness import roots
from spec.reading.passage import Passage


def without_the_unsaid(
    found: list[Command], message: Passage, read: Callable[[Passage], list[Command]]
) -> list[Command]:
    """A feature leaves the list only if it alone is named, and nothing else is said of it."""
    unsaid = message.find("unsaying")
    if not unsaid or not (before := message[: unsaid.start()].trimmed()):
        return found
    listed = read(before)
    titles = [each.text for each in listed if isinstance(each, AddFeature)]
    thing = message.group(unsaid, unsaid.lastgroup) if unsaid.lastgroup else None
    meant = [each for each in titles if _is_named(each, thing)] if thing else titles[-1:]
    if thing and titles and not meant and unsaid.lastgroup == "struck":
        # Whatever "scrap the ratings" means, it is no feature.
        words = message[unsaid.start() :].trimmed().raw
        return [*listed, Unsure(text=words, matter=Reject(what="feature", subject=thing.raw, reason=words))]
    if len(meant) != 1 or not titles[1:]:
        return found
    # A title may hold several things that were listed with commas.
    pieces = [each.trimmed().raw for each in Passage.of(meant[0]).split("title_comma")]
    gone = next((each for each in pieces if thing and _is_named(each, thing)), pieces[-1])
    if thing and Passage.of(gone).has("list_joint"):
        return found  # "Forget doubles" leaves half of "singles and doubles".
    left = [AddFeature(text=each) for each in pieces if each != gone]
    kept = [one for each in listed for one in (left if each == AddFeature(text=meant[0]) else [each])]
    refused: list[Command] = [each for each in found if isinstance(each, Reject) and each.subject in gone]
    after = message[unsaid.end() :]
    more = after.find("resuming")
    return [*kept, *(refused or [Exclude(text=gone)]), *(read(after[more.start() :]) if more else [])]


def _is_named(title: str, thing: Passage) -> bool:
    """A stem is cut once, so "ratings" needs a second cut to meet "rate"."""
    named = roots(thing) | roots(Passage.of(" ".join(roots(thing))))
    return bool(roots(Passage.of(title).without("filler")) & named)
