import pytest
from core.agents.narration.procedure import read_procedure
from tests.agents.narration.examples import examples, library

from core.domain.errors import BadInput
from core.pdsa.topics import MAX_TOPIC, own_topic, typed_topic
from tests.agents.narration.scripts import spoken


@pytest.fixture(scope="module")
def knowledge(tmp_path_factory):
    yield from library(tmp_path_factory)


@pytest.mark.parametrize(
    ("name", "chapter"),
    [
        ("lemon volcano", "acids-and-carbonates"),
        ("solar oven", "heat-radiation"),
        ("bird beaks", None),
        ("seeds", None),
    ],
)
def test_own_topic_takes_a_chapter_only_when_the_narrator_uses_its_words(knowledge, name, chapter):
    topic = own_topic(*examples()[name], knowledge)
    assert (topic.experiment, topic.chapter) == (None, chapter)


@pytest.mark.parametrize("substance", ["ammonia", "vinegar"])
def test_a_stopped_narration_takes_the_general_chapter_for_its_hazard(knowledge, substance):
    lines = ("Pour the bleach into the jar.", f"Add the {substance}.", "The bubbles fizz in a chemical reaction.")
    assert own_topic(spoken(*lines), read_procedure(spoken(*lines)), knowledge).chapter == "chemical-reactions"


def test_own_topic_is_named_as_the_narrator_names_it(knowledge):
    assert own_topic(*examples()["bubble snake"], knowledge).title.startswith("Bubble snakes")


@pytest.mark.parametrize("has_method", [True, False])
@pytest.mark.parametrize("text", ["lava lamp", " Lava   Lamps ", "the lava lamp experiment"])
def test_a_typed_name_gives_the_library_experiment(knowledge, text, has_method):
    assert typed_topic(text, knowledge, has_method).experiment == "lava-lamp"


@pytest.mark.parametrize(("text", "chapter"), [("density", "density"), ("inertia", "inertia")])
def test_a_typed_science_keeps_the_videos_own_experiment(knowledge, text, chapter):
    topic = typed_topic(text, knowledge, video_has_method=True)
    assert (topic.experiment, topic.chapter) == (None, chapter)


def test_a_typed_science_gives_a_library_method_to_a_video_without_one(knowledge):
    topic = typed_topic("density", knowledge, video_has_method=False)
    assert topic.experiment is not None
    assert topic.chapter in ("density", "floating-and-sinking")


def test_an_unknown_topic_keeps_its_words_and_takes_nothing(knowledge):
    topic = typed_topic("dinosaurs", knowledge, video_has_method=False)
    assert (topic.title, topic.experiment, topic.chapter) == ("Dinosaurs", None, None)


@pytest.mark.parametrize("text", ["", "  ?! ", "x" * (MAX_TOPIC + 1)])
def test_an_empty_or_endless_topic_is_refused(knowledge, text):
    with pytest.raises(BadInput, match="few words"):
        typed_topic(text, knowledge, video_has_method=False)
