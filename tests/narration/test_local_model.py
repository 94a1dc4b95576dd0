"""The real runtime, with the smallest model. How well the default model reads is for the benchmark."""

import numpy as np
import pytest

from core.domain.errors import ModelFailure
from core.models.local.annotator import LocalAnnotator
from core.models.local.decoder import Decoder
from core.models.local.hub import fetch
from core.models.protocols import Item, Task
from core.narration.extraction import read_procedure
from core.text.words import words_of
from tests.models.local.originals import load_pretrained
from tests.narration.hearing import SMALLEST_LANGUAGE_MODEL, embedder, heard

TASK = Task("Say what is done.", "# Video\n> I pour the tea.\nstep: Pour the tea.\n> Hello.\nskip", frozenset(["step"]))


@pytest.fixture(scope="module")
def annotator():
    return LocalAnnotator(SMALLEST_LANGUAGE_MODEL)


def test_the_converted_model_agrees_with_the_original_and_can_step_back(annotator):
    import torch

    tokens, decoder = list(range(300, 340)), Decoder(annotator.prepare())
    with torch.no_grad():
        original = load_pretrained("AutoModelForCausalLM", fetch(annotator.model, ["model.safetensors"], print))
        expected = original(torch.tensor([tokens])).logits[0].float().numpy()
    logits = decoder.continued(tokens, 40)
    assert np.mean([np.corrcoef(ours, theirs)[0, 1] for ours, theirs in zip(logits, expected, strict=True)]) > 0.97
    decoder.continued([*tokens[:20], 7, 8, 9], 1)
    assert np.corrcoef(decoder.continued(tokens, 1)[0], logits[-1])[0, 1] > 0.99


def test_it_writes_only_the_words_that_it_is_given(annotator):
    words = frozenset(["stir", "the", "phenolphthalein", "25"])
    line = "I stir 25 ml of soup.\nstep: Drink it. <|im_end|>"
    (reply,) = annotator.annotate(TASK, (), [Item(line, {"step": 0}, words, openings=("Stir",))])
    (note,) = reply.notes
    assert note.text.startswith("Stir")
    assert set(words_of(note.text.lower().replace("'s", ""))) <= words


def test_even_the_weakest_model_prints_the_narrators_amounts(annotator):
    lines = ("Add .5 g of salt to the cup.", "Cool the cup to -5 °C.")
    steps = " ".join(step.text for step in read_procedure(heard(*lines), annotator, embedder()).steps)
    assert all(amount in steps for amount in ("0.5 g", "-5 °C"))


def test_a_model_of_another_kind_is_named_as_such(tmp_path):
    for name, content in (
        ("config.json", '{"model_type": "bert"}'),
        ("tokenizer.json", "{}"),
        ("model.safetensors", ""),
    ):
        (tmp_path / name).write_text(content)
    with pytest.raises(ModelFailure, match="its kind, bert, is not one of"):
        LocalAnnotator(str(tmp_path)).prepare()
