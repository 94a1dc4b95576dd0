"""Reading a course's lectures for the answer to a question."""

from collections.abc import Iterable, Sequence
from itertools import islice

from core.answers.caution import asks_how, stopped, warning_for
from core.answers.expectation import points_at_something
from core.answers.general import MOMENT_REACH_S, General, names_a_thing, plain_wording
from core.answers.local_reader import SURE
from core.answers.reading import PassageReader
from core.course.answer import Answer, Statement
from core.course.lecture import Citation, Lecture
from core.course.passages import LecturePassage, windows
from core.course.reading_list import parts_to_read, reading_list
from core.course.requests import new_terms
from core.course.search import CourseSearch, RankedPassage
from core.course.vocabulary import topic_terms
from core.course.withholding import rule_against, safely, unsafe
from core.domain.origin import clock
from core.text.terms import terms

UNCOVERED = "The lectures of this course do not cover that."
UNANSWERED = "The lectures do not answer that."
DOUBTFUL = "Not sure, but this may answer it:"
_REMEMBERED = 3


class CourseAnswerer:
    def __init__(self, search: CourseSearch, reader: PassageReader) -> None:
        self._search, self._reader = search, reader

    def particular(
        self, answer: Answer, hits: Sequence[RankedPassage], in_hand: Lecture | None, earlier: Sequence[Answer]
    ) -> Answer:
        """With no `hits`, the course is about something else, and only the lecture in hand may still answer."""
        search, room = self._search, self._reader.room
        if hits:
            groups = reading_list(search, answer.subject, hits, in_hand.name if in_hand else None, room)
        elif in_hand and self._may_be_about(in_hand, answer.subject):
            groups = iter([parts_to_read(search, answer.subject, in_hand.name, room)])
        else:
            return answer.but(refusal="uncovered", opening=UNCOVERED)
        asked = [each.question for each in earlier[-_REMEMBERED:]]
        read = self._read(answer, answer.subject, islice(groups, self._reader.most_groups), asked)
        read = read.but(opening=UNCOVERED) if read.refusal == "uncovered" and not hits else read
        already = [] if new_terms(answer.question) else [cited for each in earlier for cited in each.citations]
        is_new = any(not any(map(cited.overlaps, already)) for cited in read.citations)
        return read if is_new or not already or read.refusal == "unsafe" else self._going_on(answer, already[-1])

    def general(self, answer: Answer, lecture: Lecture, kind: General) -> Answer:
        speech = self._search.speech[lecture.name]
        if kind == "length":
            whole = Citation(lecture=lecture.name, start_s=0, end_s=lecture.duration_s, quote="")
            length = Statement(text=f"It is {clock(lecture.duration_s)} long.", citation=whole, quoted=False)
            return answer.but(statements=[length])
        # The things needed may be harmless until the lecture puts them together.
        if kind != "reason" and (rule := stopped(speech.text)):
            return unsafe(answer, rule)
        question = plain_wording(kind)
        answer = self._read(answer, question, [parts_to_read(self._search, question, lecture.name, self._reader.room)])
        risks = warning_for(speech.text) if kind != "reason" else ()
        return answer.but(notes=list(dict.fromkeys((*risks, *answer.notes))))

    def at(self, answer: Answer, lecture: Lecture, time_s: float, question: str) -> Answer:
        speech, reach_s = self._search.speech[lecture.name], MOMENT_REACH_S * (4 if names_a_thing(question) else 1)
        near = speech.around(time_s, reach_s)
        if not near.sentences:
            why = f"It ends at {clock(lecture.duration_s)}." if time_s > lecture.duration_s else "Nothing is said then."
            return answer.but(refusal="uncovered", opening=why)
        if names_a_thing(question):
            return self._read(answer, question, [[near]])
        if rule := rule_against(self._search, near, is_how_to=True):
            return unsafe(answer, rule)
        return safely(answer.but(statements=[quoting(near)]))

    def _may_be_about(self, lecture: Lecture, question: str) -> bool:
        is_foreign = set(terms(self._search.speech[lecture.name].text)).isdisjoint(topic_terms(question))
        return points_at_something(question) or not (is_foreign and names_a_thing(question))

    def _read(
        self, answer: Answer, question: str, groups: Iterable[Sequence[LecturePassage]], asked: Sequence[str] = ()
    ) -> Answer:
        read = self._reader.read(question, groups, asked)
        answer = answer.but(notes=read.notes)
        if not read.claims:
            return answer.but(refusal="uncovered", opening=UNANSWERED)
        rules = (rule_against(self._search, claim.quote, is_how_to=asks_how(question)) for claim in read.claims)
        if rule := next(filter(None, rules), None):
            return unsafe(answer, rule)
        answer = answer.but(opening=DOUBTFUL * (read.confidence < SURE))
        statements = [quoting(claim.quote).but(direct=claim.text) for claim in read.claims]
        return safely(answer.but(statements=statements, confidence=read.confidence))

    def _going_on(self, answer: Answer, last: Citation) -> Answer:
        """For "Tell me more": what the speaker says next in the same chapter."""
        lecture = self._search.lectures.get(last.lecture)
        if lecture and lecture.chapters:
            end_s = lecture.span(lecture.chapter_at(last.start_s))[1]
            following = self._search.speech[lecture.name].between(last.end_s - 0.02, end_s).part(0, 3)
            if following.sentences:
                following = following.part(0, windows(following)[0].stop)
                if rule := rule_against(self._search, following, is_how_to=True):
                    return unsafe(answer, rule)
                return safely(answer.but(opening="The lecture goes on:", statements=[quoting(following)]))
        return answer.but(refusal="uncovered", opening="The lectures say no more about that.")


def quoting(passage: LecturePassage) -> Statement:
    return Statement(text=passage.text, citation=passage.citation)
