"""Each kind of recording that teachers bring is probed, decoded and made playable."""

from fractions import Fraction

import av
import numpy as np
import pytest

from core.domain.errors import BadInput
from core.video.decode import frame_at, frames_at, iter_frames, key_frames_within
from core.video.playback import playable
from core.video.probe import probe
from core.video.sound import read_sound
from tests.video.clips import BLUE, RED, scene, time_shown, tone, write_clip, write_sound

KINDS = {
    "h264.mp4": {"sound_codec": "aac"},
    "CAPITALS.MOV": {"format": "mov", "sound_codec": "pcm_s16le"},
    "hevc.mov": {"codec": "libx265", "sound_codec": "aac"},
    "vp9.webm": {"codec": "libvpx-vp9", "sound_codec": "libopus"},
    "browser-recording.webm": {"codec": "libvpx", "sound_codec": "libopus", "container_options": {"live": "1"}},
    "av1.mkv": {"codec": "libsvtav1", "sound_codec": "flac"},
    "h264.mkv": {"sound_codec": "aac"},
    "h264-444.mp4": {"pix_fmt": "yuv444p"},
    "fragments.mp4": {"container_options": {"movflags": "frag_keyframe+empty_moov"}, "options": {"bf": "0", "g": "9"}},
    "mpeg4.avi": {"codec": "mpeg4", "sound_codec": "libmp3lame"},
    "h264.avi": {},
    "mjpeg.avi": {"codec": "mjpeg", "pix_fmt": "yuvj420p"},
    "vp8.ogv": {"codec": "libvpx", "sound_codec": "libopus"},
    "animation.gif": {"codec": "gif", "pix_fmt": "rgb8"},
    "camcorder.ts": {"sound_codec": "aac", "options": {"g": "10"}},
    "dvd.mpg": {"codec": "mpeg2video", "fps": 25, "sound_codec": "mp2"},
    "old.wmv": {"codec": "wmv2"},
    "old.flv": {"codec": "flv"},
    "really-webm.mp4": {"format": "webm", "codec": "libvpx"},
    "really-mp4.avi": {"format": "mp4"},
    "no-extension": {"format": "mp4"},
    'it\'s "mine".. café 🧪 %03d: take 2.mp4': {},
}


def near(pixel, colour, tolerance=40):
    return np.abs(pixel.astype(int) - colour).max() <= tolerance


@pytest.mark.parametrize("name", KINDS)
def test_every_format_is_read_by_its_content_and_can_be_played(tmp_path, name):
    has_audio = "sound_codec" in KINDS[name]
    path = write_clip(tmp_path / name, seconds=4, sound=tone(4) if has_audio else None, **KINDS[name])
    copy = playable(path, tmp_path / "copies")
    for file in (path, copy):
        info = probe(file)
        assert (info.width, info.height, info.has_audio) == (160, 96, has_audio)
        assert info.duration_s == pytest.approx(4, abs=0.25)
        frames = list(iter_frames(file, 1, 3.5, fps=1))
        assert [time_s for time_s, _ in frames] == pytest.approx([1, 2, 3], abs=0.11)
        assert [time_shown(pixels) for _, pixels in frames] == pytest.approx([1, 2, 3], abs=0.25)
        assert time_shown(frame_at(file, 2.55)) == pytest.approx(2.5, abs=0.25)
        assert time_shown(frame_at(file, 99)) == pytest.approx(3.9, abs=0.25)
        assert np.array_equal(frames_at(file, [0.5, 0.51, 99]), [frame_at(file, at) for at in (0.5, 0.51, 99)])
        assert near(frames[0][1][5, 5], RED)
        assert len(read_sound(file, 8000)) / 8000 == pytest.approx(4 * has_audio, abs=0.15)
    with av.open(f"file:{copy}") as container:
        codecs = {stream.codec_context.codec.canonical_name for stream in container.streams}
        assert codecs <= {".mp4": {"h264", "aac"}, ".webm": {"vp9", "opus"}}[copy.suffix]
        assert container.streams.video[0].codec_context.pix_fmt == "yuv420p"
        assert container.duration


@pytest.mark.parametrize("rotation", [90, 180, -90])
@pytest.mark.parametrize("name", ["phone.mp4", "phone.mov"])
def test_a_turned_phone_clip_comes_out_upright(tmp_path, name, rotation):
    upright = scene(size=(96, 160))
    path = write_clip(tmp_path / name, [np.rot90(upright, -rotation // 90).copy()] * 5, rotation=rotation)
    for file in (path, playable(path, tmp_path)):
        pixels = frame_at(file, 0)
        assert (probe(file).width, probe(file).height, pixels.shape) == (96, 160, (160, 96, 3))
        assert near(pixels[5, 5], RED) and near(pixels[5, -5], BLUE)


def test_a_mirrored_clip_is_turned_back(tmp_path):
    path = write_clip(tmp_path / "selfie.mp4", [scene()[:, ::-1].copy()] * 5, mirrored=True)
    assert near(frame_at(path, 0)[5, 5], RED)


def test_narrow_pixels_are_made_square(tmp_path):
    path = write_clip(tmp_path / "dv.mp4", pixel_aspect=Fraction(3, 2))
    assert (probe(path).width, probe(path).height) == (240, 96)
    assert frame_at(path, 0, max_side=120).shape == (48, 120, 3)


def as_hdr(pixels, transfer):
    """An ordinary picture as ITU-R BT.2408 places it in HDR, with its white at 203 nits."""
    to_bt2020 = np.array([[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.0880, 0.8956]])
    nits = 203 * (pixels / 255) ** 2.4 @ to_bt2020.T
    if transfer == 16:
        power = (nits / 10_000) ** (2610 / 16384)
        signal = ((3424 / 4096 + 2413 / 128 * power) / (1 + 2392 / 128 * power)) ** (2523 / 32)
    else:
        light = nits / 1000 * (nits @ [0.2627, 0.6780, 0.0593] / 1000)[..., None] ** (-0.2 / 1.2)
        logarithm = 0.17883277 * np.log(np.maximum(12 * light - 0.28466892, 1e-6)) + 0.55991073
        signal = np.where(light <= 1 / 12, np.sqrt(3 * light), logarithm)
    return (signal * 65535).astype(np.uint16)


@pytest.mark.parametrize("transfer", [18, 16], ids=["HLG", "PQ"])
def test_hdr_has_natural_colours(tmp_path, transfer):
    colours = [(200, 60, 50), (70, 170, 80), (60, 90, 200), (215, 170, 140), (128, 128, 128)]
    chart = np.repeat(np.repeat(np.array([colours]), 64, axis=0), 32, axis=1)
    path = write_clip(
        tmp_path / "hdr.mov", [as_hdr(chart, transfer)] * 3, codec="libx265", pix_fmt="yuv420p10le", transfer=transfer
    )
    for file in (path, playable(path, tmp_path)):
        assert np.abs(frame_at(file, 0)[32, 16::32] - np.array(colours)).max() <= 12


def test_variable_frame_rate_keeps_its_times(tmp_path):
    times_s = [0, 0.1, 0.15, 1.0, 1.1, 4.0, 4.5, 4.6]
    path = write_clip(tmp_path / "screen.mkv", times_s=times_s, codec="libvpx")
    for file in (path, playable(path, tmp_path)):
        assert [time_s for time_s, _ in iter_frames(file, end_s=4.65)] == pytest.approx(times_s, abs=0.002)
        assert time_shown(frame_at(file, 3)) == pytest.approx(1.1, abs=0.2)


@pytest.mark.parametrize("name", ["late.mp4", "late.mkv", "late.ts"])
def test_times_count_from_the_first_moment(tmp_path, name):
    sound = np.concatenate([np.zeros(48_000), tone(1)])
    path = write_clip(tmp_path / name, seconds=4, start_s=50, sound=sound, sound_start_s=1)
    for file in (path, playable(path, tmp_path)):
        assert probe(file).duration_s == pytest.approx(4, abs=0.15)
        assert next(iter_frames(file))[0] == pytest.approx(0, abs=0.05)
        assert time_shown(frame_at(file, 2)) == pytest.approx(2, abs=0.2)
        assert np.argmax(np.abs(read_sound(file, 8000)) > 0.2) / 8000 == pytest.approx(2, abs=0.05)


@pytest.mark.parametrize(
    ("name", "codec"), [("a.mp3", "libmp3lame"), ("a.m4a", "aac"), ("a.wav", "pcm_s16le"), ("a.aiff", "pcm_s16be")]
)
def test_sound_alone_has_no_picture(tmp_path, name, codec):
    path = write_sound(tmp_path / name, tone(2), codec=codec)
    for file in (path, playable(path, tmp_path)):
        info = probe(file)
        assert (info.has_picture, info.has_audio, info.duration_s) == (False, True, pytest.approx(2, abs=0.1))
    assert list(iter_frames(path)) == []
    with pytest.raises(BadInput, match="sound recording"):
        frame_at(path, 1)


def test_cover_art_is_not_a_picture(tmp_path):
    with av.open(str(tmp_path / "podcast.mp3"), "w") as container:
        sound, art = container.add_stream("libmp3lame", 48_000, layout="mono"), container.add_stream("mjpeg")
        art.width, art.height, art.pix_fmt = 160, 96, "yuvj420p"
        container.mux(art.encode(av.VideoFrame.from_ndarray(scene())) + art.encode(None))
        piece = av.AudioFrame.from_ndarray(tone(2)[None], format="flt", layout="mono")
        piece.sample_rate = 48_000
        container.mux(sound.encode(piece) + sound.encode(None))
    assert not probe(tmp_path / "podcast.mp3").has_picture


def test_key_frames_can_be_read_alone(tmp_path):
    path = write_clip(tmp_path / "a.mp4", seconds=6, options={"g": "20", "sc_threshold": "0"})
    assert key_frames_within(path, 2.1) and not key_frames_within(path, 1.5)
    assert [time_s for time_s, _ in iter_frames(path, skip="NONKEY")] == [0, 2, 4]
    for time_s, pixels in iter_frames(path, skip="NONREF"):
        assert time_shown(pixels) == pytest.approx(time_s, abs=0.15)


@pytest.mark.parametrize(
    ("name", "codec", "options"),
    [
        ("a.mp4", "libx264", {"sc_threshold": "0"}),
        ("open-groups.mkv", "libx264", {"x264-params": "open-gop=1:scenecut=0:b-adapt=0"}),
        ("a.avi", "libx264", {"sc_threshold": "0"}),
        ("a.ts", "libx264", {"sc_threshold": "0"}),
        ("a.mov", "libx265", {}),
        ("a.webm", "libvpx-vp9", {}),
        ("a.mkv", "libsvtav1", {}),
        ("a.ts", "mpeg2video", {}),
    ],
)
def test_spaced_key_frames_show_their_own_times(tmp_path, name, codec, options):
    path = write_clip(tmp_path / name, seconds=19, codec=codec, options={"g": "10"} | options)
    frames = list(iter_frames(path, 11.9, 18.5, fps=0.5, skip="NONKEY"))
    assert [time_s for time_s, _ in frames] == pytest.approx([12, 14, 16, 18], abs=0.05)
    assert [time_shown(pixels) for _, pixels in frames] == pytest.approx([2, 4, 6, 8], abs=0.15)
