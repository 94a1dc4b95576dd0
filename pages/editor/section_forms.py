"""Editing every section but the steps, the equipment and the safety notes."""

from functools import partial
from itertools import groupby

import streamlit as st

from core.booklet import editing
from core.domain.booklet import Booklet
from core.domain.errors import BadInput
from core.domain.sections import SECTIONS, SectionSpec, Text
from pages.editor.chart_form import draw_chart
from pages.editor.picture_chooser import picture_row
from pages.editor.redrafting import section_tools
from pages.editor.state import EditorState
from pages.pressing import empty_later, entry_box


def _text(editor: EditorState, label: str, path: str) -> None:
    def setter(booklet: Booklet, typed: str) -> Booklet:
        return editing.with_value(booklet, path, typed.strip())

    value = editing.value_at(editor.booklet, path) or ""
    editor.field(st.text_area, label, path, value, setter, editing.section_of(path), height="content")


def _lines(editor: EditorState, label: str, path: str) -> None:
    def setter(booklet: Booklet, typed: str) -> Booklet:
        # A cell's line stands for its column, even when it is empty.
        lines = [line.strip() for line in typed.split("\n") if line.strip() or path == "results.cells"]
        return editing.with_value(booklet, path, lines if any(lines) else [])

    value = "\n".join(editing.value_at(editor.booklet, path) or ())
    editor.field(
        st.text_area, f"{label}, one to a line", path, value, setter, editing.section_of(path), height="content"
    )


def _entries(editor: EditorState, path: str, texts: list[Text]) -> None:
    """A list whose entries each have several texts."""
    entries = editing.value_at(editor.booklet, path)
    names, labels = [text.path.partition("*.")[2] for text in texts], [text.label for text in texts]
    for number in range(len(entries)):
        fields = [(name, f"{label} {number + 1}") for name, label in zip(names, labels, strict=True)]
        for pair in filter(None, (fields[:2], fields[2:])):
            with st.container(horizontal=True, wrap=False, vertical_alignment="center"):
                for name, label in pair:
                    (_lines if "*" in name else _text)(editor, label, f"{path}.{number}.{name.removesuffix('.*')}")
                if pair[0] == fields[0]:
                    removal = partial(editing.without_entry, path=path, number=number)
                    editor.button("Delete", f"delete-{path}-{number}", removal, type="tertiary")
    _new_entry(editor, path, dict(zip(names[:2], labels, strict=False)))


def _new_entry(editor: EditorState, path: str, labels: dict[str, str]) -> None:
    keys = {name: f"new-{path}-{name}" for name in labels}

    def added(old: Booklet) -> Booklet:
        if not entry[first := next(iter(labels))]:
            raise BadInput(f"Write the {labels[first].lower()} first.")
        return editing.with_value(old, path, [*editing.value_at(old, path), entry])

    with st.form(f"new-{path}", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        entry = {name: entry_box(f"New {label.lower()}", keys[name]).strip() for name, label in labels.items()}
        editor.button("Add", f"add-{path}", added, saved=partial(empty_later, *keys.values()), submits=True)


def _with_minutes(booklet: Booklet, minutes: int) -> Booklet:
    return editing.edited(booklet, minutes=minutes or None)


def _minutes(editor: EditorState) -> None:
    label, minutes = "Minutes (0 prints no time)", editor.booklet.minutes or 0
    editor.field(st.number_input, label, "minutes", minutes, _with_minutes, "cover", min_value=0)


def _form(editor: EditorState, section: SectionSpec) -> None:
    is_absent = getattr(editor.booklet, section.fields[0]) is None and "." in section.texts[0].path
    if is_absent and section.name == "measured":
        st.caption("Nothing that fits this experiment was measured in the video.")
        return
    # Typing the first text makes a section that is absent.
    texts = section.texts[:1] if is_absent else [text for text in section.texts if ".chart." not in text.path]
    for path, grouped in groupby(texts, lambda text: text.path.partition(".*")[0]):
        first, *others = grouped
        if others:
            _entries(editor, path, [first, *others])
        else:
            (_text if path == first.path else _lines)(editor, first.label, path)
    if section.name == "results" and not is_absent:
        draw_chart(editor)
    if "minutes" in section.always_shown:
        _minutes(editor)
    if section.picture:
        picture_row(editor, section.picture.partition(".")[0])


def draw(editor: EditorState) -> None:
    def follow() -> None:
        editor.view.place = st.session_state["section"]

    section = st.pills(
        "Section",
        [name for name in SECTIONS if name not in ("materials", "steps")],
        default="cover",
        required=True,
        format_func=lambda name: SECTIONS[name].heading,
        key="section",
        on_change=follow,
        label_visibility="collapsed",
    )
    _form(editor, SECTIONS[section or "cover"])
    section_tools(editor, section or "cover")
