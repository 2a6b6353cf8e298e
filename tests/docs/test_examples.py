"""The manual's commands and Python examples, run in the order in which a reader meets them."""

import doctest
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from acrowiki.cli.main import acrowiki as commands
from acrowiki.models.config_files import load_config
from places import ROOT
from runs import write_text

from .manual import PAGES, README, blocks, steps

pytestmark = pytest.mark.skipif(os.name != "posix" or not shutil.which("make"), reason="needs make and sh")

GUIDE = ROOT / "docs" / "glossary.md"
INVENTED_FILES = Path(__file__).with_name("files")
LAUNCHER = f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -m acrowiki "$@"\n'
NO_INSTALL = "--old-file=.venv/has-engine"
OPTIONS_OF_OTHER_PROGRAMS = ["--host", "--interface", "--nnodes", "--rdzv-endpoint", "--no-templates"]


def name_of(page):
    return page.name


def run(words):
    """Run one command, and give what it printed."""
    program, *arguments = words
    if program == "make":
        ended = subprocess.run(["make", "--silent", NO_INSTALL, *arguments], capture_output=True, encoding="utf-8")
        assert ended.returncode == 0, ended.stderr
        return ended.stdout
    assert Path(program).name == "acrowiki", f"Only make and acrowiki are run. Mark the block of {program} as norun."
    result = CliRunner().invoke(commands, arguments, catch_exceptions=False)
    assert result.exit_code == 0, f"{shlex.join(words)}\n{result.stderr}"
    return result.stdout


def shows(expected, printed):
    return doctest.OutputChecker().check_output(expected, printed.rstrip(), doctest.ELLIPSIS)


def follow(page):
    """Do what the page says, and compare the output that it shows."""
    names = {}
    for block in blocks(page):
        match block.language, block.marks:
            case "python", []:
                exec(compile(block.text, f"<example in {page.name}>", "exec"), names)
            case "sh" | "console", []:
                for step in steps(block):
                    printed = run(step.words)
                    if step.output and not shows(step.output, printed):
                        pytest.fail(f"{page.name} shows other output for {shlex.join(step.words)}:\n{printed}")
            case _, [mark] if mark.startswith("file="):
                write_text(mark.removeprefix("file="), block.text)
            case _:
                assert block.marks in ([], ["norun"], ["extension"])


def refuse_connection(_, address):
    pytest.fail(f"An example connects to {address}. Mark its block as norun.")


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A checkout in which the reader has followed the README and the guide. All pages share it, as a reader's do."""
    folder = tmp_path_factory.mktemp("checkout")
    shutil.copytree(INVENTED_FILES, folder, dirs_exist_ok=True)
    shutil.copytree(ROOT / "pipelines", folder / "pipelines")
    shutil.copy(ROOT / "Makefile", folder)
    write_text(folder / ".venv" / "bin" / "acrowiki", LAUNCHER).chmod(0o755)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.setenv("ACROWIKI_HOME", str(folder / ".cache"))
        patch.setattr(socket.socket, "connect", refuse_connection)
        follow(README)
        follow(GUIDE)
    return folder


@pytest.fixture
def reader(checkout, monkeypatch):
    monkeypatch.chdir(checkout)
    monkeypatch.setattr(socket.socket, "connect", refuse_connection)


@pytest.mark.usefixtures("reader")
def test_the_guide_finds_a_meaning_that_the_glossary_lacked_and_publishes_it():
    assert "SB [Software Bus, " in run(["acrowiki", "expand", "models/team", "--file", "memo.md"])
    assert "unit test (UT)" in Path("published/ground.md").read_text(encoding="utf-8")


@pytest.mark.usefixtures("reader")
@pytest.mark.parametrize("page", [page for page in PAGES if page != GUIDE], ids=name_of)
def test_a_page_can_be_followed(page):
    follow(page)


def parse(arguments):
    """Read a command's options as the command would, without running it."""
    command = commands
    while isinstance(command, click.Group):
        command = command.commands[arguments[0]]
        arguments = arguments[1:]
    command.make_context(command.name, arguments)


@pytest.mark.parametrize("page", [README, *PAGES], ids=name_of)
def test_commands_that_are_not_run_have_real_options_and_targets(page):
    makefile = (ROOT / "Makefile").read_text(encoding="utf-8")
    for words in [step.words for block in blocks(page) if "norun" in block.marks for step in steps(block)]:
        if "acrowiki" in words:
            parse(words[words.index("acrowiki") + 1 :])
        elif words[0] == "make":
            assert f"\n{words[1]}:" in makefile, words
            for assignment in words[2:]:
                assert f",{assignment.partition('=')[0]})" in makefile, words


def test_every_option_that_the_manual_names_exists():
    known = {"--help", *OPTIONS_OF_OTHER_PROGRAMS}
    waiting = [commands]
    for command in waiting:
        known.update(flag for option in command.params for flag in option.opts)
        waiting.extend(getattr(command, "commands", {}).values())
    for page in README, *PAGES:
        prose = re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))
        assert set(re.findall(r"(?<=[` ])--[a-z][a-z-]*", prose)) <= known, page.name


def test_the_example_of_a_config_loads_and_every_setting_is_documented():
    page = ROOT / "docs" / "models.md"
    (example,) = (block for block in blocks(page) if block.language == "toml")
    config = load_config(str(write_text("config.toml", example.text)), {})
    assert config.window == 48
    text = page.read_text(encoding="utf-8")
    assert [name for name in vars(config) if f"`{name}" not in text and f"{name} = " not in text] == []
