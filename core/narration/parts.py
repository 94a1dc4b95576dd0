"""Cuts a video into its experiments: where one has had its result, and other kit is put to another use."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from core.narration.entries import cosine, experiment_words, terms_of
from core.narration.roles import Role
from core.narration.speech import LIKELY, Line, Speech
from kb.catalogue import mentions

LEAST_STEPS = 1.4
"""On each side of a cut, counting each line by its chance of being a step."""
SURE_CUT = 0.7
"""Log odds. A wrong cut leaves half a method."""
_REACH = 25


class Seam(NamedTuple):
    """The signs that a new experiment starts at a line. Also the weight that each carries."""

    opens: float
    lists_kit: float
    concluded: float
    """A result, an explanation or a goodbye comes just before."""
    explained: float
    """The science has been told since the last step, and is told again later."""
    same_words: float
    same_kit: float
    """The share of the things handled afterwards that were named before."""
    same_meaning: float
    """Of the most alike pair of lines across the cut."""
    constant: float = 1


# Fitted by `python -m tests.bench.parts DATA --fit`.
WEIGHTS = Seam(
    opens=2.6,
    lists_kit=2.9,
    concluded=1.5,
    explained=3.8,
    same_words=-10.2,
    same_kit=-2.4,
    same_meaning=-10.0,
    constant=2.4,
)


def _chance(lines: Sequence[Line], *roles: Role) -> float:
    return sum(line.chances[role] for line in lines for role in roles)


def _surest(lines: Sequence[Line], role: Role) -> float:
    return max((line.chances[role] for line in lines), default=0)


def seams(lines: Sequence[Line]) -> dict[int, Seam]:
    """By the place of the line that would start the second experiment."""
    weighted, found = experiment_words().weighted, {}
    terms = [terms_of(line.text) for line in lines]
    things = [[term for named in mentions(line.text) for term in terms_of(named.equipment.name)] for line in lines]
    for cut in range(1, len(lines)):
        first, stop = max(0, cut - _REACH), min(len(lines), cut + _REACH)
        before, after = lines[first:cut], lines[cut:stop]
        if min(_chance(before, "step"), _chance(after, "step")) < LEAST_STEPS:
            continue
        earlier, later = (
            weighted(term for line in side for term in line) for side in (terms[first:cut], terms[cut:stop])
        )
        handled = weighted(
            term for at in range(cut, stop) if _chance([lines[at]], "step", "kit") > 0.5 for term in things[at]
        )
        cosines = Speech(tuple(before)).vectors @ Speech(tuple(after)).vectors.T
        found[cut] = Seam(
            opens=after[0].chances["opening"],
            lists_kit=_surest(after[:2], "kit"),
            concluded=_chance(before[-2:], "result", "why", "chat") / 2,
            explained=min(_surest(before[-3:], "why"), _surest(after[2:], "why")),
            same_words=cosine(earlier, later),
            same_kit=sum(weight**2 for term, weight in handled.items() if term in earlier) if handled else 1,
            same_meaning=float(cosines.max()),
        )
    return found


def parts_of(speech: Speech) -> list[Speech]:
    """Every line is in exactly one."""
    found = seams(speech.lines) if speech.has_method else {}
    # New kit alone is only the next step.
    odds = {cut: float(np.dot(WEIGHTS, seam)) for cut, seam in found.items() if max(seam[:4]) >= LIKELY}
    cut = max(odds, key=lambda place: odds[place], default=0)
    # Neighbouring lines share the chance that the cut is hereabouts.
    if not cut or np.logaddexp.reduce([value for place, value in odds.items() if abs(place - cut) <= 2]) < SURE_CUT:
        return [speech]
    return [*parts_of(Speech(speech.lines[:cut])), *parts_of(Speech(speech.lines[cut:]))]
