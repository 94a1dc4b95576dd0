"""Inputs that save to a history as soon as they change, with its undo, redo and versions."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import partial
from threading import RLock
from typing import Any, Generic

import streamlit as st

from core.domain.errors import StudioError
from core.workspace.revisions import Conflict, Revisions, T
from pages.pressing import button, empty_later, entry_box, redraw
from pages.widgets import plain


@dataclass
class SavingInputs:
    """Those of one browser tab that save to one place."""

    boxes: dict[str, Any] = field(default_factory=dict)
    """What each input was last given, unless it has been changed since."""
    turn: RLock = field(default_factory=RLock)
    """A tap starts its run while the last run is still saving the box that was left. It must wait for that."""

    def field(
        self, widget: Callable[..., Any], label: str, key: str, shown: Any, save: Callable[[Any], object], **more: Any
    ) -> None:
        """An input that holds `shown`, whoever last changed it, and goes back to it if a change is refused."""
        state, boxes = st.session_state, self.boxes

        def changed() -> None:
            with self.turn:
                boxes.pop(key, None)
                save(state.to_dict()[key])  # At `state[key]`, a tap would stop this run and lose the edit.

        if key not in state or key not in boxes or boxes[key] != shown:
            state[key] = boxes[key] = shown
        # The state is sent once. A slow browser that misses it starts from the default, and sends that as an edit.
        default = {"value": shown}
        if "options" in more:
            default = {"index": None if shown is None else list(more["options"]).index(shown)}
        widget(label, key=key, on_change=changed, **default, **more)


@dataclass
class Tab(SavingInputs, Generic[T]):
    """What one browser tab remembers about one history."""

    seen: str | None = None
    """The revision that it last showed."""
    refused: Callable[[T], T] | None = None
    """An edit that another tab's edit was in the way of."""
    problem: str = ""


class Saver(Generic[T]):
    """Inputs save in callbacks, which run before the page is drawn again, and so know what the teacher saw."""

    def __init__(self, name: str, opened: Callable[[], AbstractContextManager[Revisions[T]]]) -> None:
        """`name` sets its inputs apart from those of every other history."""
        self.name, self._opened = name, opened
        self.tab: Tab[T] = st.session_state.setdefault(f"tab-{name}", Tab())
        with self.tab.turn, opened() as history:
            self.head = history.head()
            self.value = history.at(self.head.current)
            # A button acts after this, on what the teacher saw when pressing it.
            self.seen_before, self.tab.seen = self.tab.seen, self.head.current

    def attempt(self, action: Callable[[Revisions[T]], object]) -> bool:
        """Callbacks cannot draw, so a problem waits for `show_problem`."""
        try:
            with self.tab.turn, self._opened() as history:
                action(history)
        except StudioError as error:
            self.tab.problem = str(error)
            return False
        return True

    def save(self, change: Callable[[T], T]) -> bool:
        def edit(history: Revisions[T]) -> None:
            try:
                self.tab.seen = history.edit(change, self.tab.seen)
            except Conflict:
                self.tab.refused = change
                raise

        return self.attempt(edit)

    def field(
        self, widget: Callable[..., Any], label: str, key: str, shown: Any, save: Callable[[Any], object], **more: Any
    ) -> None:
        self.tab.field(widget, label, f"{key}-{self.name}", shown, save, **more)

    def button(self, label: str, change: Callable[[T], T], **more: Any) -> None:
        def pressed() -> None:
            self.save(change)

        st.button(label, on_click=pressed, **more)

    def show_problem(self) -> None:
        """A toast as well, since the teacher may have scrolled far down."""
        tab = self.tab
        if tab.problem:
            st.error(plain(tab.problem))
            st.toast(plain(tab.problem), icon=":material/error:")
        if tab.refused:
            self.button("Use my change instead", tab.refused)
        tab.problem, tab.refused = "", None

    def show_history(self) -> None:
        for label, move, possible in (
            ("Undo", Revisions.undo, self.head.undo),
            ("Redo", Revisions.redo, self.head.redo),
        ):
            act = partial(self.attempt, partial(move, seen=self.seen_before))
            key, icon = f"repeatable-{label}-{self.name}", f":material/{label.lower()}:"
            button(label, key, act, icon=icon, disabled=not possible, type="tertiary")
        with st.popover("Versions", icon=":material/history:", key=f"versions-{self.name}"):
            self._show_versions()

    def _show_versions(self) -> None:
        key = f"version-name-{self.name}"

        def kept(is_kept: bool) -> None:
            if is_kept:
                empty_later(key)
            redraw()

        with st.form(f"version-{self.name}", border=False):
            name = entry_box("Name this version", key, max_chars=100)
            keep = partial(self.attempt, lambda history: history.name_version(name))
            button("Keep it", f"keep-version-{self.name}", keep, kept, submits=True)
        for place, version in reversed(list(enumerate(self.head.versions))):
            with st.container(horizontal=True, vertical_alignment="center"):
                st.text(f"{version.name} ({version.saved.astimezone():%d %b, %H:%M})", width="stretch")
                restore = partial(self.attempt, partial(Revisions.restore, version=version))
                button("Restore", f"restore-{place}", restore, partial(_restored, version.name))


def _restored(name: str, is_restored: bool) -> None:
    if is_restored:
        st.toast(plain(f"Restored “{name}”. Undo brings back what you had."), icon=":material/history:")
    redraw()
