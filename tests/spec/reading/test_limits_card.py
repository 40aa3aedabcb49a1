"""Mixed answers to the limits card: nothing that they give is lost, and no reason becomes a limit."""

from functools import cache

import pytest

from tests.support.interview import Interview

IDEAS = {True: "A booking page for my pottery classes", False: "给我的陶艺课做个预约页面"}


@cache
def _at_the_card(english):
    interview = Interview()
    interview.say(IDEAS[english])
    return interview.follow(until="limits").state


def after(text):
    interview = Interview()
    interview.state = _at_the_card(text.isascii()).clone()
    interview.say(text)
    return interview


def limits(interview):
    return {limit.about: limit.text for limit in interview.spec.limits}


@pytest.mark.parametrize(
    ("text", "expected", "region"),
    [
        ("9 potters, we're in Bristol", {"scale": "9 potters", "region": "we're in Bristol"}, "overseas"),
        ("$8 a month, Oamaru", {"budget": "$8 a month", "region": "Oamaru"}, None),
        ("just me and im in tulsa", {"scale": "just me", "region": "im in tulsa"}, None),
        ("8, one user", {"scale": "one user"}, "overseas"),
        ("8, 5. Twelve helpers", {"deadline": "Live within a month", "scale": "Twelve helpers"}, "overseas"),
        ("we're a club so 2", {"free": "As close to free as possible"}, None),
        ("Ready by May 1. 12 people", {"deadline": "Ready by May 1", "scale": "12 people"}, None),
        ("$20 a month, actually make that 15", {"budget": "$20 a month, actually make that 15"}, None),
        ("$9 a month, no wait 5", {"budget": "$9 a month, no wait 5"}, None),
        ("over 100 users, 8", {"scale": "over 100 users"}, "overseas"),
        ("几百号人", {"scale": "几百号人"}, None),
        ("4, no wait 5", {"deadline": "Live within a month"}, None),
        ("a fiver a month, no rush", {"budget": "a fiver a month"}, None),
        ("free isn't necessary. 25 kids", {"scale": "25 kids"}, None),
        ("8, there's no signal in the shed", {"offline": "there's no signal in the shed"}, "overseas"),
        ("users are in China and Canada", {"region": "users are in China and Canada"}, "both"),
        ("二十来个人 洛阳", {"scale": "二十来个人", "region": "洛阳"}, "mainland"),
        ("选2，我们在乐清", {"free": "尽量不花钱", "region": "我们在乐清"}, None),
        ("2 7 就我们仨", {"free": "尽量不花钱", "scale": "就我们仨"}, "mainland"),
        ("每月100 算了60吧", {"budget": "每月100 算了60吧"}, None),
        ("窑有两台，五个人用，预算还没定", {"scale": "五个人用"}, None),
        ("一年六百，赶在11月市集之前", {"budget": "一年六百", "deadline": "赶在11月市集之前"}, None),
    ],
)  # fmt: skip
def test_each_measure_is_kept_under_its_own_heading(text, expected, region):
    interview = after(text)

    assert (limits(interview), interview.spec.value("region")) == (expected, region)
    assert interview.card.step != "limits"


@pytest.mark.parametrize(
    "text",
    ["no idea, the board meets next week", "nah, none",
     "I'd have to ask about money", "钱的事得去问老板"],
)  # fmt: skip
def test_what_is_undecided_is_no_limit(text):
    interview = after(text)

    assert not interview.spec.limits
    assert interview.card.step != "limits"


def test_a_question_about_a_place_does_not_choose_it():
    assert after("why would it be in China?").spec.value("region") is None
    assert after("why China? we're in Wales").spec.value("region") == "overseas"
