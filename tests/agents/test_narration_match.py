import math
from types import SimpleNamespace

import pytest
from core.agents.narration.procedure import read_procedure
from tests.agents.narration.examples import examples, library

from core.agents.narration_match import NarrationMatch, likenesses
from core.domain.inquiry import Call
from core.pdsa.loop import THRESHOLD
from tests.agents.narration.scripts import spoken


@pytest.fixture(scope="module")
def knowledge(tmp_path_factory):
    yield from library(tmp_path_factory)


def observed(knowledge, transcript, procedure):
    footage = SimpleNamespace(picture_at=lambda time_s: None)
    return NarrationMatch(footage, knowledge, transcript, procedure).run(Call(tool="read_narration"))


def matched(support):
    total = 1 + sum(map(math.exp, support.values()))
    return next((key for key, odds in support.items() if math.exp(odds) / total >= THRESHOLD), None)


@pytest.mark.parametrize("key", ["balloon-rocket", "yeast-balloon", "self-inflating-balloon", "string-telephone"])
def test_a_library_experiment_is_matched_and_nothing_else_when_it_is_left_out(knowledge, key):
    support = observed(knowledge, *examples()[key])[-1].support
    assert matched(support) == key
    assert matched({other: odds for other, odds in support.items() if other != key}) is None


@pytest.mark.parametrize("name", ["screaming balloon", "lemon volcano", "bird beaks", "bubble snake", "black holes"])
def test_an_experiment_that_the_library_lacks_matches_nothing(knowledge, name):
    assert matched(observed(knowledge, *examples()[name])[-1].support) is None


def test_steps_are_quoted_with_their_times(knowledge):
    transcript, procedure = examples()["balloon-rocket"]
    heard = [found.source for found in observed(knowledge, transcript, procedure) if found.source.label == "Step heard"]
    assert [(source.quote, source.start_s) for source in heard] == [
        (step.text, step.start_s) for step in procedure.steps
    ]


@pytest.mark.parametrize(
    ("said", "named", "presented"),
    [("I have here a pendulum. It swings.", 1, 1), ("The bridge swings like a pendulum.", 0, 0)],
)
def test_a_thing_shown_counts_and_a_simile_does_not(knowledge, said, named, presented):
    transcript = spoken(said)
    likeness = likenesses(transcript, read_procedure(transcript), knowledge)["pendulum"]
    assert (likeness.named, likeness.presented) == (named, presented)


def test_words_without_meaning_support_nothing(knowledge):
    transcript = spoken("Oh, okay.")
    assert observed(knowledge, transcript, read_procedure(transcript)) == []
