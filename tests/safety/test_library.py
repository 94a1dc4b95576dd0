"""The notes that some library experiments get. tests/kb/entry_checks.py has what all of them must meet."""

import pytest

from core.safety.assessment import assess
from kb.content import experiment, experiments
from tests.safety.booklets import from_library


@pytest.mark.parametrize(
    ("name", "rules"),
    {
        "sundial": {"sun-nearby"},
        "pinhole-viewer": {"sharp-point", "sun-nearby"},
        "moon-phases": {"dark-room"},
        "lever-balance": set(),
        "homopolar-motor": {"short-circuit", "strong-magnet", "wire-ends"},
        "fireproof-balloon": {"flame", "balloon-latex", "water-spill"},
        "salt-crystals": {"water-spill"},
        "ice-and-salt": {"salted-ice"},
        "glow-stick-temperature": {"glow-stick", "water-spill"},
        "water-electrolysis": {"electrolysis", "water-spill"},
        "flame-colours": {"flame-test"},
    }.items(),
)
def test_pupils_get_only_the_notes_that_matter(name, rules):
    assert {note.rule for note in assess(from_library(experiments()[name])).pupil_notes} == rules


@pytest.mark.parametrize(
    ("name", "age", "rules"),
    [
        ("viscosity-race", 13, {"warm-water", "science-sweets", "glass"}),
        ("melting-ice-race", 6, {"ice-in-the-mouth", "water-spill"}),
        ("paper-bridge", 6, {"small-things-young"}),
        ("paper-bridge", 9, set()),
        ("marble-run-loop", 13, {"loose-marbles"}),
    ],
)
def test_each_band_is_warned_of_its_own_ordinary_hazards(name, age, rules):
    assert {note.rule for note in assess(from_library(experiment(name, age), age)).pupil_notes} == rules
