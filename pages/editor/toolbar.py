"""Above the editor: the title, undo and redo, versions, and downloads."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from core.booklet.publish import export_file, lesson_zip
from core.domain.booklet import LEVELS
from core.domain.progress import Progress
from core.export.folding import FOLDED_PAPER
from core.export.formats import FORMATS, ZIP_FILE, Edition, ExportFormat
from core.text.words import word_parts
from core.workspace.sharing import SUFFIX, pack
from pages.downloads import offer
from pages.editor.state import EditorState
from pages.widgets import plain, problems


def draw(editor: EditorState) -> None:
    signed = editor.pupil_copy.assessment.signed
    with st.container(horizontal=True, vertical_alignment="center", key="toolbar"):
        mark = ":green-badge[Signed off]" if signed else ":orange-badge[Draft]"
        st.markdown(f"# {plain(editor.booklet.title)} {mark}", width="stretch", anchors=False)
        editor.saver.show_history()
        panel = st.popover("Download", icon=":material/download:", type="primary", key="download", on_change="rerun")
        if panel.open:
            with panel, problems():
                _downloads(editor)


def _downloads(editor: EditorState) -> None:
    project, voice = editor.project, editor.backend.models.voice
    stem = "-".join(word_parts(editor.pupil_copy.booklet.title))[:60] or "booklet"

    # Made from what is saved at the click, so the hazard rules see the very words that are exported.
    def saved(make: Callable[..., bytes]) -> Callable[[Progress], bytes]:
        return lambda progress: make(project.history.booklet(), media=project.media, voice=voice, progress=progress)

    def row(form: ExportFormat, edition: Edition) -> None:
        label = form.label_for(edition)
        if form.name == "folded":
            label += f" ({FOLDED_PAPER[editor.booklet.options.paper]} paper)"
        make = saved(partial(export_file, form=form, edition=edition))
        offer(label, f"{stem}-{form.file_for(edition)}", make, width="stretch")

    with st.container(width=620, gap="xsmall"):
        offer(
            "Everything for the lesson, ZIP", f"{stem}-{ZIP_FILE}", saved(lesson_zip), type="primary", width="stretch"
        )
        st.caption(
            f"The zip holds the copies at all three levels, the slides and the quiz. {plain(editor.pupil_copy.status)}"
        )
        pupils, teacher = st.columns(2)
    copies = [
        form for form in FORMATS.values() if not form.title and {"pupil", "teacher", "worksheet"} & {*form.audiences}
    ]
    with pupils, st.container(gap="xsmall"):
        st.markdown("**For pupils**")
        level = st.segmented_control(
            "Pupils’ level",
            LEVELS,
            default="core",
            required=True,
            format_func=str.capitalize,
            key="download-level",
            label_visibility="collapsed",
            width="stretch",
        )
        for edition in (Edition("pupil", level or "core"), Edition("worksheet")):
            for form in copies:
                if edition.audience in form.audiences:
                    row(form, edition)
        st.caption("Print the folded copy on both sides, flipped on the short edge.")
    with teacher, st.container(gap="xsmall"):
        st.markdown("**For you**")
        for form in copies:
            if "teacher" in form.audiences:
                row(form, Edition("teacher"))
        st.markdown("**For the board and online**")
        for form in FORMATS.values():
            if form not in copies:
                row(form, Edition(form.audiences[0]))
        st.markdown("**To open in another studio**")
        offer("Project for a colleague", f"{stem}.{SUFFIX}", lambda _: pack(project), width="stretch")
