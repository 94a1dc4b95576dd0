"""Rewording and translating a booklet with a model. Code checks the result, and nothing changes unless it passes."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from core.agents.vetting import cleaned
from core.booklet.fidelity import losses, safety_changes, things_lost
from core.domain.booklet import OLDEST, SECTIONS, YOUNGEST, Booklet, Section, Translation
from core.domain.errors import BadInput, ModelFailure
from core.domain.origin import Source
from core.export.html import translatable_texts
from core.models.prompts import ask
from core.models.protocols import Chat
from core.safety.assessment import assess
from core.safety.checker import check_text
from core.text.claims import negations
from core.text.quantities import quantities

SIMPLER = "Make this simpler: shorter sentences, and everyday words."
LONGEST_INSTRUCTION = 1000
TEXTS_A_REQUEST = 40
TRIES = 2

Place = tuple[str | int, ...]

_TEXTS: dict[Section, tuple[str, ...]] = {
    "cover": ("title", "hook"),
    "materials": ("materials.*.name",),
    "predict": ("predict", "choices.*"),
    "steps": ("steps.*.text",),
    "results": ("results.prompt", "results.columns.*", "results.rows.*"),
    "explanation": ("explanation",),
    "measured": ("measured.sentence",),
    "words": ("words.*.meaning",),
    "change": ("change",),
    "questions": ("questions.*.question", "questions.*.answer"),
    "clear_up": ("clear_up",),
    "teacher": (
        "teacher.goal", "teacher.preparation.*", "teacher.expected", "teacher.misconceptions.*.truth",
        "teacher.troubleshooting.*.fix", "teacher.disposal",
    ),
}  # fmt: skip
_METHOD = {"materials", "steps", "measured", "change", "clear_up", "preparation", "fix", "disposal"}
_TAG = re.compile(r"[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}", re.IGNORECASE)


class Numbered(BaseModel):
    number: int
    text: str


class Texts(BaseModel):
    texts: list[Numbered]


def rewritten(booklet: Booklet, section: Section, instruction: str, chat: Chat) -> Booklet:
    if not instruction.strip() or len(instruction) > LONGEST_INSTRUCTION:
        raise BadInput(f"Say how to rewrite this section, in up to {LONGEST_INSTRUCTION:,} characters.")
    if not _texts(booklet, [section]):
        raise BadInput("This section has no words to rewrite.")
    result = _reworded(booklet, [section], instruction.strip(), chat)
    return result.but(edited=tuple(dict.fromkeys([*result.edited, section])))


def reworded_for_age(booklet: Booklet, age: int, chat: Chat) -> Booklet:
    if not YOUNGEST <= age <= OLDEST:
        raise BadInput(f"The age must be from {YOUNGEST} to {OLDEST}, not {age}.")
    sections = [section for section in SECTIONS if section not in (*booklet.edited, "materials", "teacher")]
    instruction = f"This was written for age {booklet.age}. Fit its words, sentences and depth to age {age}."
    return _reworded(booklet.but(age=age), sections, instruction, chat)


def _under(value: Any, path: Sequence[str], place: Place) -> Iterator[tuple[Place, str]]:
    if value and not path:
        yield place, value
    elif value:
        for key in range(len(value)) if path[0] == "*" else path[:1]:
            yield from _under(value[key], path[1:], (*place, key))


def _texts(booklet: Booklet, sections: Sequence[Section]) -> dict[Place, str]:
    stored = booklet.model_dump(mode="json")
    paths = [path.split(".") for section in sections for path in _TEXTS[section]]
    return {place: text for path in paths for place, text in _under(stored, path, ())}


def _with_texts(booklet: Booklet, texts: dict[Place, str]) -> Booklet:
    stored: Any = booklet.model_dump(mode="json")
    for place, text in texts.items():
        reduce(getitem, place[:-1], stored)[place[-1]] = text
    return Booklet.model_validate(stored)


def _asked(chat: Chat, prompt: str, texts: Sequence[object], **values: object) -> list[str]:
    """One text for each that was sent, empty where the model gave none."""

    def batch(start: int) -> list[str]:
        some = texts[start : start + TEXTS_A_REQUEST]
        given = {item.number: cleaned(item.text) for item in ask(chat, prompt, Texts, texts=some, **values).texts}
        return [given.get(number, "") for number in range(1, len(some) + 1)]

    with ThreadPoolExecutor(4) as pool:
        return [text for some in pool.map(batch, range(0, len(texts), TEXTS_A_REQUEST)) for text in some]


def _refusal(what: str, faults: Sequence[str]) -> ModelFailure:
    return ModelFailure(f"The {what} was not used, and the booklet is unchanged. {faults[0]}.")


def _losses(place: Place, old: str, new: str) -> list[str]:
    is_method = bool(_METHOD.intersection(place))
    return [*losses(old, new, is_method), *(things_lost(old, new) if is_method else ())]


def _reworded(booklet: Booklet, sections: Sequence[Section], instruction: str, chat: Chat) -> Booklet:
    old = _texts(booklet, sections)
    labelled = [(" ".join(part for part in place if isinstance(part, str)), text) for place, text in old.items()]
    faults: list[str] = []
    for _ in range(TRIES):
        texts = _asked(
            chat, "rewrite", labelled, instruction=instruction, topic=booklet.topic, age=booklet.age, faults=faults
        )
        new = dict(zip(old, texts, strict=True))
        faults = [f"In “{old[place]}”, {loss}" for place in old for loss in _losses(place, old[place], new[place])]
        result = _with_texts(booklet, new)
        if not (faults := faults or safety_changes(booklet, result)):
            credit = Source(origin="model", label=f"Some wording: the model {chat.name}")
            return result if new == old else result.but(sources=tuple(dict.fromkeys([*result.sources, credit])))
    raise _refusal("rewrite", faults)


def translated(booklet: Booklet, language: str, chat: Chat, media: Path) -> Booklet:
    """The rules read only English, so whatever bears on safety is translated back, unseen, and checked as a rewrite."""
    language = language.strip()
    if not _TAG.fullmatch(language):
        raise BadInput("Give the language as a code, such as es, pl or pt-BR.")
    if language.lower().partition("-")[0] == "en":
        return booklet.but(translation=None)
    sources = translatable_texts(booklet, media)
    known = booklet.translation.wording if booklet.translation and booklet.translation.language == language else {}
    wording = {text: known[text] for text in sources if text in known}
    method = {text for place, text in _texts(booklet, SECTIONS).items() if _METHOD.intersection(place)}
    method |= {note.text for note in assess(booklet).notes} | {item.amount for item in booklet.materials}
    faults: list[str] = []
    for _ in range(TRIES):
        wanted = [text for text in sources if text not in wording]
        texts = _asked(chat, "translate", wanted, language=language, age=booklet.age, literal=False, faults=faults)
        new = dict(zip(wanted, texts, strict=True))
        if len(wanted) > 10 and sum(old == text for old, text in new.items()) > len(wanted) / 2:
            raise _refusal("translation", ["The model left it in English"])
        checked = [old for old in wanted if new[old] and (old in method or len(old.split()) > 3 or negations(old))]
        texts = _asked(chat, "translate", [new[old] for old in checked], literal=True, faults=())
        back = dict(zip(checked, texts, strict=True))
        lost = {
            old: list(_mistranslations(old, new[old], back.get(old, old), old in method, booklet.age)) for old in new
        }
        wording |= {old: text for old, text in new.items() if not lost[old]}
        if not (faults := [f"In “{old}”, {loss}" for old in lost for loss in lost[old]]):
            return booklet.but(translation=Translation(language=language, wording=wording))
    raise _refusal("translation", faults)


def _numbers(text: str) -> set[str]:
    """In any script's digits, and with either decimal mark."""
    digits = "".join(str(unicodedata.decimal(c, c)) for c in unicodedata.normalize("NFKC", text.replace("½", " ½")))
    return set(re.findall(r"[0-9]+(?:\.[0-9]+)?", re.sub("[,٫]", ".", re.sub(r"(?<=\d)[,.\s](?=\d{3}\b)", "", digits))))


def _mistranslations(old: str, new: str, back: str, is_method: bool, age: int) -> Iterator[str]:
    if not new:
        yield "the translation is missing"
        return
    spoken = {f"{float(amount.value):g}" for amount in quantities(old)} | {"1"}
    if not _numbers(old) <= _numbers(new) or (is_method and not _numbers(new) <= _numbers(old) | spoken):
        yield "a number changed"
    yield from losses(old, back, is_method)
    if not is_method and negations(old) and not negations(back):
        yield "a “not” or a “never” was lost"
    if back != old and check_text(back, age).verdict == "stop" and check_text(old, age).verdict != "stop":
        yield "the translation brings in a new hazard"
