"""The instruments as the loop calls them: on a file, a span and a region. Each gives [] if it finds nothing."""

import math
import threading
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

from core.domain.errors import BadInput
from core.domain.evidence import Box, Calibration, Reading
from core.video.measure.burst import read_burst
from core.video.measure.event_detection import Event, picture_events, sound_events, strongest_first, where_it_moves
from core.video.measure.flame import read_flame
from core.video.measure.frame_arrays import (
    MOST_FPS,
    OVERVIEW_FRAMES,
    WHOLE_FRAME,
    WINDOW_S,
    Array,
    FrameArrays,
    Stills,
    busiest_windows,
    read_footage,
)
from core.video.measure.lasting_changes import read_lasting_changes
from core.video.measure.light_changes import read_light
from core.video.measure.motion_classification import read_motion
from core.video.measure.pitch import RATE, read_pitch
from core.video.measure.shots import Shot, split_into_shots
from core.video.probe import probe
from core.video.sound import read_sound

UNCALIBRATED = Calibration()
SOUND_S = 60
MOST_SOUND_PARTS = 10
MOST_OF_A_SIGN = 2


def measure_motion(
    path: Path, start_s: float = 0, end_s: float | None = None, region: Box | None = None,
    calibration: Calibration = UNCALIBRATED, stills: Stills | None = None,
) -> list[Reading]:  # fmt: skip
    """How things move, strongest reading first."""
    decoded = _decoded(path, start_s, end_s, region, stills)
    with decoded.lock:
        return motion_in(decoded.shots, calibration)


def measure_change(
    path: Path, start_s: float = 0, end_s: float | None = None, region: Box | None = None,
    calibration: Calibration = UNCALIBRATED, stills: Stills | None = None,
) -> list[Reading]:  # fmt: skip
    """Colour, level, growth, flame, light and bursts, strongest reading first."""
    decoded = _decoded(path, start_s, end_s, region, stills)
    with decoded.lock:
        return change_in(decoded.shots, calibration, split_into_shots(decoded.overview) if decoded.is_long else [])


def measure_sound(
    path: Path, start_s: float = 0, end_s: float | None = None, region: Box | None = None,
    calibration: Calibration = UNCALIBRATED,
) -> list[Reading]:  # fmt: skip
    """A rising or falling pitch, strongest reading first. Sound has no region, so that is ignored."""
    start_s, end_s = _span(path, start_s, end_s)
    return _strongest(
        [r for at, samples in _sounds(path, start_s, end_s) for r in read_pitch(samples, at, calibration)]
    )


def find_events(
    path: Path, start_s: float = 0, end_s: float | None = None, stills: Stills | None = None
) -> list[Event]:
    """The moments when something happens, strongest first."""
    decoded = _decoded(path, start_s, end_s, None, stills)
    with decoded.lock:
        overview = decoded.overview
    events = picture_events(overview)
    events += [
        event for at, samples in _sounds(path, decoded.start_s, decoded.end_s) for event in sound_events(samples, at)
    ]
    length = decoded.end_s - decoded.start_s
    times = strongest_first(events, max(min(0.5, length / 5), length / 60))
    return [Event(time_s=time_s, region=where_it_moves(overview, time_s)) for time_s in times]


def motion_in(shots: list[Shot], calibration: Calibration = UNCALIBRATED) -> list[Reading]:
    return _strongest([reading for shot in shots for reading in read_motion(shot, calibration)])


def change_in(
    shots: list[Shot], calibration: Calibration = UNCALIBRATED, sparse: list[Shot] | None = None
) -> list[Reading]:
    """`sparse` shots have frames too far apart to show anything but slow changes."""
    readings = [reading for shot in sparse or [] for reading in read_lasting_changes(shot, calibration)]
    slow = {reading.sign for reading in readings}
    for shot in shots:
        # A burst, a flame or a lamp changes the look of everything near it, which is no second finding.
        if sudden := [r for read in (read_burst, read_flame) if (r := read(shot, calibration))]:
            readings += sudden
        elif light := read_light(shot, calibration):
            readings.append(light)
        if not any(reading.sign == "burst" for reading in sudden) and (sudden or not light):
            readings += [reading for reading in read_lasting_changes(shot, calibration) if reading.sign not in slow]
    return _strongest(readings)


def _strongest(readings: list[Reading]) -> list[Reading]:
    kept: list[Reading] = []
    for reading in sorted(readings, key=lambda reading: reading.strength, reverse=True):
        if sum(other.sign == reading.sign for other in kept) < MOST_OF_A_SIGN:
            kept.append(reading)
    return kept


@dataclass(frozen=True)
class _DecodedSpan:
    """The frames of one span, decoded once for all the instruments."""

    path: Path
    start_s: float
    end_s: float
    view: Box
    stills: Stills | None
    lock: threading.Lock = field(default_factory=threading.Lock)
    """The instruments of one plan run together, and would each decode and track the same frames."""

    @property
    def is_long(self) -> bool:
        return self.end_s - self.start_s > WINDOW_S

    @cached_property
    def overview(self) -> FrameArrays:
        fps = OVERVIEW_FRAMES / (self.end_s - self.start_s) if self.is_long else MOST_FPS
        return read_footage(self.path, self.start_s, self.end_s, fps, self.view, self.stills)

    @cached_property
    def shots(self) -> list[Shot]:
        if not self.is_long:
            return split_into_shots(self.overview)
        windows = busiest_windows(self.overview, self.start_s, self.end_s)
        return [
            shot for a, b in windows for shot in split_into_shots(read_footage(self.path, a, b, MOST_FPS, self.view))
        ]


@lru_cache(maxsize=1)
def _latest_span(
    path: Path, version: tuple[int, int], start_s: float, end_s: float | None, view: Box, stills: Stills | None
) -> _DecodedSpan:
    return _DecodedSpan(path, *_span(path, start_s, end_s), view, stills)


_choosing = threading.Lock()


def _decoded(
    path: Path, start_s: float, end_s: float | None, region: Box | None, stills: Stills | None
) -> _DecodedSpan:
    view = region or WHOLE_FRAME
    if min(view.right - view.left, view.bottom - view.top) < 0.05:
        raise BadInput("The region is too small to measure. Mark one at least a twentieth of the picture each way.")
    file = path.stat()
    with _choosing:
        return _latest_span(path, (file.st_mtime_ns, file.st_size), start_s, end_s, view, stills)


def _span(path: Path, start_s: float, end_s: float | None) -> tuple[float, float]:
    duration = probe(path).duration_s
    end_s = duration if end_s is None else min(end_s, duration)
    if not 0 <= start_s < end_s:
        raise BadInput(
            f"There is nothing to measure from {start_s:g} s to {end_s:g} s. "
            f"Choose a span between 0 and {duration:.1f} s."
        )
    return start_s, end_s


def _sounds(path: Path, start_s: float, end_s: float) -> list[tuple[float, Array]]:
    """All of the sound in parts, or evenly spread parts of a very long span."""
    count = min(MOST_SOUND_PARTS, math.ceil((end_s - start_s) / SOUND_S))
    step = (end_s - start_s) / count
    starts = (start_s + step * np.arange(count)).tolist()
    return [(at, read_sound(path, RATE, at, at + min(step, SOUND_S))) for at in starts]
