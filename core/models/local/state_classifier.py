"""A linear classifier on the language model's hidden states.

Asked outright, a model of this size is too noisy. Its middle layers know more than its answer shows.
"""

from pathlib import Path
from typing import ClassVar

from core.models.local.language_model import LanguageModel

LABEL_TOKENS = 2
"""Of a label such as "Line:", which a mean over the words leaves out."""


class StateClassifier(LanguageModel):
    classifiers: ClassVar[Path]
    """The folder of its weights, with a file for each model that it was fitted to."""

    @property
    def classifier(self) -> Path:
        """Named for the model alone, so that it serves a copy in a folder too."""
        return self.classifiers / f"{Path(self.model).name.lower()}.npz"
