"""The options that stand on a card in every interview, told from the message as a whole.

A clause alone misleads here: 「别人不用」 looks like a refusal, and "a week is too tight" like a deadline.
"""

from spec.cards import Card, Option
from spec.reading.offered import offered_limits
from spec.reading.passage import Passage
from spec.reading.picks import fits
from spec.reading.polarity import negations
from spec.reading.splitting import clauses_of
from spec.reading.terms import bulk, keywords

_LONGEST = 120
_LITTLE = 4
_MATTERS = ("technology", "money", "login_topic", "besides_that", "no_network", "platform_alone")


def standing(said: Passage, card: Card) -> list[Option]:
    reading = {"users": _who, "scenario": _how_often, "limits": _limits, "domain": _no_kind}.get(card.topic)
    if not reading or len(said) > _LONGEST or "?" in said.low or said.has("undecided"):
        return []
    said = Passage.of(said.low.replace("不过百", "不到百"))  # This 不过 begins no clause.
    steps = [step.trimmed() for clause in clauses_of(said) for step in clause.split("step_break")]
    found = reading([said] if said.says("just_me") else steps, card)
    return found if fits(found, card) else []


def brings_others(message: Passage) -> bool:
    """ "only me, and the pupils book" has more users than one."""
    return any(part.has("names_others") and not negations(part) for part in clauses_of(message))


def _labelled(card: Card, name: str) -> list[Option]:
    return [option for option in card.options if Passage.label(option.label).has(name)]


def _who(steps: list[Passage], card: Card) -> list[Option]:
    if any(step.has(name) for step in steps for name in (*_MATTERS, "hedge", "later_on", "pointer")):
        return []
    return _alone(steps, card) or _circle(steps, card)


def _alone(steps: list[Passage], card: Card) -> list[Option]:
    """They say that it is only for them, or for nobody else, and bring nobody in."""
    mine = [step for step in steps if step.core().equals("i_alone") and not negations(step)]
    shut_out = [step for step in steps if step.core().equals("others_out")]
    if not mine and not any(step.has("anyone_else") for step in shut_out):
        return []
    rest = [step for step in steps if step not in (*mine, *shut_out)]
    # "they ring me and I write it down" is safe only once they have been shut out.
    company = ("names_others", "wish") if mine and shut_out else ("names_others", "wish", "they_too")
    if any(map(negations, rest)) or any(step.has(name) for step in rest for name in company):
        return []
    doing = [step.core().without("by_myself") for step in mine if not step.core().equals("just_me")]
    # 「我自己小区的住户」 only begins as 「我自己用」 does.
    if doing and (not shut_out or any(step.has("names_others") or step.has("in_company") for step in doing)):
        return []
    # Without a word of themselves, the rest may name the one other person who uses it.
    return _labelled(card, "label_alone") if (mine and shut_out) or not rest else []


def _circle(steps: list[Passage], card: Card) -> list[Option]:
    """Every step describes such a group, or denies another option."""
    told = [step for step in steps if not step.core().equals("not_another_kind")]
    if not told or any(negations(step) or not step.core().has("sense_circle") for step in told):
        return []
    if any(step.has(name) for step in told for name in ("sense_apart", "sense_public", "wish", "head_total")):
        return []
    return _labelled(card, "label_circle")


def _how_often(steps: list[Passage], card: Card) -> list[Option]:
    """Regular use against use on demand. Denying the one is a sign of the other."""
    sides = (("like_returning", "like_resuming"), ("like_on_demand", "like_at_once"))
    options = [[each for each in _labelled(card, one) if each in _labelled(card, two)] for one, two in sides]
    if not all(options) or any(
        s.has(n) for s in steps for n in (*_MATTERS, "no_option", "pointer", "once_in")
    ):
        return []
    signs: tuple[set[str], set[str]] = (set(), set())
    unknown = 0
    for step in steps:
        rest = step
        for side, names in enumerate(sides):
            for name in filter(step.has, names):
                denied = negations(step.without(name).without("whether_so")) > 0
                if denied and not step.core().opens("not_so_often"):
                    return []
                signs[side != denied].add(name)
                rest = rest.without(name)
        if rest == step and (negations(step) or step.has("requirement")):
            return []
        unknown += bulk(rest.without("negator").without("filler").without("using_it"))
    for side, (habit, _) in enumerate(sides):
        enough = len(signs[side]) > 1 and unknown <= 4 * _LITTLE
        if not signs[1 - side] and (enough or (habit in signs[side] and not unknown)):
            return options[side]
    return []


def _limits(steps: list[Passage], card: Card) -> list[Option]:
    """Limits that the card offers, with reasons that set no limit of their own."""
    found: list[Option] = []
    for step in steps:
        parts = [offered_limits(part, card) for part in step.split("choice_break")]
        if offered := offered_limits(step, card) or (all(parts) and [o for part in parts for o in part]):
            found += offered
        elif not step.core().equals("only_a_reason") and not step.core().equals("too_soon"):
            return []
    dated = any(option.id in ("week", "month") for option in found)
    unsettled = any(step.has("one_or_other") or (step.has("too_soon") and not dated) for step in steps)
    return [] if unsettled else [option for option in card.options if option in found]


def _no_kind(steps: list[Passage], card: Card) -> list[Option]:
    """The idea is like none of the kinds on offer."""
    kinds = [keywords(Passage.label(option.label)) for option in card.options if option.id != "other"]
    unlike = [step for step in steps if step.has("unlike_it")]
    denied = [kind for kind in kinds if any(kind & keywords(step) for step in unlike)]
    rest = [step for step in steps if step not in unlike and not step.has("my_own_way")]
    said_so = any(step.has("my_own_way") and not negations(step.without("my_own_way")) for step in steps)
    if rest or not (said_so or (denied and denied == kinds)):
        return []
    return [option for option in card.options if option.id == "other"]
