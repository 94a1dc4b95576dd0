"""Cutting a course into the stretches on which practice questions are written."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, zip_longest

from core.answers.caution import stopped_as_a_method
from core.course.lecture import Lecture
from core.course.passages import LecturePassage
from core.course.question import Part, parts_of
from core.course.search import CourseSearch
from core.domain.files import digest

_SHORT_LECTURE_WORDS, _SUBJECT_WORDS = 450, 300


@dataclass(frozen=True)
class Subject:
    """As much of a lecture as a small model can take in at once."""

    speech: LecturePassage

    def key(self, by_small_model: bool) -> str:
        """Its questions are kept under this, so a correction to the words has them written again."""
        return digest(*self.speech.lines, str(by_small_model))


def subjects_of(search: CourseSearch, parts: Sequence[Part]) -> list[Subject]:
    """Each chapter's first, then each one's next. Any first few are spread over the course."""
    spread = (parts[place] for place in sorted(range(len(parts)), key=lambda place: f"{place:b}"[::-1]))
    turns = zip_longest(*(_in_chapter(search, *part) for part in spread))
    return list(dict.fromkeys(subject for turn in turns for subject in turn if subject))


def _in_chapter(search: CourseSearch, lecture: Lecture, place: int) -> Iterator[Subject]:
    """A short lecture is taken whole if all of it is safe, since its explanation leans on what was made before."""
    whole = search.speech[lecture.name]
    chapters = (search.chapter(*part)[0].text for part in parts_of([lecture]))
    if len(whole.text.split()) <= _SHORT_LECTURE_WORDS and not any(map(stopped_as_a_method, chapters)):
        yield from [Subject(whole)] if whole.sentences else ()
        return
    chapter = search.chapter(lecture, place)[0]
    count = min(len(chapter.sentences), math.ceil(len(chapter.text.split()) / _SUBJECT_WORDS))
    cuts = (len(chapter.sentences) * number // max(1, count) for number in range(count + 1))
    yield from (Subject(chapter.part(first, stop)) for first, stop in pairwise(cuts))
