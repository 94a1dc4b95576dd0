"""Makes the picture files of a booklet. Whatever comes from the video passes through the privacy filter."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from core.booklet.places import photos_of
from core.domain.booklet import Booklet, Photo, Step
from core.domain.errors import BadInput
from core.domain.evidence import Box, Reading
from core.domain.files import digest, save
from core.models.protocols import FaceFinder, Pixels
from core.video.faces import faces_in
from core.video.measure.track_pictures import strobe, strobe_moments
from core.video.perception import Perception
from core.video.pictures import blur, crop, jpeg, read_photo
from core.video.playback import write_loop
from core.video.privacy import PrivacyFilter

PRINT_SIDE = 800
"""Over 300 dots an inch at a step's size, and forty of them stay under 5 MB."""
UPLOAD_SIDE = 1200


def loop_span(step: Step) -> tuple[float, float]:
    if step.start_s is None:
        raise BadInput("This step has no moment in the video, so it cannot have a loop.")
    return step.start_s, max(step.end_s or 0, step.start_s + 3)


@dataclass(frozen=True)
class PhotoMaker:
    media: Path
    perception: Perception | None
    blurs: Sequence[Box] = ()
    face_finder: FaceFinder | None = None
    """For a project with no video, whose perception would have one."""

    def with_blurs(self, blurs: Sequence[Box]) -> "PhotoMaker":
        return replace(self, blurs=blurs)

    def frame_pixels(self, time_s: float) -> Pixels:
        return self._filter().still(time_s)

    def frame(self, time_s: float, alt: str, box: Box | None = None) -> Photo:
        return self.remade(Photo(kind="frame", file="unmade.jpg", alt=alt, time_s=time_s, crop=box))

    def strobe(self, reading: Reading) -> Photo:
        alt, moments = "Several moments of the video in one picture.", strobe_moments(reading)
        return self.remade(Photo(kind="measured", file="unmade.jpg", alt=alt, time_s=reading.start_s, strobe=moments))

    def photo(self, data: bytes, alt: str, kind: Literal["upload", "generated"], shows_faces: bool = False) -> Photo:
        pixels = read_photo(data)
        if kind == "upload" and not shows_faces:  # A drawing is made from a frame that was blurred already.
            pixels = blur(pixels, self.faces_in(pixels))
        return Photo(kind=kind, file=self.saved(pixels), alt=alt)

    def follows_video(self, photo: Photo) -> bool:
        """Whether it can be made again from the video, so that a crop can be widened or a blur lifted."""
        has_recipe = photo.time_s is not None and (photo.kind == "frame" or photo.strobe is not None)
        return has_recipe and self.perception is not None

    def uncropped(self, photo: Photo) -> Pixels:
        if not self.follows_video(photo):
            return read_photo((self.media / photo.file).read_bytes())
        privacy = self._filter(photo.shows_faces)
        if photo.strobe:
            self._video.decode_together([point.time_s for point in photo.strobe.flashes])
            return privacy.combined(strobe(photo.strobe, privacy.still))
        return privacy.still(photo.time_s or 0)

    def for_provider(self, photo: Photo) -> Pixels:
        """With no faces, even if the booklet shows them."""
        if self.follows_video(photo):
            return crop(self.uncropped(photo.but(shows_faces=False)), photo.crop)
        pixels = self.uncropped(photo)
        return blur(pixels, self.faces_in(pixels))

    def remade(self, photo: Photo) -> Photo:
        """A photo that follows the video, with the file that its fields and today's blurs call for."""
        recipe = f"picture {self._filter(photo.shows_faces).name} {photo.time_s} {photo.strobe!r} {photo.crop!r}"
        return photo.but(file=self._made(recipe, lambda: crop(self.uncropped(photo), photo.crop)))

    def loop(self, step: Step, box: Box | None) -> str:
        """It shows faces only if the step's own picture does."""
        start_s, end_s = loop_span(step)
        privacy = self._filter(isinstance(step.picture, Photo) and step.picture.shows_faces)
        name = f"loop-{digest(repr((start_s, end_s, privacy.name, box)))}.mp4"
        if not (self.media / name).exists():
            write_loop(privacy, start_s, end_s, self.media / name, box)
        return name

    def faces_in(self, pixels: Pixels) -> list[Box]:
        return faces_in(pixels, self.face_finder or self._video.models.face_finder)

    def saved(self, pixels: Pixels, max_side: int = UPLOAD_SIDE) -> str:
        data = jpeg(pixels, max_side, quality=82)
        name = f"{digest(data)}.jpg"
        if not (self.media / name).exists():
            save(self.media / name, data)
        return name

    @property
    def _video(self) -> Perception:
        if self.perception is None:
            raise BadInput("This project has no video. Use a drawing or upload a photo instead.")
        return self.perception

    def _filter(self, shows_faces: bool = False) -> PrivacyFilter:
        return PrivacyFilter(self._video, self.blurs, shows_faces)

    def _made(self, recipe: str, pixels: Callable[[], Pixels]) -> str:
        """Every edit asks for every picture, so the name of each recipe's file is kept with the video's evidence."""

        def make() -> str:
            return self.saved(pixels(), PRINT_SIDE)

        name = self._video.cached(recipe, str, make)
        return name if (self.media / name).exists() else make()


def media_files(booklet: Booklet) -> set[str]:
    return (
        {photo.file for photo in photos_of(booklet).values()}
        | {step.loop for step in booklet.steps if step.loop}
        | {recording.file for recording in booklet.recordings}
    )
