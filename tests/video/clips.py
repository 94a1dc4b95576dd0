"""Small recordings for tests, made with PyAV."""

import os
from collections.abc import Iterable, Sequence
from fractions import Fraction
from pathlib import Path

import av
import cv2
import numpy as np

RED, GREEN, BLUE = (220, 30, 30), (30, 200, 60), (30, 60, 220)
SOUND_RATE = 48_000


def scene(time_s: float = 0, size: tuple[int, int] = (160, 96)) -> np.ndarray:
    """Red at the top left, blue at the top right, and a green ball that crosses the bottom in ten seconds."""
    width, height = size
    pixels = np.full((height, width, 3), 150, np.uint8)
    pixels[: height // 4, : width // 4] = RED
    pixels[: height // 4, -(width // 4) :] = BLUE
    centre = (round(width * (0.1 + 0.08 * (time_s % 10))), height * 3 // 4)
    cv2.circle(pixels, centre, min(size) // 12, GREEN, -1)
    return pixels


def time_shown(pixels: np.ndarray) -> float:
    """The time that `scene` drew, to within about 0.15 s."""
    columns = np.nonzero(pixels[..., 1].astype(int) - pixels[..., [0, 2]].max(axis=2) > 60)[1]
    return (columns.mean() / pixels.shape[1] - 0.1) / 0.08


def texture(seed: int = 0, size: tuple[int, int] = (320, 240)) -> np.ndarray:
    """Overlapping discs: detail at every scale, like a cluttered table."""
    random = np.random.default_rng(seed)
    pixels = np.full((size[1], size[0], 3), 120, np.uint8)
    for radius in np.geomspace(max(size) / 6, 2, 300):
        centre = (int(random.integers(size[0])), int(random.integers(size[1])))
        cv2.circle(pixels, centre, int(radius), random.integers(30, 230, 3).tolist(), -1, cv2.LINE_AA)
    return pixels


def titled(text: str, background: np.ndarray | None = None) -> np.ndarray:
    pixels = np.full((360, 640, 3), 30, np.uint8) if background is None else background.copy()
    for place, line in enumerate(text.splitlines()):
        cv2.putText(pixels, line, (30, 80 + 50 * place), cv2.FONT_HERSHEY_SIMPLEX, 1, (255, 255, 255), 2, cv2.LINE_AA)
    return pixels


def tone(seconds: float, hertz: float = 440, rate: int = SOUND_RATE) -> np.ndarray:
    return (0.4 * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)).astype(np.float32)


def music(seconds: float, rate: int = SOUND_RATE) -> np.ndarray:
    """A plucked tune over a drum."""
    random = np.random.default_rng(1)
    beat = np.arange(rate // 4) / rate
    notes = []
    for step in random.choice([0, 2, 4, 7, 9, 12], round(seconds * 4)):
        string = sum(np.sin(2 * np.pi * 220 * 2 ** (step / 12) * part * beat) / part for part in range(1, 6))
        notes.append(0.25 * string * np.exp(-6 * beat) + 0.2 * random.normal(size=len(beat)) * np.exp(-60 * beat))
    return np.concatenate(notes).astype(np.float32)


def write_clip(
    path: Path,
    frames: Iterable[np.ndarray] | None = None,
    *,
    seconds: float = 2,
    fps: float = 10,
    times_s: Sequence[float] | None = None,
    codec: str = "libx264",
    pix_fmt: str = "yuv420p",
    format: str | None = None,
    options: dict[str, str] | None = None,
    container_options: dict[str, str] | None = None,
    sound: np.ndarray | None = None,
    sound_rate: int = SOUND_RATE,
    sound_codec: str = "aac",
    sound_start_s: float = 0,
    start_s: float = 0,
    rotation: int = 0,
    mirrored: bool = False,
    pixel_aspect: Fraction | None = None,
    transfer: int | None = None,
    metadata: dict[str, str] | None = None,
) -> Path:
    """Without `frames`, it films `scene`. With `frames=[]`, it holds the sound alone."""
    if frames is None:
        frames = [scene(time_s) for time_s in times_s or np.arange(round(seconds * fps)) / fps]
    frames = list(frames)
    rate = Fraction(fps).limit_denominator(1001)
    time_base = Fraction(1, 1000) if times_s else 1 / rate
    with av.open(f"file:{path}", "w", format, container_options=container_options) as container:
        container.metadata.update(metadata or {})
        if frames:
            video = container.add_stream(codec, rate=rate, options=_QUICK.get(codec, {}) | (options or {}))
            video.height, video.width = frames[0].shape[:2]
            video.pix_fmt, video.codec_context.time_base = pix_fmt, time_base
            if rotation or mirrored:
                video.set_display_rotation(rotation, hflip=mirrored)
            if pixel_aspect:
                video.codec_context.sample_aspect_ratio = pixel_aspect
            if transfer:
                context = video.codec_context
                context.color_trc, context.color_primaries, context.colorspace = transfer, 9, 9
        if sound is not None:
            audio = container.add_stream(sound_codec, rate=sound_rate, layout="mono")
        for place, pixels in enumerate(frames):
            frame = av.VideoFrame.from_ndarray(pixels, format="rgb48le" if pixels.dtype == np.uint16 else "rgb24")
            if transfer:
                frame = frame.reformat(format=pix_fmt, dst_colorspace="BT2020", dst_color_range="MPEG")
            frame.pts = round((start_s + (times_s[place] if times_s else place / fps)) / time_base)
            frame.time_base = time_base
            container.mux(video.encode(frame))
        if frames:
            container.mux(video.encode(None))
        if sound is not None:
            piece = av.AudioFrame.from_ndarray(sound.astype(np.float32)[None], format="flt", layout="mono")
            piece.sample_rate, piece.time_base = sound_rate, Fraction(1, sound_rate)
            piece.pts = round((start_s + sound_start_s) * sound_rate)
            container.mux(audio.encode(piece) + audio.encode(None))
    if codec == "libsvtav1" and hasattr(os, "sched_setscheduler"):
        # Run as root, this encoder makes its caller a real-time thread, whose children then starve everything else.
        os.sched_setscheduler(0, os.SCHED_OTHER, os.sched_param(0))
    return path


def write_sound(path: Path, sound: np.ndarray, rate: int = SOUND_RATE, codec: str = "aac") -> Path:
    return write_clip(path, [], sound=sound, sound_rate=rate, sound_codec=codec)


def write_tracks(
    path: Path,
    sounds: Sequence[np.ndarray] = (),
    subtitles: Sequence[tuple[Sequence[tuple[float, float, str]], str]] = (),
    *,
    seconds: int = 8,
    rate: int = 16_000,
    subtitle_codec: str = "mov_text",
) -> Path:
    """Each sound has a row for each channel. Each subtitle track has its cues, and "default", "forced" or ""."""
    is_webm = path.suffix == ".webm"
    with av.open(f"file:{path}", "w") as container:
        video = container.add_stream("libvpx-vp9" if is_webm else "libx264", rate=1, width=160, height=96)
        layouts = [{1: "mono", 2: "stereo", 6: "5.1", 8: "7.1"}[len(sound)] for sound in sounds]
        audios = [container.add_stream("aac", rate=rate, layout=layout) for layout in layouts]
        texts = [container.add_stream(subtitle_codec) for _ in subtitles]
        for stream, (_, flag) in zip(texts, subtitles, strict=True):
            stream.time_base = stream.codec_context.time_base = Fraction(1, 1000)
            stream.codec_context.subtitle_header = _SUBTITLE_HEADER
            if flag:
                stream.disposition = av.stream.Disposition[flag]
        for time_s in range(seconds):
            container.mux(video.encode(av.VideoFrame.from_ndarray(scene(time_s), format="rgb24")))
        container.mux(video.encode(None))
        for stream, sound, layout in zip(audios, sounds, layouts, strict=True):
            piece = av.AudioFrame.from_ndarray(sound.T.astype(np.float32).reshape(1, -1).copy(), "flt", layout)
            piece.sample_rate, piece.time_base, piece.pts = rate, Fraction(1, rate), 0
            container.mux(stream.encode(piece) + stream.encode(None))
        for stream, (cues, _) in zip(texts, subtitles, strict=True):
            for place, (start_s, end_s, text) in enumerate(cues):
                data = text.encode()
                opening = {"mov_text": len(data).to_bytes(2), "ass": b"%d,0,Default,Lee,0,0,0,," % place}
                packet = av.Packet(opening.get(subtitle_codec, b"") + data)
                packet.stream, packet.time_base = stream, Fraction(1, 1000)
                packet.pts = packet.dts = round(start_s * 1000)
                packet.duration = round((end_s - start_s) * 1000)
                container.mux(packet)
    return path


_SUBTITLE_HEADER = (
    b"[Script Info]\nScriptType: v4.00+\n\n[V4+ Styles]\nFormat: Name, Fontname, Fontsize\nStyle: Default,Arial,16\n\n"
    b"[Events]\nFormat: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text\n"
)
_QUICK = {
    "libx264": {"preset": "veryfast", "crf": "18"},
    "libx265": {"preset": "ultrafast", "x265-params": "log-level=none"},
    "libvpx-vp9": {"deadline": "realtime", "cpu-used": "8"},
    "libsvtav1": {"preset": "12"},
}
