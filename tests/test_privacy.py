"""Whole runs under strace, which also sees what compiled libraries and child processes do."""

import os
import re
from pathlib import Path

import pytest

from tests.support.command import COMMAND, run
from tests.support.hub import first_use, own_hub
from tests.support.virtual_mic import VirtualMic
from voice_referee.store import catalog, hub

pytestmark = pytest.mark.linux

FOUL = Path(__file__).parent.parent / "fixtures" / "audio" / "out-of-order.opus"
# Libraries keep quiet when they think that they are being tested.
NOT_ON_A_USERS_LAPTOP = re.compile(r"CI$|XDG_|.*TELEMETRY|DO_NOT_TRACK|PYTEST_|HF_HOME|GITHUB_")
CALLS = "connect,sendto,sendmsg,sendmmsg,openat,mkdirat,renameat,renameat2,?open,?creat,?mkdir,?rename"


def traced(folder, words, env):
    """The internet addresses that the run turned to, and the files outside `folder`'s own that it left."""
    for name in ("home", "temporary"):
        (folder / name).mkdir()
    env = {name: value for name, value in env.items() if not NOT_ON_A_USERS_LAPTOP.match(name)}
    env |= {"HOME": f"{folder}/home", "TMPDIR": f"{folder}/temporary", "PYTHONDONTWRITEBYTECODE": "1"}
    strace = ["strace", "--follow-forks", "--seccomp-bpf", "--output", folder / "trace", f"--trace={CALLS}"]
    done = run(*words, command=[*strace, *COMMAND], env=env, cwd=folder)
    assert done.returncode == 0, done.stderr
    trace = (folder / "trace").read_text(errors="replace")
    addresses = set(re.findall(r'sa_family=AF_INET6?, sin6?_port=htons\((\d+)\).*?"([^"]+)"', trace))
    making = (line for line in trace.splitlines() if re.search(r"O_CREAT|mkdir|rename|creat\(", line))
    made = {folder / name for line in making for name in re.findall(r'"([^"]+)"', line)}
    own = [Path(env[name]) for name in ("VOICE_REFEREE_CACHE", "VOICE_REFEREE_DATA")]
    assert any(path.is_relative_to(own[0]) for path in made), "the trace shows nothing"
    # Any program that opens a sound device gets these from the sound servers' own libraries.
    sound_system = [Path(f"/dev/shm/jack_db-{os.getuid()}"), Path(env.get("PULSE_COOKIE", "/dev/null"))]
    left = {path for path in made if path.is_file() and not any(map(path.is_relative_to, own + sound_system))}
    return addresses, left | set((folder / "home").iterdir())


def test_a_game_with_its_voice_reaches_nowhere_and_leaves_nothing(tmp_path):
    game = ("play", "--players", "Aaron,Silke", "--audio", FOUL)
    with VirtualMic() as microphone:
        env = first_use(tmp_path, 1, *catalog.default_models(), env=microphone.env)["env"]
        assert traced(tmp_path, game, env) == (set(), set())
    assert any((tmp_path / "cache" / "lines").iterdir())


def test_a_download_reaches_the_hub_alone_and_leaves_nothing(tmp_path):
    with own_hub(hub.fetch(catalog.meaning_model())) as server:
        env = first_use(tmp_path, server.server_port)["env"]
        found = traced(tmp_path, ("judge", "--pile", "rat", "--text", "a rat"), env)
    assert found == ({(str(server.server_port), "127.0.0.1")}, set())
