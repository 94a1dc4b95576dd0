from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest

from core.domain.errors import Cancelled
from core.domain.evidence import Cue, Transcript
from core.domain.settings import load_settings
from core.models.local.registry import LocalModels
from core.video import perception, sampling
from core.video.perception import Perception
from core.video.probe import probe
from tests.video.clips import scene, texture, time_shown, titled, tone, write_clip, write_sound


class CountingModels:
    """Plays all three models, and counts what each is asked."""

    def __init__(self, name="stand-in"):
        self.name, self.calls = name, Counter()
        self.transcriber = self.screen_reader = self.picture_matcher = self

    def transcribe(self, samples, progress):
        self.calls["transcribe"] += 1
        cues = (Cue(start_s=0, end_s=1, text="[Music]"), Cue(start_s=1, end_s=2, text="Stir. (laughs)"))
        return Transcript(cues=cues, source="speech", language="cy")

    def read(self, frame):
        self.calls["read"] += 1
        return []

    def embed_pictures(self, frames):
        self.calls["embed"] += len(frames)
        return np.array([[time_shown(frame), 0.1] for frame in frames], np.float32)


def perceive(path, models=None, **options):
    return Perception(path, path.parent / "evidence", models or CountingModels(), **options)


def everything(seen):
    return (
        seen.info(), seen.frames(), seen.transcript(), seen.screen_text(),
        seen.picture_vectors([1, 2]).tolist(), seen.denser_frames(1, 2, 5), seen.clearest_frame(1, 1.2),
    )  # fmt: skip


@pytest.fixture
def clip(tmp_path):
    return write_clip(tmp_path / "a.mp4", seconds=4, sound=tone(4))


def test_a_second_run_repeats_nothing(clip, monkeypatch):
    first = everything(perceive(clip))
    for name in ("probe", "iter_frames", "frame_at", "read_sound"):
        monkeypatch.setattr(perception, name, lambda *_, name=name, **__: pytest.fail(f"{name} ran again"))
    again, told = perceive(clip), []
    assert again.frames(told.append) == told
    assert everything(again) == first and not again.models.calls


def test_the_instruments_are_lent_the_frames_on_disk_if_there_are_enough(clip, monkeypatch):
    seen = perceive(clip)
    seen.frames()
    monkeypatch.setattr(perception, "iter_frames", None)
    stills = list(seen.stills(1, 3, fps=2))
    assert [time_s for time_s, _ in stills] == pytest.approx([1, 1.5, 2, 2.5], abs=0.11)
    assert all(time_shown(pixels) == pytest.approx(time_s, abs=0.15) for time_s, pixels in stills)
    assert seen.stills(1, 3, fps=10) is None


def test_only_new_times_and_other_models_are_asked(clip):
    seen = perceive(clip)
    seen.picture_vectors([1, 3])
    assert seen.picture_vectors([3, 2, 1])[:, 0].round().tolist() == [3, 2, 1]
    assert seen.models.calls["embed"] == 3
    other = perceive(clip, CountingModels("another"))
    other.picture_vectors([1])
    assert other.models.calls["embed"] == 1


def test_damaged_and_missing_files_are_redone(clip):
    seen = perceive(clip)
    first = everything(seen)
    for file in seen.folder.rglob("*.*"):
        file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])
    assert everything(perceive(clip)) == first
    frame = first[1][-1]
    (seen.folder / frame.file).unlink()
    assert frame in perceive(clip).frames() and (seen.folder / frame.file).is_file()
    (seen.folder / frame.file).write_bytes(b"")
    assert time_shown(seen.pixels(frame)) == pytest.approx(frame.time_s, abs=0.15)


def test_a_replaced_video_is_perceived_afresh(clip):
    perceive(clip).frames()
    seen = perceive(write_clip(clip, [scene(7)] * 10))
    assert seen.info().duration_s == 1 and time_shown(seen.pixels(seen.frames()[0])) == pytest.approx(7, abs=0.2)


def test_threads_share_one_piece_of_work(clip):
    seen = perceive(clip)
    with ThreadPoolExecutor(4) as pool:
        results = [job.result() for job in map(pool.submit, [seen.frames, seen.transcript] * 2)]
    assert results[:2] == results[2:] and seen.models.calls["transcribe"] == 1
    assert (results[1].text, results[1].language) == ("Stir.", "cy")


def test_cancelled_work_is_not_kept_as_finished(clip):
    def cancel(message, fraction):
        if fraction and fraction > 0.5:
            raise Cancelled

    with pytest.raises(Cancelled):
        perceive(clip, progress=cancel).frames()
    assert perceive(clip).frames()[-1].time_s > 3.5


def test_others_can_keep_results(clip):
    assert perceive(clip).cached("../swing v1", list[Cue] | None, lambda: None) is None
    assert perceive(clip).cached("../swing v1", list[Cue] | None, lambda: pytest.fail("ran again")) is None


def test_sampling_follows_the_length_and_drops_duplicates(tmp_path):
    def times(name, frames, fps):
        return [frame.time_s for frame in perceive(write_clip(tmp_path / name, frames, fps=fps)).frames()]

    assert len(times("second.mp4", [scene(n / 4) for n in range(30)], 30)) == 12
    assert times("minute.mp4", [scene(n / 2) for n in range(120)], 2) == list(range(60))
    assert times("still.mp4", [texture(1)] * 40 + [texture(2)] * 20, 2) == [0, 20]


def test_an_hour_is_bounded_and_covered_to_its_end(tmp_path, monkeypatch):
    monkeypatch.setattr(sampling, "MOST_FRAMES", 60)
    frames = perceive(write_clip(tmp_path / "hour.mp4", [scene(n * 0.7) for n in range(360)], fps=0.1)).frames()
    assert [frame.time_s for frame in frames] == list(range(0, 3600, 60))


@pytest.mark.parametrize(("key_every", "skip"), [("30", "NONKEY"), ("250", "NONREF")])
def test_costly_videos_are_decoded_in_part(tmp_path, monkeypatch, key_every, skip):
    monkeypatch.setattr(sampling, "_CHEAP_PIXELS", 0)
    path = write_clip(tmp_path / "a.mp4", seconds=25, fps=30, options={"g": key_every, "sc_threshold": "0"})
    assert sampling.cheapest_skip(path, probe(path)) == skip
    assert [frame.time_s for frame in perceive(path).frames()] == pytest.approx(range(25), abs=0.15)


def test_the_clearest_frame_is_not_blurred_dark_blank_a_dissolve_or_a_title(tmp_path):
    good, other = texture(1, (640, 360)), cv2.GaussianBlur(texture(2, (640, 360)), (0, 0), 3)
    frames = [
        cv2.GaussianBlur(good, (0, 0), 3), good // 3, good, cv2.addWeighted(good, 0.8, other, 0.2, 0), other,
        titled("Step two\nAdd the vinegar\nand stir well"), good * 0, good * 0,
    ]  # fmt: skip
    seen = perceive(write_clip(tmp_path / "a.mp4", frames, fps=1))
    assert seen.clearest_frame(0, 8).time_s == 2
    assert seen.clearest_frame(6, 8) is None
    assert seen.clearest_frame(4.2, 4.4).time_s == pytest.approx(4.2)
    assert len({frame.time_s for frame in seen.suggested_frames(0, 8, 3)}) == 3


def test_a_steps_picture_is_not_the_start_of_the_next_shot(tmp_path):
    frames = [cv2.GaussianBlur(texture(1), (0, 0), 1.2)] * 5 + [texture(2)] * 25
    assert perceive(write_clip(tmp_path / "a.mp4", frames, fps=1)).clearest_frame(0, 5.2).time_s < 5


def test_screen_text_is_read_once_for_each_title_and_timed(tmp_path):
    filmed = [texture(seed, (640, 360)) // 2 for seed in range(8)]
    frames = [titled("Magic milk")] * 8 + [titled("Add 50 ml of milk", each) for each in filmed] + filmed
    frames += [titled("Wait 2 minutes")] * 4 + [titled("Wait 5 minutes")] * 4
    models = CountingModels()
    reader = LocalModels(load_settings()).screen_reader
    models.read = lambda frame: models.calls.update(["read"]) or reader.read(frame)
    sightings = perceive(write_clip(tmp_path / "a.mp4", frames, fps=1), models).screen_text()
    assert [(each.time_s, each.text) for each in sightings] == [
        (0, "Magic milk"), (8, "Add 50 ml of milk"), (24, "Wait 2 minutes"), (28, "Wait 5 minutes"),
    ]  # fmt: skip
    assert models.calls["read"] <= 7


def test_specks_do_not_crowd_out_a_title(tmp_path):
    def gravel(seed):
        pixels = np.full((360, 640, 3), 200, np.uint8)
        for centre in np.random.default_rng(seed).integers((640, 360), size=(2500, 2)).tolist():
            cv2.circle(pixels, centre, 2, (30, 30, 30), -1)
        return pixels

    frames = [gravel(n // 2) for n in range(24)] + [titled("Rinse the gravel")] * 2
    seen = perceive(write_clip(tmp_path / "a.mp4", frames, fps=1), LocalModels(load_settings()))
    assert [each.text for each in seen.screen_text()] == ["Rinse the gravel"]


def test_white_words_end_when_a_white_slide_follows(tmp_path):
    on_white = 255 - titled("\n\nAdd the salt now\nand wait a minute", np.zeros((360, 640, 3), np.uint8))
    frames = [titled("Stir gently")] * 12 + [on_white] * 12
    seen = perceive(write_clip(tmp_path / "a.mp4", frames, fps=1), LocalModels(load_settings()))
    assert [each.time_s for each in seen.screen_text()] == [0, 12]


def test_the_first_frame_does_not_wait_for_the_whole_file(clip, monkeypatch):
    order = []
    monkeypatch.setattr(perception, "cheapest_skip", lambda *_: order.append("whole file") or "DEFAULT")
    perceive(clip).frames(lambda frame: order.append(frame.time_s))
    assert order[:2] == [0, "whole file"] and order.count(0) == 1


def test_no_model_is_asked_about_what_is_not_there(tmp_path):
    mute = perceive(write_clip(tmp_path / "mute.mp4"))
    assert (mute.transcript(), mute.screen_text(), mute.models.calls) == (Transcript(), [], {})
    radio = perceive(write_sound(tmp_path / "radio.m4a", tone(4)))
    assert everything(radio)[1:] == ([], radio.transcript(), [], [], [], None)
    assert radio.models.calls == {"transcribe": 1}
