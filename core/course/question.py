"""A practice question, and what practice can be set on."""

from collections.abc import Sequence
from typing import Literal

from core.course.lecture import Citation, Lecture
from core.domain.value import Value
from core.text.same_answer import Mark, compare

Part = tuple[Lecture, int]
"""A lecture and the place of one of its chapters."""


class PracticeQuestion(Value):
    text: str
    answer: str
    citation: Citation
    choices: tuple[str, ...] = ()
    right: str = ""
    """The right choice, or the few words that answer. Empty when only a sentence will do."""
    topic: str = ""
    """The title of its chapter, which tells a pupil what "the bottle" is."""


class WrittenQuestion(Value):
    """As it is kept with its lecture."""

    text: str
    key: str
    wrong: tuple[str, ...] = ()
    merit: float = 1
    source: tuple[int, int]
    """The sentences of its subject that give its key: the first, and the one after the last."""


class WrittenQuestions(Value):
    format: Literal[1] = 1
    questions: dict[str, tuple[WrittenQuestion, ...]]


class Practice(Value):
    questions: tuple[PracticeQuestion, ...]
    note: str = ""


def parts_of(lectures: Sequence[Lecture]) -> list[Part]:
    return [(lecture, place) for lecture in lectures for place in range(len(lecture.chapters))]


def mark(question: PracticeQuestion, given: str) -> Mark:
    if question.choices:
        return "right" if given == question.right else "wrong"
    return compare(given, question.right, question.text, question.answer) if question.right else "unsure"


def is_right(question: PracticeQuestion, given: str) -> bool:
    return mark(question, given) == "right"
