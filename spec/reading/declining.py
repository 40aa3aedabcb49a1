"""The last check on a reading: what is named only to be denied, dismissed or faulted is not taken."""

from spec.cards import Card, Option
from spec.commands import AddFeature, Choose, Command, Prefer, Reject, Unclear
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.picks import labelled, picked
from spec.reading.polarity import negations
from spec.reading.properties import is_amended
from spec.reading.replies import affirmed_in
from spec.reading.splitting import clauses_of
from spec.reading.terms import bulk, keywords, terms


def unless_declined(commands: list[Command], message: Passage, card: Card | None) -> list[Command]:
    """A plain dismissal turns the thing down. Any other word against it has the question put again."""
    if not any(isinstance(command, Choose | Prefer | AddFeature) for command in commands):
        return commands
    parts = [part for clause in clauses_of(message) for part in clause.split("turning")]
    kept: list[Command] = []
    for command in commands:
        checked: Command | None = command
        if isinstance(command, Prefer):
            checked = _preference(command, parts, message)
        elif isinstance(command, Choose) and card and not labelled(message, card):
            # A listed wording may hold a denial of its own: "no need for approval".
            listed = {option.id for option in affirmed_in(message, card)} == {*command.options}
            checked = command if listed else _choice(command, parts, card)
            differs = _denies_its_label(command, message, card) or _has_other_figure(command, message, card)
            checked = None if differs else checked
        elif isinstance(command, AddFeature) and card and card.multiple:
            # "reminders not so much" is no title.
            title = Passage.of(command.text).trimmed()
            thing = title.before("closing_no")
            checked = None if thing != title and _named(thing, card) else command
        if checked is None:
            # Whatever else was read may rest on the same mistake, except what it turns down.
            return [each for each in commands if isinstance(each, Reject)] or [Unclear()]
        kept += [] if checked in kept else [checked]
    return kept


def _preference(prefer: Prefer, parts: list[Passage], message: Passage) -> Command | None:
    name = Passage.of(prefer.name).low
    places = [place for place, part in enumerate(parts) if name in part.low]
    if not places:
        return prefer
    part, following = parts[places[-1]], parts[places[-1] + 1 : places[-1] + 2]
    after = part[part.low.rfind(name) + len(name) :].trimmed()
    if not after.has("technology") and after.has("dismissal"):
        return Reject(what="option", subject=prefer.name, reason=message.raw.strip())
    if not after.has("technology") and after.has("grievance"):
        return None
    for remark in following:
        if remark.has("technology") or remark.has("the_others"):
            continue
        # After "use React", a complaint is about what it replaces.
        asked = part.has("use_word") or part.has("instead")
        if _only_dismisses(remark):
            return None if asked else Reject(what="option", subject=prefer.name, reason=message.raw.strip())
        said = remark.trimmed().without("no_denial")
        against = negations(said) or any(map(said.has, ("grievance", "dismissal", "bare_refusal")))
        if remark.says("aversion") or (against and not asked):
            return None
    return prefer


def _only_dismisses(part: Passage) -> bool:
    return part.says("dismissal") or (
        part.trimmed().has("dismissal") and not bulk(part.trimmed().without("dismissal").without("filler"))
    )


def _choice(choose: Choose, parts: list[Passage], card: Card) -> Command | None:
    # A scenario is a complaint and a limit a denial, and a card with one option is only confirmed.
    if len(card.options) < 2 or card.topic == "scenario" or card.kind == "limits":
        return choose
    chosen = [option for option in card.options if option.id in choose.options]
    if any(is_amended(option, parts, card) for option in chosen):
        return None
    named = [_named(part, card) for part in parts]
    for option in chosen:
        places = [place for place, options in enumerate(named) if option in options]
        # Beside an option that was left out, the word against is about that one.
        verdicts = [
            all(each in chosen for each in named[place]) and _is_against(parts[place], option)
            for place in places
        ]
        if verdicts and (verdicts[-1] if card.multiple else all(verdicts)):
            return None
        last = places[-1] + 1 if places else len(parts)
        remarks = [] if card.multiple or any(named[last:]) else parts[last : last + 1]
        if any(_only_dismisses(each) or each.says("aversion") for each in remarks):
            return None
    return choose


def _denies_its_label(choose: Choose, message: Passage, card: Card) -> bool:
    """ "not only the organiser" quotes a label whole, whatever denials or commas that holds."""
    said = message.core()
    denial = words("bare_denial").match(said.low)
    quoted = labelled(said[denial.end() :], card) if denial else []
    return any(option.id in choose.options for option in quoted)


def _has_other_figure(choose: Choose, message: Passage, card: Card) -> bool:
    """「一位小数」 has the words of 「两位小数」, with another figure before them."""

    def counted(text: Passage) -> dict[tuple[str, ...], str]:
        found = terms(text)
        return {tuple(found[at + 1 : at + 3]): term for at, term in enumerate(found[:-2]) if term.isdigit()}

    if not card.topic.startswith("q:") or message.has("pointer"):
        return False
    said = counted(message)
    labels = [counted(Passage.label(each.label)) for each in card.options if each.id in choose.options]
    return any(said.get(thing, figure) != figure for label in labels for thing, figure in label.items())


def _named(part: Passage, card: Card) -> list[Option]:
    """By position, or by a word that no other label has."""
    labels = [keywords(Passage.label(option.label)) for option in card.options]
    said = keywords(part.without("negator")) - {"or"}
    own = [said & label.difference(*(each for each in labels if each is not label)) for label in labels]
    return picked(part, card, certain=True) or [
        option for option, shared in zip(card.options, own, strict=True) if shared
    ]


def _is_against(part: Passage, option: Option) -> bool:
    """An option's own words, such as "no server", say nothing against it."""
    wording, said = Passage.label(f"{option.label} {option.detail}"), part.trimmed().without("no_denial")
    if said.has("grievance") and not wording.has("grievance"):
        return not negations(said.without("grievance"))
    return not negations(wording) and (negations(said) > 0 or said.has("dismissal"))
