"""A question about one video: what was said, shown and measured is read first, and the library after it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from core.answers.caution import UNSAFE, asks_how, refused, stopped, warning_for, withheld
from core.answers.expectation import is_about_doing_it, measures_asked
from core.answers.general import MOMENT_REACH_S, General, general_kind, moment_in, names_a_thing, plain_wording
from core.answers.library_facts import entry_of, general_passage, topic_passages
from core.answers.measured_facts import facts_of
from core.answers.reading import CitedAnswer, Claim, PassageReader, text_of
from core.answers.sourced_passages import SourcedPassage, most_relevant, passage_of
from core.domain.embedding import Embedder
from core.domain.evidence import Transcript
from core.domain.inquiry import Observation
from core.domain.origin import Source, clock
from core.domain.understanding import Candidate, Understanding, VideoAnswer
from core.models.protocols import Reranker
from core.text.timed_sentences import TimedSentence, timed_sentences
from kb.content import experiments
from kb.knowledge import Knowledge

CANNOT = "Nothing that is said, shown or measured in this video answers that."
_SEEN = ("On screen", "Seen")
_INTRODUCTIONS = {
    "Heard": "At {time} the narrator says: “{quote}”",
    "On screen": "At {time} the screen shows: “{quote}”",
    "Seen": "A model describes the picture at {time}: “{quote}”",
    "Measured": "Measured in the video: {quote}",
}
_ELSEWHERE = {"library": "the library", "teacher": "your files", "web": "the web", "model": "the provider's reasoning"}


@dataclass
class VideoAnswerer:
    found: Understanding
    topic: Candidate | None
    transcript: Transcript
    duration_s: float
    measure: Callable[[], Sequence[Observation]]
    """Runs every instrument, which is slow."""
    reader: PassageReader
    reranker: Reranker
    embedder: Embedder
    knowledge: Knowledge
    is_reasoned: bool = False
    """The account of the video is a provider's, and so may reason about the question."""

    def answer(self, question: str) -> VideoAnswer | None:
        """None when it only asks what the video shows, or why, and the account of the video is its answer."""
        moment = moment_in(question)
        kind = None if moment else general_kind(question, self.embedder)
        if kind == "account" or (kind == "reason" and self.is_reasoned):
            return None
        if kind == "length":
            return VideoAnswer(text=f"The video is {clock(self.duration_s)} long.", confidence=1)
        wants_method = kind in ("kit", "method", "fair_test", "safety")
        if refusal := self._refusal(question, wants_method):
            return refusal
        read = self._at(*moment) if moment else self._general(kind) if kind else self._particular(question)
        if not read.claims:
            return self._declined(question, moment[0] if moment else None, read.notes)
        said = " ".join(text_of(claim.quote) for claim in read.claims)
        # One step of a stopped procedure may look harmless, so a how-to is judged by the whole video.
        whole = self.transcript.in_english.text if moment or asks_how(question) else ""
        if rule := withheld(said, whole) or withheld(" ".join(claim.text for claim in read.claims)):
            return VideoAnswer(text=UNSAFE, declined=True, notes=[rule.note])
        sources = list(dict.fromkeys(claim.quote.source for claim in read.claims))
        warnings = warning_for(self.transcript.in_english.text if kind in ("safety", "kit", "method") else said)
        return VideoAnswer(
            text=" ".join(filter(None, [*(claim.text for claim in read.claims), *map(_introduced, sources)])),
            confidence=read.confidence,
            sources=sources,
            notes=[*warnings, *read.notes, *_advice(sources, kind)],
        )

    def _refusal(self, question: str, wants_method: bool) -> VideoAnswer | None:
        if rule := refused(question) or stopped(self.transcript.in_english.text if wants_method else ""):
            return VideoAnswer(text=UNSAFE, declined=True, notes=[rule.note])
        entry = entry_of(self.topic)
        if (wants_method or asks_how(question)) and entry and entry.verdict == "stop":
            return VideoAnswer(text=f"{UNSAFE} Try “{experiments()[str(entry.swap)].topic}”.", declined=True)
        return None

    @cached_property
    def _spoken(self) -> Sequence[TimedSentence]:
        return timed_sentences(self.transcript.cues)

    @cached_property
    def _heard(self) -> SourcedPassage:
        sources = (
            Source(origin="video", label="Heard", quote=each.text, start_s=each.start_s) for each in self._spoken
        )
        return SourcedPassage("Narrator", tuple(sources))

    def _observed(self, wanted: Callable[[Source], bool]) -> list[SourcedPassage]:
        return [
            passage_of(each.source) for each in self.found.observations if each.source.quote and wanted(each.source)
        ]

    def _particular(self, question: str) -> CitedAnswer[SourcedPassage]:
        groups = (most_relevant(question, each, self.reranker, self.reader.room) for each in self._sources(question))
        return self.reader.read(question, groups)

    def _sources(self, question: str) -> Iterator[list[SourcedPassage]]:
        asks_amount = measures_asked(question) is not None
        # A narrator who gives a method also gives its amounts. Otherwise the instruments may know better.
        is_measured_first = asks_amount and not self._observed(lambda source: source.label == "Step heard")
        observed = (*self.found.observations, *(self.measure() if is_measured_first else ()))
        known = list(dict.fromkeys(each.reading for each in observed if each.reading))
        yield [*map(facts_of, known), *self._observed(lambda source: source.label in _SEEN), self._heard]
        if asks_amount:
            yield [facts_of(each.reading) for each in self.measure() if each.reading and each.reading not in known]
        # The library's amounts are for its own version, and say nothing of this video's.
        if not asks_amount or is_about_doing_it(question):
            yield [*topic_passages(question, self.topic, self.knowledge), *self._observed(lambda each: bool(each.url))]
            if self.is_reasoned and self.found.topic:
                yield [passage_of(Source(origin="model", label="The provider's reasoning", quote=self.found.answer))]

    def _general(self, kind: General) -> CitedAnswer[SourcedPassage]:
        question = plain_wording(kind)
        if kind == "method" and (steps := self._observed(lambda source: source.label == "Step heard")):
            heard = [step.sources[0].but(label="Heard", quote=text_of(step)) for step in steps]
            return CitedAnswer([Claim("", passage_of(source)) for source in heard], self.found.confidence)
        narration = [] if kind == "method" else most_relevant(question, [self._heard], self.reranker, self.reader.room)
        read = self.reader.read(question, [narration])
        if not read.claims and (entry := entry_of(self.topic)) and (passage := general_passage(kind, entry)).sources:
            return CitedAnswer([Claim("", passage)], self.found.confidence if self.topic == self.found.topic else 1)
        return read

    def _at(self, time_s: float, question: str) -> CitedAnswer[SourcedPassage]:
        def is_near(source: Source) -> bool:
            return source.start_s is not None and abs(source.start_s - time_s) <= MOMENT_REACH_S

        if time_s > self.duration_s:
            return CitedAnswer()
        spoken = [place for place, each in enumerate(self._spoken) if each.is_near(time_s, MOMENT_REACH_S / 2)]
        near = [self._heard.part(spoken[0], spoken[-1] + 1)] if spoken else []
        near += self._observed(lambda source: source.label in _SEEN and is_near(source))[:2]
        if names_a_thing(question) or not near:
            readings = [each.reading for each in self.measure() if each.reading]
            near += [facts_of(each) for each in readings if each.start_s - 1 <= time_s <= each.end_s + 1][:2]
        if names_a_thing(question):
            return self.reader.read(question, [near])
        return CitedAnswer([Claim("", each.part(0, 1 if each.heading == "Measured" else 4)) for each in near], 0.9)

    def _declined(self, question: str, time_s: float | None, notes: Sequence[str]) -> VideoAnswer:
        if time_s is not None and time_s > self.duration_s:
            return VideoAnswer(text=f"The video ends at {clock(self.duration_s)}.", declined=True)
        if time_s is None:
            places = [*self._heard.cut_up(), *(facts_of(each) for each in self.found.readings)]
            nearest = most_relevant(question, places, self.reranker, self.reader.room)
            lines = [source for passage in nearest for source in passage.sources]
            relevance = self.reranker.score(question, [source.quote for source in lines])
            time_s = max(zip(relevance, (each.start_s or 0 for each in lines), strict=True), default=(0, None))[1]
        if time_s is None:
            return VideoAnswer(text=CANNOT, declined=True, notes=notes)
        place = Source(origin="video", label="Nearest place", start_s=time_s)
        text = f"{CANNOT} The nearest place is at {clock(time_s)}."
        return VideoAnswer(text=text, declined=True, sources=[place], notes=notes)


def _introduced(source: Source) -> str:
    if source.origin in _ELSEWHERE:
        return f"From {_ELSEWHERE[source.origin]}, and not the video: {source.quote}"
    return _INTRODUCTIONS[source.label].format(time=clock(source.start_s or 0), quote=source.quote)


def _advice(sources: Sequence[Source], kind: General | None) -> Iterator[str]:
    if kind in ("safety", "kit", "method"):
        yield "There may be other risks. Make the booklet to have every step checked."
    for source in sources:
        if source.origin == "measured" and "picture widths" in source.quote:
            yield "Mark a scale on a frame to get metres."
