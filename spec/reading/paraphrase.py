"""An option that is meant without being quoted: pointed at within a sentence, or put in other words."""

from functools import lru_cache

from spec.cards import Card, Option
from spec.catalogue.loader import catalogue
from spec.catalogue.matching import match_feature
from spec.commands import AddFeature, Constrain
from spec.reading.lexicon import lists, words
from spec.reading.likeness import notions, without_notions
from spec.reading.passage import Passage
from spec.reading.picks import named
from spec.reading.polarity import negations
from spec.reading.splitting import clauses_of
from spec.reading.terms import keywords, terms
from spec.state import State

_LONGEST = 160
_LEAST_SHARED = 2
_LEAST_SHARE = 0.2
_PER_POINT = 3
_NOTION = 2
"""What a shared notion counts for, in shared keywords."""
_SHORT_NAME = 4
"""In keywords. A longer feature says more than its option does, so it stays in the person's words."""
_HABITS = frozenset(("like_returning", "like_resuming", "like_on_demand", "like_at_once"))
_SENSES = ("alone", "apart", "circle")


def meant(message: Passage, card: Card) -> Option | None:
    """For a card with one choice. None wherever two options could be meant, or none."""
    if len(message) > _LONGEST or card.multiple or len(card.options) < 2:
        return None
    if message.without("it_varies").has("undecided"):
        return None
    if message.without("whichever_it_is").has("question_word") and card.topic != "scenario":
        return None
    if message.has("no_option") or (card.topic != "scenario" and _faults_its_own_pick(message)):
        return None
    for reading in (_pointed_at, _by_sense, _by_wording):
        if found := reading(message, card):
            return found[0] if len(found) == 1 else None
    return None


def _faults_its_own_pick(message: Passage) -> bool:
    """A complaint that names nothing is about what came before it: "第一种，太简陋了"."""
    return any(clause.core().opens("objection") for clause in clauses_of(message))


def _affirmed(message: Passage) -> list[Passage]:
    """Without what is denied or found fault with: "by email, not the other thing" keeps its first half."""
    halves = [next(iter(clause.split("and_not")), clause) for clause in clauses_of(message)]
    return [half for half in halves if not _denies(half) and not half.has("objection")]


def _denies(text: Passage) -> bool:
    """In 「不花钱的第一种」 the denial only describes the option."""
    return negations(text.without("costless") if text.has("pointer") else text) > 0


def _pointed_at(message: Passage, card: Card) -> list[Option]:
    pointers = [
        clause[match.start() : match.end()]
        for clause in _affirmed(message)
        for match in words("pointer").finditer(clause.low)
    ]
    found = [option for pointer in pointers for option in named(pointer, card, certain=True)]
    return [option for option in card.options if option in found]


def _by_sense(message: Passage, card: Card) -> list[Option]:
    """Options that recur from one interview to the next have their own lists of cues."""
    if card.topic == "users":
        parts = [message.core(), *(part.core() for part in _affirmed(message))]
        public = [each for each in card.options if Passage.label(each.label).has("label_public")]
        if any(_senses(part, "public") for part in clauses_of(message)) and (
            public or message.has("together_though")
        ):
            return [] if any(_senses(part, "circle") for part in parts[1:]) else public
        senses = [name for name in _SENSES if any(_senses(part, name) for part in parts)]
        sense = senses[-1] if senses == ["alone", "circle"] else next(iter(senses), None)
        return [each for each in card.options if sense and Passage.label(each.label).has(f"label_{sense}")]
    found = cued(message, card)
    # Its name outweighs a word in the reason: "conservative, to keep it simple".
    said = {word for part in _affirmed(message) for word in keywords(part)}
    return [option for option in found if _wording(option.label) <= said] or found


def cued(message: Passage, card: Card) -> list[Option]:
    return [
        option
        for option in card.options
        if f"cue_{option.id}" in lists() and any(_cues(clause, option) for clause in clauses_of(message))
    ]


def _senses(part: Passage, name: str) -> bool:
    match = part.find(f"sense_{name}")
    return match is not None and not negations(part[: match.start()][-8:])


def _cues(clause: Passage, option: Option) -> bool:
    cue = f"cue_{option.id}"
    clause = next(iter(clause.split("and_not")), clause)
    if clause.has("look_word") or clause.has("design"):
        return False  # "keep the design simple" is not about how much to build.
    return clause.has(cue) and not negations(clause.without(cue)) and not clause.has("objection")


@lru_cache(maxsize=256)
def _wording(text: str) -> frozenset[str]:
    return frozenset(keywords(Passage.label(text)))


def _own_keywords(option: Option, card: Card) -> frozenset[str]:
    """Those that no other option has."""
    others = [_wording(f"{each.label} {each.detail}") for each in card.options if each is not option]
    return _wording(f"{option.label} {option.detail}").difference(*others)


def _figures(passage: Passage) -> set[str]:
    return {term for term in terms(passage) if term[0].isdigit()} - {"1"}


def _by_wording(message: Passage, card: Card) -> list[Option]:
    # A scenario is a complaint, so only an outright denial counts. "once a year" is not "at once".
    told = [part.without("once_in") for part in clauses_of(message) if not part.core().opens("not_that")]
    parts = told if card.topic == "scenario" else _affirmed(message)
    said = {word for part in parts for word in keywords(part)}
    felt = {notion for part in parts for notion in notions(part)}
    scores = sorted(
        (
            (
                len(said & _own_keywords(option, card)) + _NOTION * len(felt & _own_notions(option, card)),
                place,
            )
            for place, option in enumerate(card.options)
        ),
        reverse=True,
    )
    (best, place), (second, _) = scores[:2]
    option = card.options[place]
    # Any words can be a scenario or a kind of user, so it takes more to set them aside.
    open_ended = card.topic in ("scenario", "users") and not message.has("that_one")
    sensed = bool(felt & _own_notions(option, card))
    if best < max(_LEAST_SHARED + (open_ended and sensed), 2 * second + (not sensed)):
        return []
    habits = _HABITS & notions(Passage.label(option.label))
    if open_ended and len(habits) > 1 and not habits & felt:
        return []  # "when" and "result" say nothing of how often it is used.
    if open_ended and not _clearly(parts, option, card):
        return []
    unexplained = (_unexplained(part, option) for part in parts if _touches(part, option, card))
    if min(unexplained) > _PER_POINT * best:
        return []
    if not sensed and best < _LEAST_SHARE * len(keywords(message)):
        return []
    wording = Passage.label(f"{option.label} {option.detail}")
    # The words of "不能取消" are also those of "能取消", and another figure is another rule.
    figures = card.topic in ("scenario", "users") or _figures(message) <= _figures(wording)
    contrary = card.topic != "scenario" and negations(Passage.label(option.label))
    denied = [part for part in clauses_of(message) if part.opens("doing_without")]
    contrary = contrary or any(keywords(part) & _own_keywords(option, card) for part in denied)
    rivals = card.topic.startswith("q:") and second >= _NOTION and message.has("in_addition")
    return [] if contrary or rivals or _says_more(message, option) or not figures else [option]


def _clearly(parts: list[Passage], option: Option, card: Card) -> bool:
    """Two separate things in common. Of users, also no head count and little that the option does not say."""
    shared = frozenset(notion for part in parts for notion in notions(part)) & _own_notions(option, card)
    # One word is one sign, although "regular" is both a keyword and a notion.
    rests = [without_notions(part, shared) for part in parts]
    own = _own_keywords(option, card)
    signs = len(shared) + sum(_runs(keywords(rest) & own) for rest in rests)
    if card.topic == "scenario" or signs < _LEAST_SHARED:
        return signs >= _LEAST_SHARED
    counted = any(part.has("head_total") for part in parts)
    return not counted and sum(_unexplained(part, option) for part in parts) <= signs


def _runs(shared: set[str]) -> int:
    """The pairs of one Chinese phrase overlap, and count once."""
    ends = {pair[1] for pair in shared if not pair.isascii()}
    return sum(word.isascii() or word[0] not in ends for word in shared)


def _own_notions(option: Option, card: Card) -> frozenset[str]:
    """Those of its label that no other label has, and those of its detail that no other option has."""
    others = [each for each in card.options if each is not option]
    own = notions(Passage.label(option.label)).difference(*(notions(Passage.label(o.label)) for o in others))
    whole = (notions(Passage.label(f"{each.label} {each.detail}")) for each in others)
    return own | notions(Passage.label(option.detail)).difference(*whole)


def _unexplained(clause: Passage, option: Option) -> int:
    """The bulk of the words that neither the option nor any notion accounts for."""
    known = terms(Passage.label(f"{option.label} {option.detail}"))
    rest = without_notions(clause, notions(clause)).without("filler")
    return sum(2 if term.isascii() else 1 for term in terms(rest) if term not in known)


def _touches(clause: Passage, option: Option, card: Card) -> bool:
    return bool(
        keywords(clause) & _own_keywords(option, card) or notions(clause) & _own_notions(option, card)
    )


def _says_more(message: Passage, option: Option) -> bool:
    """It quotes the label and goes on, in the same clause, to say something else."""
    label, known = Passage.label(option.label), _wording(f"{option.label} {option.detail}")
    quoting = [part for part in clauses_of(message) if label.low in part.low]
    return bool(quoting) and all(
        len(keywords(part.without("filler")) - known) > (1 if part.has("in_addition") else _SHORT_NAME)
        for part in quoting
    )


def feature_named(item: Passage, state: State) -> list[Option]:
    """ "上课提醒" is the option "预约提醒": it ends as the label does, and the blueprint agrees."""
    card, blueprint = state.card, catalogue().blueprints.get(state.spec.domain or "")
    if not card or not blueprint or card.topic != "features" or len(keywords(item)) > _SHORT_NAME:
        return []
    part = (
        None
        if negations(item) or item.has("conjunction") or item.has("preposition")
        else match_feature(blueprint, item.raw)
    )
    head = keywords(item[item.low.rfind(" ") + 1 :] if item.low.isascii() else item[-2:])
    return [
        option
        for option in card.options
        if part and head & _wording(option.label)
        if any(isinstance(each, AddFeature) and each.part == part.id for each in option.effects)
    ]


def same_limit(limit: Constrain, card: Card) -> Option | None:
    """The option that states this very limit: the same topic, figure and unit."""
    said = Passage.of(limit.text)
    for option in card.options:
        if any(isinstance(each, Constrain) and each.about == limit.about for each in option.effects):
            label = Passage.label(option.label)
            if limit.about == "free" and said.has("if_possible"):
                return option
            capped = said.has("cap") or said.has("within")
            rest = set(terms(said.core().without("cap").without("within").without("limit_filler")))
            if capped and rest and rest <= set(terms(label)) and _figures(said) == _figures(label):
                return option
    return None
