"""A question with what leads up to it, which is supposed or described and not decided."""

from spec.cards import Card
from spec.reading.passage import Passage
from spec.reading.remarks import is_question
from spec.reading.rhetoric import is_rhetorical
from spec.reading.splitting import clauses_of, sentences_of


def only_asks(said: Passage, card: Card) -> bool:
    """「不登录的话，记录还在吗」 does not turn the login down."""
    clauses = [each.trimmed() for each in clauses_of(said)]
    if card.topic == "goal" or said.has("asking_for") or any(map(is_rhetorical, clauses)):
        return False
    if len(sentences_of(said)) == 1 and said.before("closer").has("which_is_my_case"):
        return bool(card.options[1:]) and not said.has("by_the_way")
    # "why vue and not react" is cut in two, and neither half refuses anything.
    if not clauses[1:] or said.after("opener").equals("why_not_that"):
        return said.has("plainly_asked") or said.after("opener").has("plainly_asked")
    asked = [_asks(each, card) for each in clauses_of(said)]
    leading = [each for each, asks in zip(clauses, asked, strict=True) if not asks]
    return asked[-1] and all(map(_leads_up, leading))


def _asks(clause: Passage, card: Card) -> bool:
    # A description may hold question words: 「看看还有什么课」.
    if card.topic in ("features", "users", "scenario") and "?" not in clause.low:
        return clause.after("opener").has("sure_question")
    return is_question(clause)


def _leads_up(clause: Passage) -> bool:
    return clause.says("before_asking") or clause.after("opener").equals("supposing")
