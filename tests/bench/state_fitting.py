"""Fitting a linear classifier to the language model's hidden states, which are kept in the model cache."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from core.cli.console import progress
from core.domain.settings import model_cache


def kept_features(name, cases, features):
    """Each case is a file name and the arguments of `features`."""
    (folder := model_cache() / name).mkdir(parents=True, exist_ok=True)
    for done, (key, case) in enumerate(cases):
        progress("Reading the lines", done / len(cases))
        if not (path := folder / f"{key}.npy").exists():
            np.save(path, features(*case).astype(np.float16))
    return np.array([np.load(folder / f"{key}.npy") for key, _ in cases], np.float32)


def fitted(rows, is_so, penalty):
    """Logistic regression on standardised columns, as weights and a bias for the raw ones."""
    mean, spread = rows.mean(axis=0), rows.std(axis=0) + 1e-6
    standard, signs = (rows - mean) / spread, np.where(is_so, 1, -1)

    def loss(both):
        weights = both[:-1]
        margins = signs * (standard @ weights.astype(np.float32) + both[-1])
        slopes = (-signs * expit(-margins)).astype(np.float32)
        gradient = np.append(slopes @ standard + penalty * weights, slopes.sum())
        return np.logaddexp(0, -margins).sum() + penalty * weights @ weights / 2, gradient

    both = minimize(loss, np.zeros(rows.shape[1] + 1), jac=True, method="L-BFGS-B", options={"maxiter": 200}).x
    weights = both[:-1] / spread
    return weights.astype(np.float32), both[-1] - weights @ mean


def held_out_scores(rows, is_so, folds, penalty):
    scores = np.zeros(len(rows))
    for fold in set(folds):
        weights, bias = fitted(rows[folds != fold], is_so[folds != fold], penalty)
        scores[folds == fold] = rows[folds == fold] @ weights + bias
    return scores
