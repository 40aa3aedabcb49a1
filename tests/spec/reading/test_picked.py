"""An option named outright amid other words."""

import pytest

from spec.cards import Card, Option
from spec.commands import Choose
from spec.reading.by_card.picked import naming, pick_with_reason
from spec.reading.passage import Passage

CARD = Card(
    topic="q:paying",
    question="How do they pay?",
    options=[
        Option(id="shop", label="At the shop", recommended=True),
        Option(id="online", label="Online"),
        Option(id="monthly", label="按月结算"),
    ],
)


@pytest.mark.parametrize(
    ("text", "option"),
    [
        ("2. I can't be chasing people", "online"),
        ("1 is fine we have a till", "shop"),
        ("nobody carries cash so the second one", "online"),
        ("Online (not like my father)", "online"),
        ("1, no wait, 2", "online"),
        ("not 2, the recommended one", "shop"),
        ("3 都是老客户", "monthly"),
        ("1肯定不行 就2", "online"),
        ("都是熟人，那就按月结算吧", "monthly"),
        ("1吧…算了还是3", "monthly"),
    ],
)
def test_a_reason_beside_a_pick_is_passed_over(text, option):
    assert pick_with_reason(Passage.of(text), CARD) == [Choose(options=[option])]


@pytest.mark.parametrize(
    "text",
    [
        "1 or 2",
        "1, 2",
        "2 people work here",
        "not the second one",
        "the second one scares me",
        "2, but regulars pay later",
        "2, what does it cost?",
        "2, no wait",
        "the other one",
        "选1的话要找零吗",
        "第二个太麻烦",
        "3个人用",
    ],
)
def test_anything_more_or_less_is_no_such_pick(text):
    assert pick_with_reason(Passage.of(text), CARD) is None


def test_what_stands_beside_the_pick_is_kept_as_typed():
    found = naming(Passage.of("Not 1. Online, but Regulars pay later"), CARD)
    assert [each.id for each in found.denied] == ["shop"]
    assert [each.raw for each in found.rest] == ["but Regulars pay later"]
