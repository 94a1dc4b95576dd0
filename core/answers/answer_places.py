"""Where the passages say a model's answer, and how much around it is quoted."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from core.answers.reading import Quotable, text_of
from core.models.protocols import ShortAnswer
from core.text.terms import terms
from core.text.word_classes import CONJUNCTIONS, DEMONSTRATIVES
from core.text.words import word_parts

_LONGEST_SPAN, _REACH = 3, 2
"""In sentences."""
_FEW_WORDS, _LONGEST_QUOTE_WORDS = 8, 60
_LEAST_OF_THE_BEST = 0.1
_LEANING = DEMONSTRATIVES | CONJUNCTIONS | {"it", "they", "because", "which"}


class AnswerPlace(NamedTuple):
    passage: int
    first: int
    stop: int


def places_of(answer: str, passages: Sequence[Quotable]) -> list[AnswerPlace]:
    """The shortest runs of sentences that hold all its words."""
    wanted, said = set(terms(answer)), [[set(terms(line)) for line in passage.lines] for passage in passages]
    for length in range(1, _LONGEST_SPAN + 1) if wanted else ():
        if found := [
            AnswerPlace(number, first, first + length)
            for number, lines in enumerate(said)
            for first in range(len(lines) - length + 1)
            if wanted <= set().union(*lines[first : first + length])
        ]:
            return found
    return []


def with_its_neighbours(passage: Quotable, place: AnswerPlace) -> AnswerPlace:
    """The sentence that it leans on, and the one that leans on it."""

    def needs_the_last(line: str) -> bool:
        words = word_parts(line)
        return len(words) < _FEW_WORDS or words[0] in _LEANING

    lines, first, stop = passage.lines, place.first, place.stop
    first -= first > 0 and needs_the_last(lines[first]) and _fits(passage, first - 1, stop)
    stop += stop < len(lines) and needs_the_last(lines[stop]) and _fits(passage, first, stop + 1)
    return AnswerPlace(place.passage, first, stop)


def with_near_rivals(
    passage: Quotable, place: AnswerPlace, rivals: Mapping[ShortAnswer, Sequence[AnswerPlace]]
) -> AnswerPlace:
    """An explanation runs over several sentences, and each of the model's wordings picks one link of it."""
    first, stop = place.first, place.stop
    least = _LEAST_OF_THE_BEST * max(answer.chance for answer, found in rivals.items() if found)
    for rival in (found[0] for answer, found in rivals.items() if len(found) == 1 and answer.chance >= least):
        is_near = (
            rival.passage == place.passage and rival.first - _REACH < place.stop and place.first < rival.stop + _REACH
        )
        wider = min(first, rival.first), max(stop, rival.stop)
        if is_near and not is_only_asked(passage, rival) and _fits(passage, *wider):
            first, stop = wider
    return AnswerPlace(place.passage, first, stop)


def is_only_asked(passage: Quotable, place: AnswerPlace) -> bool:
    return passage.lines[place.stop - 1].endswith("?")


def _fits(passage: Quotable, first: int, stop: int) -> bool:
    return len(text_of(passage.part(first, stop)).split()) <= _LONGEST_QUOTE_WORDS
