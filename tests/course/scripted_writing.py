"""A model and a reader whose questions and answers a test writes."""

from core.answers.reading import CitedAnswer, Claim
from core.course.practice import QuestionSetter
from core.course.question_writing import QuestionWriter
from core.domain.settings import Settings
from core.workspace.course.asking import search_of

QUESTIONS = {
    "We measure forces": ("Which unit do we measure forces in?", "Newtons"),
    "Weight is the pull": ("What is weight?", "The pull of gravity on mass"),
    "six times less": ("Why would you weigh less on the Moon?", "Its gravity is weaker"),
    "Friction is a force": ("What is friction?", "A force that acts between two surfaces that rub together"),
    "oil on a chain": ("Why do we put oil on a chain?", "Oil reduces friction"),
    "A parachute falls": ("Why does a parachute fall slowly?", "Its large area catches a lot of air"),
    "A compass needle": ("Why does a compass needle point north?", "The Earth is a giant magnet"),
    "Ice floats": ("Why does ice float on water?", "It is less dense than the liquid"),
    "Rain is not salty": ("Why is rain not salty?", "The salt stays behind when sea water evaporates"),
}
"""By a few words of the sentence that each is on."""


def scripted_entries(lesson):
    return [{"question": question, "answer": key} for words, (question, key) in QUESTIONS.items() if words in lesson]


class ScriptedFiller:
    is_small = True

    def __init__(self, entries=scripted_entries, ready=True):
        self.entries, self.ready, self.lines = entries, ready, []

    def is_ready(self):
        return self.ready

    def fill(self, form, lines, progress):
        progress("Writing", None)
        self.lines += lines
        return [self.entries(line.lesson) for line in lines]


class ScriptedReader:
    room = 400

    def __init__(self, answers=()):
        self.answers = dict(QUESTIONS.values()) | dict(answers)

    def read(self, question, groups, earlier=()):
        answer = self.answers.get(question)
        return CitedAnswer([Claim(answer, groups[0][0])] if answer else [])


def setter(course, filler=None, reader=None, judge=None, **options):
    search = search_of(course, Settings(home=course.home))
    writer = QuestionWriter(search, filler or ScriptedFiller(), reader or ScriptedReader(), judge)
    return QuestionSetter(search, writer, course, **options)
