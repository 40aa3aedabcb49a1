"""Answering a card: its lines and chosen options become changes, and nothing else does."""

from collections.abc import Collection, Mapping

from spec import assumptions, commands, drafts
from spec.cards import Card, CardLine, Option
from spec.catalogue.matching import match_capabilities, mentions
from spec.commands import Change
from spec.display import describe, reworded
from spec.facts import NEEDS, Draft, Kind, Source
from spec.planner.admission import presumes_login
from spec.planner.changes import apply, drop_feature, number_features
from spec.planner.inferences import disown
from spec.prose import MOST, size
from spec.reading import clauses, denies, read_fact, read_plain_answer, read_yes_no
from spec.text import essence, key_of, one_line
from spec.work import Work

_SIGN_UP = ("register", "registration", "sign up")


def answer(
    work: Work,
    card: Card,
    chosen: Collection[str],
    edits: Mapping[str, str] | None = None,
    struck: Collection[str] = (),
) -> None:
    picked = [option for option in card.options if option.id in chosen]
    if picked and all(option.apart for option in picked):
        work.state.card = None
        _choose(work, card, chosen)
        return
    close(work, card)
    if any(option.declines for option in picked):
        return
    work.progress.settled |= card.settles
    edited = {
        line.id: text
        for line in card.lines
        if (text := one_line((edits or {}).get(line.id, ""))) and text != line.text and line.id not in struck
    }
    for line in card.lines:
        if line.id in struck:
            _strike(work, line)
        elif line.effect and not line.blank and not line.inferred and line.id not in edited:
            apply(work, line.effect, line.source)
    _choose(work, card, chosen)
    # Edits come last, so that the scenarios of an edited rule are proposed afresh.
    for line in card.lines:
        if line.id in edited:
            _edit(work, line, edited[line.id])
    checked = [line.effect for line in card.lines if line.inferred]
    work.state.inferred = [each for each in work.state.inferred if each.change not in checked]
    if card.step == "readback" and "multi_user" in edited and "login" not in edited:
        _reopen_login(work)
    number_features(work)


def as_one_option(work: Work, card: Card, choice: commands.Choose) -> Option | None:
    """Several scenarios, or an option and what the person says of it, make one fact."""
    picked = [option for option in card.options if option.id in choice.options]
    facts = [each for option in picked for each in option.effects if isinstance(each, commands.SetFact)]
    several = card.step == "scenario" and len(picked) > 1
    if not (several or choice.words) or not facts or any(option.said for option in picked):
        return None
    value = str(facts[0].value)
    for each in facts[1:]:
        value = work.say("fact.both", one=value, other=each.value)
    value = work.say("fact.described", label=value, words=choice.words) if choice.words else value
    return Option(id=picked[0].id, label=value, effects=[commands.SetFact(key=facts[0].key, value=value)])


def correct(work: Work, line: CardLine, text: str) -> None:
    """Changes or, without text, takes out what an inferred line restates."""
    if text:
        _edit(work, line, text)
    else:
        _strike(work, line)


def _reopen_login(work: Work) -> None:
    """No login was a guess for one person's use, so passing over it does not settle it for several."""
    fact = work.spec.facts.get("login")
    passed_over = fact and fact.value is False and fact.origin.source == Source.ACCEPTED
    if passed_over and work.spec.value("storage") and assumptions.sharing_calls_for_login(work.state):
        apply(work, commands.UnsetFact(key="login"), Source.ACCEPTED)


def close(work: Work, card: Card) -> None:
    """Take the card off the table, whatever became of it."""
    state, progress = work.state, work.progress
    state.card = None
    offered = {line.id for line in card.lines}
    state.postponed = {
        step: lines
        for step, lines in state.postponed.items()
        if step != card.step and step not in card.settles and not offered & {line.id for line in lines}
    }
    if card.kind == "review":
        seen = {line.effect.draft.kind for line in card.lines if isinstance(line.effect, commands.PutLine)}
        state.shelved = [draft for draft in state.shelved if draft.kind not in seen]
    if card.topic.startswith("q:"):
        progress.asked.append(card.typed.label if card.typed else card.question)
    match card.step:
        case "more":
            progress.extra_questions -= 1
        case "finish":
            progress.finishing, progress.extra_questions, state.postponed = False, 0, {}
        case "change":
            state.pending = []
        case "dispute":
            state.disputes.pop(0)
        case "place":
            state.unplaced.pop(0)
        case "revisit":
            progress.revisit = 0


def settle_in_own_words(work: Work, card: Card) -> None:
    close(work, card)
    work.progress.settled |= card.settles


def _source(option: Option, *, picked: bool) -> Source:
    if option.said:
        return Source.SAID
    return Source.ACCEPTED if picked == option.recommended else Source.CHOSEN


def _choose(work: Work, card: Card, chosen: Collection[str]) -> None:
    changes = [
        (effect, _source(option, picked=option.id in chosen))
        for option in card.options
        for effect in (option.effects if option.id in chosen else option.otherwise)
    ]
    regions = {change.value for change, _ in changes if isinstance(change, commands.SetFact)}
    for change, source in changes:
        if isinstance(change, commands.SetFact) and regions == {"mainland", "overseas"}:
            apply(work, commands.SetFact(key="region", value="both"), source)
        else:
            apply(work, change, source)


def _strike(work: Work, line: CardLine) -> None:
    effect = line.effect
    if isinstance(effect, commands.PutLine):
        work.progress.struck.append(effect.draft.id)
    elif isinstance(effect, commands.SetFact):
        work.progress.struck.append(assumptions.struck_guess(effect.key, effect.value))
    if line.inferred and isinstance(effect, commands.AddFeature):
        drop_feature(work, key_of(effect.text))  # A misreading is no non-goal.
    if effect and not line.blank and (undoing := _undoing(work, effect)):
        apply(work, undoing, Source.CHOSEN)
    if effect and line.inferred:
        disown(work, effect)


def _undoing(work: Work, effect: Change) -> Change | None:
    """Striking out a line that restates something confirmed takes it out of the spec."""
    spec = work.spec
    match effect:
        case commands.PutLine(draft=draft) if (old := spec.line(draft.id)) and old.text == draft.text:
            return commands.Revise(line=draft.id, text="")
        case commands.SetFact(key=key, value=value) if spec.value(key) == value:
            return commands.UnsetFact(key=key)
        case commands.AddFeature(text=text) if spec.feature(key_of(text)):
            return commands.Exclude(text=text)
        case commands.Exclude(text=text):
            return commands.Readmit(text=text)
        case commands.Constrain(text=text):
            return commands.Withdraw(text=text)
    return None


def _edit(work: Work, line: CardLine, text: str) -> None:
    if choice := next((choice for choice in line.choices if choice.text == text), None):
        apply(work, choice.effect, Source.CHOSEN)
        return
    if line.effect is None or (line.blank and _says_nothing(work, text)):
        _leave_to_the_builder(work, line, text)
        return
    if isinstance(line.effect, commands.AddFeature):
        drop_feature(work, key_of(line.effect.text))
    elif isinstance(line.effect, commands.Exclude | commands.Constrain):
        _strike(work, line.model_copy(update={"inferred": False}))
    change = rewritten(work, line, text)
    if isinstance(line.effect, commands.SetFact) and isinstance(change, commands.Note):
        # Whatever they meant, it was not the guess.
        work.progress.struck.append(assumptions.struck_guess(line.effect.key, line.effect.value))
    apply(work, change, Source.SAID)
    if isinstance(change, commands.PutLine) and change.draft.kind == Kind.RULE and not line.blank:
        work.progress.settled |= drafts.worded(change.draft)
    if isinstance(change, commands.SetFact) and _says_more(line, change, text):
        apply(work, commands.Note(text=text), Source.SAID)
    if isinstance(change, commands.Constrain) and (region := read_fact("region", text)):
        apply(work, commands.SetFact(key="region", value=region), Source.SAID)


def _leave_to_the_builder(work: Work, line: CardLine, text: str) -> None:
    """A model's question is about this very product, so "you decide" must not make it vanish."""
    question = line.effect.draft.label if isinstance(line.effect, commands.PutLine) else ""
    delegated = read_plain_answer(text, work.state) == [commands.Proceed(how="recommended")]
    if question and delegated and work.state.hunches.by_model:
        left = drafts.draft(Kind.OPEN, work.say("open.delegated", question=question))
        apply(work, commands.PutLine(draft=left), Source.CHOSEN)


def _says_more(line: CardLine, fact: commands.SetFact, text: str) -> bool:
    """A yes, a no or a platform cannot hold the rest of "a web page, we have no computer"."""
    if fact.key in ("goal", "users", "scenario"):
        return False
    usual = essence(" ".join([line.text, *(choice.text for choice in line.choices)]))
    return len([part for part in clauses(text) if essence(part) not in usual]) > 1


def _says_nothing(work: Work, text: str) -> bool:
    steering = read_plain_answer(text, work.state) or []
    return read_yes_no(text) is False or any(isinstance(each, commands.Proceed) for each in steering)


def _has_sign_up(text: str) -> bool:
    named = any(each.id == "accounts" for each in match_capabilities(text))
    return (named or mentions(text, _SIGN_UP)) and not denies(text)


def _with_its_work(work: Work, draft: Draft) -> Draft:
    """Work that moves to another day takes its features along."""
    shown = [line.effect for line in work.before.card.lines] if work.before.card else []
    days = [
        each.draft for each in shown if isinstance(each, commands.PutLine) and each.draft.kind == Kind.DAY
    ]
    old = next((day for day in days if (day.kind, day.text) == (draft.kind, draft.text)), draft)
    return draft.model_copy(update={"features": old.features, "failing": old.failing})


def rewritten(work: Work, line: CardLine, text: str) -> Change:
    """What a line means once it reads `text`. Words that cannot be read as its kind are kept as a note."""
    effect = line.effect
    if choice := next((choice for choice in line.choices if choice.text == text), None):
        return choice.effect
    if isinstance(effect, commands.SetFact) and text == line.text:
        return effect
    match effect:
        case commands.PutLine(draft=draft) if line.blank:
            # A whole sentence stands by itself, while a few words need their question.
            # A model's question is too specific for any answer to do without it.
            few = size(text, work.language) < MOST[work.language] // 10
            label = draft.label if few or work.state.hunches.by_model else ""
            return commands.PutLine(draft=drafts.filled_in(draft.model_copy(update={"label": label}), text))
        case commands.PutLine(draft=draft):
            return commands.PutLine(
                draft=_with_its_work(work, reworded(draft, text, work.language, whole=True))
            )
        case commands.SetFact(key=key) if key in ("goal", "users", "scenario"):
            prefix = describe(commands.SetFact(key=key, value=""), work.spec)
            return commands.SetFact(key=key, value=text.removeprefix(prefix).strip() or text)
        case commands.SetFact(key=key) if key in (*NEEDS, "platform", "region"):
            value = read_fact(key, text)
            if value is None and key in NEEDS and len(text) <= len("不需要"):
                value = read_yes_no(text)
            if value is None and key == "login" and (presumes_login(text) or _has_sign_up(text)):
                value = True
            if value is not None:
                return commands.SetFact(key=key, value=value)
            if key == "region":
                return commands.Constrain(text=text, about="region")
        case commands.AddFeature() | commands.Exclude() | commands.Constrain() | commands.Note():
            prefix = describe(effect.model_copy(update={"text": ""}), work.spec)
            return effect.model_copy(update={"text": text.removeprefix(prefix).strip() or text})
    return commands.Note(text=text)
