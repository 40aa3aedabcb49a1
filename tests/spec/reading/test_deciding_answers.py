"""Answers to the catalogue's deciding questions, in other words than their labels."""

from functools import cache

import pytest

from spec import drafts
from spec.cards import Card, Option
from spec.catalogue.loader import catalogue
from spec.commands import Choose, Note, Suggest
from spec.reading import read_by_card, read_message
from tests.support.reading import state_at, table

# A part of the question in English: answers => the places of the options meant.
MEANT = """
people log in: 手机号收个码就能进 | just text them a code => 3
people log in: 微信一键登录 | sign in with google => 4
get an account: 得有人邀请才能进 | invite only => 2
get an account: 账号我来建 | I'll create them myself => 3
pays for using: 费用算我的 | it's on me => 1
device is off: 关机了也得跑 | it should be going 24/7 => 2
cancel by themselves: 提前一天吧 | the day before => 2
cancel by themselves: 只要还没开始就行 | right up to the last minute => 3
How precise: 取整就好 | just round it => 2
people respond: 打个分，再点个赞 | star ratings and a thumbs up => 2 3
comments need: 先给我看过再放出来 | I want to check them first => 2
comments need: 不用审，发了就显示 | they go straight up => 1
converted at a time: 批量弄 | loads at once => 2
editing start: 套模板 | from ready-made ones => 2
one person submit: 想填几次填几次 | as many as they like => 3
play together: 单机的 | solo => 1
play together: 一部手机轮着玩 | we pass the phone around => 2
file mainly for: 怕丢，留个底 | in case I lose my laptop => 3
stock tracked: 要看保质期 | by use-by date => 3
kind of chat: 拉个群聊 | group chats => 2
buyer get what: 自己来拿 | they collect it => 1
buyer get what: 寄过去 | I post it to them => 2
people connect: 加好友那种 | friend requests => 3
Who can publish: 就我一个人发 | just me => 2
find things: 搜名字，或者看哪天的 | keywords or the calendar => 1 5
report contain: 看走势，还能导出来 | a trend and a csv export => 1 6
report contain: 来个饼图 | a pie would be good => 2
kinds of user: 还得有店员 | we have employees too => 2
form is it shared: 发个网址 | a url => 1
sections are shown: 做过的项目和客户好评 | my portfolio and reviews => 2 5
time run: 番茄钟那种 | pomodoro style => 3
time run: 倒计时 | a countdown => 1
file is mostly: 就传照片 | just photos => 2
month start: 发工资那天 | when I get paid => 2
messages kept: 留一个礼拜 | a week is plenty => 2
event is full: 让他们排队等 | put them in a queue => 2
old data: 直接覆盖 | overwrite it => 1
cards answered: 四选一 | pick from a few => 2
author of a topic: 允许不留名 | let them be anon => 2
few people order: 凑够了才开 | we need a minimum => 2
ticket reach: 谁有空谁接 | whoever's free grabs it => 1
lessons be taken: 跳着看也行 | they can jump around => 1
originals kept: 要高清的 | full quality please => 1
One page or: 单页往下滑 | one long page => 1
"""
NOT_MEANT = """
report contain: 别给我画饼图 | no pie charts => 2
comments need: 我可不想先审 | I don't want to check them first => 2
time run: 番茄钟太烦了 | I hate pomodoro => 3
cancel by themselves: 提前 6 小时 | 6 hours before => 1 2 3
messages kept: 留 90 天 | keep them for 90 days => 1 2
find things: search by postcode => 1
missed check-in: 不能补最近的 | not for the last week => 1
"""


@cache
def questions():
    features = [feature for each in catalogue().blueprints.values() for feature in each.features]
    holders = [*catalogue().capabilities.values(), *features]
    return [question for holder in holders for question in holder.questions]


def state_asking(part, text, **fields):
    language = "en" if text.isascii() else "zh"
    question = next(each for each in questions() if part in each.text.en)
    options = [
        Option(id=str(place), label=getattr(each.label, language), detail=getattr(each.rule, language))
        for place, each in enumerate(question.answers, 1)
    ]
    asked = getattr(question.text, language)
    card = Card(topic="q:any", question=asked, options=options, multiple=question.multiple, **fields)
    return state_at("hours").model_copy(update={"card": card})


def read(part, text):
    return read_message(text, state_asking(part, text))


def read_on_its_card(part, text):
    return read_by_card(text, state_asking(part, text, step="decide", typed=drafts.rule("", "")))


def places(commands):
    return [each for command in commands if isinstance(command, Choose | Suggest) for each in command.options]


@pytest.mark.parametrize(("question", "text", "expected"), table(MEANT))
def test_a_paraphrase_is_picked_or_suggested(question, text, expected):
    assert places(read(question, text)) == expected.split()


@pytest.mark.parametrize(("question", "text", "unmeant"), table(NOT_MEANT))
def test_a_denial_or_another_figure_is_no_paraphrase(question, text, unmeant):
    assert not set(places(read(question, text))) & set(unmeant.split())


def test_what_no_option_says_is_kept_beside_those_picked():
    text = "a pie chart and the oldest unpaid bill"

    commands = read("report contain", text)

    assert places(commands) == ["2"]
    assert [each.text for each in commands if isinstance(each, Note)] == [text]


@pytest.mark.parametrize("text", ["别打星，打分伤感情，剩下的都要", "no ratings, keep the rest"])
def test_one_answer_refused_and_the_others_wanted_picks_the_others(text):
    assert places(read_on_its_card("people respond", text)) == ["1", "3", "4"]


def test_an_answer_that_allows_only_one_thing_is_not_picked_when_another_is_wanted_too():
    text = "主要是图片，不过还有几段录像也想放进去"
    assert read_on_its_card("file is mostly", text) == [Note(text=text)]


@pytest.mark.parametrize("text", ["打星有点怪，另外三个都要", "stars feel odd, the other three"])
def test_the_other_three_leave_out_the_one_that_was_spoken_of(text):
    assert places(read_on_its_card("people respond", text)) == ["1", "3", "4"]
