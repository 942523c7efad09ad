#!/usr/bin/env python3
"""Checks that every supported system and Python can install the dependencies without a compiler."""

import os
import subprocess
import sys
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


if __name__ == "__main__":
    check_python()
    install_project("dev")
    failures = 0
    for (system, macos), minor in product(SYSTEMS, range(OLDEST_PYTHON[1], NEWEST_PYTHON[1] + 1)):
        case = f"Python 3.{minor} on {system}{f' {macos[0]}' if macos else ''}"
        if reason := obstacle((3, minor), system, macos):
            print(f"left out  {case}: it {reason}")
        elif (resolved := resolve(system, macos, f"3.{minor}")).returncode:
            failures += 1
            print(f"FAILED    {case}\n{resolved.stderr}")
        else:
            print(f"ok        {case}")
    sys.exit(bool(failures))
