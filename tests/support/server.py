"""An HTTP server on the loopback interface. It can lay out dumps as Wikimedia does, and misbehave."""

import hashlib
import json
import re
import threading
import time
from collections import defaultdict
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

EXPORTS = "other/mediawiki_content_current/"


class Server(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.files = {}
        """Content by path, with no slash in front. A path that ends in a slash lists its folder."""
        self.failures = []
        """Statuses that answer the next requests, whatever they ask for."""
        self.faults = defaultdict(list)
        """By path, what goes wrong with the next GETs: a status, a status and its Retry-After, "cut",
        "garbled", "no range", "wrong range", or an Event that the second half of the answer waits for."""
        self.requests = []
        """The path and headers of each GET."""
        self.times = defaultdict(list)
        self.knows_head = self.lists_folders = self.gives_lengths = True
        self.connections = 0
        self.lock, self.gates = threading.Lock(), []

    def gate(self, path):
        """Hold back half of the next answer for `path`, until the Event that this gives is set."""
        self.gates.append(gate := threading.Event())
        self.faults[path].append(gate)
        return gate

    def ranges(self, path):
        return [headers["Range"] for asked, headers in self.requests if asked == path]

    def publish_legacy(self, date, parts, *, status="done", facts=("size", "md5", "sha1"), root="", job=None):
        """Give the paths of the parts. Their indexes and their combined file are listed too, but never served."""
        folder, stem = f"{root}enwiki/{date}", f"enwiki-{date}-pages-articles-multistream"

        def listed(name, content):
            known = {"size": len(content)} | {kind: hashlib.new(kind, content).hexdigest() for kind in ("md5", "sha1")}
            return {name: {"url": f"/enwiki/{date}/{name}"} | {fact: known[fact] for fact in facts}}

        files, paths = {}, []
        for number, content in enumerate(parts, 1):
            pages = f"p{number}00p{number}99"
            files |= listed(f"{stem}-index{number}.txt-{pages}.bz2", b"index")
            files |= listed(name := f"{stem}{number}.xml-{pages}.bz2", content)
            paths.append(f"{folder}/{name}")
        jobs = {job or "articlesmultistreamdump": {"status": status, "files": files}, "noop": {"status": "waiting"}}
        if not job:
            jobs["articlesmultistreamdumprecombine"] = {"status": status, "files": listed(f"{stem}.xml.bz2", b"all")}
        self.files |= dict(zip(paths, parts, strict=True))
        self.files[f"{folder}/dumpstatus.json"] = json.dumps({"jobs": jobs}).encode("utf-8")
        self.files[f"{root}enwiki/latest/enwiki-latest-md5sums.txt"] = b""
        return paths

    def publish_export(self, date, parts, *, is_complete=True, root=EXPORTS):
        folder = f"{root}enwiki/{date}/xml/bzip2"
        files = {f"enwiki-{date}-p{n}00p{n}99.xml.bz2": content for n, content in enumerate(parts, 1)}
        self.files |= {f"{folder}/{name}": content for name, content in files.items()}
        if is_complete:
            sums = "".join(f"{hashlib.sha256(content).hexdigest()}  {name}\n" for name, content in files.items())
            self.files[f"{folder}/SHA256SUMS"] = sums.encode("utf-8")
        return [f"{folder}/{name}" for name in files]

    def content(self, path):
        if not path.endswith("/"):
            return self.files.get(path)
        names = {re.match("[^/]*/?", name[len(path) :])[0] for name in self.files if name.startswith(path)}
        links = "".join(f'<a href="{name}">{name}</a> 01-Jan-2026 00:00 -\n' for name in ["../", *sorted(names)])
        return f"<html><pre>{links}</pre></html>".encode() if names and self.lists_folders else None

    def handle_error(self, *_):
        """A client that was killed on purpose resets its connection."""


class _Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        body = self.server.content(self.path.removeprefix("/"))
        self._begin(501 if not self.server.knows_head else 404 if body is None else 200, body or b"")

    def do_GET(self):
        server, path = self.server, self.path.removeprefix("/")
        server.requests.append((path, self.headers))
        server.times[path].append(time.monotonic())
        faults = server.failures or server.faults[path]
        fault, body, headers = faults.pop(0) if faults else None, server.content(path), {}
        start = re.match(r"bytes=(\d+)-(\d*)", self.headers["Range"] or "")
        if isinstance(fault, tuple):
            fault, headers["Retry-After"] = fault
        if isinstance(fault, int) or body is None:
            status, body = fault or 404, b"<html>Not now</html>"
        elif not start or fault == "no range":
            status = 200
        elif int(start[1]) >= len(body):
            status, body = 416, b""
        else:
            first, last = 0 if fault == "wrong range" else int(start[1]), int(start[2] or len(body) - 1)
            headers["Content-Range"] = f"bytes {first}-{last}/{len(body)}"
            status, body = 206, body[first : last + 1]
        self._begin(status, body, headers)
        half = len(body) // 2
        with self._counted(), suppress(OSError):
            self.wfile.write(body[:half])
            if isinstance(fault, threading.Event):
                fault.wait()
        if fault != "cut":
            self.wfile.write(body[half:][::-1] if fault == "garbled" else body[half:])

    @contextmanager
    def _counted(self):
        with self.server.lock:
            self.server.connections += 1
        yield
        with self.server.lock:
            self.server.connections -= 1

    def _begin(self, status, body, headers=None):
        self.send_response(status)
        if self.server.gives_lengths:
            self.send_header("Content-Length", str(len(body)))
        for name, value in (headers or {}).items():
            if self.server.gives_lengths or name != "Content-Range":
                self.send_header(name, value)
            else:
                self.send_header(name, value.partition("/")[0] + "/*")
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    with Server() as server:
        thread = threading.Thread(target=server.serve_forever, args=[0.01])
        thread.start()
        try:
            yield server
        finally:
            for gate in server.gates:
                gate.set()
            server.shutdown()
            thread.join()
