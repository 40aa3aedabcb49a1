"""Typed lists of features, and typed answers to the scope card. Each goes through the engine."""

import pytest

from tests.support.interview import started

KITES = "Something for my kite flying"
BOOKING = {
    "en": "I want a booking app for my yoga studio",
    "zh": "我想做一个瑜伽馆约课的小程序",
}
OWN = {
    "en": (KITES, "log each flight\nwind chart\nspare parts, repair notes"),
    "zh": ("想弄个放风筝用的东西", "记录飞行\n风力曲线\n晚上八点提醒"),
}


def texts(entries):
    return [each.text for each in entries]


def own_scope(language):
    idea, features = OWN[language]
    return started(idea, until="boundary", features=features)


@pytest.mark.parametrize(
    ("text", "features", "non_goals"),
    [
        ("log each flight\nwho hasn't flown yet", ["log each flight", "who hasn't flown yet"], []),
        ("1) pick a kite 2) hear the forecast", ["pick a kite", "hear the forecast"], []),
        ("log flights, print a list, that's about it", ["log flights", "print a list"], []),
        ("Show the wind. No badges or rankings, they put me off", ["Show the wind"], ["badges", "rankings"]),
        ("dont need a shop ive got one. just log flights", ["log flights"], ["shop"]),
        ("I've got forty kites, need to find one by colour", ["find one by colour"], []),
        ("count lines, spars, sails etc in the shed", ["count lines, spars, sails etc in the shed"], []),
        ("skip a week, remove a kite, drop a pin", ["skip a week", "remove a kite", "drop a pin"], []),
        ("就两件事，记风力，传照片", ["记风力", "传照片"], []),
        ("能记风力就行。地图不用做，我手机上有", ["记风力"], ["地图"]),
        ("记风力，还有商城，算了商城不要了", ["记风力"], ["商城"]),
        ("我记性不好，要能提醒我收线", ["提醒我收线"], []),
        ("自动算线长，不用我自己按计算器了", ["自动算线长"], []),
        ("风筝按软翅、硬翅分类\n风大了标红，响一声", ["风筝按软翅、硬翅分类", "风大了标红，响一声"], []),
    ],
)
def test_a_typed_list_is_its_features_and_refusals_without_the_reasons(text, features, non_goals):
    interview = started(KITES, until="features")
    interview.say(text)
    assert (texts(interview.spec.features), texts(interview.spec.non_goals)) == (features, non_goals)
    assert interview.card.step not in ("features", "place")


@pytest.mark.parametrize("text", ["no idea, what do people usually have?", "等一下，我接个电话"])
def test_talk_is_no_list(text):
    interview = started(KITES, until="features")
    interview.say(text)
    assert (interview.spec.features, interview.card.step) == ([], "features")


@pytest.mark.parametrize(
    ("language", "text", "places", "added"),
    [
        ("en", "1, 2 and 4. our lot never turn up anyway", [1, 2, 4], []),
        ("en", "what you recommend, and I'd want to sell mats", [1, 2, 3, 4], ["sell mats"]),
        ("en", "1-3 plus a page of directions", [1, 2, 3], ["a page of directions"]),
        ("zh", "推荐的就行 再加个卖瑜伽垫", [1, 2, 3, 4], ["卖瑜伽垫"]),
        ("zh", "按推荐的来，登录不要了，大家嫌烦", [1, 2, 3], []),
        ("zh", "前三个，我们馆又不卖东西", [1, 2, 3], []),
    ],
)
def test_picks_stand_beside_an_addition_or_a_reason(language, text, places, added):
    interview = started(BOOKING[language], until="features")
    labels = [interview.card.options[place - 1].label for place in places]
    interview.say(text)
    assert texts(interview.spec.features) == [*labels, *added]
    assert interview.card.step != "place"


@pytest.mark.parametrize(
    ("language", "text", "features"),
    [
        (
            "en",
            "those plus a packing list",
            ["log each flight", "wind chart", "spare parts, repair notes", "a packing list"],
        ),
        (
            "en",
            "swap the graph for a map, I never read them",
            ["log each flight", "spare parts, repair notes", "a map"],
        ),
        (
            "en",
            "take out 2 and add tide times",
            ["log each flight", "spare parts, repair notes", "tide times"],
        ),
        ("en", "all but the chart, I like guessing", ["log each flight", "spare parts, repair notes"]),
        ("en", "leave out repair notes for now", ["log each flight", "wind chart", "spare parts"]),
        ("zh", "曲线不要了我看不懂，其他两个留着", ["记录飞行", "晚上八点提醒"]),
        ("zh", "1、3，曲线我画得出来", ["记录飞行", "晚上八点提醒"]),
        ("zh", "风力曲线，不用了", ["记录飞行", "晚上八点提醒"]),
        ("zh", "把曲线换成场地地图，别的不变", ["记录飞行", "晚上八点提醒", "场地地图"]),
        ("zh", "都要，提醒改成九点", ["记录飞行", "风力曲线", "晚上九点提醒"]),
        ("zh", "曲线不能不要", ["记录飞行", "风力曲线", "晚上八点提醒"]),
    ],
)
def test_the_scope_is_changed_as_asked(language, text, features):
    interview = own_scope(language)
    interview.say(text)
    assert texts(interview.spec.features) == features
    assert interview.card.step != "place"


@pytest.mark.parametrize(
    ("language", "text", "wanted"),
    [
        ("en", "keep them all but we need Welsh too", "languages"),
        ("zh", "都要，多语言这次也一起做了吧", "多语言"),
    ],
)
def test_a_non_goal_that_is_wanted_is_never_confirmed(language, text, wanted):
    interview = own_scope(language)
    interview.say(text)
    interview.follow()
    assert wanted in str(texts(interview.spec.features))
    assert wanted not in str(texts(interview.spec.non_goals))


@pytest.mark.parametrize(
    ("language", "text"), [("en", "Yes, no need for an app"), ("zh", "行，多语言啥的本来就用不着")]
)
def test_a_yes_that_repeats_a_non_goal_confirms_the_card(language, text):
    interview = own_scope(language)
    shown = texts(interview.card.lines)
    interview.say(text)
    assert interview.card.step != "boundary"
    assert set(texts(interview.spec.non_goals)) <= set(shown)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "don't drop the chart"),
        ("en", "not sure about the chart"),
        ("en", "why no app?"),
        ("zh", "别去掉曲线"),
        ("zh", "曲线要不要做呢"),
    ],
)
def test_a_doubt_or_a_denied_refusal_drops_nothing(language, text):
    interview = own_scope(language)
    before = texts(interview.spec.features)
    interview.say(text)
    assert texts(interview.spec.features) == before
