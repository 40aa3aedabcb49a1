"""On a card of rules or checks: the person's own, as opposed to their reasons and their talk."""

from spec import drafts
from spec.cards import Card
from spec.commands import Note, PutLine
from spec.reading.aiming import A_WORD, fit, group_in, title_of
from spec.reading.likeness import roots
from spec.reading.passage import Passage
from spec.reading.talk import is_talk
from spec.reading.terms import bulk
from spec.state import State

_A_STATEMENT = 6
_A_DESCRIPTION = 20
_IDEA_READ = 400


def is_wish(said: Passage) -> bool:
    return said.core().without("no_modal").has("review_demand")


def is_reason(said: Passage) -> bool:
    """Beside an edit, it argues for the edit and asks for nothing more."""
    if said.has("review_own_wish") and not said.core().opens("review_arguing"):
        return False
    if said.has("review_motive"):
        return True
    return not is_wish(said) and (said.core().opens("review_telling") or said.has("review_lacking"))


def is_a_rule(said: Passage, card: Card, state: State, *, invited: bool = False) -> bool:
    """The card invites rules, so words need only be about the product or be shaped like one."""
    if bulk(said) < _A_STATEMENT - 2 or said.has("confusion") or said.has("review_aside"):
        return False
    about = [state.spec.idea.text[:_IDEA_READ] if state.spec.idea else "", *(x.group for x in card.lines)]
    related = fit(said, " ".join(about)).weight >= A_WORD or said.has("aim_group")
    shaped = is_wish(said) or said.has("quantity") or said.has("loose_amount") or said.has("on_condition")
    acts = said.without("weak_verb").has("action")
    signs = invited + related + shaped + acts + (bulk(said) >= _A_DESCRIPTION)
    doubts = is_talk(said) + said.has("opinion") + said.has("a_reaction") + (bulk(said) < _A_STATEMENT)
    return signs > doubts and (related or shaped or signs > 1 or (invited and bulk(said) > _A_STATEMENT))


def feature_of(said: Passage, card: Card) -> str:
    """The key of the one feature whose heading the words are closest to."""
    keys = {
        line.group: line.effect.draft.features[0]
        for line in card.lines
        if isinstance(line.effect, PutLine) and line.effect.draft.features and not line.inferred
    }
    if group := group_in(said, card):
        return keys.get(group, "")
    weights = {key: len(roots(Passage.label(title_of(group))) & roots(said)) for group, key in keys.items()}
    best = [key for key, weight in weights.items() if weight == max(weights.values()) > 0]
    return best[0] if len(best) == 1 else ""


def noted(said: Passage, card: Card, state: State) -> Note | PutLine:
    """A check belongs to a feature. Without one it holds for the whole product, as a rule."""
    key = feature_of(said, card)
    if card.step == "scenarios" and (feature := state.spec.feature(key)):
        return PutLine(draft=drafts.scenario(said.raw, feature))
    return Note(text=said.raw, feature=key, aside=True)
