"""Choosing a sound track, and mixing its channels to one."""

from typing import NamedTuple

import av
import numpy as np
from av.audio.stream import AudioStream
from av.container import InputContainer
from numpy.typing import NDArray

_CANCELLING = 0.3
"""The power of the channels' sum, over the sum of their powers. Unrelated channels give 1, and opposite ones 0."""


class Mix(NamedTuple):
    track: int | None = None
    """The stream's index in the file. None for the track that a player would choose."""
    weights: tuple[float, ...] = ()
    """One for each channel. Empty for the usual mix of them all."""


USUAL = Mix()


def sound_tracks(container: InputContainer) -> list[AudioStream]:
    """Those that can be decoded, with the one that a player would choose first."""
    best = container.streams.best("audio")
    tracks = [stream for stream in container.streams.audio if stream.codec_context is not None]
    return sorted(tracks, key=lambda stream: best is None or stream.index != best.index)


def sound_stream(container: InputContainer, mix: Mix = USUAL) -> AudioStream | None:
    return next((stream for stream in sound_tracks(container) if mix.track in (None, stream.index)), None)


def channels_of(frame: av.AudioFrame) -> NDArray[np.float32]:
    """A row for each moment, and a column for each channel."""
    if frame.format.name == "fltp" and frame.layout.nb_channels < 8:  # As most decoders give it.
        return np.asarray(frame.to_ndarray(), np.float32).T
    (packed,) = av.AudioResampler("flt").resample(frame)
    return np.asarray(packed.to_ndarray(), np.float32).reshape(frame.samples, -1)


def cancels(products: NDArray[np.floating]) -> bool:
    """`products` holds the sum of each channel times each other."""
    return bool(products.sum() < _CANCELLING * products.trace())


def mixed(frame: av.AudioFrame, weights: tuple[float, ...]) -> av.AudioFrame:
    """Left for FFmpeg to mix, unless there are weights or its channels would cancel, as a miswired lead makes them."""
    if frame.layout.nb_channels == 1:
        return frame
    channels = channels_of(frame)
    if len(weights) == channels.shape[1]:
        gains = np.array(weights, np.float32)
    elif cancels(products := channels[::7].T @ channels[::7]):
        powers = products.diagonal()
        # The first loud channel sets the sign. The loudest would change from second to second, with a click.
        gains = np.sign(products[np.argmax(powers >= powers.max() / 4)])
        gains /= max(1, np.abs(gains).sum())
    else:
        return frame
    mono = av.AudioFrame.from_ndarray((channels @ gains)[None], format="flt", layout="mono")
    mono.sample_rate = frame.sample_rate
    return mono
