"""The Course page: choose a course, then ask it, practise on it, or look after its lectures."""

import streamlit as st

from core.workspace.course.store import LONGEST_NAME, Course, Courses
from pages import session
from pages.widgets import plain, problems


def show() -> None:
    settings = session.settings()
    course = _chosen(Courses(settings.home))
    if course is None:
        return
    # These load the search and the safety rules, which a teacher with no course need not wait for.
    from pages.courses import adding, chapter_titles, chat_tab, lecture_editor, lecture_player, practice_tab

    adding.show_job(course)
    if damage := course.damage():
        st.warning(plain(damage))
    if not (lectures := course.lectures()):
        adding.show(course, settings)
        return
    watched = lecture_player.watched(course, lectures)
    work, beside = st.columns([3, 2], gap="large")
    ask, practice, add, edit, declined = work.tabs(
        ["Ask", "Practice", "Add lectures", "Edit this lecture", "Declined questions"],
        key="tab",
        on_change="rerun",
        bind="query-params",
    )
    for tab, draw in (
        (ask, lambda: chat_tab.show(course, lectures, watched, settings)),
        (practice, lambda: practice_tab.show(course, lectures, watched, settings)),
        (add, lambda: adding.show(course, settings)),
        (edit, lambda: lecture_editor.show(course, watched, settings)),
        (declined, lambda: chat_tab.show_declined(course)),
    ):
        if tab.open:
            with tab, problems():
                draw()
    # Last, because a video may first have to be converted for the browser.
    with beside, st.container(key="beside"), problems():
        lecture_player.show(course, lectures, watched, settings)
        chapter_titles.show(course, lectures, settings)


def _chosen(courses: Courses) -> Course | None:
    """The course in the address, so that a refresh keeps it."""
    known = {course.id: course for course in courses.all()}
    if not known:
        st.title("Ask a course’s videos", anchor=False)
        st.write("Make a course and add its videos. Every answer then shows the lecture and the moment it comes from.")
        _make(courses)
        return None
    wanted = st.query_params.get("course") or st.session_state.get("course")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        names = {course_id: course.name for course_id, course in known.items()}
        place = list(known).index(wanted) if wanted in known else 0
        key = f"course-{wanted}-{hash(tuple(names.values()))}"
        course = known[st.selectbox("Course", known, place, names.__getitem__, key=key, width=460)]
        with st.popover("New course", icon=":material/add:", key=f"new-{course.id}"):
            _make(courses)
        with st.popover("Rename or delete", icon=":material/more_horiz:", key=f"manage-{course.id}"):
            _manage(courses, course)
    if course.id != wanted:
        _open(course)
    st.session_state["course"] = course.id
    if "course" not in st.query_params:
        st.query_params["course"] = course.id
    return course


def _open(course: Course) -> None:
    st.query_params["course"] = course.id
    st.rerun()


def _make(courses: Courses) -> None:
    with st.form("new-course", border=False, clear_on_submit=True, width=460), problems():
        name = st.text_input("Name of the new course", max_chars=LONGEST_NAME, placeholder="Year 5 science")
        if st.form_submit_button("Make the course", type="primary"):
            _open(courses.make(name.strip()))


def _manage(courses: Courses, course: Course) -> None:
    with st.form(f"rename-{course.id}", border=False), problems():
        name = st.text_input("Name", course.name, max_chars=LONGEST_NAME)
        if st.form_submit_button("Rename"):
            courses.rename(course, name.strip())
            st.rerun()
    st.caption("Deleting removes its lectures, transcripts and chapters for good. Booklets keep their videos.")
    if st.button(
        "Delete this course", icon=":material/delete:", disabled=not st.checkbox("I am sure", key=f"sure-{course.id}")
    ):
        with problems():
            courses.delete(course)
            st.rerun()
