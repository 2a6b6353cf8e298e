"""The Makefile, copied beside a stand-in for the command that notes how it was called."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import NamedTuple

import pytest

from places import ROOT
from runs import write_text

pytestmark = pytest.mark.skipif(os.name != "posix" or not shutil.which("make"), reason="needs make and sh")

MAKEFILE = ROOT / "Makefile"
STAND_IN = """#!/bin/sh
printf '%s\\0' "$@" > arguments
env > environment
if [ -n "$ACROWIKI_NOTE_FOLDER" ]; then printf '%s' "data/fr/l'an 2000" > "$ACROWIKI_NOTE_FOLDER"; fi
exit "${STATUS:-0}"
"""
ODD = ["my data", "l'été", 'the "best"', "$HOME", "$(BIN)", "a$$b", "`pwd`", "a;b & c", "50% #1, (x)", "a\\b *"]


class Made(NamedTuple):
    status: int
    output: str
    arguments: list | None
    environment: list | None


@pytest.fixture
def make():
    shutil.copy(MAKEFILE, "Makefile")
    write_text(".venv/bin/acrowiki", STAND_IN).chmod(0o755)

    def run(*words, **environment):
        def noted(name, separator):
            path = Path(name)
            return path.read_text(encoding="utf-8").split(separator)[:-1] if path.exists() else None

        for name in "arguments", "environment":
            Path(name).unlink(missing_ok=True)
        result = subprocess.run(
            ["make", "--old-file=.venv/has-engine", *words],  # so that nothing is installed
            env={"PATH": os.environ["PATH"], **environment},
            capture_output=True,
            encoding="utf-8",
        )
        output = result.stdout + result.stderr
        return Made(result.returncode, output, noted("arguments", "\0"), noted("environment", "\n"))

    return run


def values(made, option):
    assert made.status == 0, made.output
    return [made.arguments[place + 1] for place, word in enumerate(made.arguments) if word == option]


def test_variables_become_options(make):
    made = make("weak-data", "LANG=fr", "NS=10", "DUMP=a.xml", "DICT=sdu22", "OUT=out", "ARGS=--seed 3")
    assert " ".join(made.arguments) == (
        "weak-data --lang fr --ns 10 --dump a.xml --dictionary sdu22 --out out --seed 3"
    )


def test_learn_takes_sources_that_look_like_options(make):
    made = make("learn", "DUMP=docs -old", "OUT=my model", "LANG=fr", "DICT=a.csv", "ARGS=--force")
    options = ["--out", "my model", "--lang", "fr", "--dictionary", "a.csv", "--force"]
    assert made.arguments == ["learn", *options, "--", "docs", "-old"]
    assert make("learn", "DUMP=docs").arguments is None


def test_ns_0_reaches_the_command_whose_failure_fails_make(make):
    made = make("weak-data", "LANG=fr", "NS=0", STATUS="1")
    assert made.arguments == ["weak-data", "--lang", "fr", "--ns", "0"]
    assert made.status != 0


@pytest.mark.parametrize("locale", ["fr", "C.UTF-8"])
def test_lang_is_never_taken_from_the_environment(make, locale):
    made = make("weak-data", "NS=10", LANG=locale)
    assert made.status != 0
    assert made.arguments is None
    assert "LANG=fr" in made.output


def test_other_settings_are_not_taken_from_the_environment_either(make):
    made = make("weak-data", "LANG=fr", NS="3", DUMP="a", DICT="b", OUT="c", ARGS="d")
    assert made.arguments == ["weak-data", "--lang", "fr"]


@pytest.mark.parametrize("environment", [{}, {"LANG": "C.UTF-8"}])
def test_lang_is_not_passed_on(make, environment):
    made = make("weak-data", "LANG=fr", **environment)
    assert values(made, "--lang") == ["fr"]
    assert [line for line in made.environment if "LANG=fr" in line] == []


def test_the_locale_is_passed_on_where_no_language_is_named(make):
    assert "LANG=C.UTF-8" in make("query", "OUT=out", LANG="C.UTF-8").environment


@pytest.mark.parametrize("text", ODD)
def test_values_stay_text(make, text):
    write_text(f"{text}.xml", "")
    write_text(f"{text}.csv", "")
    made = make("weak-data", "LANG=fr", f"DUMP={text}.xml", f"DICT={text}.csv", f"OUT={text}")
    assert values(made, "--dump") == [f"{text}.xml"]
    assert values(made, "--dictionary") == [f"{text}.csv"]
    assert values(made, "--out") == [text]


def test_a_named_dictionary_can_have_spaces_in_its_path(make):
    write_text("my terms.csv", "")
    assert values(make("weak-data", "LANG=fr", "DICT=law=my terms.csv"), "--dictionary") == ["law=my terms.csv"]


def test_several_values_are_separated_by_spaces(make):
    made = make("weak-data", "LANG=en", "DUMP=a.xml $b.xml", "DICT=sdu22/legal mine=l'un.csv")
    assert values(made, "--dump") == ["a.xml", "$b.xml"]
    assert values(made, "--dictionary") == ["sdu22/legal", "mine=l'un.csv"]


@pytest.mark.parametrize(
    "sql",
    [
        "SELECT \"end\", count(*) FROM examples WHERE surface ~ '^l''eau$' OR title LIKE '$(BIN)%' -- #1",
        "SELECT acronym\nFROM examples",
    ],
    ids=["signs", "two lines"],
)
def test_sql_stays_text(make, sql):
    made = make("query", f"SQL={sql}", "OUT=my data", "FORMAT=csv")
    assert values(made, "--format") == ["csv"]
    assert (made.arguments[:2], made.arguments[-1]) == (["query", "my data"], sql)


def test_query_takes_the_folder_of_the_last_weak_data(make):
    too_early = make("query")
    assert too_early.status != 0
    assert "make weak-data" in too_early.output
    make("weak-data", "LANG=fr")
    arguments = make("query").arguments
    assert arguments[:2] == ["query", "data/fr/l'an 2000"]
    assert re.fullmatch(r"SELECT \w+(, \w+)+ FROM examples.*", arguments[-1])


def test_weak_data_installs_no_extra():
    for name in "Makefile", "pyproject.toml":
        shutil.copy(MAKEFILE.with_name(name), name)
    plan = subprocess.run(
        ["make", "--dry-run", "weak-data", "LANG=fr", "NS=10"],
        env={"PATH": os.environ["PATH"]},
        capture_output=True,
        encoding="utf-8",
        check=True,
    ).stdout
    assert "-m venv .venv" in plan
    assert re.findall(r"--editable (\S+)", plan) == ["."]


def test_help_is_the_default_target(make):
    made = make()
    assert made.status == 0
    assert all(f"make {target}" in made.output for target in ("weak-data", "query", "test", "bench", "install"))
