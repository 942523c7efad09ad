"""Fetching and keeping models. The hub here is a server of the test's own."""

import hashlib
import os
import socket
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from tests.support.command import events_of, run
from voice_referee.errors import RefereeError
from voice_referee.store import catalog, hub, shelf
from voice_referee.store.runtime import open_graph

JUDGE = ("judge", "--pile", "rat", "--text", "a rat", "--json")
BARS_WITHOUT_A_TERMINAL = {"TQDM_POSITION": "-1", "HF_HUB_DISABLE_PROGRESS_BARS": "0"}


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.paths.append(self.path)
        file = self.server.folder / self.path.rpartition("/")[2]
        self.body = file.read_bytes() if file.is_file() else b""
        self.send_response(200 if self.body else 404)
        self.send_header("Content-Length", str(len(self.body)))
        self.send_header("ETag", f'"{hashlib.sha256(self.body).hexdigest()}"')
        self.send_header("X-Repo-Commit", catalog.MINILM.revision)
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(self.body)

    def log_message(self, *_):
        pass


def first_use(tmp_path, port):
    settings = {
        "VOICE_REFEREE_CACHE": str(tmp_path / "cache"),
        "HF_HUB_CACHE": str(tmp_path / "hub"),  # Or a copy in the user's own would be taken.
        "HF_ENDPOINT": f"http://127.0.0.1:{port}",
        "no_proxy": "127.0.0.1",
    }
    return {"env": os.environ | settings | BARS_WITHOUT_A_TERMINAL, "cwd": tmp_path}


def test_a_model_is_fetched_once_at_its_pinned_revision(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.folder, server.paths = hub.fetch(catalog.MINILM), []
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        options = first_use(tmp_path, server.server_port)
        first = run(*JUDGE, **options)
        asked, server.paths = server.paths, []
        again = events_of(*JUDGE, **options)
        server.shutdown()
    assert first.returncode == 0 and "100%" in first.stderr
    assert asked and all(f"/resolve/{catalog.MINILM.revision}/" in path for path in asked)
    assert again[-1]["verdict"] == "flawless" and not server.paths


@pytest.fixture
def offline(tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        yield first_use(tmp_path, deaf.getsockname()[1])


def test_no_network_on_first_use_is_one_line(offline):
    done = run(*JUDGE, **offline)
    assert done.returncode == 2 and not done.stdout
    [line] = done.stderr.splitlines()
    assert "no network" in line


def test_a_carried_models_folder_needs_no_network(tmp_path, offline):
    assert run("models", "--demo", "--to", tmp_path / "models").returncode == 0
    assert events_of(*JUDGE, **offline)[-1]["verdict"] == "flawless"
    assert "not fetched yet: 970 MB" in run("models", "--list", **offline).stdout


def test_an_interrupted_install_leaves_no_model(tmp_path):
    def interrupted(scratch):
        (scratch / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        shelf.install("model", interrupted, tmp_path)
    assert not (tmp_path / "model").exists()
    folder = shelf.install("model", lambda scratch: (scratch / "whole").touch(), tmp_path)
    assert [file.name for file in folder.iterdir()] == ["whole"]


def test_a_damaged_model_is_named(tmp_path):
    (tmp_path / "encoder.onnx").write_text("not a graph")
    with pytest.raises(RefereeError, match="damaged"):
        open_graph(tmp_path / "encoder.onnx")


def test_the_demo_needs_under_350_mb():
    assert sum(model.download_mb for model in catalog.DEMO_MODELS) < 350
