"""Prepares a checkout with nothing but Python: system libraries, then `.venv` with the package in it."""

from __future__ import annotations  # An old Python must get as far as being told that it is too old.

import ctypes.util
import hashlib
import importlib.util
import os
import platform
import shutil
import signal
import subprocess
import sys
import sysconfig
import venv
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 14)
OLDEST_MACOS = 13

INSTALL_COMMANDS = {
    "apt-get": ["apt-get", "install", "--yes", "--no-install-recommends", "--no-remove"],
    "dnf": ["dnf", "install", "--assumeyes"],
    "pacman": ["pacman", "--sync", "--needed", "--noconfirm"],
    "zypper": ["zypper", "--non-interactive", "install"],
}


class Need(NamedTuple):
    """Something that Linux gets from the system. On macOS and Windows it is built in or comes in a wheel."""

    is_present: Callable[[], object]
    package: str
    other_names: dict[str, str] = {}  # noqa: RUF012 - never changed
    """By package manager."""


TO_PLAY = (
    Need(lambda: importlib.util.find_spec("ensurepip"), "python3-venv"),
    Need(
        lambda: ctypes.util.find_library("portaudio"),
        "libportaudio2",
        {"dnf": "portaudio", "pacman": "portaudio"},
    ),
    Need(lambda: shutil.which("espeak-ng"), "espeak-ng"),
)


def obstacle(python: tuple[int, ...], build: str, macos: tuple[int, str] | None = None) -> str | None:
    """Why a dependency has no wheel. `build` is Python's platform; `macos` is a release and processor."""
    this = "{}.{}".format(*python)
    if not OLDEST_PYTHON <= python <= NEWEST_PYTHON:
        return "needs Python {}.{} to {}.{}, and this is {}".format(*OLDEST_PYTHON, *NEWEST_PYTHON, this)
    if build in ("win32", "win-arm64"):
        return "needs the 64-bit x86 build of Python on Windows, which also runs on Arm"
    if macos and macos[0] < OLDEST_MACOS:
        return f"needs macOS {OLDEST_MACOS} or newer"
    if macos and python >= (3, 14) and (macos[0] == OLDEST_MACOS or macos[1] == "x86_64"):
        return f"needs Python 3.11 to 3.13 on an Intel Mac or macOS {OLDEST_MACOS}, and this is {this}"
    return None


def check_python() -> None:
    release, _, processor = platform.mac_ver()
    # An older build of Python is told 10.16 by every macOS from 11 on.
    macos = (int(release.split(".")[0]), processor) if release not in ("", "10.16") else None
    if reason := obstacle(sys.version_info[:2], sysconfig.get_platform(), macos):
        sys.exit(f"Voice Referee {reason}.")


def install_system_packages(needs: Sequence[Need]) -> bool:
    """Whether all of them are there afterwards."""
    missing = [need for need in needs if sys.platform == "linux" and not need.is_present()]
    if not missing:
        return True
    manager = next((name for name in INSTALL_COMMANDS if shutil.which(name)), "")
    packages = [need.other_names.get(manager, need.package) for need in missing]
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    if manager and all(map(shutil.which, as_root)):
        tell(f"Installing {', '.join(packages)}")
        if manager == "apt-get":
            subprocess.call([*as_root, "apt-get", "update", "-qq"], stdout=sys.stderr)
        command = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", *INSTALL_COMMANDS[manager], *packages]
        if subprocess.call(command, stdout=sys.stderr) == 0:
            return True
    tell(f"Please install these system packages yourself: {', '.join(packages)}")
    return False


def install_project(extra: str = "") -> None:
    """Installs the checkout into `.venv`, unless that was done for this `pyproject.toml` already."""
    target = f".[{extra}]" if extra else "."
    stamp = ENVIRONMENT / f"installed-{extra or 'base'}"
    digest = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if stamp.exists() and stamp.read_text() == digest and PYTHON.exists():
        return
    tell(f"Installing Voice Referee into {ENVIRONMENT}. The first time takes a few minutes.")
    if not shutil.which("pip", path=PROGRAMS):
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    # A library's newest release may have dropped this system, and pip would then try to compile it.
    require("-m", "pip", "install", "--disable-pip-version-check", "--prefer-binary", "--editable", target)
    stamp.write_text(digest)


def require(*arguments: str) -> None:
    """A step of the set-up. Its output goes to standard error, which leaves `--json` alone."""
    if status := subprocess.call([PYTHON, *arguments], cwd=ROOT, stdout=sys.stderr):
        sys.exit(status)


def hand_over(*arguments: str, folder: Path | None = None) -> int:
    """Runs the environment's Python to its end. Ctrl-C reaches it too, and it gets the time to clean up."""
    child = subprocess.Popen([PYTHON, *arguments], cwd=folder)
    signal.signal(signal.SIGTERM, lambda *_: child.terminate())
    while True:
        try:
            return child.wait()
        except KeyboardInterrupt:
            continue


def tell(news: str) -> None:
    print(f"==> {news}", file=sys.stderr, flush=True)
