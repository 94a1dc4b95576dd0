"""The first page: one box to start from, or go back to a saved booklet."""

from contextlib import suppress
from functools import partial

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core.domain.booklet import DEFAULT_AGE, OLDEST, YOUNGEST
from core.domain.errors import StudioError
from core.domain.files import ASSETS
from core.domain.settings import Settings
from core.models.hosted.disclosure import disclosure
from core.workspace.projects import Project, Projects
from core.workspace.runs import MAX_QUESTION
from core.workspace.starting import GivenFile, is_topic, start_from
from pages import session
from pages.pressing import button
from pages.widgets import plain, problems, release_upload

SAMPLE = ASSETS / "sample" / "sample.mp4"
LISTED, MATCHES_SHOWN = 12, 4
READING = "Reading what you gave…"


def show() -> None:
    settings = session.settings()
    st.title("Make a science booklet", anchor=False)
    new, saved = st.columns(2, gap="large")
    offers = saved.container()  # Beside the box, where they are seen without scrolling.
    with new, problems():
        _start_box(settings, offers)
    with saved, problems():
        _saved(Projects(settings.home))


def _start_box(settings: Settings, offers: DeltaGenerator) -> None:
    st.header("Start from anything", anchor=False)
    text = st.text_area(
        "A topic, a link to a video, a transcript or your own method",
        placeholder="Type a topic, such as germination, or paste here",
        key="start",
    )
    files = st.file_uploader(
        "Or files: a video or sound, captions, a transcript, or a method (Word, PDF or text)",
        accept_multiple_files=True,
        key="files",
    )
    asking, ageing = st.columns([3, 1])
    question = asking.text_input("A question about the video (optional)", max_chars=MAX_QUESTION)
    age = ageing.number_input("Pupils’ age", YOUNGEST, OLDEST, DEFAULT_AGE)
    is_a_topic = is_topic(text) and not files

    def make() -> Project | None:
        given = [GivenFile(file.name, file) for file in files]
        return None if is_a_topic else _begin(settings, text, given, question, age)

    def try_sample() -> Project:
        with SAMPLE.open("rb") as file:
            return _begin(settings, "", [GivenFile("Sample animation", file)], question, age)

    def go_on(project: Project | None) -> None:
        if project:
            for upload in files:
                release_upload(upload)
            session.open_project(project, "understanding")

    refusal = ""
    with st.container(horizontal=True, vertical_alignment="center"):
        try:
            button("Make a booklet", "make", make, go_on, READING, type="primary")
        except StudioError as error:
            refusal = str(error)
        button("Try a sample", "sample", try_sample, go_on, READING, icon=":material/play_circle:")
        with st.container(key="to-library", width="content"):
            session.link("library", "Choose an experiment from the library", ":material/science:")
    st.caption(plain(disclosure(settings)))
    if refusal:
        st.error(plain(refusal))
    if is_a_topic:
        with offers:
            _matches(text.strip(), age, settings)


def _begin(settings: Settings, text: str, files: list[GivenFile], question: str, age: int) -> Project:
    from core.workspace.project_jobs import start_new

    return start_new(start_from(text, files), age, question, settings)


def _open_booklet(project: Project) -> None:
    session.open_project(project, "booklet")


def _matches(topic: str, age: int, settings: Settings) -> None:
    from core.workspace.advice import no_match
    from core.workspace.project_jobs import library_project
    from pages.covers import cards, search

    found = search(topic, age)
    if found.matches:
        st.header("Choose an experiment", anchor=False)
    else:
        st.info(plain(f"{no_match(topic)} These are the nearest, or you can paste a method of your own."))
    for entry, card in cards((found.matches or found.nearest)[:MATCHES_SHOWN], age):
        with card:
            make = partial(library_project, entry, age, settings)
            button("Make this booklet", f"match-{entry.id}", make, _open_booklet, width="stretch", type="primary")
    if len(found.matches) > MATCHES_SHOWN:
        session.link("library", f"See all {len(found.matches)} in the library", topic=topic, age=str(age))


def _saved(projects: Projects) -> None:
    st.header("Saved booklets", anchor=False)
    projects.clear_discarded()
    found = projects.all(with_discarded=True)
    if not found:
        st.caption("Booklets are saved here as you work on them.")
    everything = len(found) > LISTED and st.toggle(f"Show all {len(found)}")
    for project in found if everything else found[:LISTED]:
        kind, draw = ("discarded", _discarded) if project.is_discarded() else ("project", _entry)
        with st.container(border=True, key=f"{kind}-{project.id}"):
            draw(projects, project)
    with st.expander("Open a colleague’s project"):
        file = st.file_uploader("A .scibooklet file", key="shared", max_upload_size=200)
        if file:
            from core.workspace.sharing import unpack

            button(
                "Open it",
                "open-shared",
                lambda: unpack(projects, file.getvalue(), file.name),
                _open_booklet,
                type="primary",
            )


def _title(project: Project) -> str:
    with suppress(StudioError):
        return project.title()
    return "A project that cannot be read"


def _entry(projects: Projects, project: Project) -> None:
    detail, has_booklet = "", project.history.exists()
    with suppress(StudioError):
        info, job = project.info(), project.job()
        state = "Being worked on" if job and job.active else "No booklet yet"
        detail = f"{state} · {info.created.astimezone():%d %b %Y}"
        if has_booklet:
            booklet = project.history.booklet()
            state = "Signed off" if booklet.review.sign_off else "Draft"
            detail = f"{info.name} · Age {booklet.age} · {state} · {project.edited_at().astimezone():%d %b %Y, %H:%M}"
    st.markdown(f"**{plain(_title(project))}**  \n:gray[:small[{plain(detail)} ]]")
    with st.container(horizontal=True):
        page = "booklet" if has_booklet else "understanding"
        button("Open", f"open-{project.id}", then=lambda _: session.open_project(project, page))
        button("Duplicate", f"copy-{project.id}", partial(projects.duplicate, project), type="tertiary")
        button("Delete", f"discard-{project.id}", partial(projects.discard, project), type="tertiary")


def _discarded(projects: Projects, project: Project) -> None:
    warning = "After an hour it goes for good, with its versions and any video."
    st.markdown(f"Deleted **{plain(_title(project))}**  \n:gray[:small[{warning}]]")
    with st.container(horizontal=True, horizontal_alignment="distribute"):
        button("Undo", f"bring-back-{project.id}", partial(projects.bring_back, project), icon=":material/undo:")
        button("Delete for good", f"delete-{project.id}", partial(projects.delete, project), type="tertiary")
