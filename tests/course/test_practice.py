from io import BytesIO
from types import SimpleNamespace

import pytest
from pypdf import PdfReader

from core.course.clarity import unshouted
from core.course.lecture import LectureChapter
from core.course.lecture_editing import changed_chapter, replaced_everywhere, with_chapter
from core.course.practice import NO_MODEL, Unwritten
from core.course.question import parts_of
from core.course.question_checks import agrees, question_faults, wrong_choices
from core.course.rewording import with_key
from core.course.sheet import practice_sheet
from core.course.subjects import subjects_of
from core.domain.errors import Cancelled, ModelFailure
from core.export.practice_sheet import Exercise, Sheet, sheet_html, sheet_pdf
from core.workspace.assembly import backend_for
from tests.course.making import add, edit, files_holding, said
from tests.course.school import FORCES, MATTER
from tests.course.scripted_writing import QUESTIONS, ScriptedFiller, ScriptedReader, scripted_entries, setter
from tests.loopback import Loopback

QUOTE = "The wet towel dries in 20 minutes because the wind carries the vapour away."
AROUND = f"Hang two towels on a line. {QUOTE} The other one does not dry."
WHY = "Why does a wet towel dry on a line?"


@pytest.fixture
def lessons(course, tmp_path):
    add(course, MATTER.write(tmp_path), FORCES.write(tmp_path))
    return course


def practice(course, count=20, seed=0, **options):
    return setter(course, **options).practice(parts_of(course.lectures()), count, seed)


@pytest.mark.parametrize(
    ("question", "key", "fault"),
    [
        (WHY, "The wind carries the vapour away", ""),
        ("How long does a wet towel take to dry in the wind?", "20 minutes", ""),
        ("What dries the wet towel in this experiment?", "The wind", ""),
        ("What carries the vapour away from a wet towel?", "The wind carries the vapour away from the wet towel", ""),
        ("How many minutes does a wet towel take to dry?", "20 minutes", ""),
        ("Does the wind dry a towel?", "It carries the vapour away", "yes or no"),
        ("Why does this towel dry?", "The wind carries the vapour away", "points"),
        ("Why does the second towel dry?", "The wind carries the vapour away", "points"),
        ("Why do camels sweat in the desert?", "The wind carries the vapour away", "not said"),
        ("What does the wind do when it carries vapour?", "It carries the vapour", "away"),
        ("What is the purpose of the experiment?", "The wind carries the vapour away", "any lesson"),
        ("What is it called when a towel dries?", "The wind carries the vapour away from the wet towel", "name"),
        (WHY, "Its molecules gain kinetic energy", "lecture's words"),
        (WHY, "The wind does not carry the vapour away", "differs"),
        ("How long does a wet towel take to dry in the wind?", "40 minutes", "differs"),
    ],
)
def test_code_checks_a_question_against_the_lecture(question, key, fault):
    faults = "; ".join(question_faults(question, key, QUOTE, AROUND))
    assert fault in faults and bool(fault) == bool(faults)


@pytest.mark.parametrize(
    ("question", "is_refused"),
    [
        ("Light a candle and cover it with a jar. What happens to the flame?", True),
        ("A lit candle is covered with a jar. What happens to the flame?", False),
    ],
)
def test_a_question_may_describe_what_needs_an_adult_but_not_order_it(question, is_refused):
    said = "Light a candle and cover it with a jar. The flame goes out."
    assert any("adult" in fault for fault in question_faults(question, "It goes out", said, said)) == is_refused


@pytest.mark.parametrize(
    ("key", "answer", "is_same"),
    [
        ("The wind carries the vapour away", "The wind.", True),
        ("The wind", QUOTE, True),
        ("The wind", "The wet towel.", False),
        ("The wind", "", False),
        ("It shrinks", "It does not shrink.", False),
        ("20 minutes", "40 minutes.", False),
    ],
)
def test_a_readers_answer_must_be_the_key(key, answer, is_same):
    assert agrees(WHY, key, answer) == is_same


def test_a_choice_that_the_lecture_bears_out_leaves_the_question_open():
    wrong = ["The Sun", "The frost", "The rain"]
    assert wrong_choices(wrong, "The wind", QUOTE) == wrong
    for other in ("The vapour", "the sun.", ""):
        assert not wrong_choices([*wrong[:2], other], "The wind", QUOTE)


def test_only_questions_whose_key_the_reader_arrives_at_are_set(lessons):
    reader = ScriptedReader({"What is weight?": "The amount of matter", "What is friction?": ""})
    made = practice(lessons, reader=reader)
    cited = {each.text: each.citation.quote for each in made.questions}
    assert set(cited) == {text for text, _ in QUESTIONS.values()} - {"What is weight?", "What is friction?"}
    assert all(words in cited[text] for words, (text, _) in QUESTIONS.items() if text in cited)
    assert [each.right for each in made.questions if each.right] == ["Newtons"]
    assert "7 questions" in made.note


def test_the_judge_leaves_out_the_poor_and_puts_the_best_first(lessons):
    chances = {"What is weight?": 0.1, "Why is rain not salty?": 0.99}
    judge = SimpleNamespace(chances=lambda pairs, _: [chances.get(text, 0.7) for text, _ in pairs])
    asked = {each.text for each in practice(lessons, judge=judge).questions}
    assert asked == {text for text, _ in QUESTIONS.values()} - {"What is weight?"}
    (best,) = setter(lessons).practice(parts_of([lessons.lecture(MATTER.name)]), 1).questions
    assert best.text == "Why is rain not salty?"


def test_a_question_that_the_speaker_leaves_open_is_not_shown_to_the_model(course):
    add(course, said("a.srt", "Ice floats because it is less dense than the liquid. Would it float on oil?"))
    practice(course, filler=(filler := ScriptedFiller()))
    assert {line.lesson for line in filler.lines} == {"Ice floats because it is less dense than the liquid."}


def test_a_long_lecture_is_cut_into_subjects_that_hold_each_sentence_once(course):
    add(course, said("a.srt", " ".join(f"The magnet lifts {n} small steel pins from the tray." for n in range(2, 130))))
    search = setter(course).search
    subjects = subjects_of(search, parts_of(course.lectures()))
    assert len(subjects) > 3 and all(len(each.speech.text.split()) < 330 for each in subjects)
    assert sorted(line for each in subjects for line in each.speech.lines) == sorted(search.speech["a.srt"].lines)


@pytest.mark.parametrize(
    ("mention", "is_set"),
    [("It was noticed by a chemist who was studying arsenic.", True), ("Stir arsenic into the water.", False)],
)
def test_a_poison_that_is_only_mentioned_does_not_stop_the_questions(course, mention, is_set):
    add(course, said("a.srt", f"Ice floats because it is less dense than the liquid. {mention}"))
    assert bool(practice(course).questions) == is_set


def test_a_stopped_chapter_of_a_short_lecture_is_not_shown_to_the_model(course):
    add(course, said("a.srt", "Ice floats because it is less dense than the liquid. Stir arsenic into the water."))
    second = LectureChapter(
        start_s=setter(course).search.speech["a.srt"].part(1, 2).start_s, title="Stirring", summary=""
    )
    edit(course, "a.srt", lambda lecture: with_chapter(lecture, second))
    practice(course, filler=(filler := ScriptedFiller()))
    assert {line.lesson for line in filler.lines} == {"Ice floats because it is less dense than the liquid."}


def test_a_key_is_cited_where_it_is_said_and_trials_are_not_taken_for_repeats(course):
    written = {
        "vinegar": ("What colour does LITMUS turn in vinegar?", "Red"),
        "soap": ("What colour does litmus turn in soap?", "Blue"),
        "acid": ("Which colour does litmus turn in an acid, like vinegar?", "Red"),
    }

    filler = ScriptedFiller(lambda lesson: [{"question": text, "answer": key} for text, key in written.values()])
    text = "LITMUS turns RED in the vinegar. So it turns red in an acid. Now dip the litmus in soap. It goes blue."
    add(course, said("a.srt", text))
    reader = ScriptedReader({unshouted(question): key for question, key in written.values()})
    red, blue = practice(course, filler=filler, reader=reader).questions
    assert (red.right, blue.right) == ("Red", "Blue") and "litmus" in red.text
    assert blue.citation.quote.endswith("It goes blue.") and "vinegar" not in blue.citation.quote


def test_a_title_may_not_give_away_a_key_below_it(lessons):
    edit(lessons, FORCES.name, lambda lecture: changed_chapter(lecture, 0, title="Forces in newtons"))
    keys = [each.right for each in practice(lessons).questions]
    assert len(keys) == len(QUESTIONS) - 1 and "Newtons" not in keys


def test_written_questions_are_kept_until_their_words_change_or_go(lessons):
    with pytest.raises(Unwritten):
        practice(lessons, may_write=False)
    first = practice(lessons)
    assert practice(lessons, may_write=False) == first
    sets = [practice(lessons, 3, seed, may_write=False).questions for seed in (1, 1, 2)]
    assert sets[0] == sets[1] != sets[2]
    forces = lessons.lecture(FORCES.name)
    chapter = setter(lessons, may_write=False).practice([(forces, 1)], 8).questions
    assert {forces.chapter_at(each.citation.start_s) for each in chapter} == {1}

    edit(lessons, MATTER.name, lambda lecture: replaced_everywhere(lecture, "toast", "bread"))
    practice(lessons, filler=(filler := ScriptedFiller()))
    assert filler.lines and all("bread" in line.lesson for line in filler.lines)
    lessons.remove(FORCES.name)
    assert not files_holding(lessons.folder, "What is friction?")


def test_with_no_model_a_failing_one_or_a_cancel_nothing_written_is_lost(lessons):
    def failing(error):
        def fields(line):
            raise error

        return ScriptedFiller(fields)

    kept = setter(lessons).practice(parts_of([lessons.lecture(MATTER.name)]), 20).questions
    with pytest.raises(Cancelled):
        practice(lessons, filler=failing(Cancelled))
    for filler, note in ((ScriptedFiller(ready=False), NO_MODEL), (failing(ModelFailure("No memory.")), "No memory.")):
        made = practice(lessons, filler=filler)
        assert made.questions == kept and made.note.endswith(note) and len(kept) == 2
    assert len(practice(lessons).questions) == len(QUESTIONS)


def test_a_provider_goes_the_same_way_and_may_offer_choices(lessons):
    def reply(request):
        wrong = {"wrong": "Joules; Watts; Volts"}
        written = enumerate(scripted_entries(request.text))
        return {"entries": [{"line": 1 + place % 3, **entry, **wrong} for place, entry in written]}

    with Loopback(reply) as server:
        filler = backend_for(server.settings(lessons.home, "openai")).form_filler
        questions = practice(lessons, filler=filler).questions
    (unit,) = [each for each in questions if each.right == "Newtons"]
    assert sorted(unit.choices) == ["Joules", "Newtons", "Volts", "Watts"]
    assert practice(lessons, may_write=False).questions == questions


@pytest.mark.parametrize(
    ("key", "right", "choices"),
    [("watts", "Watts", ("Newtons", "Watts")), ("The newton.", "The newton", ("The newton", "Watts"))],
)
def test_a_corrected_key_is_the_one_right_choice(lessons, key, right, choices):
    (unit,) = (each for each in practice(lessons).questions if each.right == "Newtons")
    corrected = with_key(unit.but(choices=["Newtons", "Watts"]), key)
    assert (corrected.right, corrected.choices) == (right, choices)
    lessons.reword_question(unit, corrected)
    (again,) = (each for each in practice(lessons).questions if each.text == unit.text)
    assert (again.right, set(again.choices)) == (right, set(choices))


def test_the_answer_key_is_on_its_own_page(lessons, caplog):
    questions = practice(lessons, 6).questions
    pdf = sheet_pdf(practice_sheet(lessons.name, "Revision", questions, "Letter"))
    *front, key = (" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(pdf)).pages)
    for question in questions:
        assert question.answer in key and question.answer not in "".join(front) and question.topic in "".join(front)
    assert "Lesson 4 Forces, " in key
    assert not [record for record in caplog.records if record.name == "weasyprint"]


def test_text_stays_text_on_the_sheet():
    text = "<script>{{ 7 * 7 }}</script>"
    html = sheet_html(Sheet(text, text, [Exercise(text, [text, "b"], text, text, text, f"{text}.")]))
    assert "<script>" not in html and "&lt;script&gt;{{ 7 * 7 }}" in html
