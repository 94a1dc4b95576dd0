"""What kind of answer a question's grammar calls for. Code holds a model's answer to it."""

import re
from itertools import pairwise, takewhile

from core.text.quantities import in_digits, number_words_in_digits, quantities
from core.text.terms import terms
from core.text.units import is_unit, unit_named
from core.text.word_classes import (
    AUXILIARIES,
    DEMONSTRATIVES,
    QUESTION_WORDS,
    is_adjective,
    is_adverb,
    is_content,
    usual_tag,
)
from core.text.word_lists import word_list
from core.text.words import spelt_out, words_of

_DIMENSIONS = ("length", "time", "speed", "mass", "volume", "temperature", "voltage", "frequency")


def is_yes_or_no(question: str) -> bool:
    words = words_of(spelt_out(question))
    return bool(words) and words[0] in AUXILIARIES and not {"or", *QUESTION_WORDS} & set(words)


def is_about_doing_it(question: str) -> bool:
    """It is about the asker's own try, and not about what was filmed."""
    return bool({"i", "we", "my", "our", "should"} & set(words_of(spelt_out(question))))


def points_at_something(question: str) -> bool:
    return bool({"it", "its", "they", *DEMONSTRATIVES} & set(words_of(spelt_out(question))))


def is_hypothetical(question: str) -> bool:
    """ "How much would I need?" and "Would you tell me…?" are only polite."""
    words = words_of(spelt_out(question))
    around = (words[max(0, place - 1) : place + 2] for place, word in enumerate(words) if word == "would")
    return any({"i", "we", "you"}.isdisjoint(each) for each in around)


def thing_asked_for(question: str) -> list[str]:
    """The noun phrase after "what" or "which": "greatest height", in "What is the greatest height that it reaches?"."""
    after = _plain_words(question)
    after = next((after[place + 1 :] for place, word in enumerate(after) if word in ("what", "which")), [])
    return list(takewhile(lambda word: is_content(word) and usual_tag(word)[:1] in ("N", "J", ""), after))


def names_no_option(question: str, answer: str) -> bool:
    """ "Charged" is no answer to "Is it positive or negative?"."""
    before, _, after = " ".join(words := _plain_words(question)).partition(" or ")
    options = [word for word in (*before.split()[-1:], *after.split()[:2]) if "or" in words and is_content(word)]
    return bool(options) and set(terms(" ".join(options))).isdisjoint(terms(answer))


def _plain_words(question: str) -> list[str]:
    return words_of(re.sub(r"\bwhat(?:['’]s| is| are| was| were) (?:the|its)\b", "what", spelt_out(question)))


def measures_asked(question: str) -> set[str] | None:
    """What the amount may measure: "how long" is a length or a time. Empty for any amount, and None for no amount."""
    words = _plain_words(question)
    for place, (first, second) in enumerate(pairwise(words)):
        named = {name for name in _DIMENSIONS if second in word_list("questions", name)}
        if first == "how" and second == "many":
            unit = "".join(words[place + 2 : place + 3])
            return {unit_named(unit).measures} if is_unit(unit) else {"count"}
        if first == "how" and (named or second == "much" or is_adjective(second) or is_adverb(second)):
            return named
        if first == "what" and (named or second in word_list("questions", "any_amount")):
            return named
    return None


def measures_given(answer: str) -> set[str]:
    """What its amounts measure. A number with no known unit may be anything."""
    if re.search(r"\d [^\d,]*?(?:/s|per second)\b", text := in_digits(number_words_in_digits(answer))):
        return {"speed"}
    return {amount.kind for amount in quantities(text)} or ({"count"} if re.search(r"\d", text) else set())


def is_another_measure(question: str, answer: str) -> bool:
    """A period is no answer to "How fast?", nor a volume to "How many?"."""
    asked, given = measures_asked(question), measures_given(answer)
    return bool(asked and given - {"count"} and not asked & given)


def lacks_its_kind(question: str, answer: str) -> bool:
    """Sometimes rightly: "How full?" may be answered "to the top"."""
    if words_of(question.lower())[:1] == ["who"]:
        return not any(word.istitle() for word in words_of(answer))
    return measures_asked(question) is not None and not measures_given(answer)
