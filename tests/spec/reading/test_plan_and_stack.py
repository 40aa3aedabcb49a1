"""Compound answers to the stack and plan cards, each through the engine."""

import copy
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from spec.facts import Kind
from spec.reading import lexicon
from tests.support.interview import Interview, started

ZH = "我想做一个健身房约课的小程序，会员可以看课表、预约课程、取消预约"
EN = (
    "I want a booking app for my yoga studio where members can see the timetable, book a class "
    "and cancel a booking"
)


@cache
def reached(idea, step):
    return started(idea, until=step)


def after(text, step):
    source, interview = reached(EN if text.isascii() else ZH, step), Interview()
    interview.state, interview.memory = source.state.clone(), copy.deepcopy(source.memory)
    interview.say(text)
    return interview


def changed(text, step):
    old = [line.text for line in reached(EN if text.isascii() else ZH, step).card.lines]
    card = after(text, step).card
    assert card.step == step
    return [line.text for line in card.lines if line.text not in old and not line.inferred]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("call it Salt and Pepper", ["Code name: Salt and Pepper"]),
        ("Mat Time would be a nicer name", ["Code name: Mat Time"]),
        ("that name is dull. Stretch Club", ["Code name: Stretch Club"]),
        ("name it Om and go dark", ["Code name: Om", "Look: Dark: charcoal background, sky blue buttons"]),
        (
            "blue is dull, something cosier",
            ["Look: Warm and friendly: cream background, burnt orange buttons"],
        ),
        ("calm look, red buttons", ["Look: Calm and natural: off-white background, red buttons"]),
        ("名字不好记，换成铁馆", ["项目代号：铁馆"]),
        ("叫练起来吧，风格正式一点", ["项目代号：练起来", "外观：稳重专业：浅灰背景，藏青按钮"]),
        ("不要深色，要活泼的", ["外观：活泼明快：淡紫背景，紫色按钮"]),
    ],
)
def test_name_and_look_change_on_the_card(text, lines):
    assert changed(text, "plan") == lines


@pytest.mark.parametrize("text", ["swap day 3 and day 4", "第3天和第4天对调一下"])
def test_work_that_moves_takes_its_features_along(text):
    def days(interview):
        return {day.number: (day.text, day.features) for day in interview.follow().spec.lines_of(Kind.DAY)}

    old, new = days(after("ok" if text.isascii() else "好", "plan")), days(after(text, "plan"))

    assert (new[3], new[4]) == (old[4], old[3])


def test_a_screen_is_renamed_and_keeps_its_description():
    old = reached(ZH, "plan").line("我的预约：").text

    assert changed("「我的预约」改叫「我的课」", "plan") == [old.replace("我的预约", "我的课", 1)]


@pytest.mark.parametrize(
    ("text", "step"),
    [
        ("Super, I'll tell the teachers tomorrow", "plan"),
        ("没问题，我明天把课表发你", "plan"),
        ("I teach yoga not computers, go ahead", "stack"),
    ],
)
def test_approval_beside_talk_confirms(text, step):
    card = after(text, step).card

    assert card is None or card.step != step


@pytest.mark.parametrize(
    "text",
    [
        "looks good. I'm not keen on the blue",
        "ok, gift notes",
        "fine, but is it free?",
        "don't go ahead",
        "可以，我先问问合伙人",
        "don't call it Mat Time",
        "is there a dark look?",
    ],
)
def test_a_reservation_leaves_the_plan_open_and_its_name_and_look_alone(text):
    assert not [line for line in changed(text, "plan") if re.match("Code name|Look|项目代号|外观", line)]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("my niece knows vue and she has a railway account", ["Vue 3 + Vite", "Railway"]),
        ("could we use mysql? it's what the gym next door has", ["MySQL"]),
        ("不用腾讯的了，换阿里，我们有账号", ["阿里云"]),
    ],
)
def test_a_technology_beside_a_reason_is_swapped_in(text, names):
    lines = changed(text, "stack")

    assert len(lines) == len(names)
    assert all(name in line for name, line in zip(names, lines, strict=True))


@pytest.mark.parametrize(
    "text", ["is vue any cheaper?", "my son likes vue but this is fine", "阿里云会不会便宜点"]
)
def test_a_technology_that_is_only_spoken_of_is_not_swapped_in(text):
    assert not [row for row in after(text, "stack").spec.lines if re.search("(?i)vue|阿里", row.text)]


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("fine as long as it opens on my old android", "as long as it opens on my old android"),
        ("行，华为手机上能打开就行", "华为手机上能打开就行"),
    ],
)
def test_a_condition_of_approval_is_a_limit(text, limit):
    assert limit in [each.text for each in after(text, "stack").spec.limits]


@pytest.mark.parametrize("text", ["Looks great. How long does it take?", "没问题，这个要花钱吗"])
def test_approval_before_a_question_confirms_and_is_answered(text):
    interview = after(text, "stack")

    assert interview.spec.lines_of(Kind.STACK)
    assert not re.search("who it is for|给谁用", interview.reply)


def test_a_limit_beside_a_new_name_is_kept():
    interview = after("叫铁馆，预算每月50元", "plan")

    assert [each.text for each in interview.spec.limits] == ["预算每月50元"]


def test_a_worry_without_a_question_mark_is_a_question():
    interview = after("那我换了电脑是不是就全没了", "architecture")

    assert interview.card.step == "architecture"
    assert "没把握" not in interview.reply


def test_no_word_list_hides_another():
    files = (Path(lexicon.__file__).parent / "words").glob("*.yaml")
    names = Counter(name for path in files for name in re.findall(r"(?m)^(\w+):", path.read_text("utf-8")))

    assert [name for name, count in names.items() if count > 1] == []
