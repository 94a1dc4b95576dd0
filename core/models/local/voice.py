"""Speech from KittenTTS, or from Piper when Kitten's weights cannot be had."""

import json
import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from core.domain.errors import ModelFailure, StudioError
from core.domain.files import digest, save
from core.domain.progress import Progress, unwatched
from core.domain.settings import model_cache
from core.models.local.adapter import Adapter
from core.models.local.hub import fetch, on_disk
from core.models.local.onnx_text import open_session, usable_cores
from core.models.protocols import Samples

RETRY_KITTEN_AFTER_S = 24 * 3600

_KITTEN_RATE = 24_000
# kittenml's names for its eight voices, and the keys that every one of its ONNX models knows them by.
_KITTEN_VOICES = {
    "Bella": "expr-voice-2-f", "Jasper": "expr-voice-2-m", "Luna": "expr-voice-3-f", "Bruno": "expr-voice-3-m",
    "Rosie": "expr-voice-4-f", "Hugo": "expr-voice-4-m", "Kiki": "expr-voice-5-f", "Leo": "expr-voice-5-m",
}  # fmt: skip
_PIPER_VOICES = {
    "LJ (American)": "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx",
    "John (American)": "en/en_US/john/medium/en_US-john-medium.onnx",
    "Cori (British)": "en/en_GB/cori/high/en_GB-cori-high.onnx",
}
_PAUSE_S = 0.25


def _joined(pieces: Sequence[Any], rate: int) -> tuple[Samples, int]:
    pause = np.zeros(round(_PAUSE_S * rate), np.float32)
    parts = [part for piece in pieces for part in (np.ravel(piece), pause)]
    return np.clip(np.concatenate(parts or [pause]), -1, 1).astype(np.float32), rate


class Kitten(Adapter[Any]):
    job = "speaking"

    def _files(self, config: Path) -> list[str]:
        with self._explaining():
            named = json.loads(config.read_bytes())
            return ["config.json", named["model_file"], named["voices"]]

    def is_ready(self) -> bool:
        config = on_disk(self.model, "config.json")
        with suppress(ModelFailure):
            return config is not None and all(on_disk(self.model, file) for file in self._files(config))
        return False

    def prepare(self) -> Path:
        config = fetch(self.model, ["config.json"], self.progress) / "config.json"
        return fetch(self.model, self._files(config), self.progress)

    def _load(self, folder: Path) -> Any:
        from kittenml import KittenTTS

        model = KittenTTS(str(folder), backend="cpu")
        logging.getLogger("phonemizer").setLevel(logging.ERROR)
        return model

    def voices(self) -> Sequence[str]:
        return tuple(_KITTEN_VOICES)

    def speak(self, text: str, voice: str, speed: float) -> tuple[Samples, int]:
        name = voice if voice in _KITTEN_VOICES else self.voices()[0]
        with self._running() as model:
            key = name if name in model.model.voice_aliases else _KITTEN_VOICES[name]
            # `generate` prints its text to standard output; the stream does not.
            return _joined(list(model.generate_stream(model.normalize_text(text), key, speed)), _KITTEN_RATE)


class Piper(Adapter[dict[str, Any]]):
    job = "speaking"
    files = tuple(next(iter(_PIPER_VOICES.values())) + suffix for suffix in ("", ".json"))

    def _load(self, folder: Path) -> dict[str, Any]:
        logging.getLogger("piper").setLevel(logging.ERROR)
        return {}  # Each voice is a model of its own, loaded when it is first chosen.

    def fetch_voice(self, voice: str) -> Path:
        file = _PIPER_VOICES[voice]
        return fetch(self.model, [file, f"{file}.json"], self.progress) / file

    def voices(self) -> Sequence[str]:
        return tuple(_PIPER_VOICES)

    def speak(self, text: str, voice: str, speed: float) -> tuple[Samples, int]:
        name = voice if voice in _PIPER_VOICES else self.voices()[0]
        with self._running() as loaded:
            from piper import PiperConfig, PiperVoice, SynthesisConfig

            if name not in loaded:
                graph = self.fetch_voice(name)
                config = PiperConfig.from_dict(json.loads(Path(f"{graph}.json").read_bytes()))
                # Optimising the graph takes as long as it saves on a minute of speech.
                loaded[name] = PiperVoice(session=open_session(graph, usable_cores(), optimise=False), config=config)
            speaker = loaded[name]
            chunks = speaker.synthesize(text, SynthesisConfig(length_scale=speaker.config.length_scale / speed))
            return _joined([chunk.audio_float_array for chunk in chunks], speaker.config.sample_rate)


class LocalVoice:
    job = "speaking"

    def __init__(self, kitten_model: str, piper_model: str, progress: Progress = unwatched) -> None:
        self._kitten, self._piper = Kitten(kitten_model, progress), Piper(piper_model, progress)

    @cached_property
    def _speaker(self) -> Kitten | Piper:
        return self._kitten if self._kitten.is_ready() or (self._is_retry_due() and self._got_kitten()) else self._piper

    @property
    def _refusal(self) -> Path:
        return model_cache() / "models" / f"unavailable-{digest(self._kitten.model)}"

    def _is_retry_due(self) -> bool:
        try:
            return time.time() - self._refusal.stat().st_mtime > RETRY_KITTEN_AFTER_S
        except OSError:
            return True

    def _got_kitten(self) -> bool:
        try:
            self._kitten.prepare()
        except ModelFailure as failure:
            with suppress(StudioError):
                save(self._refusal, str(failure))
            return False
        return True

    @property
    def name(self) -> str:
        """Names whichever speaks. It loads nothing, but finding out means asking for Kitten's files once a day."""
        return f"{'KittenTTS' if self._speaker is self._kitten else 'Piper'} ({self._speaker.model})"

    @property
    def model(self) -> str:
        return f"{self._kitten.model} or {self._piper.model}"

    def is_ready(self) -> bool:
        return self._kitten.is_ready() or self._piper.is_ready()

    def prepare(self) -> None:
        """Try Kitten again now, and fetch every one of Piper's voices if it still cannot be had."""
        self.__dict__.pop("_speaker", None)
        if not self._got_kitten():
            for voice in self._piper.voices():
                self._piper.fetch_voice(voice)

    def voices(self) -> Sequence[str]:
        return self._speaker.voices()

    def speak(self, text: str, voice: str, speed: float) -> tuple[Samples, int]:
        # eSpeak is handed a C string, which a NUL would cut short.
        words = " ".join(text.replace("\0", " ").encode(errors="ignore").decode().split())
        pace = min(2.0, max(0.5, speed))
        if self._speaker is self._kitten:
            try:
                return self._kitten.speak(words, voice, pace)
            except ModelFailure:  # Damaged weights are no reason to leave a safety note unspoken.
                self._speaker = self._piper
        return self._piper.speak(words, voice, pace)
