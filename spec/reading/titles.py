"""Typed features are kept as titles only if each says by itself what the product does."""

from spec.cards import Card
from spec.catalogue.matching import match_capabilities
from spec.commands import AddFeature, Command, Proceed, Reject, Unsure
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.splitting import clauses_of, sentences_of
from spec.reading.talk import is_talk
from spec.reading.terms import bulk

_A_DETAIL = 6
"""The bulk up to which words without a verb only continue a list."""
_TWO_WORDS = 4


def whole_titles(commands: list[Command], message: Passage, card: Card) -> list[Command]:
    if card.step != "features":
        return commands
    kept: list[Command] = []
    for command in commands:
        before = kept[-1] if kept else None
        if (
            isinstance(before, AddFeature)
            and isinstance(command, AddFeature)
            and (joined := _joined(before.text, command.text, message))
        ):
            kept[-1] = AddFeature(text=joined)
        else:
            kept.append(command)
    turning_down = any(isinstance(each, Reject) or each == Proceed(how="skip") for each in kept)
    return [found for each in kept for found in _unless_a_reason(each, message)] if turning_down else kept


def _joined(first: str, second: str, message: Passage) -> str | None:
    """ "note food, sleep, stress" has one verb, and 「按婚礼、人像分类」 has its verb at the end."""
    for sentence in sentences_of(message):
        start = sentence.raw.find(first)
        middle = sentence.raw.find(second, start + len(first)) if start >= 0 else -1
        if middle < 0 or bulk(sentence[start + len(first) : middle].without("conjunction")):
            continue
        one, other = Passage.of(first), Passage.of(second)
        unfinished = one.opens("fronted") and not one.has("verb_last")
        commas = len(clauses_of(sentence[start : middle + len(second)])) > 1
        listing = _takes_objects(one) and _is_a_detail(other) and (not commas or one.low.isascii())
        if unfinished or listing or other.opens("goes_on"):
            return sentence.raw[start : middle + len(second)]
    return None


def _takes_objects(title: Passage) -> bool:
    return title.has("doing") and not title.equals("doing") and not title.equals("short_label")


def _is_a_detail(title: Passage) -> bool:
    if title.has("which_detail"):
        return not title.opens("doing")
    most = _A_DETAIL if not title.low.isascii() else _TWO_WORDS * (1 + 2 * title.has("and_or"))
    return bulk(title) <= most and not title.has("doing") and not match_capabilities(title.raw)


def _unless_a_reason(command: Command, message: Passage) -> list[Command]:
    """Beside a refusal or a skip, a clause is a feature only if it wishes for or names one."""
    if not isinstance(command, AddFeature):
        return [command]
    title = Passage.of(command.text)
    clause = next((each.trimmed() for each in clauses_of(message) if command.text in each.raw), title)
    wished = any(map(clause.has, ("states_a_want", "further_wish"))) or clause.equals("short_name")
    if not negations(clause) and (wished or clause.after("connective").opens("doing")):
        return [command]
    told = is_talk(clause) or clause.has("tells_of_people") or clause.has("cannot_say")
    return [] if told else [Unsure(text=command.text, likely=not negations(clause))]


def is_a_title(title: Passage) -> bool:
    """It is no refusal, question, word to us or news of the day."""
    if any(map(title.has, ("to_us", "interjection", "asks_what"))):
        return False
    return title.opens("doing") or not (title.has("refusal_word") or title.has("passing_news"))
