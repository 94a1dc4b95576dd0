"""Practice questions: taken in the page, or printed with an answer key."""

from collections.abc import Callable, Sequence

import streamlit as st
from streamlit.elements.lib.mutable_expander_container import ExpanderContainer

from core.course.desk import Desk, Quiz, QuizItem
from core.course.lecture import Lecture
from core.course.practice import MOST_QUESTIONS
from core.course.question import Part, PracticeQuestion, mark, parts_of
from core.course.sheet import practice_sheet
from core.domain.phrasing import counted
from core.domain.settings import Settings
from core.export.practice_sheet import Paper, Sheet, sheet_html, sheet_pdf
from core.workspace.course.asking import CourseSession
from core.workspace.course.store import Course
from core.workspace.course.titling import can_write
from pages.courses import desk_state, question_job, rewording_panel
from pages.courses.lecture_player import play_button
from pages.widgets import plain, problems

PAPERS: tuple[Paper, ...] = ("A4", "Letter")
LONGEST_ANSWER = 1000
BADGES = {"right": ":green-badge[Right]", "wrong": ":red-badge[Not quite]", "unsure": ":blue-badge[Compare yours]"}


def show(course: Course, lectures: Sequence[Lecture], watched: Lecture, settings: Settings) -> None:
    scopes: dict[str, tuple[str, list[Part]]] = {
        f"This lecture: {watched.title}": (watched.title, parts_of([watched])),
        "The whole course": (course.name, parts_of(lectures)),
    }
    for place, chapter in enumerate(watched.chapters):
        scopes[f"Chapter {place + 1}: {chapter.title}"] = chapter.title, [(watched, place)]
    quiz = desk_state.read(course, lectures).quiz
    with st.container(horizontal=True, vertical_alignment="bottom"):
        title, parts = scopes[st.selectbox("Questions on", scopes, key=f"scope-{course.id}", persist_state="session")]
        count = st.number_input("How many", 1, MOST_QUESTIONS, 8, width=130, key="how-many", persist_state="session")
        wanted = st.button("Make questions", type="primary", disabled=question_job.is_busy(course))
    notes: list[str] = st.session_state.setdefault(f"practice-notes-{course.id}", [])

    def make(session: CourseSession) -> Callable[[Desk], Desk]:
        seed = quiz.seed + 1 if quiz and quiz.title == title else 0
        practice = session.practice(parts, count, seed)
        notes.extend(filter(None, [practice.note]))
        made = Quiz.of(practice, title, seed, lectures)
        return lambda desk: desk.but(quiz=made if made.items else desk.quiz)

    if wanted:
        question_job.request(course, "Choosing the questions…", make)
    question_job.show(course, settings)
    with st.container():
        if not question_job.is_busy(course):
            while notes:
                st.info(plain(notes.pop()))
            if not can_write(settings):
                st.caption("With no provider, questions are written by a language model on this computer.")
                if st.button("Download the language model (6 GB)", icon=":material/download:"):
                    question_job.download(course, settings)
                    st.rerun()
    if quiz:
        _quiz(course, quiz)


def _quiz(course: Course, quiz: Quiz) -> None:
    left_out = f" {counted(quiz.left_out, 'question')} left out, from a lecture since removed or replaced."
    st.caption(plain(f"On {quiz.title}.{left_out if quiz.left_out else ''}"))
    checking = _panel("Check and correct the questions", "practice-checking", closes="practice-printing")
    if checking.open:
        with checking:
            rewording_panel.show(course, quiz)
    printing = _panel("Print with an answer key", "practice-printing", closes="practice-checking")
    if printing.open:
        with printing, problems():
            _printing(course, quiz)
    topic = quiz.title
    for number, item in enumerate(quiz.items, 1):
        if topic != (topic := item.question.topic or topic):
            st.subheader(plain(topic), anchor=False)
        (_marked if quiz.is_handed_in else _asked)(course, number, item)
    with st.container(horizontal=True, vertical_alignment="center"):
        if quiz.is_handed_in:
            st.button("Try again", on_click=desk_state.change_quiz, args=(course, Quiz.begun_again))
        else:
            st.button(
                "Check my answers", type="primary", on_click=desk_state.change_quiz, args=(course, Quiz.handed_in)
            )
        st.button(
            "Clear this quiz",
            type="tertiary",
            icon=":material/delete_sweep:",
            on_click=desk_state.change_quiz,
            args=(course, lambda quiz: None),
        )


def _panel(label: str, key: str, closes: str) -> ExpanderContainer:
    """One at a time. A download pressed straight after typing would be of the old words."""
    return st.expander(label, key=key, on_change=lambda: st.session_state.update({closes: False}))


def _printing(course: Course, quiz: Quiz) -> None:
    questions = [item.question for item in quiz.items]
    numbers = range(1, len(questions) + 1)
    kept = st.pills(
        "Questions to print",
        numbers,
        selection_mode="multi",
        default=list(numbers),
        key=f"kept-{quiz.id}-{len(questions)}",
        persist_state="session",
    )
    paper = st.radio("Paper", PAPERS, horizontal=True, key="practice-paper", persist_state="session")
    sheet = practice_sheet(course.name, quiz.title, [questions[number - 1] for number in sorted(kept)], paper)
    if kept:
        _downloads(sheet)
    else:
        st.caption("Choose at least one question.")


def _downloads(sheet: Sheet) -> None:
    """The files are made before the click. Streamlit loses one made at the click if the page reruns meanwhile."""
    row = st.container(horizontal=True)
    row.download_button("Download HTML", sheet_html(sheet), "practice.html", "text/html", on_click="ignore")
    pdf_place = row.empty()
    printed: tuple[Sheet, bytes] | None = st.session_state.get("practice-printed")
    if not printed or printed[0] != sheet:
        pdf_place.button("Making the PDF…", disabled=True)  # In place of the button for the last sheet.
        try:
            printed = st.session_state["practice-printed"] = sheet, sheet_pdf(sheet)
        finally:
            pdf_place.empty()
    pdf_place.download_button("Download PDF", printed[1], "practice.pdf", "application/pdf", on_click="ignore")


def _asked(course: Course, number: int, item: QuizItem) -> None:
    """Not in a form, which would forget its answers when another tab is opened."""
    question, inputs = item.question, desk_state.opened(course)
    label, key = _numbered(number, question), f"answer-{item.id}"

    def keep(given: str | None) -> None:
        desk_state.change_quiz(course, lambda quiz: quiz.answered(item.id, given or ""))

    if question.choices:
        chosen = item.given if item.given in question.choices else None
        inputs.field(st.radio, label, key, chosen, keep, options=question.choices, format_func=plain)
    else:
        inputs.field(st.text_input, label, key, item.given, keep, max_chars=LONGEST_ANSWER)


def _marked(course: Course, number: int, item: QuizItem) -> None:
    with st.container(border=True, gap="xsmall"):
        st.markdown(_numbered(number, item.question))
        if item.given.strip():
            st.markdown(f"{BADGES[mark(item.question, item.given)]} {plain(item.given)}")
        else:
            st.badge("Not answered", color="gray")
        key = f"**{plain(item.question.right)}.** " if item.question.right else ""
        st.markdown(key + plain(item.question.answer))
        play_button(course, item.question.citation, f"source-{number}")


def _numbered(number: int, question: PracticeQuestion) -> str:
    return f"**{plain(f'{number}. {question.text}')}**"
