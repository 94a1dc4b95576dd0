"""Slow first-time work, done ahead of need. It downloads nothing."""

from contextlib import suppress
from importlib import import_module

from core.domain.booklet import DEFAULT_AGE
from core.domain.errors import StudioError
from core.domain.settings import load_settings
from core.export.pdf import load_renderer
from core.export.templates import compile_templates
from core.models.local.registry import LocalModels
from core.narration.doing import doing_verbs
from core.narration.entries import experiment_words
from core.safety.checker import check_text
from kb.finder import Finder
from kb.idf import chapter_idf


def preload_writing() -> None:
    """What it takes to match a narration, and to write, check and print its booklet."""
    doing_verbs()
    experiment_words()
    chapter_idf()
    check_text("Pour the watter into a cup.", DEFAULT_AGE)  # The slip loads the spelling tables too.
    compile_templates()
    with suppress(StudioError):
        load_renderer()


def preload() -> None:
    import_module("core.workspace.project_jobs")
    preload_writing()
    import_module("lancedb")
    with suppress(StudioError):
        if (embedder := LocalModels(load_settings()).embedder).is_ready():
            Finder(embedder).prepare()
