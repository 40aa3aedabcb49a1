"""Facts told by what they mean in use: "put it behind a password", 「得能看到彼此的记录」.

Unlike implied.py this lets unknown words pass, so it is only for where a fact is expected.
"""

from spec.cards import Card
from spec.commands import SetFact
from spec.facts import NEEDS, Need
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.remarks import is_question
from spec.reading.rhetoric import is_rhetorical, scorned
from spec.reading.splitting import clauses_of
from spec.reading.terms import bulk

_PLATFORMS = ("extension", "mini_program", "web", "desktop", "phone_app")
_LONGEST = 32
"""In bulk. A longer clause says more than a fact."""
_NEAR = 14
"""The bulk over which a denial bears on the matter."""


def expected_facts(message: Passage, card: Card | None) -> set[str]:
    """Those that the card shows or asks for, and away from a review any that is told as an aside."""
    if not card or message.has("everyday_doubt") or card.topic in ("goal", "features", "users", "scenario"):
        return set()
    if card.kind == "readback":
        return {*NEEDS, "platform"}
    if card.kind != "review" and not card.typed and message.trimmed().opens("aside_opener"):
        return {*NEEDS}
    shown = [line.effect.key for line in card.lines if isinstance(line.effect, SetFact)]
    return {need for need in NEEDS if need in shown}


def everyday_facts(clause: Passage, message: Passage, expected: set[str]) -> list[SetFact]:
    claim = scorned(clause)
    asks = is_question(clause) and not clause.core().opens("polite_order")
    if (asks and not claim) or bulk(clause) > _LONGEST or clause.has("not_that_fact"):
        return []
    needs = [need for need in NEEDS if need in expected or (is_rhetorical(clause) and bulk(clause) <= _NEAR)]
    found = [
        SetFact(key=need, value=value != bool(claim), words=clause.trimmed().raw)
        for need in needs
        if not message.has(f"{need}_sign_aside") or (need != "login" and not clause.has(f"{need}_sign_aside"))
        if (value := _value(claim or clause, need, named=bool(claim))) is not None
    ]
    if (
        any(fact.key == "login" and fact.value for fact in found)
        and not claim
        and message.has("everyday_fuss")
    ):
        return []
    if "platform" in expected and not claim and (platform := _platform(clause, message)):
        found.append(SetFact(key="platform", value=platform))
    return found


def grumbles(clause: Passage, message: Passage) -> bool:
    """「订个蛋糕还要账号，太烦了」 tells of a login only to complain of it."""
    if not clause.has("login_imposed") or negations(clause) or message.has("purpose_tail"):
        return False
    return message.has("login_deters") and not message.has("login_sign_aside") and "?" not in message.low


def supports(clause: Passage, fact: SetFact) -> bool:
    """It says the same from the other side: "not a web page", "I don't want just anyone getting in"."""
    said = clause.core()
    if fact.key == "platform":
        return _turns_down(said) not in (None, fact.value)
    return fact.key == "login" and said.equals("strangers_out" if fact.value else "straight_in")


def _turns_down(clause: Passage) -> str | None:
    rest = clause.core().after("platform_denial")
    bare = rest != clause.core() and not bulk(rest.without("platform_filler").without("fact_filler"))
    return _named(rest) if bare else None


def _value(clause: Passage, need: Need, *, named: bool) -> bool | None:
    """`named` takes a bare mention for a yes, as what a rhetorical question scorns is only named."""
    said, *tails = [each.trimmed() for each in clause.core().split("purpose_tail")] or [clause]
    if tails and tails[-1].opens("own_wish") and not said.has(f"{need}_sign") and clause.has("therefore"):
        said = tails[-1]  # "it has my rates in it so I want a password".
    against = said.find(f"{need}_sign_against")
    sign = against or said.find(f"{need}_sign")
    if not sign or said.has("own_figure_of_rule"):
        return None
    if not named and (said.has("everyday_condition") and not said.has("fine_if")):
        return None
    rest = said.without(f"{need}_sign_against").without("no_matter").without("fine_if")
    denials = negations(rest) + rest.has("no_person")
    if named:
        return None if denials > 1 else bool(against) == bool(denials)
    if denials > 1 or (said.has("everyday_fuss") and not against):
        return None
    if need == "storage" and against:
        return _from_loss(said, denied=bool(denials))
    if not denials:
        return False if against else (said.has("everyday_wish") or None)
    if against:
        # "别各用各的" wants sharing, but "不用注册直接用" has its denial elsewhere.
        return True if need == "multi_user" and not said.has("multi_user_sign") else None
    before = rest[: sign.start()]
    reaches = negations(before) or before.has("no_person")
    if reaches and bulk(before.split("negator")[-1] if before.split("negator") else before) > _NEAR:
        return None
    if not reaches and not said[sign.end() :].has("waved_away"):
        return None
    if said.has("everyday_inability") and need != "multi_user":
        return None
    # "don't keep their addresses" leaves the rest to be kept.
    return False if need != "storage" or said.has("storage_sign_whole") else None


def _from_loss(said: Passage, *, denied: bool) -> bool | None:
    """A loss that is merely told of may be a complaint."""
    if denied:
        return True if said.has("loss_refused") else None
    return False if said.has("loss_accepted") and said.has("storage_sign_whole") else None


def _platform(clause: Passage, message: Passage) -> str | None:
    wanted = next(iter(clause.core().split("platform_passed")), clause)
    # After "not a website", naming another is enough.
    wished = wanted.has("platform_sign_wish") or any(map(_turns_down, clauses_of(message)))
    if clause.core().opens("rather_than") or negations(wanted) or not wished:
        return None
    if any(map(wanted.has, ("platform_sign_aside", "everyday_fuss", "everyday_condition", "grievance"))):
        return None
    return _named(wanted)


def _named(wanted: Passage) -> str | None:
    named = []
    for name in _PLATFORMS:
        if wanted.has(f"platform_sign_{name}"):
            named.append(name)
            wanted = wanted.without(f"platform_sign_{name}")
    return named[0] if len(named) == 1 else None
