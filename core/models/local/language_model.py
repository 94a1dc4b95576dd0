"""The small language model, which the annotator and the second reader share."""

import json
import shutil
from functools import lru_cache
from pathlib import Path

from core.models.local.conversion import Converted
from core.models.local.decoder import Decoder
from core.models.local.decoder_graph import GRAPH, WEIGHTS, write_decoder
from core.models.local.hub import fetch, has_file

_INDEX = "model.safetensors.index.json"
_LONGEST_LINE = 300
"""In tokens."""


class LoadedModel:
    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        self.decoder = Decoder(folder)
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.encode_special_tokens = True  # So that a spoken "<|endoftext|>" stays text.
        self.encoded = lru_cache(maxsize=20_000)(self._encode)

    def _encode(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text.encode(errors="replace").decode(), add_special_tokens=False).ids)

    def marked(self, mark: str) -> list[int]:
        """The model's special token, if it has that one."""
        return self.encoded(mark) if (token := self.tokenizer.token_to_id(mark)) is None else [token]

    def tokens_of(self, text: str) -> list[int]:
        """Line by line, so that a line has the same tokens whatever follows it."""
        return [token for line in text.splitlines(keepends=True) for token in self.encoded(line)[:_LONGEST_LINE]]


class LanguageModel(Converted[LoadedModel]):
    job = "reading steps"
    recipe = "decoder-turned-int8-states"
    files = ("config.json", "tokenizer.json")
    products = (GRAPH, WEIGHTS, "tokenizer.json")

    def _source(self) -> Path:
        weights = ["model.safetensors"]
        super()._source()  # A wrong name or a lost connection is explained here.
        if has_file(self.model, _INDEX):
            index = json.loads((fetch(self.model, [_INDEX], self.progress) / _INDEX).read_bytes())
            weights = sorted(set(index["weight_map"].values()))
        return fetch(self.model, [*self.files, *weights], self.progress)

    def _convert(self, source: Path, target: Path) -> None:
        write_decoder(source, target, self.progress, f"Preparing the model for {self.job} (first use only)")
        shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")

    def _load(self, folder: Path) -> LoadedModel:
        return LoadedModel(folder)
