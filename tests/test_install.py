"""The package works once installed outside the checkout. Its dependencies are borrowed from here."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.support.command import events_of

ROOT = Path(__file__).parent.parent
PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet")
OFFLINE = ("--no-deps", "--no-index", "--no-build-isolation")


def call(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def wheel(folder):
    call(*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, ROOT)
    return str(next(folder.glob("*.whl")))


def git_url(folder):
    shutil.copytree(ROOT / "voice_referee", folder / "voice_referee")
    for name in (".gitignore", "LICENSE", "README.md", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    for step in (["init", "--quiet"], ["add", "."], ["commit", "--message", "All"]):
        call(*git, *step, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_judge_and_demo_run_when_installed(tmp_path, package):
    environment = tmp_path / "environment"
    venv.create(environment, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": environment, "platbase": environment})
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python = shutil.which("python", path=paths["scripts"])
    call(*PIP, "--python", python, "install", *OFFLINE, "--ignore-installed", package(tmp_path / "source"))
    assert str(environment) in call(
        python, "-c", "import voice_referee as v; print(v.__file__)", cwd=tmp_path
    )

    installed = {"command": [shutil.which("voice-referee", path=paths["scripts"])], "cwd": tmp_path}
    judged = events_of(
        "judge", "--pile", "rat,map", "--text", "A rodent ate the chart.", "--json", **installed
    )
    assert judged[-1]["verdict"] == "flawless"
    assert events_of("demo", "polterfass", "--json", **installed)[-1]["event"] == "winner"
