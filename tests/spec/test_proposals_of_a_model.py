"""What code does with a model's proposals: which are offered, in what words, and what survives a detour."""

import json

import pytest

from spec.facts import Kind, Source
from tests.support.documents import assert_well_formed
from tests.support.interview import started
from tests.support.model_server import ModelServer
from tests.support.scripted_manager import IDEA, REPLIES, extraction, manager, move, question

SAID, RESTATED = "别让他看到价钱", "前台看不到任何课程的价格。"


@pytest.fixture
def server():
    with ModelServer(manager()) as running:
        yield running


def asked_of(server, agent):
    return [each for each in server.requests if each.agent == agent]


@pytest.mark.parametrize(("agreeing", "asked"), [(6, True), (7, False)])
def test_a_question_that_most_owners_would_answer_alike_is_not_asked(server, agreeing, asked):
    suggested = question("最晚什么时候能取消？", "开课前 4 小时。", "随时。", agreeing=agreeing)
    server.script = manager(planner_decide={"questions": [suggested]})
    interview = started(IDEA, server.config(), until="rules")
    assert ("最晚什么时候能取消？" in [card.question for card in interview.cards]) is asked


@pytest.mark.parametrize(
    ("said", "feature", "asked"),
    [("大课小课的人数不一样", "F2", False), ("每节课人数看教室", "", False), ("迟到算缺席", "F4", True)],
)
def test_an_early_question_is_not_asked_once_a_rule_of_theirs_touches_it(server, said, feature, asked):
    early = question("每节课最多几个人？", "每节课最多 8 人。", "每节课最多 15 人。", feature="约课与取消")
    moves = move("set", "我和学员", "users"), move("note", said, feature)
    server.script = manager(planner_survey=REPLIES["planner_survey"] | {"questions": [early]})
    interview = started(IDEA, server.config(), until="users")
    server.script = manager(extractor=extraction(*moves))
    interview.say(f"我和学员，{said}")
    assert (interview.card.question == early["question"]) is asked


def test_the_other_features_rules_are_written_in_sight_of_the_first(server):
    started(IDEA, server.config(), until="rules")
    first, *others = asked_of(server, "architect_rules")
    assert "F1" in first.message
    assert [("课表按开始时间排序" in each.section("facts")) for each in others] == [True] * 4


def test_no_reduced_approach_is_offered_when_every_feature_is_essential(server):
    server.script = manager(risk=REPLIES["risk"] | {"essential": [1, 2, 3, 4, 5]})
    card = started(IDEA, server.config(), until="approach").card
    assert [option.id for option in card.options] == ["conservative", "ambitious"]


def test_an_added_feature_that_the_boundary_leaves_out_is_only_a_non_goal(server):
    interview = started(IDEA, server.config(), until="approach")
    interview.click("ambitious")
    interview.follow()
    assert ("候补排队" in interview.chapter(5), "候补排队" in interview.chapter(6)) == (True, False)


def with_a_passing_rule(server, wording=RESTATED):
    interview = started(IDEA, server.config(), until="users")
    restated = {"restated": [{"number": 1, "feature": "F1", "text": wording}], "amended": []}
    server.script = manager(extractor=extraction(move("note", SAID)), architect_wording=restated)
    interview.say(f"前台小王也用，{SAID}")
    return interview


def test_a_rule_given_in_passing_is_restated_once_confirmed_and_keeps_their_words(server):
    interview = with_a_passing_rule(server).follow("rules")
    assert (interview.line(RESTATED).folded, RESTATED[:-1] in interview.document) == (False, False)

    interview.follow()

    (rule,) = (line for line in interview.spec.lines_of(Kind.RULE) if line.text == SAID)
    assert (rule.origin.source, rule.features) == (Source.SAID, [interview.spec.features[0].key])
    assert f"{RESTATED[:-1]}（原话：「{SAID}」）" in interview.chapter(4)
    assert len(asked_of(server, "architect_wording")) == 1


def test_a_restated_rule_can_be_edited(server):
    interview = with_a_passing_rule(server).follow("rules")
    interview.click(edits={interview.line(RESTATED).id: "前台只看得到单节课的价格"})
    scope = interview.follow().chapter(4)
    assert ("前台只看得到单节课的价格" in scope, RESTATED[:-1] in scope) == (True, False)


def test_a_restatement_cannot_bring_back_what_was_rejected(server):
    interview = with_a_passing_rule(server, "价格存在 Supabase 里，前台看不到。")
    interview.say("不要 Supabase")
    document = interview.follow().document
    assert (SAID in document, "Supabase" in document) == (True, False)


def test_a_feature_named_by_a_fragment_is_offered_a_title_and_keeps_its_rules_and_their_words(server):
    interview = started(IDEA, server.config(), until="features")
    titles = [{"feature": "F1", "title": "签到"}, {"feature": "F9", "title": "挖矿"}]
    moves = move("feature", "谁来了勾一下"), move("note", "迟到一刻钟算缺席", "F1")
    server.script = manager(extractor=extraction(*moves), boundary=REPLIES["boundary"] | {"titles": titles})
    interview.say("谁来了勾一下，迟到一刻钟算缺席")
    interview.follow("boundary")
    assert interview.facts["features"][0] == "谁来了勾一下"

    scope = interview.follow().chapter(4)

    assert_well_formed(interview.document, "zh")
    assert all(words in scope for words in ("F1 签到", "谁来了勾一下", "迟到一刻钟算缺席"))
    assert "挖矿" not in interview.document


def test_a_review_card_that_gave_way_is_shown_to_whoever_writes_it_again(server):
    interview = started(IDEA, server.config(), until="rules")
    server.requests.clear()
    server.script = manager(planner_decide={"questions": [question("能请假吗？", "能请假。", "不能请假。")]})
    interview.act("more")
    interview.follow("rules")

    again = next(each for each in asked_of(server, "architect_rules") if "F3" in each.message)
    assert "shown earlier, rule: 次卡按开始时间排序" in again.section("facts")
    assert "shown earlier, rule: 学员名单" not in again.section("facts")
    assert interview.follow().state.shelved == []


@pytest.mark.parametrize("amended", ["课表按开始时间排序，每页显示 50 条。", ""])
def test_a_recommended_rule_gives_way_to_a_later_answer_at_no_extra_card(server, amended):
    interview = started(IDEA, server.config(), until="rules")
    guessed, blank = (
        interview.line("课表按开始时间排序"),
        next(each for each in interview.card.lines if each.blank),
    )
    server.script = manager(
        architect_wording={"restated": [], "amended": [{"id": guessed.id, "text": amended}]}
    )

    interview.click(edits={blank.id: "一页多放点，五十吧"})
    assert guessed.text in interview.document
    interview.click()

    assert interview.card.step == "plan"
    scope = interview.follow().chapter(4)
    assert (guessed.text in scope, scope.count("50 条")) == (False, 2 if amended else 0)


def test_a_model_cannot_amend_what_the_person_said(server):
    interview = with_a_passing_rule(server).follow("boundary")
    (own,) = (line for line in interview.spec.lines if line.text == SAID)
    server.script = manager(architect_wording={"restated": [], "amended": [{"id": own.id, "text": ""}]})
    assert SAID in interview.follow().document
    assert any("amended.0.id" in call.error for call in interview.calls)


@pytest.mark.parametrize(("later", "yields"), [("我前面说错了，价钱给他看", True), ("课名要大一点", False)])
def test_their_earlier_rule_gives_way_only_to_a_correction(server, later, yields):
    interview = with_a_passing_rule(server).follow("rules")
    own, blank = interview.line(RESTATED), next(each for each in interview.card.lines if each.blank)
    amended = [{"id": own.id, "text": "前台能看到价格。"}]
    server.script = manager(architect_wording={"restated": [], "amended": amended})

    interview.click(edits={blank.id: later})

    document = interview.follow().document
    assert ("前台能看到价格" in document, RESTATED[:-1] in document) == (yields, not yields)


def test_users_without_a_rival_are_read_back_and_not_asked(server):
    server.script = manager(planner_survey=REPLIES["planner_survey"] | {"users": ["一位老师和她的学员"]})
    interview = started(IDEA, server.config(), until="readback")
    assert ("users" in [card.step for card in interview.cards], "users" in interview.facts) == (False, False)
    assert interview.line("一位老师和她的学员")

    interview.click()

    assert interview.facts["users"] == "一位老师和她的学员"


@pytest.mark.parametrize(("users", "asked"), [("只有你自己，边上课边记", False), ("你自己和前台", True)])
def test_someone_who_uses_it_alone_is_not_asked_how_many_will(server, users, asked):
    server.script = manager(planner_survey=REPLIES["planner_survey"] | {"users": [users, "连锁馆的前台"]})
    card = started(IDEA, server.config(), until="limits").card
    assert ("scale" in [line.id for line in card.lines]) is asked


def test_a_question_that_they_leave_to_us_is_an_open_item(server):
    server.script = manager(
        architect_general=REPLIES["architect_general"] | {"ask": "学员退卡时钱怎么算？"},
        architect_rules=lambda asked: REPLIES["architect_rules"](asked) | {"ask": "学员退卡时钱怎么算？"},
    )
    interview = started(IDEA, server.config(), until="rules")
    interview.click(edits={interview.line("退卡").id: "你定吧"})
    interview.follow()
    assert ("退卡时钱怎么算" in interview.chapter(9), "你定吧" in interview.document) == (True, False)


def test_the_boundary_does_not_ask_again_for_the_features_that_they_picked(server):
    interview = started(IDEA, server.config(), until="boundary")
    assert "已经定下的这些功能" in interview.card.question


def test_a_non_goal_is_not_offered_again_in_almost_the_same_words(server):
    survey = REPLIES["planner_survey"]
    features = [*survey["features"][:3], {"title": "课表和名单的打印", "core": False}]
    server.script = manager(planner_survey=survey | {"features": features})
    interview = started(IDEA, server.config(), until="stack")
    refusal = "不要课表与名单的打印"
    server.script = manager(extractor=extraction(move("reject", refusal, "feature", refusal[2:])))
    interview.say(refusal)
    interview.follow("boundary")
    assert [each.label for each in interview.card.options if "打印" in each.label] == []


def asking_for(server, interview, *edits):
    revision = json.dumps({"reply": "会照你说的改。", "edits": edits}, ensure_ascii=False)
    server.script = manager(extractor=extraction(move("change", "")), prose=revision)
    interview.say("那条得改改")
    server.script = manager()


def test_a_change_to_a_restated_line_changes_the_rule_behind_it(server):
    interview = with_a_passing_rule(server).follow("rules")
    asking_for(server, interview, {"id": interview.line(RESTATED).id, "text": "前台能看到价格。"})
    interview.click()
    assert [line.text for line in interview.spec.lines if "前台" in line.text] == ["前台能看到价格。"]


def test_a_reworded_check_stays_a_recommendation_and_a_non_goal_can_be_lifted(server):
    interview = started(IDEA, server.config()).follow()
    check, lifted = interview.spec.lines_of(Kind.SCENARIO)[0], interview.facts["non_goals"][0]
    asking_for(
        server, interview, {"id": check.id, "text": "打开课表，看到 20 条。"}, {"id": "N1", "text": ""}
    )

    interview.follow()

    assert "打开课表，看到 20 条。†" in interview.chapter(4)
    assert lifted not in interview.facts["non_goals"]


def test_an_interface_under_a_new_route_replaces_the_old_one(server):
    interview = started(IDEA, server.config()).follow()
    data = REPLIES["architect_data"]
    renamed = [each | {"route": "list_classes"} for each in data["interfaces"]]
    server.script = manager(architect_data=data | {"interfaces": renamed})

    interview.act("back", stage=3)
    interview.click("baas")

    chapter = interview.follow().chapter(8)
    assert ("list_classes" in chapter, "/api/classes" in chapter) == (True, False)
