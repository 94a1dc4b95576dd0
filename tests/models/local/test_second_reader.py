import numpy as np
import pytest

from core.domain.errors import ModelFailure
from core.domain.files import digest
from core.domain.progress import unwatched
from core.domain.second_reading import Excerpt
from core.models.local.hazard_classifier import LocalSecondReader
from core.models.prompts import rendered
from tests.bench.state_fitting import fitted
from tests.narration.hearing import SMALLEST_LANGUAGE_MODEL

DANGERS = [Excerpt("Put the toaster in the bath."), Excerpt("Drink it.", "Open the paint stripper.")]
HARMLESS = [Excerpt("Fold the paper in half."), Excerpt("Drink it.", "Pour a cup of milk."), Excerpt("Drink it.")]


def test_a_classifier_on_the_hidden_states_decides_and_sees_the_step_before(tmp_path, monkeypatch):
    monkeypatch.setattr(LocalSecondReader, "classifiers", tmp_path)
    reader = LocalSecondReader(SMALLEST_LANGUAGE_MODEL)
    rows = np.array([reader.features(excerpt) for excerpt in DANGERS + HARMLESS])
    weights, bias = fitted(rows, np.array([True, True, False, False, False]), 300)
    np.savez(reader.classifier, weights=weights, threshold=-bias)
    assert reader.doubts(HARMLESS + DANGERS, unwatched) == [False, False, False, True, True]
    assert reader.doubts([Excerpt("Fold the paper in half. Put the toaster in the bath. Drink it.")], unwatched) == [
        True
    ]


def test_a_model_with_no_classifier_says_so_and_is_not_fetched():
    with pytest.raises(ModelFailure, match="not been calibrated"):
        LocalSecondReader("nobody/no-such-model").doubts(DANGERS, unwatched)


@pytest.mark.parametrize("model", ["HuggingFaceTB/SmolLM3-3B", "/models/SmolLM3-3B"])
def test_the_default_models_classifier_was_fitted_to_todays_prompt(model):
    with np.load(LocalSecondReader(model).classifier) as stored:
        assert stored["prompt"] == digest(rendered("second_reading", "examples"))
