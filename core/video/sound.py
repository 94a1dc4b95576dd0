"""Sound in and out: samples from any recording, and small MP3 files for speech."""

from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import av
import numpy as np
from av.audio.stream import AudioStream
from av.container import InputContainer
from numpy.typing import NDArray

from core.domain.errors import BadInput
from core.models.protocols import Samples
from core.video.channels import USUAL, Mix, channels_of, mixed, sound_stream
from core.video.container import opened, origin_s
from core.video.probe import MAX_DURATION_S

MAX_RECORDING_S = 600
_MP3_RATE, _MP3_BITS_PER_S = 22_050, 32_000
_GAP_S = 0.1


def read_sound(path: Path, rate: int, start_s: float = 0, end_s: float | None = None, mix: Mix = USUAL) -> Samples:
    """Mono samples. Sample `n` is heard at `start_s + n / rate`, also where the sound starts late or has gaps."""
    with opened(path) as container:
        return _samples(container, rate, start_s, MAX_DURATION_S if end_s is None else end_s, mix)


def channel_products(path: Path, mix: Mix, length_s: float = MAX_DURATION_S) -> NDArray[np.float64]:
    """The sum of each channel times each other, which tells how loud and how alike any two mixes of them are."""
    with opened(path) as container:
        stream = sound_stream(container, mix)
        count = stream.codec_context.channels if stream else 0
        products = np.zeros((count, count))
        for _, frame in _runs(container, stream) if stream and count > 1 else ():
            if frame.layout.nb_channels == count:
                channels = channels_of(frame)[::7]
                products += channels.T @ channels
            if (length_s := length_s - frame.samples / frame.sample_rate) <= 0:
                break
    return products


def _samples(container: InputContainer, rate: int, start_s: float, end_s: float, mix: Mix = USUAL) -> Samples:
    sound = bytearray()  # Grows in place: joining pieces would need twice the memory of a long lesson's sound.
    for piece in iter_sound(container, rate, start_s, end_s, mix):
        sound += piece.tobytes()
    return np.frombuffer(sound, np.float32)


def iter_sound(
    container: InputContainer, rate: int, start_s: float = 0, end_s: float = MAX_DURATION_S, mix: Mix = USUAL
) -> Iterator[Samples]:
    """The samples of `read_sound`, a short piece at a time."""
    if (stream := sound_stream(container, mix)) is None:
        return
    if start_s > 2:
        with suppress(av.FFmpegError):  # A file that cannot seek is read from its start.
            container.seek(int((origin_s(container) + start_s - 2) * av.time_base))
    wanted, given, place = round((end_s - start_s) * rate), 0, None
    for time_s, piece in _pieces(container, stream, rate, mix):
        stamped = round(((time_s or 0) - start_s) * rate)
        if place is None or (time_s is not None and abs(stamped - place) > _GAP_S * rate):
            place = stamped
        while (gap := min(place - given, wanted - given, rate)) > 0:
            given += gap
            yield np.zeros(gap, np.float32)
        if len(fresh := piece[max(0, given - place) : max(0, wanted - place)]):
            given += len(fresh)
            yield fresh
        place += len(piece)
        if place >= wanted:
            return


def _pieces(
    container: InputContainer, stream: AudioStream, rate: int, mix: Mix
) -> Iterator[tuple[float | None, Samples]]:
    zero_s = origin_s(container)
    resampler, shape = None, None
    for time_s, run in _runs(container, stream):
        frame = mixed(run, mix.weights)
        # A broadcast recording changes its channels part-way through, which one resampler cannot follow.
        if resampler is None or shape != _shape(frame):
            yield from _flushed(resampler)
            shape = _shape(frame)
            resampler = av.AudioResampler("s16", "mono", rate)  # Whole numbers: FFmpeg then mixes without gain.
        for piece in resampler.resample(frame):
            yield None if time_s is None else time_s - zero_s, piece.to_ndarray()[0].astype(np.float32) / 32768
            time_s = None
    yield from _flushed(resampler)


def _flushed(resampler: av.AudioResampler | None) -> Iterator[tuple[None, Samples]]:
    for piece in resampler.resample(None) if resampler else ():
        yield None, piece.to_ndarray()[0].astype(np.float32) / 32768


def _shape(frame: av.AudioFrame) -> tuple[str, str, int]:
    return frame.format.name, frame.layout.name, frame.sample_rate


def _runs(container: InputContainer, stream: AudioStream) -> Iterator[tuple[float | None, av.AudioFrame]]:
    """Unbroken sound, about a second at a time: resampling each short frame alone costs more than decoding it."""
    run, start_s, shape = av.AudioFifo(), None, None
    for packet in container.demux(stream):
        try:
            frames = packet.decode()
        except av.InvalidDataError:  # The gap that it leaves is filled with silence.
            continue
        for frame in frames:
            time_s, length_s = frame.time, run.samples / frame.sample_rate
            has_jumped = time_s is not None and start_s is not None and abs(time_s - start_s - length_s) > _GAP_S / 2
            if length_s >= 1 or has_jumped or shape != _shape(frame):
                yield from _emptied(run, start_s)
                run, start_s, shape = av.AudioFifo(), time_s, _shape(frame)
            frame.pts = None
            run.write(frame)
    yield from _emptied(run, start_s)


def _emptied(run: av.AudioFifo, start_s: float | None) -> Iterator[tuple[float | None, av.AudioFrame]]:
    if (whole := run.read()) is not None:
        whole.pts = None
        yield start_s, whole


def mp3(samples: Samples, rate: int) -> bytes:
    """About 240 kB a minute, which is clear for speech."""
    file = BytesIO()
    with av.open(file, "w", format="mp3") as container:
        stream = container.add_stream("libmp3lame", rate=_MP3_RATE, layout="mono")
        assert isinstance(stream, AudioStream)
        stream.bit_rate = _MP3_BITS_PER_S
        sound = np.clip(samples if len(samples) else np.zeros(rate // 10), -1, 1).astype(np.float32)
        frame = av.AudioFrame.from_ndarray(sound[None], format="flt", layout="mono")
        frame.sample_rate = rate
        container.mux(stream.encode(frame) + stream.encode(None))
    return file.getvalue()


def to_mp3(data: bytes) -> bytes:
    """A teacher's recording, in any format, as an MP3 file with none of its metadata."""
    if not data:
        raise BadInput("The recording is empty. Record it again.")
    with opened(data) as container:
        samples = _samples(container, _MP3_RATE, 0, MAX_RECORDING_S + 1)
    if not len(samples):
        raise BadInput("The recording has no sound in it. Record it again, or choose a sound file.")
    if len(samples) > MAX_RECORDING_S * _MP3_RATE:
        raise BadInput(f"The recording is longer than the limit of {MAX_RECORDING_S // 60} minutes. Make it shorter.")
    return mp3(samples, _MP3_RATE)
