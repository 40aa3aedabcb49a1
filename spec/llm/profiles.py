"""What each provider accepts, as data, and the operator's choice among them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import urlsplit

SMALLEST_CONTEXT = 2048


@dataclass(frozen=True)
class Profile:
    label: str
    base_url: str
    model: str | None
    """None where only the operator knows what the server has loaded."""
    hosted: bool
    """A hosted provider needs a key, and shows the model its schema. A local one only enforces it."""
    method: Literal["function_calling", "json_schema"]
    thinking_off: Mapping[str, object]
    thinking_on: Mapping[str, object]
    cap_field: Literal["max_tokens", "max_completion_tokens"]
    context: int
    sampling: Mapping[str, object] = field(default_factory=lambda: {"temperature": 0.2})
    """For structured calls. Prose keeps the provider's default."""
    keeps_connections: bool = True


PROFILES: dict[str, Profile] = {
    # Thinks by default, refuses json_schema, and refuses a forced tool while thinking.
    "deepseek": Profile(
        label="DeepSeek",
        base_url="https://api.deepseek.com",
        model="deepseek-flash",
        hosted=True,
        method="function_calling",
        thinking_off={"thinking": {"type": "disabled"}},
        thinking_on={"thinking": {"type": "enabled"}},
        cap_field="max_tokens",
        context=128_000,
    ),
    # Refuses a forced tool while thinking. A key works only at its own region's address.
    "qwen": Profile(
        label="Qwen",
        base_url="https://dashscope.aliyuncs.com/compatible-mode/v1",
        model="qwen-plus",
        hosted=True,
        method="function_calling",
        thinking_off={"enable_thinking": False},
        thinking_on={"enable_thinking": True},
        cap_field="max_tokens",
        context=128_000,
    ),
    # Reasoning models refuse max_tokens, a temperature, and tools unless the effort is "none".
    "openai": Profile(
        label="OpenAI",
        base_url="https://api.openai.com/v1",
        model="gpt-5.4-mini",
        hosted=True,
        method="json_schema",
        thinking_off={"reasoning_effort": "none"},
        thinking_on={"reasoning_effort": "low"},
        cap_field="max_completion_tokens",
        context=128_000,
        sampling={},
    ),
    # Ignores tool_choice. Its context cannot be set through /v1, and overflow is cut in silence.
    "ollama": Profile(
        label="Ollama",
        base_url="http://localhost:11434/v1",
        model=None,
        hosted=False,
        method="json_schema",
        thinking_off={"reasoning_effort": "none"},
        thinking_on={},
        cap_field="max_tokens",
        context=4096,
    ),
    # Ignores a named tool_choice, and serves its one model under any name.
    "llamacpp": Profile(
        label="llama.cpp",
        base_url="http://localhost:8080/v1",
        model="default",
        hosted=False,
        method="json_schema",
        thinking_off={"chat_template_kwargs": {"enable_thinking": False}},
        thinking_on={},
        cap_field="max_tokens",
        context=4096,
        # It closes a connection just after a stream, so a call that follows at once would be lost.
        keeps_connections=False,
    ),
    # Refuses optional tools unless it was started with a tool-call parser.
    "vllm": Profile(
        label="vLLM",
        base_url="http://localhost:8000/v1",
        model=None,
        hosted=False,
        method="json_schema",
        thinking_off={"reasoning_effort": "none"},
        thinking_on={},
        cap_field="max_tokens",
        context=8192,
    ),
}


@dataclass(frozen=True)
class ModelConfig:
    provider: str
    model: str | None = None
    base_url: str | None = None
    api_key: str | None = field(default=None, repr=False)
    context: int | None = None
    think_in_prose: bool = False
    deadline_s: float = 120

    @property
    def profile(self) -> Profile:
        return PROFILES[self.provider]

    @property
    def model_name(self) -> str:
        return self.model or self.profile.model or ""

    @property
    def address(self) -> str:
        return self.base_url or self.profile.base_url

    def problem(self) -> tuple[str, str] | None:
        """The field that is missing or wrong, and what to do about it."""
        if self.provider not in PROFILES:
            return "provider", f"{self.provider!r} is no known provider. Use one of: {', '.join(PROFILES)}."
        if self.profile.hosted and not self.api_key:
            return "api_key", f"{self.profile.label} needs an API key."
        if self.api_key and not all("!" <= character <= "~" for character in self.api_key):
            return "api_key", "The key holds a space or a character that no key has. Copy it again."
        if not self.model_name:
            return "model", f"{self.profile.label} has no default model. Name one that the server has."
        if not _is_plain_address(self.address):
            return "base_url", f"Give an address like {self.profile.base_url}, with no password or query."
        if self.context is not None and self.context < SMALLEST_CONTEXT:
            return "context", f"The context must be at least {SMALLEST_CONTEXT} tokens."
        if not self.deadline_s > 0:
            return "deadline_s", "The deadline must be more than 0 seconds."
        return None


def _is_plain_address(address: str) -> bool:
    try:
        parts = urlsplit(address)
        reachable = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return reachable and address.isprintable() and not set(address) & set(" @?#")
