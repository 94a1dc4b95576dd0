"""The parts of a booklet that are checked, each with the voice that it is read in."""

from collections.abc import Iterator

from core.domain.booklet import Booklet
from core.safety.words import Passage


def _for_pupils(booklet: Booklet) -> Iterator[Passage]:
    labels = [booklet.title, booklet.topic, *booklet.choices]
    for material in booklet.materials:
        listed = f"{material.name} ({material.amount})" if material.amount else material.name
        yield Passage(listed, material=material.name)
    yield from (Passage(step.text, step=step.id) for step in booklet.steps)
    yield from (Passage(text) for text in (booklet.change, booklet.clear_up))
    prose = [booklet.hook, booklet.predict, booklet.explanation]
    prose += [word.meaning for word in booklet.words] + [asked.question for asked in booklet.questions]
    if booklet.results:
        prose.append(booklet.results.prompt)
        labels += [*booklet.results.columns, *booklet.results.rows]
    if booklet.measured:
        prose.append(booklet.measured.sentence)
    yield from (Passage(text, "prose") for text in prose)
    yield from (Passage(text, "label") for text in labels)


def _for_the_teacher(booklet: Booklet) -> Iterator[Passage]:
    notes = booklet.teacher
    method = [material.swap for material in booklet.materials]
    method += [*notes.preparation, *(remedy.fix for remedy in notes.troubleshooting), notes.disposal]
    yield from (Passage(text, for_teacher=True) for text in method)
    prose = [notes.goal, notes.expected, *(remedy.problem for remedy in notes.troubleshooting)]
    prose += [asked.answer for asked in booklet.questions]
    prose += [text for wrong in notes.misconceptions for text in (wrong.belief, wrong.truth)]
    yield from (Passage(text, "prose", for_teacher=True) for text in prose)


def written(booklet: Booklet) -> tuple[Passage, ...]:
    """Hidden sections too, since they are one click from being printed."""
    return tuple(passage for passage in (*_for_pupils(booklet), *_for_the_teacher(booklet)) if passage.text)


def set_aside(booklet: Booklet) -> tuple[Passage, ...]:
    """A step that is held back is still part of the video's method, until the teacher drops it."""
    return tuple(Passage(loose.said.text, "speech") for loose in booklet.loose_ends if not loose.is_difference)


def filmed(booklet: Booklet) -> tuple[Passage, ...]:
    heard = (
        Passage(cue.text, "speech", moment=(cue.start_s, cue.end_s))
        for cue in (*booklet.narration, *booklet.translated)
    )
    return (*heard, *(Passage(cue.text, moment=(cue.start_s, cue.end_s)) for cue in booklet.seen))
