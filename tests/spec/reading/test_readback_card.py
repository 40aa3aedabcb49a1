"""Answers to the read-back, which correct guesses by name or position and give reasons beside them."""

import pytest

from spec.cards import Card, CardLine, Option
from spec.commands import SetFact
from spec.facts import NEEDS, Spec, Statement
from spec.reading import read_by_card
from spec.state import State
from tests.support.reading import ORIGIN, notation, table


def read(text, guess):
    guesses = [
        *(SetFact(key=need, value=guess == "all") for need in NEEDS),
        SetFact(key="platform", value="web"),
    ]
    card = Card(
        kind="readback",
        topic="readback",
        step="readback",
        question="?",
        lines=[CardLine(id=each.key, text=each.key, effect=each) for each in guesses],
        options=[Option(id="confirm", label="That is right", recommended=True)],
    )
    state = State(spec=Spec(idea=Statement(text="约课", origin=ORIGIN)), card=card)
    return "; ".join(sorted(map(notation, read_by_card(text, state))))


CASES = """
none: 1 and 2 are wrong | 头两条说反了 => set multi_user True; set storage True
none: no yes yes yes | 除了第一条都没问题 => choose confirm; set storage True
none: no point if it doesn't save | 不保存我怎么对账 | 得存下来，要看一整年的 => set storage True
none: my mum needs to see it too | 店里三个人都要能看到 => set multi_user True
none: 要设密码，里面有住址 | The login bit is wrong => set login True
none: it has to save, these are my accounts => set storage True
none: 网页改小程序 | 最好是小程序，网页老人不会用 => set platform mini_program
none: not a website, an app | 想要app 网页我懒得开 => set platform phone_app
none: an app, the barn has no signal => constrain the barn has no signal offline; set platform phone_app
none: yes, provided it works on tablets => choose confirm; constrain provided it works on tablets other
none: 学员不用登录，老师要登录 => note 学员不用登录，老师要登录; set login True
none: yep no passwords, I have too many | 对，就我自己用，不用共享 => choose confirm
all: 登录就免了吧，老人不会弄 | 还要登录啊，太麻烦了 | 第三条不要 => set login False
all: it's only me, drop the sharing and the login => set login False; set multi_user False
all: all right apart from the login | logging in is a hassle. rest ok => choose confirm; set login False
all: ok, but buyers mustn't see other orders => choose confirm; note buyers mustn't see other orders
"""


@pytest.mark.parametrize(("guess", "text", "expected"), table(CASES))
def test_a_correction_is_read_and_its_reason_passed_over(guess, text, expected):
    assert read(text, guess) == expected


@pytest.mark.parametrize(
    "text",
    ["the last one is wrong, the rest is fine", "not a web page",
     "would I need a login?", "要不要登录我没想好"],
)  # fmt: skip
def test_a_doubt_or_an_unfinished_correction_confirms_nothing(text):
    found = read(text, "none")

    assert "confirm" not in found
    assert "set " not in found
