"""Small pieces that several pages draw."""

import copyreg
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import Any

import streamlit as st
from streamlit.runtime.memory_uploaded_file_manager import MemoryUploadedFileManager
from streamlit.runtime.scriptrunner import get_script_run_ctx
from streamlit.runtime.uploaded_file_manager import UploadedFile

from core.domain.errors import StudioError
from core.domain.files import ASSETS
from core.domain.origin import Source, clock
from core.domain.phrasing import counted
from core.workspace.jobs import JOBS, Job
from pages.streaming import address

_SOUND_SUFFIXES = (".m4a", ".mp3", ".wav")


def plain(text: str) -> str:
    """Text that Markdown shows as it is. Unescaped, an image in it would be fetched."""
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", " ".join(text.split()))


def frame_page() -> None:
    st.set_page_config(page_icon=str(ASSETS / "studio" / "icon.svg"), layout="wide")
    st.logo(str(ASSETS / "studio" / "icon.svg"), size="large")
    st.html(ASSETS / "studio" / "studio.css")
    browser_part("click_guard")(key="click-guard")
    browser_part("keyboard")(key="keyboard")


def browser_part(name: str) -> Callable[..., Any]:
    """One of the studio's own small scripts, as a component."""
    script = (ASSETS / "studio" / f"{name}.js").read_text(encoding="utf-8")
    # Not in a shadow root, which Tab passes over inside a dialog.
    return st.components.v2.component(name, js=script, isolate_styles=False)


@contextmanager
def problems() -> Iterator[None]:
    try:
        yield
    except StudioError as error:
        st.error(plain(str(error)))


def _upload_sharing(content: bytes, attributes: dict[str, Any]) -> UploadedFile:
    file = UploadedFile.__new__(UploadedFile)
    BytesIO.__init__(file, content)
    vars(file).update(attributes)
    return file


# Streamlit deep-copies each input's value at every run, which would hold an uploaded lesson in memory twice.
copyreg.pickle(UploadedFile, lambda file: (_upload_sharing, (file.getvalue(), vars(file))))


def release_upload(file: UploadedFile) -> None:
    """Streamlit would keep it in memory until the browser tab closes."""
    if (context := get_script_run_ctx()) and isinstance(context.uploaded_file_mgr, MemoryUploadedFileManager):
        context.uploaded_file_mgr.remove_file(context.session_id, file.file_id)


def job_progress(job: Job) -> None:
    """Call it from a fragment that repeats while the job is active."""
    ahead = JOBS.ahead_of(job) if job.state == "queued" else 0
    message = f"Waiting: {counted(ahead, 'job')} ahead of yours" if ahead else job.message
    with st.container(horizontal=True, vertical_alignment="center"):
        st.progress(min(1.0, max(0.0, job.fraction or 0)), plain(f"{message}…"))
        st.button("Cancel", key=f"cancel-{id(job)}", on_click=job.cancel)


def player(path: Path, start_s: float = 0) -> None:
    """`path` is in the teacher's folder and in a form that browsers play."""
    play = st.audio if path.suffix in _SOUND_SUFFIXES else st.video
    play(address(path), start_time=int(start_s))


def source_line(source: Source) -> str:
    """Markdown that names a source, with its time or its link."""
    moment = "" if source.start_s is None else f" at {clock(source.start_s)}"
    link = f" ([link](<{re.sub('[<>]', '', source.url).replace(chr(92), '%5C')}>))" if source.url else ""
    return f"{plain(source.label)}{moment}{link}"
