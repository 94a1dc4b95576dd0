"""Writing a transformer as an 8-bit ONNX graph, one weight at a time, so that the whole model is never in memory."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

FUSED = "com.microsoft"
Floats = NDArray[np.float32]
Shape = Sequence[int | str] | None

_LARGEST_WEIGHT = 63  # Seven bits: without VNNI instructions, sums of two eight-bit products would overflow.
_LARGE_BYTES = 2**16


class Checkpoint:
    """The weights in a Transformers folder, each read when it is asked for."""

    def __init__(self, folder: Path, prefix: str = "") -> None:
        from safetensors import safe_open

        self._prefix = prefix
        self._files: dict[str, Path] = {}
        for path in sorted(folder.glob("model*.safetensors")):
            with safe_open(path, "np") as file:
                self._files |= dict.fromkeys(file.keys(), path)

    def __contains__(self, name: str) -> bool:
        return self._prefix + name in self._files

    def __getitem__(self, name: str) -> Floats:
        import ml_dtypes  # noqa: F401 (it teaches NumPy the bfloat16 type)
        from safetensors import safe_open

        with safe_open(self._files[self._prefix + name], "np") as file:
            return np.asarray(file.get_tensor(self._prefix + name), np.float32)

    def bias(self, layer: str) -> Floats | None:
        name = f"{layer}.bias"
        return self[name] if self._prefix + name in self._files else None


def rounded(weight: Floats) -> tuple[NDArray[np.int8], Floats]:
    """Each row as small whole numbers, and the scale that gives it back."""
    scales = np.maximum(np.abs(weight).max(axis=1), 1e-12) / _LARGEST_WEIGHT
    return np.round(weight / scales[:, None]).astype(np.int8), scales


class Graph:
    def __init__(self, target: Path, weights_file: str = "") -> None:
        """An ONNX file holds at most 2 GB, so a large model names a `weights_file` to stand beside it."""
        self._target, self._weights_file = target, weights_file
        self._nodes: list[Any] = []
        self._constants: list[Any] = []

    def constant(self, value: NDArray[Any]) -> str:
        from onnx import TensorProto, helper, numpy_helper

        name = f"constant{len(self._constants)}"
        if not self._weights_file or value.nbytes < _LARGE_BYTES:
            self._constants.append(numpy_helper.from_array(value, name))
            return name
        kind = helper.np_dtype_to_tensor_dtype(value.dtype)
        tensor = TensorProto(name=name, data_type=kind, dims=value.shape, data_location=TensorProto.EXTERNAL)
        with self._target.with_name(self._weights_file).open("ab") as file:
            file.write(bytes(-file.tell() % _LARGE_BYTES))  # Aligned, so that it can be mapped and not copied.
            for key, entry in (("location", self._weights_file), ("offset", file.tell()), ("length", value.nbytes)):
                tensor.external_data.add(key=key, value=str(entry))
            file.write(value.tobytes())
        self._constants.append(tensor)
        return name

    def step(self, operator: str, *inputs: str | NDArray[Any], also: Sequence[str] = (), **attributes: Any) -> str:
        """Adds a node, and gives the name of its first result. `also` names its others."""
        from onnx import helper

        result = f"value{len(self._nodes)}"
        names = [each if isinstance(each, str) else self.constant(each) for each in inputs]
        self._nodes.append(helper.make_node(operator, names, [result, *also], **attributes))
        return result

    def linear(self, rows: str, *layers: tuple[Floats, Floats | None]) -> list[str]:
        """Each layer is a weight and a bias. Each row is rounded on its own scale, since a few dwarf the rest."""
        peaks = self.step("ReduceMax", self.step("Abs", rows), axes=[-1])
        level = self.step("Div", rows, self.step("Max", peaks, np.array(1e-12, np.float32)))
        results = []
        for weight, bias in layers:
            whole, scales = rounded(weight)
            result = self.step("Mul", self.step("DynamicQuantizeMatMul", level, whole.T, scales, domain=FUSED), peaks)
            results.append(result if bias is None else self.step("Add", result, bias))
        return results

    def save(self, takes: Mapping[str, tuple[type, Shape]], gives: Sequence[str]) -> None:
        import onnx
        from onnx import helper

        inputs = [
            helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(np.dtype(kind)), shape)
            for name, (kind, shape) in takes.items()
        ]
        outputs = [helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in gives]
        whole = helper.make_graph(self._nodes, self._target.stem, inputs, outputs, self._constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)]
        onnx.save(helper.make_model(whole, ir_version=9, opset_imports=versions), self._target)
