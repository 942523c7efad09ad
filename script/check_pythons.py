#!/usr/bin/env python3
"""Plays the demo and a spoken game on the oldest Python and dependencies, and on the newest of both.

Run `script/test.py` first: it installs the virtual microphone. Versions as arguments, such as 3.12, are
checked instead, with the newest dependencies.
"""

import subprocess
import sys
from pathlib import Path

from bootstrap import NEWEST_PYTHON, OLDEST_PYTHON, ROOT, check_python, install_project, tell
from environments import BUILD, UV, call, python_of

TESTS = ("tests/end_to_end.py", "tests/audio/test_files.py", "tests/voice/test_lines.py")
TEST_TOOLS = ("hypothesis", "psutil", "pytest")


def prepare(version: str, resolution: str) -> Path:
    folder = BUILD / f"check-{version}-{resolution}"
    tell(f"Installing the {resolution} dependencies on Python {version}")
    call(*UV, "venv", "--clear", "--python", python_of(version), folder)
    install = (*UV, "pip", "install", "--python", folder, "--only-binary", ":all:")
    call(*install, "--resolution", resolution, "--editable", ".[piper]")
    call(*install, *TEST_TOOLS)
    return folder / "bin" / "python"


if __name__ == "__main__":
    check_python()
    install_project("dev")
    oldest, newest = ("{}.{}".format(*version) for version in (OLDEST_PYTHON, NEWEST_PYTHON))
    cases = [(version, "highest") for version in sys.argv[1:]] or [
        (oldest, "lowest-direct"),
        (newest, "highest"),
    ]
    pythons = [prepare(*case) for case in cases]
    # Side by side, since a spoken game mostly waits for its players.
    runs = [
        subprocess.Popen(
            [python, "-m", "pytest", "--quiet", "-p", "no:cacheprovider", *TESTS],
            cwd=ROOT,
            stdout=subprocess.PIPE,
            text=True,
        )
        for python in pythons
    ]
    for (version, resolution), run in zip(cases, runs, strict=True):
        tell(f"Python {version}, {resolution} dependencies")
        print(run.communicate()[0], flush=True)
    sys.exit(any(run.returncode for run in runs))
