"""Saved courses: a folder each, with a folder for each lecture. Names are data, and never become paths."""

import shutil
import time
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import date
from itertools import count
from pathlib import Path, PurePath
from typing import Literal

from filelock import FileLock
from pydantic import ValidationError

from core.course.desk import Desk
from core.course.lecture import Lecture, teaching_order
from core.course.question import PracticeQuestion, WrittenQuestion, WrittenQuestions
from core.course.rewording import with_rewording
from core.course.written_labels import ChapterLabel, WrittenLabels
from core.domain.embedding import Embedder, Vectors
from core.domain.errors import BadInput
from core.domain.files import digest, save
from core.domain.progress import Progress, unwatched
from core.domain.value import Value, new_id
from core.workspace.course.lecture_history import LectureHistory
from core.workspace.jobs import JOBS, WRITINGS, Job
from core.workspace.videos import VideoStore
from kb.embeddings import embed_once

LONGEST_NAME = 300
MOST_DECLINED = 500
_ABANDONED_S = 6 * 3600


class CourseInfo(Value):
    format: Literal[1] = 1
    name: str


class Declined(Value):
    """Nothing about who asked, and no time of day that could tell."""

    question: str
    times: int
    last_asked: date


class _DeclinedList(Value):
    format: Literal[1] = 1
    questions: tuple[Declined, ...] = ()


class Course:
    def __init__(self, home: Path, course_id: str) -> None:
        self.id, self.home = course_id, home
        self.folder = home / "courses" / course_id
        self.index, self.replies = self.folder / "index", self.folder / "replies"
        self.videos = VideoStore(home)

    @property
    def name(self) -> str:
        try:
            return CourseInfo.model_validate_json((self.folder / "course.json").read_bytes()).name
        except (OSError, ValidationError):
            return f"Course {self.id}"  # Its lectures are still there, and renaming it repairs it.

    def version(self) -> str:
        """Changes whenever a lecture does, in this process or another."""
        return digest(*(history.mark() for history in self._histories()))

    def lectures(self) -> list[Lecture]:
        found = filter(None, (history.read() for history in self._histories()))
        return sorted(found, key=lambda lecture: teaching_order(lecture.name))

    def damage(self) -> str:
        """What to tell the teacher if a lecture cannot be read. The others go on working."""
        if unreadable := sum(history.read() is None for history in self._histories()):
            return (
                f"{unreadable} of this course's lectures cannot be read: damaged, or saved by a newer SciBooklet. "
                "Add the same files again to restore them."
            )
        return ""

    def repair(self) -> None:
        with self.lock():
            for history in self._histories():
                history.repair()

    @contextmanager
    def downloads(self) -> Iterator[Path]:
        """A folder for a link's video until it is stored. What a killed server left in another is cleared."""
        for old in self.folder.glob("download-*"):
            with suppress(OSError):
                if time.time() - old.stat().st_mtime > _ABANDONED_S:
                    shutil.rmtree(old)
        folder = self.folder / f"download-{new_id()}"
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)

    def lecture(self, name: str) -> Lecture:
        lectures = self.lectures()
        if lecture := next((each for each in lectures if each.name == name), None):
            return lecture
        near = [f"“{each.name}”" for each in lectures if each.file.name == PurePath(name).name]
        raise BadInput(f"{name} is not in this course." + (f" Do you mean {' or '.join(near)}?" if near else ""))

    def saved(self, lecture_id: str) -> Lecture | None:
        return LectureHistory(self._lecture_folder(lecture_id)).read()

    def free_id(self, name: str) -> str:
        """The same each time, so that adding a file again finds what a stopped or damaged attempt left."""
        candidates = (digest(name, *["again"] * number) for number in count())
        return next(each for each in candidates if not self.saved(each))

    @contextmanager
    def history(self, lecture: Lecture) -> Iterator[LectureHistory]:
        """Nothing else changes the course while it is open."""
        with self.lock():
            if not self.saved(lecture.id):
                raise BadInput(f"{lecture.name} is no longer in this course.")
            history = LectureHistory(self._lecture_folder(lecture.id))
            history.begin()
            yield history

    def put(self, lecture: Lecture, version_name: str | None = None) -> None:
        """Adds the lecture, or replaces the one with its id. A replaced recording stays, for undo to bring back."""
        folder = self._lecture_folder(lecture.id)
        with self.lock():
            if lecture.video:
                self.videos.share(lecture.video, self.user(lecture.id))
            LectureHistory(folder).put(lecture, version_name)
            for vectors in set(folder.glob("*.sqlite")) - {self._vectors_file(lecture)}:
                vectors.unlink()

    def labels(self, lecture: Lecture) -> WrittenLabels:
        return LectureHistory(self._lecture_folder(lecture.id)).labels()

    def add_labels(self, lecture: Lecture, labels: Mapping[str, ChapterLabel]) -> None:
        with self.lock():
            if (history := LectureHistory(self._lecture_folder(lecture.id))).is_saved():
                save(history.labels_file, WrittenLabels(labels={**history.labels().labels, **labels}).model_dump_json())

    def questions(self, lecture: Lecture) -> Mapping[str, Sequence[WrittenQuestion]]:
        with suppress(OSError, ValidationError):
            return WrittenQuestions.model_validate_json(self._questions_file(lecture).read_bytes()).questions
        return {}

    def add_questions(self, lecture: Lecture, questions: Mapping[str, Sequence[WrittenQuestion]]) -> None:
        with self.lock():
            if self.saved(lecture.id):
                kept = WrittenQuestions(questions={**self.questions(lecture), **questions})
                save(self._questions_file(lecture), kept.model_dump_json())

    def reword_question(self, old: PracticeQuestion, new: PracticeQuestion) -> None:
        with self.lock():
            lecture = self.lecture(old.citation.lecture)
            self.add_questions(lecture, with_rewording(self.questions(lecture), old, new))

    def remove(self, name: str) -> None:
        """For good, with its history, every recording that it has had, and what was quoted from it."""
        with self.lock():
            lecture = self.lecture(name)
            # Out of the course in one step, so that a crash cannot leave half a history.
            leaving = self.folder / "removed"
            shutil.rmtree(leaving, ignore_errors=True)
            self._lecture_folder(lecture.id).rename(leaving)
            self.release_videos(lecture.id)
            for derived in (leaving, self.index, self.replies):
                shutil.rmtree(derived, ignore_errors=True)
            self.change_desk(lambda desk: desk.without(lecture, self.lectures()))

    def user(self, lecture_id: str) -> str:
        """What the store of videos knows a lecture by."""
        return f"{self.id}-{lecture_id}"

    def release_videos(self, lecture_id: str) -> None:
        for mark in list(self.home.glob(f"videos/*/users/{self.user(lecture_id)}")):
            self.videos.release(mark.parents[1].name, mark.name)

    def vectors(
        self, embedder: Embedder, lecture: Lecture, texts: Sequence[str], progress: Progress = unwatched
    ) -> Vectors:
        return embed_once(embedder, texts, self._vectors_file(lecture), progress)

    def declined(self) -> tuple[Declined, ...]:
        """The latest first."""
        try:
            return _DeclinedList.model_validate_json((self.folder / "declined.json").read_bytes()).questions
        except (OSError, ValidationError):
            return ()

    def note_declined(self, question: str) -> None:
        with self.lock():
            earlier = {each.question.casefold(): each for each in self.declined()}
            same = earlier.pop(question.casefold(), None)
            latest = Declined(question=question, times=same.times + 1 if same else 1, last_asked=date.today())
            kept = _DeclinedList(questions=(latest, *earlier.values())[:MOST_DECLINED])
            save(self.folder / "declined.json", kept.model_dump_json())

    def forget_declined(self) -> None:
        (self.folder / "declined.json").unlink(missing_ok=True)

    def desk(self) -> Desk:
        """As it was saved. Show it `in_step_with` the lectures."""
        try:
            return Desk.model_validate_json((self.folder / "desk.json").read_bytes())
        except (OSError, ValidationError):
            return Desk()

    def change_desk(self, change: Callable[[Desk], Desk]) -> None:
        with self.lock():
            if (desk := change(self.desk())) == Desk():
                (self.folder / "desk.json").unlink(missing_ok=True)
            else:
                save(self.folder / "desk.json", desk.model_dump_json())

    def job(self) -> Job | None:
        return JOBS.get(str(self.folder))

    def writing_key(self, what: Literal["titles", "questions"]) -> str:
        return str(self.folder / what)

    def lock(self) -> FileLock:
        if not (self.folder / "course.json").exists():
            raise BadInput("This course was deleted.")
        return FileLock(self.folder / "lock", is_singleton=True)

    def _histories(self) -> list[LectureHistory]:
        return list(filter(LectureHistory.is_saved, map(LectureHistory, sorted(self.folder.glob("lectures/*")))))

    def _lecture_folder(self, lecture_id: str) -> Path:
        return self.folder / "lectures" / lecture_id

    def _questions_file(self, lecture: Lecture) -> Path:
        return self._lecture_folder(lecture.id) / "questions.json"

    def _vectors_file(self, lecture: Lecture) -> Path:
        return self._lecture_folder(lecture.id) / f"{digest(lecture.source)}.sqlite"


def tidy_name(name: str) -> str:
    """The same on every computer: macOS writes accents as separate marks, and a shell can pass stray bytes."""
    return unicodedata.normalize("NFC", name.encode(errors="backslashreplace").decode())


class Courses:
    def __init__(self, home: Path) -> None:
        self.home = home

    def all(self) -> list[Course]:
        found = (Course(self.home, path.parent.name) for path in self.home.glob("courses/*/course.json"))
        return sorted(found, key=lambda course: (course.name.casefold(), course.name))

    def find(self, name: str) -> Course | None:
        return next((course for course in self.all() if course.name == tidy_name(name)), None)

    def named(self, name: str) -> Course:
        if course := self.find(name):
            return course
        names = ", ".join(f"“{course.name}”" for course in self.all())
        raise BadInput(
            f"There is no course called “{tidy_name(name)}”. "
            + (f"Your courses: {names}." if names else "Add lectures to make one.")
        )

    def make(self, name: str) -> Course:
        """The course of that name, made if it is new."""
        with self._lock():
            course = self.find(name) or Course(self.home, new_id())
            self._name(course, name)
        return course

    def rename(self, course: Course, name: str) -> None:
        with self._lock():
            if (other := self.find(name)) and other.id != course.id:
                raise BadInput("Another course has that name. Choose a different one.")
            self._name(course, name)

    def delete(self, course: Course) -> None:
        JOBS.stop(str(course.folder))
        WRITINGS.stop(course.writing_key("titles"))
        WRITINGS.stop(course.writing_key("questions"))
        (course.folder / "course.json").unlink(missing_ok=True)
        for mark in list(self.home.glob(f"videos/*/users/{course.id}-*")):
            course.videos.release(mark.parents[1].name, mark.name)
        shutil.rmtree(course.folder, ignore_errors=True)

    def _name(self, course: Course, name: str) -> None:
        if not name.strip() or len(name) > LONGEST_NAME:
            raise BadInput(f"Give the course a name of 1 to {LONGEST_NAME} characters.")
        if course.name != tidy_name(name):
            save(course.folder / "course.json", CourseInfo(name=tidy_name(name)).model_dump_json())

    def _lock(self) -> FileLock:
        return FileLock(self.home / "courses" / "lock")
