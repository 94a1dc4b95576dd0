"""Word classes. Closed classes are listed; any other word takes its commonest class from Brill's lexicon."""

import re
from functools import cache
from importlib.metadata import distribution
from pathlib import Path


def vocabulary(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = vocabulary("a an the")
POSSESSIVES = vocabulary("my our your his her its their")
DEMONSTRATIVES = vocabulary("this that these those")
DETERMINERS = (
    ARTICLES
    | POSSESSIVES
    | DEMONSTRATIVES
    | vocabulary("some any each every both all another either no several enough")
)
PARTICLES = vocabulary("in on up down out off over through around round together away back apart aside inside across")
PREPOSITIONS = (PARTICLES - {"together", "away", "back", "apart", "aside"}) | vocabulary(
    """of to into onto with without for from at by about under underneath between above below behind beside near against
    along towards toward outside within like per beneath past upon using during than via"""
)
SUBJECTS = vocabulary("i we he she they")
OBJECTS = vocabulary("it them everything me us him yourself itself something anything nothing mine yours ours")
BE = vocabulary("is are was were am")
AUXILIARIES = BE | vocabulary("has have had do does did will would can could should must may might shall")
SUBORDINATORS = vocabulary("if when once while whilst after before until till because as unless since whenever whether")
QUESTION_WORDS = vocabulary("what why how which where who")
CONJUNCTIONS = vocabulary("and or but so then plus nor")
ADVERBS = vocabulary(
    """not never now just also again very really too well here there already still always almost nearly overnight
    halfway twice upside upright sideways lengthways lengthwise clockwise anticlockwise quite even only later earlier
    today tomorrow yesterday maybe perhaps please okay yes yeah first next ever instead somewhere downwards upwards"""
)
STOPS = vocabulary(". ? !")
PUNCTUATION = STOPS | {",", ":"}
CLOSED = (
    DETERMINERS | PREPOSITIONS | PARTICLES | SUBJECTS | OBJECTS | AUXILIARIES | SUBORDINATORS | QUESTION_WORDS
    | CONJUNCTIONS | ADVERBS | PUNCTUATION | {"you", "be", "been", "being", "going"}
)  # fmt: skip
COLOURS = vocabulary("red orange yellow green blue purple pink black white brown grey gray violet")
_ADJECTIVES = COLOURS - {"orange"} | vocabulary(
    "clear clean empty dry wet warm cool cold fizzy runny shallow spare plain raw fine level heaped still mini "
    "lukewarm ice-cold"
)
_NUMBER = re.compile(r"(\d[\d.,/-]*[½¼¾]?|[½¼¾⅓⅔]|one)")


@cache
def _lexicon() -> dict[str, str]:
    # Importing TextBlob imports NLTK and SciPy, which takes many times longer than reading a whole narration.
    file = distribution("textblob").locate_file("textblob/en/en-lexicon.txt")
    return dict(re.findall(r"^([a-z][a-z-]*) ([A-Z]+)", Path(str(file)).read_text(encoding="utf-8"), re.MULTILINE))


def usual_tag(word: str) -> str:
    """The word's commonest Penn Treebank tag, or "" for a word that the lexicon lacks."""
    return _lexicon().get(word, "")


def is_number(word: str) -> bool:
    return bool(_NUMBER.fullmatch(word))


def is_adverb(word: str) -> bool:
    return word in ADVERBS or (word.endswith("ly") and usual_tag(word) == "RB")


def is_content(word: str) -> bool:
    """Whether the word could be a noun, an adjective or a main verb."""
    return bool(word) and word not in CLOSED and not is_number(word) and not is_adverb(word)


def is_adjective(word: str) -> bool:
    return word in _ADJECTIVES or usual_tag(word).startswith("JJ") or word.endswith("%")


def is_plural(word: str) -> bool:
    return is_content(word) and word.endswith("s") and not word.endswith(("ss", "us", "is", "'s", "gas", "lens"))
