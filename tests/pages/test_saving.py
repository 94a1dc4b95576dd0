import pytest
from streamlit.testing.v1 import AppTest

from core.booklet.editing import with_options
from tests.drafts import drafted, plain_project


@pytest.mark.parametrize("tab", ["Steps", "Equipment", "Other sections", "Class and printing"])
def test_a_browser_that_missed_the_first_drawing_starts_from_what_is_saved(home, tab):
    """It would send anything else back as an edit, such as a section that is hidden."""
    project = plain_project(home, with_options(drafted(), paper="Letter", country="US", groups=5, ink_saving=True))
    page = AppTest.from_string("from pages.editor.booklet_page import show; show()", default_timeout=120)
    page.session_state["pages"] = {"understanding": "http://localhost/"}
    page.session_state["part"], page.query_params["project"] = tab, project.id
    assert not page.run().exception
    saved = [each for each in page.main if str(getattr(each, "key", "")).endswith(f"-{project.id}")]
    boxes = [each for each in saved if each.type in ("text_area", "text_input", "number_input", "toggle", "checkbox")]
    lists = [each for each in saved if each.type in ("radio", "selectbox")]
    assert boxes and [each.proto.default for each in boxes] == [each.value for each in boxes]
    assert [each.proto.default for each in lists] == [each.index for each in lists]
