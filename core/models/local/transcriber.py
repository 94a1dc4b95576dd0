"""Whisper, converted once to eight bits, and given only the stretches where someone speaks."""

import math
import shutil
import zlib
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from core.domain.evidence import Transcript
from core.domain.progress import Progress
from core.models.local.conversion import Converted
from core.models.local.ctranslate_writer import write_for_ctranslate
from core.models.local.cue_building import TimedWord, sentence_cues
from core.models.local.onnx_text import open_session, usable_cores
from core.models.local.speech_windows import Window, speech_windows
from core.models.local.whisper_encoder import write_encoder
from core.models.protocols import Samples

_WINDOWS_PER_TURN = 8
_MAX_TOKENS = 448
_OPENING_MARKS, _CLOSING_MARKS = "\"'“¿¡([{-", "...\"'。,，!！?？:：;%”)]}、"
# Whisper's own signs of a reading that is looping, or that is a guess at noise.
_MOST_COMPRESSION, _LEAST_LOG_PROBABILITY, _MOST_NO_SPEECH = 2.4, -1.0, 0.6


class Whisper(Converted[tuple[Any, Any]]):
    job = "turning speech into text"
    files = (
        "config.json", "generation_config.json", "preprocessor_config.json", "tokenizer.json", "tokenizer_config.json",
        "model.safetensors",
    )  # fmt: skip
    recipe = "whisper-split-int8"
    products = ("model.bin", "encoder.onnx", "config.json", "tokenizer.json")

    def _convert(self, source: Path, target: Path) -> None:
        write_for_ctranslate(source, target)
        write_encoder(source, target / "encoder.onnx")
        for file in ("tokenizer.json", "preprocessor_config.json"):
            shutil.copyfile(source / file, target / file)

    def _load(self, folder: Path) -> tuple[Any, Any]:
        from faster_whisper import WhisperModel

        # One thread to a worker: threads that share a sum wait for each other whenever video decoding takes a core.
        threads = usable_cores() // _workers()
        whisper = WhisperModel(str(folder), "cpu", compute_type="int8", cpu_threads=threads, num_workers=_workers())
        return whisper, open_session(folder / "encoder.onnx", threads)

    def transcribe(self, samples: Samples, progress: Progress) -> Transcript:
        with self._explaining():
            windows = speech_windows(samples, progress)
        words: list[TimedWord] = []
        english: list[TimedWord] = []
        language = None
        for first in range(0, len(windows), _WINDOWS_PER_TURN):
            progress("Writing down the narration", first / len(windows))
            turn = windows[first : first + _WINDOWS_PER_TURN]
            size = math.ceil(len(turn) / _workers())
            batches = [turn[start : start + size] for start in range(0, len(turn), size)]
            with self._running() as (whisper, encoder), ThreadPoolExecutor(_workers()) as pool:
                heard = list(pool.map(partial(_encode, whisper, encoder, samples), batches))
                language = language or _language(whisper, pool, heard, batches)
                words += chain.from_iterable(pool.map(partial(_words, whisper, "transcribe", language), heard, batches))
                if language != "en":
                    translate = partial(_words, whisper, "translate", language)
                    english += chain.from_iterable(pool.map(translate, heard, batches))
        if not words or language is None:
            return Transcript()
        return Transcript(
            cues=tuple(sentence_cues(words)),
            source="speech",
            language=language,
            translation=tuple(sentence_cues(english)),
        )


def _workers() -> int:
    return min(usable_cores(), 4)


def _encode(whisper: Any, encoder: Any, samples: Samples, windows: Sequence[Window]) -> Any:
    from ctranslate2 import StorageView
    from faster_whisper.audio import pad_or_trim

    features = [pad_or_trim(whisper.feature_extractor(window.sound(samples))[..., :-1]) for window in windows]
    return StorageView.from_array(np.concatenate([encoder.run(None, {"features": each[None]})[0] for each in features]))


def _language(whisper: Any, pool: ThreadPoolExecutor, heard: Sequence[Any], batches: Sequence[Sequence[Window]]) -> str:
    """Voted by the first few minutes, so that a jingle or a greeting at the start does not decide."""
    if not whisper.model.is_multilingual:
        return "en"
    votes: dict[str, float] = defaultdict(float)
    for guessed, windows in zip(pool.map(whisper.model.detect_language, heard), batches, strict=True):
        for window, guesses in zip(windows, guessed, strict=True):
            for token, probability in guesses:
                votes[token[2:-2]] += probability * window.length_s
    return max(votes, key=votes.__getitem__)


def _words(whisper: Any, task: str, language: str, heard: Any, windows: Sequence[Window]) -> list[TimedWord]:
    from faster_whisper.tokenizer import Tokenizer
    from faster_whisper.transcribe import get_suppressed_tokens, merge_punctuations

    tokenizer = Tokenizer(whisper.hf_tokenizer, whisper.model.is_multilingual, task, language)

    def read(**options: Any) -> list[Any]:
        return list(
            whisper.model.generate(
                heard,
                [whisper.get_prompt(tokenizer, [], without_timestamps=True)] * len(windows),
                max_length=_MAX_TOKENS,
                suppress_tokens=list(get_suppressed_tokens(tokenizer, [-1])),
                return_scores=True,
                return_no_speech_prob=True,
                **options,
            )
        )

    def is_looping(result: Any) -> bool:
        text = tokenizer.decode(result.sequences_ids[0]).encode()
        return len(text) > _MOST_COMPRESSION * len(zlib.compress(text))

    results = read(beam_size=1)
    if any(map(is_looping, results)):
        again = read(beam_size=1, no_repeat_ngram_size=8, repetition_penalty=1.1)
        results = [second if is_looping(first) else first for first, second in zip(results, again, strict=True)]
    tokens = [[token for token in result.sequences_ids[0] if token < tokenizer.eot] for result in results]
    frames = [max(2, int(window.length_s * whisper.frames_per_second)) for window in windows]
    aligned = whisper.find_alignment(tokenizer, tokens, heard, frames)
    for timed in aligned:
        merge_punctuations(timed, _OPENING_MARKS, _CLOSING_MARKS)
    return [
        TimedWord(*window.place(float(word["start"]), float(word["end"])), word["word"])
        for window, result, timed in zip(windows, results, aligned, strict=True)
        if result.scores[0] >= _LEAST_LOG_PROBABILITY or result.no_speech_prob <= _MOST_NO_SPEECH
        for word in timed
        if word["word"]
    ]
