"""How well videos are cut into their experiments, and written steps are aligned with speech.

python -m tests.bench.parts DATA [--held-out]
python -m tests.bench.parts DATA --fit    prints new weights for the cuts
"""

import argparse
import random
from collections import Counter
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from core.domain.settings import load_settings
from core.models.local.registry import LocalModels
from core.narration.aligning import aligned, scores
from core.narration.parts import Seam, parts_of, seams
from core.narration.roles import role_chances
from core.narration.speech import Line, Speech, speech_of
from tests.bench.speech_data import cooking, science, written

PAIRS = 200


def joined(speeches, count):
    """Two narrations one after the other, often without the goodbye and the greeting. Also where they meet."""
    chooser = random.Random(0)
    for _ in range(count):
        first, second = chooser.sample(speeches, 2)
        first_step = second.lines.index(second.with_role("step")[0])
        before = first.lines[: len(first.lines) - chooser.randrange(2)]
        yield Speech(before + second.lines[chooser.choice([0, 0, 1, first_step]) :]), len(before)


def fit(singles):
    """A video's cuts compete with each other, and with not cutting it."""
    videos = [(seams(speech.lines), place) for speech, place in (*joined(singles, PAIRS), *((s, 0) for s in singles))]
    videos = [
        (np.array(list(found.values())), [cut == place for cut in found] + [not place], 1 if place else 3)
        for found, place in videos
        if found and (place in found or not place)
    ]

    def loss(weights):
        odds = [(np.exp(np.append(rows @ weights, 0)), right, weight) for rows, right, weight in videos]
        return 0.05 * weights[:-1] @ weights[:-1] - sum(w * np.log(o[right].sum() / o.sum()) for o, right, w in odds)

    print("WEIGHTS =", Seam(*minimize(loss, np.zeros(len(Seam._fields))).x.round(1).tolist()))


def recipe_speech(video, embedder):
    texts = [sentence["text"] for sentence in video["sentences"]]
    vectors = embedder.embed(texts)
    rows = zip(texts, role_chances(texts, vectors, embedder), vectors, strict=True)
    return Speech(tuple(Line(text, place, place + 1, *rest) for place, (text, *rest) in enumerate(rows)))


def alignment(videos, embedder):
    right = total = 0
    for video in videos:
        steps = {place: sentence["step"] for place, sentence in enumerate(video["sentences"]) if sentence["step"]}
        texts = list(steps.values())
        speech = recipe_speech(video, embedder)
        lines = aligned(scores(texts, embedder.embed(texts), speech), speech)
        right += sum(bool(line) and line.start_s == place for place, line in zip(steps, lines, strict=True))
        total += len(steps)
    print(f"Written steps aligned with their sentence: {right} of {total} ({right / total:.1%})")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--held-out", action="store_true")
    parser.add_argument("--fit", action="store_true")
    options = parser.parse_args()
    embedder = LocalModels(load_settings()).embedder
    sets = {"Real speech": science(options.data, "held-out" if options.held_out else "tuning")}
    sets |= {} if options.held_out else {"Model-written": written()}
    sets = {name: [(speech_of(r["transcript"], embedder), r["parts"]) for r in rows] for name, rows in sets.items()}
    if options.fit:
        fit([speech for rows in sets.values() for speech, parts in rows if parts == 1 and speech.has_method])
        return
    for name, rows in sets.items():
        print(name, "(labelled, found):", sorted(Counter((parts, len(parts_of(s))) for s, parts in rows).items()))
        pairs = joined([speech for speech, parts in rows if parts == 1 and speech.has_method], 40)
        cuts = [(len(parts_of(speech)[0].lines), place) for speech, place in pairs]
        print(f"  Joined pairs cut within two lines of the join: {sum(abs(a - b) <= 2 for a, b in cuts)} of 40")
    alignment(list(cooking(options.data))[options.held_out :: 2], embedder)


if __name__ == "__main__":
    main()
