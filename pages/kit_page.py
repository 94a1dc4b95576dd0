"""The Kit order page: one list for several booklets."""

from collections.abc import Sequence
from contextlib import suppress

import streamlit as st

from core.domain.booklet import Booklet
from core.domain.errors import StudioError
from core.export.kit_order import MOST_BOOKLETS, kit_order
from core.export.kit_sheet import CSV_FILE, PDF_FILE, order_csv, order_pdf, order_rows
from core.workspace.projects import Projects
from pages import session
from pages.downloads import offer
from pages.widgets import plain


def _booklets(projects: Projects) -> dict[str, Booklet]:
    found = {}
    for project in projects.all():
        with suppress(StudioError):  # The first page tells of a damaged project.
            if project.history.exists():
                found[project.id] = project.history.booklet()
    return found


def _labels(booklets: dict[str, Booklet]) -> dict[str, str]:
    """No two are alike, since the list tells its options apart by their words."""
    names = [f"{booklet.title} (age {booklet.age})" for booklet in booklets.values()]
    repeats = [names[:place].count(name) for place, name in enumerate(names)]
    return {key: f"{name} {n + 1}" if n else name for key, name, n in zip(booklets, names, repeats, strict=True)}


def show() -> None:
    st.title("Kit order", anchor=False)
    projects = Projects(session.settings().home)
    booklets = _booklets(projects)
    if not booklets:
        st.info("Make a booklet or two, and this page adds up their kit for the technician.")
        session.link("library", "Choose an experiment from the library")
        return
    choosing, counting = st.columns([4, 1])
    labels = _labels(booklets)
    chosen: Sequence[str] = choosing.multiselect(
        "Booklets",
        list(labels),
        format_func=labels.__getitem__,
        max_selections=MOST_BOOKLETS,
        placeholder="Choose the booklets to order for",
        key="kit-booklets",
        persist_state="session",
    )
    groups = counting.number_input("Groups", 1, 100, None, placeholder="As in each booklet", key="kit-groups")
    if not chosen:
        return

    shown = kit_order([booklets[key] for key in chosen], groups)
    for reason in shown.left_out:
        st.warning(plain(f"Left out: {reason}"))
    if shown.lines:
        with st.container(horizontal=True):
            offer("Sheet for the technician, PDF", PDF_FILE, lambda _: order_pdf(shown), type="primary")
            offer("Spreadsheet, CSV", CSV_FILE, lambda _: order_csv(shown))
        link = st.column_config.LinkColumn("Buy", display_text="Search", width="small")
        rows = [row | {"Link": row["Link"] or None} for row in order_rows(shown)]
        st.dataframe(
            rows,
            alt="The kit to order",
            hide_index=True,
            height="content",
            placeholder="",
            column_config={"Link": link},
        )
