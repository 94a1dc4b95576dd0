"""Cuts a video into its experiments: where one has had its result, and other kit is put to another use."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core.narration.entries import cosine, experiment_words, terms_of
from core.narration.roles import Role
from core.narration.speech import Line, Speech

LEAST_STEPS = 1.6
"""On each side of a cut, counting each line by its chance of being a step."""
_REACH = 25


class Seam(NamedTuple):
    """The signs that a new experiment starts at a line. Also the weight that each carries."""

    opens: float
    lists_kit: float
    concluded: float
    """A result, an explanation or a goodbye comes just before."""
    same_words: float
    carried_over: float
    """The share of the next steps' words that were said before."""
    same_meaning: float
    constant: float = 1


# Fitted by `python -m tests.bench.parts DATA --fit`.
WEIGHTS = Seam(
    opens=3.6, lists_kit=2.8, concluded=2.2, same_words=-12.4, carried_over=-2.4, same_meaning=-10.4, constant=3.2
)


def _chance(lines: Sequence[Line], *roles: Role) -> float:
    return sum(line.chances[role] for line in lines for role in roles)


def seams(lines: Sequence[Line]) -> dict[int, Seam]:
    """By the place of the line that would start the second experiment."""
    library, terms, found = experiment_words(), [terms_of(line.text) for line in lines], {}
    for cut in range(1, len(lines)):
        first, stop = max(0, cut - _REACH), cut + _REACH
        before, after = lines[first:cut], lines[cut:stop]
        if min(_chance(before, "step"), _chance(after, "step")) < LEAST_STEPS:
            continue
        earlier, later = (
            library.weighted(term for line in side for term in line) for side in (terms[first:cut], terms[cut:stop])
        )
        doing = [
            term
            for at in range(cut, min(stop, len(lines)))
            if _chance([lines[at]], "step", "kit") > 0.5
            for term in terms[at]
        ]
        handled = library.weighted(doing[:20])
        means = [np.mean([line.vector for line in side], axis=0) for side in (before, after)]
        found[cut] = Seam(
            opens=after[0].chances["opening"],
            lists_kit=max(line.chances["kit"] for line in after[:2]),
            concluded=_chance(before[-2:], "result", "why", "chat") / 2,
            same_words=cosine(earlier, later),
            carried_over=sum(weight**2 for term, weight in handled.items() if term in earlier),
            same_meaning=float(means[0] @ means[1] / np.linalg.norm(means[0]) / np.linalg.norm(means[1])),
        )
    return found


def parts_of(speech: Speech) -> list[Speech]:
    """Every line is in exactly one."""
    odds = {cut: np.dot(WEIGHTS, seam) for cut, seam in seams(speech.lines).items()} if speech.has_method else {}
    cut = max(odds, key=lambda place: odds[place], default=0)
    if not cut or odds[cut] < 0:
        return [speech]
    return [*parts_of(Speech(speech.lines[:cut])), *parts_of(Speech(speech.lines[cut:]))]
