"""`download sdu22`, with invented files in place of the shared task's, and the catalogue pointed at them."""

import hashlib
import json
import re
from pathlib import Path

import pytest

import acrowiki
from acrowiki.dictionary import catalogue
from acrowiki.io import download as fetch
from runs import snapshot, write_text

DICTIONARIES = {
    "english/legal": {"CB": ["control board", "central bank"]},
    "english/scientific": {"CB": ["conduction band", "central bank"]},
    "french": {"BC": ["banque centrale"]},
    "spanish": {"BC": ["banco central"]},
}
FILES = {
    f"{folder}/{name}.json": json.dumps(entries if name == "diction" else [folder, name]).encode("utf-8")
    for folder, entries in DICTIONARIES.items()
    for name in ("diction", "train", "dev", "test")
}
FRENCH = "french/diction.json"
TEXT = "The central bank, banque centrale or banco central, agreed."


@pytest.fixture(autouse=True)
def published(monkeypatch, server):
    """The catalogue's entry as it ships."""
    entry = catalogue._sdu22()
    original = dict(entry)
    hashes = {name: hashlib.sha256(content).hexdigest() for name, content in FILES.items()}
    monkeypatch.setitem(entry, "files", hashes)
    monkeypatch.setitem(entry, "url", server.url)
    monkeypatch.setattr(fetch, "FIRST_WAIT", 0.001)
    server.files.update(FILES)
    return original


def mirror_folder(root):
    for name, content in FILES.items():
        write_text(Path(root, name), content.decode("utf-8"))
    return root


def cached(home):
    return {name.as_posix(): content for name, content in snapshot(home / "sdu22").items()}


def test_the_catalogue_pins_a_commit_and_every_file(published):
    assert re.fullmatch(r"https://.*/[0-9a-f]{40}/data", published["url"])
    assert published["files"].keys() == FILES.keys()
    assert all(re.fullmatch("[0-9a-f]{64}", digest) for digest in published["files"].values())


@pytest.mark.parametrize("inner", ["", "data/"], ids=["data folder", "repository"])
@pytest.mark.parametrize("kind", ["folder", "url"])
def test_the_files_reach_the_cache_and_their_licence_is_stated(command, server, home, kind, inner):
    mirror_folder(f"mirror/{inner}")
    server.files = {f"mirror/{inner}{name}": content for name, content in FILES.items()}
    result = command("download", "sdu22", "--mirror", f"{server.url}/mirror/" if kind == "url" else "mirror")
    assert result.exit_code == 0
    assert cached(home) == FILES
    assert result.stdout.strip() == str(home / "sdu22")
    assert "CC BY-NC-SA 4.0" in result.stderr
    assert "non-commercial" in result.stderr
    assert bool(server.requests) == (kind == "url")


def test_only_missing_or_changed_files_are_fetched_again(server, home):
    folder = acrowiki.download_sdu22(mirror=server.url)
    write_text(folder / FRENCH, "{}")
    (folder / "spanish" / "dev.json").unlink()
    server.requests.clear()
    acrowiki.download_sdu22(mirror=server.url)
    assert [path for path, _ in server.requests] == [FRENCH, "spanish/dev.json"]
    assert cached(home) == FILES


@pytest.mark.parametrize("kind", ["folder", "url"])
def test_a_file_with_the_wrong_hash_is_refused_and_not_kept(refused, server, home, kind):
    wrong = write_text(Path(mirror_folder("mirror"), FRENCH), '{"BC": ["autre chose"]}')
    server.files[FRENCH] = wrong.read_bytes()
    message = refused("download", "sdu22", "--mirror", server.url if kind == "url" else "mirror")
    assert FRENCH in message.replace("\\", "/")
    assert "hash" in message
    assert wrong.read_bytes() not in cached(home).values()


@pytest.mark.parametrize(("kind", "cause"), [("folder", "no such file"), ("url", "404")])
def test_a_file_that_the_mirror_lacks_is_named(refused, server, kind, cause):
    Path(mirror_folder("mirror"), FRENCH).unlink()
    del server.files[FRENCH]
    message = refused("download", "sdu22", "--mirror", server.url if kind == "url" else "mirror")
    assert FRENCH in message.replace("\\", "/")
    assert cause in message


def test_a_busy_server_is_asked_again_by_a_client_that_names_itself(server, home):
    server.failures = [429, 503]
    acrowiki.download_sdu22(mirror=server.url)
    assert cached(home) == FILES
    assert len(server.requests) == len(FILES) + 2
    assert all(headers["User-Agent"].startswith("acrowiki/") for _, headers in server.requests)


@pytest.mark.parametrize(("status", "requests"), [(403, 1), (503, fetch.ATTEMPTS)])
def test_a_server_that_keeps_refusing_is_given_up(refused, server, status, requests):
    server.failures = [status] * 100
    message = refused("download", "sdu22", "--mirror", server.url)
    assert server.url in message
    assert f"HTTP {status}" in message
    assert len(server.requests) == requests


@pytest.mark.parametrize(
    ("lang", "choice", "expected"),
    [
        ("en", "sdu22", ["sdu22/legal", "sdu22/scientific"]),
        ("en", "sdu22/scientific", ["sdu22/scientific"]),
        ("fr", "sdu22", ["sdu22/french"]),
        ("es", "sdu22", ["sdu22/spanish"]),
    ],
)
def test_once_downloaded_sdu22_names_the_dictionaries_of_the_language(build, lang, choice, expected):
    acrowiki.download_sdu22(mirror=mirror_folder("mirror"))
    run = build(TEXT, choice, lang=lang)
    assert run.column("dictionary") == expected
    assert "CC BY-NC-SA 4.0" in (run.folder / "README.md").read_text(encoding="utf-8")


def test_the_licence_follows_a_copy_kept_elsewhere(build):
    run = build(TEXT, Path(mirror_folder("mine"), FRENCH), lang="fr")
    assert "CC BY-NC-SA 4.0" in run.manifest["dictionaries"][0]["licence"]


def test_acrowiki_home_moves_the_cache(build, monkeypatch, tmp_path):
    acrowiki.download_sdu22(mirror=mirror_folder("mirror"))
    monkeypatch.setenv("ACROWIKI_HOME", str(tmp_path / "another home"))
    with pytest.raises(acrowiki.AcrowikiError, match="acrowiki download sdu22"):
        build(TEXT, "sdu22")
