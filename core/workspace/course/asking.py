"""Where a course is asked: its search is kept warm between questions, and made again when a lecture changes."""

import threading
from collections import OrderedDict
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from core.course.answer import Answer
from core.course.practice import QuestionSetter
from core.course.question import Part, Practice
from core.course.question_writing import QuestionWriter
from core.course.search import CourseSearch
from core.course.tutor import Tutor
from core.domain.errors import BadInput, StudioError
from core.domain.progress import Progress, unwatched
from core.domain.settings import Settings
from core.models.local.registry import LocalModels
from core.workspace.assembly import backend_for
from core.workspace.course.store import Course

_KEPT_WARM = 4
_warm: OrderedDict[tuple[str, ...], tuple[str, CourseSearch]] = OrderedDict()
_warm_lock = threading.Lock()


def search_of(course: Course, settings: Settings, progress: Progress = unwatched) -> CourseSearch:
    """Always on the local models: the bar for declining is set on their scores."""
    key, version = (str(course.folder), settings.embedding_model, settings.rerank_model), course.version()
    with _warm_lock:
        made_from, search = _warm.get(key, ("", None))
    if search is None or made_from != version:
        if not (lectures := course.lectures()):
            raise BadInput(course.damage() or "This course has no lectures yet. Add a video or a captions file.")
        # Fetched here, with progress: the models that stay with the search outlive this job, and report to no one.
        watched, models = LocalModels(settings, progress), LocalModels(settings)
        watched.embedder.prepare()
        watched.reranker.prepare()
        embed = partial(course.vectors, models.embedder, progress=progress)
        search = CourseSearch(lectures, course.index, embed, models.embedder, models.reranker)
    with _warm_lock:
        _warm[key] = version, search
        _warm.move_to_end(key)
        if len(_warm) > _KEPT_WARM:
            _warm.popitem(last=False)
    return search


class CourseSession:
    def __init__(
        self, course: Course, settings: Settings, progress: Progress = unwatched, may_write: bool = True
    ) -> None:
        self._course = course
        self.search = search_of(course, settings, progress)
        backend = backend_for(settings, progress, cache=course.replies)
        writer = QuestionWriter(self.search, backend.form_filler, backend.reader, backend.question_judge)
        self._setter = QuestionSetter(self.search, writer, course, progress, may_write)
        self._tutor = Tutor(self.search, backend.reader, self.practice)

    def ask(self, question: str, earlier: Sequence[Answer] = (), watching: str | None = None) -> Answer:
        answer = self._tutor.answer(question, earlier, watching)
        if answer.declined:
            with suppress(StudioError):  # A full disk must not cost the answer.
                self._course.note_declined(answer.question)
        return answer

    def practice(self, parts: Sequence[Part], count: int, seed: int = 0) -> Practice:
        return self._setter.practice(parts, count, seed)
