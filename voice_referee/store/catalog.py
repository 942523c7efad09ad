"""The pretrained models, each pinned to one revision. The language names those that hear and speak."""

from dataclasses import dataclass

from voice_referee.language.folders import language_data
from voice_referee.language.messages import worded

WHISPER_FILES = (
    "config.json",
    "generation_config.json",
    "preprocessor_config.json",
    "tokenizer.json",
    "model.safetensors",
)


@dataclass(frozen=True)
class HubModel:
    name: str
    job_key: str
    repository: str
    revision: str
    files: tuple[str, ...]
    download_mb: int
    is_whisper: bool = False

    @property
    def job(self) -> str:
        return worded(self.job_key)


MINILM = HubModel(
    "all-MiniLM-L6-v2",
    "store.job-meaning",
    "Xenova/all-MiniLM-L6-v2",
    "751bff37182d3f1213fa05d7196b954e230abad9",
    ("tokenizer.json", "onnx/model_quantized.onnx"),
    24,
)


def quick_whisper() -> HubModel:
    return _whisper("quick")


def careful_whisper() -> HubModel:
    return _whisper("careful")


def piper_voice() -> HubModel:
    entry = language_data("voice.toml")["piper"]
    return HubModel(job_key="store.job-voice", **entry | {"files": tuple(entry["files"])})


def demo_models() -> tuple[HubModel, ...]:
    return quick_whisper(), MINILM


def default_models() -> tuple[HubModel, ...]:
    return *demo_models(), careful_whisper()


def _whisper(role: str) -> HubModel:
    entry = language_data("hearing.toml")["whisper"][role]
    return HubModel(job_key=f"store.job-{role}", files=WHISPER_FILES, is_whisper=True, **entry)
