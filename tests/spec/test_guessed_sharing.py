"""Who uses it bears on the read-back's guess at shared data."""

import pytest

from spec.commands import SetFact
from tests.support.interview import started

CHOIR = "A page for borrowing sheet music", "list the scores\nborrow a score"


@pytest.mark.parametrize(
    ("idea", "features", "users", "shared"),
    [
        (*CHOIR, "3", True),
        (*CHOIR, "the singers in our choir", True),
        ("做个借乐谱的网页", "乐谱列表\n借乐谱", "第三个", True),
        (*CHOIR, "1", False),
        (*CHOIR, "only me", False),
        ("A tip calculator", "work out the tip", "3", False),
    ],
)
def test_a_group_is_guessed_to_share_what_is_saved_behind_a_login(idea, features, users, shared):
    interview = started(idea, until="users", features=features)
    interview.say(users)
    guesses = [line.effect for line in interview.follow(until="readback").card.lines]
    values = {each.key: each.value for each in guesses if isinstance(each, SetFact)}
    assert (values["multi_user"], values["login"]) == (shared, shared)
