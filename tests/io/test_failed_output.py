"""A full disk, a reader that stops and a killed run: each ends in plain words, and leaves nothing half written."""

import os
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

import acrowiki
from runs import write_json, write_text

ACROWIKI = [sys.executable, "-m", "acrowiki"]
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It needs /dev/full, or a limit on the size of files")


@pytest.fixture
def made(command, weak_data):
    assert command(*weak_data()).exit_code == 0


def only_error(result):
    """The one line that a failure may add to the notices."""
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    assert "Exception ignored" not in result.stderr
    (error,) = (line for line in result.stderr.splitlines() if line.startswith("Error: "))
    return error


@on_linux
@pytest.mark.parametrize(
    "words",
    [
        ["query", "out", "SELECT 1", "--format", "csv"],
        ["query", "out", "FROM range(100000)", "--format", "json"],
        ["sentences", "dump.xml", "--lang", "en"],
        ["dictionary", "check", "terms.json"],
        ["expand", "rule/first", "The CB lent.", "--dictionary", "terms.json"],
        ["--help"],
    ],
    ids=" ".join,
)
def test_a_full_disk_under_standard_output_is_an_error(made, words):
    with Path("/dev/full").open("wb") as full:
        result = subprocess.run([*ACROWIKI, *words], stdout=full, stderr=subprocess.PIPE, encoding="utf-8")
    assert "Standard output: cannot be written (No space left on device)" in only_error(result)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe as any other fault")
def test_a_reader_that_stops_ends_an_endless_query_quietly(made):
    words = [*ACROWIKI, "query", "out", f"SELECT range AS n FROM range({10**15})", "--format", "csv"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert [process.stdout.readline() for _ in range(3)] == [b"n\n", b"0\n", b"1\n"]
        process.stdout.close()
        assert process.stderr.read() == b""


@on_linux
@pytest.mark.parametrize(("acronyms", "room"), [(1, 0), (1, 300), (1, 3000), (20, 3000), (2000, 50_000)])
def test_a_full_disk_under_a_workbook_is_an_error(acronyms, room):
    import resource

    write_json("terms.json", {f"CB{number}": [f"central bank {number}"] for number in range(acronyms)})
    acrowiki.check_dictionary("terms.json", fix="out/fixed.xlsx")
    before = Path("out/fixed.xlsx").read_bytes()
    result = subprocess.run(
        [*ACROWIKI, "dictionary", "check", "terms.json", "--fix", "out/fixed.xlsx"],
        capture_output=True,
        encoding="utf-8",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert all(words in only_error(result) for words in ("fixed.xlsx", "free space"))
    assert [path.read_bytes() for path in Path("out").glob("fixed*")] == [before]
    assert openpyxl.load_workbook("out/fixed.xlsx").active.max_row == acronyms + 1


def stopped_while_writing(*words):
    """A process that has written its file but not yet moved it into place, and goes on when it is given a line."""
    pause = "import os; os.fsync = lambda _: (print(flush=True), input()); from acrowiki.cli.main import main; main()"
    process = subprocess.Popen([sys.executable, "-c", pause, *words], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    process.stdout.readline()
    return process


def results():
    return sorted(path.name for path in Path("results").glob("[!.]*"))


@pytest.mark.parametrize(
    ("words", "written"),
    [
        ("export out --to csv --out results/rows[1].csv", ["rows[1].csv"]),
        ("export out --to sdu --split 0.5 --out results", ["dev.json", "diction.json", "train.json"]),
        ("expand rule/first --dictionary terms.json --file a.txt --json --out results", ["a.txt.jsonl"]),
    ],
)
def test_the_next_run_clears_what_a_killed_one_left(command, made, words, written):
    write_text("a.txt", "The CB lent.")
    with stopped_while_writing(*words.split()) as process:
        process.kill()
    assert [Path(name).suffix for name in results()] == [".partial"]
    mine = write_text(f"results/mine.{process.pid}.partial", "Mine.")
    assert command(*words.split()).exit_code == 0
    assert results() == sorted([*written, mine.name])


def test_the_partial_file_of_a_living_run_is_left_to_it(command, made):
    words = "export out --to csv --out results/rows.csv".split()
    with stopped_while_writing(*words) as process:
        assert command(*words).exit_code == 0
        process.communicate(b"\n")
    assert process.returncode == 0
    assert results() == ["rows.csv"]
