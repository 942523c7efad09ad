"""Opening an ONNX graph."""

from pathlib import Path

import onnxruntime

from voice_referee.errors import RefereeError

# An arena never shrinks. With one for each graph their peaks would add up, to some 150 MB more.
onnxruntime.create_and_register_allocator(
    onnxruntime.OrtMemoryInfo(
        "Cpu",  # not a message
        onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR,
        0,
        onnxruntime.OrtMemType.DEFAULT,
    ),
    onnxruntime.OrtArenaCfg({"arena_extend_strategy": 0}),
)


def open_graph(path: Path, threads: int = 1) -> onnxruntime.InferenceSession:
    onnxruntime.disable_telemetry_events()  # Older Windows builds ignore ORT_DISABLE_TELEMETRY.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4
    # Memory patterns are planned for one input shape, and ours differ on every call.
    options.enable_mem_pattern = False
    options.add_session_config_entry("session.use_env_allocators", "1")
    # A spinning thread would take the other core from whoever is not waiting.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Without this, 8-bit products overflow on x86 processors that lack VNNI.
    options.add_session_config_entry("session.x64quantprecision", "1")
    try:
        return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])
    except Exception as error:  # ONNX Runtime's errors share no base class.
        raise RefereeError("store.cannot-load", path=path, cause=error) from error
