"""Downloading from other places: the user's contact, a named mirror, proxies, and wikis with odd names."""

import os
import socket
import socketserver
import threading
from pathlib import Path

import pytest

import acrowiki
import dumps
from acrowiki.io import download as fetch
from acrowiki.io import http_client
from acrowiki.sources.wikimedia import catalogue
from acrowiki.sources.wikimedia import download as downloading
from mirrors import OTHER, contents, download
from runs import Recorder

DOWNLOAD = "download", "dump", "--lang", "en"
ACCEPTED = b"\5\0"


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch, server):
    for name in list(os.environ):
        if name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("NO_PROXY", "unused.invalid")  # with no such variable, the system's proxies would be used
    for module in catalogue, downloading:
        monkeypatch.setattr(module, "WIKIMEDIA", server.url)
    monkeypatch.setitem(catalogue.MIRRORS, "accum", f"{server.url}/copy")
    monkeypatch.setattr(fetch, "FIRST_WAIT", 0.001)
    server.publish_legacy("20260801", OTHER)


def agents(server):
    return {headers["User-Agent"] for _, headers in server.requests}


@pytest.mark.parametrize(
    ("contact", "sent"),
    [
        ("me@team.example", "(me@team.example)"),
        (" https://team.example/Me_(bot)\n", r"(https://team.example/Me_\(bot\))"),
    ],
)
def test_the_users_contact_is_in_every_request(command, server, monkeypatch, contact, sent):
    monkeypatch.setenv("ACROWIKI_CONTACT", contact)
    assert "ACROWIKI_CONTACT" not in command(*DOWNLOAD).stderr
    (agent,) = agents(server)
    assert sent in agent


def test_no_contact_is_invented_and_one_is_asked_for(command, server):
    result = command(*DOWNLOAD)
    assert (result.exit_code, result.stderr.count("ACROWIKI_CONTACT")) == (0, 1)
    (agent,) = agents(server)
    assert "@" not in agent
    assert "://" not in agent


def test_a_refusal_asks_for_a_contact_only_if_there_is_none(refused, server, monkeypatch):
    server.failures = [403, 403]
    assert "ACROWIKI_CONTACT" in refused(*DOWNLOAD)
    monkeypatch.setenv("ACROWIKI_CONTACT", "me@team.example")
    assert "ACROWIKI_CONTACT" not in refused(*DOWNLOAD)


@pytest.mark.parametrize("contact", ["me", "zoé@team.example", "me@team.example\nAccept: none"])
def test_a_contact_that_cannot_be_sent_is_refused(refused, server, monkeypatch, contact):
    monkeypatch.setenv("ACROWIKI_CONTACT", contact)
    assert "ACROWIKI_CONTACT" in refused(*DOWNLOAD)
    assert not server.requests


def test_a_mirror_is_known_by_its_name(refused, server):
    server.publish_legacy("20260701", OTHER, root="copy/dumps/")
    folder = download(mirror="accum")
    assert (folder.name, contents(folder)) == ("20260701", OTHER)
    assert "a name: accum" in refused(*DOWNLOAD, "--mirror", "acum")


@pytest.mark.parametrize("mirror", [None, "accum"])
def test_a_large_download_from_wikimedia_names_the_mirror(server, monkeypatch, mirror):
    monkeypatch.setattr(downloading, "_WORTH_A_MIRROR", 100)
    monkeypatch.setattr(downloading, "WIKIMEDIA", f"{server.url}/enwiki")  # the mirror lies on the same server
    server.publish_legacy("20260801", OTHER, root="copy/")
    monitor = Recorder()
    download(mirror=mirror, monitor=monitor)
    assert any("--mirror accum" in notice for notice in monitor.notices) == (mirror is None)


class _Socks(socketserver.StreamRequestHandler):
    """SOCKS 5 with no password. Whatever address it is asked for, it connects to the test's own server."""

    def handle(self):
        self.rfile.read(self.rfile.read(2)[1])
        self.wfile.write(self.server.greeting)
        if self.server.greeting == ACCEPTED:
            request = self.rfile.read(10)
            self.server.ports.append(int.from_bytes(request[-2:]))
            self.wfile.write(b"\5\0\0\1" + bytes(6))
            with socket.create_connection(self.server.target) as target:
                target.sendall(b"".join(iter(self.rfile.readline, b"\r\n")) + b"\r\n")
                while block := target.recv(1 << 16):
                    self.wfile.write(block)


@pytest.fixture
def proxy(server):
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Socks) as running:
        running.target = server.server_address
        running.address = f"127.0.0.1:{running.server_address[1]}"
        running.greeting = ACCEPTED
        running.ports = []
        threading.Thread(target=running.serve_forever, args=[0.01]).start()
        yield running
        running.shutdown()


@pytest.mark.parametrize("scheme", ["socks5", "socks5h"])
def test_a_dump_comes_through_a_socks_proxy(server, proxy, monkeypatch, scheme):
    monkeypatch.setenv("ALL_PROXY", f"{scheme}://{proxy.address}")
    assert contents(download()) == OTHER
    assert len(proxy.ports) >= len(server.requests)
    assert set(proxy.ports) == {server.server_address[1]}


def test_a_proxy_that_speaks_no_socks_is_named(refused, proxy, monkeypatch):
    proxy.greeting = b"HTTP/1.1 400 Bad Request\r\n\r\n"
    monkeypatch.setenv("ALL_PROXY", f"socks5://{proxy.address}")
    assert "ALL_PROXY" in refused(*DOWNLOAD)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("ALL_PROXY", "socks4://me:secret@127.0.0.1:1"),
        ("HTTPS_PROXY", "http://127.0.0.1:secret"),
        ("NO_PROXY", "[::1"),
    ],
)
def test_a_proxy_setting_that_cannot_be_used_is_named_but_not_shown(refused, monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    message = refused(*DOWNLOAD)
    assert name in message.partition(". ")[0]
    assert "secret" not in message


def test_missing_certificates_are_named(refused, monkeypatch):
    http_client._certificates.cache_clear()
    monkeypatch.setenv("SSL_CERT_FILE", "gone.pem")
    assert "SSL_CERT_FILE" in refused(*DOWNLOAD)


@pytest.mark.parametrize(
    ("lang", "wiki"),
    [
        ("be-tarask", "be_x_oldwiki"),
        ("gsw", "alswiki"),
        ("als", "alswiki"),
        ("nb", "nowiki"),
        ("map-bms", "map_bmswiki"),
    ],
)
def test_a_dump_is_found_under_its_databases_name(server, lang, wiki):
    server.files = {path.replace("enwiki/", f"{wiki}/"): content for path, content in server.files.items()}
    assert acrowiki.download_dump(lang=lang).parent.name == wiki


@pytest.mark.parametrize(
    ("database", "declared", "lang", "agrees"),
    [
        ("be_x_oldwiki", "be-tarask", "be-tarask", True),
        ("be_x_oldwiki", "en", "be-tarask", True),
        ("be_x_oldwiki", "be-tarask", "be", False),
        ("nowiki", "nb", "no", True),
        ("nowiki", "nb", "nb", True),
        ("nowiki", "nb", "nn", False),
        ("simplewiki", "en", "simple", True),
        ("mywiki", "fr", "fr", True),
        ("handbook", "pt-BR", "pt-br", True),
        ("handbook", "fr", "es", False),
    ],
)
def test_rows_keep_their_url_if_the_header_names_the_language_in_any_way(build, database, declared, lang, agrees):
    xml = dumps.plain(dumps.pages("The central bank lent."), declared)
    Path("dump.xml").write_bytes(xml.replace(f">{declared}wiki<".encode(), f">{database}<".encode()))
    run = build(Path("dump.xml"), {"CB": ["central bank"]}, lang=lang)
    assert [row["url"] is not None for row in run.rows] == [agrees]
    assert any(f"--lang {declared}." in warning for warning in run.monitor.warnings) != agrees
