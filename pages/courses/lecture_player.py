"""The lecture beside the chat: its player, and its chapters to jump between."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from core.course.answer import Pointer, place
from core.course.lecture import Citation, Lecture
from core.course.passages import PASSAGE_S, spoken
from core.domain.origin import clock
from core.domain.settings import Settings
from core.video.playback import playable
from core.workspace.course.course_jobs import booklet_from
from core.workspace.course.store import Course
from pages import session
from pages.playing import Playhead
from pages.pressing import button
from pages.widgets import plain


def _go(course: Course, lecture: str, start_s: float | None) -> None:
    """The lecture may have gone, in another tab, since its button was drawn."""
    playhead = Playhead.named(course.id)
    wanted = next((each for each in course.lectures() if each.name == lecture), None)
    if wanted is None:
        st.session_state["lecture-gone"] = True
        return
    st.session_state[f"watched-{course.id}"] = wanted.id
    if start_s is None:
        playhead.rewind()
    else:
        playhead.play(start_s)


def watched(course: Course, lectures: Sequence[Lecture]) -> Lecture:
    """By its id, which stays when a new file changes its name. It is in the address, so that a refresh keeps it."""
    state, memory = st.session_state, f"watched-{course.id}"
    if state.pop("lecture-gone", False):
        st.toast("That lecture has been removed or replaced.")
    wanted = state.get(memory) or st.query_params.get("lecture")
    lecture = next((each for each in lectures if each.id == wanted), lectures[0])
    if lecture.id != wanted:
        Playhead.named(course.id).rewind()
    if st.query_params.get("lecture", lectures[0].id) != lecture.id:
        st.query_params["lecture"] = lecture.id
    state[memory] = lecture.id
    return lecture


def play_button(course: Course, where: Citation | Pointer, key: str, label: str = "") -> None:
    st.button(
        plain(f"{label} · {place(where)}" if label else place(where)),
        key=key,
        icon=":material/play_circle:",
        on_click=_go,
        args=(course, where.lecture, where.start_s),
    )


def show(course: Course, lectures: Sequence[Lecture], lecture: Lecture, settings: Settings) -> None:
    playhead = Playhead.named(course.id)
    start_s = playhead.start_s
    titles = {each.name: f"{number}. {each.title}" for number, each in enumerate(lectures, 1)}
    key = f"lecture-{course.id}-{lecture.id}-{hash(tuple(titles))}"
    st.selectbox(
        "Lecture",
        titles,
        list(titles).index(lecture.name),
        titles.__getitem__,
        key=key,
        on_change=lambda: _go(course, st.session_state[key], None),
    )
    _recording(course, lecture, playhead)
    playing = None if start_s is None else lecture.chapter_at(start_s)
    with st.container(height=430 if len(lecture.chapters) > 3 else "content", border=False):
        for number in range(len(lecture.chapters)):
            _chapter(course, lecture, number, number == playing, settings)


def _recording(course: Course, lecture: Lecture, playhead: Playhead) -> None:
    if lecture.video:
        with st.spinner("Making a copy that the browser can play…"):
            path = playable(course.videos.path(lecture.video), course.videos.folder(lecture.video))
        playhead.show(path)
        return
    start_s = playhead.start_s or 0
    with playhead.in_view(), st.container(border=True):
        st.caption(f"Captions only, from {clock(start_s)}. Add a video of the same name to play it here.")
        st.text(spoken(lecture).between(start_s - 0.01, start_s + PASSAGE_S / 2).text)


def _chapter(course: Course, lecture: Lecture, number: int, is_playing: bool, settings: Settings) -> None:
    chapter = lecture.chapters[number]
    with st.container(gap=None):
        with st.container(horizontal=True, horizontal_alignment="distribute", vertical_alignment="center"):
            st.button(
                f"**{plain(f'{clock(chapter.start_s)} {chapter.title}')}**",
                key=f"chapter-{number}",
                type="tertiary",
                icon=":material/volume_up:" if is_playing else ":material/play_arrow:",
                on_click=_go,
                args=(course, lecture.name, chapter.start_s),
            )
            if lecture.video:
                make = partial(booklet_from, lecture, number, settings)
                follow = partial(session.open_project, page="understanding")
                button(
                    "Make a booklet", f"booklet-{number}", make, follow, type="tertiary", icon=":material/menu_book:"
                )
        st.caption(plain(chapter.summary))
