"""Text subtitles that are stored inside a video."""

from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

import av
import pycld2
from av.container import InputContainer
from av.stream import Disposition
from av.subtitles.subtitle import AssSubtitle

from core.domain.evidence import Transcript
from core.video.caption_formats import Block, substation_lines
from core.video.captions import MAX_CAPTION_BYTES, transcript_of
from core.video.container import opened, origin_s
from core.video.timecode import fit_to_video

_TEXT_CODECS = ("mov_text", "subrip", "srt", "ass", "ssa", "webvtt", "text")
_LEAST_LETTERS, _LEAST_LETTERS_PER_S = 60, 3
"""Unbroken speech has about eleven letters a second."""
_PARTS, _LEAST_PARTS = 10, 7
_MOST_DIGITS = 0.3


class Subtitles(NamedTuple):
    transcript: Transcript
    is_whole: bool
    """Whether they can stand for all the speech. A forced track, a title or a credit cannot."""


def read_subtitles(path: Path, duration_s: float) -> Subtitles:
    """The best track: a whole one, then an English one, then the default. Subtitles drawn as pictures are not read."""
    ranked = []
    with opened(path) as container:
        for index, blocks in _tracks(container).items():
            stream = container.streams[index]
            words = fit_to_video(transcript_of(blocks), duration_s)
            if not words.cues or _is_telemetry(words.text):
                continue
            words = words.but(language=_language(words.text))
            is_whole = not stream.disposition & Disposition.forced and _fills(words, duration_s)
            is_english = words.language == "en"
            is_default = bool(stream.disposition & Disposition.default)
            rank = (is_whole, is_english, is_whole and is_default, letters_in(words))
            ranked.append((rank, Subtitles(words, is_whole)))
    return max(ranked, key=lambda each: each[0])[1] if ranked else Subtitles(Transcript(), False)


def letters_in(transcript: Transcript) -> int:
    return sum(map(str.isalpha, transcript.text))


def _tracks(container: InputContainer) -> dict[int, list[Block]]:
    streams = [
        stream
        for stream in container.streams.subtitles
        if stream.codec_context is not None and stream.codec_context.name in _TEXT_CODECS
    ]
    tracks: dict[int, list[Block]] = defaultdict(list)
    zero_s, size = origin_s(container), 0
    for packet in container.demux(streams) if streams else ():
        if (size := size + packet.size) > MAX_CAPTION_BYTES:
            break
        if packet.pts is None:
            continue
        try:
            events = [event.ass for event in packet.decode() if isinstance(event, AssSubtitle)]
        except av.FFmpegError:  # One damaged cue does not spoil the rest.
            continue
        # FFmpeg gives every text format as a SubStation event, whose ninth field is the text.
        lines = [
            line for event in events for line in substation_lines(event.decode(errors="replace").split(",", 8)[-1])
        ]
        start_s = float(packet.pts * packet.time_base) - zero_s
        end_s = start_s + float((packet.duration or 0) * packet.time_base)
        if lines:
            tracks[packet.stream.index].append(Block(round(max(0, start_s), 3), round(max(0, end_s), 3), lines))
    return tracks


def _is_telemetry(text: str) -> bool:
    """Drones and cameras log their settings, the date and their position as subtitles."""
    return sum(map(str.isdigit, text)) > max(20, _MOST_DIGITS * sum(map(str.isalnum, text)))


def _fills(transcript: Transcript, duration_s: float) -> bool:
    letters = sum(character.isalpha() for text in {cue.text for cue in transcript.cues} for character in text)
    part_s = duration_s / _PARTS
    parts = sum(
        any(cue.start_s < (part + 1) * part_s and cue.end_s > part * part_s for cue in transcript.cues)
        for part in range(_PARTS)
    )
    return letters >= max(_LEAST_LETTERS, _LEAST_LETTERS_PER_S * duration_s) and parts >= _LEAST_PARTS


def _language(text: str) -> str:
    """By the words, since a track's own tag is often missing or left at English."""
    _, _, languages = pycld2.detect("".join(c if c.isprintable() else " " for c in text), isPlainText=True)
    code = str(languages[0][1]).split("-")[0]
    # Terse English is taken for Latin or Scots.
    return "en" if code in ("un", "xx", "la", "sco") else {"iw": "he", "jw": "jv"}.get(code, code)
