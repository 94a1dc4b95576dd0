"""Finding where someone speaks, and packing those stretches into Whisper's 30-second windows."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from core.domain.progress import Progress
from core.models.protocols import SPEECH_RATE, Samples

_WINDOW_S = 29.5
_BLOCK_S = 600  # The detector copies what it is given three times over.
_PAD_S = 0.25
_LEAST_PEAK = 1e-3


@dataclass(frozen=True)
class Window:
    spans: tuple[tuple[int, int], ...]
    """Ranges of samples, heard one after another with the silence between them left out."""

    @property
    def length_s(self) -> float:
        return sum(end - start for start, end in self.spans) / SPEECH_RATE

    def sound(self, samples: Samples) -> Samples:
        return np.concatenate([samples[start:end] for start, end in self.spans])

    def place(self, start_s: float, end_s: float) -> tuple[float, float]:
        """A word's times in the recording. It belongs to the stretch that holds most of it."""
        offset_s, best = 0.0, (-np.inf, 0.0, 0.0)
        for start, end in self.spans:
            length_s, origin_s = (end - start) / SPEECH_RATE, start / SPEECH_RATE
            first_s, last_s = max(start_s - offset_s, 0), min(end_s - offset_s, length_s)
            # Whisper counts a pause as the start of the next word, so a stretch's padded tail is no claim to it.
            claim_s = min(last_s, length_s - _PAD_S) - first_s
            if claim_s > best[0]:
                best = (claim_s, origin_s + min(first_s, length_s), origin_s + max(last_s, min(first_s, length_s)))
            offset_s += length_s
        return best[1], best[2]


def speech_windows(samples: Samples, progress: Progress) -> list[Window]:
    spans = list(_speech_spans(samples, progress))
    windows = []
    while spans:
        lengths_s = np.cumsum([end - start for start, end in spans[:200]]) / SPEECH_RATE
        count = max(1, int(np.searchsorted(lengths_s, _WINDOW_S, side="right")))
        if count < len(spans):
            # End at the longest pause near the end, since Whisper closes a sentence wherever its window does.
            late = [each for each in range(1, count + 1) if lengths_s[each - 1] >= _WINDOW_S - 4] or [count]
            count = max(reversed(late), key=lambda each: spans[each][0] - spans[each - 1][1])
        windows.append(Window(tuple(spans[:count])))
        del spans[:count]
    return windows


def speech_seconds(samples: Samples, progress: Progress) -> float:
    return sum(end - start for start, end in _speech_spans(samples, progress)) / SPEECH_RATE


def _speech_spans(samples: Samples, progress: Progress) -> Iterator[tuple[int, int]]:
    from faster_whisper.vad import VadOptions, get_speech_timestamps

    options = VadOptions(
        min_speech_duration_ms=150,
        min_silence_duration_ms=250,
        speech_pad_ms=round(_PAD_S * 1000),
        max_speech_duration_s=_WINDOW_S,
    )
    for first in range(0, len(samples), _BLOCK_S * SPEECH_RATE):
        progress("Listening for speech", first / len(samples))
        block = samples[first : first + _BLOCK_S * SPEECH_RATE]
        peak = float(np.abs(block).max())
        if peak > _LEAST_PEAK:
            # A voice across the classroom is too faint for the detector until it is turned up.
            for span in get_speech_timestamps(block * np.float32(0.9 / peak), options):
                yield first + span["start"], first + span["end"]
