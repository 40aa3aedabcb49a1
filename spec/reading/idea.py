"""The first message: the idea, with whatever else it states outright."""

import re

from spec.commands import AddFeature, Ask, Command, Note, OffTopic, SetFact, Unclear
from spec.language import HAN
from spec.reading.features import is_background, is_slogan, without_name
from spec.reading.limits import limit_in
from spec.reading.merging import merged
from spec.reading.passage import Passage
from spec.reading.polarity import gesture, negations, verdict
from spec.reading.remarks import is_noise, is_question, is_small_talk, steering
from spec.reading.rules import is_only_a_rule, rules_in
from spec.reading.splitting import clauses_in_context, clauses_of, is_one_phrase, items_of, sentences_of
from spec.reading.stated import facts_in, platform_in
from spec.reading.terms import squeezed
from spec.reading.triage import MOST_READ, worth_reading
from spec.reading.wishes import preferences, rejections

_GOAL_WIDTH = 80
"""In Chinese characters. A Latin word counts as two."""
_FEATURE_WIDTH = 30
_QUESTION_WIDTH = 12
_WEAK = 2
"""Up to this score, a sentence says less about the product than its name does."""
_MOST_SENTENCES = 20
_MOST_CLAUSES = 20
_LONGEST_LIST = 600
_SIGNS = {
    "lead_in": 4,
    "product_word": 2,
    "purpose": 2,
    "describes_product": 3,
    "complaint": -3,
    "lesson": -4,
}
_UNIT = re.compile(r"[a-z\d'.-]+|\w")


def read_idea(message: Passage) -> list[Command]:
    # The idea is stored whole, so a clause that is passed over is not lost.
    context = dict(clauses_in_context(message))
    read = worth_reading([*context])
    parts = [clause for clause in context if clause in read and not _is_idle(clause)]
    if not parts or gesture(message.raw) is not None:
        return [OffTopic()]
    if all(part.says("about_us") for part in parts):
        return [Ask(text=message.raw.strip())]
    goal = goal_of(message)
    if not goal:
        return [Unclear()]
    commands: list[Command] = [SetFact(key="goal", value=goal.raw)]
    asides = {clause: _asides(clause, sentence) for clause, sentence in context.items() if clause in read}
    features = [item for item in _listed_features(message) if not is_only_a_rule(item)]
    commands += [AddFeature(text=item.raw) for item in features]
    commands += [command for found in asides.values() for command in found]
    opening = next(iter(clauses_of(goal)), goal)
    taken = {clause for clause in context if asides.get(clause, True) or opening.low in clause.low}
    for sentence in dict.fromkeys(context[clause] for clause in asides):
        rules = [rule for rule in rules_in(sentence, taken) if not _is_listed(rule, features)]
        commands += [Note(text=rule.raw) for rule in rules]
    if platform := _platform(goal, parts):
        commands.append(SetFact(key="platform", value=platform))
    return merged(commands, message)


def _is_listed(rule: Passage, features: list[Passage]) -> bool:
    """ "users can add up to 5 photos" says no more than its feature does."""
    return any(item.low in rule.low and (item.has("quantity") or item.has("forbidding")) for item in features)


def _is_idle(clause: Passage) -> bool:
    return is_small_talk(clause) or is_noise(clause) or not clause.core() or verdict(clause) is not None


def _wonders(clause: Passage) -> bool:
    """ "Do I need a login?" states neither a fact nor a goal."""
    short = _width(clause) <= _QUESTION_WIDTH and not clause.has("product_word")
    polls = any(part.says("opinion_alone") for part in clauses_of(clause)[1:]) if short else False
    return short and not polls and is_question(clause) and bool(facts_in(clause))


def _asides(clause: Passage, sentence: Passage) -> list[Command]:
    if clause.has("complaint") or clause.has("asks_opinion") or clause.has("whether"):
        return []
    if _wonders(clause):
        return []
    facts = facts_in(clause)
    if alone := clause.trimmed().find("users_alone"):
        facts.append(SetFact(key="users", value=clause.trimmed().group(alone, "who").raw))
    # "一个离线词典" is the idea itself, and only a demand makes it a limit.
    limit = limit_in(clause) if not clause.has("lead_in") or clause.has("demand") else None
    if limit and not (facts and limit.about == "other"):
        return [*facts, *preferences(clause), limit]
    return [*facts] or [*preferences(clause)] or [*rejections(clause, sentence, None, firm=True)]


def _platform(goal: Passage, parts: list[Passage]) -> str | None:
    told = [part for part in parts if part.core().has("platform_frame") or part.says("platform_alone")]
    # Further into the goal, a platform is often only what the product works on.
    for candidates in (told, [part for part in parts if part.has("lead_in")], clauses_of(goal)[:1]):
        if named := {platform for part in candidates if (platform := platform_in(part))}:
            return named.pop() if len(named) == 1 else None
    return None


def goal_of(message: Passage) -> Passage | None:
    """The statement of what the product does, without its lead-in."""
    body = without_name(message)
    name = message[: message.low.rfind(body.low)].trimmed()
    scored = [
        (_named_score(sentence, name, first=place == 0), statement)
        for place, sentence in enumerate(sentences_of(body)[:_MOST_SENTENCES])
        if not _wonders(sentence) and (statement := _statement(sentence))
    ]
    if not scored:
        # 「不用登录的投票」 states a fact, and names the product too.
        return next(
            (each.trimmed() for each in clauses_of(body) if each.trimmed().equals("qualified_thing")), None
        )
    score, goal = max(scored, key=lambda pair: pair[0])
    return name if score <= _WEAK and " " in name.low and name.low.isascii() else goal


def _named_score(sentence: Passage, name: Passage, *, first: bool) -> int:
    """After "Name:" comes much that is about other things. What has the product as its subject wins."""
    score, text = _score(sentence, first=first), sentence.after("connective")
    if not name or HAN.search(sentence.low) or sentence.has("lead_in") or sentence.has("mission"):
        return score
    if text.opens("this_product") or text.low.startswith(f"{name.low} "):
        return score + _SIGNS["describes_product"]
    if not first and (text.opens("some_other") or text.opens("benefit")):
        return min(score, _WEAK)
    about = text.opens("states_a_function") or text.opens("opens_a_goal") or text.has("describes_product")
    return score if about else min(score, _WEAK)


def _score(sentence: Passage, *, first: bool) -> int:
    score = sum(weight for name, weight in _SIGNS.items() if sentence.has(name))
    if (
        (is_background(sentence) or sentence.low.endswith("?") or all(map(is_slogan, clauses_of(sentence))))
        and not sentence.has("lead_in")
        and not sentence.has("mission")
    ):
        return score - 6
    # People mostly begin with the thing itself, or with what it does.
    return score + (6 if first and sentence.after("connective").opens("opens_a_goal") else int(first))


def _statement(sentence: Passage) -> Passage | None:
    spans, position = [], 0
    for clause in clauses_of(sentence)[:_MOST_CLAUSES]:
        position = sentence.low.find(clause.low, position)
        spans.append((position, clause))
        position += len(clause)
    first = next((index for index, (_, clause) in enumerate(spans) if clause.has("lead_in")), 0)
    while first < len(spans) - 1 and _leads_up(spans[first][1], sentence):
        first += 1
    return _run(sentence, spans[first:]) or _run(sentence, spans[:first])


def _leads_up(clause: Passage, sentence: Passage) -> bool:
    if clause.trimmed().opens("aim") and sentence.trimmed().has("modified_noun"):
        return False
    return clause.trimmed().has("background") or clause.has("pain") or is_slogan(clause)


def _run(sentence: Passage, spans: list[tuple[int, Passage]]) -> Passage | None:
    """From the first clause with content up to the first that is about something else."""
    start = end = -1
    for position, clause in spans:
        aside = _is_aside(clause)
        if start >= 0:
            long = _width(sentence[start : position + len(clause)]) > _GOAL_WIDTH
            if (
                aside
                or long
                or is_slogan(clause)
                or is_only_a_rule(clause)
                or clause.trimmed().equals("quality")
                or clause.core().opens("feature_list")
            ):
                break
        else:
            lead = clause.trimmed().find("lead_in") or clause.trimmed().find("mission")
            body = (
                clause.trimmed()[lead.end() :].after("after_lead_in") if lead else clause.after("idea_opener")
            )
            preamble = clause.equals("preamble") and position < spans[-1][0]
            if ((aside or preamble) and not lead) or not squeezed(body.without("empty_word")):
                continue
            start = position + clause.low.rfind(body.low)
        end = position + len(clause)
    return _shortened(sentence[start:end].before("idea_closer")).balanced() if start >= 0 else None


def _is_aside(clause: Passage) -> bool:
    if _is_idle(clause) or steering(clause) or clause.says("opinion_alone") or clause.says("about_us"):
        return True
    names_product = clause.has("product_word") or clause.trimmed().has("thing_with")
    if names_product and not clause.says("platform_alone") and not clause.has("demand"):
        return False
    return _width(clause) <= _FEATURE_WIDTH and bool(_asides(clause, clause))


def _width(passage: Passage) -> int:
    return sum(2 if unit.isascii() else 1 for unit in _UNIT.findall(passage.low))


def _shortened(goal: Passage) -> Passage:
    width = 0
    for unit in _UNIT.finditer(goal.low):
        width += 2 if unit[0].isascii() else 1
        if width > _GOAL_WIDTH or unit.end() > _GOAL_WIDTH * 5:
            return goal[: unit.start() or _GOAL_WIDTH].trimmed()
    return goal


def _listed_features(message: Passage) -> list[Passage]:
    lines = message.split("line_break")
    bullets = [line.trimmed().after("bullet") for line in lines if line.has("bullet")]
    found = bullets if len(bullets) > 1 else []
    for line in lines[:MOST_READ]:
        if len(bullets) < 2 or not line.has("bullet"):
            found += _inline_features(line)
    return [item for item in found[:MOST_READ] if _reads_as_feature(item)]


def _inline_features(line: Passage) -> list[Passage]:
    heading = line.find("feature_heading")
    if heading and line[heading.end() :].has("numbering"):
        return items_of(line[heading.end() :])
    found = []
    for sentence in sentences_of(line)[:MOST_READ]:
        match = sentence.find("feature_heading") or sentence.find("feature_list")
        if not match or sentence.has("complaint") or negations(sentence[: match.start()][-6:]):
            continue
        if sentence[: match.start()].low.count("(") > sentence[: match.start()].low.count(")"):
            continue  # An aside in brackets is not the list of what the product does.
        listing = sentence[match.end() :][:_LONGEST_LIST].split("list_end")[:1]
        items = [item for each in listing for item in items_of(each.trimmed()) if not is_only_a_rule(item)]
        if listing and is_one_phrase(clauses_of(listing[0])[0].trimmed()):
            continue
        if Passage.of(match[0]).has("list_of_actions") and not all(item.opens("action") for item in items):
            continue
        if (
            Passage.of(match[0]).has("list_of_things")
            and not sentence.opens("opens_a_goal")
            and not sentence.has("lead_in")
        ):
            continue
        if sentence.has("feature_heading") or (len(items) > 1 and _are_parallel(items)):
            found += items
    return found


def _are_parallel(items: list[Passage]) -> bool:
    """ "支持 iOS、安卓" and "can run fast, which is nice" list no features."""
    return not any(item.opens("subordinate") or item.equals("not_a_feature_item") for item in items)


def _reads_as_feature(item: Passage) -> bool:
    if len(item) < 2 or _width(item) > _FEATURE_WIDTH * 2 or _is_idle(item) or is_question(item):
        return False
    if (
        item.opens("negator")
        or item.says("platform_alone")
        or item.says("opinion_alone")
        or item.equals("virtue")
        or item.equals("mere_condition")
        or is_slogan(item)
    ):
        return False
    return not item.has("field_heading") and not limit_in(item) and not preferences(item)
