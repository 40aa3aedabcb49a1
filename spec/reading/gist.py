"""Messages that do one thing, in any words: a cue, and nothing of substance beside it."""

from spec.cards import Card
from spec.commands import Ask, Choose, Command, OffTopic, Proceed, Unclear
from spec.reading.asking import only_asks
from spec.reading.leaning import signs
from spec.reading.passage import Passage
from spec.reading.picks import picked
from spec.reading.polarity import negations, verdict
from spec.reading.remarks import is_question, is_small_talk, question
from spec.reading.setting import OWN_WORDS
from spec.reading.splitting import clauses_of
from spec.reading.terms import bulk, keywords, terms
from spec.state import State

_SLACK = 4
"""The bulk of unknown words that may stand beside a cue."""
_DESCRIBING = (*OWN_WORDS, "features")
_MATTERS = (
    "of_the_product", "against", "technology", "amount", "colour", "sum", "costless", "login_zh", "login_en",
    "store_zh", "region_mention", "no_network", "platform_alone", "loathing",
)  # fmt: skip
"""Words that make a clause more than talk."""


def gist(said: Passage, typed: Passage, state: State) -> list[Command]:
    card = state.card
    if not card or not said.trimmed():
        return []
    if said.trimmed().equals("trailing_off") and not said.has("settling"):
        return [] if said.says("myself") or picked(said, card) else [Unclear()]
    if _only_arrives(said):
        return [OffTopic()]
    if _postpones(said, card):
        return [Proceed(how="skip")]
    if _delegates(said, card) or _wants_the_usual(said, card, _idea(state)):
        return [Proceed(how="recommended")]
    if _approves(said, card) or _suffices(said, card):
        return [Proceed(how="recommended") if card.options[1:] else Choose(options=[card.options[0].id])]
    if only_asks(said, card):
        return [Ask(text=typed.raw.strip(), about=question(said, state).about)]
    return [OffTopic()] if _is_chatter(said, card, state) or _digresses(said, card, state) else []


def _idea(state: State) -> str:
    return state.spec.idea.text[:400] if state.spec.idea else ""


def _clauses(said: Passage) -> list[Passage]:
    return [clause.trimmed() for clause in clauses_of(said)]


def _only_arrives(said: Passage) -> bool:
    """A greeting, with who is speaking or a check that anyone is listening."""
    clauses = _clauses(said)
    greeted = [each for each in clauses if each.has("salutation") or each.has("testing_the_line")]
    rests = [_rest(each, "testing_the_line", "salutation", "introducing") for each in clauses]
    if not greeted or said.has("of_the_product") or said.has("who_uses"):
        return False
    return not any(bulk(rest.without("beside_a_greeting")) for rest in rests)


def _rest(clause: Passage, *names: str) -> Passage:
    for name in names:
        clause = clause.without(name)
    return clause


def _has_substance(rest: Passage, card: Card) -> bool:
    """A denial, doubt, wish, figure or name, or a word of the card itself."""
    if negations(rest) or any(map(rest.has, ("wish", "misgiving", "technology", "amount", "colour"))):
        return True
    rest = rest.without("filler")
    if any(map(rest.has, ("requirement", "action", "login_zh", "store_zh", "region_mention"))):
        return True
    shown = [line.text for line in card.lines] + [f"{each.label} {each.detail}" for each in card.options]
    return bool(keywords(rest)) and bool(keywords(rest) & keywords(Passage.label(" ".join(shown))))


def _is_aside(clause: Passage, card: Card, *cues: str) -> bool:
    """An excuse or a pleasantry. Where any words could be the answer, unknown ones are not passed over."""
    if picked(clause, card) and len(card.options) > 1 and not clause.has("not_knowing"):
        return False
    if _is_about_the_speaker(_rest(clause, *cues), card):
        return True
    if clause.has("excuse"):
        rest = _rest(clause, *cues, "excuse")
        return not any(map(rest.has, ("wish", "contrast", "amount"))) and (
            bulk(rest.without("filler")) <= (2 if card.kind == "question" else 2 * _SLACK)
        )
    rest = _rest(clause, *cues)
    slack = 0 if card.kind in ("question", "limits") else _SLACK
    return not _has_substance(rest, card) and bulk(rest.without("filler")) <= slack


def _is_about_the_speaker(clause: Passage, card: Card) -> bool:
    """ "off on the school run" may hold any words, as long as none is about the product or its users."""
    if not clause.has("personal") or card.topic in OWN_WORDS or card.topic == "features":
        return False
    if clause.has("involving"):
        return False
    rest = clause.without("personal").without("excuse")
    if any(map(rest.has, ("of_the_product", "contrast", "refusal_before", "against", "sum", "costless"))):
        return False
    bare = rest.without("negator").without("requirement").without("action")
    return not _has_substance(bare, card) and bulk(rest.without("filler")) <= 2 * _SLACK


def _is_excuse(clause: Passage, card: Card) -> bool:
    """Beside a firm "you decide" or "skip": words about the speaker or us, and not the product."""
    rest = _rest(clause, "asking_around", "cannot_judge", "not_knowing", "excuse", "about_the_speaker")
    if rest == clause and not clause.has("speaking_of_us"):
        return False
    # Where any words could be the answer, "I'm a teacher" is one.
    if card.topic in _DESCRIBING and bulk(rest.without("filler")) and not clause.has("cannot_judge"):
        return False
    if (picked(clause, card) and not clause.has("cannot_judge")) or clause.has("involving"):
        return False
    if any(map(rest.has, _MATTERS)) or rest.after("connective").has("proviso") or is_question(rest.trimmed()):
        return False
    shown = Passage.label(" ".join(f"{each.label} {each.detail}" for each in card.options))
    return not signs(rest.without("filler")) & signs(shown) and bulk(rest.without("filler")) <= 3 * _SLACK


def _are_asides(clauses: list[Passage], card: Card, *cues: str, firm: bool) -> bool:
    excused = False
    for clause in clauses:
        # "I teach history, not computing" is one excuse.
        goes_on = excused and clause.opens("disowning") and not any(map(clause.has, _MATTERS))
        excused = firm and (goes_on or _is_excuse(clause, card))
        if not excused and not _is_aside(clause, card, *cues):
            return False
    return True


def _is_only(clause: Passage, card: Card, cue: str, *fillers: str, slack: int = 0) -> bool:
    rest = _rest(clause, cue, *fillers, "personal")
    return clause.has(cue) and bulk(rest.without("filler")) <= slack and not _has_substance(rest, card)


def _postpones(said: Passage, card: Card) -> bool:
    # "回头再说好吗" asks leave, and nothing else.
    said = said.before("asking_leave") or said
    clauses, cues = _clauses(said.without("this_matter")), ("postponing", "postponing_filler", "excuse")
    if said.has("delegating") or said.has("asking") or (said.has("approving") and _approves(said, card)):
        return False
    # "好的，下一个" may agree as well as skip.
    if len(card.options) == 1 and clauses[1:] and said.has("onward") and _agrees(clauses[0]):
        return False
    return any(_is_only(each, card, *cues) for each in clauses) and _are_asides(
        clauses, card, *cues[:2], firm=True
    )


def _agrees(clause: Passage) -> bool:
    return clause.without("backhanded").has("approving") and not clause.has("at_a_loss")


def _wants_the_usual(said: Passage, card: Card, idea: str) -> bool:
    """ "whatever a quiz normally has" names the product, and no feature of it."""
    if card.topic != "features" or "?" in said.low:
        return False
    known = set(terms(Passage.label(idea)))

    def leaves_it_to_us(clause: Passage) -> bool:
        if clause.says("fill_it_in"):
            return not clause.has("naming_more")
        rest = clause if clause.opens("request") else _rest(clause, "the_usual", "delegating")
        left = rest.without("of_its_kind")
        return rest != clause and not negations(left) and set(terms(left.without("filler"))) <= known

    others = [each for each in _clauses(said) if not leaves_it_to_us(each)]
    return others != _clauses(said) and _are_asides(others, card, firm=True)


def _delegates(said: Passage, card: Card) -> bool:
    clauses = _clauses(said.without("this_matter"))
    if not card.recommended or said.has("about_earlier") or said.has("steer_finish_word"):
        return False
    asks = "?" in said.low or any(is_question(each.without("delegating").trimmed()) for each in clauses)
    asks = asks and not said.says("not_knowing")
    if asks and not any(each.says("delegating") or each.opens("request") for each in clauses):
        return False
    slack = 2 if card.kind in ("approach", "architecture", "stack") else 0
    handed_over = any(_is_only(each, card, "delegating", "excuse", slack=slack) for each in clauses)
    # Not knowing whether a card's lines are right confirms none of them.
    unknown = len(card.options) > 1 and not said.has("asking")
    topics = ("limit_subject",) if card.kind == "limits" else ()
    if not handed_over and not (
        unknown and any(_is_only(each, card, "not_knowing", "excuse", *topics) for each in clauses)
    ):
        return False
    return _are_asides(clauses, card, "delegating", *topics, firm=handed_over)


def _approves(said: Passage, card: Card) -> bool:
    confirms = card.asks_leave or (len(card.options) == 1 and bool(card.lines))
    if not (confirms or card.kind == "boundary") or "?" in said.low or is_small_talk(said):
        return False
    if said.has("yet_to_approve"):
        return False
    if said.without("onward").has("putting_off") or said.without("approving").has("involving"):
        return False
    clauses = _clauses(said.without("salutation"))
    if clauses[1:] and (excused := [each for each in clauses if _is_lay_excuse(each, card)]):
        # "it's all Greek to me, but fine".
        clauses = [each.after("connective") for each in clauses if each not in excused]
    if any(is_question(_rest(each, "unobjecting", "approving").trimmed()) for each in clauses):
        return False
    # The cues hold negations and conditions of their own, such as 不错.
    rests = [_rest(each, "unobjecting", "conditional_praise", "approving") for each in clauses]
    if any(negations(rest) or rest.has("off_hand") for rest in rests) or said.has("backhanded"):
        return False
    anchored = False
    for clause, rest in zip(clauses, rests, strict=True):
        looked = clause.has("having_read") and not rest.has("misgiving")
        if looked and rest == clause and _is_about_the_speaker(clause, card):
            continue
        unknown = rest.without("approving_filler")
        left = bulk(unknown.without("filler"))
        if _has_substance(unknown, card) or rest.has("misgiving") or rest.has("wish") or left > _SLACK:
            return False
        if left and (not clause.has("pleasantry") or rest.has("attaching")):
            return False  # "ok, gift notes" goes on to ask for something, and 「家长同意」 is a rule.
        sure = any(map(clause.has, ("sure_approval", "unobjecting", "leading_yes")))
        anchored |= rest != clause and (not left or sure)
    return anchored


def _suffices(said: Passage, card: Card) -> bool:
    """On the scope card: what is proposed is enough, and the rest can wait."""
    if card.kind != "boundary" or not card.recommended or "?" in said.low or is_question(said):
        return False
    cues = ("nothing_further", "sufficing", *(() if card.recommended[1:] else ("that_one_thing",)))
    rest = _rest(said, *cues)
    if rest == said or said.has("yet_to_approve"):
        return False
    rest = _rest(rest, "first_version", "unobjecting", "approving")
    if negations(rest) or rest.has("misgiving") or rest.has("wish"):
        return False
    # To name one thing of several is to choose it, so only a lone proposal may be named again.
    label = Passage.label(card.options[0].label)
    named = set() if card.options[1:] or label.has("conjunction") else set(terms(label))
    return set(terms(_rest(rest, "approving_filler", "filler"))) <= named


def _is_lay_excuse(clause: Passage, card: Card) -> bool:
    clause = clause.after("connective")
    if (
        clause.says("roughly")
        or clause.says("compliment")
        or (clause.has("cannot_judge") and _is_excuse(clause, card))
    ):
        return True
    return clause.has("laity") and _is_aside(clause, card)


def _is_chatter(said: Passage, card: Card, state: State) -> bool:
    """A remark about the speaker's day that shares no word with the idea or the card."""
    passing = said.has("momentary") or card.kind != "question" or said.has("greeting")
    dated = said.has("right_now") and not any(map(said.has, ("asking", "by_the_way", "about_earlier")))
    dated = dated and (said.opens("right_now") or not said.has("of_the_product"))
    dated = dated and (card.topic != "scenario" or said.has("off_hand"))
    passing = passing or dated
    if not (dated or said.has("off_hand")) or not passing or said.has("wish") or said.has("when_clause"):
        return False
    if any(
        map(said.has, ("approving_alone", "technology", "money", "login_zh", "login_en", "about_meaning"))
    ):
        return False
    if not (dated or said.has("momentary")) and any(
        map(said.has, ("requirement", "hue", "amount", "name_field"))
    ):
        return False
    if negations(said) and not (dated or said.has("momentary")):
        return False
    if (
        any(picked(clause, card) for clause in _clauses(said))
        or said.opens("action")
        or said.opens("striking")
    ):
        return False
    return not _touches_the_subject(said, card, state)


def _touches_the_subject(said: Passage, card: Card, state: State) -> bool:
    shown = (f"{each.label} {each.detail}" for each in card.options)
    about = " ".join([_idea(state), card.question, *shown])
    return bool(keywords(said.without("filler")) & keywords(Passage.label(about)))


def _digresses(said: Passage, card: Card, state: State) -> bool:
    """It says itself that it is an interruption or a digression, so its other words may be any."""
    clauses = _clauses(said)
    paused = any(each.says("stepping_away") for each in clauses)
    if not paused and not said.has("digressing"):
        return False
    rest = _rest(said, "stepping_away", "digressing")
    if any(map(rest.has, (*_MATTERS, "when_clause", "approving_alone", "asking"))) or negations(rest):
        return False
    if any(picked(each, card) or verdict(each) is not None for each in clauses):
        return False
    # "hang on, the teachers" may be an answer that was thought over.
    if paused and any(each.equals("someone_came") for each in clauses):
        return True
    if card.topic in _DESCRIBING and not said.has("digressing") and not rest.has("happening"):
        return False
    lines = Passage.label(" ".join(line.text for line in card.lines))
    return not _touches_the_subject(rest, card, state) and not keywords(rest.without("filler")) & keywords(
        lines
    )
