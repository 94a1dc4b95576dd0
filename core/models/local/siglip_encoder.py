"""SigLIP's two halves as ONNX graphs, from a Transformers folder."""

import json
from pathlib import Path
from types import SimpleNamespace

import numpy as np

from core.models.local.encoder_graph import EncoderLayers
from core.models.local.onnx_graph import Checkpoint, Graph

_USUAL = {
    "hidden_size": 768, "num_hidden_layers": 12, "num_attention_heads": 12, "layer_norm_eps": 1e-6,
    "image_size": 224, "patch_size": 16,
}  # fmt: skip
"""A model's file leaves out whatever has its usual value."""


def _opened(source: Path, target: Path, half: str, is_exact: bool) -> tuple[SimpleNamespace, EncoderLayers]:
    config = SimpleNamespace(**_USUAL | json.loads((source / "config.json").read_bytes())[f"{half}_config"])
    graph, weights = Graph(target), Checkpoint(source, f"{half}_model.")
    return config, EncoderLayers(
        graph, weights, config.num_attention_heads, "FastGelu", config.layer_norm_eps, is_exact
    )


def _encoded(rows: str, layers: EncoderLayers, count: int) -> str:
    rows = layers.graph.step("Add", rows, layers.weights["embeddings.position_embedding.weight"])
    for layer in (f"encoder.layers.{place}" for place in range(count)):
        rows = layers.plus_attention(rows, f"{layer}.layer_norm1", f"{layer}.self_attn")
        rows = layers.plus_feed_forward(rows, f"{layer}.layer_norm2", f"{layer}.mlp")
    return rows


def write_text_encoder(source: Path, target: Path) -> None:
    """The graph takes one text's `tokens`, padded to full length, and gives its vector."""
    config, layers = _opened(source, target, "text", is_exact=True)
    graph, weights = layers.graph, layers.weights
    table = weights["embeddings.token_embedding.weight"].astype(np.float16)
    rows = graph.step("Cast", graph.step("Gather", table, "tokens"), to=1)
    rows = layers.normalised(_encoded(rows, layers, config.num_hidden_layers), "final_layer_norm")
    vector = layers.linear(graph.step("Gather", rows, np.array(-1), axis=1), "head")
    graph.save({"tokens": (np.int64, [1, len(weights["embeddings.position_embedding.weight"])])}, vector)


def write_picture_encoder(source: Path, target: Path) -> None:
    """The graph takes one square of `pixels`, from -1 to 1, and gives its vector."""
    config, layers = _opened(source, target, "vision", is_exact=False)
    graph, weights = layers.graph, layers.weights
    patches = layers.weighted("Conv", "pixels", "embeddings.patch_embedding", strides=[config.patch_size] * 2)
    rows = graph.step("Reshape", patches, np.array([1, config.hidden_size, -1], np.int64))
    rows = _encoded(graph.step("Transpose", rows, perm=[0, 2, 1]), layers, config.num_hidden_layers)
    # One learnt query attends to all the patches.
    (query_weight, query_bias), *others = zip(
        *(np.split(weights[f"head.attention.in_proj_{part}"], 3) for part in ("weight", "bias")), strict=True
    )
    query = graph.constant(weights["head.probe"] @ query_weight.T + query_bias)
    keys, values = graph.linear(layers.normalised(rows, "post_layernorm"), *others)
    pooled = layers.attention(query, keys, values, "head.attention.out_proj")
    shape = [1, 3, config.image_size, config.image_size]
    graph.save({"pixels": (np.float32, shape)}, [layers.plus_feed_forward(pooled, "head.layernorm", "head.mlp")])
