import hashlib
import io
import os
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest

from voice_referee.errors import RefereeError
from voice_referee.hearing import vosk_models
from voice_referee.hearing.vosk_models import find_model
from voice_referee.language.folders import language_data
from voice_referee.store import manifest, model_folders

ENGLISH = "vosk-model-small-en-us-0.15"
WEIGHTS = bytes(range(256)) * 1000


def archive(folder=ENGLISH, weights=WEIGHTS):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as packed:
        packed.writestr(zipfile.ZipInfo(f"{folder}/am/final.mdl"), weights)
    return data.getvalue()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        status, body, sent = self.server.answers.pop(0)
        self.send_response(status if self.path == f"/{ENGLISH}.zip" else 404)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[:sent])

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICE_REFEREE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setitem(
        language_data("hearing.toml")["vosk"], "hash", f"md5:{hashlib.md5(archive()).hexdigest()}"
    )
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(
        model_folders, "search_path", lambda: (tmp_path / "models", tmp_path / "cache" / "models")
    )
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.answers = []
        monkeypatch.setattr(vosk_models, "DOWNLOADS", f"http://127.0.0.1:{server.server_port}/")
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_the_english_model_is_downloaded_once_with_progress(server, capsys):
    server.answers = [(200, archive(), None)]
    folder = find_model(None)
    assert {path.name for path in folder.parent.iterdir()} == {ENGLISH, manifest.NAME}
    assert {path.name for path in folder.iterdir()} == {"am"}
    assert (folder / "am" / "final.mdl").read_bytes() == WEIGHTS
    printed = capsys.readouterr()
    assert "100%" in printed.err and not printed.out
    assert find_model(None) == folder


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ((200, archive(), 100_000), "did not arrive whole"),
        ((200, archive().replace(b"abc", b"abd", 1), None), "did not arrive whole"),
        ((200, b"<html>Log in to the hotel's network</html>", None), "did not arrive whole"),
        ((200, archive("something-else"), None), "did not arrive whole"),
        ((200, archive(weights=b"other weights"), None), "did not arrive whole"),
        ((404, b"", None), "refused"),
    ],
    ids=["interrupted", "damaged", "login page", "other archive", "other contents", "gone"],
)
def test_a_failed_download_leaves_no_model_and_can_be_repeated(server, answer, cause):
    server.answers = [answer, (200, archive(), None)]
    with pytest.raises(RefereeError, match=cause):
        find_model(None)
    assert model_folders.find(ENGLISH) is None
    assert (find_model(None) / "am" / "final.mdl").read_bytes() == WEIGHTS


def test_a_truncated_model_is_downloaded_again(server):
    server.answers = [(200, archive(), None)] * 2
    os.truncate(find_model(None) / "am" / "final.mdl", 10)
    assert (find_model(None) / "am" / "final.mdl").read_bytes() == WEIGHTS


def test_no_network_is_named(server):
    server.shutdown()
    server.server_close()
    with pytest.raises(RefereeError, match=r"no network connection.*into models/"):
        find_model(None)


def test_a_model_is_found_by_name_or_path_also_when_unpacked_twice_over(tmp_path):
    folder = tmp_path / "models" / "german"
    (folder / "am").mkdir(parents=True)
    (tmp_path / "models" / ENGLISH / ENGLISH).mkdir(parents=True)
    assert find_model("german") == find_model(str(folder)) == folder
    assert find_model(None) == tmp_path / "models" / ENGLISH / ENGLISH
    with pytest.raises(RefereeError, match="no Vosk model 'french'"):
        find_model("french")
