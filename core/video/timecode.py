"""Captions timed by a broadcaster's clock, on which the programme starts at 01:00:00 or 10:00:00."""

from core.domain.evidence import Cue, Transcript

_HOUR_S = 3600
_OVERRUN_S = 60
"""Captions may run on this long after a video whose credits were trimmed."""


def fit_to_video(captions: Transcript, duration_s: float) -> Transcript:
    """Moved back by whole hours if they lie beyond the video's end, and that puts most of them on it."""
    starts_s = [cue.start_s for cue in captions.cues]
    if not starts_s or (starts_s[0] < duration_s and starts_s[-1] <= duration_s + _OVERRUN_S):
        return captions

    def fitting(shift_s: float) -> int:
        return sum(0 <= start_s - shift_s < duration_s for start_s in starts_s)

    # A slate or a countdown may come before the hour, so the first cue alone does not tell it.
    shift_s = max(sorted({0, *(start_s // _HOUR_S * _HOUR_S for start_s in starts_s[:10])}), key=fitting)
    if not shift_s or fitting(shift_s) < len(starts_s) / 2:
        return captions

    def moved(cue: Cue) -> Cue:
        return cue.but(start_s=max(0, round(cue.start_s - shift_s, 3)), end_s=max(0, round(cue.end_s - shift_s, 3)))

    return captions.but(cues=[moved(cue) for cue in captions.cues])
