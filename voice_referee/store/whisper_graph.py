"""Builds Whisper's encoder and decoder as ONNX graphs from the published weights.

Unlike the usual exports, the encoder takes a window of any length, and the decoder takes its own positions
and attention mask, so that one call can check a draft or score many alternative continuations.
"""

import json
import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np
from onnx import TensorProto
from safetensors import safe_open

from voice_referee.store.graph_builder import GraphBuilder, Weights, quantise
from voice_referee.store.runtime import open_graph

HEAD_SIZE = 64
FULL_WINDOW_MEL_FRAMES = 3000
SILENT_MEL = -1.5
ENDING_FRAMES = 100


class _Half:
    """The layers that the encoder and the decoder share."""

    def __init__(self, source: Path, target: Path) -> None:
        self.graph = GraphBuilder(target)
        self.config = json.loads((source / "config.json").read_text("utf-8"))
        self.width: int = self.config["d_model"]
        self.heads = self.width // HEAD_SIZE
        self._file = source / "model.safetensors"

    def weights(self, name: str) -> Weights:
        # Opened anew each time: the pages of one mapping would add up to the whole file in memory.
        with safe_open(self._file, "numpy") as file:
            return np.asarray(file.get_tensor(f"model.{name}"), np.float32)  # not a message

    def norm(self, rows: str, name: str) -> str:
        return self.graph.op.LayerNormalization(
            rows, self.weights(f"{name}.weight"), self.weights(f"{name}.bias")
        )

    def linear(self, rows: str, name: str, product: Callable[[str, Weights], str], scale: float = 1.0) -> str:
        result = product(rows, self.weights(f"{name}.weight") * scale)
        if name.endswith("k_proj"):
            return result
        return self.graph.op.Add(result, self.weights(f"{name}.bias") * scale)

    def by_head(self, rows: str, name: str, product: Callable[[str, Weights], str]) -> str:
        """A projection as [head, row, feature]; keys come transposed and queries scaled."""
        scale = HEAD_SIZE**-0.5 if name.endswith("q_proj") else 1.0
        split = self.graph.op.Reshape(self.linear(rows, name, product, scale), [-1, self.heads, HEAD_SIZE])
        return self.graph.op.Transpose(split, perm=[1, 2, 0] if name.endswith("k_proj") else [1, 0, 2])

    def mix(
        self, rows: str, attention: str, values: str, name: str, product: Callable[[str, Weights], str]
    ) -> str:
        op = self.graph.op
        mixed = op.Reshape(op.Transpose(op.MatMul(attention, values), perm=[1, 0, 2]), [-1, self.width])
        return op.Add(rows, self.linear(mixed, f"{name}.out_proj", product))

    def feed_forward(self, rows: str, layer: str, product: Callable[[str, Weights], str]) -> str:
        hidden = self.linear(self.norm(rows, f"{layer}.final_layer_norm"), f"{layer}.fc1", product)
        # Whisper's outliers live after the activation, so this product is always the exact one.
        narrowed = self.linear(self.graph.op.Gelu(hidden), f"{layer}.fc2", self.graph.exact_product)
        return self.graph.op.Add(rows, narrowed)


def _build_encoder(half: _Half) -> None:
    graph, op, product = half.graph, half.graph.op, half.graph.fast_product
    rows = graph.input("mel", ["mel_frames", half.config["num_mel_bins"]])
    for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        # A convolution as a product over three shifted copies, which unlike Conv runs in 8 bits.
        padded = op.Pad(rows, [1, 0, 1, 0])
        shifted = [op.Slice(padded, [tap], [tap - 2 or sys.maxsize], [0], [stride]) for tap in range(3)]
        kernel = half.weights(f"{name}.weight").transpose(0, 2, 1).reshape(half.width, -1)
        joined = op.Concat(*shifted, axis=1)
        convolved = graph.exact_product(joined, kernel) if stride == 2 else op.MatMul(joined, kernel.T)
        rows = op.Gelu(op.Add(convolved, half.weights(f"{name}.bias")))
    positions = op.Slice(half.weights("encoder.embed_positions.weight"), [0], op.Shape(rows, end=1), [0])
    rows = op.Add(rows, positions)
    for index in range(half.config["encoder_layers"]):
        layer = f"encoder.layers.{index}"
        normed = half.norm(rows, f"{layer}.self_attn_layer_norm")
        query, key, value = (
            half.by_head(normed, f"{layer}.self_attn.{part}_proj", product) for part in "qkv"
        )
        rows = half.mix(rows, op.Softmax(op.MatMul(query, key)), value, f"{layer}.self_attn", product)
        rows = half.feed_forward(rows, layer, product)
    rows = half.norm(rows, "encoder.layer_norm")
    for index in range(half.config["decoder_layers"]):
        for part in "kv":
            name = f"decoder.layers.{index}.encoder_attn.{part}_proj"
            graph.output(f"audio_{part}{index}", half.by_head(rows, name, product))
    graph.save()


def _build_decoder(half: _Half, alignment_heads: list[list[int]]) -> None:
    graph, op, product = half.graph, half.graph.op, half.graph.exact_product
    tokens = graph.input("tokens", ["new"], integer=True)
    positions = graph.input("positions", ["new"], integer=True)
    mask = graph.input("mask", ["new", "all"])
    scored = graph.input("scored", ["scored"], integer=True)
    vocabulary = half.weights("decoder.embed_tokens.weight")
    values, scales = quantise(vocabulary)
    embedded = op.Cast(op.Gather(values, tokens), to=TensorProto.FLOAT)
    rows = op.Mul(embedded, op.Gather(scales[:, None], tokens))
    rows = op.Add(rows, op.Gather(half.weights("decoder.embed_positions.weight"), positions))
    aligned = []
    for index in range(half.config["decoder_layers"]):
        layer = f"decoder.layers.{index}"
        normed = half.norm(rows, f"{layer}.self_attn_layer_norm")
        query, key, value = (
            half.by_head(normed, f"{layer}.self_attn.{part}_proj", product) for part in "qkv"
        )
        key = op.Concat(graph.input(f"past_k{index}", [half.heads, HEAD_SIZE, "past"]), key, axis=2)
        value = op.Concat(graph.input(f"past_v{index}", [half.heads, "past", HEAD_SIZE]), value, axis=1)
        graph.output(f"next_k{index}", key)
        graph.output(f"next_v{index}", value)
        attention = op.Softmax(op.Add(op.MatMul(query, key), mask))
        rows = half.mix(rows, attention, value, f"{layer}.self_attn", product)

        normed = half.norm(rows, f"{layer}.encoder_attn_layer_norm")
        query = half.by_head(normed, f"{layer}.encoder_attn.q_proj", product)
        key = graph.input(f"audio_k{index}", [half.heads, HEAD_SIZE, "frames"])
        value = graph.input(f"audio_v{index}", [half.heads, "frames", HEAD_SIZE])
        attention = op.Softmax(op.MatMul(query, key))
        if heads := [head for head_layer, head in alignment_heads if head_layer == index]:
            aligned.append(op.Gather(attention, heads))
        rows = half.mix(rows, attention, value, f"{layer}.encoder_attn", product)
        rows = half.feed_forward(rows, layer, product)
    rows = half.norm(op.Gather(rows, scored), "decoder.layer_norm")
    graph.output("log_probabilities", op.LogSoftmax(product(rows, vocabulary)))
    graph.output("attention", op.ReduceMean(op.Concat(*aligned, axis=0), axes=[0], keepdims=0))
    graph.save()


def save_ending(folder: Path, mel_bins: int) -> None:
    """What the decoder sees at the end of a full, silent window.

    Whisper was trained on 30 s windows and rests its attention on their end. Given a short window it
    misses that place and repeats itself, so this ending is put behind every window.
    """
    encoder = open_graph(folder / "encoder.onnx", threads=2)
    names = [output.name for output in encoder.get_outputs()]
    encoded = encoder.run(names, {"mel": np.full((FULL_WINDOW_MEL_FRAMES, mel_bins), SILENT_MEL, np.float32)})
    ending = {
        name: part[:, :, -ENDING_FRAMES:] if "_k" in name else part[:, -ENDING_FRAMES:]
        for name, part in zip(names, encoded, strict=True)
    }
    np.savez(folder / "ending.npz", **ending)


def convert(source: Path, target: Path) -> None:
    generation = json.loads((source / "generation_config.json").read_text("utf-8"))
    _build_encoder(_Half(source, target / "encoder.onnx"))
    _build_decoder(_Half(source, target / "decoder.onnx"), generation["alignment_heads"])
    filters = json.loads((source / "preprocessor_config.json").read_text("utf-8"))["mel_filters"]
    np.save(target / "mel_filters.npy", np.array(filters, np.float32))
    save_ending(target, len(filters))
    for name in ("generation_config.json", "tokenizer.json"):
        shutil.copy(source / name, target)


if __name__ == "__main__":
    if sys.platform != "win32":  # There, the parent sets the priority.
        os.nice(15)
    convert(Path(sys.argv[1]), Path(sys.argv[2]))
