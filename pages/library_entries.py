"""One experiment or one chapter of the library, laid out for the teacher."""

from collections.abc import Iterable, Sequence

import streamlit as st

from core.domain.booklet import Misconception, Question, Word
from core.domain.files import ASSETS
from core.domain.phrasing import capitalised
from core.drawings.library_pictures import library_picture
from core.export.data_addresses import picture_address
from kb.content import chapters, experiments
from kb.filters import DAY
from kb.schema import Chapter, Experiment
from pages.widgets import plain

_VERDICTS = {
    "none": (st.info, "No listed hazard matched."),
    "care": (st.info, "Needs care."),
    "adult": (st.warning, "An adult must do or supervise some steps."),
    "demo": (st.warning, "A demonstration by a trained adult. Pupils only watch."),
    "stop": (st.error, "Do not do this in class or at home. The library gives no method."),
}


def say_who_wrote_it() -> None:
    st.caption(
        f"The library's {len(experiments())} experiments and {len(chapters())} chapters are model-written and had a "
        "second reading by a model. No teacher or safety officer has reviewed them, so try experiments yourself first."
    )


def time_taken(entry: Experiment) -> str:
    if entry.minutes >= 2 * DAY:
        return f"{round(entry.minutes / DAY)} days"
    return f"{round(entry.minutes / 60)} hours" if entry.minutes >= 120 else f"{entry.minutes} minutes"


def show_experiment(entry: Experiment) -> None:
    st.header(plain(entry.topic), anchor=False)
    chapter = chapters()[entry.chapter].title
    st.caption(plain(f"Ages {entry.ages[0]} to {entry.ages[1]} · {time_taken(entry)} · Chapter: {chapter}"))
    show_version(entry)


def show_version(entry: Experiment) -> None:
    banner, verdict = _VERDICTS[entry.verdict]
    notes = " The safety notes for each step come with a booklet, and are not shown here." if entry.steps else ""
    swap = f" A safer choice is “{experiments()[entry.swap].topic}”." if entry.swap else ""
    banner(plain(verdict + notes + swap))
    method, science = st.columns(2, gap="large")
    with method:
        _section("Goal", entry.goal)
        _list("Materials", [f"{i.name}: {i.amount}{' (for the class)' * i.shared}" for i in entry.materials])
        _list("Before the lesson", entry.preparation)
        _list("Steps", entry.steps, "1.")
        _section("What happens", entry.expected)
        _pairs("If it does not work", [(remedy.problem, remedy.fix) for remedy in entry.troubleshooting])
        _section("Disposal", entry.disposal)
    with science:
        if diagram := library_picture(entry.id, "diagram"):
            st.image(picture_address(diagram, ASSETS), width=480, alt=diagram.alt)
        _section("Why", entry.explanation)
        _teaching(entry.words, entry.misconceptions, entry.questions)


def show_chapter(chapter: Chapter) -> None:
    st.header(plain(chapter.title), anchor=False)
    body, teaching = st.columns([3, 2], gap="large")
    with body:
        for paragraph in chapter.body.split("\n\n"):
            st.markdown(plain(paragraph))
        _list("Experiments", [entry.topic for entry in experiments().values() if entry.chapter == chapter.id])
    with teaching:
        _section("For young children", chapter.for_children)
        _teaching(chapter.terms, chapter.misconceptions, chapter.questions)


def _teaching(words: Iterable[Word], misconceptions: Iterable[Misconception], questions: Iterable[Question]) -> None:
    _pairs("Key words", [(f"{capitalised(word.word)}:", word.meaning) for word in words])
    _pairs("Pupils may think", [(f"“{each.belief}”", f"In fact: {each.truth}") for each in misconceptions])
    _pairs("Questions", [(each.question, each.answer) for each in questions])


def _section(heading: str, text: str) -> None:
    _block(heading, plain(text))


def _list(heading: str, items: Sequence[str], marker: str = "-") -> None:
    _block(heading, "\n".join(f"{marker} {plain(item)}" for item in items))


def _pairs(heading: str, pairs: Sequence[tuple[str, str]]) -> None:
    _block(heading, "\n".join(f"- *{plain(lead)}* {plain(rest)}" for lead, rest in pairs))


def _block(heading: str, markdown: str) -> None:
    if markdown:
        st.markdown(f"**{heading}**\n\n{markdown}")
