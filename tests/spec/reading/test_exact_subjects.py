"""A pick, a refusal or a wish applies to the thing that it names, and to no more."""

import pytest

from spec.commands import AddFeature, Choose, Constrain, Exclude, Note, Reject, Revise, SetFact, Suggest
from spec.reading import read_by_card
from tests.support.interview import started

IDEAS = {True: "A tool for my sled dog kennel", False: "做个雪橇犬的小工具"}
FEATURES = {True: "log runs\nweigh dogs\nshow the ranking", False: "记训练，按年龄筛选，留言"}


def read(step, text):
    interview = started(IDEAS[text.isascii()], until=step, features=FEATURES[text.isascii()])
    return read_by_card(text, interview.state), interview.card


def places(found, card):
    ids = [option for each in found if isinstance(each, Choose) for option in each.options]
    return [place for place, each in enumerate(card.options, 1) if each.id in ids]


def of_kind(found, kind):
    return [each for each in found if isinstance(each, kind)]


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("just the first two, we never race anyway", [1, 2]),
        ("1 and weigh dogs as it's all on paper now", [1, 2]),
        ("除了筛选都要", [1, 3]),
        ("除了筛选，都要", [1, 3]),
    ],
)
def test_a_choice_of_features_keeps_just_those(text, kept):
    found, card = read("boundary", text)
    assert (places(found, card), len(found)) == (kept, 1)


def test_an_exception_that_names_nothing_confirms_nothing():
    assert of_kind(read("boundary", "除了那个都要")[0], Choose) == []


@pytest.mark.parametrize(("text", "kind"), [("no 2", Suggest), ("not 2", Reject), ("no. 2", Choose)])
def test_no_before_a_figure_may_mean_number(text, kind):
    assert [type(each) for each in read("users", text)[0]] == [kind]


def test_how_a_feature_must_not_work_is_a_rule_and_cuts_nothing():
    found, card = read("approach", "第二个。留言不要公开，只给我看")
    assert places(found, card) == [2]
    assert [each.text for each in found[1:]] == ["留言不要公开，只给我看"]
    assert isinstance(found[1], Note)
    # Without that feature, the second approach is the first.
    assert places(*read("approach", "第二个。留言不要")) == [1]


@pytest.mark.parametrize("opening", ["not much of a tool", "hardly a kennel tool", "what good is a tool"])
def test_what_it_is_nothing_without_is_not_cut(opening):
    found, card = read("approach", f"{opening} without the ranking. keep my three")
    assert 1 not in places(found, card)
    assert of_kind(found, Exclude | Reject) == []


@pytest.mark.parametrize(
    ("text", "refused"),
    [
        ("留言不要了，有事打电话。加个传照片", ["留言"]),
        ("remove weigh dogs, and it needs a login", ["weigh dogs"]),
        ("留言去掉吧，嗯还是别去了。就照你写的", []),
    ],
)
def test_a_feature_is_taken_off_the_read_back_beside_other_changes(text, refused):
    assert [each.subject for each in of_kind(read("readback", text)[0], Reject)] == refused


@pytest.mark.parametrize(
    ("text", "titles"),
    [
        ("基本对，再加个功能，存狗粮的购买链接", ["存狗粮的购买链接"]),
        ("再加个功能，记录狗到底吃没吃", ["记录狗到底吃没吃"]),
        ("one more feature: export to excel", ["export to excel"]),
        ("add a feature, track vet visits", ["track vet visits"]),
        ("再加个功能", []),
        ("加个功能，算了", []),
        ("don't add another feature, this is plenty", []),
    ],
)
def test_an_announced_feature_is_the_one_that_follows(text, titles):
    assert [each.text for each in of_kind(read("readback", text)[0], AddFeature)] == titles


@pytest.mark.parametrize("text", ["it must work on old android phones", "必须能在老安卓手机上用"])
def test_a_device_to_work_on_is_a_limit_and_no_new_platform(text):
    found, _ = read("stack", text)
    assert ([each.text for each in of_kind(found, Constrain)], of_kind(found, SetFact)) == ([text], [])


def test_a_corrected_name_may_look_like_a_yes():
    assert read("plan", "call it Mush. no wait, Next Up")[0] == [Revise(line="name", text="Next Up")]


@pytest.mark.parametrize(("text", "place"), [("只能一次，截止后不能改", 1), ("一次，提交后就不能改了", 2)])
def test_no_changes_after_a_deadline_allows_them_before_it(text, place):
    interview = started(IDEAS[False], until="decide", features="报名，记训练")
    assert places(read_by_card(text, interview.state), interview.card) == [place]


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("just what I listed", 2),
        ("leave the ranking for now, I can add it up", 1),
        ("leave the ranking in for now", 2),
    ],
)
def test_an_approach_is_known_by_what_stays(text, place):
    interview = started(IDEAS[True], until="approach", features="list dogs\nshow the ranking")
    assert places(read_by_card(text, interview.state), interview.card) == [place]


def test_an_extra_that_they_do_not_know_is_left_out_when_they_say_so():
    features = "log a lesson, total the miles, export for tax"
    interview = started("A mileage log for my driving school", until="approach", features=features)
    listed, *_, ambitious = (of_kind(each.effects, AddFeature) for each in interview.card.options[1:])
    wanted, unknown, *_ = (each.text for each in ambitious if each not in listed)
    interview.say(f"I'd like {wanted} but no idea what {unknown} is so leave that out")
    built = [each.text for each in interview.spec.features]
    assert (wanted in built, unknown in built) == (True, False)
    assert [line for line in interview.spec.lines if "no idea" in line.text] == []


def test_data_that_must_flow_between_people_is_shared():
    interview = started(IDEAS[False], until="readback", features="记训练，记体重")
    assert SetFact(key="multi_user", value=False) in [line.effect for line in interview.card.lines]
    found = read_by_card("要登录，不能谁都能看。几个饲养员之间数据要通", interview.state)
    assert [each.value for each in of_kind(found, SetFact) if each.key == "multi_user"] == [True]


def test_an_order_beside_a_new_figure_is_not_lost():
    interview = started(IDEAS[True], until="rules", features="add a dog\nedit a dog")
    interview.say("50 to a page not 20, and sort the list by oldest litter first")
    shown = "\n".join(line.text for line in interview.card.lines)
    assert ("50 to a page" in shown, "oldest litter" in shown) == (True, True)
