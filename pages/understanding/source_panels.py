"""What the booklet was made from: how its text was read, a video to add, and the video's other experiments."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from core.domain.understanding import Part
from core.workspace.project_jobs import start_adding_video, start_part, start_rereading
from core.workspace.projects import Project
from core.workspace.starting import KINDS, GivenFile, Start, start_from
from pages import session
from pages.pressing import button
from pages.understanding.moments import Moments
from pages.widgets import plain, problems, release_upload


def draw_how_it_was_read(project: Project) -> None:
    words = project.info().words
    if words is None or words.other_kind is None:
        return
    with st.container(horizontal=True, vertical_alignment="center", key="read-as"):
        effect = "so its steps keep their words" if words.kind == "method" else "so its steps may be reworded"
        st.markdown(f"Read as **{KINDS[words.kind]}**, {effect}.")
        reread = partial(start_rereading, project, session.settings())
        button(f"Read it as {KINDS[words.other_kind]} instead", "reread", reread)


def draw_add_video(project: Project) -> None:
    if not project.history.exists():
        return
    with st.container(border=True, key="add-video"):
        st.markdown("**Add a video**  \nEach step gets its moment in it. Your words and your own pictures stay.")
        link = st.text_input("A link to the video")
        files = st.file_uploader("Or its file, and any captions", accept_multiple_files=True)
        settings = session.settings()

        def add() -> None:
            given = start_from(link, [GivenFile(file.name, file) for file in files]) if link or files else Start()
            start_adding_video(project, given, settings)

        def added(_: None) -> None:
            for file in files:
                release_upload(file)
            st.rerun()

        with problems():
            button("Add the video", "add-the-video", add, added, "Saving the video…")


def draw_parts(project: Project, moments: Moments, parts: Sequence[Part]) -> None:
    if not parts:
        return
    with st.container(border=True, key="parts"):
        st.markdown(f"**This video shows {len(parts)} experiments.** Each can have a booklet of its own.")
        for place, part in enumerate(parts):
            words, action = st.columns([3, 1], vertical_alignment="center")
            is_timed = (given := project.info().words) is None or given.timed
            when = f"  \n:gray[From {moments.link(part.start_s)}]" if is_timed else ""
            words.markdown(plain(part.topic.title) + when)
            if place == project.info().part:
                action.caption("This project")
                continue
            with action:
                make = partial(start_part, project, place, session.settings())
                button("Make its booklet", f"part-{place}", make, partial(session.open_project, page="understanding"))
