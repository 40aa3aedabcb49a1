"""Words that take a choice back, scorn it or only grant it never leave that choice standing."""

import pytest

from spec.commands import AddFeature, Choose, Constrain, Exclude, Prefer, Reject, SetFact, Suggest, Unsure
from spec.reading import read_by_card
from tests.support.interview import started
from tests.support.reading import table

IDEAS = {True: "A booking page for my yoga studio", False: "做个瑜伽馆约课的网页"}
UNLISTED = {True: "A tool for my sled dog kennel", False: "做个雪橇犬的小工具"}

# Card: answers => the option that they do not want.
UNWANTED = """
approach: 激进的看着不错，可我等不了，定好的做完就行 | ambitious sounds great but no time => ambitious
approach: 3，哦不对会超时，往回退一点 | 3. oh hang on that runs late, one down => ambitious
architecture: BaaS方便是方便，可我不想被绑住 | my own server rather than the ready-made cloud => baas
architecture: 前后端分离还得有人管，谁会弄啊 | a back end seems a bit much for us => separate
limits: 一周哪够，一个月内吧 | within a week. no wait I'm on holiday, a month => week
limits: 每月100？我可掏不起，免费的吧 | $20 a month for this?? free please => cheap
"""


def read(step, text, ideas=IDEAS, features=""):
    interview = started(ideas[text.isascii()], until=step, features=features)
    return read_by_card(text, interview.state), interview.card


def chosen(found):
    return [option for each in found if isinstance(each, Choose) for option in each.options]


@pytest.mark.parametrize(("step", "text", "option"), table(UNWANTED))
def test_what_is_turned_down_is_not_chosen(step, text, option):
    found, card = read(step, text)
    assert option in [each.id for each in card.options]
    assert option not in chosen(found)


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("only me. well no the vet looks at it too so 3", "A group"),
        ("each on their own? they'd never cope. all of us together", "A group"),
        ("哪有只给我自己看的，当然是亲戚朋友啊", "一群"),
    ],
)
def test_a_pick_in_the_words_that_stand_is_taken(text, label):
    found, card = read(
        "users", text, UNLISTED, "log runs, weigh dogs" if text.isascii() else "记训练，记体重"
    )
    assert [each.label.startswith(label) for each in card.options if each.id in chosen(found)] == [True]


@pytest.mark.parametrize(
    ("step", "text", "option"),
    [
        ("architecture", "b 我一个教瑜伽的哪会维护服务器", "baas"),
        ("approach", "2. who wants all those extras", "conservative"),
    ],
)
def test_scorn_that_is_the_reason_for_a_pick_leaves_it(step, text, option):
    assert chosen(read(step, text)[0]) == [option]


@pytest.mark.parametrize(
    ("step", "text"),
    [
        ("readback", "all good. every phone app I have tried is full of ads"),
        ("readback", "改成手机App吧，哦还得下载啊，那不改了"),
        ("stack", "netlify please. oh never mind, leave it as is"),
        ("stack", "我表哥说用React，不过又不是他做，就按你写的来"),
        ("boundary", "drop the reminders. no, keep it, people forget"),
    ],
)
def test_a_card_that_is_left_as_it_is_changes_nothing(step, text):
    found, _ = read(step, text)
    assert [each for each in found if isinstance(each, SetFact | Prefer | Reject | Exclude)] == []


def test_an_approval_with_a_wish_still_changes_the_guess():
    found, _ = read("readback", "all good. make it a phone app please")
    assert SetFact(key="platform", value="phone_app") in found
    assert not any(isinstance(each, Suggest) for each in found)


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        (
            "log each run, weigh the dogs, sell merch. actually scrap the merch",
            ["log each run", "weigh the dogs"],
        ),
        ("记训练\n记体重\n卖周边\n最后那个当我没说", ["记训练", "记体重"]),
        ("记训练，记体重，传比赛视频。视频还是算了", ["记训练", "记体重"]),
    ],
)
def test_a_feature_that_is_taken_back_leaves_the_list(text, kept):
    found, _ = read("features", text, UNLISTED)
    assert [each.text for each in found if isinstance(each, AddFeature)] == kept


@pytest.mark.parametrize(
    ("text", "region"), [("我们在马来西亚，不在中国大陆", "overseas"), ("人在大陆，国外的不考虑", "mainland")]
)
def test_a_region_that_is_denied_is_not_added(text, region):
    interview = started(IDEAS[False], until="limits")
    interview.say(text)
    assert interview.facts["region"] == region


def test_two_separate_things_say_nothing_of_sharing():
    found, _ = read("readback", "Booking and paying are two separate things. Rest is right")
    assert [each for each in found if isinstance(each, SetFact)] == []


@pytest.mark.parametrize(
    ("step", "text", "change"),
    [
        ("readback", "能改成手机App吗？别的都对", SetFact(key="platform", value="phone_app")),
        ("readback", "no account is good but I do want a pin on it", SetFact(key="login", value=False)),
    ],
)
def test_a_request_or_a_plain_liking_is_no_reversal(step, text, change):
    assert change in read(step, text)[0]


def test_a_corrected_pick_is_not_lost_beside_a_fact():
    assert chosen(read("architecture", "1. actually no 2, we need logins")[0]) == ["baas"]


def test_a_corrected_sum_is_no_pick():
    found, _ = read("limits", "$10 a month, actually make that 5")
    assert [type(each) for each in found] == [Constrain]


def test_a_fact_in_words_that_were_taken_back_is_not_kept():
    found, _ = read("users", "我自己用 哦不对 兽医也得记", UNLISTED, "记训练，记体重")
    assert [each for each in found if isinstance(each, SetFact) and each.key == "multi_user"] == []


@pytest.mark.parametrize(
    ("step", "text", "change"),
    [
        ("readback", "yes. it runs as a phone app", SetFact(key="platform", value="phone_app")),
        ("readback", "对，做成手机App", SetFact(key="platform", value="phone_app")),
        ("stack", "数据库用MySQL，听你的", Prefer(category="database", name="MySQL")),
        ("approach", "ambitious sounds great, but add a waiting list too", Choose(options=["ambitious"])),
        ("limits", "$20 a month? that works for me", Choose(options=["cheap"])),
    ],
)
def test_a_yes_beside_a_choice_does_not_undo_it(step, text, change):
    assert change in read(step, text)[0]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("log runs, weigh dogs, sell merch. actually no login is needed to log runs", "log runs"),
        ("log runs\nweigh dogs\nactually I always forget to weigh them so remind me", "weigh dogs"),
        ("log runs, weigh dogs, sell merch. actually no, keep the merch", "sell merch"),
        ("记训练，记体重，卖周边。想了想体重不用每天记", "记体重"),
        ("记训练，记体重，传比赛视频。视频还是算了。另外要能记疫苗", "记疫苗"),
        ("log runs, weigh dogs, sell merch. actually scrap the merch and add vet visits", "vet visits"),
    ],
)
def test_a_feature_that_is_not_taken_back_stays(text, kept):
    found, _ = read("features", text, UNLISTED)
    assert any(isinstance(each, AddFeature) and kept in each.text for each in found)


@pytest.mark.parametrize(
    ("text", "kept", "gone"),
    [
        ("30 users, within a week. no who am I kidding, a month", ["30 users", "month"], "week"),
        ("free would be nice but I can pay $10 a month", ["$10"], "free"),
    ],
)
def test_only_the_limit_that_has_a_rival_gives_way(text, kept, gone):
    interview = started(IDEAS[True], until="limits")
    interview.say(text)
    limits = " ".join(each.text for each in interview.spec.limits)
    assert ([each in limits for each in kept], gone in limits) == ([True] * len(kept), False)


def test_a_feature_is_taken_back_by_another_form_of_its_word():
    found, _ = read("features", "list a tool\nlend it\nrate people\nactually scrap the ratings", UNLISTED)
    assert found == [AddFeature(text="list a tool"), AddFeature(text="lend it"), Exclude(text="rate people")]


def test_words_that_take_back_no_listed_feature_are_no_feature():
    *listed, last = read("features", "list a tool\nlend it\nactually scrap the stars", UNLISTED)[0]
    assert listed == [AddFeature(text="list a tool"), AddFeature(text="lend it")]
    assert (type(last), last.matter.subject) == (Unsure, "stars")


def test_a_corrected_sum_leaves_the_limit_beside_it():
    found, _ = read("limits", "30 users, $10 a month. no wait, $15 a month")
    assert [(each.about, each.text[-11:]) for each in found] == [
        ("scale", "30 users"),
        ("budget", "$15 a month"),
    ]
