import gc
import os
import sys

import pytest
from hypothesis import settings

from core.domain.providers import PROVIDERS
from core.domain.settings import Settings
from core.models.hosted import backoff
from tests.narration.hearing import SMALLEST_LANGUAGE_MODEL

SMALLEST_ANSWER_MODEL = "google/flan-t5-small"
Settings.model_fields["answer_model"].default = os.environ["SCIBOOKLET_ANSWER_MODEL"] = SMALLEST_ANSWER_MODEL

settings.register_profile("quick", max_examples=60, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")

# No test may fetch the default language model: not through `Settings(...)`, nor in a studio that a session starts.
Settings.model_fields["language_model"].default = os.environ["SCIBOOKLET_LANGUAGE_MODEL"] = SMALLEST_LANGUAGE_MODEL
# Nor may titles change by themselves in the middle of one.
Settings.model_fields["write_titles"].default, os.environ["SCIBOOKLET_WRITE_TITLES"] = False, "false"
Settings.model_rebuild(force=True)

# Searching the loaded libraries and tables for garbage took an eighth of the suite's time.
gc.set_threshold(200_000)


def pytest_sessionfinish():
    gc.freeze()  # pytest would search all of it five more times before it ends.


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets its own user data, and none of the developer's settings or keys."""
    keys = [provider.key_variable for provider in PROVIDERS.values()]
    for name in list(os.environ):
        if name in keys or (name.startswith("SCIBOOKLET_") and "CACHE" not in name):
            monkeypatch.delenv(name)
    monkeypatch.setenv("SCIBOOKLET_ANSWER_MODEL", SMALLEST_ANSWER_MODEL)
    monkeypatch.setenv("SCIBOOKLET_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SCIBOOKLET_LANGUAGE_MODEL", SMALLEST_LANGUAGE_MODEL)
    monkeypatch.setenv("SCIBOOKLET_WRITE_TITLES", "false")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def main_module(monkeypatch):
    """An AppTest leaves its page in this place, and a process that a later test starts would run it again."""
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The steps of each wait between retries, which are noted and not made."""
    waits = []
    monkeypatch.setattr(backoff, "sleep", waits.append)
    return waits
