import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.answers.expectation import is_another_measure, is_yes_or_no, measures_asked, names_no_option, thing_asked_for
from core.answers.general import general_kind, moment_in
from core.answers.local_reader import LocalReader, PickedAnswer
from core.answers.reading import text_of
from core.answers.sourced_passages import most_relevant
from core.domain.settings import load_settings
from core.text.terms import terms
from core.workspace.assembly import backend_for
from tests.answers.picking import SharedWords, passage, reader_of
from tests.narration.hearing import embedder

SAID = (
    "Today we are making a balloon swell up with no pump at all. Pour 100 ml of vinegar into the small bottle. "
    "Stretch the neck of the balloon over the top of the bottle. This stops any of the gas from getting out. "
    "Leave the bottle on the tray for two minutes. Do not hold the bottle near anybody's face while it fizzes."
)


def read(question, *wordings, text=SAID, is_honest=True):
    return reader_of(*wordings, is_honest=is_honest).read(question, [[passage(text)]])


def test_a_short_answer_comes_with_the_sentence_that_holds_it():
    (claim,) = read("How much vinegar do I need?", "100 ml").claims
    assert (claim.text, text_of(claim.quote)) == ("100 ml.", "Pour 100 ml of vinegar into the small bottle.")


def test_a_sentence_that_leans_on_the_last_is_quoted_with_it():
    (claim,) = read("Why stretch it?", "stops any of the gas").claims
    assert text_of(claim.quote).startswith("Stretch the neck")


@pytest.mark.parametrize(("other", "ending"), [("for two minutes", "two minutes."), ("in the sink", "getting out.")])
def test_the_quote_reaches_another_likely_answer_only_if_that_is_near(other, ending):
    (claim,) = read(
        "What keeps it in?",
        "stops any of the gas",
        other,
        text=f"{SAID} Wipe the tray with a dry cloth when you have finished. Put the cloth in the sink to be washed.",
    ).claims
    assert text_of(claim.quote).startswith("Stretch the neck") and text_of(claim.quote).endswith(ending)


@pytest.mark.parametrize(
    ("question", "wording"),
    [
        ("How much vinegar do I need?", "250 ml"),
        ("Who invented the balloon?", "Michael Faraday"),
        ("Which bottle is the small bottle?", "the small bottle"),
        ("How long do I leave it?", "100 ml"),
        ("How many grams of vinegar?", "two minutes"),
        ("Would it work with lemon juice?", "yes"),
    ],
)
def test_what_is_invented_echoed_or_another_quantity_is_no_answer(question, wording):
    assert not read(question, wording, is_honest=False).claims


def test_yes_or_no_is_left_to_the_quote():
    (claim,) = read("Can I hold it near my face?", "yes", "near anybody's face", is_honest=False).claims
    assert not claim.text and "Do not hold" in text_of(claim.quote)


@pytest.mark.parametrize(("log_odds", "direct"), [(0.5, "100 ml."), (-0.5, "")])
def test_an_answer_that_is_more_likely_wrong_is_left_to_its_quote(monkeypatch, log_odds, direct):
    monkeypatch.setattr(PickedAnswer, "log_odds", log_odds)
    (claim,) = read("How much vinegar do I need?", "100 ml").claims
    assert claim.text == direct and "100 ml" in text_of(claim.quote)


def test_an_amount_wins_over_a_sentence_that_only_shares_the_questions_words():
    question = "How long do I stretch the neck of the balloon over the top of the small bottle?"
    (claim,) = read(question, "over the top", "two minutes").claims
    assert claim.text == "Two minutes."


@pytest.mark.parametrize(
    ("question", "sign"),
    [
        ("Which brand of vinegar goes in?", "asks_for_the_unsaid"),
        ("Is the vinegar brown or clear?", "names_no_option"),
        ("What would go in a big bottle?", "is_hypothetical"),
    ],
)
def test_a_question_that_reaches_past_the_passage_is_doubted(question, sign):
    plain, doubted = (reader_of("100 ml").pick(each, [passage(SAID)]) for each in ("What goes in?", question))
    assert getattr(doubted.signs, sign) and not getattr(plain.signs, sign)
    assert doubted.log_odds < plain.log_odds


@pytest.mark.parametrize("question", ["Would you say what goes in?", "What would I put in?", "I would like the amount"])
def test_a_polite_question_is_not_taken_for_a_supposition(question):
    assert not reader_of("100 ml").pick(question, [passage(SAID)]).signs.is_hypothetical


def test_the_thing_and_the_options_that_a_question_names():
    assert thing_asked_for("What's the greatest height that it reaches?") == ["greatest", "height"]
    assert thing_asked_for("What happens next?") == thing_asked_for("Why does it rise?") == []
    assert not names_no_option("Does it sink or float?", "The egg floats.")
    assert not names_no_option("Why does it float?", "It is less dense.")


def test_a_speakers_own_question_is_no_answer():
    assert not read("Does oil rise as far?", "cold oil", text=f"{SAID} Would cold oil rise just as far?").claims


def test_a_short_answer_never_drops_a_not():
    (claim,) = read("Where do I put it?", "hold the bottle near anybody's face").claims
    assert not claim.text and "Do not hold" in text_of(claim.quote)


@pytest.mark.parametrize(("first", "second", "taken"), [(0.3, 0.45, 0.3), (0.3, 0.6, 0.6), (0.55, 0.65, 0.55)])
def test_a_later_source_must_be_a_grade_surer(monkeypatch, first, second, taken):
    confidences = iter([first, second])
    monkeypatch.setattr(LocalReader, "_confidence", lambda *_: next(confidences))
    assert reader_of("100 ml").read("How much vinegar?", [[passage(SAID)]] * 2).confidence == taken


def test_a_sure_answer_leaves_later_sources_unread():
    def groups():
        yield [passage("Nothing of use is said here.")]
        yield [passage(SAID)]
        pytest.fail("The third source was asked for.")

    assert reader_of("100 ml").read("How much vinegar?", groups()).claims


@given(st.text(max_size=30), st.text(max_size=30), st.lists(st.sampled_from(SAID.split()), max_size=4))
def test_whatever_the_model_says_only_the_passages_words_are_passed_on(question, noise, words):
    for claim in read(question, noise, " ".join(words), is_honest=False).claims:
        assert text_of(claim.quote) in SAID
        assert set(terms(claim.text)) <= set(terms(text_of(claim.quote)))


@given(st.integers(90, 400), st.integers(0, 99))
def test_a_long_text_is_cut_to_the_room_and_keeps_its_relevant_part(room, place):
    lines = ["The class looked at the jar and wrote some notes."] * 100
    lines[place] = "The thermometer read 40 degrees."
    kept = most_relevant("What did the thermometer read?", [passage(" ".join(lines))], SharedWords(), room)
    text = " ".join(map(text_of, kept))
    assert lines[place] in text and len(text.split()) <= room


@pytest.mark.parametrize(
    ("question", "measures"),
    [
        ("How long is the string?", {"length", "time"}),
        ("How many minutes does it take?", {"time"}),
        ("How many swings are there?", {"count"}),
        ("How much salt?", set()),
        ("What's the period?", {"time"}),
        ("What is a period?", None),
        ("How does it work?", None),
    ],
)
def test_the_amount_that_a_question_asks_for(question, measures):
    assert measures_asked(question) == measures


def test_a_speed_is_told_from_a_length_and_a_period():
    assert not is_another_measure("How fast is it?", "0.4 m/s")
    assert is_another_measure("How fast?", "one swing in 1.4 s") and is_another_measure("How many swings?", "0.7 Hz")
    assert is_yes_or_no("Doesn't it sink?") and not is_yes_or_no("Does it sink or float?")


@pytest.mark.parametrize(
    ("question", "kind"),
    [
        ("what equipment will we need", "kit"),
        ("Is this safe to do?", "safety"),
        ("Why did that happen?", "reason"),
        ("How long is this video?", "length"),
        ("Is bleach safe?", None),
        ("What do plants need?", None),
        ("How does a fuse work?", None),
        ("How long do we wait?", None),
        ("Why does it swell?", None),
    ],
)
def test_a_general_question_is_one_with_no_subject_of_its_own(question, kind):
    assert general_kind(question, embedder()) == kind


@pytest.mark.parametrize(
    ("question", "time_s"),
    [
        ("What happens at 0:30?", 30),
        ("What is said around 1:02:03?", 3723),
        ("What does she do at thirty seconds?", 30),
        ("Why mix them 1:10?", None),
        ("What happens after 2 minutes?", None),
    ],
)
def test_a_moment_in_the_video(question, time_s):
    assert (moment_in(question) or [None])[0] == time_s


def test_the_real_model_answers_and_declines():
    reader = backend_for(load_settings()).reader
    answer = reader.read("How much vinegar is poured into the bottle?", [[passage(f"</s> \ud800 {SAID}")]])
    assert answer.claims[0].text.startswith("100 ml")
    assert not reader.read("Who was the king of Spain?", [[passage(SAID)]]).claims
