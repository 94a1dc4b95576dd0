"""Each `visit` is a new browser session, as after a reload."""

import threading

import pytest
from streamlit.runtime.scriptrunner import StopException, get_script_run_ctx
from streamlit.testing.v1 import AppTest

from core.course.practice import Unwritten
from core.course.question import parts_of
from core.domain.errors import StudioError
from core.models.local.form_filler import LocalFormFiller
from core.workspace.assembly import LocalBackend
from core.workspace.course import store
from core.workspace.course.asking import CourseSession
from core.workspace.course.store import Courses
from core.workspace.jobs import JOBS, WRITINGS
from pages.courses import desk_state
from tests.course.making import add
from tests.course.school import FORCES
from tests.course.scripted_writing import ScriptedFiller, ScriptedReader, setter
from tests.course.test_desk import ICE, SOUND, busy_desk

SCRIPT = """
import streamlit as st
from pages.courses.course_page import show
if not st.session_state.get("elsewhere"):
    show()
"""


@pytest.fixture
def course(home):
    course = Courses(home).make("Year 5")
    course.put(ICE)
    course.put(SOUND)
    course.change_desk(lambda _: busy_desk())
    return course


def visit(course, **address):
    page = AppTest.from_string(SCRIPT, default_timeout=120)
    page.query_params.update(course=course.id, **address)
    assert not page.run().exception
    return page


def press(page, label):
    assert not next(button for button in page.button if label in button.label).click().run().exception
    return page


def test_a_conversation_outlasts_a_reload_until_it_is_cleared(course):
    assert len(visit(course).chat_message) == 4
    press(visit(course), "Clear this conversation")
    assert not visit(course).chat_message and course.desk().quiz


def test_a_question_outlasts_a_click_that_stops_its_run(course, monkeypatch):
    stops = [StopException()]

    def ask(session, question, talk, watched):
        if stops:
            raise stops.pop()
        return talk[-1].but(question=question)

    monkeypatch.setattr(CourseSession, "ask", ask)
    visit(course).chat_input[0].set_value("Why so?").run().run().run()
    assert [answer.question for answer in course.desk().talk] == ["Why?", "Why?", "Why so?"]


def test_a_click_as_the_writing_begins_does_not_ask_for_it_twice(course, monkeypatch):
    def ask(session, *_):
        raise Unwritten

    def submit_and_click(key, work):
        get_script_run_ctx().script_requests.request_stop()
        return submit(key, lambda progress: go_on.wait())

    go_on, submit = threading.Event(), WRITINGS.submit
    monkeypatch.setattr(CourseSession, "ask", ask)
    monkeypatch.setattr(WRITINGS, "submit", submit_and_click)
    try:
        page = visit(course).chat_input[0].set_value("Quiz me").run().run()
        assert any(button.label == "Cancel" for button in page.button) and not page.error and not page.exception
    finally:
        go_on.set()
    WRITINGS.get(course.writing_key("questions")).wait()


def test_quiz_answers_and_their_marks_outlast_a_reload(course):
    def answers(page):
        return [field for field in page.text_input if field.key and field.key.startswith("answer-")]

    answers(visit(course, tab="Practice"))[0].input("Zero").run()
    assert [field.value for field in answers(visit(course, tab="Practice"))] == ["Zero", "Mine"]
    press(visit(course, tab="Practice"), "Check my answers")
    assert not answers(visit(course, tab="Practice"))
    press(visit(course, tab="Practice"), "Try again")
    assert [field.value for field in answers(visit(course, tab="Practice"))] == ["", ""]
    press(visit(course, tab="Practice"), "Clear this quiz")
    assert course.desk().quiz is None


def test_a_choice_outlasts_a_reload_until_the_quiz_is_begun_again(course):
    quiz = course.desk().quiz
    first = quiz.items[0].id
    offered = quiz.reworded(first, lambda question: question.but(choices=["Ice", "Steam"], right="Ice"))
    course.change_desk(lambda desk: desk.but(quiz=offered))
    visit(course, tab="Practice").radio(f"answer-{first}").set_value("Steam").run()
    page = visit(course, tab="Practice")
    assert page.radio(f"answer-{first}").value == "Steam"
    press(press(page, "Check my answers"), "Try again")
    assert page.radio(f"answer-{course.desk().quiz.items[0].id}").value is None


def test_a_corrected_question_outlasts_a_reload_and_a_new_set(home, tmp_path):
    def checking():
        page = visit(course, tab="Practice")
        page.session_state["practice-checking"] = True
        return page

    def type_in(label, words):
        page = checking().run()
        page.session_state["practice-checking"] = True
        return next(box for box in page.text_area if box.label == label).input(words).run()

    add(course := Courses(home).make("Forces"), FORCES.write(tmp_path))
    setter(course).practice(parts_of(course.lectures()), 30)
    press(visit(course, tab="Practice"), "Make questions")
    type_in("Question 1", "Which unit\nis on a force meter? ")
    type_in("Key to question 1", "The newton")
    assert type_in("Question 1", " ").text_area[0].value == "Which unit is on a force meter?"
    press(visit(course, tab="Practice"), "Make questions")
    assert [box.value for box in checking().run().text_area[:2]] == ["Which unit is on a force meter?", "The newton"]
    assert course.desk().quiz.seed == 1


def test_a_click_while_a_correction_is_saved_does_not_lose_it(course, monkeypatch):
    def click_meanwhile(*_):
        get_script_run_ctx().script_requests.request_stop()
        return current(*_)

    page, current = visit(course, tab="Practice"), desk_state.current
    page.session_state["practice-checking"] = True
    box = page.run().text_area[0]
    monkeypatch.setattr(desk_state, "current", click_meanwhile)
    box.input("Why is that?").run()
    assert course.desk().quiz.items[0].question.text == "Why is that?"


def test_a_full_disk_does_not_lose_what_was_typed(course, monkeypatch):
    def refuse(*_):
        raise StudioError("No space")

    monkeypatch.setattr(store, "save", refuse)
    page, key = visit(course, tab="Practice"), f"answer-{course.desk().quiz.items[0].id}"
    page.text_input(key).input("Zero").run()
    assert page.text_input(key).value == "Zero" and "No space" in page.warning[0].value


def test_the_edit_tab_stays_on_a_lecture_whose_new_file_renames_and_moves_it(course):
    page = visit(course, tab="Edit this lecture", lecture=SOUND.id)
    course.put(SOUND.but(name="a new take.srt", source="new"))
    assert page.run().subheader[0].value == "a new take"
    assert any("remove “a new take”" in box.label for box in page.checkbox)


def test_a_jobs_notice_lasts_one_visit(course):
    def fail(progress):
        raise StudioError("It went wrong")

    def after_a_job():
        JOBS.submit(str(course.folder), fail).wait()
        return visit(course)

    page = after_a_job()
    assert page.error and page.run().error
    assert not visit(course).error
    for elsewhere in (True, False):
        page.session_state["elsewhere"] = elsewhere
        assert not page.run().error
    page = press(after_a_job(), "Dismiss")
    assert not page.error and not page.run().error


@pytest.mark.parametrize(("tab", "is_cancelled"), [("Practice", False), ("Practice", True), ("Ask", False)])
def test_questions_are_first_written_in_the_background(home, tmp_path, monkeypatch, tab, is_cancelled):
    def fill(filler, form, lines, progress):
        go_on.wait()
        return ScriptedFiller().fill(form, lines, progress)

    go_on, course = threading.Event(), Courses(home).make("Forces")
    add(course, FORCES.write(tmp_path))
    monkeypatch.setattr(LocalFormFiller, "fill", fill)
    monkeypatch.setattr(LocalFormFiller, "is_ready", lambda filler: True)
    monkeypatch.setattr(LocalBackend, "question_judge", None)
    monkeypatch.setattr(LocalBackend, "reader", ScriptedReader())
    page = visit(course, tab=tab)
    try:
        if tab == "Practice":
            press(page, "Make questions")
        else:
            page.chat_input[0].set_value("Quiz me").run()
        assert any(button.label == "Cancel" for button in page.button)
        if is_cancelled:
            press(page, "Cancel")
    finally:
        go_on.set()
    WRITINGS.get(course.writing_key("questions")).wait()
    assert not page.run().exception
    shown = [each.label for each in page.text_input] + [each.value for each in page.markdown]
    assert any("Why do" in each for each in shown) != is_cancelled


def test_the_language_model_is_offered_and_never_fetched_unasked(course, monkeypatch):
    monkeypatch.setenv("SCIBOOKLET_WRITE_TITLES", "true")
    monkeypatch.setattr(LocalFormFiller, "is_ready", lambda filler: False)
    page = press(visit(course, tab="Practice"), "Make questions")
    assert "not on this computer" in page.info[0].value and course.desk().quiz
    assert sum("6 GB" in button.label for button in page.button) == 2
    assert not any(WRITINGS.get(course.writing_key(what)) for what in ("titles", "questions"))
