"""Answers to the users, scenario and deciding questions that do more than name an option."""

import pytest

from spec.cards import Card, Option
from spec.catalogue.loader import catalogue
from spec.commands import PutLine, SetFact
from spec.facts import Draft, Kind
from spec.reading import read_by_card
from spec.reading.lexicon import lists
from spec.reading.replies import list_name
from spec.wording import say
from tests.support.interview import Interview
from tests.support.reading import notation, state_at, table

PARTS = [
    *catalogue().capabilities.values(),
    *(f for b in catalogue().blueprints.values() for f in b.features),
]
QUESTIONS = [question for part in PARTS for question in part.questions]
STANDING = {
    "users": ("users", ["users.each", "users.self", "users.circle"]),
    "visitors": ("users", ["users.circle", "users.public", "users.self"]),
    "scenario": ("scenario", ["use.occasional", "use.daily"]),
}

# The card, or a part of its question in English: answers => commands, with a note as "note".
READ = """
users: 3吧 我做账我姐收钱 | 3, my sister does the till | 我们合唱团二十来个人 => choose 3
users: the eight of us in the choir => choose 3
users: 摊上就我一个人 | just me and my old van | 先自己用，以后再给同事 => choose 2
users: me alone. the bank only gets a printout => choose 2; set multi_user False
users: only me and Priya enter things | 自己用，哦不对，我妹也要看 | not just me, my flatmates too => choose 3
users: 同事也能用，各记各的 | other beekeepers, with their own hives => choose 1
users: only me, I enter them and hand them out => choose 2
users: just me, and it must print labels => choose 2; note
scenario: 渴了就点一杯 | whenever a bill comes in | both, but mainly a quick check => choose 1
users: mainly me but my wife might look => choose 3
users: just my grandson => set users just my grandson
users: anybody who walks past the stall => set users anybody who walks past the stall
visitors: 谁刷到谁看，大多不认识 | any walker in the county, we won't know them => choose 2
scenario: 两种情况都有 | a bit of both | 顾客是1，老板是2 => choose 1+2
scenario: 一次抄不完，下回往下抄 | a quilt takes me months | 1.. no wait 2 | more the second => choose 2
scenario: 找不到东西就马上查 | when they can't remember they need a quick look => choose 1
scenario: 付完款就走 | it's a one-off, in and out | 不会经常用的 => choose 1
scenario: up a ladder in the orchard with no signal => set scenario up a ladder in the orchard with no signal
report contain: 5 is too few, 9 => choose 5; revise 5 Up to 9 subjects can be compared side by side.
comments need: 要的，怕有人发广告 | don't show them until I approve => choose 2
kinds of user: 三种 我、教练、学员 => choose 2
sections are shown: all but the faq, nobody asks anything => choose 1+2+3+4+5
How precise: 不要小数 | round numbers, nobody counts pennies => choose 2
How precise: 整数吧，不过必须往上进 | whole numbers, but always round down => choose 2; note
on demand: 点的时候开一下，一直开太费电 | no way do I want it on all the time => choose 1
file mainly for: 第一个吧，算了还是打出来 | to stick on the fridge => choose 2
reminder reach: 短信和邮件都发 | email for the parents and texts for the staff => note
one person submit: 每户一份，按门牌算 | once per household => note
find things: 1和3，分类不要 | 1 + 3 so I can spot the urgent ones => choose 1+3
find things: 1和4，状态就分借出和在库 | 1 and 4, like lent or returned => choose 1+4; note
report contain: 除了排名和饼图都要 | all except the ranking and the pie => choose 1+4+5+6
report contain: 你理解错了，这里不需要统计 | none of these, just one total for the week => note
report contain: 5, but 8 and not 5 => choose 5; revise 5 Up to 8 subjects can be compared side by side.
"""
NOT_CHOSEN = """
users: 1还是3呢 | which one would you pick? | 以后再说
scenario: 两个都不是 | not both | 这两个有啥区别
cancel by themselves: 提前 6 小时 | 3 days before
reminder reach: 别发短信 | no emails | 要是免费就短信，不然邮件 | text if it's free, otherwise email
"""


def card_of(name, language):
    if name in STANDING:
        step, keys = STANDING[name]
        labels = [say(f"plain.{key}", language) for key in keys]
        options = [
            Option(id=str(place), label=label, effects=[SetFact(key=step, value=label)])
            for place, label in enumerate(labels, 1)
        ]
        return Card(topic=step, step=step, question="?", options=options)
    question = next(each for each in QUESTIONS if name in each.text.en)
    rules = [
        Draft(id=str(n), kind=Kind.RULE, text=a.rule[language]) for n, a in enumerate(question.answers, 1)
    ]
    options = [
        Option(id=rule.id, label=answer.label[language], detail=rule.text, effects=[PutLine(draft=rule)])
        for rule, answer in zip(rules, question.answers, strict=True)
    ]
    return Card(
        topic="q:any",
        step="decide",
        question=question.text[language],
        options=options,
        multiple=question.multiple,
        typed=Draft(id="own", kind=Kind.RULE, text=""),
    )


def read(name, text):
    card = card_of(name, "en" if text.isascii() else "zh")
    return read_by_card(text, state_at("hours").model_copy(update={"card": card}))


@pytest.mark.parametrize(("name", "text", "expected"), table(READ))
def test_an_answer_is_read_whole(name, text, expected):
    commands = read(name, text)

    assert "; ".join("note" if each.do == "note" else notation(each) for each in commands) == expected
    assert all(each.text in text for each in commands if each.do == "note")
    assert all(each.words in text for each in commands if each.do == "choose")


@pytest.mark.parametrize(("name", "text", "_"), table(NOT_CHOSEN.strip().replace("\n", " => -\n") + " => -"))
def test_a_doubt_a_denial_or_another_figure_picks_nothing(name, text, _):
    assert "choose" not in [each.do for each in read(name, text)]


def test_every_answer_in_the_catalogue_has_its_wordings():
    names = {list_name(question, answer) for question in QUESTIONS for answer in question.answers}

    assert names <= set(lists())


def test_the_fact_holds_the_option_and_what_was_said_of_it():
    interview = Interview()
    interview.say("A tool to work out glaze recipes")
    while interview.card.step != "users":
        interview.say("you decide" if interview.card.options else "work out a recipe")

    interview.say("the six of us at our studio")
    assert interview.facts["users"] == f"{say('plain.users.circle', 'en')} (the six of us at our studio)"

    labels = [option.label for option in interview.card.options]
    interview.say("both")
    assert interview.facts["scenario"] == "; ".join(labels)
