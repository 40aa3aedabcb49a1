"""Things asked for or turned down by name: technologies, features and the kind of product."""

import re
from typing import Literal, get_args

from spec.cards import Card, Option
from spec.catalogue.matching import match_platform
from spec.commands import AddFeature, Prefer, PutLine, Reject
from spec.facts import StackCategory
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.picks import named
from spec.reading.polarity import negations
from spec.reading.splitting import items_of
from spec.reading.terms import squeezed, terms
from spec.state import State

_NAME = re.compile(r"[a-z]{4,20}")
_MOST_TERMS = 14
"""Anything longer is a sentence, not the name of a thing."""


def preferences(clause: Passage) -> list[Prefer]:
    """Only where the clause is nothing but technologies and the wish for them."""
    wish = next(iter(clause.split("rather_than")), clause)
    if clause.opens("rather_than") or squeezed(wish.without("technology").without("prefer_word")):
        return []
    found = []
    for match in words("technology").finditer(wish.low):
        name = wish[match.start() : match.end()]
        categories = [category for category in get_args(StackCategory) if name.equals(f"tech_{category}")]
        told = [category for category in categories if wish.has(f"role_{category}")]
        if categories:
            found.append(Prefer(category=(told or categories)[0], name=name.raw))
    # "React or Vue" leaves the choice open, and "MySQL 换成 Postgres" wants only the second.
    if wish.has("replace_word"):
        return found[-1:] if len(found) == 2 and found[0].category == found[1].category else found
    return found if len({prefer.category for prefer in found}) == len(found) else found[:1]


def rejections(clause: Passage, reason: Passage, card: Card | None, *, firm: bool = False) -> list[Reject]:
    """`firm` leaves out the negations that may only describe a product, as in "无需编程"."""
    core, why = clause.core().after("insistence"), reason.raw.strip()
    if domain := _wrong_domain(core, card):
        return [Reject(what="domain", subject=domain.raw, reason=why)]
    if core.equals("bare_refusal"):
        # "Vue 太难了，别用" names the thing before it turns it down.
        named_before = [*words("technology").finditer(reason.low)]
        subject = reason[slice(*named_before[0].span())] if len(named_before) == 1 else None
        return [Reject(what="option", subject=subject.raw, reason=why)] if subject else []
    if technology := shunned(core, card):
        return [Reject(what="option", subject=technology.raw, reason=why)]
    thing = _turned_down(core)
    if (
        not thing
        or core.has("undecided")
        or negations(thing)
        or thing.has("not_a_thing")
        or thing.equals("no_such_thing")
        or len(terms(thing)) > _MOST_TERMS
    ):
        return []
    # In "3 points, not 2" the figure is a value, and no option's place.
    if thing.equals("figure") and len(words("figure").findall(reason.low)) > 1:
        return []
    if card and (options := named(thing, card)):
        return _rejected_options(thing, options, card, why)
    # "I teach history, not computing" only contrasts.
    if core.opens("mere_contrast") and not _is_a_way_to_build(thing):
        return []
    if firm and not core.has("firm_refusal") and not thing.equals("technology"):
        return []
    things = [part.after("thing_opener").before("thing_closer") for part in thing.split("thing_break")]
    return [
        Reject(what=_kind(part, core), subject=_name(part).raw, reason=why)
        for part in things
        if len(part) > 1 and not any(map(part.equals, ("pronoun", "position", "somebody")))
    ]


def unwanted_feature(clause: Passage, reason: Passage, state: State) -> Reject | None:
    """A feature turned down by its title, whose own words ("取消预约", "no-show list") then deny nothing."""
    card, core = state.card, clause.core()
    offered = card.options if card and (card.topic == "features" or card.kind == "boundary") else []
    for title in [*(each.text for each in state.spec.features), *(each.label for each in offered)]:
        name = Passage.label(title)
        if name.low not in core.low or not (
            name.has("not_a_thing") or name.has("undoing") or negations(name)
        ):
            continue
        blank = "某" * len(name)
        thing = _turned_down(Passage(core.raw, core.low.replace(name.low, blank, 1)))
        if thing and (bare := thing.after("thing_opener").before("thing_closer")).low == blank:
            return Reject(what="feature", subject=bare.raw, reason=reason.raw.strip())
    return None


def shunned(core: Passage, card: Card | None) -> Passage | None:
    """One technology, one word against it and nothing else, in any order."""
    names = [*words("technology").finditer(core.low)] or _proposed(core, card)
    if len(names) != 1 or core.has("unfamiliar"):
        return None
    rest = Passage.of(core.low.replace(names[0][0], " ")).before("if_avoidable").before("so_not_that")
    if negations(rest.without("shunning")) + rest.has("shunning") != 1:
        return None
    rest = rest.without("shunning").without("negator").without("shunning_filler").without("fact_filler")
    return None if squeezed(rest) else core[slice(*names[0].span())]


def _proposed(core: Passage, card: Card | None) -> list[re.Match[str]]:
    """The words that name a part of the stack on the card, known to our lists or not."""
    effects = [line.effect for line in card.lines] if card and card.kind == "stack" else []
    shown = " ".join(each.draft.text.lower() for each in effects if isinstance(each, PutLine)).split()
    return [word for word in _NAME.finditer(core.low) if word[0] in shown]


def _wrong_domain(core: Passage, card: Card | None) -> Passage | None:
    match = words("wrong_domain").match(core.low)
    if not match:
        return None
    domain = core[match.end() :].after("thing_opener").before("refusal_closer")
    if negations(domain) or domain.has("not_a_domain") or len(terms(domain)) > _MOST_TERMS:
        return None
    if card and card.topic != "domain" and named(domain, card):
        return None
    # "不是商城" names a kind of product, but "不是每天" only contradicts.
    sure = core.opens("our_product") or domain.has("product_kind") or (card and card.topic == "domain")
    return domain if sure and not domain.says("platform_alone") and not domain.equals("position") else None


def _turned_down(core: Passage) -> Passage | None:
    # Of two frames the longer leaves the cleaner name: "don't ever add", rather than "don't".
    ends = [
        match.end()
        for name in ("refusal_before", "unwanted_before")
        if (match := words(name).match(core.low))
    ]
    if ends:
        return core[max(ends) :].before("refusal_closer").before("unwanted_closer").before("refusal_closer")
    frames = (words(name, at_end=True).search(core.low) for name in ("refusal_after", "unwanted_after"))
    if starts := [match.start() for match in frames if match]:
        thing = core[: min(starts)].after("thing_opener")
        # In "老人不会用" they are the subject.
        return None if thing.equals("somebody") else thing
    return None


def _rejected_options(thing: Passage, options: list[Option], card: Card, why: str) -> list[Reject]:
    what: Literal["option", "feature", "domain"] = "option"
    if card.topic == "features" or card.kind == "boundary":
        what = "feature"
    elif card.topic == "domain":
        what = "domain"
    if any(option.id in ("yes", "no", "confirm", "decline") for option in options):
        return []
    # A position means nothing once the card is gone, so the label stands in for it.
    name = thing.after("thing_opener").before("thing_closer")
    quoted = len(options) == 1 and len(name) > 1 and name.low in Passage.of(options[0].label).low
    return [Reject(what=what, subject=name.raw if quoted else option.label, reason=why) for option in options]


def _is_a_way_to_build(thing: Passage) -> bool:
    return thing.has("technology") or thing.equals("infrastructure") or bool(match_platform(thing.low))


def _name(thing: Passage) -> Passage:
    match = thing.find("technology")
    return thing[match.start() : match.end()] if match and _is_technology(thing) else thing


def _is_technology(thing: Passage) -> bool:
    return thing.has("technology") and not squeezed(thing.without("technology").without("prefer_word"))


def _kind(thing: Passage, clause: Passage) -> Literal["option", "feature"]:
    if _is_technology(thing) or thing.equals("infrastructure"):
        return "option"
    if match_platform(thing.low) and thing.says("platform_alone"):
        return "option"
    borrowed = thing.raw != thing.low or not clause.low.isascii()
    unknown_product = clause.has("use_word") and thing.equals("latin_name") and borrowed
    return "option" if unknown_product else "feature"


def additions(clause: Passage) -> list[AddFeature]:
    core = clause.core().after("request")
    if match := words("add_before").match(core.low):
        wanted = core[match.end() :].before("add_closer")
    elif match := words("add_after", at_end=True).search(core.low):
        if core.has("can_put"):
            return []  # 「我能把新书加进去」 is a feature as it stands.
        wanted = core[: match.start()].after("thing_opener")
    else:
        return []
    if (
        negations(wanted[:6])
        or negations(wanted[-4:])
        or wanted.has("not_a_feature")
        or len(wanted.split("item_break")[0] if wanted else "") < 2
    ):
        return []
    named_items = (item for item in items_of(wanted) if not item.equals("pronoun"))
    return [AddFeature(text=item.raw) for item in named_items if not item.equals("any_feature")]
