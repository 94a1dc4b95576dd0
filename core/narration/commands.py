"""The shape of a spoken command: what leads up to it, and where it gives way to its reason or result."""

import re
from itertools import takewhile

from core.domain.text import capitalised
from core.text.quantities import in_digits
from core.text.word_classes import (
    AUXILIARIES,
    CONJUNCTIONS,
    DETERMINERS,
    PREPOSITIONS,
    QUESTION_WORDS,
    SUBORDINATORS,
    is_adverb,
    usual_tag,
)
from core.text.words import is_plain_verb, lemmas, spelt_out, words_of

_LEAD_IN = re.compile(
    r"^(?:(?:so|now|and|but|then|next|first(?: off| of all)?|finally|okay|ok|right|well|alright|just|please|"
    r"for this)(?:,? |,))+",
    re.IGNORECASE,
)
_HESITATION = re.compile(r",? \b(?:u[mh]+|erm?)\b,?", re.IGNORECASE)
_REASON = re.compile(r"[ ,]+(?:so(?! that| on)|because|'cause|cos|which|thereby|as (?:it|this|they)|otherwise)\b")
_FUTURE = re.compile(r"(?<!\bwe)(?<!\bi)(?:['’]ll| will| would)\b|\byou can (?:see|hear)\b")
_JOINT = re.compile(r",? and |, | so that ")
_SPEAKER = re.compile(r"\b(?:i|we|my|our|me|us|let's|gonna|guys|kind of|sort of|um|uh|yeah|okay|anyways?)\b")
_DOER = re.compile(
    r"^(?:let['’]s |(?:i|we|you)(?:['’](?:m|re|ll))? )(?:(?:am|are|will|can|just|now|then|also|first|gonna|"
    r"(?:going|want|need|have) to) )*",
    re.IGNORECASE,
)
_OPENING_DEED = re.compile(r"(?:on|upon|after|by) (\w+ing)\b|(?:once|when|if|as soon as|as) (?:you|we) (\w+)")
_NEW_CLAUSE = CONJUNCTIONS | SUBORDINATORS | QUESTION_WORDS | {"that", "sure", "you", "they", "it"}


def tidied(line: str) -> str:
    """As a written sentence, without "so now" and "um"."""
    text = _LEAD_IN.sub("", _HESITATION.sub("", in_digits(line))).strip(" ,") or line
    return capitalised(text if text.endswith("?") else text.rstrip("!.") + ".")


def deed_of(line: str) -> str:
    """The line up to where its reason or result begins."""
    text = tidied(line).rstrip(".")
    reasons = (match.start() for match in _REASON.finditer(text.lower()))
    text = text[: next((end for end in reasons if len(text[:end].split()) > 1), len(text))]
    future = _FUTURE.search(text.lower())
    joints = list(_JOINT.finditer(text, 0, future.start() + 1)) if future else []
    return text[: joints[-1].start()] if joints else text


def foretells(text: str) -> bool:
    return bool(_FUTURE.search(text.lower()))


def _main_clause(text: str) -> list[str]:
    words = words_of(spelt_out(text))
    if words and words[0] in SUBORDINATORS | PREPOSITIONS and "," in text:
        words = words_of(spelt_out(text.partition(",")[2]))
    return [word for word in words if not is_adverb(word)]


def verb_of(command: str) -> str:
    """Its first word, but for "gently" or "When it is cool,"."""
    return next((word for word in _main_clause(command) if word not in CONJUNCTIONS), "")


def is_command(text: str) -> bool:
    words, verb = _main_clause(text), verb_of(text)
    if verb in ("do", "be", ""):
        return bool(verb)
    rest = list(takewhile(lambda word: word not in _NEW_CLAUSE, words[words.index(verb) + 1 :]))
    # The dictionary lacks some verbs, such as "pipette", and holds many that are more often a sentence's subject.
    takes_an_object = bool(rest) and (rest[0] in DETERMINERS or rest[0].isdigit())
    if not (is_plain_verb(verb) or (takes_an_object and not usual_tag(verb))) or verb in PREPOSITIONS:
        return False
    finite = (
        word
        for before, word, after in zip([verb, *rest], rest, [*rest[1:], ""], strict=False)
        if before not in DETERMINERS and (word != "can" or (usual_tag(after) == "VB" and before == verb))
    )
    surely_a_verb = takes_an_object or usual_tag(verb) in ("VB", "VBP")
    return not any(word in AUXILIARIES or (usual_tag(word) == "VBZ" and not surely_a_verb) for word in finite)


def opening_verb(line: str) -> str:
    """The deed in "on pulling the cork…" or "once you pull it…"."""
    found = _OPENING_DEED.match(tidied(line).lower())
    verb = found and (found[1] or found[2])
    return verb if verb and "VERB" in lemmas(verb) else ""


def as_command(line: str) -> str:
    """The deed without its "I'm going to" or "you can". Empty when that leaves no command."""
    deed = _DOER.sub("", deed_of(line))
    return tidied(deed) if is_command(deed) else ""


def is_chatty(text: str) -> bool:
    return bool(_SPEAKER.search(spelt_out(text).replace("’", "'"))) or "?" in text or "!" in text
