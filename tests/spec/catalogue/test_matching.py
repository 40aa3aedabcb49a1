from pathlib import Path

import pytest

from spec.catalogue.loader import catalogue
from spec.catalogue.matching import (
    Route,
    guess_needs,
    guess_platform,
    match_capabilities,
    match_capability,
    match_feature,
    match_platform,
    mentions,
    route,
)
from spec.datafiles import read_data_file

IDEAS = read_data_file(Path(__file__).with_name("ideas.yaml"), dict[str, list[str]])
OUTSIDE = IDEAS.pop("outside")
INSIDE = [(idea, key) for key, ideas in IDEAS.items() for idea in ideas]


@pytest.mark.parametrize(("idea", "key"), INSIDE)
def test_an_idea_in_the_catalogue_gets_its_blueprint_or_has_it_offered_first(idea, key):
    found = route(idea)
    assert ([found.sure] if found.sure else found.candidates[:1]) == [key]


@pytest.mark.parametrize("idea", OUTSIDE)
def test_an_idea_outside_the_catalogue_is_never_given_a_blueprint(idea):
    assert route(idea).sure is None


def test_most_ideas_are_settled_without_a_question():
    assert sum(route(idea).sure == key for idea, key in INSIDE) >= 0.9 * len(INSIDE)
    assert sum(route(idea) == Route() for idea in OUTSIDE) >= 0.8 * len(OUTSIDE)


@pytest.mark.parametrize("idea", ["不是商城", "商城就算了", "I don't want an online store", "", "？！", "😀"])
def test_a_denied_domain_or_no_words_gives_nothing(idea):
    assert route(idea) == Route()


def test_an_ambiguous_idea_gets_candidates():
    found = route("做一个社区平台")
    assert (found.sure, sorted(found.candidates)) == (None, ["community_events", "forum"])
    assert len(route("博客，论坛，商城，记账，问卷").candidates) == 3


def test_an_excluded_blueprint_is_not_offered_again():
    assert route("记账 App", excluded=["bookkeeping"]) == Route()


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("做个网站", "web"),
        ("改网页配色的 Chrome 插件", "extension"),
        ("VS Code 插件", None),
        ("微信小程序", "mini_program"),
        ("记账App", "phone_app"),
        ("收藏网页的 App", "phone_app"),
        ("介绍我们 App 的网站", "web"),
        ("一个网页 App", "web"),
        ("桌面 App", "desktop"),
        ("不想装 App，用网页就行", "web"),
        ("不要小程序", None),
        ("抓取网站的脚本", "script"),
        ("an app for recipes", None),
        ("an iPhone app", "phone_app"),
        ("A Discord bot", "script"),
        ("a website, not a mobile app", "web"),
        ("a robot arm", None),
    ],
)
def test_the_most_specific_platform_that_is_not_denied_wins(text, key):
    assert match_platform(text) == key


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("手机号登录", "accounts"),
        ("ＬＯＧＩＮ", "accounts"),
        ("uploading files", "upload"),
        ("search by name", "search"),
        ("无需登录", None),
        ("research", None),
        ("种一棵树", None),
        ("客户管理", "records"),
        ("拼图游戏", "game"),
        ("a word game for two", "game"),
        ("比较各家商店里游戏的价格", None),
        ("给聊天截屏打码的小工具", None),
        ("列出每个文件夹的读写权限", None),
        ("hum a tune to find out its key", None),
    ],
)
def test_a_capability_is_found_by_its_keywords(text, key):
    found = match_capability(text)
    assert (found and found.id) == key


@pytest.mark.parametrize(
    ("text", "needs"),
    [
        ("钓友社区", {"storage", "multi_user", "login"}),
        ("a platform for lending tools", {"storage", "multi_user", "login"}),
        ("a meal planner", {"storage"}),
        ("跨平台的取色器", set()),
        ("给社区公告配图的小工具", set()),
    ],
)
def test_the_kind_of_product_implies_needs_but_a_passing_word_does_not(text, needs):
    assert guess_needs(text) == needs


@pytest.mark.parametrize(
    ("text", "key"),
    [("Mac 取色器", "desktop"), ("邮件客户端", "desktop"), ("VS Code 插件", "script"), ("取色器", None)],
)
def test_a_hint_is_enough_to_guess_a_platform_but_not_to_state_it(text, key):
    assert (guess_platform(text), match_platform(text)) == (key, None)


def test_a_veto_rules_a_capability_out():
    assert "roles" in [each.id for each in match_capabilities("权限")]
    assert "roles" not in [each.id for each in match_capabilities("相机权限")]


def test_several_capabilities_come_in_the_order_of_mention():
    found = match_capabilities("能搜索，能上传，不需要评论，还要搜索")
    assert [each.id for each in found] == ["search", "upload"]


@pytest.mark.parametrize(
    ("text", "key"),
    [("学员自己约课", "reserve"), ("预约名单", "roster"), ("Cancelling", "reserve"), ("卖周边", None)],
)
def test_a_feature_is_found_by_its_longest_keyword(text, key):
    found = match_feature(catalogue().blueprints["booking"], text)
    assert (found and found.id) == key


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("用ＰＤＦ导出", "pdf", True),
        ("two categories", "category", True),
        ("one reminder", "reminders", True),
        ("logging in", "log in", True),
        ("a to do list", "to-do", True),
        ("a book", "booking", False),
        ("taking customers off", "takings", False),
        ("weekly takings", "takings", True),
        ("email", "ai", False),
        ("上传，图片", "传图", False),
        ("不要支付", "支付", True),
        ("anything", "", False),
    ],
)
def test_a_mention_is_a_substring_in_chinese_and_a_whole_word_in_english(text, word, expected):
    assert mentions(text, [word]) is expected
