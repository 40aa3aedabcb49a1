"""A second look at a reading, where the message takes something back, scorns it or only grants it.

Such words must make a difference. If the reading is what it would be without them, they were not understood.
"""

from collections.abc import Callable, Iterator, Sequence

from spec.cards import Card
from spec.commands import (
    AddFeature,
    Choose,
    Command,
    Constrain,
    Exclude,
    Prefer,
    Reject,
    SetFact,
    Suggest,
    Unclear,
)
from spec.facts import NEEDS
from spec.reading.by_card.parts import Part, Role, parts_of
from spec.reading.by_card.picked import naming, options_in
from spec.reading.by_card.unsaying import without_the_unsaid
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.terms import bulk

Read = Callable[[Passage], list[Command]]
Decision = tuple[str, object]

_MOST_PARTS = 9
_A_STORY = 13


def reconsidered(found: list[Command], message: Passage, card: Card, read: Read) -> list[Command]:
    decided = _decisions(found, card)
    if not decided or card.kind == "review" or len(parts_of(message)) > _MOST_PARTS:
        return found
    if not card.options:
        return without_the_unsaid(found, message, read)
    if card.options[1:] and (numbered := _numbered(message, card)):
        return [Suggest(options=numbered)]
    if card.lines and (unchanged := _left_as_it_is(found, message, card)):
        return unchanged
    for passed, rest in _passed_up(message, card):
        if decided & _decisions(read(passed), card):
            instead = read(rest)
            return [Unclear()] if _decisions(instead, card) & decided else _instead(instead, rest, card)
    for suspect, rest in _reversals(message, card):
        own = _decisions(read(suspect), card)
        quoting = [each for each in found if own and _quotes(each, suspect)]
        doubted = (decided & own) | _decisions(quoting, card)
        if not doubted:
            continue
        instead = read(rest) if rest.trimmed() else []
        if doubted - _decisions(instead, card):
            several = card.kind == "limits"
            return _other_limits(found, doubted, instead, card) if several else _instead(instead, rest, card)
    return found


def _decisions(found: Sequence[Command], card: Card) -> set[Decision]:
    decisions: set[Decision] = set()
    for command in found:
        match command:
            case Choose(options=options) if card.options[1:]:
                decisions |= {("option", each) for each in options}
            case SetFact(key=key, value=value):
                decisions.add((key, value))
            case Prefer(name=text) | AddFeature(text=text) | Constrain(text=text):
                decisions.add(("wanted", text))
            case Reject(subject=text) | Exclude(text=text):
                decisions.add(("refused", text))
    return decisions


def _numbered(message: Passage, card: Card) -> list[str]:
    """ "no 2" is "number 2" as often as "not 2"."""
    said = message.core()
    return [each.id for each in options_in(said, card)] if said.equals("no_or_number") else []


def _quotes(command: Command, said: Passage) -> bool:
    """Alone, the same words may pick an option instead of stating a fact or a limit."""
    match command:
        case SetFact(words=text) | Constrain(text=text):
            return bool(text) and text in said.raw
    return False


def _left_as_it_is(found: list[Command], message: Passage, card: Card) -> list[Command]:
    """Nothing unless they approve the card, and the words that seemed to change it ask for no change."""
    parts = parts_of(message)
    shown = _decisions([line.effect for line in card.lines if line.effect], card)
    changes = _decisions([each for each in found if not isinstance(each, Choose | Constrain)], card) - shown
    if not changes or not parts[1:]:
        return []
    turned = any(map(message.has, ("taking_back", "granting", "and_yet", "not_changing")))
    closing = any(part.text.says("changing_nothing") for part in parts[1:]) and not message.has("the_others")
    refuses = any(kind == "refused" for kind, _ in changes)
    kept = refuses and any(part.text.says("kept_after_all") for part in parts[1:])
    if (turned or message.has("so_it_stays")) and (closing or kept):
        return [Suggest(options=card.recommended)]
    # A few words after a yes correct a guess, while a story only happens to use its words.
    rest = message[parts[1].start :]
    told = parts[0].role is Role.YES and bulk(rest) >= _A_STORY and not rest.has("may_ask_for_change")
    return [Unclear()] if told and all(kind in (*NEEDS, "platform") for kind, _ in changes) else []


def _other_limits(
    found: list[Command], doubted: set[Decision], instead: list[Command], card: Card
) -> list[Command]:
    """Only a limit that the words which stand have a rival for gives way."""
    rivals = {_matter(each) for each in _limits(instead, card).values()}
    beaten = {key for key, each in _limits(found, card).items() if key in doubted and _matter(each) in rivals}
    if not beaten:
        # A correction that is kept whole in their words has lost nothing.
        picked = any(kind == "option" for kind, _ in doubted)
        return found if rivals and not picked else [Unclear()]
    options = [value for kind, value in _decisions([*found, *instead], card) - beaten if kind == "option"]
    ids = [each.id for each in card.options if each.id in options]
    kept = [x for x in found if not isinstance(x, Choose | Reject) and not _decisions([x], card) & beaten]
    return [*([Choose(options=ids)] if ids else []), *kept]


def _limits(found: list[Command], card: Card) -> dict[Decision, Constrain]:
    decided = _decisions(found, card)
    effects = {
        ("option", o.id): each for o in card.options for each in o.effects if isinstance(each, Constrain)
    }
    typed: dict[Decision, Constrain] = {("wanted", x.text): x for x in found if isinstance(x, Constrain)}
    return {key: each for key, each in effects.items() if key in decided} | typed


def _matter(limit: Constrain) -> str:
    return "budget" if limit.about == "free" else limit.about


def _passed_up(message: Passage, card: Card) -> Iterator[tuple[Passage, Passage]]:
    """What follows "rather than", and the message without it."""
    for part in parts_of(message) if card.options[1:] else []:
        if cue := part.text.find("passing_up"):
            end = part.start + len(part.text)
            yield part.text[cue.end() :].trimmed(), _cut(message, part.start + cue.start(), end)


def _reversals(message: Passage, card: Card) -> Iterator[tuple[Passage, Passage]]:
    """The words that may be turned around, without the cue, and the words that stand."""
    if turns := [*words("taking_back").finditer(message.low)]:
        yield message[: turns[0].start()].trimmed(), message[turns[-1].end() :].trimmed()
    if (granted := message.find("granting")) and (yet := words("and_yet").search(message.low, granted.end())):
        rest = message[yet.end() :].trimmed()
        if not rest.opens("more_of_them"):  # "Sounds great, but add a waiting list" takes it.
            yield message[: yet.start()].trimmed(), rest
    parts = parts_of(message)
    for at, part in enumerate(parts):
        end = part.start + len(part.text)
        if _is_an_echo(part, message):
            yield part.text, _cut(message, part.start, end + 1)
        elif (cue := part.text.find("scorning")) and not naming(part.text, card).option:
            yield _cut(part.text, *cue.span()), _cut(message, part.start, end)
            # An option that is only spoken of may be scorned in the next breath.
            if at and options_in(parts[at - 1].text, card) and not naming(message, card).option:
                yield parts[at - 1].text, _cut(message, parts[at - 1].start, end)


def _is_an_echo(part: Part, message: Passage) -> bool:
    """ "$20 a month? out of whose pocket" repeats an option only to marvel at it."""
    after = message[part.start + len(part.text) :]
    asks = any(map(part.text.has, ("polite_wish", "whether", "offered_shyly", "negator")))
    agrees = any(each.role is Role.YES for each in parts_of(after)[:1])
    return after.low.startswith("?") and bool(after.trimmed()) and not asks and not agrees


def _cut(message: Passage, start: int, end: int) -> Passage:
    return Passage.of(message.raw[:start] + message.raw[end:]).trimmed()


def _instead(found: list[Command], rest: Passage, card: Card) -> list[Command]:
    """A single pick in the words that stand is taken. Anything else is asked again."""
    if rest.has("all_as_it_is") and card.recommended and card.lines:
        return [Suggest(options=card.recommended)]
    picks = [each for each in found if isinstance(each, Choose)]
    return found if picks and card.options[1:] and not card.multiple else [Unclear()]
