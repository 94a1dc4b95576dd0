"""Cite or decline: works out what a message to a course asks for, and where the course has it."""

from collections.abc import Callable, Sequence
from functools import partial

from core.answers.caution import asks_how, refused, stopped
from core.answers.general import general_kind, moment_in
from core.answers.reading import PassageReader
from core.course.answer import Answer, Pointer, Statement
from core.course.course_answerer import UNCOVERED, CourseAnswerer, quoting
from core.course.coverage import ENOUGH, coverage, is_worth_reading
from core.course.lecture import Lecture
from core.course.overview import summary_of
from core.course.question import Part, Practice, parts_of
from core.course.requests import ChatRequest, NoSuchPart, checked_question, new_terms, read_request, readings
from core.course.search import CourseSearch, RankedPassage
from core.course.vocabulary import topic_terms
from core.course.withholding import citable, rule_against, safely, unsafe
from core.text.terms import terms

PASSAGES, NEAREST, QUIZ = 5, 3, 5


class Tutor:
    def __init__(
        self, search: CourseSearch, reader: PassageReader, practice: Callable[[Sequence[Part], int], Practice]
    ) -> None:
        self._search, self._answerer, self._practice = search, CourseAnswerer(search, reader), practice
        self._lectures = list(search.lectures.values())

    def answer(self, question: str, earlier: Sequence[Answer] = (), watching: str | None = None) -> Answer:
        """`earlier` is the conversation so far, and `watching` names the lecture that is open."""
        answer = Answer(question=checked_question(question), watching=watching)
        in_hand = self._in_hand(earlier, watching)
        try:
            request = read_request(answer.question, self._lectures, self._search.lectures.get(watching or "", in_hand))
        except NoSuchPart as missing:
            return answer.but(refusal="unclear", opening=str(missing))
        if request.kind in ("summary", "practice") and not request.subject:
            return self._about_parts(answer, request, self._named_parts(request))
        if rule := refused(answer.question):
            return unsafe(answer, rule)
        in_hand = request.lecture or in_hand
        if request.kind == "answer" and (general := self._with_no_subject(answer, request.subject, in_hand, earlier)):
            return general
        subject, hits, covered = self._look_up(request, earlier[-1].subject if earlier else "")
        answer = answer.but(subject=subject, passages=tuple(citable(hit.passage) for hit in hits[:PASSAGES]))
        if rule := refused(subject):
            return unsafe(answer, rule)
        if not topic_terms(subject):
            return answer.but(refusal="unclear", opening="Say what you would like to know about.")
        is_covered = is_worth_reading(self._search, covered) if request.kind == "answer" else covered >= ENOUGH
        is_how_to = request.kind != "answer" or asks_how(subject)
        is_elsewhere = request.kind == "answer" and in_hand and in_hand.name != hits[0].passage.lecture
        rule_for = partial(rule_against, self._search, is_how_to=asks_how(subject))
        if is_covered and is_how_to and not is_elsewhere and (rule := rule_for(hits[0].excerpt)):
            return unsafe(answer, rule)
        if request.kind == "answer":
            read = self._answerer.particular(answer, hits if is_covered else [], in_hand, earlier)
            return self._with_nearest(read, hits)
        if not is_covered:
            return self._with_nearest(answer.but(refusal="uncovered", opening=UNCOVERED), hits)
        hits = [hits[0], *(hit for hit in hits[1:] if not rule_for(hit.excerpt))]
        if request.kind == "where":
            return safely(self._places(answer, hits))
        return self._about_parts(answer, request, self._parts_near(hits))

    def _in_hand(self, earlier: Sequence[Answer], watching: str | None) -> Lecture | None:
        """The lecture last cited, unless another has been opened since."""
        last = next((each for each in reversed(earlier) if each.citations), None)
        cited = [last.citations[0].lecture] if last and last.watching == watching else []
        names = [name for name in (*cited, watching) if name in self._search.lectures]
        return self._search.lectures[names[0]] if names else self._lectures[0] if len(self._lectures) == 1 else None

    def _with_no_subject(
        self, answer: Answer, question: str, lecture: Lecture | None, earlier: Sequence[Answer]
    ) -> Answer | None:
        """For "What do we need?" and "What happens at 0:30?", which can only be about the lecture in hand."""
        moment = moment_in(question)
        kind = None if moment else general_kind(question, self._search.embedder)
        if not (moment or kind) or (kind in ("reason", "account") and earlier and earlier[-1].subject):
            return None
        if lecture is None:
            return answer.but(refusal="unclear", opening="Say which lecture or experiment you mean.")
        if moment:
            answer = self._answerer.at(answer, lecture, *moment)
        elif kind and kind not in ("account", "method"):
            answer = self._answerer.general(answer, lecture, kind)
        else:
            answer = self._about_parts(answer, ChatRequest("summary", "", lecture), parts_of([lecture]))
        return answer.but(passages=answer.passages or answer.citations[:PASSAGES])

    def _look_up(self, request: ChatRequest, earlier_subject: str) -> tuple[str, list[RankedPassage], float]:
        """The first reading of the message that the lectures cover, or else the message as it stands."""
        asked = self._search.vocabulary.respell(request.subject)
        own_terms, tried = set(new_terms(asked)), {}
        places = dict.fromkeys([request.lecture.name if request.lecture else None, None])
        for reading in readings(asked, earlier_subject):
            for within in places:
                hits = self._search.rank(reading, within=within)
                tried[reading] = reading, hits, coverage(self._search, reading, hits)
                # The earlier subject must not carry a follow-up that the lectures say nothing about.
                heard = set(terms(" ".join(hit.passage.text for hit in hits[:2])))
                if tried[reading][2] >= ENOUGH and (reading == asked or 2 * len(own_terms & heard) >= len(own_terms)):
                    return tried[reading]
        return tried.get(asked, tried[reading])

    def _places(self, answer: Answer, hits: Sequence[RankedPassage]) -> Answer:
        best = {self._pointer(hit): hit for hit in reversed(_leading(hits))}
        ranked = sorted(best.items(), key=lambda item: -item[1].score)[:NEAREST]
        statements = [quoting(hit.excerpt).but(heading=pointer.title) for pointer, hit in ranked]
        return answer.but(opening="It is explained here:", statements=statements)

    def _named_parts(self, request: ChatRequest) -> list[Part]:
        if request.lecture and request.chapter is not None:
            return [(request.lecture, request.chapter)]
        return parts_of([request.lecture] if request.lecture else self._lectures)

    def _parts_near(self, hits: Sequence[RankedPassage]) -> list[Part]:
        near = {(hit.excerpt.lecture, self._chapter_of(hit)) for hit in _leading(hits)}
        return [(lecture, place) for lecture, place in parts_of(self._lectures) if (lecture.name, place) in near]

    def _about_parts(self, answer: Answer, request: ChatRequest, parts: Sequence[Part]) -> Answer:
        name = request.subject or (request.lecture.title if request.lecture else "this course")
        why_none = "Too little is said there."
        if request.kind == "summary":
            opening, statements = f"The main points of {name}:", summary_of(self._search, parts)
        else:
            opening = f"Practice on {name}. Each link leads to the answer."
            practice = self._practice(parts, QUIZ)
            statements, why_none = _asked(practice), practice.note
        if not statements:
            rule = stopped(*(self._search.chapter(*part)[0].text for part in parts))
            return unsafe(answer, rule) if rule else answer.but(refusal="unclear", opening=why_none)
        answer = answer.but(opening=opening, statements=statements)
        return safely(answer.but(passages=answer.passages or answer.citations[:PASSAGES]))

    def _with_nearest(self, answer: Answer, hits: Sequence[RankedPassage]) -> Answer:
        nearest = list(dict.fromkeys(map(self._pointer, hits)))[:NEAREST]
        return answer.but(nearest=nearest) if answer.refusal == "uncovered" else answer

    def _chapter_of(self, hit: RankedPassage) -> int:
        return self._search.lectures[hit.excerpt.lecture].chapter_at((hit.excerpt.start_s + hit.excerpt.end_s) / 2)

    def _pointer(self, hit: RankedPassage) -> Pointer:
        lecture = self._search.lectures[hit.excerpt.lecture]
        if not lecture.chapters:
            return Pointer(lecture=lecture.name, title=lecture.title, start_s=hit.excerpt.start_s)
        chapter = lecture.chapters[self._chapter_of(hit)]
        return Pointer(lecture=lecture.name, title=chapter.title, start_s=chapter.start_s)


def _asked(practice: Practice) -> list[Statement]:
    topics = ["", *(each.topic for each in practice.questions)]
    return [
        Statement(
            heading=each.topic if each.topic != before else "",
            text=f"{each.text} {' / '.join(each.choices)}".strip(),
            citation=each.citation,
            quoted=False,
        )
        for each, before in zip(practice.questions, topics, strict=False)
    ]


def _leading(hits: Sequence[RankedPassage]) -> list[RankedPassage]:
    return [hit for hit in hits if hit.score >= hits[0].score - 2]
