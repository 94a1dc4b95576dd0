from types import SimpleNamespace

from core.agents.narration_match import SHOWN_STEPS, NarrationMatch
from core.domain.inquiry import Call
from core.narration.entries import chances
from core.pdsa.loop import THRESHOLD
from tests.narration.hearing import embedder, heard

ROCKET = (
    "Hello, and welcome back to the channel.",
    "You will need a balloon, a straw, some string and tape.",
    "First, thread the string through the straw.",
    "Tie the string between two chairs.",
    "Next, blow up the balloon and tape it to the straw.",
    "Now let go of the balloon.",
    "The rocket moves because the air rushes out backwards and pushes the balloon forwards.",
)


def observed(*lines, on_screen=""):
    perception = SimpleNamespace(models=SimpleNamespace(embedder=embedder()))
    footage = SimpleNamespace(picture_at=lambda time_s: f"{time_s:.0f}.jpg", perception=perception)
    return NarrationMatch(footage, heard(*lines)).run(Call(tool="read_narration", query=on_screen))


def labelled(label, observations):
    return [
        (found.source.quote, found.source.start_s, found.frame) for found in observations if found.source.label == label
    ]


def test_steps_and_reasons_are_quoted_with_their_times_and_frames():
    found = observed(*ROCKET)
    assert labelled("Step heard", found) == [
        ("Thread the string through the straw.", 12, "12.jpg"),
        ("Tie the string between 2 chairs.", 18, "18.jpg"),
        ("Blow up the balloon and tape it to the straw.", 24, "24.jpg"),
        ("Let go of the balloon.", 30, "30.jpg"),
    ]
    assert labelled("Explanation heard", found) == [(ROCKET[-1], 36, "36.jpg")]


def test_a_long_method_is_quoted_only_in_part():
    lines = [f"Pour {amount} ml of water into the cup." for amount in range(10, 12 + SHOWN_STEPS)]
    assert [quote for quote, *_ in labelled("Step heard", observed(*lines))] == lines[:SHOWN_STEPS]


def test_the_last_observation_names_and_supports_the_closest_experiment():
    *quotes, compared = observed(*ROCKET)
    assert not any(found.support for found in quotes)
    assert compared.source.origin == "library"
    assert compared.source.quote.lower().startswith("the words are closest to balloon rocket")
    assert chances(compared.support)["balloon-rocket"] >= THRESHOLD


def test_words_on_screen_are_compared_when_nobody_speaks():
    (compared,) = observed(on_screen="Make a lava lamp with oil and water")
    assert max(compared.support, key=compared.support.get) == "lava-lamp"


def test_words_without_meaning_support_nothing():
    assert observed("Oh, okay.") == []
