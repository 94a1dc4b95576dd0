"""What a teacher has open on a course: a conversation and a quiz. Neither records a time or who was asking."""

from collections.abc import Callable, Sequence
from typing import Literal

from pydantic import Field

from core.course.answer import Answer
from core.course.bookmarks import Bookmarks, Edition, editions_of, places_in
from core.course.lecture import Lecture
from core.course.question import Practice, PracticeQuestion
from core.domain.value import Value, new_id

MOST_EXCHANGES = 20


class Exchange(Value):
    answer: Answer
    editions: tuple[Edition, ...]


class QuizItem(Value):
    id: str = Field(default_factory=new_id)
    question: PracticeQuestion
    given: str = ""


class Quiz(Value):
    id: str = Field(default_factory=new_id)
    title: str
    seed: int
    items: tuple[QuizItem, ...]
    editions: tuple[Edition, ...]
    is_handed_in: bool = False
    left_out: int = 0
    """How many of its questions the lectures no longer answer."""

    @staticmethod
    def of(practice: Practice, title: str, seed: int, lectures: Sequence[Lecture]) -> "Quiz":
        items = [QuizItem(question=question) for question in practice.questions]
        editions = editions_of(lectures, (question.citation for question in practice.questions))
        return Quiz(title=title, seed=seed, items=items, editions=editions)

    def answered(self, item_id: str, given: str) -> "Quiz":
        return self.but(items=[item.but(given=given) if item.id == item_id else item for item in self.items])

    def reworded(self, item_id: str, reword: Callable[[PracticeQuestion], PracticeQuestion]) -> "Quiz":
        """An answer given to the old wording is cleared."""
        items = [
            item.but(question=reword(item.question), given="") if item.id == item_id else item for item in self.items
        ]
        return self.but(items=items)

    def handed_in(self) -> "Quiz":
        return self.but(is_handed_in=True)

    def begun_again(self) -> "Quiz":
        return self.but(items=[QuizItem(question=item.question) for item in self.items], is_handed_in=False)

    def in_step_with(self, lectures: Sequence[Lecture]) -> "Quiz | None":
        marks = Bookmarks(self.editions, lectures)
        items = [
            item.but(question=item.question.but(citation=citation))
            for item in self.items
            if (citation := marks.found(item.question.citation))
        ]
        if not items:
            return None
        editions = editions_of(lectures, (item.question.citation for item in items))
        return self.but(items=items, editions=editions, left_out=self.left_out + len(self.items) - len(items))


class Desk(Value):
    format: Literal[1] = 1
    exchanges: tuple[Exchange, ...] = ()
    quiz: Quiz | None = None

    @property
    def talk(self) -> list[Answer]:
        return [exchange.answer for exchange in self.exchanges]

    def with_answer(self, answer: Answer, lectures: Sequence[Lecture]) -> "Desk":
        return self.but(exchanges=[*self.exchanges, _exchange(answer, lectures)][-MOST_EXCHANGES:])

    def in_step_with(self, lectures: Sequence[Lecture]) -> "Desk":
        """Every citation leads to its words in these lectures. What cannot is left out."""
        exchanges = [
            _exchange(Bookmarks(each.editions, lectures).answer(each.answer), lectures) for each in self.exchanges
        ]
        return self.but(exchanges=exchanges, quiz=self.quiz and self.quiz.in_step_with(lectures))

    def without(self, lecture: Lecture, others: Sequence[Lecture]) -> "Desk":
        """With none of that lecture's words. What never cited it is untouched, so Undo can still bring it back."""

        def cites(editions: Sequence[Edition]) -> bool:
            return any(edition.id == lecture.id for edition in editions)

        now = self.in_step_with(others)
        exchanges = [
            new if cites(old.editions) else old for old, new in zip(self.exchanges, now.exchanges, strict=True)
        ]
        return self.but(exchanges=exchanges, quiz=now.quiz if self.quiz and cites(self.quiz.editions) else self.quiz)


def _exchange(answer: Answer, lectures: Sequence[Lecture]) -> Exchange:
    return Exchange(answer=answer, editions=editions_of(lectures, places_in(answer)))
