"""Which options of a card a phrase names: by position, by label or by a part of the label."""

import re
from functools import lru_cache
from itertools import takewhile

from spec.cards import Card, Option
from spec.reading.lexicon import lists, words
from spec.reading.likeness import root, roots
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.splitting import clauses_of
from spec.reading.terms import keywords, number, ordinal, squeezed, terms

_LONGEST = 400
"""No longer text is only a pick."""
_FILLER = 12
_SINGLE = re.compile(r"1|\bone\b", re.IGNORECASE)


def picked(phrase: Passage, card: Card, *, certain: bool = False) -> list[Option]:
    """Nothing unless the whole phrase is a pick. `certain` leaves out parts of labels."""
    if not card.options or len(phrase) > _LONGEST:
        return []
    if exact := labelled(phrase, card):
        return exact
    core = phrase.core()
    if match := words("all_except").fullmatch(core.low):
        excepted = next(core.group(match, name) for name, text in match.groupdict().items() if text)
        left_out = named(excepted, card, certain=certain)
        return [option for option in _everything(card) if option not in left_out] if left_out else []
    if card.multiple and (match := words("recommended_except").fullmatch(core.low)):
        left_out = named(core.group(match, "but"), card, certain=certain)
        return (
            [each for each in card.options if each.recommended and each not in left_out] if left_out else []
        )
    if card.kind == "boundary" and (added := _added(core, card, certain)):
        return [option for option in card.options if option.recommended or option in added]
    if phrase.says("all_options") or (len(card.options) == 2 and phrase.says("both_options")):
        return _everything(card) if card.multiple else []
    return named(phrase, card, certain=certain)


def _added(core: Passage, card: Card, certain: bool) -> list[Option]:
    """ "加上提醒" takes nothing away from what is ticked already."""
    rest = core.after("add_before").before("add_after").before("add_closer")
    return named(rest, card, certain=certain) if rest and rest != core else []


def fits(options: list[Option], card: Card) -> bool:
    return 0 < len(options) <= ((card.most or len(options)) if card.multiple else 1)


def labelled(phrase: Passage, card: Card) -> list[Option]:
    """The option whose label is the whole phrase."""
    said = squeezed(phrase)
    return _only(
        [option for option in card.options if said and squeezed(Passage.label(option.label)) == said]
    )


def named(phrase: Passage, card: Card, *, certain: bool = False) -> list[Option]:
    if whole := _item(phrase, card, certain):
        return whole
    for separator in ("pick_comma", "pick_break", "pick_gap") if phrase.has("pick_gap") else ():
        if separator == "pick_gap" and (phrase.has("first_few") or phrase.has("last_few")):
            break  # "first four" is not the first and the fourth.
        parts = [part for part in phrase.split(separator) if part.core()]
        found = list(takewhile(bool, (_item(part, card, certain) for part in parts)))
        if found and len(found) == len(parts):
            return [option for option in card.options if any(option in options for options in found)]
    return []


def _everything(card: Card) -> list[Option]:
    return [option for option in card.options if not Passage.label(option.label).says("none_of_these")]


def _only(options: list[Option]) -> list[Option]:
    return options if len(options) == 1 else []


def _item(phrase: Passage, card: Card, certain: bool) -> list[Option]:
    led = phrase.after("pick_lead")
    forms = list(dict.fromkeys((phrase.core(), led, phrase.before("pick_tail"), led.before("pick_tail"))))
    for form in forms:
        if found := labelled(form, card) or _positions(form, card):
            return found
    if certain or not forms[-1]:
        return []
    # "就我一个人" is not a part of a label, although it ends like one once "就我" is peeled off.
    if card.topic == "users" and phrase.has("sense_alone"):
        return []
    return _by_part(forms[-1], card) or _by_nickname(forms, card) or _position_with_label(forms[-1], card)


def _positions(phrase: Passage, card: Card) -> list[Option]:
    options = card.options
    if (card.multiple or (options[1:] and phrase.has("starred"))) and phrase.equals("recommended_options"):
        return [option for option in options if option.recommended]
    if card.multiple and phrase.equals("the_top_ones"):
        leading = list(takewhile(lambda option: option.recommended, options))
        return leading if len(leading) == len(card.recommended) > 1 else []
    if phrase.equals("first_option"):
        return options[:1]
    if phrase.equals("last_option"):
        # "final" is a word of "Once, final" before it is a position.
        return [] if any(option.label.lower().endswith(phrase.low) for option in options) else options[-1:]
    if phrase.equals("second_last_option"):
        return options[-2:-1]
    if phrase.equals("middle_option"):
        return options[1:2] if len(options) == 3 else []
    if phrase.equals("former_option") or phrase.equals("latter_option"):
        return [options[phrase.equals("latter_option")]] if len(options) == 2 else []
    places = _places(phrase, card)
    if not all(0 < place <= len(options) for place in places) or len(set(places)) < len(places):
        return []
    return [options[place - 1] for place in places]


def _places(phrase: Passage, card: Card) -> list[int]:
    if match := words("first_few").fullmatch(phrase.low):
        return list(range(1, min(number(match["count"].replace("couple", "2")) or 0, 99) + 1))
    if match := words("last_few").fullmatch(phrase.low):
        return [len(card.options) - back for back in range(min(number(match["count"]) or 0, 99))][::-1]
    if match := words("position").fullmatch(phrase.low):
        place = _place(match["place"])
        return [] if match["place"] == phrase.low and _is_value(place, phrase, card) else [place]
    if match := words("position_range").fullmatch(phrase.low):
        return list(range(_place(match["start"]), _place(match["end"]) + 1)) if card.multiple else []
    if card.multiple and phrase.equals("position_run"):
        places = [_place(character) for character in phrase.low]
        return places if places == sorted(places) else []
    return []


def _place(token: str) -> int:
    return "abcdefgh".index(token) + 1 if len(token) == 1 and "a" <= token <= "h" else ordinal(token) or 0


def _is_value(place: int, phrase: Passage, card: Card) -> bool:
    """A bare "2" could mean "2 小时" as well as the second option."""
    labels = [Passage.label(option.label).without("numeral_in_a_word") for option in card.options]
    holders = [n for n, label in enumerate(labels, 1) if str(place) in terms(label)]
    # "一次一位" has an article, rather than a value.
    holders = [n for n in holders if place > 1 or _SINGLE.search(card.options[n - 1].label)]
    return not card.multiple and number(phrase.low) is not None and bool(holders) and place not in holders


def _by_part(phrase: Passage, card: Card) -> list[Option]:
    if len(phrase) > 2 * max((len(option.label) for option in card.options), default=0) + _FILLER:
        return []
    if phrase.has("other_money"):
        return []
    wanted = [*map(root, terms(phrase.without("negator")))]
    if not keywords(phrase) or (phrase.equals("position") and _place(phrase.low) <= len(card.options)):
        return []
    return _only([option for option in card.options if _holds(Passage.label(option.label), phrase, wanted)])


@lru_cache(maxsize=256)
def _label_terms(label: Passage) -> frozenset[str]:
    return frozenset(map(root, terms(label)))


def _holds(label: Passage, phrase: Passage, wanted: list[str]) -> bool:
    """The label has all the phrase's words, and neither denies what the other affirms."""
    if not wanted or not set(wanted) <= _label_terms(label):
        return False
    return any(
        set(wanted) <= _label_terms(part)
        and bool(roots(phrase) & roots(part))
        and negations(part) % 2 == negations(phrase) % 2
        and not (negations(phrase) and _stands_before_denial(wanted, part))
        for part in (label, *clauses_of(label))
    )


def _stands_before_denial(wanted: list[str], label: Passage) -> bool:
    """ "not the public" is no part of "the public who do not know each other"."""
    denial = label.find("negator")
    return denial is not None and set(wanted) <= _label_terms(label[: denial.start()])


def _by_nickname(forms: list[Passage], card: Card) -> list[Option]:
    def known_as(option: Option, form: Passage) -> bool:
        name = f"option_{option.id}"
        if name in lists() and form.equals(name):
            return True
        return form.equals("none_of_these") and Passage.label(option.label).opens("none_of_these")

    return _only([option for option in card.options if any(known_as(option, form) for form in forms)])


def _position_with_label(phrase: Passage, card: Card) -> list[Option]:
    """ "B 保守" names one option twice."""
    match = words("position").match(phrase.low)
    if not match:
        return []
    rest = phrase[match.end() :].after("pick_lead")
    found = labelled(rest, card) or _by_part(rest, card)
    return found if found and card.options.index(found[0]) + 1 == _place(match["place"]) else []
