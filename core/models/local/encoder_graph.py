"""The layers that Whisper's, SigLIP's and BERT's encoders share, written into an ONNX graph."""

from dataclasses import dataclass
from typing import Any

from core.models.local.onnx_graph import FUSED, Checkpoint, Graph


@dataclass(frozen=True)
class EncoderLayers:
    graph: Graph
    weights: Checkpoint
    heads: int
    activation: str = "Gelu"
    epsilon: float = 1e-5
    is_exact: bool = False
    """Otherwise the weights are rounded to eight bits."""

    def linear(self, rows: str, *layers: str) -> list[str]:
        if self.is_exact:
            products = ((name, self.graph.step("MatMul", rows, self.weights[f"{name}.weight"].T)) for name in layers)
            return [self.graph.step("Add", product, self.weights[f"{name}.bias"]) for name, product in products]
        return self.graph.linear(rows, *((self.weights[f"{name}.weight"], self.weights.bias(name)) for name in layers))

    def weighted(self, operator: str, rows: str, layer: str, **attributes: Any) -> str:
        weight, bias = self.weights[f"{layer}.weight"], self.weights[f"{layer}.bias"]
        return self.graph.step(operator, rows, weight, bias, **attributes)

    def normalised(self, rows: str, layer: str) -> str:
        return self.weighted("LayerNormalization", rows, layer, epsilon=self.epsilon)

    def attention(self, queries: str, keys: str, values: str, output: str) -> str:
        attended = self.graph.step("MultiHeadAttention", queries, keys, values, num_heads=self.heads, domain=FUSED)
        return self.linear(attended, output)[0]

    def plus_attention(self, rows: str, norm: str, layer: str) -> str:
        queries, keys, values = self.linear(self.normalised(rows, norm), *(f"{layer}.{part}_proj" for part in "qkv"))
        return self.graph.step("Add", rows, self.attention(queries, keys, values, f"{layer}.out_proj"))

    def plus_feed_forward(self, rows: str, norm: str, layer: str) -> str:
        wide = self.graph.step(self.activation, *self.linear(self.normalised(rows, norm), f"{layer}.fc1"), domain=FUSED)
        return self.graph.step("Add", rows, *self.linear(wide, f"{layer}.fc2"))
