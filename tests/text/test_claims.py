import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.text import claims
from kb.content import experiments

STEPS = sorted({step for entry in experiments().values() for step in entry.steps})


def faults(claim, source):
    found = [*claims.amount_faults(claim, source), *claims.marker_faults(claim, source)]
    found += [*claims.order_faults(claim, source), *claims.added_words(claim, source)]
    return (
        found
        + ["reversed"] * claims.is_reversed(claim, source)
        + ["opposite"] * claims.swaps_for_opposite(claim, source)
    )


@pytest.mark.parametrize(
    ("claim", "source", "fault"),
    [
        ("Warm it to ninety degrees.", "Warm it to forty degrees.", "90 degrees was not there"),
        ("Add 5 litres of oil.", "Add 5 ml of oil.", "5 litres was not there"),
        ("Add 5 g of salt.", "Add .5 g of salt.", "5 g was not there"),
        ("Cool it to 5 °C.", "Cool it to minus five degrees Celsius.", "5 °C was not there"),
        ("Mix 5 ml of oil and 20 ml of milk.", "Mix 20 ml of oil and 5 ml of milk.", "belongs to something else"),
        ("Clip it to the terminal.", "Clip it to the + terminal.", "signs must be +"),
        ("Clip it to the negative end.", "Clip it to the positive end.", "signs must be +"),
        ("Chill jar B.", "Chill jar C.", "labels must be C"),
        ("Pour the water into the acid.", "Pour the acid into the water.", "what goes where"),
        ("Stir the jar, then add the salt.", "Before you stir the jar, add the salt.", "order"),
        ("Shake the bottle.", "Don't shake the bottle.", "reversed"),
        ("Add hot water.", "Add cold water.", "opposite"),
        ("Add the vinegar.", "Add the oil.", "vinegar"),
    ],
)
def test_a_change_of_meaning_is_found(claim, source, fault):
    assert fault in " ".join(faults(claim, source))


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        ("Light 2 candles.", "I lit two candles."),
        ("Add 0.25 g of colored salt.", "Add nought point two five grams of coloured salt."),
        ("Add the salt, then stir the jar.", "Stir the jar after you add the salt."),
        ("Clip it to the + end.", "Clip it to the + end, like so."),
    ],
)
def test_the_same_thing_in_other_words_passes(claim, source):
    assert faults(claim, source) == []


@given(st.sampled_from(STEPS) | st.text())
def test_every_text_bears_itself_out(text):
    assert faults(text, text) == []
