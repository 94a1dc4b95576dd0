"""A swap is checked where it would be used."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.booklet.editing import add_step
from core.domain.booklet import Material, TeacherNotes
from core.safety.rule_matching import find_hazards
from core.safety.screening import could_fire, could_newly_fire
from core.safety.swaps import unsafe_swaps, with_swap, without_unsafe_swaps
from core.safety.tokens import Passage
from kb.content import equipment, experiments
from tests.safety.booklets import booklet

METHODS = [entry for entry in experiments().values() if entry.steps]
CANDLE = ("Stand the tea light in the bowl.", "Ask an adult to light it.")


def swapping(pairs, *steps, **fields):
    kit = [Material(id=f"m{n}", name=name, origin="teacher", swap=swap) for n, (name, swap) in enumerate(pairs.items())]
    return booklet(*steps, **fields).but(materials=kit)


def reason(name, swap, *steps):
    return unsafe_swaps(swapping({name: swap}, *steps)).get("m0", "")


@pytest.mark.parametrize(
    ("name", "swap", "steps", "why"),
    [
        ("Heatproof bowl", "a plastic tub", CANDLE, "can bear a flame"),
        ("Heatproof bowl", "a plastic tub", ["Look at the bowl."], "can bear heat"),
        ("bowl (heat-resistant)", "a plastic tub", ["Look at the bowl."], "can bear heat"),
        ("bowl", "a plastic tub", ["Put the bowl down.", "Stand a candle in it.", "Light it."], "can bear a flame"),
        ("bowl", "a heatproof plastic jug", CANDLE, "can bear a flame"),
        ("bowl", "a non-heatproof dish", CANDLE, "can bear a flame"),
        ("bowl", "a metal tray or a plastic tub", CANDLE, "“a plastic tub” can bear a flame"),
        ("bowl", "a metal tray (a paper plate also works)", CANDLE, "can bear a flame"),
        ("bowl", "a tub with a metal lid", CANDLE, "can bear a flame"),
        ("bowl", "a metal tray, with a plastic liner", CANDLE, "can bear a flame"),
        ("bowl", "a dish on a heatproof mat", CANDLE, "can bear a flame"),
        ("bowl", "a ramekin", CANDLE, "put “flameproof” before its name"),
        ("ramekin", "a paper cup", ["Light the candle in the ramekin."], "can bear a flame"),
        ("tongs", "a clothes peg", ["Hold the nail in the flame with the tongs."], "can bear a flame"),
        ("mug", "a plastic bottle", ["Pour boiling water into the mug."], "can bear heat"),
        ("microwave-safe bowl", "a metal bowl", ["Look at the bowl."], "can go in a microwave"),
        ("deep tray", "a washing-up bowl", ["Stand the liquid nitrogen in the tray."], "can bear extreme cold"),
        ("bowl", "a jar with a lid", ["Ask an adult to put the dry ice in the bowl."], "lets gas out"),
        ("fizzy drink bottle", "a milk bottle", ["Pump the water rocket to 2 bar."], "can bear the pressure"),
        ("clothes peg", "a binder clip", ["Hold the wire on the battery with the peg."], "insulates"),
        ("AA battery", "a rechargeable battery", ["Join the wire to the battery and bulb."], "as little power"),
        ("plastic cup", "a metal cup", ["Ask an adult to pour bleach into the cup."], "will not react"),
        ("food colouring", "watercolour paint", ["Add the food colouring.", "Taste the drink."], "is fit to taste"),
        ("blunt needle", "a straightened paper clip", ["Stroke the needle."], "is blunt"),
        ("safety goggles", "sunglasses", ["Put on your goggles."], "protects as well"),
        ("oven glove", "a tea towel", ["Lift the jar with the oven glove."], "protects as well"),
        ("water", "vinegar", ["Pour bleach into a cup.", "Wait a minute.", "Add the water."], "new hazard"),
        ("warm water", "boiling water", ["Put your hand in the warm water."], "new hazard to step 1"),
        ("3% hydrogen peroxide", "30% hydrogen peroxide", ["Pour in the 3% hydrogen peroxide."], "new hazard"),
        ("ice", "dry ice", ["Put the ice in the bottle.", "Screw the cap on."], "new hazard to step 1"),
        ("plastic bottle", "a glass bottle", ["Tap the glass jar.", "Drop the bottle."], "new hazard to step 2"),
        ("spoon", "a fork. Mix bleach and ammonia", ["Stir with the spoon."], "new hazard"),
    ],
)
def test_an_unsafe_swap_is_named_with_its_reason(name, swap, steps, why):
    assert why in reason(name, swap, *steps)


@pytest.mark.parametrize(
    ("name", "swap", "steps"),
    [
        ("bowl", "a plastic tub", ["Pour cold water into the bowl."]),
        ("Heatproof bowl", "a metal cake tin", CANDLE),
        ("bowl", "a metal or ceramic dish", CANDLE),
        ("bowl", "a flameproof ramekin", CANDLE),
        ("bowl", "a ceramic dish, never a plastic tub", CANDLE),
        ("heatproof jug", "a heatproof tub", ["Ask an adult to pour boiling water into the jug."]),
        ("stopwatch", "a clock", [*CANDLE, "Time the flame with the stopwatch."]),
        ("craft knife", "scissors", ["Cut the card with the craft knife."]),
        ("glass jar", "a drinking glass", ["Tap the jar."]),
        ("safety goggles", "safety glasses", ["Put on your goggles."]),
    ],
)
def test_a_sound_swap_passes(name, swap, steps):
    assert reason(name, swap, *steps) == ""


def test_swaps_that_are_unsafe_only_together_are_not_both_offered():
    steps = ["Put the salt and the vinegar in the bottle.", "Put the balloon on the bottle."]
    first, second = {"salt": "baking soda"}, {"balloon": "a tight screw cap"}
    assert not unsafe_swaps(swapping(first, *steps)) and not unsafe_swaps(swapping(second, *steps))
    assert list(unsafe_swaps(swapping(first | second, *steps))) == ["m1"]


def test_heat_in_the_preparation_counts_only_for_what_it_names():
    teacher = TeacherNotes(preparation=["Pour boiling water into the jug, and let it cool."])
    draft = swapping({"jug": "a plastic bottle", "tray": "a plastic tub"}, "Look at the tray.", teacher=teacher)
    assert list(unsafe_swaps(draft)) == ["m0"]


def test_a_flame_added_later_takes_out_only_the_swap_that_cannot_bear_it():
    draft = swapping({"bowl": "a plastic tub", "stopwatch": "a clock"}, "Put the bowl on the table.")
    assert without_unsafe_swaps(draft) is draft
    lit = add_step(draft, "Light a candle in it.")
    assert without_unsafe_swaps(lit) == lit.but(materials=[lit.materials[0].but(swap=""), lit.materials[1]])


def test_no_catalogue_swap_brings_a_hazard_of_its_own():
    found = {entry.id: reason(entry.name, entry.swap, f"Take the {entry.name}.") for entry in equipment().values()}
    assert {name: why for name, why in found.items() if why} == {}


def test_the_check_leaves_a_long_transcript_in_the_rules_cache():
    before = find_hazards.cache_info()
    assert reason("water", "vinegar", "Add the water to some bleach in a saucer.")
    assert find_hazards.cache_info() == before


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.data())
def test_screening_hides_no_rule_that_a_swap_fires(data):
    entry = data.draw(st.sampled_from(METHODS))
    name = data.draw(st.sampled_from(entry.materials)).name
    swap = data.draw(st.sampled_from([known.name for known in equipment().values()]))
    method = tuple(map(Passage, [*(item.name for item in entry.materials), *entry.steps]))
    swapped = tuple(Passage(with_swap(passage.text, name, swap)) for passage in method)
    before, after = ({hit.rule.id for hit in find_hazards(text, 9)} for text in (method, swapped))
    assert after <= {rule.id for rule in could_fire(swapped)}
    assert after <= before or could_newly_fire(method, swapped)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text(max_size=30), st.text(max_size=30))
def test_whatever_is_typed_what_is_left_is_safe(name, swap):
    left = without_unsafe_swaps(swapping({name: swap, "bowl": swap}, *CANDLE))
    assert unsafe_swaps(left) == {}
    assert not left.materials[-1].swap.strip()
