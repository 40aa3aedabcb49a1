"""Facts, lines and changes as the sentences that the person reads, and the way back from an edit."""

from typing import assert_never

from spec import commands
from spec.catalogue.loader import catalogue
from spec.facts import NEEDS, Draft, FactKey, Kind, Spec
from spec.language import Language
from spec.text import key_of, stopped, unstopped
from spec.wording import say

_HAS_EXTRA = (Kind.ROLE, Kind.RISK, Kind.STACK, Kind.DAY)
_NAMED_BY_KIND = (Kind.NAME, Kind.PITCH, Kind.LOOK)


def labelled(label: str, text: str, language: Language) -> str:
    return say("answered" if label.endswith(("?", "？")) else "labelled", language, label=label, text=text)


def fact_text(key: FactKey, value: bool | str, language: Language, words: str = "") -> str:
    if key in NEEDS:
        return say(f"fact.{key}.{'yes' if value else 'no'}", language)
    if key == "platform":
        known = catalogue().platforms.get(str(value))
        return known.name[language] if known else str(value)
    if key in ("region", "approach", "architecture"):
        name = say(f"{key}.{value}", language)
        # An architecture's sentence names it already.
        return (
            say("dashed", language, name=name, text=words) if words and key == "approach" else words or name
        )
    return str(value)


def line_label(draft: Draft, language: Language) -> str:
    if draft.kind == Kind.STACK:
        return say(f"stack.{draft.label}", language)
    if draft.kind == Kind.DAY:
        return f"Day{draft.number}"
    return say(f"kind.{draft.kind}", language) if draft.kind in _NAMED_BY_KIND else draft.label


def line_body(draft: Draft, language: Language) -> str:
    """The line without its label."""
    text = draft.text
    if draft.extra:
        text = stopped(text, language) + say(f"extra.{draft.kind}", language) + draft.extra
    return say("cited", language, text=stopped(text, language), cite=draft.cite) if draft.cite else text


def line_text(draft: Draft, language: Language) -> str:
    if draft.wording:
        return say("restated", language, text=unstopped(draft.wording), words=unstopped(draft.text))
    label, body = line_label(draft, language), line_body(draft, language)
    return labelled(label, body, language) if label else body


def reworded(draft: Draft, text: str, language: Language, *, whole: bool) -> Draft:
    """The draft with new text. `whole` means that the text stands for all that `line_text` showed."""
    text = text.strip()
    renamed = text.removesuffix(labelled("", line_body(draft, language), language))
    if whole and draft.kind in (Kind.SCREEN, Kind.ROLE) and renamed and renamed != text:
        draft = draft.model_copy(update={"label": renamed})
    if label := line_label(draft, language):
        text = text.removeprefix(labelled(label, "", language)).strip() or text
    extra = draft.extra if not whole or draft.kind == Kind.DAY else ""
    if draft.kind in _HAS_EXTRA:
        head, found, tail = text.partition(say(f"extra.{draft.kind}", language).strip())
        if found and head.strip():
            text, extra = unstopped(head.strip()), tail.strip()
    if draft.kind == Kind.STACK and text != draft.text and extra == draft.extra:
        extra = ""  # The reason was given for the old choice.
    fields = draft.model_dump(include=set(Draft.model_fields))
    if draft.wording:
        fields["label"] = ""  # What they are changing stood without its question.
    return Draft(**fields | {"text": text, "extra": extra, "cite": "", "wording": ""})


def describe(change: commands.Change, spec: Spec) -> str:
    language = spec.language
    match change:
        case commands.SetFact(key=key, value=value, words=words):
            text = fact_text(key, value, language, words)
            return text if key in NEEDS else labelled(say(f"label.{key}", language), text, language)
        case commands.UnsetFact(key=key):
            return say("change.unset", language, text=say(f"label.{key}", language))
        case commands.SetDomain(domain=domain):
            return catalogue().blueprints[domain].name[language] if domain else say("domain.other", language)
        case commands.PutLine(draft=draft):
            # A source's address would fill a phone's screen. The document gives it.
            return line_text(
                draft.model_copy(update={"cite": ""}) if "://" in draft.cite else draft, language
            )
        case commands.Revise(line=line_id, text=text):
            line = spec.line(line_id)
            return text or say("change.remove", language, text=line_text(line, language) if line else "")
        case commands.Prefer(category=category, name=name):
            return labelled(say(f"stack.{category}", language), name, language)
        case commands.AddFeature(text=text) if old := spec.feature(change.instead_of):
            how = "merge" if spec.feature(key_of(text)) else "rename"
            return say(f"change.{how}", language, old=old.text, text=text)
        case commands.Reject(subject=subject):
            return say("change.reject", language, text=subject)
        case (
            commands.AddFeature() | commands.Exclude() | commands.Readmit() | commands.Constrain()
            | commands.Withdraw() | commands.Note()
        ):  # fmt: skip
            return say(f"change.{change.do}", language, text=change.text)
    assert_never(change)
