import numpy as np

from core.domain.files import digest
from core.domain.progress import unwatched
from core.models.local.question_judge import LocalQuestionJudge
from core.models.prompts import rendered
from tests.bench.state_fitting import fitted
from tests.narration.hearing import SMALLEST_LANGUAGE_MODEL

GOOD, POOR = ("Why does ice float?", "It is less dense than water"), ("Why does ice float?", "Ice")


def test_a_classifier_on_the_hidden_states_tells_one_key_from_another(tmp_path, monkeypatch):
    monkeypatch.setattr(LocalQuestionJudge, "classifiers", tmp_path)
    judge = LocalQuestionJudge(SMALLEST_LANGUAGE_MODEL)
    weights, bias = fitted(np.array([judge.features(*GOOD), judge.features(*POOR)]), np.array([True, False]), 100)
    np.savez(judge.classifier, weights=weights, bias=bias)
    poor, good = judge.chances([POOR, GOOD], unwatched)
    assert poor < 0.5 < good


def test_a_model_with_no_classifier_lets_all_through_and_is_not_fetched():
    assert LocalQuestionJudge("nobody/no-such-model").chances([GOOD, POOR], unwatched) == [1, 1]


def test_the_default_models_classifier_was_fitted_to_todays_prompt():
    with np.load(LocalQuestionJudge("HuggingFaceTB/SmolLM3-3B").classifier) as stored:
        assert stored["prompt"] == digest(rendered("question_judging", "examples"))
