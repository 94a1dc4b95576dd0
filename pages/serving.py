"""Who may use the studio, and what happens as the server starts and stops."""

import gc
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module

import streamlit as st

from core.workspace.jobs import JOBS, READINGS, UNEXPECTED, WRITINGS

THIS_COMPUTER = {"127.0.0.1", "localhost", "::1"}
NEEDS_SIGN_IN = (
    "SciBooklet serves other computers only with sign-in. Add an [auth] section to secrets.toml, "
    "as docs/school.md describes, or keep server.address and server.allowedHosts at their defaults."
)


def has_sign_in() -> bool:
    return st.secrets.load_if_toml_exists() and "auth" in st.secrets


def _is_private() -> bool:
    """Another host name means a proxy in front, which opens the studio as widely as another address does."""
    hosts = set(st.get_option("server.allowedHosts"))
    return st.get_option("server.address") in THIS_COMPUTER and bool(hosts) and hosts <= THIS_COMPUTER


def admit() -> bool:
    """Whether the page may be shown. If not, draws the reason."""
    if not has_sign_in():
        if not _is_private():
            st.error(NEEDS_SIGN_IN)
        return _is_private()
    if not st.user.is_logged_in:
        st.title("SciBooklet", anchor=False)
        st.write("Sign in to see your booklets and courses.")
        st.button("Sign in", type="primary", on_click=st.login)
        return False
    with st.container(horizontal=True, horizontal_alignment="right", vertical_alignment="center"):
        st.text(str(st.user.get("name") or st.user.get("email") or ""))
        st.button("Sign out", type="tertiary", on_click=st.logout)
    return True


@st.cache_resource(show_spinner=False)
def warm_up() -> None:
    """Loads what the next pages need while the teacher is choosing a file."""
    threading.Thread(target=lambda: import_module("core.workspace.preload").preload(), daemon=True).start()


def apologise(error: Exception) -> bool:
    st.error(UNEXPECTED)
    return True


@asynccontextmanager
async def lifespan(app: object) -> AsyncIterator[None]:
    # A full search for garbage holds up every teacher for half a second, and nearly all that it looks at is kept.
    gc.set_threshold(50_000)
    # While the browser loads Streamlit's own scripts.
    threading.Thread(target=import_module, args=("pages.upload_page",), daemon=True).start()
    yield
    JOBS.cancel_all()
    READINGS.cancel_all()
    WRITINGS.cancel_all()
