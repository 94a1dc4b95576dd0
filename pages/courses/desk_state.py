"""The conversation and the quiz, which are saved with the course so that a reload keeps them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import streamlit as st

from core.course.desk import Desk, Quiz
from core.course.lecture import Lecture
from core.domain.errors import StudioError
from core.workspace.course.store import Course
from pages.saving import SavingInputs
from pages.widgets import plain


@dataclass
class OpenDesk(SavingInputs):
    unsaved: Desk | None = None
    problem: str = ""


def opened(course: Course) -> OpenDesk:
    """Through `to_dict`, since at any other use of the session a tap would stop a callback before it has saved."""
    key = f"desk-{course.id}"
    desk: OpenDesk = st.session_state.to_dict().get(key) or st.session_state.setdefault(key, OpenDesk())
    return desk


def current(course: Course, lectures: Sequence[Lecture]) -> Desk:
    """It draws nothing, so a callback may call it."""
    with (tab := opened(course)).turn:
        return (tab.unsaved or course.desk()).in_step_with(lectures)


def read(course: Course, lectures: Sequence[Lecture]) -> Desk:
    desk = current(course, lectures)
    if problem := opened(course).problem:
        st.warning(plain(f"This will be lost if you reload. {problem}"))
    return desk


def change(course: Course, edit: Callable[[Desk], Desk]) -> None:
    """It draws nothing, so a callback may call it. A full disk does not cost the answer."""
    tab = opened(course)
    try:
        course.change_desk(lambda saved: edit(tab.unsaved or saved))
        tab.unsaved, tab.problem = None, ""
    except StudioError as error:
        tab.unsaved, tab.problem = edit(tab.unsaved or course.desk()), str(error)


def change_quiz(course: Course, edit: Callable[[Quiz], Quiz | None]) -> None:
    change(course, lambda desk: desk.but(quiz=desk.quiz and edit(desk.quiz)))
