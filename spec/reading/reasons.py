"""Why someone wants a thing is no further thing that they want."""

from spec.cards import Card
from spec.commands import (
    AddFeature,
    Ask,
    Choose,
    Command,
    Constrain,
    Note,
    Prefer,
    Proceed,
    Reject,
    Revise,
    SetFact,
)
from spec.facts import NEEDS
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.remarks import is_question
from spec.reading.splitting import clauses_of
from spec.reading.terms import bulk, keywords

_A_REMARK = 8


def without_reasons(commands: list[Command], message: Passage, card: Card | None) -> list[Command]:
    """Beside a decision, a clause is kept only on a sign that it asks something of the product."""
    decided = [each for each in commands if _decides(each)]
    if not card or not decided:
        return commands
    return [each for each in commands if not _explains(each, decided, message, card)]


def _decides(command: Command) -> bool:
    if isinstance(command, SetFact):
        return command.key in (*NEEDS, "platform")
    if isinstance(command, Proceed):
        return command.how in ("skip", "recommended")
    return isinstance(command, Constrain | Reject | Prefer | Revise | Choose)


def _explains(command: Command, decided: list[Command], message: Passage, card: Card) -> bool:
    corrected = any(isinstance(each, SetFact | Revise | Prefer) for each in decided)
    match command:
        case Note(text=text):
            return _is_reason(Passage.of(text), decided, card)
        case AddFeature(text=text) if card.topic == "features":
            return _follows_a_refusal(text, decided, message)
        case Ask(about="change") if corrected:
            # "the second line is wrong" only leads up to the correction.
            return any(_only_faults(part) for part in clauses_of(message))
        case Ask(text=text) if corrected and "?" not in text:
            # "谁改的都不知道" and "who would remember it" argue for the change.
            return not any(is_question(part) and not part.has("arguing") for part in clauses_of(message))
        case Constrain(text=text, about=about) if about != "other":
            # "by June, summer is our busy time" has one deadline.
            rivals = [each for each in decided if isinstance(each, Constrain) and each.about == about]
            return not _binds(text) and any(_binds(each.text) for each in rivals)
        case Reject(what="feature", subject=subject):
            return _is_replaced(Passage.of(subject), decided)
    return False


def _is_reason(text: Passage, decided: list[Command], card: Card) -> bool:
    if text.has("amount"):
        # 「30 天太长」 leads up to the new figure.
        return text.has("falls_short") and any(isinstance(each, Revise) for each in decided)
    if text.has("colour"):
        return (
            any(isinstance(each, Revise) and each.line == "look" for each in decided) and negations(text) > 0
        )
    if all(isinstance(each, Prefer) for each in decided) and text.has("technology"):
        return any(isinstance(each, Prefer) and each.name in text.raw for each in decided)
    if any(isinstance(each, SetFact) and _restates(text, each) for each in decided):
        return True
    if text.has("own_errand") or text.trimmed().opens("purpose_tail"):
        return True
    if text.without("others_verdict").has("asks_of_product") or text.core().opens("action"):
        return False
    ids = [option for each in decided if isinstance(each, Choose) for option in each.options]
    if card.typed and not ids and not any(isinstance(each, Proceed) for each in decided):
        return False  # It may be the answer.
    plain = text.without("weak_verb")
    if plain.without("technology").has("action") and not negations(text):
        return False
    if not ids and bulk(text) <= _A_REMARK and not plain.has("requirement"):
        return True
    shown = " ".join(
        " ".join([each.label, each.detail, *(aside.text for aside in each.asides)])
        for each in card.options
        if each.id in ids and card.kind in ("approach", "architecture")
    )
    return text.has("tells_of_people") or bool(keywords(text) & keywords(Passage.label(shown)))


def _binds(text: str) -> bool:
    return any(map(Passage.of(text).has, ("sum", "demand", "ceiling", "no_later", "in_use")))


def _restates(text: Passage, fact: SetFact) -> bool:
    if fact.key not in NEEDS or text.has(f"{fact.key}_sign_aside") or text.has("product_detail"):
        return False
    return text.has(f"{fact.key}_sign") or text.has(f"{fact.key}_sign_against")


def _follows_a_refusal(title: str, decided: list[Command], message: Passage) -> bool:
    refused = [each.subject for each in decided if isinstance(each, Reject)]
    clause = next((part.trimmed() for part in clauses_of(message) if title in part.raw), None)
    if not refused or not clause or not 0 <= message.raw.find(refused[0]) < message.raw.find(title):
        return False
    if clause.has("states_a_want") or clause.core().opens("action"):
        return False
    told = clause.has("tells_of_people") or clause.has("grievance")
    # A last clause that is more than a name and does nothing is a remark.
    idle = len(clauses_of(message)) == 2 and not clause.without("weak_verb").has("action")
    return told or (idle and not clause.equals("short_name"))


def _only_faults(part: Passage) -> bool:
    rest = part.core().without("called_wrong").without("line_reference").without("fact_filler")
    return part.has("called_wrong") and part.has("line_reference") and not bulk(rest)


def _is_replaced(subject: Passage, decided: list[Command]) -> bool:
    """ "不要英文名，就叫…" turns down the old name, and no feature."""
    lines = {each.line for each in decided if isinstance(each, Revise)}
    looks = subject.has("hue") or subject.has("look_word")
    if subject.has("installing") and any(
        isinstance(each, SetFact) and each.key == "platform" for each in decided
    ):
        return True
    return ("name" in lines and subject.has("a_name")) or ("look" in lines and looks)
