"""Fits the judge of practice questions for the language model in the settings, and writes it to assets/.

python -m tests.bench.question_judge

It learns from narrations/judged_questions.jsonl. Those with a `lesson` are the small model's own, on that real lesson,
and are scored with the whole lesson held out. A larger model wrote the others, and labelled all.
"""

import json

import numpy as np
from scipy.special import expit

from core.cli.console import progress
from core.course.question_writing import LEAST_CHANCE
from core.domain.files import digest
from core.domain.settings import load_settings
from core.models.local.question_judge import LocalQuestionJudge
from core.models.prompts import rendered
from tests.bench.speech_data import LABELS
from tests.bench.state_fitting import fitted, held_out_scores, kept_features

FOLDS, PENALTY = 10, 3000


def main():
    judge, prompt = (
        LocalQuestionJudge(load_settings().language_model, progress),
        rendered("question_judging", "examples"),
    )
    cases = [json.loads(line) for line in (LABELS / "judged_questions.jsonl").read_text("utf-8").splitlines()]
    pairs = [(digest(*pair), pair) for pair in ((case["question"], case["key"]) for case in cases)]
    rows = kept_features(f"question-judge-{digest(judge.name, prompt)}", pairs, judge.features)
    is_set, is_real = (np.array([bool(case.get(name)) for case in cases]) for name in ("set", "lesson"))
    folds = np.unique([case.get("lesson", "") for case in cases], return_inverse=True)[1] % FOLDS
    chances = expit(held_out_scores(rows, is_set, folds, PENALTY))
    for least in sorted({0, 0.5, 0.7, LEAST_CHANCE}):
        kept = is_set[is_real & (chances >= least)]
        print(f"From a chance of {least}: {kept.sum()} of {len(kept)} would be set")
    weights, bias = fitted(rows, is_set, PENALTY)
    judge.classifier.parent.mkdir(exist_ok=True)
    np.savez(judge.classifier, weights=weights, bias=bias, prompt=digest(prompt))


if __name__ == "__main__":
    main()
