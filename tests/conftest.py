from functools import cache
from itertools import count
from pathlib import Path

import pytest
from click.testing import CliRunner

import acrowiki
import dumps
import tiny
from acrowiki.cli.main import acrowiki as commands
from acrowiki.sources import pieces
from model_hub import serving_a_model
from runs import Recorder, Run, write_json
from server import serving


@pytest.fixture(autouse=True)
def home(tmp_path, tmp_path_factory, monkeypatch):
    """Each test works in an empty folder, and has an empty cache."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("ACROWIKI_HOME", str(folder))
    monkeypatch.delenv("ACROWIKI_NOTE_FOLDER", raising=False)
    monkeypatch.delenv("ACROWIKI_CONTACT", raising=False)
    monkeypatch.chdir(tmp_path)
    return folder


@pytest.fixture
def build(tmp_path):
    """Make weak data with the paper's recipe, each time in a new folder.

    `source` is one article's wikitext, or paths. `dictionary` is its entries, or what DICT takes.
    """
    numbers = count(1)

    def run(source, dictionary, **options):
        place = tmp_path / f"run-{next(numbers)}"
        options = {"lang": "en", "recipe": "paper", "workers": 1, "out": place / "out"} | options
        if isinstance(source, str):
            source = dumps.write(place / "dump.xml", dumps.pages(source), lang=options["lang"])
        if isinstance(dictionary, dict):
            dictionary = write_json(place / "terms.json", dictionary)
        monitor = Recorder()
        data = acrowiki.build_weak_data(dumps=source, dictionaries=dictionary, monitor=monitor, **options)
        return Run(data.folder, monitor)

    return run


@pytest.fixture
def small_pieces(monkeypatch):
    """Cut small files into many pieces, and give those to real workers."""
    monkeypatch.setattr(pieces, "SMALLEST", 1_000)
    monkeypatch.setattr(pieces, "HANDED_OVER", 8_000)


@pytest.fixture
def command():
    """Run the command in this process. What would be a traceback is raised here, and fails the test."""

    def run(*words):
        return CliRunner().invoke(commands, list(map(str, words)), catch_exceptions=False)

    return run


@pytest.fixture
def refused(command):
    """Run a command that must fail, and give its message."""

    def run(*words):
        result = command(*words)
        assert result.exit_code != 0
        assert result.stdout == ""
        _, error, message = result.stderr.partition("Error: ")
        assert error
        return message

    return run


@pytest.fixture
def weak_data():
    """The words of a command that succeeds, with dump.xml, terms.json and the folder out.

    An option added after them takes the place of theirs; `dump` and `dictionary` replace the files.
    """
    texts = [f"The central bank opened branch {n}. Its control board met {n} times." for n in range(1, 13)]
    dumps.write(Path("dump.xml"), dumps.pages(*texts))
    write_json("terms.json", {"CB": ["central bank", "control board", "citizens band"]})

    def words(*options, dump="dump.xml", dictionary="terms.json"):
        files = ["--dump", dump, "--dictionary", dictionary, "--out", "out"]
        return ["weak-data", "--lang", "en", "--recipe", "paper", *files, *options]

    return words


@pytest.fixture
def server(monkeypatch):
    for name in "NO_PROXY", "no_proxy":
        monkeypatch.setenv(name, "127.0.0.1")
    with serving() as running:
        yield running


@pytest.fixture
def model_hub(monkeypatch, tmp_path_factory):
    with serving_a_model(monkeypatch, tmp_path_factory.mktemp("hub")) as running:
        yield running


@pytest.fixture(scope="session")
def encoder(tmp_path_factory):
    """The folder of a tiny encoder of a family."""
    import torch

    torch.set_num_threads(1)  # more only wait for each other at this size
    return cache(lambda family="t5": tiny.save_encoder(family, tmp_path_factory.mktemp(family)))


@pytest.fixture
def train(encoder):
    """Train a tiny T5 on the CPU into the folder `model`, by default on task/train.json. Give the folder."""

    def run(settings=None, **options):
        if "labeled" not in options and "weak" not in options:
            options["labeled"] = tiny.write_task("task", tiny.rows(6))
        options = (
            {"out": "model", "device": "cpu"}
            | ({} if "init" in options else {"encoder": encoder(), "config": "paper"})
            | options
        )
        return acrowiki.train(settings=tiny.FAST | (settings or {}), **options).folder

    return run
