"""Adding lectures to a course, and how that is going."""

from contextlib import suppress
from pathlib import Path

import streamlit as st

from core.domain.errors import StudioError
from core.domain.phrasing import counted
from core.domain.settings import Settings
from core.workspace.course.course_jobs import add_booklet_video, add_files, outcomes
from core.workspace.course.incoming import Incoming
from core.workspace.course.store import Course
from core.workspace.jobs import Job
from core.workspace.projects import Projects
from pages.widgets import job_progress, plain, release_upload

_reported: dict[Path, Job] = {}
"""By course. It outlives a browser session, as the jobs do."""


def show(course: Course, settings: Settings) -> None:
    is_busy = bool((job := course.job()) and job.active)
    by_folder = st.toggle("Upload a whole folder", help="Each video then takes the captions that are beside it.")
    with st.form("add-lectures", clear_on_submit=True, border=False):
        files = st.file_uploader(
            "Videos, sound recordings or captions files", accept_multiple_files="directory" if by_folder else True
        )
        st.caption(
            "Captions with the same name as a video become its transcript. "
            "A new edition of a lecture’s file takes its place, and keeps your chapters and corrections."
        )
        typed = st.text_area("Or links to videos, one on each line", height=68, placeholder="https://")
        st.caption("A link brings its captions. You need the right to use its video.")
        links = [line.strip() for line in typed.splitlines() if line.strip()]
        is_sent = st.form_submit_button("Add to the course", type="primary", disabled=is_busy)
        if is_sent and not (files or links):
            st.error("Choose a file, or paste a link, first.")
        elif is_sent:
            wanted = [each for each in files if "/." not in each.name]  # A folder brings its hidden files too.
            add_files(course, [Incoming.uploaded(each.name, each.getvalue()) for each in wanted], settings, links)
            for each in files:
                release_upload(each)
            st.rerun()
    projects, names = Projects(settings.home), {}
    for project in projects.all():
        with suppress(StudioError):
            if (info := project.info()).video:
                names[project.id] = info.name
    if names:
        with st.container(horizontal=True, vertical_alignment="bottom"):
            chosen = projects.get(st.selectbox("Or the video of a saved booklet", names, format_func=names.__getitem__))
            if st.button("Add this video", disabled=is_busy) and chosen:
                add_booklet_video(course, chosen, settings)
                st.rerun()


def show_job(course: Course) -> None:
    """A job is reported to whoever watched it, or else to the next visitor, and for that visit only."""
    state, awaited, dismiss = st.session_state, f"awaited-{course.id}", f"dismiss-{course.id}"
    job = course.job()
    # Always one container, so that the player below is not drawn anew when this comes and goes.
    with st.container():
        if job and job.active:
            state[awaited] = job
            _follow(job)
        # Streamlit forgets a button once a page is drawn without it, so the button marks the visit.
        elif job and (
            state.get(awaited) is job or _reported.get(course.folder) is not job or state.get(dismiss) is False
        ):
            _report(course, job, dismiss)
            _reported[course.folder], state[awaited] = job, None


@st.fragment(run_every=1)
def _follow(job: Job) -> None:
    if not job.active:
        st.rerun()
    job_progress(job)


def _report(course: Course, job: Job, dismiss_key: str) -> None:
    told = outcomes(course)
    if job.state == "failed":
        st.error(plain(job.message))
    for outcome in told:
        if outcome.what == "refused":
            st.error(plain(outcome.message))
        elif outcome.warning:
            st.warning(plain(f"{outcome.message} {outcome.warning}"))
    done = [outcome for outcome in told if outcome.what != "refused"]
    kinds = {"added": "added", "replaced": "replaced", "unchanged": "already here"}
    counts = {word: sum(outcome.what == kind for outcome in done) for kind, word in kinds.items()}
    summary = ", ".join(f"{counted(count, 'lecture')} {word}" for word, count in counts.items() if count)
    with st.container(horizontal=True, vertical_alignment="center"):
        if job.state == "cancelled":
            st.info(f"Stopped, with {summary or 'nothing added'}. Add the same files or links again to carry on.")
        elif done:
            st.success(plain(done[0].message) if len(done) == 1 else f"{summary}.")
        st.button("Dismiss", key=dismiss_key)
