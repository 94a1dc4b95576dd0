"""The conversation and the quiz, which are saved with the course so that a reload keeps them."""

from collections.abc import Callable, Sequence

import streamlit as st

from core.course.desk import Desk, Quiz
from core.course.lecture import Lecture
from core.domain.errors import StudioError
from core.workspace.course.store import Course
from pages.widgets import plain


def read(course: Course, lectures: Sequence[Lecture]) -> Desk:
    desk, problem = st.session_state.get(f"unsaved-{course.id}") or (course.desk(), "")
    if problem:
        st.warning(plain(f"This will be lost if you reload. {problem}"))
    return desk.in_step_with(lectures)


def current(course: Course) -> Desk:
    """For a callback, which may draw nothing."""
    unsaved, _ = st.session_state.get(f"unsaved-{course.id}", (None, ""))
    return (unsaved or course.desk()).in_step_with(course.lectures())


def change(course: Course, edit: Callable[[Desk], Desk]) -> None:
    """It draws nothing, so a callback may call it. A full disk does not cost the answer."""
    key = f"unsaved-{course.id}"
    unsaved, _ = st.session_state.pop(key, (None, ""))
    try:
        course.change_desk(lambda saved: edit(unsaved or saved))
    except StudioError as error:
        st.session_state[key] = edit(unsaved or course.desk()), str(error)


def change_quiz(course: Course, edit: Callable[[Quiz], Quiz | None]) -> None:
    change(course, lambda desk: desk.but(quiz=desk.quiz and edit(desk.quiz)))
