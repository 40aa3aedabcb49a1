"""ChatOpenAI, set up so that it hides nothing. Importing this takes seconds, so the door does it late."""

import asyncio
import ssl
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from functools import cache
from typing import cast

import aiohttp
import httpx2
import openai
from aiohttp.http import HttpProcessingError
from langchain_core.messages import AIMessageChunk, convert_to_messages
from langchain_core.outputs import ChatGenerationChunk
from langchain_openai import ChatOpenAI

from spec.llm.body import meter
from spec.llm.calls import Json, Reply
from spec.llm.chunks import Chunk, read_reply
from spec.llm.environment import forget_foreign_settings
from spec.llm.errors import ModelUnavailableError
from spec.llm.faults import refusal
from spec.llm.profiles import ModelConfig
from spec.llm.text import storable

CONNECT_TIMEOUT_S = 10
_CAUSE_CHARS = 600
_MOST_CLOSED = 3
_NO_MESSAGE = AIMessageChunk(content="")


class _Chat(ChatOpenAI):
    """Hands each chunk on whole. The stock conversion drops refusals and some finish reasons."""

    def _convert_chunk_to_generation_chunk(
        self, chunk: Json, default_chunk_class: type, base_generation_info: Json | None
    ) -> ChatGenerationChunk:
        return ChatGenerationChunk(message=_NO_MESSAGE, generation_info=chunk)

    async def chunks(self, body: Json) -> AsyncGenerator[Chunk]:
        """Beneath `astream`, whose callbacks and tracers cost time on every token."""
        # As extra_body, fields go out as they are: max_tokens is not renamed, a schema not rewritten.
        fields = {name: value for name, value in body.items() if name != "messages"}
        stream = self._astream(convert_to_messages(body["messages"]), extra_body=fields)
        async with aclosing(cast(AsyncGenerator[ChatGenerationChunk], stream)) as generations:
            async for generation in generations:
                yield Chunk.model_validate(generation.generation_info)


class _PlainCompletions:
    """Yields chunks as dicts, which ChatOpenAI takes. The SDK's typed ones cost most of a token's time."""

    def __init__(self, sdk: openai.AsyncOpenAI) -> None:
        self._sdk = sdk

    async def create(self, *, extra_body: Json, **payload: object) -> openai.AsyncStream[object]:
        # A server may close a connection that it offered to keep. What was never written needs no pause.
        for _ in range(_MOST_CLOSED):
            try:
                return await self._post(payload | extra_body)
            except openai.APIConnectionError as error:
                if not isinstance(_root_cause(error), aiohttp.ClientConnectionResetError):
                    raise
        return await self._post(payload | extra_body)

    async def _post(self, body: Json) -> openai.AsyncStream[object]:
        return await self._sdk.post(
            "/chat/completions",
            body=body,
            cast_to=object,
            stream=True,
            stream_cls=openai.AsyncStream[object],
        )


@cache
def _certificates() -> ssl.SSLContext:
    return httpx2.create_ssl_context(trust_env=False)


def build(config: ModelConfig) -> _Chat:
    forget_foreign_settings()
    # aiohttp gives all the tokens that have arrived in one read, at a fraction of the default cost.
    connections = openai.DefaultAioHttpClient(
        verify=_certificates(),
        trust_env=False,
        follow_redirects=False,
        # To aiohttp, 0 is no limit and None is 100.
        limits=httpx2.Limits(max_connections=0, keepalive_expiry=60),
        event_hooks={"response": [meter]},
    )

    async def key() -> str:
        return config.api_key or "none"

    chat = _Chat(
        model=config.model_name,
        base_url=config.address,
        # With an async key, no blocking client is built beside the one that is used.
        api_key=key,
        http_async_client=connections,
        default_headers={} if config.profile.keeps_connections else {"Connection": "close"},
        http_socket_options=(),
        # Keep-alives defeat a read timeout, so the door's deadline bounds all that follows connecting.
        timeout=httpx2.Timeout(None, connect=CONNECT_TIMEOUT_S),
        stream_chunk_timeout=None,
        max_retries=0,
        use_responses_api=False,
    )
    chat.async_client = _PlainCompletions(chat.root_async_client)
    return chat


# Connections belong to the loop that opened them.
_clients: dict[tuple[asyncio.AbstractEventLoop, ModelConfig], AsyncGenerator[_Chat]] = {}


async def _client(config: ModelConfig) -> _Chat:
    key = (asyncio.get_running_loop(), config)

    async def while_the_loop_lasts() -> AsyncGenerator[_Chat]:
        """A loop that ends closes its generators, and so this client."""
        chat = build(config)
        try:
            while True:
                yield chat
        finally:
            del _clients[key]
            await chat.root_async_client.close()

    if key not in _clients:
        _clients[key] = while_the_loop_lasts()
    return await anext(_clients[key])


async def send(
    config: ModelConfig, body: Json, reply: Reply, on_content: Callable[[str], None] | None
) -> None:
    """Makes one call and fills in `reply`. Whatever goes wrong on the wire is a ModelUnavailableError."""
    async with aclosing(_chunks(config, body)) as chunks:
        await read_reply(chunks, reply, body[config.profile.cap_field], on_content)


async def _chunks(config: ModelConfig, body: Json) -> AsyncGenerator[Chunk]:
    def cause(text: str) -> str:
        scrubbed = text.replace(config.api_key, "[key]") if config.api_key else text
        return storable(scrubbed)[:_CAUSE_CHARS]

    client, begun = await _client(config), False
    try:
        async with aclosing(client.chunks(body)) as chunks:
            async for chunk in chunks:
                begun = True
                yield chunk
    # Each is raised "from None": the library's own message may quote the key, and tracebacks get logged.
    except openai.APIStatusError as error:
        said = cause(f"HTTP {error.status_code}: {error.body or error.message}")
        raise refusal(error.status_code, said, error.response.headers.get("retry-after", "")) from None
    except (openai.APIConnectionError, httpx2.HTTPError, aiohttp.ClientError, HttpProcessingError) as error:
        said = cause(f"{config.address}: {_root_cause(error)!r}")
        raise ModelUnavailableError("cut" if begun else "unreachable", said) from None
    except openai.APIError as error:
        raise refusal(None, cause(f"Error in the stream: {error.body or error.message}")) from None
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        # What the libraries raise on a body that is not a chat completion's stream.
        raise ModelUnavailableError("cut", cause(f"The stream is malformed: {error!r}")) from None


def _root_cause(error: BaseException) -> BaseException:
    return _root_cause(error.__cause__) if error.__cause__ else error
