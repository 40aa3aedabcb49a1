"""The only code that writes to the spec."""

from typing import assert_never

from compaction.edges import Marker
from spec import commands, drafts
from spec.assumptions import blueprint_of, struck_guess
from spec.catalogue.matching import mentions, route
from spec.display import describe, line_text, reworded
from spec.facts import MAX_FEATURES, Draft, Fact, Feature, Kind, Limit, Line, NonGoal, Source
from spec.planner.rivalry import covers, one_matter
from spec.reading import denies
from spec.state import Hunches
from spec.text import closest, essence, joined, key_of, same
from spec.vendors import names_of
from spec.work import REJECTIONS, Work

MOST_OF_A_TITLE = 0.5


def apply(work: Work, change: commands.Change, source: Source) -> None:
    spec = work.spec
    match change:
        case commands.SetFact():
            _set_fact(work, change, source)
        case commands.UnsetFact(key=key):
            spec.facts.pop(key, None)
        case commands.SetDomain(domain=domain):
            spec.domain = domain
        case commands.AddFeature():
            _add_feature(work, change, source)
        case commands.Exclude(text=text):
            _exclude(work, text, "", source)
        case commands.Readmit(text=text):
            _readmit(work, text)
        case commands.Reject():
            _REJECT[change.what](work, change)
        case commands.Constrain():
            _constrain(work, change, source)
        case commands.Withdraw(text=text):
            spec.limits = [limit for limit in spec.limits if limit.text != text]
        case commands.Prefer(category=category, name=name):
            _put(work, drafts.draft(Kind.STACK, name, label=category), source)
        case commands.Note(text=text, feature=feature):
            titles = {each.key: each.text for each in spec.features}
            # A model that could have named a feature, and did not, means the whole product.
            could_name = work.state.hunches.by_model and bool(work.before.spec.features)
            guessed = "" if could_name else closest(text, titles) or ""
            _put(work, drafts.rule(text, feature if feature in titles else guessed), source)
        case commands.PutLine(draft=draft):
            _put(work, draft, source)
        case commands.Revise():
            _revise(work, change, source)
        case _:
            assert_never(change)


def number_features(work: Work) -> None:
    """Features get their ids once the boundary holds, so the first document has no gaps."""
    if "boundary" not in work.progress.settled or len(work.spec.features) > MAX_FEATURES:
        return
    numbers = work.progress.numbers
    for feature in work.spec.features:
        if not feature.number:
            feature.number = numbers[""] = numbers.get("", 0) + 1


def _set_fact(work: Work, change: commands.SetFact, source: Source) -> None:
    old = work.spec.facts.get(change.key)
    if old and old.value == change.value:
        old.words = change.words or old.words
        if source == Source.SAID and old.origin.source == Source.ACCEPTED:
            old.origin = work.origin(source)
        return
    if old:
        work.fail(Marker.CORRECTED_VALUE, f"{change.key}: {old.value} → {change.value}")
    work.spec.facts[change.key] = Fact(value=change.value, words=change.words, origin=work.origin(source))


def _constrain(work: Work, change: commands.Constrain, source: Source) -> None:
    for limit in work.spec.limits:
        just_said = (limit.origin.turn, limit.about) == (work.turn_id, change.about)
        if just_said and (whole := joined(work.message, limit.text, change.text)):
            limit.text = whole
            return
    if not any(same(change.text, limit.text) for limit in work.spec.limits):
        work.spec.limits.append(Limit(text=change.text, about=change.about, origin=work.origin(source)))


def _add_feature(work: Work, change: commands.AddFeature, source: Source) -> None:
    spec, key = work.spec, key_of(change.text)
    old = spec.feature(change.instead_of)
    if spec.feature(key):
        if old and old.key != key:
            _merge(work, old, key)
        return
    if old:
        _retitle(work, old, change.text)
        return
    spec.non_goals = [non_goal for non_goal in spec.non_goals if not same(non_goal.text, change.text)]
    if source == Source.SAID:
        proposed = [each for each in spec.non_goals if each.origin.source == Source.ACCEPTED]
        spec.non_goals = [
            each for each in spec.non_goals if not (each in proposed and one_matter(each.text, change.text))
        ]
    _override(work, change.text, source)
    spec.features.append(Feature(text=change.text, key=key, part=change.part, origin=work.origin(source)))


def _retitle(work: Work, feature: Feature, title: str) -> None:
    """Their words stay beside a clearer title from the scope card, but not beside a corrected one."""
    old, new, progress = feature.key, key_of(title), work.progress
    clarified = work.before.card is not None and work.before.card.kind == "boundary"
    feature.words, feature.text, feature.key = feature.text if clarified else "", title, new
    for line in work.spec.lines:
        line.features = [new if key == old else key for key in line.features]
    for step in ("rules", "scenarios"):
        if f"{step}:{old}" in progress.settled:
            progress.settled[f"{step}:{new}"] = progress.settled.pop(f"{step}:{old}")
    if old in progress.numbers:
        progress.numbers[new] = progress.numbers.pop(old)
    # Or the old title would be offered as a further feature.
    progress.struck.append(struck_guess("feature", old))


def _merge(work: Work, feature: Feature, into: str) -> None:
    """Its rules move, and it is neither offered again nor made a non-goal."""
    for rule in work.spec.lines_of(Kind.RULE, feature.key):
        rule.features = list(dict.fromkeys(into if key == feature.key else key for key in rule.features))
    _put(work, drafts.rule(work.say("merged.rule", text=feature.text), into), Source.CHOSEN)
    work.progress.struck.append(struck_guess("feature", feature.key))
    drop_feature(work, feature.key)


def _override(work: Work, text: str, source: Source) -> None:
    """The person's latest explicit choice beats their earlier rejection."""
    if source == Source.SAID and not denies(text):
        for edge in work.failures(*REJECTIONS):
            if mentions(text, names_of(edge.subject)) and edge not in work.edges:
                _readmit(work, edge.subject)


def _readmit(work: Work, text: str) -> None:
    spec = work.spec
    spec.non_goals = [non_goal for non_goal in spec.non_goals if not same(non_goal.text, text)]
    spec.ruled_out = [option for option in spec.ruled_out if not same(option.text, text)]
    if any(same(edge.subject, text) for edge in work.failures(*REJECTIONS)):
        work.progress.lifted.append(essence(text))


def _exclude(work: Work, text: str, reason: str, source: Source) -> None:
    spec = work.spec
    drop_feature(work, key_of(text))
    known = next((non_goal for non_goal in spec.non_goals if same(non_goal.text, text)), None)
    if reason:
        spec.non_goals = [
            each for each in spec.non_goals if each is known or each.reason or not covers(text, each.text)
        ]
    elif any(each.reason and covers(each.text, text) for each in spec.non_goals):
        return
    if known is None:
        spec.non_goals.append(NonGoal(text=text, reason=reason, origin=work.origin(source)))
    elif reason:
        known.reason, known.origin = reason, work.origin(source)


def drop_feature(work: Work, key: str) -> None:
    spec = work.spec
    spec.features = [feature for feature in spec.features if feature.key != key]
    work.progress.settled.pop(f"rules:{key}", None)
    work.progress.settled.pop(f"scenarios:{key}", None)
    work.progress.numbers.pop(key, None)
    for line in [line for line in spec.lines if key in line.features]:
        line.features.remove(key)
        if not line.features:
            _remove(work, line.id)
            work.progress.numbers.pop(line.id, None)


def _ban(work: Work, marker: Marker, change: commands.Reject) -> None:
    work.progress.lifted = [each for each in work.progress.lifted if each != essence(change.subject)]
    work.fail(marker, change.subject, change.reason)
    work.state.pending = [
        each for each in work.state.pending if not work.rejected(describe(each.change, work.spec))
    ]


def _reject_feature(work: Work, change: commands.Reject) -> None:
    _ban(work, Marker.REJECTED_FEATURE, change)
    # A feature that only touches on the subject stays, and the person is asked about it.
    for feature in list(work.spec.features):
        share = len(essence(change.subject)) / len(essence(feature.text))
        if share >= MOST_OF_A_TITLE and mentions(feature.text, [change.subject]):
            drop_feature(work, feature.key)
    _exclude(work, change.subject, change.reason, Source.SAID)


def _reject_option(work: Work, change: commands.Reject) -> None:
    spec = work.spec
    _ban(work, Marker.REJECTED_OPTION, change)
    if not any(same(option.text, change.subject) for option in spec.ruled_out):
        origin = work.origin(Source.SAID)
        spec.ruled_out.append(NonGoal(text=change.subject, reason=change.reason, origin=origin))
    names = names_of(change.subject)
    for line in list(spec.lines):
        if line.kind == Kind.STACK and mentions(line.text, names):
            _remove(work, line.id)
            work.progress.settled.pop("stack", None)
        elif line.origin.source != Source.SAID and mentions(line_text(line, spec.language), names):
            if line.kind == Kind.STACK:
                line.extra = ""
            else:
                _remove(work, line.id)


def _reject_domain(work: Work, change: commands.Reject) -> None:
    spec, state = work.spec, work.state
    named = route(change.subject)
    meant = [each for each in (named.sure, *named.candidates) if each]
    # Whatever they call it, they are objecting to what they have been shown.
    for domain in dict.fromkeys([*meant[:1], *([spec.domain] if spec.domain else state.domains)]):
        if domain in meant[:1] or not named.sure:
            work.fail(Marker.WRONG_DOMAIN, domain, change.reason)
    wrong = [edge.subject for edge in work.failures(Marker.WRONG_DOMAIN)]
    state.domains = [domain for domain in state.domains if domain not in wrong]
    if spec.domain in wrong:
        _forget_blueprint(work)


def _forget_blueprint(work: Work) -> None:
    """What was only accepted from the wrong blueprint goes with it."""
    spec, blueprint = work.spec, blueprint_of(work.spec)
    for feature in list(spec.features):
        if feature.part and feature.origin.source == Source.ACCEPTED:
            drop_feature(work, feature.key)
    if blueprint:
        offered = [text[spec.language] for text in (*blueprint.users, *blueprint.scenarios)]
        spec.facts = {key: fact for key, fact in spec.facts.items() if fact.value not in offered}
    spec.domain = None
    work.state.hunches = Hunches()
    for step in ("features", "users", "scenario"):
        work.progress.settled.pop(step, None)


_REJECT = {"feature": _reject_feature, "option": _reject_option, "domain": _reject_domain}


def _put(work: Work, draft: Draft, source: Source) -> None:
    spec = work.spec
    features = [key for key in draft.features if spec.feature(key)]
    orphaned = draft.features and not features and draft.kind != Kind.DAY
    if orphaned or (draft.basis and not spec.line(draft.basis)):
        return
    if draft.kind == Kind.STACK:
        _override(work, draft.text, source)
    line = Line(**draft.model_dump(exclude={"origin"}), origin=work.origin(source))
    line.features = features
    if line.kind == Kind.SCENARIO:
        line.number = _scenario_number(work, line)
    old = spec.line(line.id)
    if old is None:
        spec.lines.append(line)
    elif line.wording and line.text == old.text:
        old.wording, old.features = line.wording, line.features
    elif line_text(old, spec.language) == line_text(line, spec.language):
        old.features, old.failing = line.features or old.features, line.failing
    else:
        _drop_scenarios(work, old)
        spec.lines[spec.lines.index(old)] = line


def _scenario_number(work: Work, line: Line) -> int:
    numbers, feature = work.progress.numbers, line.features[0]
    if line.id not in numbers:
        numbers[line.id] = numbers[feature] = numbers.get(feature, 0) + 1
    return numbers[line.id]


def _revise(work: Work, change: commands.Revise, source: Source) -> None:
    line = work.spec.line(change.line)
    if line and change.text:
        _put(work, reworded(line, change.text, work.language, whole=False), source)
    elif line:
        _remove(work, line.id)
        if line.kind in (Kind.RISK, Kind.TASK) and source != Source.ACCEPTED:
            work.progress.struck.append(line.id)  # Or the plan's advice would bring it back.


def _remove(work: Work, line_id: str) -> None:
    if line := work.spec.line(line_id):
        work.spec.lines.remove(line)
        _drop_scenarios(work, line)


def _drop_scenarios(work: Work, rule: Line) -> None:
    """A scenario written for a rule's old wording would contradict the new one."""
    work.spec.lines = [line for line in work.spec.lines if line.basis != rule.id]
