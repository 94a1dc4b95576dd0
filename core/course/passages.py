"""A lecture cut into the overlapping passages that are searched."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from core.course.lecture import Citation, Lecture, lecture_title
from core.course.whitening import unit
from core.domain.embedding import Vectors
from core.text.timed_sentences import TimedSentence, timed_sentences

PASSAGE_S, PASSAGE_WORDS = 60, 130
_SLIDE_S = 10


@dataclass(frozen=True)
class LecturePassage:
    lecture: str
    sentences: tuple[TimedSentence, ...]
    on_slide: bool = False

    @property
    def heading(self) -> str:
        return lecture_title(self.lecture)

    @property
    def lines(self) -> list[str]:
        return [sentence.text for sentence in self.sentences]

    @property
    def text(self) -> str:
        return " ".join(self.lines)

    @property
    def start_s(self) -> float:
        return self.sentences[0].start_s

    @property
    def end_s(self) -> float:
        return self.sentences[-1].end_s

    @property
    def citation(self) -> Citation:
        start_s, end_s = round(self.start_s, 2), round(self.end_s, 2)
        return Citation(lecture=self.lecture, start_s=start_s, end_s=end_s, quote=self.text, on_slide=self.on_slide)

    def part(self, first: int, stop: int) -> "LecturePassage":
        return LecturePassage(self.lecture, self.sentences[first:stop], self.on_slide)

    def place_at(self, time_s: float) -> int:
        """The place of the first sentence that starts then or later."""
        return bisect_left(self.sentences, time_s, key=lambda sentence: sentence.start_s)

    def between(self, start_s: float, end_s: float) -> "LecturePassage":
        return self.part(self.place_at(start_s), self.place_at(end_s))

    def around(self, time_s: float, reach_s: float) -> "LecturePassage":
        near = (each for each in self.sentences if each.is_near(time_s, reach_s))
        return LecturePassage(self.lecture, tuple(near), self.on_slide)


def spoken(lecture: Lecture) -> LecturePassage:
    """All that is said in the lecture."""
    return LecturePassage(lecture.name, tuple(timed_sentences(lecture.transcript.cues)))


def shown(lecture: Lecture) -> list[LecturePassage]:
    """One passage for each slide, with a sentence for each of its lines."""
    slides = (
        tuple(
            TimedSentence(line, slide.time_s, slide.time_s + _SLIDE_S)
            for line in slide.text.splitlines()
            if line.strip()
        )
        for slide in lecture.slides
    )
    return [LecturePassage(lecture.name, lines, on_slide=True) for lines in slides if lines]


def windows(whole: LecturePassage) -> list[range]:
    """Runs of its sentences. Each starts halfway through the last, so that no explanation is only seen in halves."""
    sentences, runs, first = whole.sentences, [], 0
    while first < len(sentences):
        stop, words = first + 1, sentences[first].words
        while stop < len(sentences) and sentences[stop].end_s - sentences[first].start_s <= PASSAGE_S:
            words += sentences[stop].words
            if words > PASSAGE_WORDS:
                break
            stop += 1
        runs.append(range(first, stop))
        first = stop if stop == len(sentences) else first + (stop - first + 1) // 2
    return runs


def pooled(sentences: Sequence[TimedSentence], vectors: Vectors) -> Vectors:
    """One vector for several sentences, made from theirs, so that each word of a course is embedded only once."""
    total = np.array([sentence.words for sentence in sentences], np.float32) @ vectors
    return unit(total)
