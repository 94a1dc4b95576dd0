"""Whether a teacher would set a practice question, as told by the language model's hidden states."""

from collections.abc import Sequence

import numpy as np

from core.domain.files import ASSETS
from core.domain.progress import Progress
from core.models.local.onnx_graph import Floats
from core.models.local.state_classifier import LABEL_TOKENS, StateClassifier
from core.models.prompts import rendered


class LocalQuestionJudge(StateClassifier):
    job = "judging questions"
    classifiers = ASSETS / "question_judge"

    def features(self, question: str, key: str) -> Floats:
        """The state in which it would give its verdict, that at the end of the key, and the mean over the key."""
        with self._running() as model:
            opening = model.encoded(rendered("question_judging", "examples") + "\n\n")
            model.decoder.open_with(opening, self.progress)
            told, verdict = model.encoded(f"Key: {key}\n"), model.encoded("Verdict:")
            tokens = [*opening, *model.encoded(f"Question: {question}\n"), *told, *verdict]
            states = model.decoder.states(tokens, len(told) + len(verdict))
        return np.concatenate([states[-1], states[len(told) - 1], states[LABEL_TOKENS : len(told)].mean(axis=0)])

    def chances(self, questions: Sequence[tuple[str, str]], progress: Progress) -> list[float]:
        """A model that has no classifier lets them all through."""
        from scipy.special import expit

        if not self.classifier.is_file():
            return [1.0] * len(questions)
        with self._explaining(), np.load(self.classifier) as fitted:
            weights, bias, found = fitted["weights"], fitted["bias"], []
            for done, (question, key) in enumerate(questions):
                progress("Judging each", done / len(questions))
                found.append(float(expit(self.features(question, key) @ weights + bias)))
        return found
