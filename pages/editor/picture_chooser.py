"""Choosing a picture: a frame, a drawing, a photo or a generated one. Then cropping, blurring and describing it."""

from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from core.booklet import editing, retouching
from core.booklet.earlier_pictures import earlier_pictures
from core.booklet.generated_pictures import generated_picture
from core.booklet.illustrate import frame_alt, library_cover, library_diagram
from core.booklet.places import photos_of, pictures_of
from core.booklet.step_pictures import library_steps
from core.domain.booklet import Booklet, Drawing, Photo, Picture, Step
from core.domain.files import digest
from core.domain.origin import clock
from core.domain.phrasing import listed
from core.domain.providers import PROVIDERS
from core.drawings.catalogue_art import MAX_ITEMS, art_files
from core.drawings.scene_plan import step_drawing
from core.drawings.scenes import WONDER
from core.export.data_addresses import picture_address
from core.video.pictures import WHOLE
from core.workspace.projects import Project
from kb.content import equipment
from pages.editor.state import EditorState
from pages.marking import mark, pixels_address
from pages.pressing import button
from pages.streaming import address
from pages.widgets import plain, problems

SUGGESTED = 4
EDITS_SEARCHED = 50
IN_THE_VIDEO = "A blur holds in every frame and loop of this video. Undo lifts neither a blur nor a crop."
IN_A_FILE = "A blur or a crop holds in this picture alone, and removes its loop. Undo lifts neither."
FACES_BLURRED = "Faces are blurred where they are found. One can be missed, so look at each picture and loop."
FACES_SHOWN = "Faces are shown in this picture and its loop. They are still blurred in what a provider is sent."


def thumbnail(editor: EditorState, picture: Picture | None, width: int = 110) -> None:
    if picture:
        media = editor.project.media
        source = address(media / picture.file) if isinstance(picture, Photo) else picture_address(picture, media)
        st.image(source, width=width, alt=picture.alt)


def picture_button(editor: EditorState, place: str) -> None:
    button("Picture", f"picture-{place}", then=lambda _: _dialog(editor.project, place), type="tertiary")


def picture_row(editor: EditorState, place: str) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        thumbnail(editor, pictures_of(editor.booklet).get(place))
        picture_button(editor, place)


@st.dialog("Picture", width="large", on_dismiss="rerun")
def _dialog(project: Project, place: str) -> None:
    chooser = _Chooser(EditorState(project), place)
    current, choices = st.columns([1, 2], gap="medium")
    with current:
        chooser.current()
    ways = {
        "From the video": chooser.frames,
        "Crop or blur": chooser.retouch,
        "Drawing": chooser.drawing,
        "Your photo": chooser.upload,
        "Used before": chooser.earlier,
        "Generate": chooser.generate,
    }
    with choices:
        for tab, way in zip(st.tabs(list(ways), key="picture-way", on_change="rerun"), ways.values(), strict=True):
            if tab.open:
                with tab, problems():
                    way()


class _Chooser:
    def __init__(self, editor: EditorState, place: str) -> None:
        self.editor, self.place = editor, place
        self.picture = pictures_of(editor.booklet).get(place)
        self.step = next((step for step in editor.booklet.steps if step.id == place), None)
        names = {item.id: item.name for item in editor.booklet.materials}
        self.subject = self.step.text if self.step else names.get(place, editor.booklet.topic)

    def current(self) -> None:
        editor, picture = self.editor, self.picture
        if editor.tab.problem:
            st.error(plain(editor.tab.problem))
            editor.tab.problem = ""
        st.text(self.subject)
        thumbnail(editor, picture, 300)
        if picture:
            label = "Description, for pupils who cannot see it"
            editor.field(st.text_area, label, f"alt-{self.place}", picture.alt, self._described, height="content")
        if picture and self.place != "measured":
            self._change("No picture", lambda old: retouching.with_picture(old, self.place, None))
        if self.step and picture and picture.kind != "upload":
            self._loop(self.step)
        button("Done", "picture-done", type="primary")

    def frames(self) -> None:
        photo_maker = self.editor.photo_maker
        if photo_maker.perception is None or not self._has_frames:
            st.caption("This project has no video pictures.")
            return
        last_s = photo_maker.perception.info().duration_s
        first_s = self.step.start_s if self.step else None
        end_s = last_s if first_s is None else ((self.step and self.step.end_s) or first_s) + 4
        found = photo_maker.perception.suggested_frames(first_s or 0, end_s, SUGGESTED)
        for column, frame in zip(st.columns(SUGGESTED), sorted(found, key=lambda frame: frame.time_s), strict=False):
            with column:
                self._offer_frame(frame.time_s, f"Use {clock(frame.time_s)}", 320, f"frame-{frame.time_s}")
        time_s = st.slider("Or scrub to any moment (seconds)", 0.0, last_s, min(first_s or 0.0, last_s), 0.1)
        self._offer_frame(time_s, "Use this frame", 420)

    def retouch(self) -> None:
        editor, photo = self.editor, self.picture
        if not isinstance(photo, Photo):
            st.caption("Only frames and photos can be cropped or blurred.")
            return
        photo_maker, place = editor.photo_maker, self.place
        from_video = photo_maker.follows_video(photo)
        # A box belongs to the picture that it was drawn on. A frame is always shown whole, and a file as it now is.
        shown = f"{photo.kind} {photo.time_s}" if from_video else photo.file
        box = mark(photo_maker.uncropped(photo), f"region-{digest(place, shown)}")
        st.caption(IN_THE_VIDEO if from_video else IN_A_FILE)
        with st.container(horizontal=True):
            for label, retouch in (("Crop to the box", retouching.cropped), ("Blur the box", retouching.blurred)):
                change = partial(retouch, place=place, box=box or WHOLE, photo_maker=photo_maker)
                self._change(label, change, disabled=box is None)
            if from_video and (photo.crop or retouching.is_cropped(editor.booklet, place)):
                self._change("Uncrop", lambda old: retouching.uncropped(old, place, photo_maker))
            if from_video and editor.booklet.blurs:
                self._change("Remove my blurs", lambda old: old.but(blurs=()))
            if not from_video:
                self._change("Blur the faces", lambda old: retouching.without_faces(old, place, photo_maker))
            if not from_video and retouching.original_file(editor.booklet, photo, photo_maker):
                self._change("Remove my crops and blurs", lambda old: retouching.unretouched(old, place, photo_maker))
        if from_video:
            self._faces(photo)

    def drawing(self) -> None:
        booklet = self.editor.booklet
        ready = {"cover": library_cover(booklet), "diagram": library_diagram(booklet)}.get(self.place)
        ready = ready or library_steps(booklet).get(self.place)
        if ready:
            self._choose("Use the library’s picture", lambda: ready)
        start = self.picture if isinstance(self.picture, Drawing) else None
        start = (
            start or (step_drawing(self.editor.booklet, self.step) if self.step else None) or Drawing(items=(), alt="")
        )
        catalogue, actions = equipment(), [None, WONDER, *sorted(art_files("actions"))]
        items = st.multiselect(
            "Things in the drawing",
            sorted(catalogue),
            [item for item in start.items if item in catalogue][:MAX_ITEMS],
            lambda item: catalogue[item].name,
            max_selections=MAX_ITEMS,
        )
        place = actions.index(start.action) if start.action in actions else 0
        action = st.selectbox("Action", actions, place, lambda name: (name or "none").replace("-", " "))
        drawing = Drawing(items=tuple(items), action=action, alt=start.alt)
        if drawing != start or not start.alt:
            drawing = drawing.but(alt=f"A drawing of {listed([catalogue[item].name for item in items]) or action}.")
        thumbnail(self.editor, drawing, 300)
        self._choose("Use this drawing", lambda: drawing, disabled=not (items or action))

    def upload(self) -> None:
        file = st.file_uploader("A photo or picture", max_upload_size=50)
        st.caption("Its location and camera details are removed.")
        shows_faces = not st.checkbox("Blur the faces in it", True)
        if file:
            alt = f"A photo: {self.subject}"
            self._choose(
                "Use this photo", lambda: self.editor.photo_maker.photo(file.getvalue(), alt, "upload", shows_faces)
            )

    def earlier(self) -> None:
        editor = self.editor
        past = map(editor.project.history.at, reversed(editor.saver.head.undo[-EDITS_SEARCHED:]))
        found = earlier_pictures(editor.booklet, past, self.place, editor.photo_maker)
        if not found:
            st.caption("Pictures that you replace here, and that of a step joined to this one, are offered again.")
        with st.container(horizontal=True):
            for picture in found:
                with st.container(width=200):
                    thumbnail(editor, picture, 200)
                    change = partial(retouching.with_picture, place=self.place, picture=picture)
                    self._change("Use this one", change, f"earlier-{digest(repr(picture))}")

    def generate(self) -> None:
        if (artist := self.editor.backend.illustrator) is None:
            able = listed([provider.label for provider in PROVIDERS.values() if "image" in provider.capabilities], "or")
            st.caption(f"Generating a picture needs {able}. Choose one on the Settings page.")
            return
        prompt = st.text_area("What should it show?", self.subject, max_chars=1000)
        photo = self.picture if isinstance(self.picture, Photo) else None
        reference = (
            photo if photo and st.checkbox("Send the present picture, with faces blurred, to work from", True) else None
        )
        self._choose("Generate it", lambda: generated_picture(prompt, reference, self.editor.photo_maker, artist))

    @property
    def _has_frames(self) -> bool:
        perception = self.editor.photo_maker.perception
        return perception is not None and perception.info().has_picture

    def _described(self, booklet: Booklet, alt: str) -> Booklet:
        picture = pictures_of(booklet).get(self.place)
        return retouching.with_picture(booklet, self.place, picture.but(alt=alt.strip()) if picture else None)

    def _faces(self, photo: Photo) -> None:
        def offer(label: str, place: str | None, shown: bool) -> None:
            self._change(label, lambda old: retouching.showing_faces(old, place, shown, self.editor.photo_maker))

        st.caption(FACES_SHOWN if photo.shows_faces else FACES_BLURRED)
        with st.container(horizontal=True):
            offer("Blur faces here" if photo.shows_faces else "Unblur faces here", self.place, not photo.shows_faces)
            if not photo.shows_faces:
                offer("Unblur faces in every picture", None, True)
            if any(other.shows_faces for other in photos_of(self.editor.booklet).values()):
                offer("Blur faces in every picture", None, False)

    def _loop(self, step: Step) -> None:
        if step.loop:
            self._change("Remove the video loop", lambda old: editing.change_step(old, step.id, loop=None))
        can_add = not step.loop and step.start_s is not None and self._has_frames
        if can_add:
            self._change(
                "Add a short video loop (HTML)", lambda old: retouching.with_loop(old, step.id, self.editor.photo_maker)
            )

    def _offer_frame(self, time_s: float, label: str, side: int, key: str = "") -> None:
        photo_maker = self.editor.photo_maker
        st.image(pixels_address(photo_maker.frame_pixels(time_s), side), alt=f"The video at {clock(time_s)}")
        alt = frame_alt(self.subject) if self.step else f"The video at {clock(time_s)}: {self.subject}"
        self._choose(label, lambda: photo_maker.frame(time_s, alt), key=key)

    def _choose(self, label: str, make: Callable[[], Picture], **more: Any) -> None:
        self._change(label, lambda old: retouching.chosen(old, self.place, make()), **more)

    def _change(self, label: str, change: Callable[[Booklet], Booklet], key: str = "", **look: Any) -> None:
        place = f"step-{self.place}" if self.step else self.place
        key = f"{key or label}-{self.place}"
        self.editor.button(label, key, change, place, "Making the picture…", scope="fragment", **look)
