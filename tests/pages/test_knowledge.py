import pytest
from streamlit.testing.v1 import AppTest

from core.workspace.jobs import JOBS
from kb.content import chapters
from kb.documents import Shelf
from kb.knowledge import Knowledge
from pages import knowledge_page
from pages.widgets import plain
from tests.kb.fakes import WordEmbedder


class WordBackend:
    def __init__(self, settings, progress=None):
        self.knowledge = Knowledge(settings.home, WordEmbedder(width=2048))


@pytest.fixture
def page(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("SCIBOOKLET_CACHE", str(tmp_path_factory.getbasetemp() / "page-vectors"))
    monkeypatch.setattr(knowledge_page, "backend_for", WordBackend)
    page = AppTest.from_string("from pages.knowledge_page import show; show()", default_timeout=120).run()
    yield page
    assert not page.exception


def labelled(widgets, label):
    return next(widget for widget in widgets if widget.label == label)


def words(block):
    return "\n".join(element.value for element in (*block.markdown, *block.text, *block.caption, *block.header))


def test_it_says_that_the_library_is_model_written(page):
    assert "model-written" in page.caption[0].value


def test_a_search_finds_a_chapter_and_opens_it(page):
    page.radio[0].set_value("Chapters")
    page.text_input[0].set_value('"osmosis"').run()
    assert page.tabs[0].markdown[0].value.startswith("**Osmosis**")
    page.button(key="read-0").click().run()
    assert plain(chapters()["osmosis"].for_children) in words(page)


def test_a_search_about_something_else_says_so(page):
    page.text_input[0].set_value("mortgage refinancing paperwork deadlines").run()
    assert "Nothing here" in page.tabs[0].info[0].value


def test_a_file_is_added_found_as_plain_text_and_removed(page, home):
    name, note = "*Zoë*.md", "Quokka ![x](http://localhost/x.png)"
    page.file_uploader[0].upload("empty.txt", b" ").upload(name, note.encode("utf-16"))
    labelled(page.button, "Add files").click().run()
    assert "holds no text" in page.tabs[2].error[0].value
    assert JOBS.get(str(home / "knowledge")).wait(120)

    page.text_input[0].set_value("quokka").run()
    assert page.tabs[0].markdown[0].value.startswith(f"**{plain(name)}**")
    assert page.tabs[0].text[0].value == note

    labelled(page.button, "Remove this file").click().run()
    assert "Zoë" not in words(page)
    assert Shelf(home / "knowledge/documents").ids() == []


def test_a_damaged_file_is_shown_and_can_be_removed(page, home):
    (folder := home / "knowledge/documents").mkdir(parents=True)
    (folder / "abc.json").write_text("{")
    assert "damaged" in words(page.run().tabs[2])
    page.button(key="remove-abc").click().run()
    assert Shelf(folder).ids() == []
