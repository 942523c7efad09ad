"""Builds the baseline's model from `openai/whisper-base`. CTranslate2's own converter needs PyTorch."""

import json
import shutil
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from huggingface_hub import snapshot_download
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from voice_referee.paths import cache_folder

SOURCE_FILES = ["model.safetensors", "config.json", "generation_config.json", "tokenizer.json"]


def baseline_model() -> Path:
    folder = cache_folder() / "baseline-whisper-base-int8"
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        source = Path(snapshot_download("openai/whisper-base", allow_patterns=SOURCE_FILES))
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            built = Path(scratch, "model")
            built.mkdir()
            _describe(source).save(str(built))
            shutil.copyfile(source / "tokenizer.json", built / "tokenizer.json")
            built.rename(folder)
    return folder


def _describe(source: Path) -> WhisperSpec:
    shape, generation = (
        json.loads((source / name).read_text("utf-8")) for name in ("config.json", "generation_config.json")
    )
    spec = WhisperSpec(
        *(
            shape[f"{half}_{size}"]
            for half in ("encoder", "decoder")
            for size in ("layers", "attention_heads")
        )
    )
    _fill(spec, load_file(source / "model.safetensors"))
    ids = Tokenizer.from_file(str(source / "tokenizer.json")).get_vocab()
    spec.register_vocabulary(sorted(ids, key=ids.get))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    spec.validate()
    spec.optimize(quantization="int8")
    return spec


def _fill(spec: WhisperSpec, tensors: dict[str, np.ndarray]) -> None:
    def linear(target: Any, *names: str) -> None:
        """Joins several projections into one. Keys have no bias."""
        weights = [tensors[f"{name}.weight"] for name in names]
        biases = [tensors.get(f"{name}.bias", np.zeros(len(weights[0]), np.float32)) for name in names]
        target.weight, target.bias = np.concatenate(weights), np.concatenate(biases)

    def norm(target: Any, name: str) -> None:
        target.gamma, target.beta = tensors[f"{name}.weight"], tensors[f"{name}.bias"]

    def attention(target: Any, name: str, *groups: list[str]) -> None:
        for projection, group in zip(target.linear, [*groups, ["out"]], strict=True):
            linear(projection, *(f"{name}.{part}_proj" for part in group))
        norm(target.layer_norm, f"{name}_layer_norm")

    linear(spec.encoder.conv1, "model.encoder.conv1")
    linear(spec.encoder.conv2, "model.encoder.conv2")
    spec.decoder.embeddings.weight = tensors["model.decoder.embed_tokens.weight"]
    spec.decoder.projection.weight = tensors["model.decoder.embed_tokens.weight"]
    for half, prefix in ((spec.encoder, "model.encoder"), (spec.decoder, "model.decoder")):
        half.position_encodings.encodings = tensors[f"{prefix}.embed_positions.weight"]
        norm(half.layer_norm, f"{prefix}.layer_norm")
        for index, layer in enumerate(half.layer):
            name = f"{prefix}.layers.{index}"
            attention(layer.self_attention, f"{name}.self_attn", ["q", "k", "v"])
            if half is spec.decoder:
                attention(layer.attention, f"{name}.encoder_attn", ["q"], ["k", "v"])
            linear(layer.ffn.linear_0, f"{name}.fc1")
            linear(layer.ffn.linear_1, f"{name}.fc2")
            norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
