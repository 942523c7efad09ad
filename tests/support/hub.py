"""A model hub of the test's own, on loopback, and a user who has fetched nothing from it yet."""

import hashlib
import os
import shutil
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

from tests.support.tables import matcher
from voice_referee.paths import cache_folder
from voice_referee.store import hub


class _Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self._answer(self._body(), 200)

    def do_GET(self):
        server, body = self.server, self._body()
        start = int(self.headers["Range"].removeprefix("bytes=").rstrip("-")) if server.resumes else 0
        self._answer(body, 206 if server.resumes else 200, start)
        part = server.tamper(body)[
            start : server.drops_at.pop(0) if server.drops_at and len(body) > 1e6 else None
        ]
        server.sent += len(part)
        self.wfile.write(part[: server.stalls_at])
        if len(part) > (server.stalls_at or len(part)):
            server.closing.wait()

    def _body(self):
        self.server.paths.append(self.path)
        file = self.server.folder / self.path.rpartition("/")[2]
        return file.read_bytes() if file.is_file() else b""

    def _answer(self, body, status, start=0):
        self.send_response(self.server.failures.pop(0) if self.server.failures else status if body else 404)
        self.send_header("Content-Length", str(len(body) - start))
        self.send_header("ETag", f'"{hashlib.sha256(body).hexdigest()}"')
        self.send_header("X-Repo-Commit", self.path.partition("/resolve/")[2][:40])
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def own_hub(folder):
    """Serves the files of `folder` as any model. Its attributes make it misbehave."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.folder, server.paths, server.sent, server.closing = folder, [], 0, Event()
        server.resumes, server.drops_at, server.failures, server.tamper = True, [], [], bytes
        server.stalls_at = None
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()


def first_use(folder, port, *models, env=None):
    """The options for `run`. The user's cache holds copies of `models`, and no others."""
    matcher()  # Its stored vectors spare each run some seconds.
    shutil.copytree(cache_folder() / "vectors", folder / "cache" / "vectors")
    for model in models:
        shutil.copytree(hub.fetch(model), folder / "cache" / "models" / hub.folder_name(model))
    settings = {
        "VOICE_REFEREE_CACHE": str(folder / "cache"),
        "HF_ENDPOINT": f"http://127.0.0.1:{port}",
        "no_proxy": "127.0.0.1",
    }
    return {"env": (env or os.environ) | settings, "cwd": folder}
