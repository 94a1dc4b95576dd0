"""The preview: any copy, as it looks on screen or on paper."""

from pathlib import Path

import streamlit as st

from core.domain.booklet import Booklet
from core.domain.files import digest
from core.export.copy import make_copy
from core.export.data_addresses import data_address
from core.export.formats import Edition
from core.export.html import render_html
from core.export.pdf import page_pictures, render_pdf
from pages.editor.state import EditorState
from pages.streaming import address
from pages.widgets import browser_part

COPIES = {
    "Pupil": Edition("pupil"),
    "Support": Edition("pupil", "support"),
    "Stretch": Edition("pupil", "stretch"),
    "Teacher": Edition("teacher"),
    "Worksheet": Edition("worksheet"),
}


def draw_preview(editor: EditorState) -> None:
    with st.container(horizontal=True, horizontal_alignment="distribute"):
        name = st.segmented_control("Copy", list(COPIES), default="Pupil", required=True, label_visibility="collapsed")
        view = st.segmented_control(
            "View", ["Screen", "Printed pages"], default="Screen", required=True, label_visibility="collapsed"
        )
    edition = COPIES[name or "Pupil"]
    if view == "Screen":
        copy = editor.pupil_copy if name == "Pupil" else make_copy(editor.booklet, *edition)
        html = render_html(copy, editor.project.media, served=address)
        browser_part("preview")(key=f"preview-{editor.project.id}", data={"html": html, "place": editor.view.place})
        return
    pages = _pages(digest(editor.booklet.model_dump_json()), edition, editor.project.media, editor.booklet)
    with st.container(height=720, key="printed"):
        for number, page in enumerate(pages, 1):
            st.image(page, width="stretch", alt=f"Page {number} of {len(pages)}")


@st.cache_data(max_entries=12, show_spinner="Laying out the pages…")
def _pages(content: str, edition: Edition, media: Path, _booklet: Booklet) -> list[str]:
    pdf = render_pdf(make_copy(_booklet, *edition), media)
    return [data_address(page, "image/jpeg") for page in page_pictures(pdf)]
