"""Stage 1: the questions that establish what is being built, and for whom."""

from spec import assumptions, drafts
from spec.cards import MAX_OPTIONS, Card, Option
from spec.commands import AddFeature, PutLine, SetDomain, SetFact
from spec.display import describe, fact_text
from spec.facts import MAX_FEATURES, NEEDS, FactKey, Kind
from spec.planner.admission import next_question, opening_questions
from spec.planner.steps import to_read_back
from spec.stages import lines
from spec.state import Question
from spec.text import key_of, shorten, unstopped
from spec.work import Work

TITLE_SIZE = 24


def opening_card(work: Work, step: str) -> Card | None:
    match step:
        case "goal":
            return _pick(work, step) or Card(topic="goal", question=work.say("goal.question"))
        case "domain":
            return _domain(work)
        case "features":
            return _features(work)
        case "users" | "scenario":
            return _pick(work, step)
        case "question":
            return question_card(work, opening_questions(work))
        case "readback":
            return _read_back(work)
        case "storage" | "multi_user" | "login" | "platform":
            return _direct(work, step)
    return None


def _domain(work: Work) -> Card:
    """Rules were unsure, so none of their guesses is the recommendation."""
    changes = [SetDomain(domain=domain) for domain in (*work.state.domains, None)]
    options = [
        Option(
            id=change.domain or "other",
            label=describe(change, work.spec),
            recommended=change.domain is None,
            effects=[change],
        )
        for change in changes
    ]
    return Card(
        topic="domain", question=work.say("domain.question"), why=work.say("domain.why"), options=options
    )


def _features(work: Work) -> Card:
    ideas = assumptions.unused_ideas(work)[:MAX_OPTIONS]
    core = [idea for idea in ideas if idea.core][:MAX_FEATURES]
    if not core:
        return Card(topic="features", question=work.say("features.type"))
    options = [
        Option(
            id=f"feature-{key_of(idea.text)}",
            label=idea.text,
            recommended=idea in core,
            effects=[AddFeature(text=idea.text, part=idea.part)],
        )
        for idea in ideas
    ]
    question, why = work.say("features.question"), work.say("features.why")
    return Card(topic="features", question=question, why=why, multiple=True, options=options)


def _pick(work: Work, key: FactKey) -> Card | None:
    hunches = work.state.hunches
    suspected = {"goal": hunches.goals, "users": hunches.users, "scenario": hunches.scenarios}[key]
    texts = [text for text in suspected if not work.rejected(text)]
    options = [
        Option(
            id=f"{key}-{index}", label=text, recommended=index == 1, effects=[SetFact(key=key, value=text)]
        )
        for index, text in enumerate(texts[:MAX_OPTIONS], start=1)
    ]
    question, why = work.say(f"{key}.question"), work.say("pick.why")
    return Card(topic=key, question=question, why=why, options=options) if options else None


def _read_back(work: Work) -> Card:
    unknown = [lines.guess_line(work, key) for key in to_read_back(work)]
    presumed = lines.postponed_lines(work, but=work.state.postponed.keys() - {"features"})
    return Card(
        kind="readback",
        topic="readback",
        question=work.say("readback.question"),
        lines=[*presumed, *(line for line in unknown if line)],
        options=[lines.confirm(work, "readback")],
    )


def _direct(work: Work, key: FactKey) -> Card | None:
    """Asked only after the read-back's guess was struck out, so the other answer is recommended."""
    values: dict[str, bool | str]
    if key in NEEDS:
        guess = assumptions.need(work.state, key)
        values, recommended = {"yes": True, "no": False}, "yes" if guess else "no"
    else:
        values = {each: each for each in lines.platforms(work)}
        recommended = next(iter([*values][1:]), "")
    options = [
        Option(
            id=name,
            label=fact_text(key, value, work.language),
            recommended=name == recommended,
            effects=[SetFact(key=key, value=value)],
        )
        for name, value in values.items()
    ]
    question, why = work.say(f"{key}.question"), work.say("direct.why")
    return Card(topic=key, question=question, why=why, options=options) if recommended else None


def _with_its_feature(work: Work, question: Question) -> str:
    """The catalogue's questions are worded for any feature, while a model words its own."""
    feature = work.spec.feature(question.feature)
    if not feature or work.state.hunches.by_model or feature.text in question.text:
        return question.text
    title = shorten(unstopped(feature.text), work.language, TITLE_SIZE)
    return work.say("plain.question", feature=title, question=question.text)


def question_card(work: Work, suggested: list[Question]) -> Card | None:
    question = next_question(work, suggested)
    if question is None:
        return None
    options = [
        Option(
            id=f"answer-{index}",
            label=answer.label,
            recommended=answer.recommended,
            detail=answer.rule,
            effects=[PutLine(draft=drafts.rule(answer.rule, question.feature))],
        )
        for index, answer in enumerate(question.answers, start=1)
    ]
    return Card(
        topic=question.topic,
        question=_with_its_feature(work, question),
        why=question.why,
        multiple=question.multiple,
        options=options,
        typed=drafts.draft(
            Kind.RULE, "", label=question.text, features=[question.feature] if question.feature else []
        ),
        settles={question.topic: ""},
    )
