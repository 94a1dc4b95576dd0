"""What the safety rules keep out of a course's answers."""

from core.answers.caution import UNSAFE, stopped, warning_for, withheld
from core.course.answer import Answer
from core.course.lecture import Citation
from core.course.passages import PASSAGE_S, LecturePassage
from core.course.search import CourseSearch
from core.safety.checker import Finding


def rule_against(search: CourseSearch, quote: LecturePassage, *, is_how_to: bool) -> Finding | None:
    """One step of a stopped procedure may look harmless, so a how-to is judged by its whole chapter."""
    lecture = search.lectures[quote.lecture]
    if not (lecture.chapters and is_how_to):
        return withheld(quote.text)
    chapter = search.chapter(lecture, lecture.chapter_at((quote.start_s + quote.end_s) / 2))[0]
    around = search.speech[lecture.name].around(quote.start_s, PASSAGE_S / 2)
    return withheld(quote.text, chapter.text, around.text)


def safely(answer: Answer) -> Answer:
    """Sentences that are harmless apart can be a recipe together."""
    said = " ".join(statement.text for statement in answer.statements)
    if rule := withheld(said) or withheld(" ".join(statement.direct for statement in answer.statements)):
        return unsafe(answer, rule)
    return answer.but(notes=(*warning_for(said), *answer.notes))


def unsafe(answer: Answer, rule: Finding) -> Answer:
    wordless = [passage.but(quote="") for passage in answer.passages]
    return answer.but(refusal="unsafe", opening=UNSAFE, statements=(), passages=wordless, notes=(rule.note,))


def citable(passage: LecturePassage) -> Citation:
    return passage.citation.but(quote="") if stopped(passage.text) else passage.citation
