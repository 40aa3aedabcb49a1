"""Several options chosen in a sentence: by position, by a few words each, or as "all but" some."""

from dataclasses import dataclass, field
from typing import Literal

from spec.cards import Card, Option
from spec.catalogue.loader import catalogue
from spec.catalogue.schema import Blueprint
from spec.commands import Choose, Command, Note, Reject
from spec.facts import Spec
from spec.reading.lexicon import words
from spec.reading.likeness import notions, root, roots, without_notions
from spec.reading.loosely import described
from spec.reading.passage import Passage
from spec.reading.picks import fits, named
from spec.reading.polarity import negations
from spec.reading.spelling import standard
from spec.reading.splitting import clauses_of
from spec.reading.stated import facts_in
from spec.reading.terms import bulk, number, terms


@dataclass
class _Choice:
    card: Card
    idea: Passage
    blueprint: Blueprint | None = None
    wanted: list[Option] = field(default_factory=list)
    unwanted: list[Option] = field(default_factory=list)
    base: list[Option] = field(default_factory=list)
    counts: list[int] = field(default_factory=list)
    loose: bool = False
    """A feature may be described in other words than its label's."""

    def read(self, clause: Passage) -> bool:
        """False if it says anything that is no part of a choice."""
        clause = clause.without("closing_the_list")
        if clause.has("all_of_them") and not clause.has("not_all"):
            self.base = self.card.options
        if swap := words("swapping").fullmatch(clause.trimmed().low):
            self.base = [option for option in self.card.options if option.recommended]
            old, new = (Passage.of(swap[f"{side}_zh"] or swap[f"{side}_en"] or "") for side in ("old", "new"))
            return self._take(old, self.unwanted) and self._take(new, self.wanted)
        if clause.has("as_ticked"):
            self.base = [option for option in self.card.options if option.recommended]
        for match in words("counted").finditer(clause.low):
            self.counts += [count for token in (match["zh"], match["en"]) if (count := number(token or ""))]
        rest = clause.without("indispensable").without("counted").without("as_ticked").without("all_of_them")
        if after := words("left_out_after", at_end=True).search(rest.trimmed().low):
            before = rest.trimmed()[: after.start()]
            if before.has("the_others"):
                return not bulk(before.without("the_others").without("choosing_filler"))
            return self._take(before, self.unwanted)
        if cut := rest.find("leaving_out"):
            kept, left = rest[: cut.start()], rest[cut.end() :]
            if left.has("more_of_them") or clause.has("not_all"):
                return False
            if not left.trimmed().before("refusal_closer"):
                # With nothing after it, the denial is of what stands before: "私信先不搞".
                kept, left = left[:0], kept
                if left.has("the_others"):
                    return not bulk(left.without("the_others").without("choosing_filler"))
        else:
            kept, left = rest, rest[:0]
        if (
            rest.has("the_others")
            and not clause.has("as_ticked")
            and (not cut or clause.has("excepting") or clause.has("all_of_them"))
        ):
            self.base = self.base or self.card.options
        refused = len(self.unwanted)
        taken = self._take(kept.without("the_others"), self.wanted) and self._take(
            left.without("the_others"), self.unwanted
        )
        # An exception that names nothing must not pass for "all of them".
        return taken and not (cut and left and clause.has("excepting") and len(self.unwanted) == refused)

    def _take(self, text: Passage, into: list[Option]) -> bool:
        found: list[Option] = []
        for match in words("by_position").finditer(text.low):
            if not (placed := named(Passage.of(match[0]), self.card, certain=True)):
                return False
            found += placed
        rest = Passage.of(text.without("by_position").low)
        for item in rest.split("ability_break"):
            options = self._option(item)
            if options is None:
                # Chinese may run its labels together.
                spaced = item.low
                for label in (each.label for each in self.card.options if not each.label.isascii()):
                    spaced = spaced.replace(label, f" {label} ")
                pieces = [self._option(Passage.of(piece)) for piece in spaced.split()]
                options = [option for piece in pieces for option in piece or []]
                # Two English words are more likely one thing: "review orders".
                if None in pieces or (item.low.isascii() and len({each.id for each in options}) < 3):
                    return False
            found += options
        into += found
        return True

    def _option(self, item: Passage) -> list[Option] | None:
        """The one option that accounts for every word. Empty for mere filler."""
        if not bulk(item.without("choosing_filler")) and not self._shared(item):
            return []
        fitting = [option for option in self.card.options if self._covers(option, item)]
        tied = fitting[:] if len(fitting) > 1 else []
        if tied:
            bare = terms(item.without("choosing_filler"))
            fitting = [
                option
                for option in fitting
                if bare in map(terms, Passage.label(option.label).split("choice_break"))
            ]
        if len(fitting) != 1 and (self.loose or tied):
            option = described(item, self.card, self.blueprint, ticked=self.loose)
            return [option] if option and (self.loose or option in tied) else None
        return fitting if len(fitting) == 1 else None

    def _shared(self, item: Passage) -> bool:
        return any(notions(item) & notions(Passage.label(option.label)) for option in self.card.options)

    def _covers(self, option: Option, item: Passage) -> bool:
        label = Passage.label(option.label)
        shared = notions(item) & notions(label)
        if item.trimmed().low.startswith("能") and terms(item.without("choosing_filler")) == terms(label)[:1]:
            return not negations(item)  # 「能写」 is 「写笔记」.
        if negations(item) != negations(label) or not (shared or roots(item) & roots(label)):
            return False
        known = (
            {*terms(label), *terms(self.idea)} if shared or self.card.topic != "features" else terms(label)
        )
        said = terms(without_notions(item, shared).without("choosing_filler"))
        return set(map(root, said)) <= set(map(root, known))


def selection(message: Passage, card: Card, spec: Spec) -> list[Command]:
    """Nothing unless the message only chooses, turns options down and says why."""
    idea = Passage.label(spec.idea.text[:200] if spec.idea else "")
    strict = _selected(message, _Choice(card, idea))
    if card.kind != "boundary" or (strict and not any(isinstance(each, Note) for each in strict)):
        return strict
    # On the features card, other words may be another feature. Here they can only be one that is listed.
    choice = _Choice(card, idea, catalogue().blueprints.get(spec.domain or ""), loose=True)
    found = _selected(message, choice)
    named_once = len({each.id for each in choice.wanted}) == len(choice.wanted)
    listed = len(choice.wanted) > 1 or choice.base or message.has("closing_the_list")
    return found if found and listed and named_once else strict


def _selected(message: Passage, choice: _Choice) -> list[Command]:
    card = choice.card
    reasons: list[Command] = []
    for typed in clauses_of(message):
        clause = standard(typed, card)
        before = (choice.base, [*choice.wanted], [*choice.unwanted], [*choice.counts])
        if not choice.read(clause):
            choice.base, choice.wanted, choice.unwanted, choice.counts = before
            if not (choice.base or choice.wanted) or not _is_reason(clause):
                return []
            reasons += [] if clause.opens("reason") else [Note(text=typed.trimmed().raw, aside=True)]
    base, said = choice.base, standard(message, card)
    if not base and said.has("excepting") and said.has("besides"):
        return []  # "除了登录，还要提醒" leaves nothing out.
    if not base and not choice.wanted and choice.counts == [len(card.options)]:
        base = card.options
    elif not base and choice.unwanted and not choice.wanted:
        base = card.options if said.has("excepting") else []
    elif not base and card.kind == "boundary" and said.has("more_of_them") and len(choice.wanted) == 1:
        base = [option for option in card.options if option.recommended]
    # "1 and 2, that's all" names no more than two.
    if base == card.options and choice.wanted and not choice.unwanted:
        base = base if said.has("the_others") or said.has("including") else []
    chosen = [
        each for each in card.options if each in (*base, *choice.wanted) and each not in choice.unwanted
    ]
    sizes = (len(chosen), len(base), len(choice.unwanted), len(choice.wanted))
    refused = [] if base else choice.unwanted
    if any(count not in sizes for count in choice.counts) or not fits(chosen, card):
        return []
    why, stated = message.raw.strip(), [fact for each in clauses_of(message) for fact in facts_in(each)]
    what: Literal["option", "feature"] = "option" if card.topic.startswith("q:") else "feature"
    rejections = [Reject(what=what, subject=option.label, reason=why) for option in refused]
    facts = [fact for fact in stated if refused and fact.value is False]
    return [Choose(options=[option.id for option in chosen]), *rejections, *facts, *reasons]


def _is_reason(clause: Passage) -> bool:
    told = clause.trimmed().has("own_reason") and bulk(clause) > 5
    return told and not any(map(clause.has, ("wish", "demand", "amount", "technology", "login_topic")))
