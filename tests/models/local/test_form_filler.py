"""With the smallest language model, which is enough to show that the machinery is right."""

import numpy as np
import pytest

from core.domain.errors import Cancelled
from core.domain.progress import unwatched
from core.models.local.form_filler import LocalFormFiller
from core.models.protocols import Form, FormLine
from tests.narration.hearing import SMALLEST_LANGUAGE_MODEL

TASK = "Give the capital of this country."
CAPITALS = {"Spain": "Madrid", "Italy": "Rome", "Egypt": "Cairo"}
EXAMPLES = "".join(f"# Lesson\n{country}\n> {TASK}\ncapital: {city}\n" for country, city in CAPITALS.items())
FORM = Form("You know the map.", EXAMPLES, ["capital"], most_entries=2)


def test_a_branch_reads_as_if_it_were_alone():
    with LocalFormFiller(SMALLEST_LANGUAGE_MODEL)._running() as model:
        trunk = model.encoded("Some facts about the world. The capital of")
        branches = dict(enumerate(map(model.encoded, [" France is", " the island country of Japan is"])))
        alone = [model.decoder.continued(trunk + branch, 1)[0].copy() for branch in branches.values()]
        model.decoder.continued(trunk, 1)
        model.decoder.grown({place: branch[:-1] for place, branch in branches.items()})
        together = model.decoder.grown({place: branch[-1:] for place, branch in branches.items()})
    for place in branches:  # Eight-bit rounding differs a little with what else is in the turn.
        assert np.std(together[place] - alone[place]) < np.std(alone[0] - alone[1]) / 4


def test_each_line_gets_its_own_answer_even_after_a_cancel():
    def cancel(message, fraction):
        if message == "Writing" and fraction:
            raise Cancelled

    filler = LocalFormFiller(SMALLEST_LANGUAGE_MODEL)
    lines = [FormLine("France", TASK), FormLine("Japan", TASK)]
    with pytest.raises(Cancelled):
        filler.fill(FORM, lines, cancel)
    assert filler.fill(FORM, lines, unwatched) == [[{"capital": "Paris"}], [{"capital": "Tokyo"}]]
