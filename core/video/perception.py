"""Everything perceived about one video, kept on disk so that a second run repeats none of it."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Protocol

import numpy as np
from PIL import Image

from core.domain.embedding import Embedder, Vectors
from core.domain.evidence import Cue, Frame, Sighting, Transcript, VideoInfo
from core.domain.files import digest, save
from core.domain.progress import Progress, unwatched
from core.models.protocols import SPEECH_RATE, FaceFinder, PictureMatcher, Pixels, ScreenReader, Transcriber
from core.video.asides import spoken_words
from core.video.cache import Cache, Result
from core.video.channels import USUAL, Mix
from core.video.decode import Skip, frame_at, frames_at, iter_frames
from core.video.lettering import read_lettering
from core.video.likeness import alike, sharpness, thumbnail
from core.video.pictures import jpeg
from core.video.probe import fingerprint, probe
from core.video.sampling import MOST_FRAMES, Look, cheapest_skip, clearest_first, look_over, sampling_rate
from core.video.sound import read_sound
from core.video.speech_search import PLENTY, speech_mix
from core.video.subtitles import Subtitles, letters_in, read_subtitles

_VERSION = "1"
"""Part of every key. Raise it when a change here should make saved results be worked out again."""
_SUBTITLES_VERSION = "3"
_WORDS_VERSION = "2"
"""The same for speech and subtitles alone."""


class Senses(Protocol):
    @property
    def embedder(self) -> Embedder: ...
    @property
    def transcriber(self) -> Transcriber: ...
    @property
    def screen_reader(self) -> ScreenReader: ...
    @property
    def picture_matcher(self) -> PictureMatcher: ...
    @property
    def face_finder(self) -> FaceFinder: ...


class Perception:
    """Its methods may be called from several threads. With sound alone, those about the picture give nothing."""

    def __init__(self, video: Path, folder: Path, models: Senses, progress: Progress = unwatched) -> None:
        self.video, self.folder, self.models, self.progress = video, folder, models, progress
        self._surveyed: list[Look] | None = None

    @cached_property
    def _subject(self) -> str:
        return digest(_VERSION, fingerprint(self.video))

    @cached_property
    def _cache(self) -> Cache:
        return Cache(self.folder / "results", self._subject)

    def cached(self, name: str, type: type[Result], compute: Callable[[], Result]) -> Result:
        """`name` holds everything but the video that the result depends on. `type` is any that pydantic can store."""
        return self._cache.get(name, type, compute)

    def info(self) -> VideoInfo:
        return self.cached("info", VideoInfo, lambda: probe(self.video))

    def transcript(self) -> Transcript:
        """The subtitles inside the file, or else what is heard."""
        subtitles, is_whole = self.cached(
            f"subtitles {_SUBTITLES_VERSION}", Subtitles, lambda: read_subtitles(self.video, self.info().duration_s)
        )
        if is_whole and subtitles.language == "en":
            return subtitles
        heard = self.speech()
        has_more = letters_in(heard) > 1.5 * letters_in(subtitles)
        # Subtitles may be a translation of English speech, which is then the better source.
        is_original = heard.language == "en" != subtitles.language and letters_in(heard) > letters_in(subtitles) / 2
        if is_original or (has_more and not is_whole) or not subtitles.cues:
            return heard
        return subtitles if subtitles.language == "en" else subtitles.but(translation=self.translation())

    def translation(self) -> tuple[Cue, ...]:
        """The speech in English, whatever language it is in: the `translation` for captions in another language."""
        return self.speech().in_english.cues

    def speech(self) -> Transcript:
        """What is heard, whether or not there are subtitles."""

        def listen() -> Transcript:
            heard = self._heard(USUAL)
            if sum(cue.end_s - cue.start_s for cue in heard.cues) > PLENTY * self.info().duration_s:
                return heard
            mix = speech_mix(self.video, self.folder, self.progress)
            return heard if mix == USUAL else max(heard, self._heard(mix), key=letters_in)

        if not self.info().has_audio:
            return Transcript()
        return self.cached(f"transcript {_WORDS_VERSION} {self.models.transcriber.name}", Transcript, listen)

    def _heard(self, mix: Mix) -> Transcript:
        self.progress("Reading the sound", None)
        heard = self.models.transcriber.transcribe(read_sound(self.video, SPEECH_RATE, mix=mix), self.progress)
        cues = _spoken(heard.cues)
        return heard.but(cues=cues, translation=_spoken(heard.translation)) if cues else Transcript()

    def frames(self, on_frame: Callable[[Frame], None] | None = None) -> list[Frame]:
        """From start to end, without near-duplicates. `on_frame` hears of each as soon as its file exists."""
        told: set[Frame] = set()

        def tell(frame: Frame) -> None:
            if on_frame and frame not in told:
                told.add(frame)
                on_frame(frame)

        frames = [look.frame for look in self._survey(tell) if look.is_new]
        for frame in frames:
            tell(self._present(frame))
        return frames

    def denser_frames(self, start_s: float, end_s: float, fps: float) -> list[Frame]:
        return [self._present(look.frame) for look in self._looks(start_s, end_s, fps) if look.is_new]

    def clearest_frame(self, start_s: float, end_s: float) -> Frame | None:
        """None when everything in that stretch is blank."""
        return next(iter(self.suggested_frames(start_s, end_s, 1)), None)

    def suggested_frames(self, start_s: float, end_s: float, count: int) -> list[Frame]:
        """Up to `count` clear frames that differ from each other, the clearest first."""
        duration_s = self.info().duration_s
        start_s = max(0, min(start_s, duration_s - 0.5))
        end_s = min(max(end_s, start_s + 0.5), duration_s)
        looks = [look for look in self._surveyed or self._survey() if start_s <= look.frame.time_s < end_s]
        if sum(look.is_usable and not look.in_transition for look in looks) < count + 1:
            looks += self._looks(start_s, end_s, max(6, 2 * count) / (end_s - start_s))
        if not looks and self.info().has_picture:  # A screen recording holds one frame for as long as nothing moves.
            pixels = frame_at(self.video, start_s)
            looks = look_over([(self._saved(start_s, pixels), pixels)])
        chosen: dict[Frame, Pixels] = {}
        for frame in clearest_first(looks, start_s, end_s):
            if len(chosen) >= count:
                break
            small = thumbnail(self.pixels(frame))
            if not any(alike(small, other) for other in chosen.values()):
                chosen[frame] = small
        return list(chosen)

    def pixels(self, frame: Frame) -> Pixels:
        return self._pixels_at(frame.time_s)

    def decode_together(self, times_s: Sequence[float]) -> None:
        """Saves time for moments that are close together, and whose `pixels` will all be wanted."""
        wanted = {round(time_s, 3) for time_s in times_s}
        if missing := sorted(time_s for time_s in wanted if not (self.folder / self._file(time_s)).is_file()):
            for time_s, pixels in zip(missing, frames_at(self.video, missing), strict=True):
                save(self.folder / self._file(time_s), jpeg(pixels), durable=False)

    def stills(self, start_s: float, end_s: float, fps: float) -> Iterator[tuple[float, Pixels]] | None:
        """About `fps` a second of the frames that are on disk already. None if those are too far apart."""
        if fps > sampling_rate(self.info().duration_s):
            return None
        frames = [look.frame for look in self._survey() if start_s <= look.frame.time_s < end_s]
        stride = max(1, round(len(frames) / (end_s - start_s) / fps))
        return ((frame.time_s, self.pixels(frame)) for frame in frames[::stride])

    def screen_text(self) -> list[Sighting]:
        """One sighting for each screenful of text, with a line break between its lines."""

        def read(frame: Frame, done: float) -> list[str]:
            self.progress("Reading the text on the screen", done)
            return self.models.screen_reader.read(self.pixels(frame))

        def compute() -> list[Sighting]:
            frames = ((look.frame, self.pixels(look.frame)) for look in self._survey() if look.is_usable)
            return read_lettering(frames, self.info().duration_s, read)

        return self.cached(f"text {self.models.screen_reader.name}", list[Sighting], compute)

    def picture_vectors(self, times_s: Sequence[float]) -> Vectors:
        matcher = self.models.picture_matcher

        def embed(missing: Sequence[int]) -> list[list[float]]:
            self.progress("Recognising the scenes", None)
            return [row.tolist() for row in matcher.embed_pictures([self._pixels_at(times_s[n]) for n in missing])]

        names = [f"vector {matcher.name} {time_s:.3f}" for time_s in times_s]
        if not (names and self.info().has_picture):
            return np.zeros((0, 0), np.float32)
        return np.array(self._cache.get_each(names, list[float], embed), np.float32)

    def _survey(self, on_new: Callable[[Frame], None] | None = None) -> list[Look]:
        """Near-duplicates too: a step's picture or a title's time may come from any of them."""

        def sampled() -> Iterator[tuple[Frame, Pixels]]:
            info = self.info()
            whole = (0, info.duration_s, sampling_rate(info.duration_s))
            # Finding the cheapest way reads the whole file, so the first frame does not wait for that.
            for first, pixels in islice(self._sampled(*whole, "DEFAULT"), 1):
                yield first, pixels
                rest = self._sampled(*whole, cheapest_skip(self.video, info))
                yield from (each for each in rest if each[0].time_s > first.time_s)

        if self._surveyed is None:
            self._surveyed = self.cached("survey", list[Look], lambda: look_over(sampled(), on_new))
        return self._surveyed

    def _looks(self, start_s: float, end_s: float, fps: float) -> list[Look]:
        start_s, end_s = max(0, start_s), min(end_s, self.info().duration_s)
        if end_s <= start_s:
            return []
        fps = min(fps, MOST_FRAMES / (end_s - start_s))
        name = f"looks {start_s:.3f} {end_s:.3f} {fps:.3f}"
        return self.cached(name, list[Look], lambda: look_over(self._sampled(start_s, end_s, fps, "DEFAULT")))

    def _sampled(self, start_s: float, end_s: float, fps: float, skip: Skip) -> Iterator[tuple[Frame, Pixels]]:
        for time_s, pixels in islice(iter_frames(self.video, start_s, end_s, fps, skip=skip), MOST_FRAMES):
            self.progress("Picking frames", max(0.0, (time_s - start_s) / (end_s - start_s)))
            yield self._saved(time_s, pixels), pixels

    def _file(self, time_s: float) -> str:
        return f"frames/{self._subject[:8]}-{round(time_s * 1000):08}.jpg"

    def _saved(self, time_s: float, pixels: Pixels) -> Frame:
        time_s = round(time_s, 3)
        save(self.folder / self._file(time_s), jpeg(pixels), durable=False)  # A damaged frame is decoded again.
        return Frame(time_s=time_s, file=self._file(time_s), sharpness=sharpness(pixels))

    def _present(self, frame: Frame) -> Frame:
        if not (self.folder / frame.file).is_file():
            self.pixels(frame)
        return frame

    def _pixels_at(self, time_s: float) -> Pixels:
        """Always read back from the JPEG, so that a first run and a later one see the same."""
        time_s = round(time_s, 3)
        path = self.folder / self._file(time_s)
        try:
            return _read_jpeg(path)
        except OSError:
            save(path, jpeg(frame_at(self.video, time_s)))
            return _read_jpeg(path)


def _spoken(cues: Sequence[Cue]) -> list[Cue]:
    return [cue.but(text=text) for cue in cues if (text := spoken_words(cue.text))]


def _read_jpeg(path: Path) -> Pixels:
    with Image.open(path, formats=["JPEG"]) as image:
        return np.array(image)
