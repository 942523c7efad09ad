#!/usr/bin/env python3
"""Checks that every supported system and Python can install the dependencies without a compiler."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product

from bootstrap import NEWEST_PYTHON, OLDEST_PYTHON, ROOT, check_python, install_project, obstacle
from environments import UV

SYSTEMS = (
    ("x86_64-pc-windows-msvc", None),
    ("x86_64-manylinux_2_28", None),
    ("aarch64-manylinux_2_28", None),
    ("aarch64-apple-darwin", (14, "arm64")),
    ("aarch64-apple-darwin", (13, "arm64")),
    ("x86_64-apple-darwin", (13, "x86_64")),
)


def resolve(system: str, macos: tuple[int, str] | None, version: str) -> subprocess.CompletedProcess[str]:
    target = ("--python-platform", system, "--python-version", version)
    return subprocess.run(
        [*UV, "pip", "compile", "pyproject.toml", *target, "--only-binary", ":all:"],
        env=os.environ | ({"MACOSX_DEPLOYMENT_TARGET": f"{macos[0]}.0"} if macos else {}),
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=False,
    )


def check(system: str, macos: tuple[int, str] | None, minor: int) -> str:
    case = f"Python 3.{minor} on {system}{f' {macos[0]}' if macos else ''}"
    if reason := obstacle((3, minor), system, macos):
        return f"left out  {case}: it {reason}"
    resolved = resolve(system, macos, f"3.{minor}")
    return f"FAILED    {case}\n{resolved.stderr}" if resolved.returncode else f"ok        {case}"


if __name__ == "__main__":
    check_python()
    install_project("dev")
    minors = range(OLDEST_PYTHON[1], NEWEST_PYTHON[1] + 1)
    with ThreadPoolExecutor(len(SYSTEMS)) as pool:  # Each mostly waits for the network.
        checks = [pool.submit(check, *system, minor) for minor, system in product(minors, SYSTEMS)]
    lines = [each.result() for each in checks]
    print(*lines, sep="\n")
    sys.exit(any(line.startswith("FAILED") for line in lines))
