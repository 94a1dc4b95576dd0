"""Fits the local second reader's classifier for the language model in the settings, and writes it to assets/.

python -m tests.bench.second_reader

It learns from tests/safety/steps/ and from samples of narrators' chatter and of library steps that need no adult.
Hidden states are kept in the model cache, so only new lines take time.
"""

import random
from pathlib import Path

import numpy as np

from core.cli.console import progress
from core.domain.files import ASSETS, digest
from core.domain.second_reading import Excerpt
from core.domain.settings import load_settings
from core.models.local.hazard_classifier import LocalSecondReader
from core.models.prompts import rendered
from kb.content import experiments
from tests.bench.state_fitting import fitted, held_out_scores, kept_features

STEPS = Path(__file__).parents[1] / "safety" / "steps"
FALSE_ALARMS = 0.03
"""The share of the harmless lines, held out, that the threshold lets through. Half are written to look dangerous."""
FOLDS, PENALTY, LIBRARY_STEPS, CHATTER = 5, 300, 450, 300


def written(kind: str) -> list[Excerpt]:
    """A line is a step, or "the step before | the step"."""
    lines = (line for path in sorted(STEPS.glob(f"{kind}-*.txt")) for line in path.read_text("utf-8").splitlines())
    return list(dict.fromkeys(Excerpt(*line.rpartition(" | ")[::-2]) for line in lines if line.strip()))


def library_steps() -> list[Excerpt]:
    entries = [entry for entry in experiments().values() if entry.verdict in ("none", "care")]
    steps = [Excerpt(*pair) for entry in entries for pair in zip(entry.steps, ("", *entry.steps), strict=False)]
    return random.Random(1).sample(steps, LIBRARY_STEPS)


def chatter() -> list[Excerpt]:
    lines = [
        line
        for role in ("chat", "opening")
        for line in (ASSETS / "speech" / f"{role}.txt").read_text("utf-8").splitlines()
    ]
    return [Excerpt(line) for line in random.Random(1).sample(lines, CHATTER)]


def main() -> None:
    reader, prompt = LocalSecondReader(load_settings().language_model, progress), rendered("second_reading", "examples")
    groups = {
        "dangers": written("dangers"),
        "harmless": written("harmless"),
        "library": library_steps(),
        "chatter": chatter(),
    }
    cases = [(excerpt.key, [excerpt]) for group in groups.values() for excerpt in group]
    rows = kept_features(f"second-reader-{digest(reader.name, prompt)}", cases, reader.features)
    kinds = np.array([kind for kind, group in groups.items() for _ in group])
    is_danger, folds = kinds == "dangers", np.random.default_rng(0).integers(FOLDS, size=len(kinds))
    scores = held_out_scores(rows, is_danger, folds, PENALTY)
    threshold = np.quantile(scores[kinds == "harmless"], 1 - FALSE_ALARMS)
    for kind, group in groups.items():
        print(f"{kind}: {(scores[kinds == kind] > threshold).mean():.1%} of {len(group)} are doubted, held out")
    weights, bias = fitted(rows, is_danger, PENALTY)
    reader.classifier.parent.mkdir(exist_ok=True)
    np.savez(reader.classifier, weights=weights, threshold=threshold - bias, prompt=digest(prompt))


if __name__ == "__main__":
    main()
