"""The one place that chooses between local and hosted models, and puts the agents together."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

from core.agents.footage import Footage
from core.agents.hosted_tools import educating_tools, understanding_tools
from core.agents.local_tools import local_tools
from core.agents.rule_check import RuleCheck
from core.agents.toolbox import Tool, Toolbox
from core.agents.viewfinder import Viewfinder
from core.agents.withholding import fit_to_send
from core.answers.chat_reader import ChatReader
from core.answers.local_reader import LocalReader
from core.answers.reading import PassageReader
from core.booklet.brief import Brief, Writer
from core.booklet.library_writer import FallbackWriter, LibraryWriter
from core.booklet.model_editor import ModelEditor
from core.booklet.model_writer import ModelWriter
from core.domain.embedding import Embedder
from core.domain.errors import ModelFailure
from core.domain.events import Spent
from core.domain.evidence import Box
from core.domain.inquiry import Observation
from core.domain.progress import Progress, unwatched
from core.domain.second_reading import SecondReader
from core.domain.settings import Settings
from core.domain.understanding import Explanation
from core.models.chat_annotator import ChatAnnotator
from core.models.chat_form_filler import ChatFormFiller
from core.models.chat_second_reader import ChatSecondReader
from core.models.hosted.connect import Hosted, connect
from core.models.local.hazard_classifier import LocalSecondReader
from core.models.local.question_judge import LocalQuestionJudge
from core.models.local.registry import LocalModels
from core.models.protocols import Annotator, FormFiller, Illustrator, QuestionJudge
from core.narration.speech import Speech
from core.pdsa.billing import Billed
from core.pdsa.evaluator import Evaluator
from core.pdsa.fallback import needs_the_teacher
from core.pdsa.library_reasoner import LibraryReasoner
from core.pdsa.loop import Loop
from core.pdsa.model_reasoner import ModelReasoner
from core.pdsa.priors import Priors
from kb.idf import chapter_idf
from kb.knowledge import Knowledge


def backend_for(
    settings: Settings,
    progress: Progress = unwatched,
    on_spent: Callable[[Spent], None] = lambda spent: None,
    cache: Path | None = None,
    blurs: Sequence[Box] = (),
) -> "Backend":
    """`cache` keeps a provider's replies, so that none is paid for twice. No frame leaves without its `blurs`."""
    models = LocalModels(settings, progress)
    if settings.provider == "local":
        return LocalBackend(settings, progress, models, LibraryWriter())
    return HostedBackend(settings, progress, models, on_spent, cache, blurs)


class Backend(ABC):
    """The models and knowledge for one run, each behind its protocol. Making one loads nothing."""

    has_fallback = False

    def __init__(self, settings: Settings, progress: Progress, models: LocalModels) -> None:
        """`models` do what never leaves this computer, whichever backend it is."""
        self.settings, self.progress, self.models = settings, progress, models

    @property
    @abstractmethod
    def label(self) -> str: ...

    @property
    @abstractmethod
    def annotator(self) -> Annotator: ...

    @property
    @abstractmethod
    def second_reader(self) -> SecondReader: ...

    @property
    @abstractmethod
    def writer(self) -> Writer: ...

    @abstractmethod
    def understanding_loop(self, toolbox: Toolbox, footage: Footage, speech: Speech) -> Loop[Explanation]: ...

    @property
    def disclosure(self) -> str:
        """What leaves this computer. Empty when nothing does."""
        return ""

    @property
    def embedder(self) -> Embedder:
        return self.models.embedder

    @property
    def form_filler(self) -> FormFiller:
        return self.models.form_filler

    @property
    def question_judge(self) -> QuestionJudge | None:
        return LocalQuestionJudge(self.settings.language_model, self.progress)

    @property
    def reader(self) -> PassageReader:
        return LocalReader(self.models.answerer, self.models.reranker)

    @property
    def model_editor(self) -> ModelEditor | None:
        return None

    @property
    def illustrator(self) -> Illustrator | None:
        return None

    @cached_property
    def knowledge(self) -> Knowledge:
        return Knowledge(self.settings.home, self.embedder, self.progress)

    @cached_property
    def evaluator(self) -> Evaluator:
        return Evaluator(Priors(self.settings.home / f"priors-{self.settings.provider}.json"), chapter_idf())

    def toolbox(self, footage: Footage, speech: Speech) -> Toolbox:
        return Toolbox(local_tools(footage, self.knowledge, speech))

    def will_search(self, question: str = "") -> bool:
        """Whether anything would read what the index finds. Opening it takes over a second."""
        return True

    def readable(self, evidence: Sequence[Observation], footage: Footage) -> list[Observation]:
        """What this backend's models may be shown."""
        return list(evidence)

    def as_found(self, evidence: Sequence[Observation]) -> tuple[Observation, ...]:
        """What a run on `readable` evidence found, marked so that it can be shown again."""
        return tuple(evidence)

    def fallback(self, failure: ModelFailure) -> "Backend":
        """The backend that does the rest of the run. Raises `failure` when none should."""
        raise failure


class LocalBackend(Backend):
    def __init__(self, settings: Settings, progress: Progress, models: LocalModels, writer: Writer) -> None:
        super().__init__(settings, progress, models)
        self._writer = writer

    @property
    def label(self) -> str:
        return "the library and local models"

    @property
    def annotator(self) -> Annotator:
        return self.models.annotator

    @property
    def second_reader(self) -> SecondReader:
        return LocalSecondReader(self.settings.language_model, self.progress)

    @property
    def writer(self) -> Writer:
        return self._writer

    def will_search(self, question: str = "") -> bool:
        """Its reasoner has the whole library before it, but not the teacher's documents."""
        return bool(question or self.knowledge.shelf.ids())

    def understanding_loop(self, toolbox: Toolbox, footage: Footage, speech: Speech) -> Loop[Explanation]:
        reasoner = LibraryReasoner(self.knowledge, speech, self.models.embedder)
        return Loop(reasoner, toolbox, self.evaluator, self.settings.max_rounds)


class HostedBackend(Backend):
    has_fallback = True

    def __init__(
        self,
        settings: Settings,
        progress: Progress,
        models: LocalModels,
        on_spent: Callable[[Spent], None],
        cache: Path | None,
        blurs: Sequence[Box],
    ) -> None:
        super().__init__(settings, progress, models)
        self._on_spent, self._cache, self._blurs = on_spent, cache, blurs

    @cached_property
    def hosted(self) -> Hosted:
        """Connected at first use, so that a missing key stops only the work that needs it."""
        hosted = connect(self.settings, self._cache, self._on_spent, self.progress)
        assert hosted
        return hosted

    @property
    def label(self) -> str:
        return self.hosted.label

    @property
    def disclosure(self) -> str:
        return self.hosted.disclosure

    @property
    def embedder(self) -> Embedder:
        return self.hosted.embedder or self.models.embedder

    @property
    def annotator(self) -> Annotator:
        return ChatAnnotator(self.hosted.chat)

    @property
    def form_filler(self) -> FormFiller:
        return ChatFormFiller(lambda: self.hosted.chat)

    @property
    def question_judge(self) -> None:
        return None

    @property
    def second_reader(self) -> SecondReader:
        return ChatSecondReader(self.hosted.chat)

    @property
    def writer(self) -> Writer:
        settings = self.settings
        return ModelWriter(
            self.hosted,
            self._educating_toolbox,
            self.evaluator,
            settings.max_rounds,
            settings.illustrations,
            tuple(self._blurs),
        )

    @property
    def reader(self) -> PassageReader:
        return ChatReader(self.hosted.chat, super().reader)

    @property
    def model_editor(self) -> ModelEditor:
        return ModelEditor(lambda: self.hosted.chat)

    @property
    def illustrator(self) -> Illustrator | None:
        return self.hosted.illustrator

    def toolbox(self, footage: Footage, speech: Speech) -> Toolbox:
        """A hosted tool takes the place of the local one with its name."""
        hosted = self._billed(understanding_tools(self.hosted, self.knowledge, Viewfinder(footage, self._blurs)))
        return Toolbox([*local_tools(footage, self.knowledge, speech), *hosted])

    def understanding_loop(self, toolbox: Toolbox, footage: Footage, speech: Speech) -> Loop[Explanation]:
        reasoner = ModelReasoner(self.hosted.chat, toolbox, Viewfinder(footage, self._blurs), self.knowledge)
        return Loop(reasoner, toolbox, self.evaluator, self.settings.max_rounds, first_look=reasoner.look)

    def readable(self, evidence: Sequence[Observation], footage: Footage) -> list[Observation]:
        return fit_to_send(evidence, footage, self._blurs)

    def as_found(self, evidence: Sequence[Observation]) -> tuple[Observation, ...]:
        return tuple(found.but(blurs=self._blurs) for found in evidence)

    def fallback(self, failure: ModelFailure) -> Backend:
        if needs_the_teacher(failure):
            raise failure
        local = LocalBackend(self.settings.but(provider="local"), self.progress, self.models, FallbackWriter())
        if self.hosted.embedder is None:
            local.knowledge = self.knowledge  # The index that is open already suits it.
        return local

    def _educating_toolbox(self, brief: Brief) -> Toolbox:
        viewfinder = Viewfinder(brief.footage, brief.blurs) if brief.footage else None
        tools = educating_tools(self.hosted, self.knowledge, viewfinder, brief.transcript.text)
        return Toolbox([*self._billed(tools), RuleCheck(brief.age)])

    def _billed(self, tools: Sequence[Tool]) -> list[Tool]:
        return [Billed(tool, self.hosted.meter, self.evaluator.priors) for tool in tools]
