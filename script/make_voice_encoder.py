"""Converts Resemblyzer's pretrained speaker encoder to ONNX, without PyTorch.

python -m pip download --no-deps resemblyzer==0.1.4
python script/make_voice_encoder.py Resemblyzer-0.1.4-py3-none-any.whl

Its licence stands in NOTICE.
"""

import argparse
import io
import pickle
import zipfile
from collections import OrderedDict
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

TARGET = Path(__file__).parents[1] / "voice_referee" / "hearing" / "voices" / "encoder.onnx"
LAYERS, HIDDEN, BANDS = 3, 256, 40
ONNX_GATES = [0, 3, 1, 2]
"""PyTorch stacks the gates as input, forget, cell, output; ONNX as input, output, forget, cell."""


class Checkpoint(pickle.Unpickler):
    """Reads each tensor as its storage's key, its offset and its shape. It runs no code of the file's."""

    def find_class(self, module, name):
        return {
            "OrderedDict": OrderedDict,
            "FloatStorage": None,
            "_rebuild_tensor_v2": lambda key, offset, shape, *_: (key, offset, shape),
        }[name]

    def persistent_load(self, saved):
        return saved[2]


def read_weights(file):
    """PyTorch's old format: three headers, the checkpoint, the storages' keys, and then their bytes."""
    *_, checkpoint, keys = (Checkpoint(file).load() for _ in range(5))
    storages = {
        key: np.frombuffer(file.read(4 * int.from_bytes(file.read(8), "little")), "<f4") for key in keys
    }
    return {
        name: storages[key][offset : offset + np.prod(shape)].reshape(shape)
        for name, (key, offset, shape) in checkpoint["model_state"].items()
    }


def graph(weights):
    nodes, stored = [], []

    def constant(name, values):
        stored.append(numpy_helper.from_array(values, name))
        return name

    def packed(name, matrix):
        """Eight bits a weight and a scale a row make the file a quarter of the size."""
        scale = np.abs(matrix).max(axis=-1, keepdims=True) / 127
        whole = constant(f"{name}.whole", np.round(matrix / scale).astype(np.int8))
        nodes.append(helper.make_node("Cast", [whole], [f"{name}.float"], to=TensorProto.FLOAT))
        nodes.append(helper.make_node("Mul", [f"{name}.float", constant(f"{name}.scale", scale)], [name]))
        return name

    def gates(name):
        return np.concatenate([np.split(weights[f"lstm.{name}"], 4)[at] for at in ONNX_GATES])[None]

    flow, axis = "mel", constant("axis", np.array([1], np.int64))
    for layer in range(LAYERS):
        # The first layer reads powers, not logarithms, so its weights span too wide a range to pack.
        inward = (packed if layer else constant)(f"in{layer}", gates(f"weight_ih_l{layer}"))
        around = packed(f"around{layer}", gates(f"weight_hh_l{layer}"))
        bias = constant(f"bias{layer}", np.hstack([gates(f"bias_ih_l{layer}"), gates(f"bias_hh_l{layer}")]))
        nodes.append(
            helper.make_node(
                "LSTM", [flow, inward, around, bias], [f"all{layer}", f"last{layer}"], hidden_size=HIDDEN
            )
        )
        nodes.append(helper.make_node("Squeeze", [f"all{layer}", axis], [flow := f"out{layer}"]))
    linear = [packed("linear", weights["linear.weight"]), constant("offset", weights["linear.bias"])]
    nodes.append(helper.make_node("Squeeze", [f"last{LAYERS - 1}", axis], ["last"]))
    nodes.append(helper.make_node("Gemm", ["last", *linear], ["raw"], transB=1))
    nodes.append(helper.make_node("Relu", ["raw"], ["voice"]))
    mel = helper.make_tensor_value_info("mel", TensorProto.FLOAT, ["frames", 1, BANDS])
    voice = helper.make_tensor_value_info("voice", TensorProto.FLOAT, [1, HIDDEN])
    return helper.make_graph(nodes, "voice encoder", [mel], [voice], stored)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("wheel", type=Path)
    with zipfile.ZipFile(parser.parse_args().wheel) as wheel:
        weights = read_weights(io.BytesIO(wheel.read("resemblyzer/pretrained.pt")))
    model = helper.make_model(graph(weights), opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    onnx.checker.check_model(model)
    onnx.save(model, TARGET)


if __name__ == "__main__":
    main()
