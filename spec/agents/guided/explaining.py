"""Answers by rules: from the open card, a glossary, the spec or the transcript. Otherwise it says so."""

from spec.cards import Card
from spec.catalogue.matching import mentions
from spec.commands import Ask
from spec.display import line_label, line_text
from spec.facts import Kind
from spec.reading import read_plain_answer
from spec.text import closest, overlap, shorten, stopped
from spec.view import facts_view
from spec.wording import joined, phrases
from spec.work import Work

_WORDS = ".words"


async def explain(work: Work, ask: Ask, preface: str) -> str:
    if not ask.text:
        return _hint(work)
    if ask.about == "change":
        return work.say("explain.change")
    if ask.about == "earlier":
        return await _earlier(work, ask.text)
    finders = (
        (_from_spec, _from_card, _from_glossary) if ask.about == "document" else (_from_card, _from_glossary)
    )
    found = next(filter(None, (find(work, ask.text) for find in finders)), "")
    if work.spec.idea is None:
        return joined([found, work.say("explain.product")], work.language)
    return (
        found
        or _from_spec(work, ask.text)
        or joined([work.say("explain.unknown"), _hint(work)], work.language)
    )


def _hint(work: Work) -> str:
    card = work.state.card
    if card is None and work.before.card and "goal" in work.spec.facts:
        return ""  # The message answered its card as well as asking.
    if card is None:
        return work.say("hint.finished" if work.state.finished else "remark.example_goal")
    if not card.recommended:
        return work.say("remark.example_goal" if card.step == "goal" else "remark.example_features")
    return joined([card.why, work.say(f"hint.{card.kind}")], work.language)


def _from_card(work: Work, question: str) -> str:
    card = work.state.card
    option_id = _option_meant(work, card, question) if card else None
    option = next((each for each in card.options if each.id == option_id), None) if card else None
    if option is None or not option.detail:
        return ""
    return work.say("explain.option", label=option.label, text=stopped(option.detail, work.language))


def _option_meant(work: Work, card: Card, question: str) -> str | None:
    if named := [each.id for each in card.options if overlap(each.label, question) > 0.5]:
        return named[0] if len(named) == 1 else None
    # "B 是什么意思", "what does the second mean?": some run of its words is a pick.
    words = question.split() if work.language == "en" else [question[:size] for size in (3, 2, 1)]
    for word in words[:8]:
        for command in read_plain_answer(word.strip("?？"), work.state) or []:
            if len(picked := getattr(command, "options", [])) == 1:
                return str(picked[0])
    return None


def _from_glossary(work: Work, question: str) -> str:
    for key, words in phrases().items():
        if key.endswith(_WORDS) and mentions(question, f"{words['zh']},{words['en']}".split(",")):
            return work.say(key.removesuffix(_WORDS))
    return ""


def _from_spec(work: Work, question: str) -> str:
    spec, language = work.spec, work.language
    for row in spec.lines_of(Kind.STACK):
        if mentions(question, [line_label(row, language), row.text]) or overlap(row.text, question) >= 0.5:
            return stopped(line_text(row, language), language)
    texts = {line.id: line_text(line, language) for line in spec.lines if line.kind != Kind.SCENARIO}
    if (best := closest(question, texts)) and overlap(question, texts[best]) >= 0.3:
        return work.say("explain.says", text=shorten(texts[best], language, 110))
    return ""


async def _earlier(work: Work, question: str) -> str:
    language = work.language
    facts = {fact["label"]: fact["text"] for fact in facts_view(work.spec)}
    facts |= {
        work.say(f"label.{each.about}"): each.text
        for each in work.spec.limits
        if each.about in ("budget", "deadline")
    }
    if label := closest(question, {label: label for label in facts}):
        return work.say("explain.recorded", label=label, text=shorten(facts[label], language, 110))
    turns = [turn for turn in await work.memory.archive.search_transcript(question) if turn.said != question]
    if turns and overlap(question, turns[0].said) >= 0.2:
        return work.say("explain.you_said", text=shorten(turns[0].said, language, 110))
    idea = work.spec.idea
    return (
        work.say("explain.so_far", text=shorten(idea.text, language, 90))
        if idea
        else work.say("remark.hello")
    )
