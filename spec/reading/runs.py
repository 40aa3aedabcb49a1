"""Neighbouring clauses that say one thing between them."""

from dataclasses import replace
from functools import partial, reduce
from itertools import takewhile

from spec.cards import Card
from spec.commands import AddFeature, Ask, Command, Constrain, Prefer, Reject, Revise, SetFact
from spec.reading.clause import Clause
from spec.reading.everyday import everyday_facts, expected_facts, grumbles, supports
from spec.reading.looks import restyled
from spec.reading.passage import Passage
from spec.reading.pointing import by_place, faults_the_name, pointed_edit
from spec.reading.rewording import requoted, reworded
from spec.reading.rhetoric import scorned
from spec.reading.switching import switched

_MOST_IN_AN_EDIT = 3


def span(parts: list[Passage], message: Passage) -> Passage:
    return message[
        message.low.find(parts[0].low) : message.low.rfind(parts[-1].low) + len(parts[-1])
    ].trimmed()


def with_edits(clauses: list[Clause], message: Passage) -> list[Clause]:
    """The clauses, with those that change a line of the open card marked."""
    card = clauses[0].card if clauses else None
    if not card or card.kind != "review":
        return clauses
    apart = [replace(each, text=half) for each in clauses for half in _halves(each.text)]
    found = _in_runs(_with_wording(apart, message, card), message)
    if not any(map(_revisions, found)):
        return clauses
    # Beside one edit, a second needs no word that marks it as one: "…, and passwords of 10 characters".
    found = [
        replace(each, edit=edits[0])
        if each.text.has("amount") and _is_unread(each) and (edits := reworded(each.text, card))
        else each
        for each in found
    ]
    return _on_one_line(found, card)


def _is_unread(clause: Clause) -> bool:
    return not clause.edit and not clause.commands()


def _halves(clause: Passage) -> list[Passage]:
    """ "make it 10 days and send a reminder" asks for two things, unless it dictates a line."""
    return [clause] if clause.has("dictating") else clause.split("second_order")


def _revisions(clause: Clause) -> list[Revise]:
    return [clause.edit] if clause.edit else [each for each in clause.commands() if isinstance(each, Revise)]


def _with_wording(clauses: list[Clause], message: Passage, card: Card) -> list[Clause]:
    """Edits whose words may be spread over any number of clauses."""
    if edits := by_place(message, card):
        return [replace(clauses[0], text=message, told=(*edits,))]
    further = [
        place for place, each in enumerate(clauses) if place and each.text.trimmed().opens("second_wish")
    ]
    for end in (*further, len(clauses)):
        head = message[: message.low.rfind(clauses[end].text.low)] if clauses[end:] else message
        if edits := requoted(head, card):
            return [replace(clauses[0], text=head, told=(*edits,)), *clauses[end:]]
    # In "the name is dull, make it Sage" the colour is a name.
    naming = (message.has("a_name") or faults_the_name(message, card)) and not message.has("look_word")
    if not naming and (look := restyled([each.text for each in clauses], card)):
        return [replace(each, edit=look[0]) if each.text in look[1] else each for each in clauses]
    return clauses


def _in_runs(clauses: list[Clause], message: Passage) -> list[Clause]:
    """Neighbours that make one edit between them ("14 天太少，改 30 天") become one clause."""
    for size in range(1, _MOST_IN_AN_EDIT + 1):
        for start in range(len(clauses) - size + 1):
            run = clauses[start : start + size]
            if any(each.edit or each.told for each in run) or not (edit := _edit_of(run, message)):
                continue
            before = clauses[:start]
            if edit.line == "name":
                before = [each for each in before if each.edit or not faults_the_name(each.text, run[0].card)]
            return [*before, replace(run[0], edit=edit), *_in_runs(clauses[start + size :], message)]
    return clauses


def _on_one_line(clauses: list[Clause], card: Card) -> list[Clause]:
    """Each edit rewrites its whole line, so a second one would undo the first."""
    for line in card.lines:
        edits = {
            place: edit.text
            for place, clause in enumerate(clauses)
            for edit in _revisions(clause)
            if edit.line == line.id and edit.text and not clause.told
        }
        if len(set(edits.values())) > 1:
            whole = Revise(line=line.id, text=reduce(partial(_both, line.text), edits.values()))
            clauses = [replace(x, edit=whole) if place in edits else x for place, x in enumerate(clauses)]
    return clauses


def _both(old: str, first: str, second: str) -> str:
    """Where they change the same words, the second is a correction."""
    for left, right in ((first, second), (second, first)):
        kept_end = _shared_start(old[::-1], left[::-1])
        kept_start = _shared_start(old, right)
        if len(old) - kept_end < kept_start:
            return left[: len(left) - kept_end] + right[len(old) - kept_end :]
    return second


def _shared_start(one: str, other: str) -> int:
    return len([*takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))])


def _edit_of(run: list[Clause], message: Passage) -> Revise | None:
    return pointed_edit(span([clause.text for clause in run], message), run[0].card)


def with_switches(clauses: list[Clause]) -> list[Clause]:
    return [
        replace(clause, told=(prefer,))
        if (prefer := switched(clause.text, clause.card))
        and (_is_open(clause, asking=True) or _is_an_arrow(clause))
        else clause
        for clause in clauses
    ]


def _is_an_arrow(clause: Clause) -> bool:
    """Of "postgres -> mysql" only the second is wanted."""
    return clause.text.has("switch_to") and all(isinstance(each, Prefer) for each in clause.commands())


def with_facts(clauses: list[Clause], message: Passage) -> list[Clause]:
    """Facts in everyday words, unless the message gives one of them both values."""
    expected = expected_facts(message, clauses[0].card) if clauses else set()
    found = [_facts_of(clause, message, expected) for clause in clauses]
    if not expected and not any(found):
        return clauses
    read = [facts or clause.commands() for clause, facts in zip(clauses, found, strict=True)]
    stated = [each for commands in read for each in commands if isinstance(each, SetFact)]
    if len({(each.key, each.value) for each in stated}) > len({each.key for each in stated}):
        return clauses
    for place, clause in enumerate(clauses):
        if not found[place] and not clause.edit and not clause.told:
            found[place] = [each for each in stated if each.key in expected and supports(clause.text, each)]
    return [
        replace(clause, told=(*facts,)) if facts else clause
        for clause, facts in zip(clauses, found, strict=True)
    ]


def _facts_of(clause: Clause, message: Passage, expected: set[str]) -> list[SetFact]:
    if "login" in expected and not clause.edit and grumbles(clause.text, message):
        return [SetFact(key="login", value=False, words=message.trimmed().raw)]
    facts = everyday_facts(clause.text, message, expected)
    return facts if facts and (_is_open(clause, asking=True) or _is_misfiled(clause.commands())) else []


def _is_misfiled(commands: list[Command]) -> bool:
    """ "it has to remember the names" is no hard limit, and 「我加的菜」 adds no feature."""
    return bool(commands) and all(
        (isinstance(each, Constrain) and each.about == "other" and Passage.of(each.text).has("remembering"))
        or (isinstance(each, AddFeature) and each.text.startswith("的"))
        for each in commands
    )


def _is_open(clause: Clause, *, asking: bool = False) -> bool:
    """No stricter rule reads it. "No passwords" turns down no feature, and a request is no question."""
    if clause.edit or clause.told:
        return False
    asking = asking or scorned(clause.text) is not None
    return all(
        (isinstance(each, Ask) and asking)
        or (isinstance(each, Reject) and _is_a_fact(Passage.of(each.subject)))
        or (isinstance(each, AddFeature) and Passage.of(each.text).equals("login_sign"))
        for each in clause.commands()
    )


def _is_a_fact(subject: Passage) -> bool:
    return subject.has("login_sign") or subject.has("storage_sign") or subject.has("storage_sign_whole")
