"""The studio's navigation. Pages are built inside `main`, so that no deep link can skip the sign-in."""

from collections.abc import Callable
from importlib import import_module

import streamlit as st

from pages import downloads, serving, session, streaming
from pages.pressing import answering_presses
from pages.widgets import frame_page, problems

PAGES = {
    "upload": ("Start", ":material/add_circle:", "upload_page"),
    "library": ("Library", ":material/science:", "library_page"),
    "understanding": ("Understanding", ":material/psychology:", "understanding.understanding_page"),
    "booklet": ("Booklet", ":material/menu_book:", "editor.booklet_page"),
    "kit": ("Kit order", ":material/checklist:", "kit_page"),
    "course": ("Course", ":material/school:", "courses.course_page"),
    "knowledge": ("Knowledge", ":material/library_books:", "knowledge_page"),
    "settings": ("Settings", ":material/settings:", "settings_page"),
}


def _on_demand(module: str) -> Callable[[], None]:
    """A page's imports wait until it is opened, so that the first one shows quickly."""
    return lambda: import_module(f"pages.{module}").show()


def main() -> None:
    frame_page()
    pages = {
        name: st.Page(_on_demand(module), title=title, icon=icon, url_path=name, default=name == "upload")
        for name, (title, icon, module) in PAGES.items()
    }
    page = st.navigation(list(pages.values()), position="top")
    st.set_page_config(page_title=f"{page.title} · SciBooklet")
    session.remember_pages(pages)
    if serving.admit():
        with answering_presses(), problems():
            page.run()
        serving.warm_up()
        downloads.deliver()


app = st.App(main, routes=[streaming.ROUTE], lifespan=serving.lifespan, on_script_error=serving.apologise)
