"""What the rest of the product may ask of a model. Adapters raise only `ModelFailure`."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from core.domain.embedding import Vectors
from core.domain.evidence import Transcript
from core.domain.progress import Progress

Pixels = NDArray[np.uint8]
"""Height x width x RGB."""
Samples = NDArray[np.float32]
"""Mono sound between -1 and 1."""

SPEECH_RATE = 16_000

Reply = TypeVar("Reply", bound=BaseModel)


class Named(Protocol):
    @property
    def name(self) -> str:
        """Identifies the model in cache keys. Reading it loads nothing."""


class Transcriber(Named, Protocol):
    def transcribe(self, samples: Samples, progress: Progress) -> Transcript:
        """Speech sampled at SPEECH_RATE. Silence and music give no cues."""


class ScreenReader(Named, Protocol):
    def read(self, frame: Pixels) -> list[str]:
        """The lines of text in the frame."""


class Face(NamedTuple):
    """In fractions of the picture, which it may overhang."""

    left: float
    top: float
    width: float
    height: float
    score: float


class FaceFinder(Named, Protocol):
    def find(self, picture: Pixels) -> list[Face]:
        """Doubtful ones too: each has a score from 0 to 1."""


class PictureMatcher(Named, Protocol):
    def embed_pictures(self, frames: Sequence[Pixels]) -> Vectors:
        """Unit rows, whose dot product with a scene's row says how alike they are."""

    def embed_scenes(self, scenes: Sequence[str]) -> Vectors: ...


class Reranker(Named, Protocol):
    def score(self, query: str, passages: Sequence[str]) -> list[float]:
        """Logits: higher means that the passage answers the query better."""


class ShortAnswer(NamedTuple):
    text: str
    chance: float


class ShortAnswers(NamedTuple):
    answers: Sequence[ShortAnswer]
    """The likeliest first. They need not be the text's own words: the caller checks that."""
    doubt: float
    """The log odds that the text holds no answer."""


class ShortAnswerer(Named, Protocol):
    def answer(self, question: str, text: str) -> ShortAnswers: ...


class Voice(Named, Protocol):
    def voices(self) -> Sequence[str]:
        """The choices for `speak`, the default first."""

    def speak(self, text: str, voice: str, speed: float) -> tuple[Samples, int]:
        """The sound and its sample rate. An unknown or empty voice gives the default."""


class Chat(Named, Protocol):
    def ask(self, instructions: str, request: str, reply: type[Reply], pictures: Sequence[bytes] = ()) -> Reply:
        """A validated reply. `request` may hold untrusted text; `pictures` are JPEG files.

        Nothing is ever cut to fit the model's context: `TooLong` says how many characters must go.
        """


class LineLabel(NamedTuple):
    label: str
    text: str = ""


@dataclass(frozen=True)
class Task:
    """How to annotate a text, line by line."""

    instructions: str
    examples: str
    """Worked texts. A line follows "> ", and each of its notes follows it as "label" or "label: text"."""
    written: frozenset[str]
    """The labels that have a text."""


@dataclass(frozen=True)
class Item:
    text: str
    """Empty to ask about all the lines so far."""
    labels: Mapping[str, float]
    """Those allowed, each with the log odds that it starts with."""
    words: frozenset[str]
    """All that its notes may be made of."""
    likely: str = ""
    """A guess at its note, which only makes a right answer quicker."""
    obvious: LineLabel | None = None
    """A note that a slow model may give without thinking."""
    fault: str = ""
    """What was wrong with the last try."""
    wanted: tuple[str, ...] = ()
    """The words that the last try left out."""
    openings: tuple[str, ...] = ()
    """The words that its note may start with. Empty for any."""


@dataclass(frozen=True)
class Annotation:
    text: str
    notes: tuple[LineLabel, ...]


class Annotator(Named, Protocol):
    @property
    def stretch(self) -> int:
        """How many lines to give it at once."""

    def reserved(self) -> AbstractContextManager[object]:
        """Held while one text is read."""

    def annotate(self, task: Task, earlier: Sequence[Annotation], items: Sequence[Item]) -> list[Annotation]:
        """One for each item. Only the labels are sure to be obeyed: the caller checks the words."""


FormEntry = Mapping[str, str]


@dataclass(frozen=True)
class Form:
    """What to write about lessons."""

    instructions: str
    examples: str
    """Each is a line "# Lesson", a line of what is said, "> " and a task, and then lines of "field: value"."""
    fields: Sequence[str]
    most_entries: int = 1
    """How many times the fields may be filled in for one line."""


class FormLine(NamedTuple):
    lesson: str
    task: str


class FormFiller(Protocol):
    @property
    def is_small(self) -> bool:
        """Whether it is slow, and knows too little to be asked for more than a few words from the text."""

    def is_ready(self) -> bool:
        """Whether it can start with no download."""

    def fill(self, form: Form, lines: Sequence[FormLine], progress: Progress) -> list[list[FormEntry]]:
        """Each line's entries, which have every field. The caller checks them."""


class QuestionJudge(Protocol):
    def chances(self, questions: Sequence[tuple[str, str]], progress: Progress) -> list[float]:
        """For each question and its key, the chance that a teacher would set it."""


@dataclass(frozen=True)
class Page:
    title: str
    url: str
    excerpt: str


class Searcher(Named, Protocol):
    def search(self, query: str) -> list[Page]:
        """Only pages that the search service itself returned."""


class Illustrator(Named, Protocol):
    def illustrate(self, prompt: str, references: Sequence[bytes]) -> bytes:
        """An image file. `references` are JPEG files."""
