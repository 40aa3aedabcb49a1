"""What may be proposed at all. Every agent's proposal passes through here, in both modes."""

from collections.abc import Iterable

from compaction.edges import Marker
from spec.assumptions import architecture, need
from spec.cards import MAX_OPTIONS
from spec.catalogue.matching import mentions
from spec.display import line_text
from spec.facts import Draft, Kind, Source
from spec.planner.rivalry import set_one_value
from spec.reading import clauses, denies
from spec.state import Answer, Question, State
from spec.text import alike, closest, essence, key_of, overlap
from spec.work import Work

TOUCHING = 0.2

_LOGIN_WORDS = ("登录", "登入", "登陆", "log in", "login", "logged in", "sign in", "signed in", "sign-in")
_DESCRIBES_THE_PRODUCT = (Kind.RULE, Kind.SCENARIO, Kind.SCREEN, Kind.ROLE, Kind.ENTITY, Kind.INTERFACE)


def presumes_login(text: str) -> bool:
    return mentions(text, _LOGIN_WORDS) and any(
        mentions(clause, _LOGIN_WORDS) and not denies(clause) for clause in clauses(text)
    )


def contradicts(state: State, draft: Draft) -> bool:
    """Whether a line presumes a login, stored data or a server that the product does not have."""
    category = draft.label if draft.kind == Kind.STACK else ""
    stores = draft.kind in (Kind.ENTITY, Kind.RELATION, Kind.INTERFACE) or category == "database"
    if stores and not need(state, "storage"):
        return True
    if (draft.kind == Kind.INTERFACE or category == "backend") and architecture(state) == "frontend":
        return True
    return (
        draft.kind in _DESCRIBES_THE_PRODUCT
        and not need(state, "login")
        and presumes_login(f"{draft.label} {draft.text}")
    )


def _settled_by_them(work: Work, rule: str) -> bool:
    own = [line.text for line in work.spec.lines_of(Kind.RULE) if line.origin.source == Source.SAID]
    return any(set_one_value(text, rule) for text in own)


def admitted(work: Work, proposed: Iterable[Draft]) -> list[Draft]:
    """Drops what was rejected, struck out, worded by the person already, or at odds with the facts."""
    kept: dict[str, Draft] = {}
    for draft in proposed:
        own = work.spec.line(draft.id)
        if (
            draft.id not in kept
            and draft.id not in work.progress.struck
            and not (own and own.origin.source != Source.ACCEPTED)
            and not work.rejected(line_text(draft, work.language))
            and not contradicts(work.state, draft)
            and not (draft.kind == Kind.RULE and _settled_by_them(work, draft.text))
        ):
            kept[draft.id] = draft
    return list(kept.values())


def _placed(work: Work, question: Question) -> Question:
    """Finds the feature that an early question is about. If it was offered and not picked, none matches."""
    if not question.about:
        return question
    titles = {feature.key: feature.text for feature in work.spec.features}
    key = key_of(question.about)
    if key not in titles and "features" not in work.progress.settled:
        key = closest(question.about, titles) or ""
    return question.model_copy(update={"feature": key})


def opening_questions(work: Work) -> list[Question]:
    """A model suggested these from the idea alone. One that a later rule may touch waits for stage 4."""
    hunches, idea = work.state.hunches, work.spec.idea
    if not (hunches.by_model and idea):
        return hunches.questions
    since = [
        rule
        for rule in work.spec.lines_of(Kind.RULE)
        if rule.origin.source == Source.SAID and rule.origin.turn != idea.origin.turn and not rule.label
    ]

    def overtaken(question: Question) -> bool:
        feature = _placed(work, question).feature
        wording = " ".join([question.text, *(answer.rule for answer in question.answers)])
        return any(feature in rule.features or overlap(rule.text, wording) >= TOUCHING for rule in since)

    return [each for each in hunches.questions if not overtaken(each)]


def next_question(work: Work, suggested: Iterable[Question]) -> Question | None:
    """The first suggestion that is new, still relevant, and leaves a real choice."""
    failed = {edge.subject for edge in work.failures(Marker.SKIPPED_QUESTION)}
    for question in (_placed(work, each) for each in suggested):
        if (
            question.topic in work.progress.settled
            or question.topic in failed
            or (question.feature and not work.spec.feature(question.feature))
            or any(alike(question.text, asked) for asked in work.progress.asked)
            or work.rejected(question.text)
            or any(_settled_by_them(work, answer.rule) for answer in question.answers)
        ):
            continue
        distinct: dict[str, Answer] = {}
        for answer in question.answers:
            distinct.setdefault(essence(answer.label), answer)
        answers = [
            answer
            for answer in distinct.values()
            if not work.rejected(f"{answer.label} {answer.rule}")
            and (need(work.state, "login") or not presumes_login(answer.rule))
        ][:MAX_OPTIONS]
        if len(answers) >= 2:
            if not any(answer.recommended for answer in answers):
                answers[0] = answers[0].model_copy(update={"recommended": True})
            return question.model_copy(update={"answers": answers})
    return None
