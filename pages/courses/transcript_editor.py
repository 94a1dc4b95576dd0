"""Correcting a lecture's transcript, line by line or everywhere, and downloading it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import streamlit as st

from core.course.lecture import Lecture
from core.course.lecture_editing import corrected_as_seen, replaced_everywhere
from core.course.passages import spoken
from core.domain.origin import clock
from core.domain.settings import Settings
from core.domain.value import new_id
from core.video.captions import write_captions
from core.workspace.course.course_jobs import correcting
from core.workspace.course.store import Course
from pages.saving import Saver

Correct = Callable[[Callable[[Lecture], Lecture]], bool]


@dataclass
class _Table:
    """The table lays what was typed over the rows that it was given. It is kept while that is what is saved, so that
    it does not scroll to the top at each correction."""

    rows: list[dict[str, str]]
    typed: dict[int, str] = field(default_factory=dict)
    key: str = field(default_factory=new_id)

    def shown(self) -> list[dict[str, str]]:
        return [row | {"Words": self.typed.get(place, row["Words"])} for place, row in enumerate(self.rows)]


def show(course: Course, saver: Saver[Lecture], settings: Settings) -> None:
    if not saver.value.transcript.cues:
        st.write("No speech was heard. Only the text on the screen is searched.")
        return

    def correct(edit: Callable[[Lecture], Lecture]) -> bool:
        return saver.save(correcting(course, edit, settings))

    _everywhere(saver, correct)
    _lines(saver, correct)
    _downloads(saver.value)


def _everywhere(saver: Saver[Lecture], correct: Correct) -> None:
    keys = [f"wrong-{saver.name}", f"right-{saver.name}"]

    def swap() -> None:
        wrong, right = (st.session_state[key] for key in keys)
        if correct(partial(replaced_everywhere, wrong=wrong, right=right)):
            st.session_state.update(dict.fromkeys(keys, ""))

    # Not a form, in which Enter would send it half filled in.
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input("Misheard words", key=keys[0], persist_state="session")
        st.text_input("Should be", key=keys[1], persist_state="session")
        st.button("Correct everywhere", on_click=swap)


def _lines(saver: Saver[Lecture], correct: Correct) -> None:
    rows = [{"Time": clock(cue.start_s), "Words": cue.text} for cue in saver.value.transcript.cues]
    state, memory = st.session_state, f"table-{saver.name}"
    if memory not in state or state[memory].shown() != rows or state[memory].key not in state:
        state[memory] = _Table(rows)
    table: _Table = state[memory]

    def save() -> None:
        before = table.shown()
        edits = state[table.key]["edited_rows"].items()
        table.typed = {int(place): " ".join((row.get("Words") or "").split()) for place, row in edits}
        if lines := {place: row["Words"] for place, row in enumerate(table.shown()) if row != before[place]}:
            correct(partial(corrected_as_seen, seen=saver.value, lines=lines))

    st.caption("To correct a line, double-click it or press Enter on it. It is saved when you leave it.")
    widths = {"Time": st.column_config.TextColumn(width=70), "Words": st.column_config.TextColumn(width=650)}
    st.data_editor(
        table.rows,
        alt="The transcript",
        disabled=["Time"],
        column_config=widths,
        hide_index=True,
        height=320,
        key=table.key,
        on_change=save,
    )


def _downloads(lecture: Lecture) -> None:
    said = lecture.transcript.but(cues=[cue for cue in lecture.transcript.cues if cue.text])
    with st.container(horizontal=True):
        for suffix, content in (
            ("srt", write_captions(said, "srt")),
            ("vtt", write_captions(said, "vtt")),
            ("txt", "".join(f"{clock(each.start_s)} {each.text}\n" for each in spoken(lecture).sentences)),
        ):
            name = f"{lecture.title.replace('/', ' ')}.{suffix}"
            st.download_button(f"Download {suffix.upper()}", content, name, "text/plain", on_click="ignore")
