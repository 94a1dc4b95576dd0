"""A real studio and a real Chromium, for tests and benchmarks."""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from core.domain.files import ROOT
from core.domain.settings import Settings

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
USUAL_WAIT_MS = 30_000
expect.set_options(timeout=USUAL_WAIT_MS)


@dataclass
class Studio:
    url: str
    home: Path
    process: subprocess.Popen


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def clean_environment(home):
    """Keeps the model cache, and the choice of language model, which under pytest is the smallest."""

    def is_the_users(name):
        is_kept = "CACHE" in name or name in ("SCIBOOKLET_LANGUAGE_MODEL", "SCIBOOKLET_WRITE_TITLES")
        return name.endswith("_API_KEY") or (name.startswith("SCIBOOKLET_") and not is_kept)

    kept = {name: value for name, value in os.environ.items() if not is_the_users(name)}
    return kept | {"SCIBOOKLET_HOME": str(home), "SCIBOOKLET_ANSWER_MODEL": Settings(home=home).answer_model}


@contextmanager
def running_studio(folder, port=None, command=(sys.executable, "-P", str(ROOT / "core" / "launch.py")), **variables):
    """`folder` is its working directory, and holds its home."""
    port, home = port or free_port(), folder.resolve() / "home"
    variables |= {"STREAMLIT_SERVER_PORT": str(port), "STREAMLIT_SERVER_HEADLESS": "true"}
    process = subprocess.Popen(command, cwd=folder, env=clean_environment(home) | variables, stdout=subprocess.DEVNULL)
    try:
        while process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.02)
        yield Studio(f"http://127.0.0.1:{port}", home, process)
    finally:
        process.kill()
        process.wait()


@contextmanager
def chromium():
    """The headless shell if there is one: it draws no tabs or toolbars, which cost a fifth of a test's time."""
    path = os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


def new_profile(browser, studio, **options):
    """In which `page.goto("/booklet")` reaches the studio. With motion, a loading page costs a quarter more CPU."""
    usual = {"base_url": studio.url, "viewport": {"width": 1500, "height": 1000}, "reduced_motion": "reduce"}
    return browser.new_context(**usual | options)


def settled(page):
    """Waits until the server has finished drawing."""
    for pause_ms in (150, 50):  # Twice, since it rests for an instant between a button's act and the redrawing.
        page.wait_for_timeout(pause_ms)
        expect(page.locator('[data-testid="stApp"][data-test-script-state="notRunning"]')).to_be_attached()
    expect(page.locator('[data-testid="stExpander"] details[style*="height"]')).to_have_count(0)  # Still opening.


def press(scope, name):
    scope.get_by_role("button", name=name).first.click()
    settled(getattr(scope, "page", scope))


def type_into(scope, label, text):
    field = scope.get_by_role("textbox", name=label, exact=True).first
    field.fill(text)
    field.blur()
    settled(field.page)


def download(page, name):
    """From the Booklet page's Download menu."""
    settled(page)
    if not page.get_by_role("button", name=name).is_visible():
        press(page, "Download")
    with page.expect_download(timeout=120_000) as started:
        page.get_by_role("button", name=name).click()
    expect(page.locator(".st-key-deliveries [class*=st-key-save-]")).to_have_count(0)
    settled(page)
    return started.value.path().read_bytes()
