"""Fetching and keeping models. The hub here is a server of the test's own."""

import os
import re
import shutil
import socket
import subprocess
import sys

import onnx
import pytest

from tests.support.command import events_of, run
from tests.support.hub import first_use, own_hub
from tests.support.terminal import Terminal
from voice_referee.errors import RefereeError
from voice_referee.store import catalog, hub, manifest, model_folders
from voice_referee.store.runtime import open_graph

JUDGE = ("judge", "--pile", "rat", "--text", "a rat", "--json")
WEIGHTS = "model_quantized.onnx"


@pytest.fixture
def server():
    with own_hub(hub.fetch(catalog.meaning_model())) as server:
        server.size = sum(
            (server.folder / file.split("/")[-1]).stat().st_size for file in catalog.meaning_model().files
        )
        yield server


def test_a_model_is_fetched_once_at_its_pinned_revision(tmp_path, server):
    options = first_use(tmp_path, server.server_port)
    assert events_of(*JUDGE, **options)[-1]["verdict"] == "flawless"
    asked, server.paths = server.paths, []
    assert asked and all(f"/resolve/{catalog.meaning_model().revision}/" in path for path in asked)
    assert events_of(*JUDGE, **options)[-1]["verdict"] == "flawless" and not server.paths


@pytest.mark.linux
def test_a_terminal_shows_how_far_a_download_is(tmp_path, server):
    with Terminal(*JUDGE, env=first_use(tmp_path, server.server_port)["env"]) as terminal:
        assert terminal.wait_for_exit() == 0
    shown = re.findall(rb"Downloading all-MiniLM-L6-v2 \(24 MB\): +(\d+)%", terminal.output)
    assert len(set(shown)) > 10 and int(shown[-1]) > 95


def test_an_interrupted_download_goes_on_where_it_stopped(tmp_path, server):
    options = first_use(tmp_path, server.server_port)
    server.drops_at = [5_000_000, 9_000_000, 9_000_000]  # The first drop is got over; then nothing comes.
    first = run(*JUDGE, **options)
    assert first.returncode == 2 and "no network" in first.stderr
    assert events_of(*JUDGE, **options)[-1]["verdict"] == "flawless"
    assert server.sent == server.size


def test_a_server_that_cannot_resume_sends_it_all_again(tmp_path, server):
    server.resumes, server.drops_at = False, [5_000_000]
    assert events_of(*JUDGE, **first_use(tmp_path, server.server_port))[-1]["verdict"] == "flawless"


def test_a_file_that_arrives_changed_is_not_kept(tmp_path, server):
    options = first_use(tmp_path, server.server_port)
    server.tamper = lambda body: body[:-1] + b"!"
    assert "did not arrive whole" in run(*JUDGE, **options).stderr
    server.tamper = bytes
    assert events_of(*JUDGE, **options)[-1]["verdict"] == "flawless"


def test_a_truncated_model_is_named_and_fetched_again(tmp_path, server):
    options = first_use(tmp_path, server.server_port, catalog.meaning_model())
    [file] = tmp_path.rglob(WEIGHTS)
    os.truncate(file, 1000)
    done = run(*JUDGE, **options)
    assert done.returncode == 0 and f"{WEIGHTS} is damaged" in done.stderr
    assert file.read_bytes() == (server.folder / WEIGHTS).read_bytes()


def overwrite_the_middle(path):
    with path.open("r+b") as file:
        file.seek(path.stat().st_size // 2)
        file.write(b"damage")


@pytest.mark.parametrize(
    "harm",
    [
        lambda path: os.truncate(path, path.stat().st_size - 1),
        lambda path: os.truncate(path, 0),
        overwrite_the_middle,
        os.remove,
    ],
    ids=["a byte short", "empty", "overwritten", "gone"],
)
def test_harm_to_any_file_of_a_model_is_found(tmp_path, harm):
    whole = hub.fetch(catalog.quick_whisper())
    copy = shutil.copytree(whole, tmp_path / "copy", copy_function=shutil.copyfile)
    for file in sorted(copy.iterdir()):
        assert manifest.damaged_file(copy) is None
        harm(file)
        found = manifest.damaged_file(copy)
        assert found == file.name or (found and file.name == manifest.NAME)  # It may then list any name.
        shutil.copy2(whole / file.name, file)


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


def test_a_damaged_model_is_named_when_it_cannot_be_fetched(tmp_path, offline):
    folder = shutil.copytree(
        hub.fetch(catalog.meaning_model()), tmp_path / "models" / hub.folder_name(catalog.meaning_model())
    )
    os.truncate(folder / "tokenizer.json", 10)
    [line] = run(*JUDGE, **offline).stderr.splitlines()
    assert "tokenizer.json is damaged" in line and "no network" in line


def test_a_carried_models_folder_needs_no_network(tmp_path, offline):
    assert run("models", "--demo", "--to", tmp_path / "models").returncode == 0
    assert events_of(*JUDGE, **offline)[-1]["verdict"] == "flawless"
    assert "not fetched yet: 970 MB" in run("models", "--list", **offline).stdout


def test_an_interrupted_install_leaves_no_model(tmp_path):
    def interrupted(scratch):
        (scratch / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        model_folders.install("model", interrupted, tmp_path)
    assert not (tmp_path / "model").exists()
    folder = model_folders.install("model", lambda scratch: (scratch / "whole").touch(), tmp_path)
    assert {file.name for file in folder.iterdir()} == {"whole", manifest.NAME}


def test_a_graph_that_does_not_load_is_named(tmp_path):
    (tmp_path / "encoder.onnx").write_text("not a graph")
    with pytest.raises(RefereeError, match=r"cannot load .*encoder\.onnx"):
        open_graph(tmp_path / "encoder.onnx")


def test_every_quantised_product_states_its_zero_points():
    """Or ONNX Runtime aborts on older x86 processors, as `script/check_x86.py` shows."""
    graph = onnx.load(hub.fetch(catalog.quick_whisper()) / "encoder.onnx", load_external_data=False).graph
    assert {len(node.input) for node in graph.node if node.op_type == "DynamicQuantizeMatMul"} == {4}


def test_the_demo_needs_under_350_mb():
    assert sum(model.download_mb for model in catalog.demo_models()) < 350


def test_a_live_start_loads_nothing_that_only_downloads_and_files_need():
    program = (
        "import sys, voice_referee.api as api, voice_referee.session.session;"
        "api.Models(api.Settings(careful=False)).engine(live=True); print(*sys.modules)"
    )
    hub.fetch(catalog.quick_whisper())
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "onnxruntime" in loaded
    assert not {"av", "filelock", "huggingface_hub", "onnx", "pooch"} & set(loaded)
