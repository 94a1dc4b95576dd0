"""Practice questions on a chapter, a lecture or a course, each with its answer and where the lecture gives it."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from core.answers.caution import stopped_as_a_method
from core.course.lecture import Lecture
from core.course.question import Part, Practice, WrittenQuestion
from core.course.question_choosing import Candidate, chosen, posed
from core.course.question_writing import QuestionWriter
from core.course.search import CourseSearch
from core.course.subjects import Subject, subjects_of
from core.domain.errors import ModelFailure
from core.domain.phrasing import counted
from core.domain.progress import Progress, unwatched

MOST_QUESTIONS = 30
NO_MODEL = (
    "Practice questions are written by a language model, which is not on this computer yet. "
    "Download it under Practice or with `scibooklet download`, or choose a provider in the settings."
)


class Unwritten(Exception):
    """For a caller that cannot wait while questions are written."""


class QuestionStore(Protocol):
    def questions(self, lecture: Lecture) -> Mapping[str, Sequence[WrittenQuestion]]:
        """By `Subject.key`."""

    def add_questions(self, lecture: Lecture, questions: Mapping[str, Sequence[WrittenQuestion]]) -> None: ...


@dataclass(frozen=True)
class QuestionSetter:
    search: CourseSearch
    writer: QuestionWriter
    store: QuestionStore
    progress: Progress = unwatched
    may_write: bool = True
    """If not, it raises Unwritten where it would have begun."""

    def practice(self, parts: Sequence[Part], count: int, seed: int = 0) -> Practice:
        """Fewer than `count` where too little is said. Another seed chooses again among those that are written."""
        # A long course is sampled evenly, so that the work does not grow with it.
        sampled = parts[:: max(1, len(parts) // (2 * MOST_QUESTIONS))]
        judged = [(part, stopped_as_a_method(self.search.chapter(*part)[0].text)) for part in sampled]
        safe, rules = [part for part, rule in judged if not rule], [rule for _, rule in judged if rule]
        subjects, found, note = subjects_of(self.search, safe), list[Candidate](), ""
        for tried, subject in enumerate(subjects[: 2 * count], 1):
            note = self._write(subject, partial(self._report, len(found), count))
            found = chosen(self._kept(subjects[:tried], safe), count, self.search.embedder)
            if note or len(found) == count:
                break
        chance = random.Random(seed)
        if seed or note:
            varied = [each._replace(merit=each.merit + chance.uniform(0, 0.3)) for each in self._kept(subjects, safe)]
            found = chosen(varied, count, self.search.embedder)
        if len(found) < count and (safe or not rules) and not note:
            note = f"What is clearly said here gives {counted(len(found), 'question')}. Choose a wider part for more."
        if rules:
            note = f"Left out as too dangerous to try: {counted(len(rules), 'chapter')}. {rules[0].note} {note}".strip()
        order = list(self.search.lectures)
        found.sort(key=lambda each: (order.index(each.quote.lecture), each.quote.start_s))
        return Practice(questions=[posed(each, chance) for each in found], note=note)

    def _write(self, subject: Subject, progress: Progress) -> str:
        """Writes on it unless that is done, or says why it cannot. What a large model wrote is never redone."""
        key = subject.key(self.writer.filler.is_small)
        if {subject.key(False), key} & self._stored([subject]).keys():
            return ""
        if not self.writer.filler.is_ready():
            return NO_MODEL
        if not self.may_write:
            raise Unwritten
        try:
            written = self.writer.write(subject, progress)
        except ModelFailure as failure:
            return f"No more questions could be written. {failure}"
        self.store.add_questions(self.search.lectures[subject.speech.lecture], {key: written})
        return ""

    def _stored(self, subjects: Sequence[Subject]) -> dict[str, Sequence[WrittenQuestion]]:
        lectures = (self.search.lectures[name] for name in {each.speech.lecture for each in subjects})
        return {key: written for lecture in lectures for key, written in self.store.questions(lecture).items()}

    def _kept(self, subjects: Sequence[Subject], parts: Sequence[Part]) -> list[Candidate]:
        """Those whose keys are said in one of the `parts`."""
        stored, kept = self._stored(subjects), []
        titles = {(lecture.name, place): lecture.chapters[place].title for lecture, place in parts}
        for subject in subjects:
            for question in stored.get(subject.key(False), stored.get(subject.key(True), ())):
                quote = subject.speech.part(*question.source)
                part = quote.lecture, self.search.lectures[quote.lecture].chapter_at(quote.start_s)
                kept += [Candidate(quote, titles[part], question, question.merit)] if part in titles else []
        return kept

    def _report(self, found: int, count: int, message: str, fraction: float | None) -> None:
        self.progress(f"Writing questions ({found} of {count} so far): {message.lower()}", fraction)
