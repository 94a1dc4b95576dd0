"""A cross-encoder that scores passages against a question, converted once to ONNX."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from core.models.local.conversion import Converted
from core.models.local.encoder_graph import EncoderLayers
from core.models.local.onnx_graph import FUSED, Checkpoint, Graph
from core.models.local.onnx_text import TextModel

_MAX_TOKENS = 512


class CrossEncoder(Converted[TextModel]):
    job = "ranking passages"
    files = ("config.json", "tokenizer.json", "model.safetensors")
    recipe = "reranker-onnx"
    products = ("model.onnx", "tokenizer.json")

    def _convert(self, source: Path, target: Path) -> None:
        _write_bert(source, target / "model.onnx")
        shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")

    def _load(self, folder: Path) -> TextModel:
        return TextModel(folder / "model.onnx", folder / "tokenizer.json", _MAX_TOKENS)

    def score(self, query: str, passages: Sequence[str]) -> list[float]:
        if not passages:
            return []
        with self._running() as model:
            return [float(logits[0]) for logits in model.run(passages, query)]


def _write_bert(source: Path, target: Path) -> None:
    """From a Transformers folder. The graph takes one text, so it needs no padding or attention mask."""
    config = json.loads((source / "config.json").read_bytes())
    graph, weights = Graph(target), Checkpoint(source)
    layers = EncoderLayers(graph, weights, config["num_attention_heads"], "Gelu", config["layer_norm_eps"], True)
    step = graph.step
    words, kinds, places = (
        weights[f"bert.embeddings.{of}_embeddings.weight"] for of in ("word", "token_type", "position")
    )
    positions = step("Slice", places, np.array([0]), step("Shape", "input_ids", start=1))
    rows = step("Sum", step("Gather", words, "input_ids"), step("Gather", kinds, "token_type_ids"), positions)
    rows = layers.normalised(rows, "bert.embeddings.LayerNorm")
    for layer in (f"bert.encoder.layer.{place}" for place in range(config["num_hidden_layers"])):
        queries, keys, values = layers.linear(rows, *(f"{layer}.attention.self.{p}" for p in ("query", "key", "value")))
        attended = layers.attention(queries, keys, values, f"{layer}.attention.output.dense")
        rows = layers.normalised(step("Add", rows, attended), f"{layer}.attention.output.LayerNorm")
        wide = step("Gelu", *layers.linear(rows, f"{layer}.intermediate.dense"), domain=FUSED)
        rows = step("Add", rows, *layers.linear(wide, f"{layer}.output.dense"))
        rows = layers.normalised(rows, f"{layer}.output.LayerNorm")
    pooled = step("Tanh", *layers.linear(step("Gather", rows, np.array(0), axis=1), "bert.pooler.dense"))
    takes = (np.int64, (1, "tokens"))
    graph.save({"input_ids": takes, "token_type_ids": takes}, layers.linear(pooled, "classifier"))
