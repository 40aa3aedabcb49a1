"""A revised line reads as a line and holds all that was asked. Otherwise nothing is revised."""

import pytest

from spec.commands import SetFact
from spec.facts import Kind
from spec.reading import read_message
from tests.spec.reading.test_facts_and_edits import OWN, drafts, shown
from tests.support.reading import notation, state_at, table

CARDS = {
    "en": shown(
        "plan",
        "review",
        drafts(Kind.LOOK, look="white background, blue buttons")
        | drafts(Kind.NAME, name="Habit")
        | drafts(Kind.ROLE, role="Owner: manages it"),
    ),
    "zh": shown(
        "plan",
        "review",
        drafts(Kind.LOOK, look="白色背景，蓝色按钮")
        | drafts(Kind.NAME, name="Habit")
        | drafts(Kind.DAY, day="按「页面与外观」整理界面"),
    ),
    "rules": shown(
        "rules",
        "review",
        drafts(
            Kind.RULE,
            order="Notes are listed, newest first, with a total.",
            leave="People can withdraw until the start.",
            stay="People stay logged in for 30 days.",
            word="A password has at least 8 characters.",
            fail="A failure is explained.",
        ),
    ),
    "规则": shown(
        "rules",
        "review",
        drafts(
            Kind.RULE,
            slot="时段可以每周重复；只显示未来 14 天的时段。",
            word="用用户名和至少 8 位的密码登录。",
            none="不保存任何使用记录。",
        ),
    ),
    "checks": shown(
        "scenarios",
        "review",
        drafts(
            Kind.SCENARIO,
            empty='Open an empty shelf and see "Nothing".',
            late="点「取消」，看到「不能取消」。",
        ),
    ),
    "stack": OWN["stack"],
    "readback": OWN["readback"],
}


def commands(text, name):
    return read_message(text, state_at("review").model_copy(update={"card": CARDS[name]}))


def read(text, name):
    return "; ".join(map(notation, commands(text, name)))


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    table("""
en: red buttons instead of blue, and large print => revise look white background, red buttons, large print
en: blue is so corporate. Ivory background with plum buttons => revise look ivory background, plum buttons
en: I hate blue, make it green | change the blue to green => revise look white background, green buttons
en: make the buttons green and the background cream => revise look cream background, green buttons
en: hot pink buttons to match our logo => revise look white background, hot pink buttons
en: dark mode please => revise look dark background, blue buttons
en: teal and gold please => revise look teal and gold
zh: 按钮换成红的，字大一些 => revise look 白色背景，红色按钮，字大一些
zh: 白底太刺眼，换成燕麦黄 => revise look 燕麦黄背景，蓝色按钮
zh: 不要蓝色要粉色 | 蓝色换成粉色 => revise look 白色背景，粉色按钮
zh: 黑底黄字 => revise look 黑色背景，蓝色按钮，黄色文字
zh: 外观改成粉色系的 => revise look 粉色
en: call it Wren instead of Habit | it's called Wren | Habit is dull. How about Wren => revise name Wren
en: call it Ready or Not => revise name Ready or Not
en: the name is dull, make it Wren => revise name Wren
zh: 叫小账本比较好 => revise name 小账本
rules: keep me logged in for a week, not 30 days => revise stay People stay logged in for a week.
rules: oldest first please => revise order Notes are listed, oldest first, with a total.
rules: sort them by size rather than newest first => revise order Notes are listed, by size, with a total.
rules: the last rule should also ring me => revise fail A failure is explained; it should also ring me.
规则: 最后那条改成：记录保留三个月 | 最后一条错了，改成记录保留三个月 => revise none 记录保留三个月
规则: 第一条改成：只显示未来一个月 => revise slot 时段可以每周重复；只显示未来一个月。
规则: 8位谁记得住，6位就行 => revise word 用用户名和至少 6 位的密码登录。
规则: 用户名改成工号，密码6位就好 => revise word 用工号和至少 6 位的密码登录。
checks: the empty shelf message should say "Bare" => revise empty Open an empty shelf and see "Bare".
checks: 「不能取消」太凶，写「抱歉，请来电」 => revise late 点「取消」，看到「抱歉，请来电」。
stack: react -> vue => prefer frontend vue
"""),
)
def test_a_revised_line_is_clean_and_whole(name, text, expected):
    assert read(text, name) == expected


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    table("""
en: call it Wren and make the buttons green => revise revise
rules: 30 days is too long, make it 7, and passwords of 10 characters => revise revise
rules: make the password 6 characters and add a waiting list => revise feature
checks: instead of "Nothing" say "Empty", and add a search box => revise feature
"""),
)
def test_a_second_wish_is_read_too(name, text, expected):
    assert [each.do for each in commands(text, name)] == expected.split()


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    table("""
en: green or orange buttons | our logo is green | overdue ones in red => revise
en: green buttons and a photo of the shop at the top | green buttons, and the text is too small => revise
en: the name is dull | I only drink black coffee | blue is fine => revise
zh: 要收押金 | 加个黑名单 | 蓝色挺好的 | 按钮要红色还是绿色好？ => revise
rules: first come first served too | last minute changes should be allowed too => revise
rules: the last one in should lock the door too => revise
规则: 14天不错，3个人就行 | 第一次来的也要填电话 => revise
checks: why does it say "Nothing" and not "Empty"? => revise
readback: not a website, my website is already done => set
"""),
)
def test_what_only_resembles_an_edit_changes_nothing(name, text, expected):
    assert expected not in [each.do for each in commands(text, name)]


@pytest.mark.parametrize(
    ("text", "name", "line"),
    [
        ("the name is dull, make it Sage", "en", "look"),
        ("rename Owner to Coach", "en", "name"),
        ("people should be able to withdraw up to 3 days before the start", "rules", "stay"),
    ],
)
def test_a_line_that_was_not_meant_stays(text, name, line):
    assert line not in [each.line for each in commands(text, name) if each.do == "revise"]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    table("""
readback: it has to remember the scores | 不保存那我还记个啥 => storage True
readback: 看个菜单还要注册，太烦了 | 投个票还得登录，去掉 => login False
readback: 下单还要登录，不然太麻烦 | it holds my wages so I want a password => login True
readback: I don't want strangers getting in, make them sign in => login True
readback: we both need to work from the same diary => multi_user True
readback: not a website, a program on my laptop => platform desktop
readback: I'd rather have a program on my PC than a website => platform desktop
"""),
)
def test_a_fact_is_read_once_and_its_reason_passed_over(name, text, expected):
    assert read(text, name) == f"set {expected}"


def test_sign_ups_that_are_kept_are_no_login():
    found = commands("the sign-ups have to be kept", "readback")
    assert [each.key for each in found if isinstance(each, SetFact)] == ["storage"]
