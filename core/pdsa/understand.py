"""The understanding stage: looks at the video, retrieves knowledge once, then runs the loop."""

from collections.abc import Sequence

from core.domain.events import Emit, Gathered
from core.domain.inquiry import Call
from core.domain.phrasing import listed
from core.domain.understanding import Explanation, Understanding
from core.pdsa.loop import Loop
from core.pdsa.reasoner import Glance, Inquiry
from kb.idf import chapter_idf

KEYWORDS = 10


def understand(loop: Loop[Explanation], inquiry: Inquiry, emit: Emit, will_search: bool = True) -> Understanding:
    glance = _look(loop, inquiry, emit)
    if will_search:
        _retrieve(loop, inquiry, glance.keywords, emit)
    conclusion = loop.run(inquiry, emit)
    return Understanding(
        **dict(conclusion.study.result),
        question=inquiry.question,
        confidence=conclusion.study.confidence,
        stop=conclusion.stop,
        rounds=conclusion.rounds,
        observations=tuple(inquiry.observations),
    )


def _look(loop: Loop[Explanation], inquiry: Inquiry, emit: Emit) -> Glance:
    glance = loop.first_look(inquiry) if loop.first_look else Glance()
    inquiry.learn(glance.captions)
    if glance.summary:
        emit(Gathered(summary=glance.summary, observations=glance.captions))
    return glance


def keywords_in(inquiry: Inquiry) -> Sequence[str]:
    seen = " ".join(found.source.quote for found in inquiry.observations if found.source.origin == "video")
    said = inquiry.transcript.in_english.text or inquiry.transcript.text
    return chapter_idf().keywords(f"{inquiry.question} {seen} {said}", KEYWORDS)


def retrieval(keywords: Sequence[str]) -> Call:
    return Call(tool="library_search", query=", ".join(keywords))


def _retrieve(loop: Loop[Explanation], inquiry: Inquiry, keywords: Sequence[str], emit: Emit) -> None:
    keywords = keywords or keywords_in(inquiry)
    if not keywords:
        emit(Gathered(summary="The video gave no words to look up in the library."))
        return
    attempt = loop.toolbox.run_one(retrieval(keywords))
    inquiry.learn(attempt.observations)
    summary = attempt.failure or f"Looked up {listed(keywords)} in the library."
    emit(Gathered(summary=summary, observations=attempt.observations))
