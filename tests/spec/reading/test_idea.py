import pytest

from spec.reading import read_message
from spec.state import State
from tests.support.reading import read, table

IDEAS = """
idea: hi | 你好！ | thanks | asdfgh | 今天天气不错 | 12345 | 😀 => off_topic
idea: 你是谁？ | what can you do? | 你好，这个怎么用 => ask meaning
idea: 我想做个app | I want to build an app | 帮我做一个网站 => unclear
idea: 我想做个记账工具 | 你好，帮我做一个记账工具，可行吗？ | 求一款记账工具 | 记账工具 => set goal 记账工具
idea: 有没有一种能提醒浇花的工具？ => set goal 能提醒浇花的工具
idea: I need a tool that renames photos => set goal a tool that renames photos
idea: 市面上根本没有好用的。我想做一个菜谱本，无需编程 => set goal 菜谱本，无需编程
idea: 我想做个菜谱本，支持搜索、收藏和分享 => set goal 菜谱本; feature 搜索; feature 收藏; feature 分享
idea: 做个菜谱本\\n- 搜索\\n- 按食材筛选 => set goal 菜谱本; feature 搜索; feature 按食材筛选
idea: 不用登录的投票 => set goal 不用登录的投票; set login False
idea: A meal planner for our family => set goal A meal planner for our family; set users our family
idea: 不需要登录 | no login needed | 就我自己用 => unclear
idea: 做个菜谱本，不用登录 => set goal 菜谱本; set login False
idea: 做个菜谱本，只有我自己用 => set goal 菜谱本; set multi_user False; set users 我自己
idea: 想做给邻居用的借书小程序 => set goal 给邻居用的借书小程序; set users 邻居; set platform mini_program
idea: 想做个菜谱，先不做评论，预算 50 块 => set goal 菜谱; reject feature 评论; constrain 预算 50 块 budget
idea: 做个菜谱本（很小的那种 | 想法：菜谱本，大家会用吗？ => set goal 菜谱本
idea: Pan Pal: Cooking is an art. Its goal is to scale recipes. => set goal scale recipes
idea: 支持中餐、西餐的菜谱工具 => set goal 支持中餐、西餐的菜谱工具
idea: 做个菜谱本，无需网络 => set goal 菜谱本; constrain 无需网络 offline
idea: I want a diary. It must work offline. => set goal a diary; constrain It must work offline offline
"""


@pytest.mark.parametrize(("card", "text", "expected"), table(IDEAS))
def test_the_first_message_gives_only_what_it_states(card, text, expected):
    assert read(text, card) == expected


def test_an_english_list_of_actions_gives_features():
    found = read("A recipe box that lets users save recipes, plan meals and print lists", "idea")
    assert found.endswith("feature save recipes; feature plan meals; feature print lists")


def test_a_long_goal_is_cut_at_a_word():
    goal = read_message("I need a tool that " + "sorts holiday photos " * 40, State())[0].value
    assert len(goal.split()) == 40
    assert goal.split()[-1] in ("sorts", "holiday", "photos")
