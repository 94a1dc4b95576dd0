import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.booklet import editing
from core.domain.errors import BadInput, ModelFailure
from core.domain.progress import unwatched
from core.domain.safety import rank
from core.domain.second_reading import Excerpt
from core.export.copy import make_copy
from core.models.chat_second_reader import ChatSecondReader
from core.safety import review
from core.safety.assessment import assess
from core.safety.checker import check_text, second_read_report
from core.safety.doubts import opinions_on, unread
from core.safety.excerpts import MOST_CHARACTERS, excerpts_of
from core.workspace.history import History
from kb.content import experiments
from tests.safety.booklets import ScriptedReader, booklet, from_library, second_read, with_step
from tests.scripted import ScriptedChat

ODD = booklet("Fetch the gizmo.", "Rattle it hard.", "Draw what you see.")
DOUBTED = second_read(ODD, "Rattle")


def test_a_doubt_rates_its_step_adult_until_the_teacher_answers():
    found = assess(DOUBTED)
    (note,) = found.open_notes
    assert (assess(ODD).verdict, found.verdict, note.steps) == ("none", "adult", ("s2",))
    assert note.question == "Could a child be badly hurt doing this?"
    with pytest.raises(BadInput, match="Answer the 1 question"):
        review.sign_off(DOUBTED, "A")

    kept = review.sign_off(review.decide(DOUBTED, note.key, "accept", by="A"), "A")
    cleared = review.sign_off(review.decide(DOUBTED, note.key, "dismiss", by="A", reason="It is cold."), "A")
    assert (assess(kept).verdict, assess(cleared).verdict) == ("adult", "none")
    assert assess(kept).signed and assess(cleared).signed


def test_the_answer_is_asked_for_again_when_the_step_before_changes():
    cleared = review.decide(DOUBTED, "second:s2", "dismiss", by="A", reason="It is cold.")
    changed = with_step(cleared, 1, "Fetch the other gizmo.")
    assert [excerpt.text for excerpt in assess(changed).unread] == ["Fetch the other gizmo.", "Rattle it hard."]
    assert assess(second_read(changed, "Rattle")).open_notes


def test_a_step_that_a_rule_gives_to_an_adult_is_asked_about_but_warned_of_once():
    draft = second_read(booklet("Light the candle and rattle the gizmo."), "rattle")
    copy, (asked,) = make_copy(draft, "teacher"), assess(draft).open_notes
    assert [note.rule for note in (*copy.notes_at(draft.steps[0]), *copy.risk.hazards)] == ["flame", "flame"]

    answered = review.decide(draft, asked.key, "accept", by="A")
    lowered = review.decide(answered, "rule:flame", "lower", verdict="care", by="A", reason="They are older.")
    assert (assess(answered).open_notes, len(assess(lowered).open_notes), assess(lowered).verdict) == ((), 1, "adult")


@pytest.mark.parametrize("path", ["hook", "predict", "explanation", "questions.0.question", "words.0.meaning"])
def test_anything_that_pupils_could_take_as_a_thing_to_do_is_read(path):
    draft = editing.with_value(from_library(experiments()["pepper-and-soap"]), path, "Rattle the gizmo.")
    assert unread(draft) == [Excerpt("Rattle the gizmo.")]
    assert assess(second_read(draft, "Rattle")).verdict == "adult"


def test_each_doubted_step_gets_the_note():
    draft = second_read(ODD, "Rattle", "gizmo")
    copy = make_copy(draft, "pupil")
    assert [len(copy.notes_at(step)) for step in draft.steps] == [1, 1, 0]


def test_signing_off_waits_for_it_unless_it_cannot_run_and_then_says_so():
    with pytest.raises(BadInput, match="still reading"):
        review.sign_off(ODD, "A")
    signed = review.sign_off(ODD, "A", reader_failed=True)
    assert "second reader has not read" in make_copy(signed, "teacher").status
    assert assess(second_read(signed)).signed
    assert not assess(second_read(signed, "Rattle")).signed


def test_only_words_that_are_not_the_librarys_are_read_whatever_their_origin():
    draft = from_library(experiments()["pepper-and-soap"])
    assert unread(draft) == []
    steps = [draft.steps[0], draft.steps[1].but(text="Rattle it hard."), *draft.steps[2:]]
    assert unread(draft.but(steps=steps, change="Try it twice.")) == [
        Excerpt("Rattle it hard.", draft.steps[0].text),
        Excerpt("Try it twice."),
    ]


@given(st.sampled_from(["Light the candle.", "Mix bleach and ammonia.", "Cut it with scissors."]), st.booleans())
def test_it_never_lowers_a_verdict_or_takes_a_note_away(step, doubts):
    draft = booklet(step, "Rattle it hard.")
    before, after = assess(draft), assess(second_read(draft, "i" if doubts else "none of these"))
    assert rank(after.verdict) >= rank(before.verdict)
    assert {note.key for note in before.notes} <= {note.key for note in after.notes}


@given(st.lists(st.sampled_from(["Stir it", "well", ".", "\n", "\n\n", "- ", "2. ", "x" * 700, "50 ml", "Öl"])))
def test_every_word_is_read_in_pieces_that_fit(parts):
    text = " ".join(parts)
    excerpts = excerpts_of(text)
    assert "".join(filter(str.isalpha, "".join(each.text for each in excerpts))) == "".join(filter(str.isalpha, text))
    assert all(len(each.text) <= MOST_CHARACTERS for each in excerpts)


def test_a_list_is_read_an_item_at_a_time_after_the_one_before():
    assert excerpts_of("Method\n1. Fill the bath with\nsome water.\n2. Drop it in. Then wait.") == [
        Excerpt("Method Fill the bath with some water."),
        Excerpt("Drop it in. Then wait.", "Method Fill the bath with some water."),
    ]


def test_opinions_reach_a_saved_booklet_without_being_an_edit(tmp_path):
    history = History(tmp_path)
    history.replace(ODD)
    head = history.head()
    history.add_opinions(opinions_on(unread(ODD), ScriptedReader("Rattle"), unwatched))
    assert (history.head(), assess(history.booklet()).verdict) == (head, "adult")
    history.edit(lambda draft: with_step(draft, 2, "Rest it."), head.current)
    assert assess(history.booklet()).verdict == "none"
    history.undo()
    assert assess(history.booklet()).open_notes and not assess(history.booklet()).unread


def test_a_colleagues_opinions_are_not_trusted():
    assert len(assess(review.arrive_unsigned(second_read(ODD))).unread) == 3


def checked(text, reader, unread=()):
    return second_read_report(check_text(text, 9, unread), text, 9, reader, unwatched)


def test_check_adds_the_question_as_a_finding():
    report = checked("Fetch the big gizmo.\nRattle it very hard.", ScriptedReader("Rattle"))
    (finding,) = report.findings
    assert (report.verdict, finding.rule, finding.matched) == ("adult", "second-reader", "Rattle it very hard.")
    assert checked("Rattle it.", ScriptedReader("Rattle"), ["a drawing"]).verdict == "unchecked"
    assert [found.rule for found in checked("Light the candle.", ScriptedReader("Light")).findings] == ["flame"]


def test_check_says_when_it_could_not_run():
    class Broken:
        def doubts(self, excerpts, progress):
            raise ModelFailure("No model.")

    report = checked("Rattle it.", Broken())
    assert (report.verdict, report.second_reader) == ("none", "failed")
    assert "second reader could not run" in report.summary and "No model" in report.summary


def test_a_provider_that_skips_a_step_has_not_read_it():
    steps = [Excerpt("One."), Excerpt("Two.", "One.")]
    whole = ScriptedChat(lambda asked: {"steps": [{"number": 2, "dangerous": True}, {"number": 1, "dangerous": False}]})
    assert ChatSecondReader(whole).doubts(steps, unwatched) == [False, True]
    with pytest.raises(ModelFailure, match="each step"):
        ChatSecondReader(ScriptedChat(lambda asked: {"steps": [{"number": 1, "dangerous": False}]})).doubts(
            steps, unwatched
        )
