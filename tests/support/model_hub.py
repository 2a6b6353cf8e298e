"""A Hugging Face Hub on the loopback interface, which has the one model team/tiny."""

import hashlib
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import huggingface_hub


class _Hub(BaseHTTPRequestHandler):
    """Serves one model as the Hugging Face Hub does."""

    def do_HEAD(self):
        self._answer()

    def do_GET(self):
        self.wfile.write(self._answer())

    def _answer(self):
        files, path = self.server.files, self.path.partition("?")[0]
        self.server.asked.append(f"{self.command} {path}")
        ids = {name: hashlib.sha1(content).hexdigest() for name, content in files.items()}
        name = path.partition("/resolve/")[2].partition("/")[2]
        if "/resolve/" in path:
            body = files[name]
        elif "/tree/" in path:
            tree = [{"type": "file", "path": name, "size": len(files[name]), "oid": ids[name]} for name in files]
            body = json.dumps(tree).encode()
        else:
            siblings = [{"rfilename": name} for name in files]
            body = json.dumps({"id": "team/tiny", "sha": "a" * 40, "siblings": siblings}).encode()
        self.send_response(200 if "team/tiny" in path else 404)
        for header in {"Content-Length": len(body), "ETag": ids.get(name, ""), "X-Repo-Commit": "a" * 40}.items():
            self.send_header(*header)
        self.end_headers()
        return body

    def log_message(self, *_):
        pass


@contextmanager
def serving_a_model(monkeypatch, cache):
    """The server has `files`, by name, and notes what it was `asked`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Hub) as server:
        server.files = {}
        server.asked = []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_address[1]}"
        template = url + "/{repo_id}/resolve/{revision}/{filename}"
        changes = {"ENDPOINT": url, "HUGGINGFACE_CO_URL_TEMPLATE": template, "HF_HUB_CACHE": str(cache)}
        for name, value in (changes | {"HF_HUB_OFFLINE": False}).items():
            monkeypatch.setattr(huggingface_hub.constants, name, value)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        yield server
        server.shutdown()


def files_of(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and ".work" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
