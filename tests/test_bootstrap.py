"""The set-up scripts run before anything is installed, on whatever Python the user has."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from script import bootstrap

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("version", [(3, 9, 6), (3, 15, 0), (4, 0, 0)])
def test_an_unsupported_python_gets_one_line_before_anything_is_installed(version):
    program = f"import bootstrap, runpy, sys; sys.version_info = {version}; "
    program += "runpy.run_path('demo.py', run_name='__main__')"
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT / "script", capture_output=True, text=True
    )
    assert done.returncode == 1
    assert done.stderr == "Voice Referee needs Python 3.11 to 3.14, and this is {}.{}.\n".format(*version)


@pytest.mark.parametrize(
    ("python", "build", "macos", "cause"),
    [
        ((3, 14), "win-amd64", None, None),
        ((3, 13), "win-arm64", None, "x86 build"),
        ((3, 14), "macosx-10.15-universal2", (15, "arm64"), None),
        ((3, 14), "macosx-10.15-universal2", (15, "x86_64"), "3.11 to 3.13"),
        ((3, 13), "macosx-10.13-universal2", (13, "x86_64"), None),
        ((3, 13), "macosx-10.13-universal2", (12, "arm64"), "macOS 13"),
    ],
)
def test_a_system_without_wheels_is_told_what_it_needs(python, build, macos, cause):
    found = bootstrap.obstacle(python, build, macos)
    assert cause in found if cause else found is None


def test_pip_refuses_the_same_pythons():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert (
        project["requires-python"] == f">=3.{bootstrap.OLDEST_PYTHON[1]},<3.{bootstrap.NEWEST_PYTHON[1] + 1}"
    )
