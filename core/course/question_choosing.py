"""Choosing a set from the questions that are written: the best, with none twice, spread over the chapters."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from core.course.passages import LecturePassage
from core.course.question import PracticeQuestion, WrittenQuestion
from core.course.question_checks import agrees, gives_away
from core.course.vocabulary import wording
from core.domain.embedding import Embedder
from core.text.terms import terms
from core.text.unpunctuated import has_verb

_SAME_QUESTION, _SAME_POINT = 0.97, 0.72
_LONGEST_MARKED = 3


class Candidate(NamedTuple):
    quote: LecturePassage
    chapter: str
    question: WrittenQuestion
    merit: float


def chosen(candidates: Sequence[Candidate], count: int, embedder: Embedder) -> list[Candidate]:
    # The chapter's title is printed above, and may have changed since the question was written.
    candidates = [
        each for each in candidates if not gives_away(f"{each.chapter} {each.question.text}", each.question.key)
    ]
    if not candidates:
        return []
    asked = embedder.embed([each.question.text for each in candidates])
    told = embedder.embed([f"{each.question.text} {each.question.key}" for each in candidates])
    left, taken = list(range(len(candidates))), list[int]()

    def worth(place: int) -> float:
        own = candidates[place]
        return own.merit - sum(_overlap(own, candidates[other]) for other in taken)

    def repeats(one: int, other: int) -> bool:
        """Two trials of an experiment are asked about in nearly the same words, and differ in their keys."""
        first, second = candidates[one].question, candidates[other].question
        is_turned_round = _shows_key(first, second) and _shows_key(second, first)
        is_near = told[one] @ told[other] > _SAME_POINT or candidates[one].quote == candidates[other].quote
        is_same_key = is_near and agrees(first.text, first.key, second.key)
        return bool(is_turned_round or is_same_key or asked[one] @ asked[other] > _SAME_QUESTION)

    while left and len(taken) < count:
        taken.append(best := max(left, key=worth))
        left = [place for place in left if place != best and not repeats(best, place)]
    return [candidates[place] for place in taken]


def _shows_key(question: WrittenQuestion, other: WrittenQuestion) -> bool:
    key = set(terms(other.key))
    return 2 * len(key & set(terms(question.text))) > len(key)


def _overlap(one: Candidate, other: Candidate) -> float:
    """What it costs to have both: they are on one chapter, or one shows the other's key."""
    shows = _shows_key(one.question, other.question) or _shows_key(other.question, one.question)
    return 0.1 * (one.chapter == other.chapter) + 0.3 * shows


def posed(candidate: Candidate, chance: random.Random) -> PracticeQuestion:
    written, cited = candidate.question, candidate.quote.citation
    question = PracticeQuestion(text=written.text, answer=f"{written.key}.", citation=cited, topic=candidate.chapter)
    if not written.wrong and not _is_name_or_amount(written):
        return question
    choices = [written.key, *written.wrong] if written.wrong else []
    chance.shuffle(choices)
    return question.but(choices=choices, right=written.key, answer=f"“{cited.quote}”")


def _is_name_or_amount(written: WrittenQuestion) -> bool:
    """Only these can be marked. What happens, and why, can be said in too many ways."""
    is_explanation = bool({"why", "happen"}.intersection(wording(written.text)))
    return len(written.key.split()) <= _LONGEST_MARKED and not has_verb(written.key) and not is_explanation
