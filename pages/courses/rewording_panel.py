"""Each practice question beside its key and the lecture's words, for the teacher to check and correct."""

from collections.abc import Callable

import streamlit as st

from core.course.answer import place
from core.course.desk import Quiz, QuizItem
from core.course.question import PracticeQuestion
from core.course.rewording import key_of, with_key
from core.domain.errors import StudioError
from core.workspace.course.store import Course
from pages.courses import desk_state
from pages.widgets import plain

LONGEST_WORDING = 500

Rewording = Callable[[PracticeQuestion, str], PracticeQuestion]


def show(course: Course, quiz: Quiz) -> None:
    st.caption("A model wrote these, and a key can be wrong. Your changes are saved at once.")
    for number, item in enumerate(quiz.items, 1):
        question = item.question
        with st.container(border=True, gap="xsmall"):
            _box(course, item, f"Question {number}", question.text, lambda old, text: old.but(text=text))
            if question.choices:
                st.caption(plain(f"Choices: {'; '.join(question.choices)}"))
            _box(course, item, f"Key to question {number}", key_of(question), with_key)
            st.caption(plain(f"“{question.citation.quote}” ({place(question.citation)})"))


def _box(course: Course, item: QuizItem, label: str, saved: str, reword: Rewording) -> None:
    def keep(typed: str) -> None:
        if words := " ".join(typed.split()):
            _save(course, item.id, lambda question: reword(question, words))

    key, inputs = f"wording-{item.id}-{label}", desk_state.opened(course)
    inputs.field(st.text_area, label, key, saved, keep, height="content", max_chars=LONGEST_WORDING)


def _save(course: Course, item_id: str, reword: Callable[[PracticeQuestion], PracticeQuestion]) -> None:
    quiz = desk_state.current(course, course.lectures()).quiz
    if old := quiz and next((each.question for each in quiz.items if each.id == item_id), None):
        desk_state.change_quiz(course, lambda quiz: quiz.reworded(item_id, reword))
        try:
            course.reword_question(old, reword(old))
        except StudioError as error:
            st.toast(plain(f"New sets will not have this change. {error}"))
