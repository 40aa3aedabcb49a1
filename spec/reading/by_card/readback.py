"""The read-back: guesses corrected or upheld by name or position, with reasons and wishes beside them."""

from spec.cards import Card
from spec.commands import Change, Choose, Command, Constrain, Note, Reject, SetFact, Suggest
from spec.facts import NEEDS, FactKey
from spec.reading.amending import exception_in
from spec.reading.by_card.general import read_generally
from spec.reading.by_card.heard import Heard, by_party, judge, values_of
from spec.reading.by_card.parts import Part, Role, parts_of
from spec.reading.everyday import grumbles
from spec.reading.guesses import Claim, claims_in, is_absurd, lines_in
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.remarks import question
from spec.reading.rhetoric import scorned
from spec.reading.terms import bulk
from spec.state import State
from spec.text import key_of


def read(message: Passage, card: Card, state: State) -> list[Command] | None:
    keys = [line.effect.key if isinstance(line.effect, SetFact) else None for line in card.lines]
    shown = {line.effect.key: line.effect.value for line in card.lines if isinstance(line.effect, SetFact)}
    parts, heard = parts_of(message), Heard(shown)
    heard.approved = any(part.role in (Role.YES, Role.REST_STANDS) for part in parts)
    heard.approved |= exception_in(message, card) is not None or message.opens("opening_yes")
    rethought = max((part.start for part in parts if part.text.opens("second_thought")), default=0)
    parts = [part for part in parts if part.role != Role.QUESTION or part.start >= rethought]
    asked = [part for part in parts if part.role == Role.QUESTION and not _only_seems_to_ask(part.text)]
    # What a question supposes is not asked for.
    supposes = asked and any(part.text.has("everyday_condition") for part in parts)
    wonders = message.opens("wonders_if") or (message.has("asks_how") and "?" in message.low[-2:])
    if wonders and [part.role for part in parts] == [Role.QUESTION]:
        return [question(message, state)]
    if supposes or any(part.role == Role.STEERING for part in parts) or message.has("guess_in_doubt"):
        return None
    if in_turn := _in_turn(message, keys, shown):
        return [Choose(options=["confirm"]), *in_turn]
    for part in parts:
        _take_back_refusals(part, heard)
        if grumbles(part.text, message):
            heard.claims.append(Claim("login", False))
        elif part.role == Role.RETRACTION:
            heard.claims = [Claim(each.key, each.value, False, each.refused) for each in heard.claims]
        elif part.role in (Role.CONTENT, Role.QUESTION) and part not in asked:
            for piece in _pieces(part.text):
                if not _hear(piece, heard, keys, state):
                    return None
    by_party(heard, parts, message)
    values = values_of(heard)
    if values is None or not (values or heard.extras):
        unchanged = values == {} and message.has("not_removed_after_all")
        return [Suggest(options=card.recommended)] if unchanged else None
    changes: list[Command] = [
        *(SetFact(key=key, value=value) for key, value in values.items() if shown.get(key) != value),
        *heard.extras,
    ]
    if asked:
        firm = heard.extras or any(each.firm for each in heard.claims)
        return [*changes, question(asked[0].text, state)] if changes and firm else None
    objects = any(part.role == Role.NO for part in parts) and not message.has("second_thought")
    # Nothing to change, although it does not agree: something in it was not understood.
    agrees = (heard.approved and not message.has("contrast")) or message.has("second_thought")
    if not changes and (objects or heard.faulted or not agrees):
        return None
    if heard.faulted - values.keys():
        return changes
    upheld: list[Command] = [
        SetFact(key=key, value=value) for key, value in values.items() if shown.get(key) == value
    ]
    settles = (
        heard.approved or values.keys() >= shown.keys() or (not changes and message.has("second_thought"))
    )
    return [Choose(options=["confirm"]), *changes] if settles else [*upheld, *changes]


def _take_back_refusals(part: Part, heard: Heard) -> None:
    if part.role == Role.RETRACTION or part.text.has("not_removed_after_all"):
        heard.extras = [each for each in heard.extras if not isinstance(each, Reject) or _names_a_tool(each)]


def _in_turn(message: Passage, keys: list[FactKey | None], shown: dict[FactKey, bool | str]) -> list[SetFact]:
    """ "yes yes no yes" answers the lines in their order."""
    answers = [Passage.of(each[0]).equals("yea") for each in words("yea_or_nay").finditer(message.low)]
    if len(answers) != len(keys) or len(set(answers)) < 2 or bulk(message.without("yea_or_nay")):
        return []
    wrong = [key for key, right in zip(keys, answers, strict=True) if not right]
    flipped = [SetFact(key=key, value=not shown[key]) for key in wrong if key and key in NEEDS]
    return flipped if len(flipped) == len(wrong) else []


def _only_seems_to_ask(text: Passage) -> bool:
    asks_for = text.core().opens("polite_order") or text.after("opener").opens("request")
    return is_absurd(text) or bool(scorned(text)) or (asks_for and text.has("requested_change"))


def _pieces(clause: Passage) -> list[Passage]:
    """Cut where both sides speak of a guess, or where a reason begins."""
    for cut in words("guess_break").finditer(clause.low):
        left, right = clause[: cut.start()].trimmed(), clause[cut.end() :].trimmed()
        judged = left.has("line_faulted") or left.has("line_upheld")
        if right.opens("or_else") and not (right.opens("bare_or") and claims_in(right)):
            apart = not right.opens("as_a_kind")
        else:
            follows = claims_in(right) or lines_in(right, 4) or right.opens("guess_joint")
            apart = bool(follows and (claims_in(left) or judged or right.opens("therefore")))
        if left and right and apart and not _shares_a_denial(left, right):
            return [left, *_pieces(right)]
    return [clause]


def _shares_a_denial(left: Passage, right: Passage) -> bool:
    """ "no sharing or login", 「不用共享、登录」."""
    bare = right.after("guess_joint").after("bare_or").after("the_article")
    named = any(bare.equals(f"{need}_told") for need in ("login", "storage", "multi_user"))
    return named and bool(negations(left)) and not bare.has("done_to_it")


def _hear(piece: Passage, heard: Heard, keys: list[FactKey | None], state: State) -> bool:
    """False if it asks for something that the general reading knows better."""
    text = piece.after("guess_joint")
    if refused := _features_refused(text, state):
        heard.extras += refused
        return True
    if piece.opens("swapped_in") and any(isinstance(each, Reject) for each in heard.extras):
        return False
    claims = claims_in(text)
    if piece.opens("or_else") and not piece.opens("as_a_kind"):
        # "or it's all lost" is what would happen without it.
        heard.extras += _conditions(text, claims, heard, state)
        return True
    pointed = [keys[index] for index in lines_in(text, len(keys))]
    verdict = text.without("line_span").without("line_at")
    named = [each.key for each in claims] if text.has("line_named") else []
    excepted = text.has("excepted") and not negations(text)
    if text.has("the_others") and text.has("line_faulted") and heard.claims and not (claims or pointed):
        heard.faulted |= heard.shown.keys() - {each.key for each in heard.claims}
    elif text.has("all_reversed") and not pointed:
        heard.faulted |= {key for key, value in heard.shown.items() if isinstance(value, bool)}
    elif pointed and not claims and (excepted or verdict.has("line_faulted") or verdict.has("line_upheld")):
        if None in pointed:
            return False
        judge([key for key in pointed if key], verdict, heard, excepted=excepted)
    elif claims and excepted and _only_names(text):
        judge([each.key for each in claims], text, heard, excepted=True)
    elif claims and _is_a_verdict(text, named):
        judge([each.key for each in claims], text, heard, excepted=False)
    elif claims:
        if piece.has("second_thought"):
            heard.claims = [each for each in heard.claims if each.key not in {one.key for one in claims}]
            claims = claims_in(text.after("second_thought").after("bare_nay"))
        heard.claims += claims
        heard.extras += _conditions(piece, claims, heard, state)
    elif conditions := _conditions(piece, claims, heard, state):
        heard.extras += conditions
    else:
        return _beside(piece, heard, state)
    return True


def _only_names(text: Passage) -> bool:
    for name in (*(f"{need}_told" for need in NEEDS), "around_an_exception"):
        text = text.without(name)
    return not bulk(text)


def _is_a_verdict(text: Passage, named: list[FactKey]) -> bool:
    """ "the login bit is wrong" names a line, and says nothing of what is wanted."""
    faulted = text.has("called_wrong") and not text.has("becomes")
    return faulted or (bool(named) and text.has("line_upheld") and not text.has("everyday_wish"))


def _conditions(piece: Passage, claims: list[Claim], heard: Heard, state: State) -> list[Change]:
    """What a guess cannot hold: no signal, a device, a way to log in, who may see what."""
    text = piece.after("guess_joint").after("or_else")
    if text.has("no_coverage") and not is_absurd(text):
        earlier = [each for each in heard.extras if isinstance(each, Constrain) and each.about == "offline"]
        if state.spec.has_limit("offline") or (earlier and not text.has("still_works")):
            return []
        heard.extras[:] = [each for each in heard.extras if each not in earlier]
        return [Constrain(text=text.raw, about="offline")]
    if text.has("opens_on") or (text.has("a_system") and (claims or heard.claims)):
        return [Constrain(text=text.after("second_thought").after("bare_nay").raw)]
    if text.has("login_by") and not negations(text):
        return [Note(text=text.raw)]
    return []


def _beside(piece: Passage, heard: Heard, state: State) -> bool:
    """A piece on none of the guesses is a reason, unless it asks for something."""
    text = piece.after("guess_joint")
    if any(text.has(f"{need}_elsewhere") for need in NEEDS) and not piece.has("new_wish"):
        return True
    found = [each for each in read_generally(text, state) if isinstance(each, Change)]
    firm = [each for each in found if not isinstance(each, Note | Reject) or _names_a_tool(each)]
    if any(isinstance(each, SetFact) and each.key not in heard.shown for each in firm):
        return False
    if firm:
        heard.extras += [each for each in firm if not isinstance(each, SetFact)]
        heard.claims += [Claim(each.key, each.value) for each in firm if isinstance(each, SetFact)]
    elif text.has("kept_from_others"):
        heard.claims += [] if heard.approved else [Claim("login", True, firm=False)]
    elif text.has("a_phone") and not negations(text) and not piece.has("new_wish"):
        heard.claims.append(Claim("platform", "phone_app", firm=False))
    elif piece.has("new_wish"):
        heard.extras += found or [Note(text=text.raw)]
    elif text.opens("bare_no"):
        heard.extras += found
    return True


def _names_a_tool(change: Change) -> bool:
    return isinstance(change, Reject) and change.what == "option"


def _features_refused(text: Passage, state: State) -> list[Reject]:
    """Nothing unless it only turns down features of theirs. The 留 of 「留言不要了」 is not about saving."""
    if not any(Passage.label(each.text).low in text.low for each in state.spec.features):
        return []
    found = read_generally(text, state)
    refused = [
        each for each in found if isinstance(each, Reject) and state.spec.feature(key_of(each.subject))
    ]
    return refused if refused == found else []
