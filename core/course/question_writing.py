"""A model writes questions on a stretch of a lecture. Each must pass the checks, the judge and the reader."""

from collections.abc import Sequence
from dataclasses import dataclass

from core.answers.reading import PassageReader
from core.course.clarity import unshouted
from core.course.passages import LecturePassage
from core.course.question import WrittenQuestion
from core.course.question_checks import agrees, question_faults, source_of, wrong_choices
from core.course.reading_list import parts_to_read
from core.course.search import CourseSearch
from core.course.subjects import Subject
from core.domain.progress import Progress
from core.models.prompts import rendered
from core.models.protocols import Form, FormEntry, FormFiller, FormLine, QuestionJudge

_KINDS, _MOST_OF_A_KIND = ("reasons", "results", "ideas"), 4
LEAST_CHANCE = 0.25
"""That a teacher would set it. A higher bar leaves a short lesson with one question, and little better."""


@dataclass(frozen=True)
class QuestionWriter:
    search: CourseSearch
    filler: FormFiller
    reader: PassageReader
    judge: QuestionJudge | None = None
    """For a small model, which cannot tell its good questions from its poor ones."""

    def write(self, subject: Subject, progress: Progress) -> list[WrittenQuestion]:
        judged, kept = self._judged(self.drafts(subject, progress), progress), []
        for done, question in enumerate(judged):
            progress("Checking each against the lecture", done / len(judged))
            kept += [question] if self._is_answered(subject.speech, question) else []
        return kept

    def drafts(self, subject: Subject, progress: Progress) -> list[WrittenQuestion]:
        """Those that pass the checks. A small model cannot tell that a choice is wrong, so its questions are open."""
        fields = ("question", "answer") if self.filler.is_small else ("question", "answer", "wrong")
        instructions, examples = rendered("practice", "instructions", fields=fields), rendered("practice", "examples")
        # It would make up an answer to a question that the speaker leaves open.
        told = " ".join(line for line in subject.speech.lines if not line.endswith("?"))
        tasks = [FormLine(told, rendered("practice", kind)) for kind in _KINDS]
        form = Form(instructions, examples, fields, _MOST_OF_A_KIND)
        filled = self.filler.fill(form, tasks, progress) if told else []
        checked = (_checked(subject.speech, entry) for entries in filled for entry in entries)
        return list({each.text: each for each in checked if each}.values())

    def _judged(self, questions: Sequence[WrittenQuestion], progress: Progress) -> list[WrittenQuestion]:
        pairs = [(each.text, each.key) for each in questions]
        chances = self.judge.chances(pairs, progress) if self.judge else [1.0] * len(questions)
        judged = zip(questions, chances, strict=True)
        return [each.but(merit=chance) for each, chance in judged if chance >= LEAST_CHANCE]

    def _is_answered(self, speech: LecturePassage, question: WrittenQuestion) -> bool:
        """The reader is not told the key, nor where it is. A vague question leads it somewhere else."""
        passages = parts_to_read(self.search, question.text, speech.lecture, self.reader.room)
        answer = " ".join(each.text or each.quote.text for each in self.reader.read(question.text, [passages]).claims)
        return agrees(question.text, question.key, answer)


def _checked(speech: LecturePassage, entry: FormEntry) -> WrittenQuestion | None:
    text, key = unshouted(entry["question"]), unshouted(entry["answer"]).rstrip(". ")
    source = source_of(text, key, speech.lines)
    if any(question_faults(text, key, quote := speech.part(*source).text, speech.text)):
        return None
    choices = wrong_choices(entry.get("wrong", "").split(";"), key, quote)
    return WrittenQuestion(text=text, key=key, wrong=choices, source=source)
