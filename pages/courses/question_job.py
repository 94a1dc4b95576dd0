"""Work that needs practice questions is done at once if they are written, and otherwise in the background."""

from collections.abc import Callable

import streamlit as st

from core.course.desk import Desk
from core.course.practice import Unwritten
from core.domain.errors import BadInput
from core.domain.progress import Progress
from core.domain.settings import Settings
from core.models.local.registry import LocalModels
from core.workspace.course.asking import CourseSession
from core.workspace.course.store import Course
from core.workspace.jobs import WRITINGS, Job
from pages.courses import desk_state
from pages.widgets import job_progress, plain

Work = Callable[[CourseSession], Callable[[Desk], Desk]]
"""It draws nothing, and gives what it changes on the desk."""


def _waiting(course: Course) -> list[tuple[str, Work]]:
    waiting: list[tuple[str, Work]] = st.session_state.setdefault(f"question-work-{course.id}", [])
    return waiting


def request(course: Course, doing: str, work: Work) -> None:
    """`show` does it. It is kept until then, since a click anywhere stops the run that is working on it."""
    _waiting(course)[:] = [(doing, work)]


def _run(course: Course, settings: Settings, work: Work) -> None:
    place = st.empty()

    def shown(message: str, fraction: float | None) -> None:
        """The first question of all downloads a model, which takes minutes."""
        place.progress(min(1.0, fraction or 0), plain(f"{message}…"))

    try:
        desk_state.change(course, work(CourseSession(course, settings, shown, may_write=False)))
    except Unwritten:
        _start(course, lambda progress: course.change_desk(work(CourseSession(course, settings, progress))))


def download(course: Course, settings: Settings) -> None:
    _start(course, lambda progress: LocalModels(settings, progress).form_filler.prepare())


def is_busy(course: Course) -> bool:
    return bool((job := WRITINGS.get(course.writing_key("questions"))) and job.active)


def show(course: Course, settings: Settings) -> None:
    if waiting := _waiting(course):
        doing, work = waiting[0]
        with st.spinner(doing):
            try:
                _run(course, settings, work)
            except Exception:  # Which a stopped run does not raise.
                waiting.clear()
                raise
            waiting.clear()
        st.rerun()
    job, followed = WRITINGS.get(course.writing_key("questions")), f"question-job-{course.id}"
    # Always one container, so that what is below is not drawn anew when this comes and goes.
    with st.container():
        if job and job.active:
            st.session_state[followed] = job
            _follow(job)
        elif job and st.session_state.pop(followed, None) is job and job.state == "failed":
            st.error(plain(job.message))


def _start(course: Course, work: Callable[[Progress], object]) -> None:
    if is_busy(course):
        raise BadInput("Other questions are still being written. Wait for them, or cancel.")
    # A click can stop the run at any use of the session, so none comes between starting the work and striking it off.
    waiting = _waiting(course)
    job = WRITINGS.submit(course.writing_key("questions"), work)
    waiting.clear()
    st.session_state[f"question-job-{course.id}"] = job


@st.fragment(run_every=1)
def _follow(job: Job) -> None:
    if not job.active:
        st.rerun()
    job_progress(job)
