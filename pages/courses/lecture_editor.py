"""Changing one lecture: its chapters and its transcript, or replacing or removing it. Each edit is saved at once."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from core.course.lecture import Lecture, LectureChapter
from core.course.lecture_editing import changed_chapter, read_time, with_chapter, without_chapter
from core.domain.origin import clock
from core.domain.settings import Settings
from core.workspace.course.course_jobs import add_files
from core.workspace.course.incoming import Incoming
from core.workspace.course.store import Course
from pages.courses import transcript_editor
from pages.saving import Saver
from pages.widgets import plain, problems, release_upload

LONGEST_TITLE, LONGEST_SUMMARY = 120, 1000


def show(course: Course, lecture: Lecture, settings: Settings) -> None:
    saver = Saver(f"{course.id}-{lecture.id}", partial(course.history, lecture))
    with st.container(horizontal=True, vertical_alignment="center"):
        st.subheader(plain(lecture.title), anchor=False, width="stretch")
        saver.show_history()
    # Always one container, so that what is below is not drawn anew, and closed, when a problem comes and goes.
    with st.container():
        saver.show_problem()
    with st.expander("Chapters", expanded=True):
        _chapters(saver)
    with st.expander("Transcript"):
        transcript_editor.show(course, saver, settings)
    # Each lecture's own, so that Remove is not left open on the next one.
    with st.expander("Replace or remove", key=f"replacing-{saver.name}", on_change="rerun"), problems():
        _replace_or_remove(course, saver, settings)


def _chapters(saver: Saver[Lecture]) -> None:
    chapters, state = saver.value.chapters, st.session_state
    labels = [*(f"{clock(each.start_s)} {each.title}" for each in chapters), "A new chapter"]
    # Remembered as a time, which still finds a chapter after it is renamed, moved or joined.
    memory = f"chapter-at-{saver.name}"
    open_at = state.get(memory, 0)
    place = len(chapters) if open_at is None or not chapters else saver.value.chapter_at(open_at)
    key, open_chapter = f"chapter-{saver.name}-{place}-{hash(tuple(labels))}", partial(state.__setitem__, memory)
    starts = [*(each.start_s for each in chapters), None]
    st.selectbox(
        "Chapter",
        range(len(labels)),
        place,
        labels.__getitem__,
        key=key,
        on_change=lambda: open_chapter(starts[state[key]]),
    )
    if place < len(chapters):
        _chapter(saver, chapters[place], open_chapter)
    else:
        _new_chapter(saver, open_chapter)


def _chapter(saver: Saver[Lecture], chapter: LectureChapter, open_chapter: Callable[[float], None]) -> None:
    start_s = chapter.start_s

    def reword(field: str, text: str) -> None:
        saver.save(lambda now: changed_chapter(now, start_s, **{field: text.strip()}))

    def move(text: str) -> None:
        if saver.save(lambda now: changed_chapter(now, start_s, start_s=read_time(text))):
            open_chapter(read_time(text))

    timing, naming = st.columns([1, 4])
    saver.field(timing.text_input, "Starts at", f"start-{start_s}", clock(start_s), move, disabled=not start_s)
    for widget, field, longest in (
        (naming.text_input, "title", LONGEST_TITLE),
        (st.text_area, "summary", LONGEST_SUMMARY),
    ):
        shown = getattr(chapter, field)
        longest = max(longest, len(shown))
        saver.field(widget, field.title(), f"{field}-{start_s}", shown, partial(reword, field), max_chars=longest)
    saver.button("Join to the chapter before", partial(without_chapter, start_s=start_s), disabled=not start_s)


def _new_chapter(saver: Saver[Lecture], open_chapter: Callable[[float], None]) -> None:
    keys = [f"new-{field}-{saver.name}" for field in ("start", "title", "summary")]

    def add() -> None:
        start, title, summary = (st.session_state[key].strip() for key in keys)
        if saver.save(
            lambda now: with_chapter(now, LectureChapter(start_s=read_time(start), title=title, summary=summary))
        ):
            open_chapter(read_time(start))
            st.session_state.update(dict.fromkeys(keys, ""))

    timing, naming = st.columns([1, 4])
    timing.text_input("Starts at", placeholder="4:05", key=keys[0], persist_state="session")
    naming.text_input("Title", max_chars=LONGEST_TITLE, key=keys[1], persist_state="session")
    st.text_area("Summary", max_chars=LONGEST_SUMMARY, key=keys[2], persist_state="session")
    st.button("Add the chapter", type="primary", on_click=add)


def _replace_or_remove(course: Course, saver: Saver[Lecture], settings: Settings) -> None:
    is_busy = bool((job := course.job()) and job.active)
    with st.form(f"replace-{saver.name}", clear_on_submit=True, border=False):
        file = st.file_uploader("A new recording, or new captions, for this lecture", key=f"file-{saver.name}")
        st.caption("Your chapters and corrections are carried over, and Undo brings the old file back.")
        is_sent = st.form_submit_button("Replace", disabled=is_busy)
        if is_sent and not file:
            st.error("Choose the new file first.")
        elif is_sent and file:
            add_files(course, [Incoming.uploaded(file.name, file.getvalue()).in_place_of(saver.value)], settings)
            release_upload(file)
            st.toast("Replacing it. The top of the page shows how that goes.")
            st.rerun()
    warning = plain(f"I want to remove “{saver.value.title}” for good, with its transcript, chapters and versions")
    is_sure = st.checkbox(warning, key=f"remove-{saver.name}-{saver.head.current}")
    if st.button("Remove the lecture", icon=":material/delete:", disabled=not is_sure) and is_sure:
        course.remove(saver.value.name)
        st.toast(plain(f"Removed {saver.value.title}."))
        st.rerun()
