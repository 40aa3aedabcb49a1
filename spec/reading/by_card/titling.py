"""What one clause about features is: a title, a refusal, a fact or limit, or a remark."""

from spec.commands import AddFeature, Command, Constrain, Prefer, Reject, SetFact, Unsure
from spec.reading.by_card.general import read_generally
from spec.reading.lexicon import words
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.terms import bulk
from spec.state import State

_A_NAME = 14
"""The bulk above which words are a statement, and name nothing."""


def punctuated(message: Passage, pause: str = "unmarked_pause") -> Passage:
    """With a comma where a space, a tilde or an emoji stands for one. Quotations stay as typed."""
    low = words(pause).sub(",", message.low)
    marks = (
        "," if seen == " " and not typed.isspace() else seen
        for typed, seen in zip(message.raw, low, strict=True)
    )
    return Passage(message.raw, "".join(marks))


def title_in(clause: Passage) -> Passage:
    return clause.after("wish_frame").before("wish_tail").balanced()


def is_remark(clause: Passage) -> bool:
    """It gives a reason, tells how things are, or only opens or closes the list."""
    text = clause.after("opener")
    if text.opens("not_to_happen"):
        return False
    if clause.says("list_remark") or title_in(clause).equals("list_remark"):
        return True
    if clause.trimmed().opens("reason_opener") or text.opens("reason_opener"):
        return not text.has("insisted_on")
    if text.has("about_the_speaker") and not text.has("needing"):
        return True
    return text.before("closer").has("state_of_things") and not text.has("needing")


def without_reason(text: Passage) -> Passage:
    """ "search I only have 12 scents" runs on into its reason."""
    match = text.find("run_on_reason")
    return text[: match.start()].trimmed() if match else text


def refused_in(clause: Passage) -> list[Passage]:
    """The things that it says the product need not have."""
    text = clause.core()
    if text.equals("list_remark") or text.has("once_unneeded"):
        return []
    if (last := text.find("not_wanted_last")) and last.start():
        thing = text[: last.start()]
    elif first := words("not_wanted_first").match(text.low):
        thing = text[first.end() :].trimmed()
        if thing.opens("only_a_benefit"):
            return []
        thing = without_reason(thing)
    else:
        return []
    thing = thing.before("vague_rest").before("refusal_closer")
    if negations(thing) or thing.has("only_a_benefit") or bulk(thing) > _A_NAME:
        return []
    names = (each.after("thing_opener").before("thing_closer") for each in thing.split("thing_break"))
    return [name for name in names if len(name) > 1 and not name.equals("pronoun")]


def refusals(things: list[Passage], clause: Passage, state: State) -> list[Command]:
    """A login, a technology or a limit is turned down in its own way."""
    stated = stated_in(clause, state)
    if stated and not things[1:]:
        return stated
    return [
        *stated,
        *(
            Reject(what="feature", subject=thing.raw, reason=clause.trimmed().raw)
            for thing in things
            if not stated or not (thing.has("kin_account") or thing.has("technology"))
        ),
    ]


def stated_in(clause: Passage, state: State) -> list[Command]:
    """Its facts, limits and technologies, with the feature that it may be as well."""
    found = read_generally(Passage.of(clause.trimmed().raw), state)
    stated = [each for each in found if _is_stated(each)]
    if not stated or negations(clause):
        return stated
    return [*(each for each in found if isinstance(each, AddFeature)), *stated]


def _is_stated(command: Command) -> bool:
    if isinstance(command, Unsure):
        matter = command.matter
        return not command.answer and isinstance(matter, Constrain) and matter.about != "other"
    if isinstance(command, Reject):
        return command.what != "feature"
    return isinstance(command, SetFact | Constrain | Prefer)
