import re
from pathlib import Path

import pytest
from core.agents.narration.procedure import read_procedure
from tests.agents.narration.examples import examples

from core.booklet.brief import Brief
from core.booklet.compose import compose, minutes_for
from core.booklet.plain_words import in_plain_words
from core.domain.booklet import Step
from core.domain.text import sentences
from core.domain.understanding import Candidate
from core.pdsa.topics import library_topic
from kb.content import chapters, experiments
from tests.agents.narration.scripts import spoken


def booklet_of(name, age=9, chapter=None):
    topic = library_topic(experiments()[name]) if name in experiments() else Candidate(title=name, chapter=chapter)
    return compose(Brief(topic, age, *examples()[name], Path()))


def narrated(topic, *lines):
    transcript = spoken(*lines)
    return compose(Brief(topic, 9, transcript, read_procedure(transcript), Path()))


def test_the_method_is_the_videos_and_the_explanation_the_librarys():
    booklet = booklet_of("balloon-rocket")
    assert {part.origin for part in (*booklet.steps, *booklet.materials)} == {"video"}
    assert booklet.explanation == experiments()["balloon-rocket"].explanation.middle
    assert booklet.teacher.preparation == ()
    (note,) = booklet.review.added
    assert note.text == "Do not tie it."
    assert next(step.text for step in booklet.steps if step.id == note.step) == "Blow up the balloon."


def test_a_talk_takes_the_librarys_method_and_says_so():
    booklet, entry = booklet_of("newtons-cradle"), experiments()["newtons-cradle"]
    assert [(step.text, step.origin, step.start_s) for step in booklet.steps] == [
        (text, "library", None) for text in entry.steps
    ]
    assert booklet.results == entry.results
    assert booklet.sources[0].label.startswith("Method and explanation: library")


def test_one_trial_gets_no_table_prediction_or_question_about_several():
    booklet, entry = booklet_of("parachute"), experiments()["parachute"]
    assert entry.results.columns
    assert booklet.results.columns == ()
    assert booklet.predict != entry.predict
    assert booklet.choices == ()
    assert not [asked for asked in booklet.questions if "slowest" in asked.question]


def test_sections_that_fit_are_kept():
    booklet, entry = booklet_of("floating-egg"), experiments()["floating-egg"]
    assert (booklet.predict, booklet.choices, booklet.results) == (entry.predict, entry.choices, entry.results)


def test_the_librarys_kit_gives_way_to_the_videos():
    lines = ("You need a jar, yeast and peroxide.", "Pour 50 ml of peroxide into the jar.", "Add the yeast.")
    booklet = narrated(library_topic(experiments()["elephant-toothpaste"]), *lines)
    words = booklet.model_dump_json(include={"hook", "predict", "results", "change", "clear_up", "teacher"})
    assert not re.search("tray|funnel", words)
    assert "without touching it" in booklet.clear_up


def test_a_step_that_the_video_forbids_is_not_asked_about():
    booklet = booklet_of("leak-proof-bag")
    assert not [row for row in booklet.results.rows if "pulled out" in row]


def test_an_unmatched_experiment_is_written_from_the_narrator_and_its_chapter():
    booklet = booklet_of("screaming balloon", chapter="sound-and-vibration")
    assert (booklet.title, booklet.predict) == ("Can a balloon scream?", "What do you think you will hear?")
    assert booklet.experiment is None
    assert booklet.explanation.startswith("The nut has 6 corners")
    assert booklet.explanation.endswith(chapters()["sound-and-vibration"].for_children)


def test_the_cover_does_not_give_the_result_away():
    lines = (
        "Today we'll make a ball sink.",
        "Fill a bowl with water.",
        "Add 3 spoons of soap.",
        "Drop the ball in the bowl.",
    )
    booklet = narrated(Candidate(title="Ball"), *lines)
    assert booklet.title == "What will happen to the ball?"
    assert "sink" not in booklet.hook + booklet.predict
    assert booklet.change.startswith("Try it again with half as much soap.")


def test_the_goal_of_a_stopped_narration_is_not_to_carry_it_out():
    lines = ("Today we're making a super cleaning potion.", "Pour bleach into the jar.", "Add a cup of ammonia.")
    booklet = narrated(Candidate(title="Potion", chapter="chemical-reactions"), *lines)
    assert booklet.teacher.goal == "Pupils link what the video shows to chemical reactions."
    assert "very" not in booklet.title


def test_the_narrators_own_experiment_has_a_hook_of_two_sentences():
    for transcript, procedure in examples().values():
        if procedure.followable:
            assert len(sentences(compose(Brief(Candidate(title="Own"), 9, transcript, procedure, Path())).hook)) == 2


def test_a_things_name_is_not_taken_for_its_result():
    assert booklet_of("rain stick").title == "Can you make your own rain stick?"


def test_small_talk_is_no_title():
    assert booklet_of("hex nut balloon").title.startswith("What can you find out with a hex nut")


def test_a_section_with_nothing_true_to_say_is_left_out():
    booklet = narrated(
        Candidate(title="Cups"), "You need a cup and a coin.", "Put the coin in the cup.", "Tilt the cup."
    )
    assert (booklet.explanation, booklet.change, booklet.questions, booklet.words) == ("", "", (), ())


def test_every_example_gives_a_question_for_a_title_and_keeps_its_amounts_and_warnings_at_every_age():
    for name, (_, procedure) in examples().items():
        for booklet in (booklet_of(name, age) for age in (5, 9, 13)):
            assert booklet.title.endswith("?")
            if procedure.followable:
                assert booklet.predict.endswith("?")
                amounts = [re.findall(r"\d\S* \w+", step.text) for step in procedure.steps]
                assert [re.findall(r"\d\S* \w+", step.text) for step in booklet.steps] == amounts
                assert [note.text for note in booklet.review.added] == [note.text for note in procedure.warnings]


@pytest.mark.parametrize(
    ("age", "written"),
    [
        (6, "Move about 50 ml to a warm place and put the lid on."),
        (9, "Transfer about 50 ml to a warm place and place the lid on."),
        (13, "Transfer approximately 50 ml to a warm place and place the lid on."),
    ],
)
def test_younger_readers_get_plainer_words(age, written):
    assert in_plain_words("Transfer approximately 50 ml to a warm place and place the lid on.", age) == written


@pytest.mark.parametrize(
    ("text", "minutes"), [("Stir it.", 10), ("Leave it for 2 hours.", 130), ("Wait overnight.", 1450)]
)
def test_the_time_includes_the_waiting(text, minutes):
    assert minutes_for([Step(text=text, origin="video")]) == minutes


def test_standards_are_those_of_the_pupils_age():
    def standards(age):
        return compose(
            Brief(library_topic(experiments()["pendulum"]), age, *examples()["balloon-rocket"], Path())
        ).teacher.standards

    assert (standards(9), standards(13)) == (("3-PS2-2",), ())


def test_a_timed_run_and_its_variation_keep_their_meaning():
    booklet = narrated(
        Candidate(title="Zip line"),
        "You will need string, a cup, marbles and a stopwatch.",
        "First tie the string between two chairs.",
        "Next hang the cup on the string.",
        "Let go of the cup and start the stopwatch.",
        "Write down the time.",
        "Now add five more marbles and try it again.",
        "Wow, the cup slides down faster and faster.",
    )
    steps = [step.text for step in booklet.steps]
    assert (steps[2], steps[4]) == (
        "Let go of the cup and start the stopwatch.",
        "Add 5 more marbles and try it again.",
    )
    assert "Time (s)" in booklet.results.columns
    assert booklet.predict.endswith("when you let go of the cup?")
