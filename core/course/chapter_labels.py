"""A model words each chapter's title, and code checks it against what the chapter says."""

import re
from collections.abc import Sequence

from core.answers.caution import stopped, stopped_as_a_method
from core.course.chapters import key_sentences
from core.course.clarity import unshouted
from core.course.lecture import Lecture
from core.course.passages import pooled
from core.course.search import CourseSearch
from core.course.vocabulary import stems_of
from core.course.written_labels import ChapterLabel, label_key
from core.domain.progress import Progress
from core.models.prompts import rendered
from core.models.protocols import Form, FormFiller, FormLine
from core.text import claims
from core.text.terms import stem
from core.text.words import meaningful

_LONGEST_TITLE, _LONGEST_SUMMARY = 100, 500
_CLOSE_IN_MEANING = 0.45
"""Of titles written on real lessons, 85% are this close to their own chapter, and 2% to one of another lesson."""
_WORDS_FOR_SMALL, _WORDS_FOR_LARGE = 360, 1500
_NO_CLAIM = stems_of("in_a_title")


def written_labels(
    search: CourseSearch, lecture: Lecture, places: Sequence[int], filler: FormFiller, progress: Progress
) -> dict[str, ChapterLabel]:
    """For each of those chapters, by its `label_key`. A small model writes no summary. It may raise ModelFailure."""
    labels = {label_key(lecture, place): ChapterLabel() for place in places}
    texts = {place: search.chapter(lecture, place)[0].text for place in places}
    if not (safe := [place for place, text in texts.items() if text and not stopped_as_a_method(text)]):
        return labels
    fields = ("title",) if filler.is_small else ("title", "summary")
    instructions = rendered("titles", "instructions", fields=fields)
    form = Form(instructions, rendered("titles", "examples"), fields)
    most_words = _WORDS_FOR_SMALL if filler.is_small else _WORDS_FOR_LARGE
    lines = [FormLine(_gist(search, lecture, place, most_words), rendered("titles", "task")) for place in safe]
    taken = {chapter.title.casefold() for place, chapter in enumerate(lecture.chapters) if place not in safe}
    for place, entries in zip(safe, filler.fill(form, lines, progress), strict=True):
        entry = entries[0] if entries else {}
        title, summary = unshouted(entry.get("title", "").strip('."“”')), entry.get("summary", "")
        chapter, vectors = search.chapter(lecture, place)
        is_close = search.embedder.embed([title])[0] @ pooled(chapter.sentences, vectors) >= _CLOSE_IN_MEANING
        if title.casefold() in taken or not is_sound(title, texts[place], _LONGEST_TITLE, is_close):
            continue
        taken.add(title.casefold())
        summary = summary if is_sound(summary, texts[place], _LONGEST_SUMMARY) else ""
        labels[label_key(lecture, place)] = ChapterLabel(title=title, summary=summary)
    return labels


def is_sound(label: str, said: str, longest: int, is_close: bool = False) -> bool:
    """Unless it `is_close` in meaning, at most a third of its words of meaning may be new. None of its amounts may.
    "Why it floats" takes for granted that it does, so it may have nothing new."""
    claimed = [word for word in meaningful(label) if stem(word) not in _NO_CLAIM]
    added = set(claims.added_words(label, said)).intersection(claimed)
    return (
        bool(claimed)
        and len(label) <= longest
        and (not added if label.lower().startswith("why ") else is_close or 3 * len(added) <= len(claimed))
        and not claims.added_amounts(label, said)
        and not re.search(r"https?:|www\.", label)
        and not stopped(label)
    )


def _gist(search: CourseSearch, lecture: Lecture, place: int, most_words: int) -> str:
    """A long chapter is cut down to how it opens and its key sentences."""
    chapter, vectors = search.chapter(lecture, place)
    if len(chapter.text.split()) <= most_words:
        return chapter.text
    chosen = {*chapter.sentences[:2], *key_sentences(chapter.sentences, vectors, most_words // 40)}
    return " ".join(sentence.text for sentence in chapter.sentences if sentence in chosen)
