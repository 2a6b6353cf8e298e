"""What the user of the command sees, and what a run that fails leaves behind."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

import dumps
from acrowiki.sources.pieces import HANDED_OVER
from long_runs import has_ended, wait_until
from runs import Run, snapshot, write_json, write_text

ACROWIKI = [sys.executable, "-m", "acrowiki"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals or shell quoting")


def imported_by(*words):
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "acrowiki", *words],
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    return set(re.findall(r"^import time:.*\| +(\w+)", result.stderr, re.MULTILINE))


def test_help_imports_nothing_heavy():
    modules = imported_by("--help")
    assert "click" in modules
    assert not modules & {"pyarrow", "duckdb", "torch"}


def test_weak_data_on_a_file_imports_nothing_that_it_does_not_use(weak_data):
    modules = imported_by(*weak_data())
    assert "pyarrow" in modules
    assert not modules & {"torch", "transformers", "httpx", "dask", "distributed"}


def test_help_lists_the_commands(command):
    listed = command("--help").stdout.partition("Commands:")[2].split()
    assert {"weak-data", "sentences", "query", "download"} <= set(listed)


def test_the_summary_goes_to_standard_output_and_the_rest_to_standard_error(command, weak_data):
    result = command(*weak_data())
    assert result.exit_code == 0
    for line in r"Articles read +12", r"2 kept, 0 frequent, .*1 unseen", r"Rows +20 in out", r"4 over the cap":
        assert re.search(line, result.stdout)
    assert result.stdout.count("[CB]") == 3
    for words in "dump.xml", "terms (1 acronym", "Scanning":
        assert words in result.stderr
        assert words not in result.stdout
    assert "\x1b" not in result.stderr


@posix_only
def test_the_next_command_can_be_pasted(command, weak_data):
    summary = command(*weak_data("--out", "l'été [1]")).stdout
    program, *words = shlex.split(summary.rpartition("Next:")[2])
    result = command(*words)
    assert (program, result.exit_code) == ("acrowiki", 0)
    assert "central bank" in result.stdout


def test_options_reach_the_run(command, weak_data):
    options = "--ns 3 --seed 7 --max-occurrences none --rules swap --workers 1 --no-prefilter"
    assert command(*weak_data(*options.split())).exit_code == 0
    run = Run("out")
    assert run.manifest["settings"].items() >= {"ns": 3, "seed": 7, "max_occurrences": None}.items()
    assert len(run.rows) == 6


@pytest.mark.parametrize("name", ["ports.xml.bz2", "sample.xml"])
def test_the_default_folder_is_named_for_the_source_and_is_never_the_samples(command, name):
    assert command("weak-data", "--lang", "en", "--dump", dumps.write(Path(name), [])).exit_code == 0
    (folder,) = Path("data", "en").iterdir()
    assert folder.name.startswith(name.partition(".")[0])
    assert folder.name != "sample"


def test_sentences_prints_json_lines_in_utf8_whatever_the_locale():
    xml = dumps.multistream([dumps.page(7, "Le port est à Łódź.\n== Été ==\nIl ferme tôt.")], "fr")
    result = subprocess.run(
        [*ACROWIKI, "sentences", "-", "--lang", "fr", "--workers", "1"],
        input=xml,
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        check=True,
    )
    assert [json.loads(line) for line in result.stdout.decode("utf-8").splitlines()] == [
        {"page_id": 7, "title": "Page 7", "section": None, "sentence": "Le port est à Łódź."},
        {"page_id": 7, "title": "Page 7", "section": "Été", "sentence": "Il ferme tôt."},
    ]


def test_query_prints_nothing_but_its_result(command, weak_data):
    command(*weak_data())
    words = ["query", "out", "SELECT count(*) AS n FROM examples", "--format", "csv"]
    result = subprocess.run([*ACROWIKI, *words], capture_output=True, encoding="utf-8", check=True)
    assert (result.stdout, result.stderr) == ("n\n20\n", "")


def test_a_missing_dump_ends_the_process_with_a_message_and_no_traceback(weak_data):
    result = subprocess.run([*ACROWIKI, *weak_data(dump="absent.xml")], capture_output=True, encoding="utf-8")
    assert (result.returncode, result.stdout) == (1, "")
    assert "absent.xml: no such file" in result.stderr
    assert "Traceback" not in result.stderr
    assert not Path("out").exists()


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--ns", "0", "at least 1"),
        ("--ns", "-3", "at least 1"),
        ("--ns", "ten", "integer"),
        ("--max-occurrences", "0", "at least 1"),
        ("--max-occurrences", "many", "--max-occurrences"),
        ("--workers", "0", "at least 1"),
        ("--recipe", "best", "paper"),
        ("--rules", "guess", "swap"),
        ("--lang", "fr_FR.UTF-8", "such as fr"),
        ("--lang", "FR", "such as fr"),
        ("--lang", "french", "not a language code"),
        ("--lang", "../fr", "not a language code"),
        ("--lang", "", "not a language code"),
    ],
)
def test_a_bad_option_is_refused_with_its_value_and_the_cause(refused, weak_data, option, value, cause):
    message = refused(*weak_data(option, value))
    assert value in message
    assert cause in message
    assert not Path("out").exists()


def test_a_header_in_another_language_gets_a_warning_and_is_read(command, weak_data):
    assert "Warning" not in command(*weak_data()).stderr
    result = command(*weak_data("--lang", "fr", "--force"))
    assert result.exit_code == 0
    assert re.search(r"Warning: dump\.xml.*'en'.*'fr'", result.stderr)
    assert Run("out").column("lang") == ["fr"] * 20


@pytest.mark.parametrize(
    ("pages", "words"),
    [
        ([], ["no articles", "pages-articles"]),
        ([dumps.page(1, "The central bank met.", namespace=1)], ["no articles"]),
        (dumps.pages("Nothing is mentioned here."), ["no long form", "same language"]),
        (dumps.pages("The central bank met. " * 2), ["frequent", "--max-occurrences"]),
    ],
    ids=["no pages", "no articles", "unseen", "frequent"],
)
def test_a_run_with_no_rows_says_why_and_what_to_try(command, weak_data, pages, words):
    result = command(*weak_data("--max-occurrences", 2, dump=dumps.write(Path("other.xml"), pages)))
    reason = result.stderr.partition("No rows")[2]
    assert all(word in reason for word in words), result.stderr
    assert (result.exit_code, Run("out").rows) == (0, [])


@pytest.mark.parametrize("name", ["notes.txt", "README.md", "manifest.json", "shards/part-00000.parquet"])
def test_a_folder_with_other_files_is_left_alone(refused, weak_data, name):
    write_json(Path("out", name), {"mine": True})
    before = sorted(Path("out").rglob("*")), snapshot("out")
    message = refused(*weak_data())
    assert message.startswith("out")
    assert Path(name).parts[0] in message
    assert (sorted(Path("out").rglob("*")), snapshot("out")) == before


def test_a_file_is_not_replaced_with_a_folder(refused, weak_data):
    write_text("out", "mine")
    assert "out: this is a file" in refused(*weak_data())
    assert Path("out").read_text(encoding="utf-8") == "mine"


@pytest.mark.parametrize("name", ["notes.txt", "shards/mine.parquet"])
def test_a_file_added_to_a_finished_folder_survives_the_next_run(command, weak_data, name):
    assert command(*weak_data()).exit_code == 0
    added = write_text(Path("out", name), "mine")
    command(*weak_data("--ns", 1))
    assert added.read_text(encoding="utf-8") == "mine"


def test_a_failed_run_leaves_a_finished_folder_intact_and_no_worker(command, refused, weak_data, small_pieces):
    command(*weak_data("--workers", 1))
    before, children = snapshot("out"), psutil.Process().children()
    dumps.write(Path("more.xml"), dumps.pages(*["The central bank met."] * 40, first=12))
    assert "page 12" in refused(*weak_data("--dump", "more.xml", "--workers", 2))
    assert psutil.Process().children() == children
    assert snapshot("out") == before
    assert command("query", "out", "SELECT count(*) FROM examples").stdout.split()[-1] == "20"


@pytest.fixture
def start_endless_run(weak_data):
    """Start a run on a pipe that stays open. It is given with its workers, once it has some."""
    started = []

    def start():
        process = subprocess.Popen(
            [*ACROWIKI, *weak_data("--workers", "2", "--force", dump="-")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            # A background job inherits SIGINT as ignored.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        started.append(psutil.Process(process.pid))
        text = f"The central bank met.<!-- {'x' * (HANDED_OVER // 40)} -->"
        process.stdin.write("".join([dumps.header(), *dumps.pages(*[text] * 60)]).encode("utf-8"))
        process.stdin.flush()
        workers = wait_until(started[0].children)
        started.extend(workers)
        return process, workers

    yield start
    for process in started:
        with suppress(psutil.NoSuchProcess):
            process.kill()


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_stopped_run_leaves_a_finished_folder_intact_and_no_worker(command, weak_data, start_endless_run, name):
    assert command(*weak_data()).exit_code == 0
    before = snapshot("out")
    process, workers = start_endless_run()
    process.send_signal(getattr(signal, name))
    output, errors = process.communicate(timeout=60)
    assert process.returncode != 0
    assert output == b""
    assert b"Traceback" not in errors
    assert (b"Interrupted" in errors) == (name != "SIGKILL")
    wait_until(lambda: all(map(has_ended, workers)))
    assert snapshot("out") == before
    assert command(*weak_data("--ns", 1)).exit_code == 0


@posix_only
def test_a_first_run_never_looks_complete_and_keeps_others_out(refused, weak_data, start_endless_run):
    process, _ = start_endless_run()
    assert "another acrowiki run" in refused(*weak_data())
    assert "not finished" in refused("query", "out", "SELECT 1")
    process.send_signal(signal.SIGINT)
    process.communicate(timeout=60)
    assert process.returncode == 130
    assert snapshot("out") == {}
