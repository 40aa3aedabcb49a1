"""Approval, "you decide", skips, questions and chatter do one thing, and record nothing else."""

from functools import cache

import pytest

from spec.commands import Ask, Choose, OffTopic, Proceed, SetFact
from spec.reading import read_message, unless_guessed
from tests.support.interview import started

IDEAS = {"zh": "想给瑜伽馆做个约课的网页", "en": "A booking page for my yoga studio"}
RECOMMENDED = Proceed(how="recommended")


@cache
def state(idea, step):
    return started(idea, until=step).state


def read(step, text):
    at = state(IDEAS["en" if text.isascii() else "zh"], step)
    return unless_guessed(read_message(text, at), text, at)


def cases(**by_step):
    return pytest.mark.parametrize(
        ("step", "text"),
        [(step, text.strip()) for step, texts in by_step.items() for text in texts.split("|")],
    )


def accepts(commands):
    return RECOMMENDED in commands or Choose(options=["confirm"]) in commands


@cases(
    rules="""no comments section | fine no notes field | looks good with waitlist | confirm by email
    | looks good minus deposits | I'll confirm tomorrow | ok let me read | sounds good in theory
    | customers confirm | 老师确认 | 家长同意 | 短信确认 | 确认收货 | 确认后发货 | 满意度
    | 我确认一下 | 好的我看看 | 没问题的话我明天确认""",
    plan="nice name | 名字不错",
    boundary="not enough | that's not all I need | 这些还不够 | 够了吗 | 够呛 | just that one | 登录就够了",
)
def test_a_word_of_approval_alone_confirms_nothing(step, text):
    assert not accepts(read(step, text))


@cases(
    rules="nothing to cross out, go ahead | 一条都不用删 | 不动了，就这样",
    scenarios="I'd call this finished | these'll do",
    boundary="that'll do for a first version | 这些够用了 | 不用再加了 | 行，其他的以后再加 | that's enough",
)
def test_approval(step, text):
    commands = read(step, text)
    assert accepts(commands)
    assert len(commands) == 1


@cases(
    features="""what sort of things do people usually put here | 别家瑜伽馆一般都放些啥功能 | 得写几条啊
    | 是一条一条写还是写一段话 | 能不能给点提示""",
    users="""do my teachers count as colleagues | me and my sister, does that count as a team
    | 我排课，学员约，这算哪种""",
    architecture="""with the second one who looks after it | so the first one is free right
    | 第二个是按月收还是按年收 | 如果选第一个，换电脑数据还在不""",
    readback="If there's no login, who can see it? | 不保存的话，下次还能看吗？",
    stack="why vue and not react",
    rules="can members cancel on the day",
    plan="每天得花几个小时 | 先问一下，服务器去哪买",
)
def test_a_question_is_only_asked_and_quoted_as_typed(step, text):
    [command] = read(step, text)
    assert isinstance(command, Ask)
    assert command.text == text


@cases(
    features="""see how many spots are left | do a daily count | 显示课程在哪上 | 学员能查自己还能约几节
    | if a class is full, can you add a waitlist""",
    scenario="when someone wants to know where do they park | 下班路上想着晚上去哪上课",
)
def test_a_description_may_hold_question_words(step, text):
    assert not any(isinstance(each, Ask) for each in read(step, text))


@cases(readback="no login. what does saved mean? | 不用登录，数据存哪？")
def test_a_decision_before_a_question_stands(step, text):
    assert any(isinstance(each, SetFact) and each.key == "login" for each in read(step, text))


@cases(
    features="""just stick in whatever a gym normally has | give me the standard set | no idea, suggest some
    | 你参考别的健身房帮我写几条 | 跟别家差不多就行 | 我没啥头绪，你替我列一下""",
    scenario="pick whichever fits best",
    rules="规则你看着办",
)
def test_leaving_it_to_us(step, text):
    assert read(step, text) == [RECOMMENDED]


@cases(
    features="""add whatever classes the teacher usually runs | whatever studios usually have plus gift cards
    | what works for each member | 你帮我列个课表 | 你看着办，但要有提醒"""
)
def test_a_named_wish_is_not_left_to_us(step, text):
    assert RECOMMENDED not in read(step, text)


@cases(
    features="my mind's gone blank, skip | I'll fill this in later | 暂时想不出来，先跳过",
    users="rather not say right now",
    rules="can't concentrate right now, next | leave these for now",
)
def test_a_skip_with_its_excuse(step, text):
    assert read(step, text) == [Proceed(how="skip")]


@cases(features="hold on, my yoga teacher just arrived | 稍等，来了个送货的", users="ooh a fox in the garden")
def test_an_interruption(step, text):
    assert read(step, text) == [OffTopic()]


@cases(scenario="今年猪肉又贵了不少 | 上回去海边晒惨了 | I've had four coffees today")
def test_an_anecdote_is_not_the_scenario(step, text):
    assert not any(isinstance(each, SetFact | Choose) for each in read(step, text))
