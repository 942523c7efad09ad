"""The pretrained models, each pinned to one revision."""

from dataclasses import dataclass


@dataclass(frozen=True)
class HubModel:
    name: str
    job: str
    repository: str
    revision: str
    files: tuple[str, ...]
    download_mb: int
    is_whisper: bool = False


def _whisper(size: str, job: str, revision: str, download_mb: int) -> HubModel:
    files = ("config.json", "generation_config.json", "preprocessor_config.json", "tokenizer.json")
    name = f"whisper-{size}"
    return HubModel(name, job, f"openai/{name}", revision, (*files, "model.safetensors"), download_mb, True)


QUICK_WHISPER = _whisper("base.en", "hears as you speak", "911407f4214e0e1d82085af863093ec0b66f9cd6", 293)
CAREFUL_WHISPER = _whisper(
    "small.en", "listens again before a foul", "e8727524f962ee844a7319d92be39ac1bd25655a", 970
)
MINILM = HubModel(
    "all-MiniLM-L6-v2",
    "matches figurative terms",
    "Xenova/all-MiniLM-L6-v2",
    "751bff37182d3f1213fa05d7196b954e230abad9",
    ("tokenizer.json", "onnx/model_quantized.onnx"),
    24,
)

DEMO_MODELS = (QUICK_WHISPER, MINILM)
DEFAULT_MODELS = (*DEMO_MODELS, CAREFUL_WHISPER)
