"""What a few words say of the read-back's guesses: saving, sharing, login and the platform."""

from dataclasses import dataclass

from spec.facts import NEEDS, FactKey, Need
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.rhetoric import scorned
from spec.reading.terms import bulk, ordinal

_PLATFORMS = ("extension", "mini_program", "desktop", "web", "phone_app")
"""In the order in which their names are hidden: a desktop app is no phone app."""
_NEAR = 10
"""The bulk over which a denial bears on the matter."""
_BARE = 6


@dataclass(frozen=True)
class Claim:
    key: FactKey
    value: bool | str
    firm: bool = True
    """False where it is only told in passing, as a reason is."""
    refused: bool = False
    """For a platform: anything but this one."""


def claims_in(said: Passage) -> list[Claim]:
    needs = [claim for need in NEEDS if (claim := _need(said, need))]
    return [*needs, *_platforms(said)]


def is_absurd(said: Passage) -> bool:
    """「不保存我怎么发货」 names a lack only to rule it out."""
    return said.has("absurd_outcome") and negations(said.without("absurd_outcome")) > 0


def _need(piece: Passage, need: Need) -> Claim | None:
    said = piece.without(f"{need}_elsewhere")
    against = said.find(f"{need}_untold")
    sign = said.without(f"{need}_untold").find(f"{need}_told")
    if not (found := sign or against):
        return None
    if sign and is_absurd(said) and _denials(said[: sign.end()].without(f"{need}_told")):
        return Claim(need, True)
    rest = said.without(f"{need}_untold").without(f"{need}_told").without("no_matter").without("fine_if")
    if scorned(piece):
        return Claim(need, bool(against and not sign) or is_absurd(said) or bool(negations(rest)))
    before, after = rest[: found.start()], rest[found.end() :]
    denials = _denials(before) + (
        after.has("waved_away") or after.has("done_without") or after.trimmed().says("refusal")
    )
    bare = bulk(rest.without("negator").without("fact_filler")) <= _BARE
    if denials > 1:
        return Claim(need, True) if sign and said.has("barring") else None
    if not sign:
        # A loss that is merely told of is mostly a complaint.
        accepted = need != "storage" or said.has("loss_accepted") or bool(denials)
        return Claim(need, bool(denials), firm=need != "storage" or bare) if accepted else None
    if said.has("everyday_fuss") and need == "login":
        return Claim(need, False, firm=bool(denials))
    if denials:
        near = bulk((before.split("negator") or [before])[-1]) <= _NEAR or not negations(before)
        return Claim(need, False, firm=near and not said.has("everyday_inability"))
    if negations(after) and after.has("put_off_by"):
        return Claim(need, False, firm=False)
    return Claim(need, True, firm=need != "login" or bare or said.has("everyday_wish"))


def _denials(said: Passage) -> int:
    return negations(said) + len(words("fact_negator").findall(said.without("negator").low))


def _platforms(said: Passage) -> list[Claim]:
    found: list[Claim] = []
    rest = said
    for name in _PLATFORMS:
        if match := rest.find(f"runs_as_{name}"):
            before, after = said[: match.start()], said[match.end() :]
            rest = rest.without(f"runs_as_{name}")
            barred = said[match.start() : match.end()].has("barred_there")
            found.append(Claim("platform", name, refused=barred or _is_refused(before, after)))
    return found


def _is_refused(before: Passage, after: Passage) -> bool:
    lead = (before.split("becomes") or [before])[-1] if not before.trimmed().has("becomes") else before[:0]
    if lead.has("passed_up") or negations(lead.without("whether")):
        return not _names_a_platform(lead.split("negator")[-1] if lead.split("negator") else lead[:0])
    if _names_a_platform(after):
        return after.has("becomes") and not after.has("passed_up")
    return after.has("waved_away") or (after.has("put_off_by") and not before.has("platform_sign_wish"))


def _names_a_platform(said: Passage) -> bool:
    return any(said.has(f"runs_as_{name}") for name in _PLATFORMS)


def lines_in(said: Passage, count: int) -> list[int]:
    """The indices of the lines that it points at by position."""
    found: list[int] = []
    for span in words("line_span").finditer(said.low):
        size = ordinal(span["first"] or span["last"] or "2") or 0
        start = 0 if span["first"] else count - size if span["last"] else 1
        found += range(start, start + size)
    for at in words("line_at").finditer(said.without("line_span").low):
        if at["last"] or at["top"]:
            found.append(count - 1 if at["last"] else 0)
        else:
            places = [at["word"]] if at["word"] else at["han"] or at["digit"]
            found += [(ordinal(place) or 0) - 1 for place in places]
    return [index for index in found if 0 <= index < count]
