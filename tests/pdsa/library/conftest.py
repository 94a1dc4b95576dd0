"""The real loop, tools and library, with stand-ins for the picture models alone."""

from dataclasses import dataclass
from types import SimpleNamespace

import numpy as np
import pytest

from core.agents.footage import Footage
from core.agents.local_tools import local_tools
from core.agents.toolbox import Toolbox
from core.domain.errors import ModelFailure
from core.domain.evidence import Cue, Transcript
from core.domain.inquiry import Observation
from core.domain.origin import Source
from core.narration.speech import speech_of
from core.pdsa.evaluator import Evaluator
from core.pdsa.library_reasoner import LibraryReasoner
from core.pdsa.loop import Loop
from core.pdsa.priors import Priors
from core.pdsa.reasoner import Inquiry
from core.pdsa.understand import understand
from core.video.perception import Perception
from kb.idf import chapter_idf
from kb.knowledge import Knowledge
from tests.kb.fakes import WordEmbedder
from tests.narration.hearing import embedder
from tests.video.clips import texture, write_clip
from tests.video.measure import scenes

LIKENESS = 0.2
"""What SigLIP 2 gives a picture and a good description of it."""


@dataclass
class Eyes:
    """Sees one thing in whole frames and another in close-ups. None means that the model cannot be loaded."""

    wide: str | None
    close: str = ""
    name: str = "eyes"

    def embed_scenes(self, texts):
        return WordEmbedder(width=1024).embed(texts)

    def embed_pictures(self, frames):
        if self.wide is None:
            raise ModelFailure("The model could not be downloaded.")
        seen = [self.wide if frame.shape[1] == 320 else self.close or self.wide for frame in frames]
        return LIKENESS * self.embed_scenes(seen) * np.array([[bool(text)] for text in seen])


@pytest.fixture(scope="package")
def library(tmp_path_factory):
    folder = tmp_path_factory.mktemp("library")
    steady = {"shake": 0, "pan": 0, "hand": False}
    clips = {name: getattr(scenes, name)(3, **steady).saved(folder / f"{name}.mp4") for name in ("pendulum", "glide")}
    clips["still"] = write_clip(folder / "still.mp4", [texture()] * 10)
    clips["long"] = write_clip(folder / "long.mp4", [texture()] * 40, fps=1)
    return SimpleNamespace(folder=folder, clips=clips, knowledge=Knowledge(folder, WordEmbedder(width=1024)))


@pytest.fixture
def watch(library, tmp_path, monkeypatch):
    # The stand-ins' vectors are kept out of the real cache. The real model's are used from it, to save making them.
    for module in ("kb.knowledge", "kb.appearances"):
        monkeypatch.setattr(f"{module}.model_cache", lambda: library.folder / "cache")

    def run(clip="still", wide="", close="", says=(), language="en", shows="", question="", rounds=5, chosen=None):
        eyes = Eyes(wide, close)
        models = SimpleNamespace(picture_matcher=eyes, embedder=embedder())
        perception = Perception(library.clips[clip], tmp_path, models)
        cues = [Cue(start_s=4 * n, end_s=4 * n + 4, text=text) for n, text in enumerate(says)]
        transcript = Transcript(cues=cues, language=language)
        speech, inquiry = speech_of(transcript, embedder()), Inquiry(question, perception.info(), transcript)
        inquiry.chosen = chosen
        on_screen = Source(origin="video", label="On screen", quote=shows, start_s=0)
        inquiry.learn([Observation(tool="screen_text", source=on_screen)] if shows else [])
        toolbox = Toolbox(local_tools(Footage(perception), library.knowledge, speech))
        evaluator = Evaluator(Priors(tmp_path / "priors.json"), chapter_idf())
        run.events, run.inquiry = [], inquiry
        loop = Loop(LibraryReasoner(library.knowledge, speech, embedder()), toolbox, evaluator, rounds)
        found = understand(loop, inquiry, run.events.append)
        run.tools = [attempt.call.tool for attempt in inquiry.attempts]
        return found

    return run
