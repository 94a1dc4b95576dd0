"""The narrations that the benchmarks read."""

import json
import re
from pathlib import Path

from core.domain.evidence import Cue, Transcript

LABELS = Path(__file__).with_name("narrations")
WORD_S, PAUSE_S = 0.38, 0.6


def timed(text):
    """An untimed narration as captions of a sentence each, at a speaking pace."""
    cues, time_s = [], 1.0
    for sentence in re.split(r"(?<=[.!?])\s+|\n+", text.strip()):
        if words := sentence.split():
            cues.append(
                Cue(start_s=round(time_s, 2), end_s=round(time_s + WORD_S * len(words), 2), text=" ".join(words))
            )
            time_s = cues[-1].end_s + PAUSE_S
    return Transcript(cues=tuple(cues), source="captions")


def science(data, half):
    """In order of name, the first, third… are for `tuning` and the others are `held-out`."""
    labels = json.loads((LABELS / "science.json").read_bytes())
    for path in sorted((data / "speech" / "science").glob("*.txt"))[half == "held-out" :: 2]:
        yield labels[path.stem] | {"name": path.stem, "transcript": timed(path.read_text(encoding="utf-8"))}


def written():
    for line in (LABELS / "written.jsonl").read_text(encoding="utf-8").splitlines():
        yield (row := json.loads(line)) | {"transcript": timed(row["text"])}


def cooking(data):
    for line in (data / "speech" / "cooking.jsonl").read_text(encoding="utf-8").splitlines():
        yield json.loads(line)
