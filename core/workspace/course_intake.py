"""Turning files into a course's lectures. Each is saved whole or not at all, so adding again carries on."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path, PurePath
from typing import BinaryIO, Literal

from core.course.chapters import find_chapters
from core.course.lecture import Lecture
from core.course.passages import spoken
from core.course.writing import written_chapters
from core.domain.errors import BadInput, ModelFailure
from core.domain.evidence import Transcript
from core.domain.files import digest
from core.domain.progress import Progress, unwatched
from core.domain.settings import Settings
from core.domain.text import counted
from core.models.hosted.connect import connect
from core.models.local.registry import LocalModels
from core.safety.language import COVERED, language_name, language_of
from core.video.captions import CAPTION_SUFFIXES, MAX_CAPTION_BYTES, read_captions
from core.video.perception import Perception
from core.video.timecode import fit_to_video
from core.workspace.course_desk import search_of
from core.workspace.courses import Course, tidy_name

_LANGUAGE_SAMPLE = 3000
_LANGUAGE_TAG = re.compile(r"(?:\.[a-z]{2}(?:-[A-Za-z]{2,4})?)?(?:\.srt|\.vtt)?$")


@dataclass(frozen=True)
class Incoming:
    name: str
    open: Callable[[], BinaryIO]

    @classmethod
    def at(cls, path: Path) -> "Incoming":
        return cls(tidy_name(path.name), lambda: path.open("rb"))

    def in_place_of(self, lecture: Lecture) -> "Incoming":
        """Named so that adding it replaces the lecture, or supplies the half that it lacks."""
        if _is_captions(self.name) != bool(lecture.video):
            return Incoming(lecture.name, self.open)
        return Incoming(f"{_stem(lecture.name)}{PurePath(self.name).suffix}", self.open)

    @contextmanager
    def reading(self) -> Iterator[BinaryIO]:
        try:
            with self.open() as file:
                yield file
        except OSError as error:
            raise BadInput(f"{self.name} cannot be read: {error.strerror}.") from error


@dataclass(frozen=True)
class Outcome:
    what: Literal["added", "replaced", "unchanged", "refused"]
    message: str
    warning: str = ""


def _is_captions(name: str) -> bool:
    """Captions often arrive as "Lesson.srt.txt", from a text editor or an email."""
    return name.lower().endswith((*CAPTION_SUFFIXES, ".txt", ".xml"))


def _stem(name: str) -> str:
    """What "Lesson 1.mp4", "Lesson 1.srt" and "Lesson 1.en.vtt" have in common."""
    stem = PurePath(name).stem
    return _LANGUAGE_TAG.sub("", stem) if _is_captions(name) else stem


def _belong_together(one: str, other: str) -> bool:
    return _stem(one).casefold() == _stem(other).casefold()


def _paired(files: Sequence[Incoming]) -> list[tuple[Incoming | None, Incoming | None]]:
    """Each recording with the captions of its name, then the captions that are left."""
    loose = [file for file in files if _is_captions(file.name)]
    pairs: list[tuple[Incoming | None, Incoming | None]] = []
    for recording in (file for file in files if not _is_captions(file.name)):
        captions = next((file for file in loose if _belong_together(file.name, recording.name)), None)
        loose = [file for file in loose if file is not captions]
        pairs.append((recording, captions))
    return pairs + [(None, file) for file in loose]


def with_chapters(course: Course, lecture: Lecture, models: LocalModels, progress: Progress = unwatched) -> Lecture:
    speech = spoken(lecture)
    vectors = course.vectors(models.embedder, lecture, [sentence.text for sentence in speech.sentences], progress)
    return lecture.but(chapters=find_chapters(lecture, speech, vectors, models.embedder), chapters_edited=False)


class Intake:
    """One batch of additions to one course."""

    def __init__(self, course: Course, settings: Settings, progress: Progress = unwatched) -> None:
        self._course, self._settings, self._overall = course, settings, progress
        self._progress = progress
        self._models = LocalModels(settings, progress)
        self._hosted = connect(settings, course.replies, lambda spent: None)
        self._lectures = {lecture.name: lecture for lecture in course.lectures()}
        self._settled: set[str] = set()
        """Lectures that came in this batch. A later file of the same name must not replace one."""

    def add_files(self, files: Sequence[Incoming]) -> Iterator[Outcome]:
        """A file that cannot be used is refused by itself, and the others are added."""
        pairs = _paired(files)
        for place, (recording, captions) in enumerate(pairs):
            name = next(file.name for file in (recording, captions) if file)
            self._progress = partial(self._report, name, place, len(pairs))
            self._progress("Reading", None)
            try:
                yield self._add_pair(name, recording, captions)
            except BadInput as error:
                yield Outcome("refused", str(error))
        self._index()

    def add_stored(self, name: str, video: str, captions: Transcript | None) -> Outcome:
        """A recording that a booklet already uses. It never replaces a lecture that merely shares its name."""
        self._settled.update(self._lectures)
        is_here = any(lecture.video == video for lecture in self._lectures.values())
        outcome = self._add(tidy_name(name), video, None if is_here else captions)
        self._index()
        return outcome

    def _index(self) -> None:
        if self._lectures:
            self._overall("Building the search index", None)
            search_of(self._course, self._settings, self._overall).prepare()

    def _report(self, name: str, place: int, total: int, message: str, fraction: float | None) -> None:
        self._overall(f"{name} ({place + 1} of {total}): {message.lower()}", (place + (fraction or 0)) / total)

    def _add_pair(self, name: str, recording: Incoming | None, captions: Incoming | None) -> Outcome:
        transcript = video = None
        if captions:
            with captions.reading() as file:
                transcript = read_captions(file.read(MAX_CAPTION_BYTES + 1), captions.name)
        # Held under a name of its own until the lecture is saved. After a crash, what was heard is still there.
        arrival = f"arriving/{name}"
        if recording:
            with recording.reading() as file:
                video = self._course.videos.add(file, name, self._course.user(arrival))
        try:
            return self._add(name, video, transcript)
        finally:
            self._course.release_videos(arrival)

    def _add(self, name: str, video: str | None, captions: Transcript | None) -> Outcome:
        # Stored lectures are recognised by this digest, so it covers only what a captions file holds.
        source = digest(captions.model_dump_json(exclude={"translation"})) if captions else None
        for same in self._lectures.values():
            if video in (None, same.video) and source in (None, same.source):
                self._settled.add(same.name)
                alias = "" if same.name == name else f", as {same.name}"
                return Outcome("unchanged", f"{name} is already in the course{alias}.")
        half = self._other_half(name, video, captions)
        name = half.name if half and not video else self._free_name(name)
        lecture = Lecture(name=name, source=source or str(video), duration_s=0, transcript=captions or Transcript())
        if half and video and not captions:
            lecture = half.but(name=name)  # With the teacher's corrections and chapters.
        lecture = self._perceived(lecture, video or (half.video if half else None))
        warning = _language_warning(lecture)
        if not lecture.chapters:
            lecture = with_chapters(self._course, lecture, self._models, self._progress)
            try:
                lecture = self._labelled(lecture)
            except ModelFailure as failure:
                warning = f"{warning} Its chapters are named without the model. {failure}".strip()
        self._course.put(lecture)
        replaced = half is not None or name in self._lectures
        if half and half.name != name:
            self._course.remove(self._lectures.pop(half.name).name)
        self._lectures[name] = lecture
        self._settled.add(name)
        what: Literal["added", "replaced"] = "replaced" if replaced else "added"
        message = f"{what.capitalize()} {name}: {counted(len(lecture.chapters), 'chapter')}."
        return Outcome(what, message, warning)

    def _labelled(self, lecture: Lecture) -> Lecture:
        if not (self._hosted and lecture.chapters):
            return lecture
        self._progress("Writing chapter summaries", None)
        return lecture.but(chapters=written_chapters(self._hosted.chat, lecture), chapters_edited=True)

    def _other_half(self, name: str, video: str | None, captions: Transcript | None) -> Lecture | None:
        """The lecture that has only captions for this recording, or the recording for these captions."""
        for lecture in self._lectures.values():
            if video and captions and lecture.video == video:
                return lecture
            is_free = lecture.name not in self._settled
            if is_free and _belong_together(lecture.name, name) and bool(lecture.video) != bool(video):
                return lecture
        return None

    def _free_name(self, name: str) -> str:
        if name not in self._settled:
            return name
        numbered = (f"{PurePath(name).stem} ({number}){PurePath(name).suffix}" for number in count(2))
        return next(each for each in numbered if each not in self._lectures)

    def _perceived(self, lecture: Lecture, video: str | None) -> Lecture:
        if video:
            videos = self._course.videos
            seen = Perception(videos.path(video), videos.folder(video), self._models, self._progress)
            duration_s, captions = seen.info().duration_s, lecture.transcript
            transcript = fit_to_video(captions, duration_s) if captions.cues else seen.transcript()
            # Chapters made before the recording came are timed by the captions, and move with them.
            shift_s = captions.cues[-1].start_s - transcript.cues[-1].start_s if captions.cues else 0
            lecture = lecture.but(
                video=video,
                duration_s=duration_s,
                transcript=transcript,
                chapters=[chapter.but(start_s=max(0, chapter.start_s - shift_s)) for chapter in lecture.chapters],
                slides=tuple(seen.screen_text()),
            )
        if not (lecture.transcript.cues or lecture.slides):
            raise BadInput(f"{lecture.name} has no speech and no text on its screen, so there is nothing to ask about.")
        return lecture.but(duration_s=max([lecture.duration_s, *(cue.end_s for cue in lecture.transcript.cues)]))


def _language_warning(lecture: Lecture) -> str:
    language = language_of(lecture.transcript.text[:_LANGUAGE_SAMPLE])
    if language == COVERED or not lecture.transcript.cues:
        return ""
    return (
        f"{lecture.name} is in {language_name(language)}. Search, chapters and safety rules are made for English, "
        "so add English captions of the same name for reliable answers."
    )
