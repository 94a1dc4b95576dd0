"""The Library page: a gallery of experiments to search, filter and make booklets from."""

import math
from functools import partial
from typing import TYPE_CHECKING, Any, get_args

import streamlit as st

from core.domain.booklet import OLDEST, YOUNGEST
from core.domain.phrasing import counted
from core.domain.settings import Settings
from core.narration.entries import short_name
from core.workspace.advice import no_match
from kb.content import experiment, experiments, standards, versions
from kb.filters import KITS, Filters, standards_taught
from kb.finder import MAX_TOPIC
from kb.schema import USUAL_AGE, Experiment, Standard, Subject
from pages import session
from pages.covers import SEARCH, cards, search
from pages.library_entries import say_who_wrote_it, show_version, time_taken
from pages.pressing import button
from pages.widgets import browser_part, plain, problems

if TYPE_CHECKING:
    from core.workspace.projects import Project

PER_PAGE = 20
TIMES = {
    "Up to 20 minutes": (0, 20),
    "Up to 40 minutes": (0, 40),
    "Up to an hour": (0, 60),
    "Hours or days": (61, math.inf),
}
KIT_NAMES = {"household": "Household things", "classroom": "Classroom cupboard", "laboratory": "School laboratory"}


def show() -> None:
    st.title("Library", anchor=False)
    text = st.text_input(
        "Search for a topic",
        max_chars=MAX_TOPIC,
        placeholder="Such as magnets, or why ice floats",
        icon=SEARCH,
        key="topic",
        bind="query-params",
    ).strip()
    filters = _filters()
    with problems():
        _gallery(_searched(text, filters) if text else _browsed(filters), filters, text)
    say_who_wrote_it()


def _standard_name(standard: Standard) -> str:
    return f"{standard.code}: {standard.title}" if standard.curriculum == "ngss" else standard.title


def _filters() -> Filters:
    taught = {each.code: _standard_name(each) for each in standards_taught(session.settings().country)}
    with st.container(horizontal=True, key="filters"):
        ages = range(YOUNGEST, OLDEST + 1)
        age = st.selectbox("Pupils’ age", ages, None, placeholder="Any", key="age", bind="query-params")
        subject = st.selectbox("Subject", get_args(Subject), None, str.capitalize, placeholder="Any")
        time = st.selectbox("Time", list(TIMES), None, placeholder="Any")
        kit = st.selectbox("Kit you have", KITS, None, KIT_NAMES.__getitem__, placeholder="Any")
        standard = st.selectbox("Curriculum", list(taught), None, taught.__getitem__, "curriculum", placeholder="Any")
    return Filters(age, subject, TIMES.get(time or ""), kit, standard)


def _browsed(filters: Filters) -> list[Experiment]:
    entries = [entry for name in experiments() if (entry := filters.version(name))]
    if not entries:
        st.info("No experiment passes all those filters. Clear one of them.")
    return sorted(entries, key=lambda e: (e.verdict == "stop", e.verdict == "demo", short_name(e).casefold()))


def _searched(text: str, filters: Filters) -> list[Experiment]:
    found = search(text, filters.age)
    if not found.matches:
        st.info(plain(f"{no_match(text)} These are the nearest, or you can try other words."))
        return found.nearest
    if entries := [entry for match in found.matches if (entry := filters.version(match.id))]:
        return entries
    st.info("Nothing on that topic passes your filters. These are its experiments without them.")
    return found.matches


def _gallery(entries: list[Experiment], filters: Filters, text: str) -> None:
    if not entries:
        return
    pages, key = math.ceil(len(entries) / PER_PAGE), f"page-{hash((filters, text))}"
    first = (st.session_state.get(key, 1) - 1) * PER_PAGE
    shown, settings = entries[first : first + PER_PAGE], session.settings()
    st.caption(f"{first + 1} to {first + len(shown)} of " * (pages > 1) + counted(len(entries), "experiment"))
    for entry, card in cards(shown, filters.age):
        with card:
            if filters.age is not None and entry.suits(filters.age):
                _make_button(entry, filters.age, settings, f"make-{entry.id}", width="stretch")
            elif st.button("Make this booklet", key=f"make-{entry.id}", width="stretch", type="primary"):
                _ask_age(entry, filters.age)
        if card.button("Details", key=f"details-{entry.id}", width="stretch"):
            _details(entry, filters.age)
    if pages > 1:
        with st.container(horizontal=True, horizontal_alignment="center"):
            st.pagination(pages, key=key)
        browser_part("to_top")(key="to-top", data=first)


def _make_button(entry: Experiment, age: int, settings: Settings, key: str, **look: Any) -> None:
    def make() -> "Project":
        from core.workspace.project_jobs import library_project

        return library_project(entry, age, settings)

    show_it = partial(session.open_project, page="booklet")
    button("Make this booklet", key, make, show_it, "Making the booklet…", type="primary", **look)


def _age_and_make(entry: Experiment, wanted: int | None) -> int:
    """Offers only the ages that it is written for, starting at the nearest to the one wanted."""
    youngest, oldest = entry.ages
    usual = min(max(wanted or USUAL_AGE[entry.band], youngest), oldest)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        age = st.radio("For pupils aged", range(youngest, oldest + 1), usual - youngest, horizontal=True)
        with problems():
            _make_button(entry, age, session.settings(), "make-chosen")
    return age


@st.dialog("How old are your pupils?")
def _ask_age(entry: Experiment, wanted: int | None) -> None:
    st.markdown(f"**{plain(short_name(entry))}**")
    if len(versions(entry.id)) > 1:
        st.caption("The steps, words and questions change with the age.")
    _age_and_make(entry, wanted)


@st.dialog("From the library", width="large")
def _details(entry: Experiment, wanted: int | None) -> None:
    st.header(plain(entry.topic), anchor=False)
    version = experiment(entry.id, _age_and_make(entry, wanted)) or entry
    taught = {each.code for each in standards_taught(session.settings().country)}
    met = [_standard_name(standards()[code]) for code in version.standards if code in taught]
    st.markdown(f"**{plain(version.title)}** {plain(version.hook)}")
    st.caption(plain(" · ".join([time_taken(version), KIT_NAMES[version.kit], *met])))
    show_version(version)
