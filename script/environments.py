"""Other Pythons than the checkout's own, kept under `build/` for the checks."""

import shutil
import subprocess
import sys
from pathlib import Path

from bootstrap import PYTHON, ROOT, tell

BUILD = ROOT / "build"
UV = (PYTHON, "-m", "uv", "--quiet", "--system-certs")


def call(*command: object) -> None:
    if status := subprocess.call(list(map(str, command)), cwd=ROOT):
        sys.exit(status)


def from_conda_forge(name: str, *packages: str) -> Path:
    """The folder that holds them."""
    folder = BUILD / name
    if not (folder / "bin" / "python").exists():
        if not shutil.which("micromamba"):
            sys.exit(f"This check takes {packages[0]} from conda-forge, so it needs micromamba.")
        tell(f"Installing {packages[0]} into {folder}")
        channel = ("--override-channels", "--channel", "conda-forge")
        call("micromamba", "create", "--yes", "--quiet", "--prefix", folder, *channel, *packages)
    return folder


def python_of(version: str) -> Path:
    """The machine's own, if it has that version."""
    found = subprocess.run(
        [PYTHON, "-m", "uv", "python", "find", "--system", version],
        capture_output=True,
        text=True,
        check=False,
    )
    if found.returncode == 0:
        return Path(found.stdout.strip())
    return from_conda_forge(f"python-{version}", f"python={version}") / "bin" / "python"
