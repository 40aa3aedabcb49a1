"""The product is broken on purpose, in one way at a time. The score must fall, and the command exit 1."""

import time
from dataclasses import replace

import pytest

from spec import engine, graph, replies
from spec.agents import guided
from spec.commands import Constrain, SetFact
from spec.document import chapters
from spec.document.blocks import Paragraph, Span
from spec.facts import Fact, Kind, Line, Source
from spec.planner import answers, routing
from spec.work import Work
from tests.support import scripted_manager
from tests.support.model_server import SERVER_ERROR

PERSONA = {
    "name": "salon",
    "language": "en",
    "idea": "An appointment booking website for my salon",
    "facts": [
        {"about": "budget", "say": "At most $12 a month", "words": ["12 a month"]},
        {"about": "login", "say": "No login"},
        {"about": "stack", "say": "No Django"},
        {"say": "A slot lasts 45 minutes", "words": ["45 minutes"]},
    ],
    "expect": {"domain": "booking", "values": {"login": False}, "rejected": ["Django"]},
}
SAMPLE = {"name": "timer", "language": "en", "text": "A timer app. No login.", "values": {"login": False}}
YOGA = {"name": "yoga", "language": "zh", "turns": [scripted_manager.IDEA], "finish": False}


def after_each_turn(monkeypatch, spoil):
    run_turn = engine.run_turn

    async def spoiled(before, *args, **kwargs):
        outcome = await run_turn(before, *args, **kwargs)
        return spoil(before, outcome) or outcome

    monkeypatch.setattr(engine, "run_turn", spoiled)


def in_each_reading(monkeypatch, spoil):
    read = guided.read_by_card
    monkeypatch.setattr(guided, "read_by_card", lambda *args: spoil(read(*args)))


def ask_again(monkeypatch):
    def forget_the_users(before, outcome):
        if before.card and before.card.topic == "scenario":
            outcome.state.card = asked["users"].model_copy(update={"id": "again"})
        elif card := outcome.state.card:
            asked.setdefault(card.topic, card)

    asked = {}
    after_each_turn(monkeypatch, forget_the_users)


def drop_the_limit(monkeypatch):
    def drop(_, outcome):
        if outcome.state.finished:
            outcome.state.spec.limits.clear()

    after_each_turn(monkeypatch, drop)


def print_no_limits(monkeypatch):
    monkeypatch.setattr(chapters._Writer, "limit", lambda *_: [Span("")])


def invent_a_rule(monkeypatch):
    issue = graph.issue

    def with_a_rule(state):
        origin = state.spec.idea.origin.model_copy(update={"source": Source.SAID})
        state.spec.lines.append(Line(id="x", kind=Kind.RULE, text="Points expire yearly", origin=origin))
        return issue(state)

    monkeypatch.setattr(graph, "issue", with_a_rule)


def print_an_invented_line(monkeypatch):
    goals = chapters._Writer.goals
    line = Paragraph([Span("Customers book a slot at the salon.")])
    monkeypatch.setattr(chapters._Writer, "goals", lambda writer: [*goals(writer), line])


def forget_rejections(monkeypatch):
    monkeypatch.setattr(Work, "rejected", lambda *_: False)


def ignore_edits(monkeypatch):
    monkeypatch.setattr(answers, "_edit", lambda *_: None)


def route_to_a_shop(monkeypatch):
    monkeypatch.setattr(routing, "propose_domain", lambda work, _: setattr(work.spec, "domain", "ecommerce"))
    monkeypatch.setattr(routing, "review_domain", lambda _: None)


def drift(monkeypatch):
    def store_a_word(_, outcome):
        if outcome.state.finished:
            spec = outcome.state.spec
            spec.facts["storage"] = Fact(value="yes", origin=spec.idea.origin)

    after_each_turn(monkeypatch, store_a_word)


def flip_the_login(monkeypatch):
    def flip(command):
        return SetFact(key="login", value=True) if getattr(command, "key", "") == "login" else command

    in_each_reading(monkeypatch, lambda commands: [*map(flip, commands)])


def miss_the_login(monkeypatch):
    in_each_reading(
        monkeypatch, lambda found: [each for each in found if getattr(each, "key", "") != "login"]
    )


def hear_a_limit_that_nobody_said(monkeypatch):
    in_each_reading(monkeypatch, lambda found: [*found, Constrain(text="Runs on solar power")])


def never_end(monkeypatch):
    monkeypatch.setattr(answers, "answer", lambda *_: None)


def reply_with(text):
    return lambda monkeypatch: monkeypatch.setattr(replies, "reply", lambda *_: text)


BREAKAGES = [
    (ask_again, "no_repeats"),
    (drop_the_limit, "limits"),
    (print_no_limits, "limits"),
    (invent_a_rule, "supported"),
    (print_an_invented_line, "supported"),
    (hear_a_limit_that_nobody_said, "supported"),
    (forget_rejections, "rejections"),
    (ignore_edits, "coverage coverage_without_style"),
    (route_to_a_shop, "domain"),
    (drift, "canonical"),
    (flip_the_login, "decisions exact_values"),
    (miss_the_login, "categories"),
    (never_end, "finished turns"),
    (reply_with("**很好** " + "好 " * 100), "prose_length prose_plain prose_language"),
]


@pytest.fixture
def salon(suite):
    return suite(personas=[PERSONA], extraction=[SAMPLE])


def test_the_whole_product_meets_every_check(evaluate, salon):
    run = evaluate(salon)
    assert run.code == 0
    assert all(result["faultless"] for result in run.results), run.output


@pytest.mark.parametrize(("sabotage", "scores"), BREAKAGES)
def test_a_broken_product_fails_the_score(evaluate, salon, monkeypatch, sabotage, scores):
    sabotage(monkeypatch)
    run = evaluate(salon)
    assert run.code == 1
    assert not any(result["error"] for result in run.results), "a crash would fail every score"
    assert set(scores.split()) <= set(run.report["missed"])


def test_a_question_from_another_domain_fails_the_domain(evaluate, suite):
    shop = {"name": "x", "language": "en", "turns": ["An online shop for my candles"], "finish": False}
    run = evaluate(suite(conversations=[shop | {"expect": {"foreign": ["cart"]}}]))
    assert (run.code, run.report["missed"]) == (1, ["domain"])


def test_asking_what_the_first_message_said_is_a_repeat(evaluate, suite, monkeypatch):
    miss_the_login(monkeypatch)
    told = {"name": "x", "language": "en", "turns": [f"{PERSONA['idea']}. No login."]}
    run = evaluate(suite(conversations=[told | {"expect": {"not_asked": ["login"]}}]))
    assert (run.code, run.report["missed"]) == (1, ["no_repeats"])


def test_a_slow_turn_fails_the_latency(evaluate, suite, monkeypatch):
    clock, delays = time.perf_counter, []
    monkeypatch.setattr(time, "perf_counter", lambda: clock() + sum(delays))
    after_each_turn(monkeypatch, lambda *_: delays.append(61))
    run = evaluate(suite(conversations=[YOGA]))
    assert (run.code, run.report["missed"]) == (1, ["latency"])


def test_a_costly_interview_fails_the_tokens(evaluate, suite, model):
    model.script = scripted_manager.manager()
    run = evaluate(suite(conversations=[YOGA]), "--most-tokens", 100)
    assert (run.code, run.report["missed"]) == (1, ["tokens"])


def test_a_fallback_counts_though_the_interview_goes_on(evaluate, suite, model):
    model.script = scripted_manager.manager(extractor="no JSON here")
    run = evaluate(suite(conversations=[YOGA], extraction=[SAMPLE]))
    assert (run.code, run.share("no_fallbacks")) == (1, 0)
    assert [(result["fallbacks"], result["error"]) for result in run.results] == [(1, "")] * 2


def test_a_model_that_is_down_stays_in_the_denominator(evaluate, salon, model):
    model.script = SERVER_ERROR
    run = evaluate(salon)
    assert run.code == 1
    assert {"finished", "coverage", "rejections", "categories", "exact_values"} <= set(run.report["missed"])
    assert {score["share"] for score in run.report["summary"]["formative"]["scores"].values()} == {0}
    assert run.report["summary"]["formative"]["errors"] == 2


def test_a_crash_in_the_product_is_a_result_and_the_run_goes_on(evaluate, salon, monkeypatch):
    after_each_turn(monkeypatch, lambda _, outcome: replace(outcome, nothing=1))
    sample, persona = evaluate(salon).results
    assert sample["faultless"]
    assert persona["error"].startswith("TypeError")


def test_a_click_with_no_card_is_counted(evaluate, suite):
    lost = YOGA | {"turns": [scripted_manager.IDEA, {"choose": ["没有这个选项"]}]}
    run = evaluate(suite(conversations=[lost]), "--threshold", "replayed=1")
    assert (run.code, run.share("replayed")) == (1, 0.5)
