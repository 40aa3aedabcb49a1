"""The options that stand on a card in every interview, meant in other words, and what only resembles them."""

from functools import cache

import pytest

from spec.commands import Choose, Constrain, SetFact
from spec.reading import read_message
from spec.state import State
from tests.spec.reading.test_ways_to_choose import outcome
from tests.support.interview import started
from tests.support.reading import table

IDEAS = {"en": "A sign-up sheet for our choir's bake sale", "zh": "想给我们楼做个借梯子登记的小工具"}
# A language and a step: messages => a part of each picked option's label, or its id.
MEANT = """
en users: I'm the only one who'll use it | me, and nobody else | me myself and i => Only me
en users: not for the singers, only me | nobody else will use it | neither 1 nor 3 => Only me
en users: just me and my brother | our team at the office | not only me, our whole club => A group
en users: not 1 or 2 => A group
zh users: 目前就我 | 不想给别人用 | 员工不碰，我一个人在电脑上记 => 只有我自己
zh users: 我们部门的同事 | 不是陌生人，大家互相认得 => 彼此认识
en scenario: not a one-off, it's ongoing | every few days, building on last time => come back often
en scenario: one-off really | not often, just when they need it => need comes up
zh scenario: 不是临时的，得长期用 | 每天都要用 => 经常回来
zh scenario: 偶尔用一下 | 不是天天用，需要了才打开 => 临时需要
en limits: a week is too tight, a month is fine => month
en limits: we're a charity so as cheap as possible => free
en limits: the $20 one => cheap
en limits: haven't made up our minds => undecided
zh limits: 一周来不及，一个月内 => month
zh limits: 人数不过百 => hundred
en approach: the one with the star | nothing too ambitious => conservative
en approach: the home screen can wait | the one that won't run late => conservative
zh approach: 打星那个吧 | 别那么激进 => conservative
en architecture: the $0 one | whichever is less work | keep it on my laptop => frontend
en architecture: the second is too expensive so the first | the one you starred => frontend
en architecture: the first can't share, so the other | the one that syncs between devices => separate
en architecture: first one has no login so it has to be the second | I'll pay the 30 => separate
zh architecture: 0元的 | 第二个太贵，还是第一个 => frontend
zh architecture: 纯前端不能登录，那就另一个吧 | 能多人共享的那个 => separate
"""
NOT_MEANT = """
en users: nobody else, just my dad | not me, my staff | not only me | strangers lending to each other => -
zh users: 我一个亲戚用 | 我自己小区的住户 | 就我一个人管，学员来约 | 我一个人住的奶奶 | 顾客不用 => -
en scenario: once a year, when the results come out | every week at the market when the till dies => -
en scenario: not every day | both really, daily and one-off => -
zh scenario: 每天早上开店前点货的时候 | 有时天天用有时临时用 => -
zh limits: 一个月太短了，两个月 | 一周太赶了 => -
en architecture: is the starred one cheaper | $30 a month max | I can't pay $30 a month => -
en architecture: data must stay on my device | we need login => -
en architecture: front end only can't sync, and it must work offline, so the other => -
zh architecture: 每月不能超过30元 | 纯前端不能共享，数据不能出境，选另一个 => -
"""
# On the cards of other interviews: messages => the places picked.
ELSEWHERE = """
market approach: add the private messages | I need private messages, so that one => 3
market approach: neither reduced nor ambitious => 2
market approach: conservative plus private messages | don't add private messages => -
market architecture: the cheaper of the two | neither of us can run a server => 2
market architecture: the one that lets us share => -
tea approach: 最快能用上的那个 => 1
tea approach: 保守方案加上统计 => -
inn users: 不是陌生人 => -
"""


@cache
def state_at(name: str) -> State:
    language, step = name.split()
    return started(IDEAS[language], until=step).state


@pytest.mark.parametrize(("name", "text", "expected"), table(MEANT))
def test_a_standing_option_is_picked_and_nothing_else_is_recorded(name, text, expected):
    state = state_at(name)
    options = state.card.options
    ids = [each.id for each in options if each.id == expected]
    ids = ids or [each.id for each in options if expected in each.label]
    assert read_message(text, state) == [Choose(options=ids)]


@pytest.mark.parametrize(("name", "text", "_"), table(NOT_MEANT))
def test_what_only_resembles_one_picks_nothing(name, text, _):
    assert not any(isinstance(each, Choose) for each in read_message(text, state_at(name)))


def test_a_need_given_as_the_reason_is_kept_beside_the_pick():
    pick, fact = read_message("we need login so the second", state_at("en architecture"))
    assert pick == Choose(options=["separate"])
    assert isinstance(fact, SetFact)
    assert (fact.key, fact.value) == ("login", True)


def test_haste_stays_a_limit_where_no_deadline_is_picked():
    commands = read_message("不想花钱，越快越好", state_at("zh limits"))
    assert any(isinstance(each, Constrain) and each.text == "越快越好" for each in commands)


@pytest.mark.parametrize(("name", "text", "expected"), table(ELSEWHERE))
def test_a_way_is_picked_by_what_it_builds_unless_that_is_amended(name, text, expected):
    assert outcome(text, name) == expected


def test_a_need_that_is_denied_picks_the_front_end():
    assert read_message("I don't need logins so the first", state_at("en architecture"))[0] == Choose(
        options=["frontend"]
    )


@pytest.mark.parametrize("text", ["we need login so the other", "we need login so the first"])
def test_a_need_picks_no_way_that_is_not_named_or_cannot_meet_it(text):
    assert Choose(options=["separate"]) not in read_message(text, state_at("en architecture"))
