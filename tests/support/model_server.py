"""A scripted OpenAI-compatible server on loopback, which records what it is asked.

    with ModelServer([{"ready": True}, "Some prose", call_tool("recall", {"query": "x"})]) as server:
        door = Door(server.config())      # or server.environment(), for another process
        ...
        server.requests[0].agent

A script is a list of replies, used up in order; a function from `Asked` to a reply; or one reply, given
every time. None, or a list that has run out, means `default_reply`. `server.script` can be set at any time.

The door resends a call twice after a 429, a 5xx or a cut, and asks three times for a valid reply. So to
fail a turn, give the fault every time: `server.script = SERVER_ERROR`.
"""

import json
import socket
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from spec.llm.profiles import ModelConfig
from tests.support.model_dialects import (
    FILTERED,
    NO_CREDIT,
    RATE_LIMITED,
    SERVER_ERROR,
    UNAUTHORIZED,
    Refusal,
    count_tokens,
    refuse,
)
from tests.support.model_replies import (
    CUT,
    EMPTY,
    ENDLESS,
    KEEP_ALIVES,
    KEEP_ALIVES_THEN_CLOSE,
    SILENCE,
    UNFINISHED,
    Asked,
    Gate,
    Raw,
    Say,
    call_tool,
    default_reply,
)

__all__ = [
    "API_KEY",
    "CUT",
    "EMPTY",
    "ENDLESS",
    "FILTERED",
    "KEEP_ALIVES",
    "KEEP_ALIVES_THEN_CLOSE",
    "NO_CREDIT",
    "RATE_LIMITED",
    "SERVER_ERROR",
    "SILENCE",
    "UNAUTHORIZED",
    "UNFINISHED",
    "Asked",
    "Gate",
    "ModelServer",
    "Raw",
    "Refusal",
    "Say",
    "call_tool",
    "default_reply",
]

API_KEY = "sk-scripted-0123456789"


class ModelServer:
    """With a `provider`, it refuses what that provider refuses. With a `context`, whatever is longer."""

    def __init__(self, script=None, *, provider=None, context=None):
        self.script = script
        self.provider = provider
        self.context = context
        self.requests: list[Asked] = []
        self.refused: list[Refusal] = []
        """What the dialect refused, as opposed to the script."""
        self.connections: list[socket.socket] = []
        self.closing = threading.Event()
        self._lock = threading.Lock()

    def __enter__(self):
        self._http = _Server(("127.0.0.1", 0), _Handler)
        self._http.model = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._http.shutdown()
        self._http.server_close()
        for connection in self.connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def config(self, **changes):
        settings = {"provider": self.provider or "deepseek", "model": "scripted", "context": self.context}
        return ModelConfig(**settings | {"base_url": self.url, "api_key": API_KEY} | changes)

    def environment(self):
        config = self.config()
        return {
            "FORMATIVE_MODEL_PROVIDER": config.provider,
            "FORMATIVE_MODEL": config.model,
            "FORMATIVE_MODEL_BASE_URL": config.base_url,
            "FORMATIVE_MODEL_API_KEY": config.api_key,
            **({"FORMATIVE_MODEL_CONTEXT": str(self.context)} if self.context else {}),
        }

    def answer(self, asked):
        with self._lock:
            self.requests.append(asked)
            if asked.path != "/v1/chat/completions":
                return Refusal(404, "404 page not found")
            if refusal := refuse(self.provider, asked.body, asked.headers, self.context):
                self.refused.append(refusal)
                return refusal
            reply = self.script
            if isinstance(reply, list):
                reply, self.script = (reply[0], reply[1:]) if reply else (None, None)
        if callable(reply):
            reply = reply(asked)
        if reply is None:
            reply = default_reply(asked)
        return Say(reply) if isinstance(reply, str | dict) else reply


class _Server(ThreadingHTTPServer):
    request_queue_size = 256
    model: ModelServer


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        self.model = self.server.model
        self.model.connections.append(self.connection)
        # A client that gives up is a normal case here.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        asked = Asked(body, {name.lower(): value for name, value in self.headers.items()}, self.path)
        reply = self.model.answer(asked)
        if isinstance(reply, Refusal):
            self._begin(reply.status, "application/json", reply.headers)
            self._write((reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode())
        elif isinstance(reply, Raw):
            self._begin(200, "text/event-stream")
            self._write(reply.body)
            while reply.every_s is not None and not self.model.closing.wait(reply.every_s):
                self._write(reply.body)
        else:
            self._begin(200, "text/event-stream")
            self._stream(asked, reply)
            if reply.hang_up:
                self.close_connection = True
                return
        self.wfile.write(b"0\r\n\r\n")

    def _begin(self, status, content_type, headers=None):
        self.send_response(status)
        for name, value in {
            "Content-Type": content_type,
            "Transfer-Encoding": "chunked",
            **({"Connection": "close"} if self.close_connection else {}),
            **(headers or {}),
        }.items():
            self.send_header(name, value)
        self.end_headers()

    def _write(self, data):
        if data:
            self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))

    def _stream(self, asked, say):
        def event(**fields):
            head = {"id": "scripted", "object": "chat.completion.chunk", "created": 0, "model": "scripted"}
            # backslashreplace writes a lone surrogate as its JSON escape.
            data = f"data: {json.dumps(head | fields, ensure_ascii=False)}\n\n".encode(
                errors="backslashreplace"
            )
            for part in [bytes([byte]) for byte in data] if say.split_bytes else [data]:
                self._write(part)

        def choice(delta, finish=None):
            event(choices=[{"index": 0, "delta": delta, "finish_reason": finish}])

        deltas = list(_deltas(asked, say))
        choice({"role": "assistant", "content": ""})
        if say.before_first:
            say.before_first.hold(self.model.closing)
        for number, delta in enumerate(deltas, 1):
            if say.before_last and number == len(deltas):
                say.before_last.hold(self.model.closing)
            if say.pause_s and number > 1:
                self.model.closing.wait(say.pause_s)
            choice(delta)
        if say.hang_up or not say.finish:
            return
        choice({}, say.finish)
        if say.usage and asked.body.get("stream_options", {}).get("include_usage"):
            event(
                choices=[],
                usage={"prompt_tokens": count_tokens(asked.body), "completion_tokens": len(deltas)},
            )
        self._write(b"data: [DONE]\n\n")


def _deltas(asked, say):
    def chunks(text):
        if isinstance(text, list):
            return text
        text = json.dumps(text, ensure_ascii=False) if isinstance(text, dict) else text
        return [text[start : start + say.chunk_chars] for start in range(0, len(text), say.chunk_chars)]

    content, calls = say.text, say.calls
    if "tool_choice" in asked.body and content and not calls and not say.as_content:
        content, calls = "", [(asked.agent, content)]
    yield from ({"reasoning_content": chunk} for chunk in chunks(say.reasoning))
    yield from ({"content": chunk} for chunk in chunks(content))
    for index, (name, arguments) in enumerate(calls):
        function = {"name": name, "arguments": ""}
        yield {
            "tool_calls": [{"index": index, "id": f"call_{index}", "type": "function", "function": function}]
        }
        for chunk in chunks(arguments):
            yield {"tool_calls": [{"index": index, "function": {"arguments": chunk}}]}
