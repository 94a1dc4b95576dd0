"""Asking a course, and the questions that it declined."""

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from core.course.answer import Answer
from core.course.desk import Desk
from core.course.lecture import Lecture
from core.course.requests import LONGEST_QUESTION
from core.domain.phrasing import counted
from core.domain.settings import Settings
from core.workspace.course.asking import CourseSession
from core.workspace.course.store import Course
from pages.courses import desk_state, question_job
from pages.courses.lecture_player import play_button
from pages.widgets import plain


def show(course: Course, lectures: Sequence[Lecture], watched: Lecture, settings: Settings) -> None:
    talk = desk_state.read(course, lectures).talk
    history = st.container(height=560 if talk else "content", border=False, autoscroll=True, key="conversation")
    question = st.chat_input("Ask about this course", max_chars=LONGEST_QUESTION)
    with history:
        for number, answer in enumerate(talk):
            _exchange(course, answer, number)
        if not talk and not question_job.is_busy(course):
            st.write(
                "Answers come from this course’s lectures and nothing else. Click a citation to watch that moment."
            )
            topics = [chapter.title for chapter in watched.chapters]
            ideas = [
                "Summarise this lecture",
                "Quiz me on this lecture",
                *(f"Where is “{each}” explained?" for each in topics[-1:]),
            ]
            question = st.pills("Try", ideas, format_func=plain, key=f"ideas-{course.id}") or question
        if question:
            question_job.request(
                course, "Looking through the lectures…", partial(_answer, course, question, talk, watched)
            )
        question_job.show(course, settings)
    if talk:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.button(
                "Clear this conversation",
                type="tertiary",
                icon=":material/delete_sweep:",
                on_click=desk_state.change,
                args=(course, lambda desk: desk.but(exchanges=())),
            )
            st.caption("It is kept with this course until then.")


def _answer(
    course: Course, question: str, talk: Sequence[Answer], watched: Lecture, session: CourseSession
) -> Callable[[Desk], Desk]:
    answer = session.ask(question, talk, watched.name)
    return lambda desk: desk.with_answer(answer, course.lectures())


def _exchange(course: Course, answer: Answer, number: int) -> None:
    st.chat_message("user", avatar=":material/person:").text(answer.question)
    with st.chat_message("assistant", avatar=":material/school:"):
        if answer.opening:
            st.markdown(plain(answer.opening))
        for place, statement in enumerate(answer.statements):
            lead = statement.heading or statement.direct
            with st.container(gap="xsmall"):
                st.markdown(f"**{plain(lead)}**  \n" * bool(lead) + plain(statement.but(direct="").shown))
                label = "On screen" if statement.citation.on_slide else ""
                play_button(course, statement.citation, f"cite-{number}-{place}", label)
        if answer.nearest:
            st.caption("The nearest chapters:")
        for place, pointer in enumerate(answer.nearest):
            play_button(course, pointer, f"near-{number}-{place}", pointer.title)
        for note in answer.notes:
            st.warning(plain(note))


def show_declined(course: Course) -> None:
    declined = course.declined()
    st.caption("Questions that this course did not answer, the latest first. Nothing about who asked is kept.")
    if not declined:
        st.write("None so far.")
        return
    st.text(
        "\n".join(
            f"{each.question}  ({counted(each.times, 'time')}, last on {each.last_asked:%d %b %Y})" for each in declined
        )
    )
    st.button("Clear this list", on_click=course.forget_declined)
