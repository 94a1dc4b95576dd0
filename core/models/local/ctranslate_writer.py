"""Whisper and T5 in CTranslate2's 8-bit format. Its own converter gives the same, but needs torch and Transformers."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from core.models.local.onnx_graph import Checkpoint


def write_for_ctranslate(source: Path, target: Path) -> None:
    """From a Transformers folder."""
    config, families = json.loads((source / "config.json").read_bytes()), {"whisper": _whisper, "t5": _t5}
    if config.get("model_type") not in families:
        raise ValueError(f"its kind, {config.get('model_type')}, is not one of {', '.join(families)}")
    spec = families[config["model_type"]](source, config)
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))


def _vocabulary(source: Path, size: int) -> list[str]:
    """A model may have more rows than its tokeniser has tokens."""
    from tokenizers import Tokenizer

    numbers = Tokenizer.from_file(str(source / "tokenizer.json")).get_vocab()
    return [*sorted(numbers, key=numbers.__getitem__), *(f"<extra_id_{n}>" for n in range(size - len(numbers)))][:size]


def _fill(spec: Any, weights: Checkpoint, *layers: str) -> None:
    """Several layers that read the same input are stacked into one."""
    parts = [(weights[f"{layer}.weight"], weights.bias(layer)) for layer in layers]
    spec.weight = np.concatenate([weight for weight, _ in parts])
    if any(bias is not None for _, bias in parts):
        spec.bias = np.concatenate([np.zeros(len(w), np.float32) if bias is None else bias for w, bias in parts])


def _fill_norm(spec: Any, weights: Checkpoint, layer: str) -> None:
    spec.gamma = weights[f"{layer}.weight"]
    if (bias := weights.bias(layer)) is not None:
        spec.beta = bias


def _fill_attention(spec: Any, weights: Checkpoint, norm: str, query: str, key: str, value: str, output: str) -> None:
    _fill_norm(spec.layer_norm, weights, norm)
    inputs = [(query, key, value)] if len(spec.linear) == 2 else [(query,), (key, value)]
    for linear, layers in zip(spec.linear, [*inputs, (output,)], strict=True):
        _fill(linear, weights, *layers)


def _whisper(source: Path, config: dict[str, Any]) -> Any:
    from ctranslate2.specs import WhisperSpec

    sides, weights = ("encoder", "decoder"), Checkpoint(source, "model.")
    spec = WhisperSpec(*(config[f"{side}_{size}"] for side in sides for size in ("layers", "attention_heads")))
    for side, stack in zip(sides, (spec.encoder, spec.decoder), strict=True):
        stack.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
        _fill_norm(stack.layer_norm, weights, f"{side}.layer_norm")
        for place, layer in enumerate(stack.layer):
            at = f"{side}.layers.{place}"
            attentions = {"self_attn": layer.self_attention, "encoder_attn": getattr(layer, "attention", None)}
            for name, attention in attentions.items():
                if attention:
                    parts = (f"{at}.{name}.{part}_proj" for part in ("q", "k", "v", "out"))
                    _fill_attention(attention, weights, f"{at}.{name}_layer_norm", *parts)
            _fill_norm(layer.ffn.layer_norm, weights, f"{at}.final_layer_norm")
            _fill(layer.ffn.linear_0, weights, f"{at}.fc1")
            _fill(layer.ffn.linear_1, weights, f"{at}.fc2")
    _fill(spec.encoder.conv1, weights, "encoder.conv1")
    _fill(spec.encoder.conv2, weights, "encoder.conv2")
    _fill(spec.decoder.embeddings, weights, "decoder.embed_tokens")
    _fill(spec.decoder.projection, weights, "decoder.embed_tokens")
    spec.register_vocabulary(_vocabulary(source, config["vocab_size"]))
    rules = json.loads((source / "generation_config.json").read_bytes())
    layers, heads = config["decoder_layers"], config["decoder_attention_heads"]
    later_heads = [(layer, head) for layer in range(layers // 2, layers) for head in range(heads)]
    spec.config.alignment_heads = rules.get("alignment_heads") or later_heads
    spec.config.suppress_ids = rules.get("suppress_tokens") or []
    spec.config.suppress_ids_begin = rules.get("begin_suppress_tokens") or []
    spec.config.lang_ids = sorted(rules.get("lang_to_id", {}).values())
    return spec


def _t5(source: Path, config: dict[str, Any]) -> Any:
    from ctranslate2.specs import Activation, TransformerSpec

    if config.get("feed_forward_proj") != "gated-gelu":
        raise ValueError("it is not built like FLAN-T5")
    weights = Checkpoint(source)
    spec = TransformerSpec.from_config(
        (config["num_layers"], config["num_decoder_layers"]), config["num_heads"],
        activation=Activation.GELUTanh, ffn_glu=True, relative_attention_bias=True, rms_norm=True,
    )  # fmt: skip
    for side, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        stack.scale_embeddings = False
        _fill_norm(stack.layer_norm, weights, f"{side}.final_layer_norm")
        distances = weights[f"{side}.block.0.layer.0.SelfAttention.relative_attention_bias.weight"]
        for place, layer in enumerate(stack.layer):
            at = f"{side}.block.{place}.layer"
            attentions = {"SelfAttention": layer.self_attention}
            attentions |= {"EncDecAttention": layer.attention} if side == "decoder" else {}
            for number, (name, attention) in enumerate(attentions.items()):
                parts = (f"{at}.{number}.{name}.{part}" for part in "qkvo")
                _fill_attention(attention, weights, f"{at}.{number}.layer_norm", *parts)
                attention.queries_scale = 1.0
            layer.self_attention.relative_attention_bias = distances
            farthest = config.get("relative_attention_max_distance", 128)
            layer.self_attention.relative_attention_max_distance = np.int32(farthest)
            _fill_norm(layer.ffn.layer_norm, weights, f"{at}.{len(attentions)}.layer_norm")
            for name, linear in (("wi_0", "linear_0"), ("wi_1", "linear_0_noact"), ("wo", "linear_1")):
                _fill(getattr(layer.ffn, linear), weights, f"{at}.{len(attentions)}.DenseReluDense.{name}")
    _fill(spec.encoder.embeddings[0], weights, "shared")
    _fill(spec.decoder.embeddings, weights, "shared")
    _fill(spec.decoder.projection, weights, "lm_head")
    tokens = _vocabulary(source, config["vocab_size"])
    spec.register_source_vocabulary(tokens)
    spec.register_target_vocabulary(tokens)
    spec.config.bos_token = spec.config.decoder_start_token = tokens[config["decoder_start_token_id"]]
    return spec
