"""Captions as whole sentences with their times, however the cues were cut."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from core.domain.evidence import Cue
from core.text.sentences import ends_sentence
from core.text.unpunctuated import sentence_starts

LONGEST_SENTENCE_S, LONGEST_SENTENCE_WORDS = 30, 60
_SILENCE_S = 10
_SLOWEST_WORD_S = 2


class TimedSentence(NamedTuple):
    text: str
    start_s: float
    end_s: float

    @property
    def words(self) -> int:
        return self.text.count(" ") + 1

    def is_near(self, time_s: float, reach_s: float) -> bool:
        return self.start_s - reach_s <= time_s <= self.end_s + reach_s


class _Word(NamedTuple):
    text: str
    start_s: float
    end_s: float
    opens_cue: bool


def timed_sentences(cues: Sequence[Cue]) -> list[TimedSentence]:
    """Every word once, in order."""
    stretches: list[list[_Word]] = []
    for word in _timed_words(cues):
        if (
            not stretches
            or ends_sentence(stretches[-1][-1].text, word.text)
            or word.start_s - stretches[-1][-1].end_s > _SILENCE_S
        ):
            stretches.append([])
        stretches[-1].append(word)
    return [
        TimedSentence(" ".join(word.text for word in words), words[0].start_s, words[-1].end_s)
        for stretch in stretches
        for sentence in _unrun(stretch)
        for words in _brief(sentence)
    ]


def _timed_words(cues: Sequence[Cue]) -> Iterator[_Word]:
    for cue, following in pairwise([*sorted(cues, key=lambda cue: cue.start_s), None]):
        if cue is None or not (words := cue.text.split()):
            continue
        # Automatic captions stay on the screen while the next line is being spoken.
        end_s = min(cue.end_s, following.start_s) if following else cue.end_s
        pace = min(max(end_s - cue.start_s, 0) / len(words), _SLOWEST_WORD_S)
        for place, word in enumerate(words):
            yield _Word(word, cue.start_s + place * pace, cue.start_s + (place + 1) * pace, place == 0)


def _unrun(words: list[_Word]) -> list[list[_Word]]:
    """A stretch that lacks its full stops, as sentences."""
    if ends_sentence(words[-1].text) and len(words) <= LONGEST_SENTENCE_WORDS:
        return [words]
    gaps_s = [0, *(word.start_s - before.end_s for before, word in pairwise(words))]
    pauses = [0.3 * word.opens_cue + min(6 * gap_s, 2.5) for word, gap_s in zip(words, gaps_s, strict=True)]
    starts = sentence_starts([word.text for word in words], pauses)
    return [words[first:stop] for first, stop in pairwise([*starts, len(words)])]


def _brief(words: list[_Word]) -> list[list[_Word]]:
    """Halved until each piece is short enough to cite."""
    if words[-1].end_s - words[0].start_s <= LONGEST_SENTENCE_S:
        return [words]
    return _brief(words[: len(words) // 2]) + _brief(words[len(words) // 2 :])
