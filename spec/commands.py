"""Flat commands: all that a message, a click or a model can ask the planner to do."""

from typing import Annotated, Literal

from pydantic import Field

from spec.facts import Draft, FactKey, LimitTopic, Record, StackCategory


class SetFact(Record):
    do: Literal["set"] = "set"
    key: FactKey
    value: bool | str
    words: str = ""


class UnsetFact(Record):
    do: Literal["unset"] = "unset"
    key: FactKey


class SetDomain(Record):
    do: Literal["domain"] = "domain"
    domain: str | None


class AddFeature(Record):
    do: Literal["feature"] = "feature"
    text: str
    part: str = ""
    instead_of: str = ""
    """The key of the feature for which this is a clearer title or, if this exists, which it takes in."""


class Exclude(Record):
    """Make something a non-goal without rejecting it."""

    do: Literal["exclude"] = "exclude"
    text: str


class Readmit(Record):
    """Take back a non-goal or a rejection."""

    do: Literal["readmit"] = "readmit"
    text: str


class Reject(Record):
    """ "不要 Supabase" rejects an option, "先不做支付" a feature, "我这不是商城" a domain."""

    do: Literal["reject"] = "reject"
    what: Literal["option", "feature", "domain"]
    subject: str
    reason: str
    """The person's sentence, word for word."""


class Constrain(Record):
    """A hard limit: the clause that states it, word for word."""

    do: Literal["constrain"] = "constrain"
    text: str
    about: LimitTopic = "other"


class Withdraw(Record):
    do: Literal["withdraw"] = "withdraw"
    text: str
    """The whole text of the limit, as stored."""


class Prefer(Record):
    """A technology asked for by name: "数据库用 MySQL", "React"."""

    do: Literal["prefer"] = "prefer"
    category: StackCategory
    name: str


class Note(Record):
    """A requirement in the person's words that is no fact, feature or limit."""

    do: Literal["note"] = "note"
    text: str
    feature: str = ""
    """The key of the feature that it is about, where that is known."""
    aside: bool = False
    """It is known not to answer the open question."""


class PutLine(Record):
    do: Literal["put"] = "put"
    draft: Draft


class Revise(Record):
    """New wording for a line of the open card or of the spec. Empty text strikes it out."""

    do: Literal["revise"] = "revise"
    line: str
    text: str


class Choose(Record):
    """Options of the open card, by id."""

    do: Literal["choose"] = "choose"
    options: list[str]
    words: str = ""
    """What the person says of their users or scenario, which is kept beside the option's label."""


class Suggest(Record):
    """Options that the person seems to mean, which they have yet to confirm."""

    do: Literal["suggest"] = "suggest"
    options: list[str]
    can_wait: bool = False
    """They may be confirmed with the lines of a later card, and not on a card of their own."""


class Proceed(Record):
    """`recommended` is "随便" or "you decide": take the open card's recommendation."""

    do: Literal["proceed"] = "proceed"
    how: Literal["recommended", "skip", "enough", "more", "finish"]


class Ask(Record):
    """The person asks something. `change` is a wish to alter the document that names no exact line."""

    do: Literal["ask"] = "ask"
    text: str
    about: Literal["meaning", "earlier", "document", "change"] = "meaning"


class OffTopic(Record):
    do: Literal["off_topic"] = "off_topic"


class Unclear(Record):
    do: Literal["unclear"] = "unclear"


Change = (
    SetFact | UnsetFact | SetDomain | AddFeature | Exclude | Readmit | Reject | Constrain | Withdraw | Prefer
    | Note | PutLine | Revise
)  # fmt: skip
"""Commands that alter the spec. The others steer the interview."""
Effect = Annotated[Change, Field(discriminator="do")]


class Unsure(Record):
    """Words that rules could only guess at, so the person says what they are."""

    do: Literal["unsure"] = "unsure"
    text: str
    answer: list[Effect] = []
    """What they come to as an answer to the open question."""
    matter: Reject | Constrain | None = None
    """The refusal or hard limit that they look like."""
    likely: bool = True
    """False if they are more likely to be talk than to ask for anything."""


Command = Change | Choose | Suggest | Unsure | Proceed | Ask | OffTopic | Unclear
