"""Library experiments as cards with their covers, and the search that finds them."""

from collections.abc import Iterator, Sequence
from functools import cache

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core.domain.files import ASSETS
from core.drawings.library_pictures import library_picture
from core.export.data_addresses import picture_address
from core.models.local.registry import LocalModels
from core.narration.entries import short_name
from kb.finder import Finder, Found
from kb.schema import Experiment
from pages import session
from pages.library_entries import time_taken
from pages.widgets import plain

SEARCH = ":material/search:"
_WARNINGS = {"demo": ":orange-badge[Pupils only watch]", "stop": ":red-badge[Not to be tried]"}


def finder() -> Finder:
    return Finder(LocalModels(session.settings()).embedder)


def search(text: str, age: int | None) -> Found:
    with st.spinner("Searching. The first search takes longer."):
        return finder().find(text, age)


@cache
def _cover(name: str) -> tuple[str, str] | None:
    """Its address and description. All of them come to a few megabytes, and reading one takes as long as its card."""
    cover = library_picture(name, "cover")
    return (picture_address(cover, ASSETS), cover.alt) if cover else None


def cards(entries: Sequence[Experiment], age: int | None) -> Iterator[tuple[Experiment, DeltaGenerator]]:
    """Draws each one, and gives the place for its buttons. studio.css lays them out to fit the width."""
    grid = st.container(key="covers")
    for entry in entries:
        card = grid.container(border=True, key=f"cover-{entry.id}", height="stretch", gap="xsmall")
        if cover := _cover(entry.id):
            card.image(cover[0], width="stretch", alt=cover[1])
        facts = f"Ages {entry.ages[0]} to {entry.ages[1]} · {time_taken(entry)} · {entry.kit.capitalize()}"
        badges = _WARNINGS.get(entry.verdict, "")
        if age is not None and not entry.suits(age):
            badges += f" :orange-badge[Not written for age {age}]"
        card.markdown(
            f"**{plain(short_name(entry))}**  \n{plain(entry.title)}  \n:gray[:small[{plain(facts)}]]  \n{badges}"
        )
        yield entry, card.container(horizontal=True, height="stretch", vertical_alignment="bottom", gap="xsmall")
