"""One video under study: what is seen, heard and measured in it, and what the loop makes of that."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from core.agents.footage import Footage, spread
from core.agents.screen_text import ScreenText
from core.agents.toolbox import Toolbox
from core.booklet.brief import Brief
from core.domain.errors import BadInput, ModelFailure
from core.domain.events import Began, Emit, Gathered
from core.domain.evidence import Frame, Transcript
from core.domain.inquiry import Attempt, Call, Observation
from core.domain.origin import Source, clock
from core.domain.phrasing import counted
from core.domain.progress import Progress
from core.domain.settings import Settings
from core.domain.understanding import Candidate, Part, Understanding
from core.narration.matching import MATCHED
from core.narration.speech import Speech
from core.pdsa.fallback import fallback_notice
from core.pdsa.reasoner import Inquiry
from core.pdsa.topics import own_topic, typed_topic
from core.pdsa.understand import understand
from core.safety.language import language_name
from core.text.terms import terms
from core.video.perception import Perception
from core.workspace.assembly import Backend, backend_for
from core.workspace.preload import preload_writing
from core.workspace.runs import MAX_QUESTION
from core.workspace.video_questions import with_its_answer
from core.workspace.video_speech import VideoSpeech
from core.workspace.videos import VideoStore
from kb.finder import Finder

RIVAL = 0.25
"""A second experiment with this chance is too close to the first to choose between them."""
SHOWN_FRAMES = 8
SHOWN_CUES = 60


class VideoAnalysis:
    def __init__(
        self, backend: Backend, footage: Footage, captions: Transcript | None, emit: Emit, part: int = 0
    ) -> None:
        """In a video of several experiments, `part` is the one to attend to."""
        self.backend, self.footage, self.emit, self.part = backend, footage, emit, part
        self.whole_speech = VideoSpeech(footage, captions, backend.models.embedder)
        self._measuring: Future[tuple[Observation, ...]] | None = None

    @cached_property
    def toolbox(self) -> Toolbox:
        return self.backend.toolbox(self.footage, self.speech)

    @property
    def transcript(self) -> Transcript:
        return (
            self.whole_speech.transcript.between(*self.footage.part)
            if self.footage.part
            else self.whole_speech.transcript
        )

    @property
    def speech(self) -> Speech:
        return self.whole_speech.speech.between(*self.footage.part) if self.footage.part else self.whole_speech.speech

    @property
    def other_parts(self) -> tuple[Part, ...]:
        return tuple(part for place, part in enumerate(self.whole_speech.parts) if place != self.part)

    def understand(
        self,
        question: str = "",
        earlier: Sequence[Observation] = (),
        measure_alongside: bool = False,
        chosen: Candidate | None = None,
    ) -> Understanding:
        """`earlier` is the evidence of a previous question about the same video. A question is about all its parts.

        If a provider's model proves useless, `backend` is its fallback from then on.
        """
        if len(question) > MAX_QUESTION:
            raise BadInput(f"The question is longer than {MAX_QUESTION:,} characters. Please shorten it.")
        self.emit(Began(goal="understand", question=question, reasoner=self.backend.label))
        question = question.strip()
        evidence = [*earlier, *self._gather(measure_alongside, self.backend.will_search(question))]
        if not question:
            self._attend_to(self.part)
        self.backend.progress("Working out what the video shows", None)
        try:
            return self._run_loop(question, evidence, chosen)
        except ModelFailure as failure:
            self.backend = self.backend.fallback(failure)
            self.toolbox = self.backend.toolbox(self.footage, self.speech)
            self.emit(Began(goal="understand", question=question, reasoner=self.backend.label))
            self.emit(fallback_notice(failure))
            return self._run_loop(question, evidence, chosen)

    def _run_loop(self, question: str, evidence: Sequence[Observation], chosen: Candidate | None) -> Understanding:
        """On an inquiry of its own, so that nothing said by a model that failed is kept as evidence."""
        inquiry = Inquiry(question, self.footage.perception.info(), self.transcript, chosen=chosen)
        inquiry.learn(self.backend.readable(evidence, self.footage))
        loop = self.backend.understanding_loop(self.toolbox, self.footage, self.speech)
        found = understand(loop, inquiry, self.emit, self.backend.will_search(question)).but(
            parts=self.whole_speech.parts
        )
        found = with_its_answer(found, inquiry, self.toolbox, self.backend) if question else found
        return found.but(observations=self.backend.as_found(found.observations))

    def topic_from(self, understanding: Understanding) -> Candidate | None:
        """What to write about without asking. A narrated method gives a topic, unless two experiments fit it."""
        if understanding.topic or not self.speech.has_method:
            return understanding.topic
        listed = [candidate for candidate in understanding.candidates if candidate.experiment]
        if len(listed) > 1 and listed[1].probability >= RIVAL:
            return None
        if listed and listed[0].probability >= MATCHED:
            return listed[0]
        return own_topic(self.speech, self.backend.models.embedder)

    def brief(self, topic: Candidate | str, age: int, media: Path, earlier: Sequence[Observation] = ()) -> Brief:
        """All that the video gives a writer, short of its method."""
        seen = list(earlier) or self._gather(measure_alongside=True, will_search=self.backend.will_search())
        if any(found.blurs for found in seen):  # The hazard rules read even the words that a provider may not.
            seen += self._screen_text().observations
        topic = self._settled(topic, age)
        observations = (*seen, *(found for found in self.measurements() if found not in seen))
        whole = self.whole_speech.transcript if self.whole_speech.parts else None
        return Brief(topic, age, self.transcript, media, observations, self.footage, whole_video=whole)

    def measurements(self) -> tuple[Observation, ...]:
        """Where no narrator says what is done, only the instruments can notice a flame or a burst."""
        return self._start_measuring().result()

    def _settled(self, topic: Candidate | str, age: int) -> Candidate:
        """A typed topic also chooses among the video's experiments."""
        parts = self.whole_speech.parts
        if isinstance(topic, Candidate):
            matching = (
                place
                for place, part in enumerate(parts)
                if topic.experiment and part.topic.experiment == topic.experiment
            )
            self._attend_to(next(matching, self.part))
            return topic
        finder = Finder(self.backend.models.embedder, self.backend.progress)
        typed = typed_topic(topic, age, finder, self.backend.knowledge, self.whole_speech.speech.has_method)
        if not parts:
            return typed
        self._attend_to(self.whole_speech.part_about(typed))
        heard = parts[self.part].topic
        return heard if not typed.experiment and set(terms(topic)) & set(terms(heard.title)) else typed

    def _attend_to(self, place: int) -> None:
        if parts := self.whole_speech.parts:
            self.part = min(place, len(parts) - 1)
            self.footage = replace(self.footage, part=(parts[self.part].start_s, parts[self.part].end_s))

    def _start_measuring(self) -> Future[tuple[Observation, ...]]:
        if self._measuring is None:
            wanted = ["measure_motion", "measure_change", *([] if self.transcript.cues else ["measure_sound"])]
            calls = [] if self.speech.has_method else [Call(tool=name) for name in wanted if name in self.toolbox.tools]

            def run() -> tuple[Observation, ...]:
                attempts = self.toolbox.run(calls) if calls else ()
                return tuple(found for attempt in attempts for found in attempt.observations)

            self._measuring = ThreadPoolExecutor(1).submit(run)
        return self._measuring

    def _gather(self, measure_alongside: bool, will_search: bool) -> list[Observation]:
        """Looks and listens at once. Returns the text on screen."""
        with ThreadPoolExecutor(2) as pool:
            indexing = pool.submit(self.backend.knowledge.prepare) if will_search else None
            listening = pool.submit(self._listen, measure_alongside)
            seen = self._look()
            listening.result()
            if indexing:
                indexing.result()
        return seen

    def _listen(self, measure_alongside: bool) -> None:
        cues = self.transcript.cues
        if cues and self.transcript.language != "en":
            summary = f"The narration is in {language_name(self.transcript.language)}. " + (
                "A rough translation is used to match it and to look for hazards."
                if self.transcript.translation
                else "The local models and the hazard rules read only English."
            )
        elif cues:
            how = "Read the captions" if self.transcript.source == "captions" else "Listened to the narration"
            summary = f"{how}: {counted(len(self.transcript.text.split()), 'word')}."
        else:
            summary = "Nobody speaks in this video."
        sources = [
            Source(origin="video", label="Heard", quote=cue.text, start_s=cue.start_s) for cue in cues[:SHOWN_CUES]
        ]
        heard = tuple(Observation(tool="transcript", source=source) for source in sources)
        self.emit(Gathered(summary=summary, observations=heard))
        if parts := self.whole_speech.parts:
            named = "; ".join(f"{part.topic.title.partition(':')[0]} ({clock(part.start_s)})" for part in parts)
            times_s = tuple(part.start_s for part in parts)
            self.emit(Gathered(summary=f"It shows {len(parts)} experiments: {named}.", times_s=times_s))
        elif measure_alongside and cues:
            self._start_measuring()
        if measure_alongside:  # A booklet follows, and reading the screen or measuring leaves Python free.
            preload_writing()

    def _look(self) -> list[Observation]:
        perception = self.footage.perception
        info = perception.info()
        if not info.has_picture:
            self.emit(Gathered(summary=f"Opened a sound recording, {clock(info.duration_s)} long."))
            return []
        firsts: list[Frame] = []

        def show_first(frame: Frame) -> None:
            if not firsts:
                firsts.append(frame)
                self.emit(
                    Gathered(summary=f"Opened the video, {clock(info.duration_s)} long.", observations=_shown(firsts))
                )

        perception.frames(show_first)
        frames = self.footage.frames
        summary = f"Kept {counted(len(frames), 'frame')}, leaving out those that look alike."
        self.emit(Gathered(summary=summary, observations=_shown(spread(frames, SHOWN_FRAMES))))
        attempt = self._screen_text()
        if attempt.observations or attempt.failure:
            self.emit(
                Gathered(summary=attempt.failure or "Read the words on screen.", observations=attempt.observations)
            )
        return list(attempt.observations)

    def _screen_text(self) -> Attempt:
        (attempt,) = Toolbox([ScreenText(self.footage)]).run([Call(tool="screen_text")])
        return attempt


def open_video(
    video: Path, captions: Transcript | None, settings: Settings, progress: Progress, emit: Emit
) -> VideoAnalysis:
    """A video that stays where it is, with its evidence kept in the teacher's folder."""
    folder = VideoStore(settings.home).folder_for(video)
    backend = backend_for(settings, progress, emit, folder / "replies")
    return VideoAnalysis(backend, Footage(Perception(video, folder, backend.models, progress)), captions, emit)


def _shown(frames: Sequence[Frame]) -> tuple[Observation, ...]:
    return tuple(
        Observation(tool="frames", source=Source(origin="video", label="Frame", start_s=frame.time_s), frame=frame.file)
        for frame in frames
    )
