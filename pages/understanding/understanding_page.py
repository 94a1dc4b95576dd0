"""Lays out the page, while a job runs and once it has ended."""

import streamlit as st

from core.domain.events import Ended, Spent
from core.domain.understanding import Candidate, Understanding
from core.workspace.assembly import backend_for
from core.workspace.project_jobs import resume
from core.workspace.projects import Project
from core.workspace.runs import Run
from core.workspace.words_pipeline import video_warning
from pages import session
from pages.understanding.belief_chart import draw_beliefs
from pages.understanding.conclusion import draw_account, draw_conclusion, draw_question_form, draw_reply, times_in
from pages.understanding.measurements import draw_measurements
from pages.understanding.moments import Moments, draw_player
from pages.understanding.source_panels import draw_add_video, draw_how_it_was_read, draw_parts
from pages.understanding.topic_choice import draw_topic_choice
from pages.understanding.trace import draw_trace
from pages.widgets import job_progress, plain, problems

POLL_S = 0.4


def show() -> None:
    project = session.current_project()
    st.title(plain(project.info().name), anchor=False)
    if not project.runs():
        st.info("This booklet has no video with it, so there is nothing to work out here.")
        _booklet_button(project)
        draw_add_video(project)
        return
    story, beside = st.container(key="understanding").columns([3, 2], gap="large")
    if (job := project.job()) and job.active:
        with story:
            _live_trace(project)
        with beside:
            with st.container(key="film"):
                draw_player(project, only_when_asked=True)
            _live_chart(project)
        return
    moments, understanding = Moments(project.evidence()), project.understanding()
    with story:
        run = _story(project, moments, understanding)
    with beside:
        film = st.container(key="film")  # Filled last, since a playable copy may have to be made.
        _spending(run)
        draw_beliefs(run.events())
        with problems():
            draw_measurements(project, moments)
        with film:
            (draw_player if project.info().video else draw_add_video)(project)


@st.fragment(run_every=POLL_S)
def _live_trace(project: Project) -> None:
    job = project.job()
    if job is None or not job.active:
        st.rerun()
    job_progress(job)
    draw_trace(project.runs()[-1].events(), Moments(project.evidence()))


@st.fragment(run_every=2 * POLL_S)
def _live_chart(project: Project) -> None:
    _spending(project.runs()[-1])
    draw_beliefs(project.runs()[-1].events())


def _story(project: Project, moments: Moments, found: Understanding | None) -> Run:
    """Gives the run whose working is shown."""
    runs, info, chosen = project.runs(), project.info(), project.chosen_topic()
    _unfinished(project, runs[-1])
    if info.video and project.history.exists() and (warning := video_warning(project.history.booklet())):
        st.error(plain(f"{warning} Watch it yourself before you show any of it."), icon=":material/warning:")
    with problems():
        draw_how_it_was_read(project)
    draw_conclusion(moments, found, chosen)
    _booklet_button(project)
    with problems():
        draw_parts(project, moments, found.parts if found else ())
        if info.video or info.words:
            _topics(project, moments, found, chosen)
        if info.video:
            draw_question_form(project)
    with st.container(key="working"):
        run = _shown_run(runs)
        if (earlier := run.understanding()) and earlier != found:
            draw_reply(moments, earlier, "earlier-reply")
            draw_account(moments, earlier)
        draw_trace(run.events(), moments)
    return run


def _topics(project: Project, moments: Moments, found: Understanding | None, chosen: Candidate | None) -> None:
    doubted = found.candidates if found and not found.topic else ()
    others = [each for each in doubted if not (chosen and each.is_same_topic(chosen))]
    is_open = not project.history.exists() or (others and not chosen)
    with st.container(key="topics") if is_open else st.expander("Choose another topic"):
        if is_open:
            st.markdown("**Choose one of these, or search the library**" if others else "**Search the library**")
        draw_topic_choice(project, moments, others, times_in(found) if found else ())


def _shown_run(runs: list[Run]) -> Run:
    def name(place: int) -> str:
        request = runs[place].request()
        if request.task != "usual":
            return f"{place + 1}. {'Adding the video' if request.task == 'add-video' else 'Reading it the other way'}"
        if request.calibration:
            return f"{place + 1}. Measuring again"
        topic = request.topic.title if isinstance(request.topic, Candidate) else request.topic
        return f"{place + 1}. {f'Booklet on {topic}' if topic else request.question or 'What does it show?'}"

    if len(runs) == 1:
        return runs[0]
    # The one behind the conclusion, so that a run that was stopped shows no figure beside those in force.
    latest = max((place for place, run in enumerate(runs) if run.understanding()), default=len(runs) - 1)
    return runs[st.selectbox("Show the working for", range(len(runs)), latest, name)]


def _spending(run: Run) -> None:
    if totals := [event for event in run.events() if isinstance(event, Spent)]:
        st.caption(plain(totals[-1].summary))


def _unfinished(project: Project, run: Run) -> None:
    ending = run.ending() or Ended(how="cancelled")
    if ending.how == "done":
        return
    if ending.how == "failed":
        st.error(plain(ending.message))
    elif run.request().calibration and not run.understanding():
        st.warning("Measuring again was stopped. The scale, the speed and the measurements are as they were.")
    else:
        st.warning("This was stopped before it finished. What it had found is kept.")
    settings = session.settings()
    with st.container(horizontal=True):
        again = st.button("Go on" if ending.how == "cancelled" else "Try again", type="primary")
        local = backend_for(settings).has_fallback and st.button("Go on with local models")
    if again or local:
        resume(project, settings, local_only=local)
        st.rerun()


def _booklet_button(project: Project) -> None:
    if project.history.exists():
        with st.container(horizontal=True, vertical_alignment="center"):
            if st.button("Open the booklet", type="primary", icon=":material/menu_book:"):
                session.open_project(project, "booklet")
            st.text(project.history.booklet().title)
