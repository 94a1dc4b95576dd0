"""The local second reader, which tells a dangerous step by the language model's hidden states."""

from collections.abc import Sequence

import numpy as np

from core.domain.errors import ModelFailure
from core.domain.files import ASSETS
from core.domain.progress import Progress
from core.domain.second_reading import Excerpt
from core.models.local.onnx_graph import Floats
from core.models.local.state_classifier import LABEL_TOKENS, StateClassifier
from core.models.prompts import rendered
from core.text.sentences import sentences


class LocalSecondReader(StateClassifier):
    classifiers = ASSETS / "second_reader"

    def features(self, excerpt: Excerpt) -> Floats:
        """The state in which it would give its answer, and its mean state over the words."""
        with self._running() as model:
            opening = model.tokens_of(rendered("second_reading", "examples") + "\n\n")
            model.decoder.open_with(opening, self.progress)
            before = model.tokens_of(f"Before: {excerpt.before}\n") if excerpt.before else []
            line = [*model.encoded(f"Line: {excerpt.text}\n"), *model.encoded("Dangerous:")]
            states = model.decoder.states([*opening, *before, *line], len(line))
        return np.concatenate([states[-1], states[LABEL_TOKENS:].mean(axis=0)])

    def doubts(self, excerpts: Sequence[Excerpt], progress: Progress) -> list[bool]:
        if not self.classifier.is_file():
            raise ModelFailure(
                f"It has not been calibrated for the language model {self.model}. Use the default model or a provider."
            )
        with self._explaining(), np.load(self.classifier) as fitted:
            weights, threshold, found = fitted["weights"], fitted["threshold"], []
            for done, excerpt in enumerate(excerpts):
                progress("The second reader is reading the steps", done / len(excerpts))
                # Harmless words around a danger dilute it, so each sentence is also read alone.
                ways = dict.fromkeys([excerpt, *map(Excerpt, sentences(excerpt.text))])
                found.append(not all(self.features(way) @ weights <= threshold for way in ways))
        return found
