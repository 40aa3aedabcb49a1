"""Words that rules could only guess at go back to the person, who says with one tap what they are."""

from collections.abc import Sequence

from spec.cards import MAX_OPTIONS, Card, Option
from spec.catalogue.matching import match_capabilities, mentions
from spec.commands import AddFeature, Choose, Command, Constrain, Effect, Note, Reject, Unsure
from spec.planner.referents import resolved
from spec.reading import clauses, limit_topic, names_a_thing, says_no_to
from spec.text import shorten
from spec.work import Work

QUOTED_SIZE = 60

_ADDED = ("answer", "refusal", "limit")


def put_back(work: Work, card: Card, unsure: Unsure) -> None:
    """Words that may answer the question join its options."""
    added = [
        Option(
            id="answer", label=work.say("place.answer"), detail=unsure.text, effects=unsure.answer, said=True
        )
    ]
    if unsure.matter:
        added.append(_matter(work, unsure.matter).model_copy(update={"apart": True}))
    options = [each for each in card.options if each.id not in _ADDED][: MAX_OPTIONS - len(added)]
    work.remark("remark.own_words" if options else "remark.only_own_words")
    options, why = [*options, *added], card.why
    if unsure.likely:
        options, why = _recommending(options, options[-1]), ""
    work.state.card = card.model_copy(update={"id": "", "why": why, "options": options})


def placing_card(work: Work) -> Card:
    unsure = work.state.unplaced[0]
    text = unsure.text
    rule, nothing = _option(work, "rule", Note(text=text)), _option(work, "nothing")
    limit = _matter(work, Constrain(text=text, about=limit_topic(text)))
    refusals = [_matter(work, unsure.matter)] if isinstance(unsure.matter, Reject) else []
    options = [*refusals, rule, limit, _option(work, "feature", AddFeature(text=text)), nothing]
    likeliest = limit if isinstance(unsure.matter, Constrain) else options[0]
    return Card(
        kind="conflict",
        topic=f"place:{work.turn_id}:{len(work.state.unplaced)}",
        question=work.say("place.question", text=shorten(text, work.language, QUOTED_SIZE)),
        options=_recommending(options, likeliest if unsure.likely else nothing),
    )


def unless_evident(work: Work, said: Sequence[Command]) -> Sequence[Command]:
    """Words need no placing if they ask for a listed non-goal, or are typed a second time."""
    card = work.state.card
    match said:
        case [Unsure(text=text)] if isinstance(wish := resolved(work, Note(text=text)), AddFeature):
            return [wish]
        case [Unsure(text=text)] if card and card.step == "place" and work.state.unplaced[0].text == text:
            return [Choose(options=["rule"] if card.recommended == ["nothing"] else card.recommended)]
        case [Unsure(text=text)] if card and any(each.said and each.detail == text for each in card.options):
            return [Choose(options=["answer"])]
    asked = work.state.unplaced[0].matter if card and card.step == "place" else None
    return [Choose(options=["refusal"]) if _is_the_same_refusal(each, asked) else each for each in said]


def _is_the_same_refusal(one: Command, other: Command | None) -> bool:
    return isinstance(one, Reject) and isinstance(other, Reject) and one.subject == other.subject


def checked_first(work: Work, command: Command, *, alone: bool) -> Command:
    """No card may name a refusal once it counts, so a doubtful one is put back before."""
    card, spec = work.state.card, work.spec
    if not (card and work.inferring and isinstance(command, Reject)) or card.step == "place":
        return command
    own = next((each for each in clauses(command.reason) if command.subject in each), command.reason)
    # Away from the features, "not the students" beside other words mostly belongs to those.
    fits = alone or card.step in ("features", "boundary") or match_capabilities(command.subject)
    if command.what == "feature":
        plain = fits and names_a_thing(command.subject) and says_no_to(own, command.subject)
    else:
        plain = command.what == "domain" or card.kind == "stack" or says_no_to(own, command.subject)
    known = [each.text for each in (*spec.features, *spec.non_goals)]
    known += [*(each.text for each in card.lines), *(each.label for each in card.options)]
    if plain or any(mentions(each, [command.subject]) for each in known):
        return command
    return Unsure(text=own, matter=command)


def _matter(work: Work, matter: Reject | Constrain) -> Option:
    if isinstance(matter, Reject):
        return _option(work, "refusal", matter, name=matter.subject)
    return _option(work, "limit", matter)


def _option(work: Work, key: str, *effects: Effect, **values: str) -> Option:
    label, detail = work.say(f"place.{key}", **values), work.say(f"place.{key}.detail")
    return Option(id=key, label=label, detail=detail, effects=list(effects), said=True)


def _recommending(options: list[Option], one: Option) -> list[Option]:
    return [each.model_copy(update={"recommended": each is one}) for each in options]
