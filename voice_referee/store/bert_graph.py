"""Builds a multilingual sentence model as an 8-bit ONNX graph, from its published weights.

Its vocabulary covers fifty languages. Without the words in other letters, it loads in a fraction of the time
and the memory.
"""

import json
import re
import sys
from pathlib import Path

import numpy as np
from onnx import TensorProto
from safetensors import safe_open

from voice_referee.store.graph_builder import GraphBuilder, Weights, quantise

GRAPH = "model_quantized.onnx"
LEADING_TOKENS = 4
"""The marks for start, padding, end and unknown keep their numbers."""


class _Bert:
    def __init__(self, source: Path, target: Path) -> None:
        self.graph = GraphBuilder(target / GRAPH)
        self._config = json.loads((source / "config.json").read_text("utf-8"))
        self._file = source / "model.safetensors"

    def build(self, kept: list[int]) -> None:
        graph, op = self.graph, self.graph.op
        ids, mask, _ = (
            graph.input(name, ["phrases", "tokens"], integer=True)
            for name in ("input_ids", "attention_mask", "token_type_ids")
        )
        values, scales = quantise(self._weights("embeddings.word_embeddings.weight")[kept])
        rows = op.Mul(op.Cast(op.Gather(values, ids), to=TensorProto.FLOAT), op.Gather(scales[:, None], ids))
        places = self._weights("embeddings.position_embeddings.weight")
        places = places + self._weights("embeddings.token_type_embeddings.weight")[0]
        rows = self._norm(op.Add(rows, op.Slice(places, [0], op.Shape(ids, start=1), [0])), "embeddings")
        padding = op.Sub(op.Cast(op.Unsqueeze(mask, [1, 2]), to=TensorProto.FLOAT), np.ones(1, np.float32))
        hidden = op.Mul(padding, np.full(1, 1e4, np.float32))
        for index in range(self._config["num_hidden_layers"]):
            rows = self._layer(rows, hidden, f"encoder.layer.{index}")
        graph.output("rows", rows)
        graph.save()

    def _layer(self, rows: str, hidden: str, layer: str) -> str:
        op, heads, width = self.graph.op, self._config["num_attention_heads"], self._config["hidden_size"]

        def by_head(part: str, order: list[int], scale: float = 1.0) -> str:
            projected = self._linear(rows, f"{layer}.attention.self.{part}", scale)
            return op.Transpose(op.Reshape(projected, [0, 0, heads, -1]), perm=order)

        query = by_head("query", [0, 2, 1, 3], (width / heads) ** -0.5)
        attention = op.Softmax(op.Add(op.MatMul(query, by_head("key", [0, 2, 3, 1])), hidden))
        mixed = op.Transpose(op.MatMul(attention, by_head("value", [0, 2, 1, 3])), perm=[0, 2, 1, 3])
        attended = self._linear(op.Reshape(mixed, [0, 0, width]), f"{layer}.attention.output.dense")
        rows = self._norm(op.Add(rows, attended), f"{layer}.attention.output")
        wide = op.Gelu(self._linear(rows, f"{layer}.intermediate.dense"))
        return self._norm(op.Add(rows, self._linear(wide, f"{layer}.output.dense")), f"{layer}.output")

    def _linear(self, rows: str, name: str, scale: float = 1.0) -> str:
        product = self.graph.exact_product(rows, self._weights(f"{name}.weight") * scale)
        return self.graph.op.Add(product, self._weights(f"{name}.bias") * scale)

    def _norm(self, rows: str, name: str) -> str:
        weight, bias = (self._weights(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        return self.graph.op.LayerNormalization(rows, weight, bias, epsilon=self._config["layer_norm_eps"])

    def _weights(self, name: str) -> Weights:
        with safe_open(self._file, "numpy") as file:
            return np.asarray(file.get_tensor(name), np.float32)


def _prune_tokenizer(source: Path, target: Path, alphabet: str) -> list[int]:
    """Gives the old numbers of the tokens that are kept."""
    tokenizer = json.loads((source / "tokenizer.json").read_text("utf-8"))
    pieces = tokenizer["model"]["vocab"]
    kept = [
        at for at, (piece, _) in enumerate(pieces) if at < LEADING_TOKENS or re.fullmatch(alphabet, piece)
    ]
    tokenizer["model"]["vocab"] = [pieces[at] for at in kept]
    tokenizer["added_tokens"] = [each for each in tokenizer["added_tokens"] if each["id"] < LEADING_TOKENS]
    (target / "tokenizer.json").write_text(json.dumps(tokenizer), "utf-8")
    return kept


if __name__ == "__main__":
    folders = Path(sys.argv[1]), Path(sys.argv[2])
    _Bert(*folders).build(_prune_tokenizer(*folders, sys.argv[3]))
