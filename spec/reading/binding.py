"""A limit and what it depends on are one record: "we open on 1 March, and need it by then"."""

from spec.cards import Card
from spec.commands import Choose, Command, Constrain, Note, Reject, SetFact, Unclear, Unsure
from spec.reading.limits import limit_topic, topic_of
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.runs import span
from spec.reading.splitting import clauses_of, sentences_of
from spec.reading.terms import bulk

_A_REMARK = 4


def whole_limits(commands: list[Command], message: Passage, card: Card) -> list[Command]:
    limits = [each for each in commands if isinstance(each, Constrain)]
    if card.kind != "limits":
        return commands
    picks = any(isinstance(each, Choose) for each in commands)
    if not limits and not picks:
        said = message.after("connective")
        dated = said.has("occasion") and said.has("no_later") and said.has("binding")
        unread = all(isinstance(each, Note | Unclear) for each in commands)
        return [Constrain(text=said.raw, about="deadline")] if dated and unread else commands
    for sentence in sentences_of(message):
        if not picks or sentence.has("refers_to_it"):
            commands = _joined(commands, sentence)
    return _beside_a_pick(commands, message, card) if picks else commands


def _joined(commands: list[Command], sentence: Passage) -> list[Command]:
    """Clauses with no figure or place of their own stay with the limit that they explain."""
    inside = [each for each in commands if isinstance(each, Constrain | Note) and each.text in sentence.raw]
    limits = [each for each in inside if isinstance(each, Constrain)]
    clauses = [each.trimmed() for each in clauses_of(sentence)]
    topics = {each.about for each in limits if each.about != "other" and _is_definite(Passage.of(each.text))}
    leaning = [each for each in clauses if each.has("refers_to_it") and not each.has("sum")]
    if not limits or len(topics) > 1 or not (inside[1:] or (leaning and clauses[1:])):
        return commands
    if any(isinstance(each, Note) and Passage.of(each.text).has("further_wish") for each in inside):
        return commands
    quoted = [each.text for each in inside]
    parts = [
        each for each in clauses if each in leaning or any(each.raw in t or t in each.raw for t in quoted)
    ]
    text = span(parts, sentence).after("connective").raw
    whole = Constrain(text=text, about=next(iter(topics), limits[0].about))
    return [whole if each is inside[0] else each for each in commands if each not in inside[1:]]


def _is_definite(text: Passage) -> bool:
    placed = text.has("their_data") and text.has("kept_there")
    return placed or any(map(text.has, ("sum", "calendar_date", "a_country", "costless", "no_network")))


def _beside_a_pick(commands: list[Command], message: Passage, card: Card) -> list[Command]:
    """ "a week is too soon" is a reason. Any other clause on a matter of the card must not get lost."""
    ids = [option for each in commands if isinstance(each, Choose) for option in each.options]
    effects = [effect for option in card.options if option.id in ids for effect in option.effects]
    covered = {each.about if isinstance(each, Constrain) else "region" for each in effects}
    covered |= {"budget", "free"} if covered & {"budget", "free"} else set()
    kept: list[Command] = []
    for each in commands:
        if isinstance(each, Constrain) and not _is_firm(text := Passage.of(each.text)):
            if each.about not in covered or text.has("an_option"):
                kept.append(Unsure(text=each.text, matter=each))
        else:
            kept.append(each)
    quoted = " ".join(each.text for each in commands if isinstance(each, Constrain | Note))
    stated = any(isinstance(each, SetFact | Reject) for each in commands)
    lost = [
        each.raw
        for each in (clause.trimmed() for clause in clauses_of(message))
        if not stated and each.raw not in quoted and bulk(each) > _A_REMARK and each.has("sum")
        if _matter(each) not in (*covered, "other")
    ]
    return [
        *kept,
        *(Unsure(text=each, matter=Constrain(text=each, about=limit_topic(each))) for each in lost),
    ]


def _is_firm(text: Passage) -> bool:
    faulted = text.has("falls_short") or text.has("an_option")
    return _is_definite(text) and not faulted and not (text.has("costless") and negations(text) > 1)


def _matter(clause: Passage) -> str:
    return "scale" if clause.has("counts_people") and topic_of(clause) == "other" else topic_of(clause)
