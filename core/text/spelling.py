"""Which words are English, how common they are, and how they sound."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, lru_cache
from itertools import count, pairwise
from typing import cast

from core.domain.errors import StudioError
from core.domain.files import replacing
from core.domain.settings import model_cache
from core.text.inflection import possible_singulars

_SPELLINGS = tuple(
    (re.compile(letters, re.MULTILINE), sound)
    for letters, sound in (
        (r"\b(?:eye|aye)|igh|(?<=[dl])[iy]e\b", "i"),
        (r"\bkn|gn\b", "n"),
        (r"\bwh", "w"),
        (r"(?<=[ao])w(?![aeiou])|\bw(?=r)|(?<=m)b\b|(?<=\ban)d\b|(?<=[aeiou])gh", ""),
        ("ph", "f"),
        ("th", "T"),
        ("(?<=s)c(?=[ei])", ""),
        ("ch(?=[lr])|ck|q|c(?![eiyh])", "k"),
        ("t?ch|sh|d?g(?=e)|j", "C"),
        ("x", "ks"),
        (r"c|\Bz", "s"),
        (r"(?<=\w[^\Waeiou])e(?=s?\b)|h", ""),
        ("ee|ea(?!u)|ie|y", "i"),
        ("ai|ei", "a"),
        ("eau|ew", "u"),
        ("oa|oo|ou", "o"),
        (" ", ""),
        (r"(.)\1+", r"\1"),
    )
)
_BLURRED = str.maketrans("bdgvT", "pttft", "aeiou") | {ord("g"): "k"}
"""What a recogniser confuses least: the consonants, whether voiced or not."""
_AMERICAN = {
    r"(?<=\w\wo)u(?=r)|(?<=^mo)u(?=l)|(?<=^alumin)i(?=um)|(?<=gram)me": "",
    r"(?<=\w\w[aeo]l)l(?=ed|ing|e[rn]|ous|ery)": "",
    r"(?<=[ein]t|ib)re(?=s?$|glass)": "er",
    r"(?<=\w\w\w[iy])s(?=e[drs]?$|ing|ation)": "z",
    r"(?<=[fct]en)ce": "se",
    r"(?<=^sul)ph": "f",
}
"""By the British spelling, which the list of words lacks."""
_BRITISH = re.compile("|".join(f"({letters})" for letters in _AMERICAN))
_UNLISTED = 10**6
_CONTRACTED = re.compile("(?:(?<=n)t|(?<=^i)m|re|ll|ve)$")


def _commonest_first() -> list[str]:
    """As counted in film subtitles. It is kept, since loading the spelling checker would add a fifth to `check`."""
    from spellchecker import SpellChecker
    from spellchecker.info import __version__

    kept = model_cache() / f"english-words-{__version__}.json"
    with suppress(OSError, ValueError):
        return list(json.loads(kept.read_bytes()))
    counts = SpellChecker().word_frequency
    words = sorted(counts.keys(), key=counts.__getitem__, reverse=True)
    with suppress(StudioError), replacing(kept) as scratch:
        scratch.write_text(json.dumps(words), encoding="utf-8")
    return words


@cache
def _ranks() -> dict[str, int]:
    return dict(zip(_commonest_first(), count(1)))


def american(word: str) -> str:
    """How a British word in lower case would be spelt there."""
    return _BRITISH.sub(lambda found: list(_AMERICAN.values())[(found.lastindex or 1) - 1], word)


def rank_in_use(word: str) -> int:
    """From 1, for the commonest word in lower case. One that is not listed comes after them all."""
    if word in _ranks():
        return _ranks()[word]
    return _ranks().get(american(word), _UNLISTED)


def is_listed(word: str) -> bool:
    """Whether the list has this very form of a word in lower case."""
    return rank_in_use(word) < _UNLISTED


def is_english(word: str) -> bool:
    """Of a word in lower case. It may be any plural, or have lost its apostrophe."""
    return any(map(is_listed, possible_singulars(word))) or is_listed(_CONTRACTED.sub(r"'\g<0>", word))


@cache
def _common_pairs() -> Mapping[str, float]:
    from wordsegment import Segmenter

    return cast(Mapping[str, float], Segmenter.parse(Segmenter.BIGRAMS_FILENAME))


def is_common_pair(words: tuple[str, ...]) -> bool:
    """Whether each word often follows the one before it. The first call takes a sixth of a second."""
    return all(f"{first} {second}" in _common_pairs() for first, second in pairwise(words))


@lru_cache(maxsize=50_000)
def sound(words: str) -> str:
    """A code that words in lower case share when they sound alike: "dry ice" and "dry eyes". Lines are kept apart."""
    for letters, sounded in _SPELLINGS:
        words = letters.sub(sounded, words)
    return words


def consonants(sounds: str) -> str:
    """A looser code, made from that of `sound`."""
    return re.sub(r"(.)\1+", r"\1", sounds.translate(_BLURRED))
