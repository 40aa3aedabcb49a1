import json
import os
import subprocess
import sys
from dataclasses import replace

import httpx
import pytest

from spec.llm.door import Door
from spec.llm.profiles import PROFILES, ModelConfig
from tests.support.model_dialects import error
from tests.support.model_samples import READING, REQUEST, Library, Reading
from tests.support.model_server import API_KEY, ModelServer, Say, call_tool

every_provider = pytest.mark.parametrize("provider", PROFILES)
OWN_FIELDS = {
    "deepseek": {"thinking": {"type": "disabled"}, "max_tokens": 600},
    "qwen": {"enable_thinking": False, "max_tokens": 600},
    "openai": {"reasoning_effort": "none", "max_completion_tokens": 600},
    "ollama": {"reasoning_effort": "none", "max_tokens": 600},
    "llamacpp": {"chat_template_kwargs": {"enable_thinking": False}, "max_tokens": 600},
    "vllm": {"reasoning_effort": "none", "max_tokens": 600},
}
STREAMED = {"model": "scripted", "stream": True, "stream_options": {"include_usage": True}}


@every_provider
async def test_a_structured_call_is_in_the_providers_dialect(provider, server, door):
    server.script = [READING]

    assert (await door.structured(REQUEST, Reading)).model_dump() == READING

    (asked,) = server.requests
    assert asked.agent == "extractor"
    assert asked.body.items() >= (OWN_FIELDS[provider] | STREAMED).items()
    assert ("tool_choice" in asked.body) == (provider in ("deepseek", "qwen"))
    assert ("用对方的话" in asked.system) == (provider in ("ollama", "llamacpp", "vllm"))
    assert asked.headers["authorization"] == f"Bearer {API_KEY}"
    assert door.calls[0].request == asked.body


@every_provider
async def test_a_prose_call_holds_nothing_more_than_it_needs(provider, server, door):
    assert await door.text(REQUEST, str) == "好的，我记下了。"

    (asked,) = server.requests
    assert asked.body == OWN_FIELDS[provider] | STREAMED | {"messages": asked.messages}


@pytest.mark.parametrize("provider", [name for name in PROFILES if name != "vllm"])
async def test_a_tool_round_is_accepted_even_when_prose_may_think(server):
    server.script = [call_tool("recall", {"query": "取消"}), "提前 2 小时。"]
    door = Door(server.config(think_in_prose=True))

    assert await door.text(REQUEST, str, tools=Library()) == "提前 2 小时。"

    assert server.refused == []
    assert [call.request for call in door.calls] == [asked.body for asked in server.requests]


@pytest.mark.parametrize("provider", ["vllm"])
async def test_a_server_without_tools_is_asked_without_them(server, door):
    assert await door.text(REQUEST, str, tools=Library()) == "好的，我记下了。"
    assert [asked.tools for asked in server.requests] == [["recall"], []]


async def test_the_operator_can_let_prose_think_but_not_structured_calls(server):
    server.script = ["好。", READING]
    door = Door(server.config(think_in_prose=True))

    await door.text(REQUEST, str)
    await door.structured(REQUEST, Reading)

    prose, structured = (asked.body for asked in server.requests)
    assert (prose["thinking"], structured["thinking"]) == ({"type": "enabled"}, {"type": "disabled"})
    assert prose["max_tokens"] > structured["max_tokens"] == REQUEST.reply_tokens


@pytest.mark.parametrize("provider", ["openai"])
async def test_a_model_without_the_thinking_switch_costs_one_refusal_in_all(server):
    refusal = error(400, "Unrecognized request argument supplied: reasoning_effort")
    server.script = lambda asked: refusal if "reasoning_effort" in asked.body else READING

    for _ in range(2):
        await Door(server.config()).structured(REQUEST, Reading)

    assert ["reasoning_effort" in asked.body for asked in server.requests] == [True, False, False]


@pytest.mark.parametrize(
    ("provider", "dialect"),
    [
        ("deepseek", "openai"),
        ("qwen", "deepseek"),
        ("openai", "qwen"),
        ("ollama", "qwen"),
        ("llamacpp", "qwen"),
    ],
)
async def test_the_scripted_server_refuses_another_providers_dialect(server, dialect):
    with ModelServer([READING], provider=dialect) as other:
        await Door(other.config()).structured(REQUEST, Reading)

    async with httpx.AsyncClient(trust_env=False, headers={"Authorization": "Bearer key"}) as client:
        response = await client.post(f"{server.url}/chat/completions", json=other.requests[0].body)

    assert response.status_code == 400


@pytest.mark.parametrize("name", ["deepseek", "qwen", "openai"])
def test_a_provider_and_a_key_are_enough_for_a_hosted_model(name):
    assert ModelConfig(name, api_key="sk-1").problem() is None
    assert ModelConfig(name).problem()[0] == "api_key"


@pytest.mark.parametrize(
    ("changes", "field"),
    [
        ({"provider": "claude"}, "provider"),
        ({"provider": "vllm"}, "model"),
        ({"provider": "ollama"}, "model"),
        ({"api_key": "sk-密钥"}, "api_key"),
        ({"api_key": "sk-1\n"}, "api_key"),
        ({"base_url": "localhost:8080"}, "base_url"),
        ({"base_url": "http://localhost:port/v1"}, "base_url"),
        ({"base_url": "http://me:secret@localhost/v1"}, "base_url"),
        ({"context": 512}, "context"),
        ({"deadline_s": 0}, "deadline_s"),
    ],
)
def test_a_wrong_setting_is_named(changes, field):
    assert replace(ModelConfig("llamacpp"), **changes).problem()[0] == field


def test_a_printed_config_does_not_show_its_key():
    assert API_KEY not in repr(ModelConfig("openai", api_key=API_KEY))


async def test_turns_share_one_connection(server):
    for _ in range(3):
        await Door(server.config()).text(REQUEST, str)

    assert (len(server.requests), len(server.connections)) == (3, 1)


async def test_llama_cpp_gets_a_new_connection_for_each_call():
    with ModelServer(Say("Hello"), provider="llamacpp") as server:
        for _ in range(3):
            await Door(server.config()).text(REQUEST, str)

    assert [each.headers["connection"] for each in server.requests] == ["close"] * 3
    assert len(server.connections) == 3


CALL_IN_A_GRAPH = """
import asyncio, json, sys
from spec.llm.door import Door
from spec.llm.profiles import ModelConfig
from spec.llm.request import Request
early = sorted(sys.modules.keys() & {"openai", "langchain_openai"})

from langchain_core.tracers.langchain import wait_for_all_tracers
from langgraph.graph import StateGraph

async def ask(state):
    door = Door(ModelConfig("llamacpp", base_url=sys.argv[1]))
    return {"said": await door.text(Request("asker", "Ask.", "hello"), str), "early": early}

graph = StateGraph(dict).add_node(ask).set_entry_point("ask").compile()
print(json.dumps(asyncio.run(graph.ainvoke({}))))
wait_for_all_tracers()
"""


@pytest.mark.parametrize("provider", ["llamacpp"])
def test_other_programs_settings_have_no_effect_and_the_libraries_load_late(server):
    with ModelServer() as elsewhere:
        addresses = [
            "OPENAI_BASE_URL",
            "OPENAI_PROXY",
            "LANGSMITH_ENDPOINT",
            "LANGSMITH_GATEWAY",
            "http_proxy",
        ]
        secrets = ["OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID", "LANGSMITH_API_KEY"]
        foreign = dict.fromkeys(addresses, elsewhere.url) | dict.fromkeys(secrets, "foreign")
        foreign |= {"LANGSMITH_TRACING": "true", "LANGCHAIN_TRACING": "true", "no_proxy": "", "NO_PROXY": ""}
        foreign["OPENAI_CUSTOM_HEADERS"] = "X-Team: foreign"
        command = [sys.executable, "-c", CALL_IN_A_GRAPH, server.url]

        printed = subprocess.check_output(command, env=os.environ | foreign, timeout=120)

    assert json.loads(printed) == {"said": "Got it, that is noted.", "early": []}
    assert elsewhere.connections == []
    assert "foreign" not in str(server.requests[0].headers)
