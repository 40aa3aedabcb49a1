"""A feature that is announced and then named: "one more feature, track who came", 「加个功能：导出」."""

from collections.abc import Callable

from spec.commands import AddFeature, Change, Choose, Command
from spec.reading.by_card.listing import listed
from spec.reading.by_card.parts import Role, parts_of
from spec.reading.by_card.titling import is_remark, title_in
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.remarks import is_fragment
from spec.state import State


def announced(
    message: Passage, state: State, read: Callable[[Passage], list[Command]]
) -> list[Command] | None:
    """None unless a feature follows the announcement, and what stands before it is understood."""
    cue = message.find("announcing_a_feature")
    if not cue or not (parts := parts_of(named := message[cue.end() :].trimmed())):
        return None
    first, title = parts[0], title_in(parts[0].text)
    # 「记录谁来没来」 neither asks nor denies.
    is_a_deed = title.opens("everyday_deed") and "?" not in named.low
    stated = first.role is Role.CONTENT and not negations(title)
    if not (stated or is_a_deed) or is_remark(first.text) or is_fragment(title):
        return None
    if any(part.role is Role.RETRACTION for part in parts):
        return None
    before = message[: cue.start()].trimmed()
    found = read(before) if before.core() else []
    if not all(isinstance(each, Change | Choose) for each in found):
        return None
    return [*found, *(listed(named, state) or [AddFeature(text=title.raw)])]
