import os

import pytest
import streamlit as st
from streamlit.testing.v1 import AppTest

from core.booklet.editing import edited
from core.workspace.projects import Projects
from pages import session
from tests.drafts import plain_project

CUT_SHORT = """
import streamlit as st
from pages.pressing import answering_presses, button

acts = st.session_state.setdefault("acts", [])
with answering_presses():
    if st.session_state.pop("cut", False):
        st.stop()
    if not st.session_state.get("hidden"):
        name = st.text_input("Name")
        button("Sign", "sign", lambda: acts.append(name), lambda _: st.session_state.pop("slow", False) and st.stop())
"""
SAVED = """
from core.domain.settings import default_home
from core.workspace.projects import Projects
from pages import upload_page

upload_page._saved(Projects(default_home()))
"""


def opened(script):
    return AppTest.from_string(script, default_timeout=120).run()


@pytest.mark.parametrize(("hindrance", "acts"), [("cut", 1), ("hidden", 0)])
def test_a_press_outlives_a_stopped_run_but_not_its_button(hindrance, acts):
    page = opened(CUT_SHORT)
    page.session_state[hindrance] = True
    page.button("sign").click().run()
    page.session_state["hidden"] = False
    assert len(page.run().run().session_state["acts"]) == acts


def test_a_press_acts_on_the_new_text_and_once_until_the_page_has_moved_on():
    page = opened(CUT_SHORT)
    page.session_state["slow"] = True
    page.text_input[0].set_value("New")
    page.button("sign").click().run()
    assert page.button("sign").click().run().session_state["acts"] == ["New"]
    assert page.button("sign").click().run().session_state["acts"] == ["New", "New"]


def test_a_second_press_in_the_library_makes_no_second_booklet(home, monkeypatch):
    monkeypatch.setattr(session, "open_project", lambda project, page: st.stop())  # The old page is still showing.
    page = opened("from pages.library_page import show; show()").selectbox("age").select(9).run()
    key = next(button.key for button in page.button if button.label == "Make this booklet")
    assert not page.button(key).click().run().button(key).click().run().exception
    assert len(Projects(home).all()) == 1


def test_a_copy_is_told_apart_and_its_deleting_is_named_and_undone(home):
    projects, first = Projects(home), plain_project(home)
    page = opened(SAVED).button(f"copy-{first.id}").click().run()
    (copy,) = [project for project in projects.all() if project.id != first.id]
    assert copy.title() == f"{first.title()} (copy 1)"
    page.button(f"discard-{copy.id}").click().run()
    assert any(text.value.startswith("Deleted") and "copy 1" in text.value for text in page.markdown)
    assert (len(projects.all()), projects.get(copy.id)) == (1, None)
    page.button(f"bring-back-{copy.id}").click().run()
    assert projects.duplicate(projects.get(copy.id)).title().endswith("(copy 2)")

    page.button(f"discard-{copy.id}").click().run()
    os.utime(copy.folder / "discarded", (0, 0))
    assert not page.run().exception and not copy.folder.exists()


def test_the_last_edited_booklet_is_listed_first(home):
    older, newer = plain_project(home), plain_project(home)
    for when, project in enumerate((older, newer)):
        for path in project.folder.rglob("*.json"):
            os.utime(path, (when, when))
    older.history.edit(lambda booklet: edited(booklet, title="Edited"))
    assert [project.id for project in Projects(home).all()] == [older.id, newer.id]
