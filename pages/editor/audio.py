"""Listening to a safety note, and replacing the computer's voice with the teacher's."""

from typing import Any

import streamlit as st

from core.booklet.spoken_notes import is_current, recording_for, spoken, with_recording
from core.domain.booklet import Booklet
from core.domain.files import digest
from core.safety.assessment import Note
from pages.editor.class_options import option
from pages.editor.state import EditorState
from pages.widgets import player, problems

TRIAL = "Ask an adult to help you with this step."


def voice_options(editor: EditorState) -> None:
    panel = st.expander("Voice and speed", key="voice-panel", on_change="rerun")
    if not panel.open:
        return
    with panel, problems(), st.spinner("Loading the voices…"):
        voices, chosen = list(editor.backend.models.voice.voices()), editor.booklet.options.voice
        option(editor, st.selectbox, "Voice", "voice", chosen if chosen in voices else voices[0], options=voices)
        option(
            editor,
            st.slider,
            "Speed",
            "speed",
            float(editor.booklet.options.speed),
            min_value=0.5,
            max_value=2.0,
            step=0.1,
            format="%.1f",
        )
        _speak(editor, TRIAL)


def note_audio(editor: EditorState, note: Note) -> None:
    booklet, media = editor.booklet, editor.project.media
    recording = recording_for(booklet, note)
    is_stale = recording is not None and not is_current(recording, booklet, note)
    panel = st.popover("Audio", icon=":material/volume_up:", key=f"audio-{note.key}", on_change="rerun")
    if is_stale:
        st.badge("Your recording is of older words, so it is not used", color="red")
    if not panel.open:
        return

    def offer(label: str, key: str, data: bytes | None, **look: Any) -> None:
        def change(old: Booklet) -> Booklet:
            return with_recording(old, note, data, media)

        editor.button(label, f"{key}-{note.key}", change, doing="Saving the sound…", **look)

    with panel, st.container(gap="xsmall"):
        with st.container(gap="xsmall"), problems():
            if recording and not is_stale:
                st.caption("Pupils hear your recording.")
                player(media / recording.file)
            elif booklet.language != "en":
                st.caption("The computer’s voices speak only English. Record the translated note yourself.")
            else:
                st.caption("Pupils hear the computer’s voice.")
                _speak(editor, note.text)
            if recording:
                offer("Delete my recording", "unrecord", None)
        # New keys empty both inputs once their sound is in use.
        take = f"{note.key}-{digest(repr(recording))}"
        if recorded := st.audio_input("Record it yourself", key=f"record-{take}"):
            offer("Use my recording", "keep-recorded", recorded.getvalue(), type="primary")
        if uploaded := st.file_uploader("Or upload a recording", key=f"sound-{take}", max_upload_size=50):
            offer("Use my recording", "keep-uploaded", uploaded.getvalue(), type="primary")


def _speak(editor: EditorState, text: str) -> None:
    media = editor.project.media
    with st.spinner("Speaking…"):
        file = spoken(text, editor.booklet.options, editor.backend.models.voice, media)
    player(media / file)
