"""The look that is asked for: one of the ready-made looks, other colours on it, or their own words."""

from spec.cards import Card, CardLine
from spec.catalogue.loader import catalogue
from spec.language import Language
from spec.reading.by_card.parts import Part, Role
from spec.reading.lexicon import lists, words
from spec.reading.looks import restyled
from spec.reading.passage import Passage
from spec.reading.polarity import negations
from spec.reading.terms import bulk
from spec.wording import say

_A_STRAY_WORD = 2


def is_about_the_look(said: Passage) -> bool:
    """A colour or a style counts where the look is named, or where little else is said."""
    if not any(map(said.has, ("hue", "any_preset", "style_word", "look_word"))):
        return False
    if said.has("larger_print") and not said.has("hue"):
        return False
    if not any(map(said.has, ("hue", "any_preset", "style_word"))) and said.has("a_screen"):
        return False
    return said.has("of_the_look") or _unknown(said) <= _A_STRAY_WORD or _is_refused(said)


def _unknown(said: Passage) -> int:
    for name in ("hue", "any_preset", "style_word", "look_text", "styling_filler"):
        said = said.without(name)
    return bulk(said)


def _is_refused(said: Passage) -> bool:
    said = said.after("request")
    return bool(negations(said)) or said.without("any_preset").has("turning_down") or said.has("too_much_so")


def new_look(
    parts: list[Part], line: CardLine, card: Card, language: Language
) -> tuple[str | None, list[Part]]:
    """Its text, if a change is asked for, and the parts that speak of the look."""
    used: list[Part] = []
    for part in parts:
        said = part.text
        asks = part.role == Role.QUESTION and not said.core().opens("request") and not said.has("look_offer")
        goes_on = bool(used) and said.has("colour_scheme") and not said.has("own_affairs")
        if part.role in (Role.CONTENT, Role.QUESTION) and (is_about_the_look(said) or goes_on):
            if said.has("marking") or said.has("look_to_choose") or (asks and said.has("any_preset")):
                continue
            used += [] if asks and not _unknown(said) <= _A_STRAY_WORD else [part]
    wanted = [
        wish for part in used if part.role == Role.CONTENT or _offers(part) if (wish := _wish(part.text))
    ]
    if not wanted:
        return None, used
    preset = next((text for wish in reversed(wanted) if (text := _preset(wish, language))), None)
    coloured = [wish for wish in wanted if wish.without("any_preset").has("hue")]
    own = [wish for wish in wanted if _unknown(wish) > 2 * _A_STRAY_WORD or _other_style(wish)]
    if preset and not coloured and not own:
        return preset, used
    title = preset.replace("：", ":").split(":")[0] if preset else ""
    if preset and all(_hues(wish) <= _hues(Passage.of(preset)) for wish in coloured) and not own:
        return preset, used
    base = card.model_copy(update={"lines": [line.model_copy(update={"text": preset or line.text})]})
    # What is turned down tells which part a new colour is for.
    readings = [coloured] if preset else [[part.text for part in used], wanted]
    for clauses in readings if coloured and not (own and preset) else []:
        found = restyled(clauses, base)
        if found and _hues(*coloured) <= _hues(Passage.of(found[0].text)):
            return found[0].text, used
    comma = "，" if language == "zh" else ", "
    text = comma.join(wish.after("style_opener").after("look_lead").raw for wish in wanted)
    return (say("labelled", language, label=title, text=text) if title and not own else text) or None, used


def _offers(part: Part) -> bool:
    return part.text.core().opens("request") or part.text.has("look_offer")


def _wish(said: Passage) -> Passage | None:
    """What is left of a part without what it turns down or keeps."""
    said = said.core().after("request").before("afterthought")
    if swap := said.find("look_turn"):
        said = said[swap.end() :].trimmed()
    elif (cut := said.find("look_before")) and not _is_refused(said[: cut.start()]):
        said = said[: cut.start()].trimmed()
    if not said or _is_refused(said) or said.has("look_stays"):
        return None
    styled = any(map(said.has, ("hue", "any_preset", "style_word")))
    return said if styled or (_unknown(said) >= _A_STRAY_WORD and said.has("calls_for")) else None


def _preset(wish: Passage, language: Language) -> str | None:
    names = [f"preset_{name}" for name in lists()["presets"]]
    hits = [(match.start(), name) for name in names if (match := wish.find(name))]
    texts = [look.text[language] for look in catalogue().looks]
    titles = {Passage.of(text).low.split(":")[0]: text for text in texts}
    return next(
        (text for title, text in titles.items() if hits and Passage.of(title).has(min(hits)[1])), None
    )


def _other_style(wish: Passage) -> bool:
    return wish.without("any_preset").has("style_word")


def _hues(*said: Passage) -> set[str]:
    bare = [each.without("any_preset") for each in said]
    return {hue[0].removesuffix("色") for each in bare for hue in words("hue").finditer(each.low)}
