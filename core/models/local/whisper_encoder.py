"""Whisper's encoder as an 8-bit ONNX graph.

The encoder is most of Whisper's work. CTranslate2 allocates its whole attention table afresh in every layer, 72 MB a
window for the base model, whereas ONNX Runtime's fused attention needs none and takes about 60% of the time.
"""

import json
from pathlib import Path
from typing import Any

import numpy as np

from core.models.local.onnx_graph import FUSED, Checkpoint, Graph


def write_encoder(source: Path, target: Path) -> None:
    """From a Transformers folder. The graph takes one window's `features`, and gives what the decoder reads."""
    config = json.loads((source / "config.json").read_bytes())
    graph, weights = Graph(target), Checkpoint(source, "model.encoder.")

    def linear(rows: str, *layers: str) -> list[str]:
        return graph.linear(rows, *((weights[f"{layer}.weight"], weights.bias(layer)) for layer in layers))

    def weighted(operator: str, rows: str, layer: str, **attributes: Any) -> str:
        return graph.step(operator, rows, weights[f"{layer}.weight"], weights[f"{layer}.bias"], **attributes)

    rows = "features"
    for layer, stride in (("conv1", 1), ("conv2", 2)):
        rows = graph.step("Gelu", weighted("Conv", rows, layer, pads=[1, 1], strides=[stride]), domain=FUSED)
    rows = graph.step("Add", graph.step("Transpose", rows, perm=[0, 2, 1]), weights["embed_positions.weight"])
    for layer in (f"layers.{place}" for place in range(config["encoder_layers"])):
        normal = weighted("LayerNormalization", rows, f"{layer}.self_attn_layer_norm")
        parts = linear(normal, *(f"{layer}.self_attn.{part}_proj" for part in "qkv"))
        attended = graph.step("MultiHeadAttention", *parts, num_heads=config["encoder_attention_heads"], domain=FUSED)
        rows = graph.step("Add", rows, *linear(attended, f"{layer}.self_attn.out_proj"))
        normal = weighted("LayerNormalization", rows, f"{layer}.final_layer_norm")
        wide = graph.step("Gelu", *linear(normal, f"{layer}.fc1"), domain=FUSED)
        rows = graph.step("Add", rows, *linear(wide, f"{layer}.fc2"))
    shape = [1, config["num_mel_bins"], 2 * config["max_source_positions"]]
    graph.save({"features": (np.float32, shape)}, [weighted("LayerNormalization", rows, "layer_norm")])
