"""The explain agent, its tools and the guards on the active section."""

import asyncio
import json

import pytest

from spec.agents.model import sections
from spec.agents.model.tools import Dispatcher
from spec.facts import Kind
from spec.outcome import Silence
from spec.state import Section
from spec.work import Work
from tests.support.documents import assert_well_formed
from tests.support.interview import finished, started
from tests.support.model_server import ModelServer, call_tool
from tests.support.scripted_manager import IDEA, extraction, manager, move

ANSWER = "因为只有几十名学员，一个文件就够了。"
CHANGE = "把第 4 章的取消时间改成 2 小时"


@pytest.fixture
def server():
    with ModelServer(manager()) as running:
        yield running


@pytest.fixture
def interview(server):
    return finished(IDEA, server.config())


def asking(about, prose):
    return manager(
        extractor=extraction(move("change" if about == "change" else "ask", "", about)), prose=prose
    )


def test_a_question_about_the_document_is_answered_from_its_section(server, interview):
    document, server.script = interview.document, asking("document", ANSWER)

    interview.say("第 7 章为什么用这个数据库？")

    assert interview.reply == ANSWER
    assert "SQLite" in server.requests[-1].section("facts")
    assert interview.document == document


def test_a_wish_becomes_one_change_to_confirm(server, interview):
    rule = next(line for line in interview.spec.lines if line.text == "开课前 4 小时内不能取消。")
    revision = {
        "reply": "取消时间会改成 2 小时。",
        "edits": [{"id": rule.id, "text": "开课前 2 小时内不能取消。"}],
    }
    document, server.script = interview.document, asking("change", revision)

    interview.say(CHANGE)
    assert interview.card.kind == "change"
    assert interview.document == document

    interview.click()
    assert interview.state.finished
    assert "4 小时" not in interview.document
    assert "A2.1 亲手试过，确认：开课前 2 小时内不能取消" in interview.document
    assert "4 小时内不能取消。 → " in interview.state.edition.changes
    assert_well_formed(interview.document, "zh")


def test_a_declined_change_leaves_the_document_alone(server, interview):
    revision = {"reply": "会加一条规则。", "edits": [{"id": "F1", "text": "周一不排课。"}]}
    document, server.script = interview.document, asking("change", revision)

    interview.say("课表那里能不能调整一下")
    interview.click("decline")

    assert (interview.document, interview.state.edition.number) == (document, 1)


def test_endless_tool_calls_stop_at_four(server, interview):
    server.script = asking("earlier", lambda asked: call_tool("list_sections") if asked.tools else ANSWER)

    interview.say("我之前说了什么？")

    assert len(server.requests[-1].tool_results) == 4
    assert interview.reply == ANSWER


def test_a_guards_reminder_reaches_the_model_and_no_history(server, interview):
    server.script = asking(
        "document", lambda asked: ANSWER if asked.tool_results else call_tool("open_section", {"id": 7})
    )

    interview.say("第 7 章为什么这样选？")

    assert "open already" in server.requests[-1].tool_results[0]
    assert "open already" not in repr(interview.memory.memory())


@pytest.fixture
def dispatch(interview):
    state = interview.state
    state.section = sections.section("4", "zh")
    dispatcher = Dispatcher(Work(state, interview.memory.memory(), Silence(), "turn", state, "0" * 16))
    return lambda name, arguments="{}": asyncio.run(dispatcher.dispatch(name, arguments))


def test_opening_the_active_section_runs_no_tool_and_opening_another_moves_the_focus(interview, dispatch):
    assert "每节课" not in dispatch("open_section", '{"id": 4}').text

    assert "SQLite" in dispatch("open_section", '{"id": 7}').text
    assert interview.state.section == Section(id="7", title="技术栈选择")
    assert dispatch("list_sections").text.endswith("技术栈选择")


def test_the_dispatcher_checks_the_whitelist_then_the_arguments_then_the_cap(dispatch):
    assert all("约课" in dispatch("search_transcript", '{"query": "接龙"}').text for _ in range(4))

    refusals = [dispatch("write_file"), dispatch("open_section", '{"id": 12}'), dispatch("list_sections")]

    assert all(refusal.failed for refusal in refusals)
    assert [refusal.text.split()[:2] for refusal in refusals] == [
        ["There", "is"],
        ["Bad", "arguments"],
        ["Only", "4"],
    ]


def test_an_empty_title_reads_as_the_current_document():
    assert sections.guard_listing("1", Section(id="4", title=" "), "zh").endswith("当前文档")


def test_a_hint_leaves_the_card_open(server):
    interview = started(IDEA, server.config())
    card, server.script = interview.card, manager(prose=ANSWER)

    interview.act("hint")

    assert (interview.reply, interview.card) == (ANSWER, card)


def revise(server, interview, *edits):
    edits = [{"id": target, "text": text} for target, text in edits]
    server.script = asking("change", {"reply": "会照你说的改。", "edits": edits})
    interview.say("这里得改一改")


@pytest.mark.parametrize("step", ["boundary", None])
def test_a_merged_feature_keeps_its_rules_and_is_no_non_goal(server, step):
    interview = started(IDEA, server.config()).follow(step)
    rules = [line.text for line in interview.spec.lines if line.kind == "rule"]

    revise(server, interview, ("F3", "F2"))
    assert interview.line("把「次卡」并入「约课与取消」")
    server.script = manager()
    interview.follow()

    assert ("次卡" in interview.facts["features"], "次卡" in interview.chapter(5)) == (False, False)
    assert all(text in interview.chapter(4) for text in [*rules, "也包括：次卡"])
    assert_well_formed(interview.document, "zh")


@pytest.mark.parametrize("step", ["approach", None])
def test_a_renamed_feature_keeps_its_rules_and_loses_its_old_title(server, step):
    interview = started(IDEA, server.config()).follow(step)
    lines = [(line.text, line.number) for line in interview.spec.lines if line.kind in ("rule", "scenario")]

    revise(server, interview, ("F2.title", "订位与退订"))
    assert interview.line("把「约课与取消」改名为「订位与退订」")
    server.script = manager()
    interview.follow()

    assert interview.facts["features"][1] == "订位与退订"
    assert "约课与取消" not in interview.chapter(4).split("## F2")[0] + interview.chapter(5)
    assert set(lines) <= {(line.text, line.number) for line in interview.spec.lines}
    assert_well_formed(interview.document, "zh")


def test_a_label_that_the_model_repeats_is_not_doubled(server, interview):
    revise(server, interview, ("users", "用户：三位老师"))
    assert interview.follow().facts["users"] == "三位老师"


@pytest.mark.parametrize("target", ["users", "rule"])
def test_a_change_that_is_corrected_before_it_is_confirmed_keeps_the_correction(server, interview, target):
    rule = next(line.id for line in interview.spec.lines if line.text == "开课前 4 小时内不能取消。")
    revise(server, interview, (rule if target == "rule" else target, "一共三位老师"))

    revise(server, interview, (interview.card.lines[0].id, "一共四位老师"), ("general", "课名不能重复。"))

    document = interview.follow().document
    assert [words in document for words in ("三位老师", "四位老师", "课名不能重复")] == [False, True, True]


@pytest.mark.parametrize(("text", "limits"), [("学员不超过 45 人", ["学员不超过 45 人"]), ("", [])])
def test_a_hard_limit_can_be_reworded_or_removed_on_a_card(server, interview, text, limits):
    server.script = manager(extractor=extraction(move("constrain", "学员不超过 42 人", "scale")))
    interview.say("学员不超过 42 人")
    interview.follow()

    revise(server, interview, ("L1", text))
    assert interview.facts["constraints"] == ["学员不超过 42 人"]
    interview.follow()

    assert [limit.text for limit in interview.spec.limits] == limits


@pytest.mark.parametrize("text", ["put that in, on the sheet too", "那就加上吧"])
def test_a_yes_to_our_offer_is_worded_from_the_chat_and_is_no_title(server, interview, text):
    revision = {"reply": "会加上这条。", "edits": [{"id": "general", "text": "课名不能重复。"}]}
    server.script = manager(extractor=extraction(move("feature", text)), prose=revision)
    interview.say(text)
    document = interview.follow().document
    assert (text in document, "课名不能重复" in document) == (False, True)


def test_the_first_message_is_shown_with_the_chapter_that_quotes_it(interview):
    assert any(IDEA in text for text in sections.statements(interview.spec, "1"))


@pytest.mark.parametrize(
    ("rule", "written"), [("不要使用 Supabase。", True), ("数据存在 Supabase，不要丢。", False)]
)
def test_a_refused_service_can_be_forbidden_in_writing_but_not_brought_back(server, interview, rule, written):
    text = "不要 Supabase"
    server.script = manager(extractor=extraction(move("reject", text, "option", "Supabase")))
    interview.say(text)
    server.script = manager()
    interview.follow()
    revision = {"reply": "会写进文档。", "edits": [{"id": "general", "text": rule}]}
    server.script = asking("change", json.dumps(revision))

    interview.say("对，把那句写进文档里")
    server.script = manager()

    assert (rule in interview.follow().document) == written


def test_a_risk_that_they_had_removed_is_not_proposed_again(server):
    interview = started(IDEA, server.config(), until="limits")
    interview.click("mainland")
    interview.follow("boundary")
    [risk] = [line for line in interview.spec.lines_of(Kind.RISK) if "备案" in line.text]
    revision = {"reply": "会去掉。", "edits": [{"id": risk.id, "text": ""}]}
    server.script = asking("change", json.dumps(revision))
    interview.say("备案那条风险去掉")
    server.script = manager()

    assert risk.text not in interview.follow().document


def test_a_limit_that_a_question_quotes_is_no_new_limit(server):
    interview = started(IDEA, server.config(), until="limits")
    interview.click(edits={"budget": "最多20块"})
    interview.follow()
    server.script = asking("document", ANSWER)

    interview.say("预算那里写的“最多20块”，别人看得出是每月吗？")

    assert interview.card is None
