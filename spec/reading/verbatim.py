"""The signs that words which no rule understood were meant as they stand."""

from spec.cards import Card
from spec.commands import (
    AddFeature,
    Constrain,
    Effect,
    Note,
    Reject,
)
from spec.reading.lexicon import words
from spec.reading.limits import limit_topic
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.remarks import is_question
from spec.reading.splitting import clauses_of
from spec.reading.talk import is_talk
from spec.reading.terms import bulk, keywords, terms
from spec.reading.titles import is_a_title
from spec.state import State

A_STATEMENT = 8
"""The bulk below which words can hardly say anything of their own."""
_LIKE_A_LINE = 3
"""The keywords shared with a line that make a message look like a change to it."""
_OTHER_MATTERS = ("technology", "about_a_fact", "line_reference")


def is_sure(guess: list[Effect], message: Passage, card: Card, state: State) -> bool:
    if card.step == "features":
        return _names_features(guess, message, card, state)
    declined = message.opens("own_answer") and bool(card.options)
    message = message.after("own_answer")
    if is_talk(message) or other_matter(message) or _is_news(message, card):
        return False
    if message.has("any_position") and bulk(message) <= 2 * A_STATEMENT:
        return False
    if card.step in ("users", "scenario"):
        return _describes(message, card, state) or (declined and bulk(message) >= A_STATEMENT)
    if card.typed and guess[1:]:
        return False  # One answer, which rules have cut into pieces.
    if card.typed:
        shown = Passage.label(" ".join(f"{option.label} {option.detail}" for option in card.options))
        return bool(_figures(message) - _figures(shown)) or (declined and bulk(message) >= A_STATEMENT)
    other = any(map(message.has, _OTHER_MATTERS)) or _is_like_a_line(message, card)
    return card.kind == "review" and _is_ruling(message, card) and not other


def _is_news(message: Passage, card: Card) -> bool:
    """A rule may speak of today, but users and their habits do not change by the day."""
    return message.has("interjection") or (card.kind != "review" and message.has("passing_news"))


def is_a_further_rule(message: Passage, card: Card, state: State) -> bool:
    """Rules need no modal verb: "unclaimed posts come down after 30 days"."""
    shaped = message.has("quantity") or message.has("on_condition")
    personal = any(map(message.has, ("tells_of_people", "rewording", "striking", "opinion", "approving")))
    if card.step not in ("rules", "scenarios") or not shaped or personal or bulk(message) < A_STATEMENT:
        return False
    shown = Passage.label(" ".join(line.text for line in card.lines))
    if negations(message) and _figures(message) & _figures(shown):
        return False  # It may find fault with a line's figure.
    return is_sure([Note(text=message.raw)], message, card, state)


def _describes(message: Passage, card: Card, state: State) -> bool:
    """Users are people, and a scenario has a time, a use or something of the idea."""
    if message.opens("aside_opener") or is_question(message) or message.opens("querying"):
        return False
    if card.step == "users":
        named = [part for part in clauses_of(message) if part.has("a_person") or part.has("who_clause")]
        return any(not negations(part) for part in named) and bulk(message) > 1
    idea = Passage.label(state.spec.idea.text[:400] if state.spec.idea else "")
    related = message.has("names_a_time") or bool(keywords(message) & keywords(idea))
    return related and (bulk(message) >= A_STATEMENT or message.has("when_clause"))


def _is_ruling(message: Passage, card: Card) -> bool:
    """The 得 of 觉得 demands nothing, and neither does a reaction to the card."""
    if message.has("a_reaction") or message.has("querying"):
        return False
    personal = card.step != "scenarios" and message.has("in_first_person")
    return message.without("no_modal").has("rule_shape") and not personal


def _names_features(guess: list[Effect], message: Passage, card: Card, state: State) -> bool:
    idea = state.spec.idea.text if state.spec.idea else ""
    offered = [each for option in card.options for each in option.effects]
    typed = [each.text for each in guess if isinstance(each, AddFeature | Note) and each not in offered]
    new = [Passage.of(text) for text in typed if text not in idea]
    if new and (any(map(is_talk, new)) or not all(map(is_a_title, new)) or other_matter(message)):
        return False
    if new and card.options and any(part.trimmed().has("narrowing") for part in clauses_of(message)):
        return False  # They are choosing among the options, in other words.
    # Beside options, a title that shares a word with one may be that option, and a bare remark no feature.
    labels = keywords(Passage.label(" ".join(option.label for option in card.options)))
    if any(keywords(title) and len(keywords(title) & labels) * 3 >= len(keywords(title)) for title in new):
        return False
    if not new or message.has("wanting_more") or len(guess) > 1:
        return True
    return not card.options and not message.has("conversational")


def other_matter(message: Passage) -> Reject | Constrain | None:
    """A refusal or a hard limit that the message looks like."""
    for clause in clauses_of(message):
        if (name := clause.find("technology")) and (negations(clause) or message.has("grievance")):
            return Reject(what="option", subject=clause[slice(*name.span())].raw, reason=message.raw)
    return Constrain(text=message.raw, about=limit_topic(message.raw)) if _binds(message) else None


def _binds(message: Passage) -> bool:
    if message.has("product_rule") or not (message.has("binding") or negations(message)):
        return False
    spent = message.has("money") or (message.has("sum") and message.has("running_cost"))
    kept = message.has("their_data") and message.has("whereabouts")
    due = message.has("in_use") and message.has("no_later")
    return (spent and not message.has("selling")) or kept or due or message.has("connectivity")


def _is_like_a_line(message: Passage, card: Card) -> bool:
    said = keywords(message)
    shown = (keywords(Passage.label(line.text)) for line in card.lines if not line.blank)
    return any(len(said & line) >= _LIKE_A_LINE for line in shown)


def _figures(text: Passage) -> set[str]:
    """Not those that are only a part of a word, as in 五金."""
    amounts = [text[slice(*each.span())] for each in words("own_figure").finditer(text.low)]
    return {term for amount in amounts for term in terms(amount) if term[0].isdigit()} - {"1"}
