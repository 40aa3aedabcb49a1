"""One option, found by ruling out the others or by what the card says of it, such as its cost."""

from dataclasses import dataclass, field

from spec.cards import Card, Option
from spec.commands import AddFeature, Choose, Command, Constrain, Note, OffTopic, Reject, SetFact, Unclear
from spec.facts import NEEDS
from spec.reading.leaning import favoured, signs
from spec.reading.lexicon import lists, words
from spec.reading.paraphrase import cued
from spec.reading.passage import Passage
from spec.reading.picks import named
from spec.reading.polarity import negations
from spec.reading.properties import WAYS, by_property, by_scope, extra_wanted, priced, touches
from spec.reading.spelling import standard
from spec.reading.splitting import clauses_of
from spec.reading.terms import bulk, keywords

_LONGEST = 160
_SLACK = 4
_UNSETTLED = ("undecided", "hedge", "asking", "question_word")


@dataclass
class _Scales:
    card: Card
    wanted: list[Option] = field(default_factory=list)
    denied: list[Option] = field(default_factory=list)
    faulted: list[Option] = field(default_factory=list)
    """A complaint rules an option out only where the message goes on to favour another."""
    hinted: list[Option] = field(default_factory=list)
    other: bool = False
    unread: list[Passage] = field(default_factory=list)

    def weigh(self, step: Passage) -> None:
        card = self.card
        if shunned := [each for each in card.options if _listed(step, "shun", each)]:
            # "no server won't work" denies the denial.
            doubled = _is_negative(step.without(f"shun_{shunned[0].id}"))
            self.denied += card.options if doubled else shunned
        elif out := _ruled_out(step, card):
            self.denied += out
        elif step.has("the_other_one") and not _is_negative(step):
            self.other = True
        elif found := by_scope(step, card):
            self.wanted += found
        elif step.says("putting_up_with"):
            return
        elif _is_negative(step) and (found := _mentioned(step, card)):
            # "the second needs no server" is praise.
            complains = any(map(step.has, ("against", "grievance", "ruling_out")))
            self.faulted += found if complains else []
            self.unread += [] if complains else [step]
        elif _is_negative(step) and step.has("paying_it") and priced(step, card):
            self.faulted += priced(step, card)
        elif not _is_negative(step) and (
            found := _named(step, card) or by_property(step, card) or extra_wanted(step, card)
        ):
            self.wanted += found
        elif found := _hinted(step, card):
            self.hinted += found
        elif bulk(step.core().without("filler")):
            self.unread.append(step)
            # 「不想用云服务」 quotes a cue in order to deny it.
            denies = card.kind == "architecture" and step.opens("ruling_out")
            self.faulted += [each for each in card.options if denies and _listed(step, "cue", each)]

    def verdict(self) -> Option | None:
        options, out = self.card.options, self.denied + self.faulted
        left = [each for each in options if each not in out]
        favourites = [each for each in options if each in (self.wanted or self.hinted)]
        if favourites:
            # A hint alone is for the stricter readings, unless it comes from the option's own asides.
            firm = self.wanted or (out and len(left) == 1) or self.card.kind in WAYS
            sole = firm and len(favourites) == 1 and favourites[0] in left
            return favourites[0] if sole and not (self.other and not out) else None
        if len(left) != 1 or not (self.denied or self.other):
            return None
        # "not the canteen, it's for a hotel" goes on to give an answer of its own.
        own = self.unread and not self.other and self.card.kind not in WAYS
        return None if own and not all(each.opens("reason") for each in self.unread) else left[0]


def weighed(commands: list[Command], message: Passage, card: Card) -> list[Command]:
    """Nothing if the clauses were also read as something else, or ask for more than the option."""
    if card.multiple or len(card.options) < 2 or len(message) > _LONGEST:
        return []
    if card.kind not in ("question", *WAYS) or card.topic in ("platform", *NEEDS):
        return []
    said = standard(message, card)
    limited = any(isinstance(each, Constrain) and each.about != "other" for each in commands)
    if not limited and (option := _turned_to(said, card)):
        # "the first can't share" describes an option, and states no fact.
        described = any(_mentioned(step, card) for step in _steps(said)[:-1])
        wished = any(step.has("wish") and not _mentioned(step, card) for step in _steps(said)[:-1])
        stated = [each for each in commands if isinstance(each, SetFact)]
        facts = [each for each in stated if not described or (wished and each.value is True)]
        return [Choose(options=[option.id]), *facts]
    if not all(_gives_way(each, said, card) for each in commands):
        return []
    if card.topic in ("users", "scenario") and (option := _recognised(said, card)):
        return [Choose(options=[option.id])]
    if "?" in said.low or any(map(said.without("deferring").without("delegating").has, _UNSETTLED)):
        return []
    scales = _Scales(card)
    for step in _steps(said):
        scales.weigh(step)
    picks = {each for command in commands if isinstance(command, Choose) for each in command.options}
    mistaken = picks & {each.id for each in scales.denied}
    option = scales.verdict()
    if not option or any(map(_asks_more, scales.unread)) or picks - mistaken - {option.id}:
        torn = all(each in scales.denied + scales.faulted for each in card.options)
        return (
            [Unclear()]
            if mistaken or (torn and not any(isinstance(each, Reject) for each in commands))
            else []
        )
    if any(isinstance(each, Reject) and _is_separate(each, scales) for each in commands):
        return []
    return [Choose(options=[option.id])]


def _gives_way(command: Command, said: Passage, card: Card) -> bool:
    """An option's own feature, price or description is easily taken for a further wish or limit."""
    if isinstance(command, AddFeature):
        return bool(extra_wanted(Passage.of(f"add {command.text}"), card))
    if isinstance(command, SetFact):
        return card.kind == "architecture" and said.says("the_sharing_one")
    if isinstance(command, Constrain):
        text = Passage.of(command.text)
        described = command.about in ("on_device", "other") and any(cued(s, card) for s in _steps(text))
        return card.kind == "architecture" and bool(described) and not text.has("insisting")
    return isinstance(command, Choose | Reject | Note | Unclear | OffTopic)


def _turned_to(said: Passage, card: Card) -> Option | None:
    """Fault is found with one of two ways, and the message ends on the other: "1 can't share, so 2"."""
    *reasons, last = _steps(said) or [said]
    if card.kind not in WAYS or len(card.options) != 2 or "?" in said.low or last.has("hedge"):
        return None
    faulted = [each for each in card.options if any(each in _mentioned(step, card) for step in reasons)]
    against = any(_is_negative(step) or step.has("falling_short") for step in reasons)
    if reasons and not faulted and all(step.has("needs_a_back_end") for step in reasons):
        # "we need login" is a fault of the front end alone, and "we need none" of the other.
        faulted = [each for each in card.options if (each.id == "frontend") != against]
        against = not last.has("the_other_one")
    if len(faulted) != 1 or not against or any(step.has("not_understanding") for step in reasons):
        return None
    if any(step.has(name) for step in reasons for name in ("technology", "money", "asking", "besides_that")):
        return None
    # A wish of their own is more than a reason, unless it is for what the card speaks of.
    others = [step for step in reasons if not _mentioned(step, card)]
    if any(step.has("wish") and not step.has("needs_a_back_end") for step in others):
        return None
    other = next(each for each in card.options if each not in faulted)
    choice = Passage.of(last.without("settling_for").low).trimmed()
    return other if choice.says("the_other_one") or _named(choice, card) == [other] else None


def asks_for_a_property(message: Passage, card: Card) -> bool:
    """ "whichever is cheaper" sounds like "you decide", but the card says which that is."""
    return any(step.has("measurable") and by_property(step, card) for step in _steps(message))


def _steps(said: Passage) -> list[Passage]:
    return [step.trimmed() for clause in clauses_of(said) for step in clause.split("step_break")]


def is_reason_for(remark: Passage, option: Option, card: Card) -> bool:
    """It says no more than the card does in the option's favour."""
    said = standard(remark, card)
    if said.has("amount") or said.has("technology") or said.opens("further"):
        return False
    if said.says("i_should_think") or any(
        _listed(said, "shun", each) for each in card.options if each is not option
    ):
        return True
    built = [each.text for each in option.effects if isinstance(each, AddFeature)]
    if any(touches(said, title, set()) for title in built) and not negations(said):
        return bulk(said.without("filler")) <= 2 * _SLACK
    return [option] in (_hinted(said, card), by_scope(said, card), by_property(said, card))


def _recognised(said: Passage, card: Card) -> Option | None:
    """ "the overspending one" and 「说的就是我」 speak of an option, so they are no description to keep."""
    if (
        not said.has("recognising")
        or "?" in said.low
        or any(map(said.has, ("no_option", "pointer", "asking")))
    ):
        return None
    steps = _steps(said)
    if any(_ruled_out(step, card) or (step.has("recognising") and _disowns(step, card)) for step in steps):
        return None
    pointing = [step for step in steps if step.has("recognising")]
    touched = _touched(pointing, card) or _touched(steps, card)
    return touched[0] if len(touched) == 1 and not any(step.says("aversion") for step in steps) else None


def _touched(steps: list[Passage], card: Card) -> list[Option]:
    """By a word or a notion that no other label has."""
    said = frozenset(sign for step in steps for sign in signs(step))
    shared = [said & signs(Passage.label(option.label)) for option in card.options]
    return [
        option
        for place, option in enumerate(card.options)
        if shared[place].difference(*shared[:place], *shared[place + 1 :])
    ]


def _disowns(step: Passage, card: Card) -> bool:
    """A scenario is a complaint, so only an outright denial counts against one."""
    return step.core().opens("ruling_out") if card.topic == "scenario" else _is_negative(step)


def _asks_more(step: Passage) -> bool:
    if step.has("technology") or step.has("amount") or step.has("no_option"):
        return True
    wishes = step.without("no_wish").has("wish")
    return wishes or step.says("aversion") or step.has("dismissal") or step.says("retraction")


def _is_separate(reject: Reject, scales: _Scales) -> bool:
    """It turns down something that the choice does not account for."""
    subject = Passage.of(reject.subject).low
    if any(subject in each.label.lower() for each in scales.denied + scales.faulted):
        return False
    return any(subject in step.low for step in scales.unread) or Passage.of(subject).has("technology")


def _listed(step: Passage, prefix: str, option: Option) -> bool:
    return (name := f"{prefix}_{option.id}") in lists() and step.has(name)


def _is_negative(step: Passage) -> bool:
    step = step.without("no_denial").without("costing_less")
    return bool(negations(step)) or any(map(step.has, ("against_it", "grievance", "dismissal")))


def _named(step: Passage, card: Card) -> list[Option]:
    bare = Passage.of(step.without("around_a_name").low).trimmed()
    return named(step, card) or (named(bare, card) if bare else [])


def _ruled_out(step: Passage, card: Card) -> list[Option]:
    """A denial and a name, with nothing else."""
    rest = step.without("ruling_out")
    if rest == step or negations(rest) or len(words("ruling_out").findall(step.low)) > 1 or named(step, card):
        return []
    if step.has("not_all"):
        return []
    rest = Passage.of(rest.low).trimmed()
    if len(either := [_named(part, card) for part in rest.split("one_or_other")]) > 1:
        return [option for found in either for option in found] if all(either) else []
    return _named(rest, card) or by_property(rest, card)


def _mentioned(step: Passage, card: Card) -> list[Option]:
    """By its label, its other name or its position, anywhere in the step."""
    pointers = [step[slice(*match.span())] for match in words("spoken_of").finditer(step.low)]
    pointed = [option for pointer in pointers for option in named(pointer, card, certain=True)]
    return [
        option
        for option in card.options
        if option in pointed
        or _listed(step, "option", option)
        or (not negations(label := Passage.label(option.label)) and label.low in step.low)
    ]


def _hinted(step: Passage, card: Card) -> list[Option]:
    if card.kind in WAYS:
        praised = [
            each
            for each in card.options
            if _listed(step, "sake", each) and not _is_negative(step.without(f"sake_{each.id}"))
        ]
        return praised or cued(step, card)
    return favoured(step, card) if keywords(step) else []
