"""Whether a question that a model wrote can be printed, as far as code can tell from the lecture's words."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from core.answers.caution import stopped, warning_for
from core.course.vocabulary import ASKING_WORDS, stems_of
from core.narration.commands import as_command, opening_verb
from core.text import claims
from core.text.quantities import quantities
from core.text.sentences import sentences
from core.text.terms import stem
from core.text.word_classes import QUESTION_WORDS
from core.text.word_lists import word_list
from core.text.words import words_of

_POINTING, _PLACING = word_list("course", "pointing"), word_list("course", "placing")
_NO_CLAIM = ASKING_WORDS | stems_of("in_a_question")
_LONGEST_QUESTION, _LONGEST_KEY, _LONGEST_NAME = 40, 32, 4
_WRONG_CHOICES = 3


def question_faults(question: str, key: str, quote: str, background: str) -> Iterator[str]:
    """`quote` is where the lecture gives the key, and `background` is what it says around that."""
    words = words_of(question.lower().replace("this experiment", "the experiment"))  # The heading names it.
    if not question.endswith("?") or not QUESTION_WORDS.intersection(words):
        yield "it is no question, or asks for yes or no"
    if len(words) > _LONGEST_QUESTION or len(key.split()) > _LONGEST_KEY:
        yield "it is too long"
    pairs = pairwise(["", *words, *words_of(key.lower())])
    if any(word in _POINTING or (before == "the" and word in _PLACING) for before, word in pairs):
        yield "it points at something that is not on the sheet"
    if 2 * len(_new(question, background)) > len(_claimed(question)) or claims.added_amounts(question, background):
        yield "it asks about something that was not said"
    if not _claimed(question):
        yield "it could be asked of any lesson"
    if {"name", "called"}.intersection(words) and len(_claimed(key)) > _LONGEST_NAME:
        yield "it asks for a name, and its key is none"
    if gives_away(question, key):
        yield "it gives its answer away"
    told = _new(key, question)
    if 4 * len(_new(key, background)) > len(_claimed(key)) or 2 * len(_new(" ".join(told), quote)) > len(told):
        yield "its key is not in the lecture's words"
    if claims.added_amounts(key, quote) or claims.is_reversed(key, quote) or claims.swaps_for_opposite(key, quote):
        yield "its key differs from the lecture"
    if stopped(f"{question} {key}", quote):
        yield "the safety rules stop it"
    deeds = (line for line in (*sentences(question), key) if as_command(line) or opening_verb(line))
    if any(map(warning_for, deeds)):  # A sheet has no safety notes on it.
        yield "it tells a child to do what needs an adult"


def source_of(question: str, key: str, said: Sequence[str]) -> tuple[int, int]:
    """The sentence, or the two, that hold most of the key, and then most of the question."""
    told = " ".join(_new(key, question))

    def lack(span: tuple[int, int]) -> float:
        quote = " ".join(said[slice(*span)])
        missing = len(_new(told, quote)) + len(claims.added_amounts(key, quote))
        return missing + 0.3 * len(_new(question, quote)) + 0.8 * (span[1] - span[0])

    return min(((first, first + more) for more in (1, 2) for first in range(len(said) - more + 1)), key=lack)


def gives_away(printed: str, key: str) -> bool:
    return not _new(key, printed) and not claims.added_amounts(key, printed)


def agrees(question: str, key: str, answer: str) -> bool:
    """Whether a reader's answer is the key. One may say more than the other, but not something else."""
    if amounts := {each.value for each in quantities(key)} - {each.value for each in quantities(question)} - {1}:
        return amounts <= {each.value for each in quantities(answer)}
    ours, theirs = _new(key, question), _new(answer, question)
    shared = len(ours) - len(_new(" ".join(ours), answer))
    differs = claims.is_reversed(key, answer) or claims.swaps_for_opposite(key, answer)
    return shared > 0 and 2 * shared >= min(len(ours), len(theirs)) and not differs


def wrong_choices(offered: Sequence[str], key: str, quote: str) -> list[str]:
    """Three, of which the lecture's words for the key bear out none. With fewer, the question is left open."""
    distinct = {choice.strip(" .").casefold(): choice.strip(" .") for choice in offered}.values()
    wrong = [choice for choice in distinct if _new(choice, f"{key} {quote}") and not stopped(choice)]
    return wrong[:_WRONG_CHOICES] if len(wrong) >= _WRONG_CHOICES else []


def _claimed(text: str) -> list[str]:
    return _new(text, "")


def _new(text: str, source: str) -> list[str]:
    return [word for word in claims.added_words(text, source) if stem(word) not in _NO_CLAIM]
