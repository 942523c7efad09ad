"""Writing an ONNX graph whose 8-bit weights go straight to disk, one tensor at a time."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Weights = NDArray[Any]

_PAGE = 65_536
_BLOCK = 128
_RUNTIME_OPS = {"BiasGelu", "DynamicQuantizeMatMul", "Gelu", "MatMulNBits"}  # not a message


def quantise(weights: Weights) -> tuple[Weights, Weights]:
    """8-bit values, and the scale of each run along the last axis."""
    scales = np.maximum(np.abs(weights).max(axis=-1), 1e-9) / 127
    return np.rint(weights / scales[..., None]).astype(np.int8), scales.astype(np.float32)


class Operators:
    """ONNX's operators by their names, such as `op.Add(first, second)`."""

    def __init__(self, add_node: Callable[..., str]) -> None:
        self._add_node = add_node

    def __getattr__(self, kind: str) -> Callable[..., str]:
        return partial(self._add_node, kind)


class GraphBuilder:
    """Each method adds nodes and returns the name of their result."""

    def __init__(self, path: Path) -> None:
        self.op = Operators(self._node)
        self._path = path
        self._data = path.with_suffix(".data")
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []
        self._outputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, shape: list[str | int], *, integer: bool = False) -> str:
        kind = TensorProto.INT64 if integer else TensorProto.FLOAT
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, name: str, value: str) -> None:
        self._nodes.append(helper.make_node("Identity", [value], [name]))  # not a message
        self._outputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def _node(self, kind: str, *inputs: str | Weights | list[int], **attributes: Any) -> str:
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        result = f"{kind}_{len(self._nodes)}"
        domain = "com.microsoft" if kind in _RUNTIME_OPS else ""
        self._nodes.append(helper.make_node(kind, names, [result], domain=domain, **attributes))
        return result

    def fast_product(self, rows: str, weights: Weights) -> str:
        """rows @ weights.T with one scale for all rows: quickest on many rows."""
        values, scales = quantise(weights)
        # Zero is the default, but without this input ONNX Runtime 1.23 to 1.29 aborts on x86 without VNNI.
        zero_points = np.zeros(len(scales), np.int8)
        return self.op.DynamicQuantizeMatMul(rows, values.T, scales, zero_points)

    def exact_product(self, rows: str, weights: Weights) -> str:
        """rows @ weights.T with a scale for each block: outliers in one row do not blur the others."""
        outputs, inputs = weights.shape
        values, scales = quantise(weights.reshape(outputs, -1, _BLOCK))
        unsigned = values.view(np.uint8) ^ np.uint8(128)
        sizes = {"K": inputs, "N": outputs, "bits": 8, "block_size": _BLOCK}
        return self.op.MatMulNBits(rows, unsigned, scales.ravel(), accuracy_level=4, **sizes)

    def save(self) -> None:
        graph = helper.make_graph(self._nodes, self._path.stem, self._inputs, self._outputs, self._constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
        self._path.write_bytes(
            helper.make_model(graph, opset_imports=opsets, ir_version=9).SerializeToString()
        )

    def _constant(self, value: Weights | list[int]) -> str:
        array = np.array(value, np.int64) if isinstance(value, list) else np.ascontiguousarray(value)
        name = f"constant_{len(self._constants)}"
        if array.nbytes < _PAGE:
            self._constants.append(numpy_helper.from_array(array, name))
            return name
        with self._data.open("ab") as data:
            data.write(bytes(-data.tell() % _PAGE))  # Aligned weights can be memory-mapped.
            place = {"location": self._data.name, "offset": data.tell(), "length": array.nbytes}
            data.write(array.tobytes())
        kind = helper.np_dtype_to_tensor_dtype(array.dtype)
        tensor = TensorProto(name=name, data_type=kind, dims=array.shape, data_location=TensorProto.EXTERNAL)
        for key, entry in place.items():
            tensor.external_data.add(key=key, value=str(entry))
        self._constants.append(tensor)
        return name
