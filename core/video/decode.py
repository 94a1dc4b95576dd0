"""The frames of a video, at the times that a player shows them."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Literal

import av
from av.container import InputContainer
from av.video.frame import VideoFrame
from av.video.stream import VideoStream

from core.domain.errors import BadInput
from core.models.protocols import Pixels
from core.video.container import SAVE_AGAIN, opened, origin_s, picture_stream
from core.video.display import Display

PRINT_SIDE = 960
Skip = Literal["DEFAULT", "NONREF", "NONKEY"]
"""Which frames the decoder leaves out: none, those that no other frame needs, or all but the key frames."""

_SLACK_S = 0.002  # Matroska rounds times to the millisecond.
_EARLY_S = 10  # A seek in a file without an index can land late.


def iter_frames(
    path: Path,
    start_s: float = 0,
    end_s: float | None = None,
    fps: float | None = None,
    max_side: int | None = PRINT_SIDE,
    skip: Skip = "DEFAULT",
) -> Iterator[tuple[float, Pixels]]:
    """Every frame from `start_s` to just before `end_s`, or at most `fps` a second. Sound alone gives none."""
    with opened(path) as container:
        stream = picture_stream(container)
        if stream is None:
            return
        display, due_s = None, start_s

        def is_due(time_s: float) -> bool:
            return time_s >= due_s - _SLACK_S

        last_s = (math.inf if end_s is None else end_s) - _SLACK_S
        if skip == "NONKEY":
            frames = _key_frames(container, stream, start_s, last_s, is_due)
        else:
            frames = timed_frames(container, stream, start_s, skip)
        for time_s, frame in frames:
            if time_s >= last_s:
                return
            if not is_due(time_s):
                continue
            if fps:
                due_s = start_s + (math.floor((time_s + _SLACK_S - start_s) * fps + 1e-9) + 1) / fps
            display = display or Display(stream, frame)
            yield time_s, display.pixels(frame, max_side)


def frame_at(path: Path, time_s: float, max_side: int | None = PRINT_SIDE) -> Pixels:
    """What a player paused at that time shows. Past the end, that is the last frame."""
    (pixels,) = frames_at(path, [time_s], max_side)
    return pixels


def frames_at(path: Path, times_s: Sequence[float], max_side: int | None = PRINT_SIDE) -> list[Pixels]:
    """The same for rising times that are close together, in one pass. Each alone would start from a key frame."""
    with opened(path) as container:
        stream = picture_stream(container)
        if stream is None:
            raise BadInput(f"{path.name} is a sound recording, so it has no frames. Use a drawing or a photo instead.")
        frames = timed_frames(container, stream, times_s[0])
        if (coming := next(frames, None)) is None:
            raise BadInput(f"The picture in {path.name} is damaged. {SAVE_AGAIN}")
        shown, pictures = coming[1], []
        for time_s in times_s:
            while coming and coming[0] <= time_s + _SLACK_S:
                shown, coming = coming[1], next(frames, None)
            pictures.append(Display(stream, shown).pixels(shown, max_side))
        return pictures


def timed_frames(
    container: InputContainer, stream: VideoStream, from_s: float = 0, skip: Skip = "DEFAULT"
) -> Iterator[tuple[float, VideoFrame]]:
    """Stored frames with rising times, from the last key frame before `from_s`. The container must be unread."""
    stream.thread_type = "AUTO"
    stream.codec_context.skip_frame = skip
    if from_s <= 0:
        return _decoded(container, stream)
    # Files without an index (MPEG-TS, some Ogg and AVI) can land late, so step back until the time is covered.
    back_s = 0.0
    while True:
        target_s = min(from_s, (container.duration or math.inf) / av.time_base) - back_s
        seek_s = origin_s(container) + (target_s if target_s > 0 else -1)
        try:
            container.seek(int(seek_s / (stream.time_base or 1)), stream=stream)
        except av.FFmpegError:
            if target_s <= 0:
                container.seek(0)
        frames = _decoded(container, stream)
        first = next(frames, None)
        if target_s <= 0 or (first and first[0] <= from_s + _SLACK_S and first[1].key_frame):
            return chain([first] if first else [], frames)
        back_s = max(1.0, back_s * 4)


def _decoded(container: InputContainer, stream: VideoStream) -> Iterator[tuple[float, VideoFrame]]:
    zero_s, step_s = origin_s(container), 1 / float(stream.guessed_rate or 25)
    time_base = float(stream.time_base or 0)
    is_avi = container.format.name == "avi"
    last_s = None
    for packet in container.demux(stream):
        try:
            frames = packet.decode()
        except av.InvalidDataError:  # Players step over a damaged frame too.
            continue
        for frame in frames:
            # AVI times packets only in the order of decoding, which runs ahead by the frames held for reordering.
            stamp, held = (frame.dts, stream.codec_context.reorder_depth) if is_avi else (frame.pts, 0)
            time_s = None if stamp is None else max(0.0, stamp * time_base - zero_s - held * step_s)
            if time_s is None or (last_s is not None and time_s <= last_s):
                time_s = 0.0 if last_s is None else last_s + step_s
            last_s = time_s
            yield round(time_s, 6), frame


def _key_frames(
    container: InputContainer, stream: VideoStream, start_s: float, end_s: float, is_due: Callable[[float], bool]
) -> Iterator[tuple[float, VideoFrame]]:
    """Each is decoded alone, and only if it is due. A decoder left to itself works several frames ahead."""
    decoder, zero_s = stream.codec_context, origin_s(container)
    decoder.thread_type, decoder.thread_count = "NONE", 1
    if start_s > _EARLY_S:
        with suppress(av.FFmpegError):  # A file that cannot seek is read from its start.
            container.seek(int((zero_s + start_s - _EARLY_S) / (stream.time_base or 1)), stream=stream)
    for packet in container.demux(stream):
        stamp = packet.dts if packet.pts is None or container.format.name == "avi" else packet.pts
        if stamp is None or not packet.is_keyframe or packet.is_discard:
            continue
        time_s = round(max(0.0, float(stamp * (stream.time_base or 0)) - zero_s), 6)
        if time_s >= end_s:
            return
        if is_due(time_s):
            with suppress(av.InvalidDataError):
                yield from ((time_s, frame) for frame in (decoder.decode(packet) + decoder.decode(None))[:1])
            decoder.flush_buffers()


def key_frames_within(path: Path, gap_s: float) -> bool:
    """Whether a key frame comes at least every `gap_s` seconds. Nothing is decoded to find out."""
    with opened(path) as container:
        stream = picture_stream(container)
        if stream is None:
            return False
        key_s = origin_s(container)
        for packet in container.demux(stream):
            if (stamp := packet.dts if packet.pts is None else packet.pts) is not None:
                time_s = float(stamp * (stream.time_base or 0))
                if time_s - key_s > gap_s:
                    return False
                if packet.is_keyframe:
                    key_s = time_s
        return True
