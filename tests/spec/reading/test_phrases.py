import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spec.commands import Choose, Proceed
from spec.reading import (
    clauses,
    denies,
    lexicon,
    limit_topic,
    read_fact,
    read_message,
    read_plain_answer,
    read_yes_no,
    split_features,
)
from spec.reading.lexicon import lists, words
from tests.support.reading import CARDS, state_at


@pytest.mark.parametrize(
    ("function", "arguments", "expected"),
    [
        (read_fact, ("login", "No login needed"), False),
        (read_fact, ("login", "需要登录"), True),
        (read_fact, ("login", "要不要登录？"), None),
        (read_fact, ("storage", "不需要保存数据"), False),
        (read_fact, ("storage", "不要保存密码"), None),
        (read_fact, ("multi_user", "多人使用"), True),
        (read_fact, ("platform", "不要小程序，做网页"), "web"),
        (read_fact, ("region", "国内和海外都有"), "both"),
        (read_fact, ("region", "outside China"), "overseas"),
        (read_yes_no, ("ＹＥＳ！",), True),
        (read_yes_no, ("不是的",), False),
        (read_yes_no, ("yes and no",), None),
        (limit_topic, ("数据只存在手机上",), "on_device"),
        (limit_topic, ("一个月 50 块",), "budget"),
        (limit_topic, ("不需要离线",), "other"),
        (denies, ("先不做支付",), True),
        (denies, ("识别不同的植物",), False),
        (denies, ("不能没有提醒",), False),
        (split_features, ("记录收入和支出",), ["记录收入和支出"]),
        (split_features, ("1. 打卡 2. 和朋友一起跑",), ["打卡", "和朋友一起跑"]),
        (clauses, ("Up to $1,000, by May. 不用登录！",), ["Up to $1,000", "by May", "不用登录"]),
    ],
)
def test_a_phrase_gives_its_explicit_value(function, arguments, expected):
    assert function(*arguments) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("第二个", [Choose(options=["conservative"])]),
        ("随便", [Proceed(how="recommended")]),
        ("第二个，但是不要登录", None),
        ("B?", None),
        ("consrevative", None),
        ("too techy for me, you pick", None),
        ("只做预约", None),
    ],
)
def test_only_a_wholly_plain_answer_spares_the_model(text, expected):
    assert read_plain_answer(text, state_at("approach")) == expected


def test_every_word_list_compiles_and_repeats_nothing_without_bound():
    for name, phrases in lists().items():
        assert words(name).pattern
        for phrase in phrases:
            assert not re.search(r"[*+]|,\}", re.sub(r"\\.|\[[^\]]*\]", "", phrase)), (name, phrase)


def test_the_notation_leaves_character_classes_and_escapes_alone():
    assert lexicon.expanded(r"(a b)[^()' ]\(it's") == r"(?:a\s{1,3}b)[^()' ]\(it'?s"
    assert clauses("a list (note: short, plain), sorted") == ["a list (note: short, plain)", "sorted"]


def test_no_list_is_hidden_by_another_of_the_same_name():
    files = Path(lexicon.__file__).parent.glob("words/*.yaml")
    names = [
        name for path in files for name in re.findall(r"^(\w+):", path.read_text(encoding="utf-8"), re.M)
    ]
    assert sorted(names) == sorted(lists())


PIECES = [
    "不要", "登录", "第二个", "，", "。", "?", " ", "\n", "Supabase", "ＭｙＳＱＬ",
    "预算", "50 块", "我想做个", "支持", "、",
    "and", "no ", "must ", "改成", "再加一个", "导出", "İ", "😀",
    "(", ")", '"', "給學生用", "1", "ok", "把", "除了",
]  # fmt: skip


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=9).map("".join), st.sampled_from(["idea", *CARDS]))
def test_any_message_is_read_and_quoted_word_for_word(text, name):
    commands = read_message(text, state_at(name))
    assert commands
    for command in commands:
        if command.do in ("feature", "note", "constrain", "ask"):
            assert command.text
            assert command.text in text
        elif command.do == "reject":
            assert command.reason in text
        elif command.do == "set" and command.key in ("goal", "users", "scenario"):
            assert command.value
            assert command.value in text


def test_a_list_cannot_take_the_name_of_one_in_another_file(tmp_path):
    (tmp_path / "a.yaml").write_text("yes_word: yep\n")
    (tmp_path / "b.yaml").write_text("no_word: nope\nyes_word: aye\n")
    with pytest.raises(ValueError, match=r"b\.yaml, line 2: .* yes_word"):
        lists(tmp_path)
