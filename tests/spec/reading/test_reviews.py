"""Typed answers to a card of rules or checks: every part takes effect, and nothing else does."""

import pytest

from spec.cards import CardLine
from spec.commands import PutLine, Revise
from spec.facts import Draft, Kind
from spec.reading import read_by_card
from tests.support.reading import card, notation, state_at, table


def review(step, groups):
    kind = Kind.RULE if step == "rules" else Kind.SCENARIO
    lines = [
        CardLine(id=key, text=text, group=group, effect=PutLine(draft=Draft(id=key, kind=kind, text=text)))
        for group, texts in groups.items()
        for key, text in texts.items()
    ]
    return card(step, ["OK"], ["confirm"], kind="review", lines=lines).model_copy(update={"step": step})


CARDS = {
    "rules": review(
        "rules",
        {
            "F1 tool loans": {
                "list": "Tools are listed with name and shelf, newest first, 20 to a page.",
                "loan": "A loan lasts 14 days; an overdue tool cannot be renewed.",
                "note": "A remark holds up to 2,000 characters.",
            },
            "F2 damage reports": {
                "score": "The score shows during play.",
                "round": "A round ends after 3 misses.",
            },
            "For the whole product": {
                "file": "Tables are exported as CSV.",
                "none": "No record of use is kept, so every run starts afresh.",
            },
        },
    ),
    "规则": review(
        "rules",
        {
            "F1 借工具": {
                "list": "工具列表显示名称和货架，默认最新的在前，每页 20 条。",
                "loan": "每次可借 14 天；逾期的工具不能续借。",
                "word": "密码至少 8 位，忘记密码由你来重置。",
            },
            "F2 报修": {"room": "同一个场地的时段不能重叠。", "slot": "时段可以停用。"},
            "通用规则": {"none": "不保存任何使用记录，每次都从头开始。"},
        },
    ),
    "checks": review(
        "scenarios",
        {
            "F1 tool loans": {
                "name": 'Rename one to "Weekend plan" and the new name stays.',
                "page": "Add a 21st; the oldest moves to page 2.",
                "wait": 'Fail 5 times and see "Try later".',
            }
        },
    ),
    "场景": review(
        "scenarios",
        {
            "F1 借工具": {
                "name": "把名称改成「周末计划」，再打开仍是「周末计划」。",
                "away": "切走 60 秒再回来，时间走了 60 秒。",
                "full": "约满 8 人后再约，看到「已满」。",
            }
        },
    ),
}


def read(text, name):
    found = read_by_card(text, state_at("review").model_copy(update={"card": CARDS[name]}))
    return " + ".join(
        f"{each.line}: {each.text or 'struck'}" if isinstance(each, Revise) else notation(each)
        for each in found
    )


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    table("""
rules: remove the line about remarks, the rest is fine => choose confirm + note: struck
rules: drop both lines under damage reports. This isn't a game => score: struck + round: struck
rules: we don't have rounds or scores, take those out => score: struck + round: struck
rules: cross out the last two => file: struck + none: struck
rules: get rid of the score one and the csv one => score: struck + file: struck
rules: the second rule is fine. lose the export one | keep the last line but drop the csv one => file: struck
rules: a score?? get rid of that | scores aren't relevant here => score: struck
rules: I don't care about the 20 per page thing => list: Tools are listed with name and shelf, newest first.
规则: 场地那条删掉，我这又不是租场地 | 我们没有场地，这条没用 => room: struck
规则: 时段那两条都不要，其他没问题 => choose confirm + room: struck + slot: struck
规则: 把重叠那条和最后一条删了 => room: struck + none: struck
规则: 密码那条能不能去掉？ => word: struck
checks: we'll never own 21 tools so skip that one => page: struck
场景: 前两条用不着，其他可以 => choose confirm + name: struck + away: struck
"""),
)
def test_lines_are_struck_by_place_feature_or_topic(name, text, expected):
    assert read(text, name) == expected


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    table("""
rules: make the remark limit 500 | remarks should be 500 => note: A remark holds up to 500 characters.
rules: 14 days is too short. Make it 28 => loan: A loan lasts 28 days; an overdue tool cannot be renewed.
rules: 60 to a page => list: Tools are listed with name and shelf, newest first, 60 to a page.
rules: Excel, not CSV => file: Tables are exported as Excel.
rules: replace the score rule with: a report has a photo => score: a report has a photo.
规则: 密码不用8位，6位就行 => word: 密码至少 6 位，忘记密码由你来重置。
checks: change Weekend plan to Drill => name: Rename one to "Drill" and the new name stays.
checks: "Try later" is rude, could it say "Please wait" => wait: Fail 5 times and see "Please wait".
checks: the last one should be 10 tries => wait: Fail 10 times and see "Try later".
场景: 周末计划换成「电钻」 => name: 把名称改成「电钻」，再打开仍是「电钻」。
场景: 60秒那条不对，改成借出一把电钻，列表显示已借出 => away: 借出一把电钻，列表显示已借出。
"""),
)
def test_a_line_is_reworded(name, text, expected):
    assert read(text, name) == expected


@pytest.mark.parametrize(
    ("name", "text", "line"),
    table("""
rules: sort them by shelf instead of newest first => list: Tools are listed with name and shelf, 20 to a page.
rules: let people renew an overdue tool => loan: A loan lasts 14 days.
规则: 别按最新的在前，按货架排 => list: 工具列表显示名称和货架，每页 20 条。
规则: 逾期的工具也可以续借 => loan: 每次可借 14 天。
"""),
)
def test_what_a_wish_contradicts_leaves_its_line(name, text, line):
    assert read(text, name) == f"{line} + note {text}"


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    table("""
rules: last line is wrong, it must keep loans => none: struck + note it must keep loans + set storage True
rules: no more than 3 tools each. Can members reserve ahead? => note no more than 3 tools each + ask meaning
rules: mostly right, but broken tools are hidden from the list => note broken tools are hidden from the list
rules: one more: chainsaws need a trained member => note chainsaws need a trained member
规则: 报修下面的都删了，报修要带一张照片，其他没问题 => room: struck + slot: struck + note 报修要带一张照片
rules: lose the csv line and print a label for each tool => file: struck + note print a label for each tool
规则: 补充一条，周日不开门 => note 周日不开门
"""),
)
def test_a_further_rule_is_kept_without_its_frame_and_the_card_stays_open(name, text, expected):
    assert read(text, name) == expected


def test_a_wish_beside_a_figure_is_not_confirmed_away():
    found = read("make it 40 to a page and every tool should show its photo, otherwise fine", "rules")

    assert found.split(" + ") == [
        "list: Tools are listed with name and shelf, newest first, 40 to a page.",
        "note every tool should show its photo",
    ]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("rules", "members collect tools on Saturday mornings and sign for them"),
        ("rules", "I don't want overdue tools renewed"),
        ("规则", "电钻要交五十块押金，还的时候退"),
        ("checks", "borrow 2 drills and the shelf should say 5 left"),
        ("checks", "delete one and the list should get shorter"),
        ("checks", "add two tools, the first one should be on top"),
        ("场景", "删掉一条，总数应该少1"),
    ],
)
def test_their_own_rule_or_check_changes_no_line(name, text):
    assert read(text, name) == f"note {text}"


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    table("""
rules: nothing to add, leave the blanks empty => choose confirm
规则: 没什么要补充的，就这样 => choose confirm
rules: don't use Supabase => reject option Supabase
规则: 预算每月50块以内 => constrain 预算每月50块以内 budget
规则: 我这不是商城 => reject domain 商城
"""),
)
def test_other_matters_are_no_rules(name, text, expected):
    assert read(text, name) == expected


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *(("rules", text) for text in ("should I remove the last line?", "don't remove the last line")),
        *(
            ("rules", text)
            for text in ("the third one is wrong", "remove the bit about weather", "delete it")
        ),
        *(("rules", text) for text in ("is 14 days too short?", "not quite, nothing to add though")),
        *(("rules", text) for text in ("my dog is barking", "I need to ask the committee about these")),
        *(
            ("规则", text)
            for text in ("最后一条别删", "第三条不对", "14天是不是太短了", "这些规则我看不太懂")
        ),
        ("checks", "ok, gift notes"),
    ],
)
def test_nothing_is_changed_or_confirmed_in_doubt(name, text):
    assert read(text, name).split()[0] in ("ask", "unclear", "unsure", "off_topic", "proceed")
