from functools import cache

import numpy as np
import pytest

from core.domain.evidence import Transcript
from core.domain.settings import load_settings
from core.models.local.registry import LocalModels
from core.models.protocols import SPEECH_RATE
from core.video import speech_search
from core.video.channels import Mix
from core.video.perception import Perception
from core.video.playback import playable
from core.video.sound import read_sound
from tests.models.local.speech import narration, words_heard
from tests.video.clips import music, write_tracks

TUNE, QUIET = music(8, SPEECH_RATE), np.zeros(8 * SPEECH_RATE)
HISS = np.random.default_rng(0).uniform(-0.9, 0.9, 8 * SPEECH_RATE)
SOUNDS = {
    "second track": lambda voice: [[QUIET], [voice]],
    "third track, after music": lambda voice: [[TUNE, TUNE], [QUIET], [voice, -voice]],
    "opposite phase": lambda voice: [[voice, -voice]],
    "opposite phase in surround": lambda voice: [[voice, -voice, *[QUIET] * 6]],
    "opposite phase under music": lambda voice: [[TUNE + voice / 2, TUNE - voice / 2]],
    "one channel": lambda voice: [[QUIET, voice]],
    "one channel beside a roar": lambda voice: [[HISS, voice / 20]],
}


@cache
def voice():
    return narration({1: "Fill the glass with cold water, and add two spoons of salt."}, 8)


def clip(path, tracks):
    return write_tracks(path, [np.array(channels) for channels in tracks])


def transcript(path):
    return Perception(path, path.parent, LocalModels(load_settings())).transcript()


@pytest.mark.parametrize("kind", SOUNDS)
def test_speech_is_heard_wherever_it_is(tmp_path, kind):
    heard = transcript(clip(tmp_path / "a.mp4", SOUNDS[kind](voice())))
    assert "cold water" in heard.text and heard.cues[0].start_s == pytest.approx(1, abs=0.5)


@pytest.mark.parametrize("kind", ["second track", "opposite phase"])
def test_the_player_gets_the_speech_even_through_one_loudspeaker(tmp_path, kind):
    path = clip(tmp_path / "a.mp4", SOUNDS[kind](voice()))
    copy = playable(path, tmp_path)
    assert copy != path and "cold water" in words_heard(read_sound(copy, SPEECH_RATE, mix=Mix(1, (0.5, 0.5))))


def test_ordinary_stereo_is_not_searched_or_copied(tmp_path, monkeypatch):
    monkeypatch.setattr(speech_search, "_search", lambda *_: pytest.fail("searched"))
    path = clip(tmp_path / "a.mp4", [[voice(), voice() / 2]])
    assert "cold water" in transcript(path).text and playable(path, tmp_path) == path


def test_a_second_track_does_not_displace_speech_in_the_first(tmp_path):
    path = clip(tmp_path / "a.mp4", [[voice()], [voice() + np.roll(voice(), 2 * SPEECH_RATE)]])
    assert playable(path, tmp_path) == path


def test_silence_saved_by_an_older_version_is_not_reused(tmp_path):
    path, models = clip(tmp_path / "a.mp4", SOUNDS["second track"](voice())), LocalModels(load_settings())
    Perception(path, tmp_path, models).cached(f"transcript {models.transcriber.name}", Transcript, Transcript)
    assert transcript(path).cues
