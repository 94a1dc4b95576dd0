"""Which library experiment a narration is of, if any. A match is the same kit, used to the same end."""

import re
from typing import NamedTuple

import numpy as np

from core.domain.embedding import Embedder
from core.narration.entries import (
    Weighted,
    deeds_of,
    experiment_words,
    lead,
    library_vectors,
    nearness,
    times_named,
    views_of,
)
from core.narration.speech import Speech
from kb.content import experiments

COMPARED = 8
MATCHED = 0.5
"""The chance from which the library’s method is printed. Below the loop’s threshold, the studio says it is unsure."""
PRESENTED = 1.5
"""The log odds for an experiment that a talk shows by name."""
_PRESENTING = re.compile(
    r"\b(?:have here(?: is)?|here (?:i|we) have|here(?: is|'s)|this is(?: called)?) (?:an?|the|my|our) "
    r"(\w+(?: \w+){0,2})",
    re.IGNORECASE,
)


class Likeness(NamedTuple):
    """The ways in which a narration can resemble an experiment. Also the weight that each carries."""

    words: float
    """Each piece of kit is one word, whatever it is called."""
    lead_in_words: float
    lead_in_meaning: float
    steps_shown: float
    """A relative has the same words and science, and other deeds."""
    constant: float = 1


# Fitted by `python -m tests.bench.matching DATA --fit`. A talk has no deeds to compare.
HOW_TO = Likeness(words=15.6, lead_in_words=6.9, lead_in_meaning=12.4, steps_shown=4.2, constant=-7.7)
TALK = Likeness(words=16.3, lead_in_words=6.6, lead_in_meaning=13.1, steps_shown=0.0, constant=-6.0)


def likenesses(speech: Speech, embedder: Embedder, on_screen: str = "", without: str = "") -> dict[str, Likeness]:
    """`without` leaves an entry out, to measure what happens to an experiment that the library lacks."""
    text = f"{on_screen} {speech.text}".strip()
    words = {key: value for key, value in experiment_words().cosines(text).items() if key != without}
    if not any(words.values()):
        return {}
    meaning = nearness(text, {key: views_of(experiments()[key]) for key in words}, embedder)

    def shown(key: str) -> float:
        deeds = library_vectors(deeds_of(experiments()[key]), embedder)
        return float((deeds @ speech.vectors.T).max(axis=1).mean()) if speech.lines else 0

    candidates = sorted(words, key=lambda key: -meaning[key] - words[key])[:COMPARED]
    return {key: Likeness(words[key], lead(key, words), lead(key, meaning), shown(key)) for key in candidates}


def log_odds(speech: Speech, embedder: Embedder, on_screen: str = "", without: str = "") -> Weighted:
    """For each candidate: that the narration is of it, against an experiment that the library lacks."""
    weights = HOW_TO if speech.has_method else TALK
    found = likenesses(speech, embedder, on_screen, without)
    odds = {key: float(np.dot(weights, likeness)) for key, likeness in found.items()}
    if speech.has_method or not odds:
        return odds
    # A talk is about a principle, and only in passing says what is in the speaker's hand.
    shown = set(_PRESENTING.findall(speech.text))
    presented = (key for key, entry in experiments().items() if any(times_named(entry, thing) for thing in shown))
    return odds | {key: max(odds.get(key, 0), PRESENTED) for key in presented if key != without}
