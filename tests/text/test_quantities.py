from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.text.quantities import Quantity, in_digits, quantities
from core.text.units import unit_named
from kb.content import experiments


@pytest.mark.parametrize(
    ("said", "written"),
    [
        ("Add .5 g of salt.", "Add 0.5 g of salt."),
        ("Cool it to −5°C.", "Cool it to -5 °C."),
        ("Cool it to minus five degrees Celsius.", "Cool it to -5 °C."),
        ("Weigh nought point two five grams.", "Weigh 0.25 g."),
        ("Weigh point five grams, then one point oh five grams.", "Weigh 0.5 g, then 1.05 g."),
        ("Pour in a hundred mils of oil.", "Pour in 100 ml of oil."),
        ("Use a 100 ml beaker.", "Use a 100 ml beaker."),
        ("Use a 15-liter tin and 2 liters of water.", "Use a 15 litre tin and 2 litres of water."),
        ("Add two and a half cups, then half a teaspoon.", "Add 2½ cups, then ½ teaspoon."),
        ("Wait an hour and a half.", "Wait 1½ hours."),
        ("Add two thirds of a cup to a third cup.", "Add ⅔ cup to a third cup."),
        ("Add two, no wait, three spoons of salt.", "Add 3 spoons of salt."),
        ("Add ten grams, sorry, twenty of salt.", "Add 20 g of salt."),
        ("Cut a five by three centimetre strip.", "Cut a 5 × 3 cm strip."),
        ("Wait one second, then take the second one.", "Wait 1 second, then take the second one."),
        ("Add fifty centimetres cubed of 2 M acid.", "Add 50 cm³ of 2 M acid."),
        ("It has been known since the 1950s.", "It has been known since the 1950s."),
    ],
)
def test_amounts_are_written_one_way(said, written):
    assert in_digits(said) == written


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Add 1½ cups, 0.5 l and 100ml.", ["1.5 cup", "0.5 litre", "100 ml"]),
        ("Use half a cup, then a quarter of a teaspoon.", ["0.5 cup", "0.25 teaspoon"]),
        ("Add a tablespoon of 3% peroxide at -40 °C.", ["1 tablespoon", "3 %", "-40 °C"]),
        ("Put two eggs in a cup, and fetch a second cup.", ["2"]),
        ("Weigh 1,000 g, 2,5 g and 0,125 g.", ["1000 g", "2.5 g", "0.125 g"]),
        ("Try twenty, thirty and forty centimetres.", ["20 cm", "30 cm", "40 cm"]),
        ("Wait 3-4 minutes beside a 5 × 3 cm strip.", ["3 minute", "4 minute", "5 cm", "3 cm"]),
        ("Fill it three quarters full, or halfway.", ["0.75", "0.5"]),
        ("Get 4 60-ml syringes.", ["4", "60 ml"]),
    ],
)
def test_amounts_are_read(text, expected):
    assert list(map(str, quantities(text))) == expected


@given(st.integers(-99_999, 999_999), st.sampled_from([1, 10, 100]), st.sampled_from(["g", "ml", "°C", "cup", "m"]))
def test_what_is_written_reads_back(count, parts, unit):
    amount = Quantity(Fraction(count, parts), unit_named(unit))
    assert quantities(f"Use {amount.written} of it.") == [amount]


@given(st.text() | st.text("0123456789½/.,%-° mlahf"))
def test_any_text_can_be_read(text):
    assert all(0 <= amount.span[0] < amount.span[1] <= len(in_digits(text)) for amount in quantities(text))


def test_writing_the_librarys_steps_in_digits_again_changes_no_amount():
    steps = [step for entry in experiments().values() for step in entry.steps]
    assert [step for step in steps if quantities(in_digits(step)) != quantities(step)] == []
