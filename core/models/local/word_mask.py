"""Which tokens may come next, so that a model spells only the words that it is given."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

_MARKS = ".,;:?()-+/%×"


class WordMask:
    def __init__(self, words: Iterable[str], openings: Sequence[str], encode: Callable[[str], list[int]]) -> None:
        spellings = {form for word in (*words, *openings) for form in (word, word.lower(), word.capitalize())}
        spelt = {tuple(encode(gap + form)): gap for form in spellings for gap in ("", " ")}
        marks = (f"{gap}{mark}{end}" for gap in ("", " ") for mark in ("", *_MARKS, "'s") for end in ("", "\n"))
        self._marks = {token for mark in marks for token in encode(mark)}
        self._first = [encode(f" {word}")[0] for word in openings]
        self._whole = set(spelt)
        self._next: dict[tuple[int, ...], set[int]] = defaultdict(set)
        for tokens in spelt:
            for length in range(len(tokens)):
                self._next[tokens[:length]].add(tokens[length])
        self._after_a_word = {tokens[0] for tokens, gap in spelt.items() if gap} | self._marks

    def allowed(self, written: Sequence[int]) -> list[int]:
        if self._first and not written:
            return self._first
        word: tuple[int, ...] = ()
        for token in written:
            word = (*word, token) if token in self._next.get(word, ()) else (token,) if token in self._next[()] else ()
        if not word or (len(word) == 1 and word[0] in self._marks):
            return sorted(self._next[()] | self._next.get(word, set()) | self._marks)
        return sorted(self._next.get(word, set()) | (self._after_a_word if word in self._whole else set()))
