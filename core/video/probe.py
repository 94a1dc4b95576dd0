"""What a media file holds, or why it cannot be used."""

from pathlib import Path

import av
from av.container import InputContainer

from core.domain.errors import BadInput
from core.domain.evidence import VideoInfo
from core.domain.files import digest
from core.domain.origin import clock
from core.video.channels import sound_tracks
from core.video.container import SAVE_AGAIN, opened, origin_s, picture_stream
from core.video.decode import timed_frames
from core.video.display import Display

MAX_BYTES = 8_000_000_000
MAX_DURATION_S = 4 * 3600
MAX_SIDE = 8192

VIDEO_SUFFIXES = (
    ".mp4", ".m4v", ".mov", ".webm", ".mkv", ".avi", ".ogv", ".gif", ".wmv", ".flv", ".mpg", ".mpeg", ".mts", ".m2ts",
    ".ts", ".3gp",
)  # fmt: skip
AUDIO_SUFFIXES = (".mp3", ".m4a", ".wav", ".ogg", ".oga", ".opus", ".flac", ".aac", ".wma", ".aiff", ".amr")

_PICTURE = "a still picture"
_PLAYLIST = "a playlist, which only points to other files"
_OPENINGS = {
    b"%PDF": "a PDF document",
    b"\x89PNG": _PICTURE,
    b"\xff\xd8\xff": _PICTURE,
    b"II*\0": _PICTURE,
    b"MM\0*": _PICTURE,
    b"PK\x03\x04": "a ZIP archive or an office document",
    b"\xd0\xcf\x11\xe0": "an office document",
    b"#EXTM3U": _PLAYLIST,
    b"ffconcat": _PLAYLIST,
    b"[InternetShortcut]": "a link to a web page",
}
_PICTURE_BRANDS = (b"WEBP", b"heic", b"heix", b"mif1", b"avif")
_CUT_SHORT = "is cut short: its end is missing, as happens when a copy or download stops early. Copy it again."


def probe(path: Path, name: str = "") -> VideoInfo:
    """`name` is what messages call the file, when it is stored under another."""
    name = name or path.name
    _check_file(path, name)
    with opened(path, name) as container:
        stream = picture_stream(container)
        has_audio = bool(sound_tracks(container))
        if stream is None and not has_audio:
            raise BadInput(f"{name} holds no picture and no sound that can be read. {SAVE_AGAIN}")
        stated_s = (container.duration or 0) / av.time_base
        width, height, fps = 0, 0, 0.0
        if stream is not None:
            if stream.codec_context is None:
                raise BadInput(f"The picture in {name} is in a format that cannot be read. {SAVE_AGAIN}")
            _check_size(name, stream.codec_context.width, stream.codec_context.height)
            first = next(timed_frames(container, stream), None)
            if first is None:
                raise BadInput(f"The picture in {name} is damaged or copy-protected. {SAVE_AGAIN}")
            display = Display(stream, first[1])
            width, height, fps = display.width, display.height, float(stream.average_rate or stream.guessed_rate or 0)
            _check_size(name, width, height)
        # These formats state their length in a header. The rest are measured, or estimated from the bit rate.
        is_stated = container.format.name.startswith(("mov", "matroska", "avi", "flv"))
        if stream is not None and container.format.name == "avi":
            stated_s = max(stated_s, float(stream.frames * (stream.time_base or 0)))
        if container.format.name.startswith("matroska"):  # Its length may be counted from timestamp zero.
            stated_s -= max(0, origin_s(container))
        if container.format.name == "gif" and stream is not None and stream.frames == 1:
            raise BadInput(f"{name} is {_PICTURE}, not a video. Choose a video or a sound recording.")
    duration_s = _last_moment(path, name, stated_s if is_stated else 0)
    if is_stated and duration_s < stated_s - max(1.0, 0.02 * stated_s):
        raise BadInput(f"{name} {_CUT_SHORT} It stops at {clock(duration_s)} of {clock(stated_s)}.")
    if duration_s <= 0:
        raise BadInput(f"{name} is empty: nothing was recorded in it. {SAVE_AGAIN}")
    if duration_s > MAX_DURATION_S:
        raise BadInput(
            f"{name} lasts {clock(duration_s)}, and the limit is {MAX_DURATION_S // 3600} hours. Trim it or split it."
        )
    return VideoInfo(duration_s=round(duration_s, 3), width=width, height=height, fps=fps, has_audio=has_audio)


def _check_size(name: str, width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE:
        raise BadInput(f"{name} is {width} × {height} pixels, and the limit is {MAX_SIDE} a side. Save a smaller copy.")


def _check_file(path: Path, name: str) -> None:
    if not path.is_file():
        cause = "is a folder" if path.is_dir() else "was not found"
        raise BadInput(f"{name} {cause}. Choose a video or a sound recording.")
    size = path.stat().st_size
    if size == 0:
        raise BadInput(f"{name} is empty (0 bytes). Copy or download it again.")
    if size > MAX_BYTES:
        raise BadInput(f"{name} is {size / 1e9:.1f} GB, and the limit is {MAX_BYTES // 10**9} GB. Save a smaller copy.")
    try:
        with path.open("rb") as file:
            head = file.read(2048)
    except OSError as error:
        raise BadInput(f"{name} cannot be opened: {error.strerror}. Choose the file again.") from error
    if kind := _other_kind(head):
        raise BadInput(f"{name} is {kind}, not a video. Choose a video or a sound recording.")
    if head[4:8] == b"ftyp" and _lacks_index(path, size):
        raise BadInput(f"{name} {_CUT_SHORT}")


def _other_kind(head: bytes) -> str | None:
    if head[8:12] in _PICTURE_BRANDS or (head.startswith(b"BM") and head[6:10] == bytes(4)):
        return _PICTURE
    if kind := next((kind for opening, kind in _OPENINGS.items() if head.startswith(opening)), None):
        return kind
    if any(byte < 9 for byte in head) or head.startswith((b"#!AMR", b"\xff")):
        return None
    if b"-->" in head and b"<!--" not in head:
        return "a captions file"
    return "a web page" if b"<html" in head.lower() else "a text file"


def _lacks_index(path: Path, size: int) -> bool:
    """Cameras write an MP4's index last, and FFmpeg calls a file without one merely invalid."""
    with path.open("rb") as file:
        place = 0
        for _ in range(100):
            file.seek(place)
            header = file.read(16)
            length = int.from_bytes(header[:4])
            length = int.from_bytes(header[8:]) if length == 1 else length
            if header[4:8] == b"moov":
                return place + length > size
            place += length
            if length < 8 or place >= size:
                return True
    return False


def _last_moment(path: Path, name: str, stated_s: float) -> float:
    """Where the media really ends. A browser's recording states no length, and a damaged file a wrong one."""
    if stated_s > 30:
        with opened(path, name) as container:
            try:
                container.seek(int((origin_s(container) + stated_s - 10) * av.time_base))
            except av.FFmpegError:
                pass
            else:
                if (end_s := _read_to_end(container)) > 0:
                    return end_s
    with opened(path, name) as container:
        return _read_to_end(container)


def _read_to_end(container: InputContainer) -> float:
    zero_s, end_s = origin_s(container), 0.0
    try:
        for packet in container.demux():
            stamp = packet.dts if packet.pts is None else packet.pts
            if stamp is not None and packet.stream.type in ("video", "audio") and not packet.is_discard:
                end_s = max(end_s, float((stamp + (packet.duration or 0)) * packet.time_base) - zero_s)
                if end_s > 2 * MAX_DURATION_S:
                    break
    except av.FFmpegError:
        pass  # What could be read ends here.
    return end_s


def fingerprint(path: Path) -> str:
    """Tells one recording from another by sampling it, since reading a whole lesson would take seconds."""
    _check_file(path, path.name)
    size = path.stat().st_size
    with path.open("rb") as file:
        samples = []
        for sixteenth in range(17):
            file.seek(max(0, size - 65536) * sixteenth // 16)
            samples.append(file.read(65536))
    return digest(str(size), *samples)
