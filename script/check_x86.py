#!/usr/bin/env python3
"""Judges a recording on emulated x86 processors without VNNI, AVX2 or AVX. It needs Linux, and takes a while.

The recording has a foul, so the voice detector, both Whisper models and MiniLM all run.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from itertools import product
from pathlib import Path

from bootstrap import ROOT, Need, check_python, install_project, install_system_packages, require, tell
from environments import BUILD, UV, call, from_conda_forge

PROCESSORS = {"Haswell": "AVX2, no VNNI", "IvyBridge": "AVX, no AVX2", "Nehalem": "no AVX"}
# The last that Intel Macs and macOS 13 can have, and the newest.
RUNTIMES = {"oldest": "onnxruntime==1.23.2", "newest": "onnxruntime"}
PYTHON_VERSION = "3.11"
JUDGE = ("judge", "--pile", "whale,lantern,pistol,coconut", "--json", "fixtures/audio/out-of-order.opus")
EXPECTED = (["whale"], {"kind": "out_of_order", "card": "lantern"})


def install_wheels(runtime: str) -> Path:
    folder = BUILD / f"x86-{runtime}"
    target = ("--python-platform", "x86_64-manylinux_2_28", "--python-version", PYTHON_VERSION)
    wanted = ("--upgrade", "--only-binary", ":all:", "--requirements", "pyproject.toml", RUNTIMES[runtime])
    call(*UV, "pip", "install", "--target", folder, *target, *wanted)
    return folder


def judge(python: Path, wheels: Path, processor: str) -> str | None:
    """What went wrong, if anything."""
    system = python / "x86_64-conda-linux-gnu" / "sysroot"
    emulator = ("qemu-x86_64", "-cpu", processor, "-L", system, "-E", f"LD_LIBRARY_PATH={python / 'lib'}")
    done = subprocess.run(
        [*emulator, python / "bin" / "python", "-s", "-m", "voice_referee", *JUDGE],
        env=os.environ | {"PYTHONPATH": str(wheels)},
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode:
        return f"status {done.returncode}: {done.stderr[-600:]}"
    verdict = json.loads(done.stdout.splitlines()[-1])
    found = [reveal["card"] for reveal in verdict["reveals"]], verdict["mistake"]
    return None if found == EXPECTED else f"the verdict is {verdict}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--processors", nargs="+", choices=PROCESSORS, default=list(PROCESSORS))
    parser.add_argument("--runtimes", nargs="+", choices=RUNTIMES, default=list(RUNTIMES))
    args = parser.parse_args()
    check_python()
    if not install_system_packages([Need(lambda: shutil.which("qemu-x86_64"), "qemu-user")]):
        sys.exit(1)
    install_project("dev")
    require("-m", "voice_referee", "models")
    python = from_conda_forge(
        "x86-python", f"python={PYTHON_VERSION}", "sysroot_linux-64=2.28", "libstdcxx", "--platform=linux-64"
    )
    wheels = {runtime: install_wheels(runtime) for runtime in args.runtimes}
    failures = 0
    for runtime, processor in product(args.runtimes, args.processors):
        tell(f"{processor} ({PROCESSORS[processor]}) with the {runtime} ONNX Runtime")
        began = time.monotonic()
        problem = judge(python, wheels[runtime], processor)
        failures += problem is not None
        print(f"FAILED: {problem}" if problem else f"ok, in {time.monotonic() - began:.0f} s", flush=True)
    sys.exit(bool(failures))
