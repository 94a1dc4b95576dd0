"""Frames held as arrays, and the choice of which ones to hold when a span is long."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from core.domain.evidence import Box
from core.models.protocols import Pixels
from core.video.decode import iter_frames, key_frames_within
from core.video.probe import probe

Array = NDArray[Any]
Stills = Callable[[float, float, float], Iterator[tuple[float, Pixels]] | None]
"""Given a span and a rate: frames that were decoded for something else, if there are enough of them."""

WHOLE_FRAME = Box(left=0, top=0, right=1, bottom=1)
SIDE = 320
"""The longer side at which frames are analysed. Sizes in pixels throughout this package assume it."""
MOST_FPS = 30
WINDOW_S = 16
"""The longest stretch that is analysed frame by frame."""
OVERVIEW_FRAMES = 120
SPARSEST_S = 10.5
"""The widest gap between key frames that is accepted to save decoding a large video twice."""


@dataclass(frozen=True)
class FrameArrays:
    times: Array
    frames: list[Pixels]
    view: Box = WHOLE_FRAME
    """The part of the video's frame that `frames` show."""


def read_footage(
    path: Path, start_s: float, end_s: float, fps: float, view: Box, stills: Stills | None = None
) -> FrameArrays:
    zoom = min(3, 1 / max(view.right - view.left, view.bottom - view.top))
    times, frames = [], []
    for time, frame in _frames(path, start_s, end_s, fps, round(SIDE * zoom), stills):
        height, width = frame.shape[:2]
        top, left = int(view.top * height), int(view.left * width)
        times.append(time)
        frames.append(frame[top : round(view.bottom * height), left : round(view.right * width)].copy())
    return FrameArrays(np.array(times), frames, view)


def _frames(
    path: Path, start_s: float, end_s: float, fps: float, side: int, stills: Stills | None
) -> Iterator[tuple[float, Pixels]]:
    """Frames that are far apart are taken from key frames, so that an hour costs little more than a few minutes."""
    if stills and (found := stills(start_s, end_s, fps)):
        return ((time, shrink(frame, side)) for time, frame in found)
    gap = 1 / fps
    if gap >= 1 and key_frames_within(path, max(2 * gap, SPARSEST_S if probe(path).height >= 720 else 0)):
        return iter_frames(path, start_s, end_s, fps, side, "NONKEY")
    return iter_frames(path, start_s, end_s, fps, side, "NONREF" if gap > 0.3 else "DEFAULT")


def shrink(frame: Array, side: int) -> Array:
    scale = min(1, side / max(frame.shape[:2]))
    size = (max(1, round(frame.shape[1] * scale)), max(1, round(frame.shape[0] * scale)))
    return cv2.resize(frame, size, interpolation=cv2.INTER_AREA)


def grey(frame: Array) -> Array:
    return cv2.cvtColor(frame, cv2.COLOR_RGB2GRAY)


def strongest_channel(picture: Array) -> Array:
    red, green, blue = cv2.split(picture)
    return cv2.max(cv2.max(red, green), blue)


def difference(one: Array, other: Array) -> Array:
    return strongest_channel(cv2.absdiff(one, other))


def spread_evenly(count: int, most: int) -> Array:
    """At most `most` indices into `count` things, from the first to the last."""
    return np.linspace(0, count - 1, min(count, most)).round().astype(int)


def activity(frames: list[Pixels]) -> Array:
    """The share of the picture that changed between each frame and the one before it."""
    small = [shrink(frame, SIDE // 2) for frame in frames]
    return np.array([0, *((difference(a, b) > 20).mean() for a, b in pairwise(small))])


def busiest_windows(overview: FrameArrays, start_s: float, end_s: float) -> list[tuple[float, float]]:
    """The stretch with the most lasting movement, and the one round the most sudden movement."""
    if len(overview.frames) < 3:
        return []
    changed = activity(overview.frames)
    # A cut changes one sample only; movement changes its neighbour too.
    lasting = np.minimum(changed, np.append(changed[1:], 0))
    reach = max(1, int(np.searchsorted(overview.times, overview.times[0] + WINDOW_S)) - 1)
    totals = np.convolve(np.sqrt(lasting), np.ones(min(reach, len(lasting))), "valid")
    busiest = overview.times[totals.argmax()]
    sudden = overview.times[np.diff(lasting, prepend=0).argmax()]
    starts = [busiest] if busiest <= sudden <= busiest + WINDOW_S else [busiest, sudden - WINDOW_S * 0.6]
    kept = sorted(float(np.clip(start, start_s, end_s - WINDOW_S)) for start in starts)
    return [(start, start + WINDOW_S) for start in kept]
