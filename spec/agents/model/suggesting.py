"""The planner's suggestions: hunches about the idea, and questions worth a turn."""

from dataclasses import replace

from spec import assumptions
from spec.agents.model import briefing, schemas
from spec.agents.model.checks import check_invents_nothing, check_language
from spec.catalogue.loader import catalogue
from spec.document import outline
from spec.facts import Kind
from spec.llm.door import Door
from spec.llm.errors import InvalidReplyError
from spec.llm.request import Request
from spec.state import Answer, Hunches, Idea, Question
from spec.text import key_of
from spec.work import Work

MOST_SUGGESTED = 4
OWNERS = 10
OBVIOUS = 7
"""Where so many of those owners would take the recommendation, a line to review serves better than a turn."""


async def survey(door: Door, work: Work, *, ahead: bool) -> Hunches:
    """`ahead` means that the idea is in this turn's message, which has not been acted on yet."""
    facts = [*briefing.product(work), *briefing.lines(work, work.spec.lines_of(Kind.RULE)), *_asked(work)]
    if blueprint := assumptions.blueprint_of(work.spec):
        usual = "; ".join(part.name[work.language] for part in blueprint.features)
        facts.append(
            f"a catalogue suggests (ignore what does not fit): {blueprint.name[work.language]}: {usual}"
        )
    idea = work.spec.idea.text if work.spec.idea and not ahead else work.message
    platforms = list(catalogue().platforms)
    request = briefing.request(
        work,
        "planner_survey",
        idea,
        facts,
        reply_tokens=min(1800, door.context * 3 // 10),
        platforms=platforms,
    )
    # These are only suggestions, and the extractor reads the rest.
    request = replace(request, message=door.pieces(request, schemas.Survey)[0])

    def check(reply: schemas.Survey) -> None:
        if reply.platform not in platforms:
            raise InvalidReplyError(f"platform: must be one of {', '.join(platforms)}.")
        if not any(feature.core for feature in reply.features):
            raise InvalidReplyError("features: at least one must have core true.")
        check_language(work, "features, users and scenarios", [reply.features, reply.users, reply.scenarios])
        _check_questions(work, request, reply.questions)

    reply = await door.structured(request, schemas.Survey, check)
    return Hunches(
        by_model=True,
        goals=reply.goals,
        features=list(
            {key_of(each.title): Idea(text=each.title, core=each.core) for each in reply.features}.values()
        ),
        users=reply.users[:MOST_SUGGESTED],
        scenarios=reply.scenarios[:MOST_SUGGESTED],
        needs=sorted(set(reply.needs)),
        platform=reply.platform,
        region=None if reply.region == "unknown" else reply.region,
        questions=_questions(work, reply.questions),
    )


async def deciding_questions(door: Door, work: Work) -> list[Question]:
    facts = [
        *_asked(work),
        *briefing.summary(work, Kind.RULE, Kind.STACK),
        *briefing.shelved(work, Kind.RULE),
    ]
    request = briefing.request(work, "planner_decide", "Suggest the questions.", facts, reply_tokens=900)

    def check(reply: schemas.Questions) -> None:
        _check_questions(work, request, reply.questions)

    return _questions(work, (await door.structured(request, schemas.Questions, check)).questions)


def _asked(work: Work) -> list[str]:
    return [f"asked already: {question}" for question in work.progress.asked]


def _check_questions(work: Work, request: Request, questions: list[schemas.Question]) -> None:
    for index, question in enumerate(questions):
        check_language(work, f"questions.{index}", question)
        check_invents_nothing(request, f"questions.{index}.why", question.why)
        if not 0 <= question.agreeing <= OWNERS:
            raise InvalidReplyError(f"questions.{index}.agreeing: must be from 0 to {OWNERS}.")
        recommended = sum(answer.recommended for answer in question.answers)
        if not recommended or (recommended > 1 and not question.multiple):
            wanted = "at least one" if question.multiple else "exactly one"
            raise InvalidReplyError(f"questions.{index}.answers: {wanted} must be recommended.")


def _questions(work: Work, suggested: list[schemas.Question]) -> list[Question]:
    keys = {outline.feature_id(work.spec, feature): feature.key for feature in work.spec.features}
    return [
        Question(
            topic=f"q:{key_of(each.question)}",
            text=each.question,
            why=each.why,
            multiple=each.multiple,
            feature=keys.get(each.feature, ""),
            about="" if each.feature in keys else each.feature,
            answers=[Answer(**answer.model_dump()) for answer in each.answers],
        )
        for each in suggested[:MOST_SUGGESTED]
        if each.agreeing < OBVIOUS
    ]
