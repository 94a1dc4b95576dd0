"""Finding the track and the channels that hold the speech, when the usual mix has little of it."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from core.domain.progress import Progress, unwatched
from core.models.local.speech_windows import speech_seconds
from core.models.protocols import SPEECH_RATE
from core.video.cache import Cache
from core.video.channels import USUAL, Mix, cancels, sound_tracks
from core.video.container import opened
from core.video.probe import fingerprint
from core.video.sound import channel_products, read_sound

PLENTY = 0.25
"""With speech for this share of a recording, no more is looked for."""
_FAINTEST, _SAME = 1e-6, 0.97
_OPENING_S = 20


def speech_mix(path: Path, folder: Path, progress: Progress = unwatched) -> Mix:
    """Kept in `folder`, so that the player and the transcript use the same."""
    return _cache(path, folder).get("mix", Mix, lambda: _search(path, progress))


def opens_cancelling(path: Path, folder: Path) -> bool:
    """Whether its start would be silent through a single loudspeaker."""
    return _cache(path, folder).get("cancels", bool, lambda: cancels(channel_products(path, USUAL, _OPENING_S)))


def _cache(path: Path, folder: Path) -> Cache:
    return Cache(folder / "results", fingerprint(path))


def _search(path: Path, progress: Progress) -> Mix:
    with opened(path) as container:
        tracks = [(stream.index, stream.codec_context.channels) for stream in sound_tracks(container)]
    if sum(channels for _, channels in tracks) < 2:
        return USUAL
    best, best_s = USUAL, 0.0
    for mix in _mixes(path, tracks):
        samples = read_sound(path, SPEECH_RATE, mix=mix)
        speech_s = speech_seconds(samples, progress)
        # Only a clear gain displaces an earlier mix: a dub or a commentary has about as much speech as the original.
        if mix == USUAL or speech_s > 2 * best_s + 0.5:
            best, best_s = mix, speech_s
        if best_s > max(3, PLENTY * len(samples) / SPEECH_RATE):
            break
    return best


def _mixes(path: Path, tracks: list[tuple[int, int]]) -> Iterator[Mix]:
    """The likeliest first."""
    yield USUAL
    yield from (Mix(track) for track, _ in tracks[1:])
    for track, channels in tracks:
        if channels > 1:
            yield from (Mix(track, weights) for weights in _other_weights(channel_products(path, Mix(track))))


def _other_weights(products: NDArray[np.float64]) -> Iterator[tuple[float, ...]]:
    """Each channel alone, and the difference of the first two. Not those that are silent, or sound like an earlier."""
    if len(products) < 2:
        return
    alone = np.eye(len(products))
    tried = [alone.mean(axis=0)]
    for weights in [*alone, (alone[0] - alone[1]) / 2]:
        power = weights @ products @ weights
        is_new = all((weights @ products @ other) ** 2 <= _SAME * power * (other @ products @ other) for other in tried)
        if is_new and power > _FAINTEST * products.trace():
            tried.append(weights)
            yield tuple(weights.tolist())
