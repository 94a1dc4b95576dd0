"""FLAN-T5, which was taught to answer from a text or say that it cannot, converted once to eight bits."""

import math
import shutil
from pathlib import Path
from typing import Any

from core.models.local.conversion import Converted
from core.models.local.ctranslate_writer import write_for_ctranslate
from core.models.local.onnx_text import usable_cores
from core.models.protocols import ShortAnswer, ShortAnswers

_NONE = "unanswerable"
_TASK = f'Read this and answer the question. If the question is unanswerable, say "{_NONE}".'
"""One of the wordings that it was trained on."""
_MOST_TEXT_TOKENS, _MOST_QUESTION_TOKENS, _MOST_ANSWER_TOKENS = 640, 80, 32
_WORDINGS = 4
_LEAST_CHANCE = 1e-3


class FlanAnswerer(Converted[tuple[Any, Any]]):
    job = "answering questions"
    files = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")
    recipe = "t5-int8"
    products = ("model.bin", "shared_vocabulary.json", "config.json", "tokenizer.json")

    def _convert(self, source: Path, target: Path) -> None:
        write_for_ctranslate(source, target)
        shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")

    def _load(self, folder: Path) -> tuple[Any, Any]:
        from ctranslate2 import Translator
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.encode_special_tokens = True  # So that a spoken "</s>" stays text.
        return Translator(str(folder), compute_type="int8", intra_threads=usable_cores()), tokenizer

    def answer(self, question: str, text: str) -> ShortAnswers:
        with self._running() as (translator, tokenizer):

            def pieces(words: str) -> list[str]:
                encoded = tokenizer.encode(words.encode(errors="replace").decode(), add_special_tokens=False)
                return list(map(tokenizer.id_to_token, encoded.ids))

            # A long question usually ends with what it asks.
            prompt = [*pieces(_TASK), *pieces(text)[:_MOST_TEXT_TOKENS], *pieces(question)[-_MOST_QUESTION_TOKENS:]]
            # Each of the likeliest first words is followed up, so one pass gives both the answer and the doubt.
            (result,) = translator.translate_batch(
                [[*prompt, "</s>"]], beam_size=1, return_alternatives=True, num_hypotheses=_WORDINGS,
                return_scores=True, length_penalty=0, max_decoding_length=_MOST_ANSWER_TOKENS,
            )  # fmt: skip
            wordings = [tokenizer.decode(list(map(tokenizer.token_to_id, each))).strip() for each in result.hypotheses]
        given = sorted(map(ShortAnswer, wordings, map(math.exp, result.scores)), key=lambda each: -each.chance)
        none = sum(each.chance for each in given if each.text.lower() == _NONE)
        none = min(max(none, _LEAST_CHANCE), 1 - _LEAST_CHANCE)
        return ShortAnswers(
            [each for each in given if each.text.lower() not in ("", _NONE)], math.log(none / (1 - none))
        )
