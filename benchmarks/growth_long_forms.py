"""What ten times the long forms of one acronym cost `weak-data` and `dictionary check`.

Each long form gives three rows. "Command" is the CPU time of the whole command. "Work" leaves start-up out: it is the
same call in a process that has already made one. Each is the least of several runs.
"""

import argparse
import json
import random
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import count, product
from pathlib import Path
from string import ascii_lowercase

import acrowiki
from measure import measure

_SMALL_VOCABULARY = "tide board harbour pilot dock river coast light signal ferry cargo canal".split()


def _word(rng: random.Random, length: int) -> str:
    return "".join(rng.choices(ascii_lowercase, k=length))


def random_words(rng: random.Random) -> Iterator[str]:
    while True:
        yield f"t{_word(rng, 6)} {_word(rng, 7)} b{_word(rng, 5)}"


def shared_words(rng: random.Random) -> Iterator[str]:
    town = _word(rng, 6)
    for words in product(_SMALL_VOCABULARY, repeat=4):
        yield f"{town} {' '.join(words)} office"


def numbered(rng: random.Random) -> Iterator[str]:
    town = _word(rng, 6)
    return (f"tide board of {town} number {number}" for number in count())


def near_twins(rng: random.Random) -> Iterator[str]:
    """Each is one letter from 30 to 60 others."""
    town = _word(rng, 6)
    for letters in product(ascii_lowercase, repeat=3):
        yield f"tide board of {town}{''.join(letters)}ton"


def all_twins(rng: random.Random) -> Iterator[str]:
    """They differ only in case, so the table of long forms lists all the others beside each."""
    town = _word(rng, 14)
    for letters in product(*zip(town, town.upper(), strict=True)):
        yield f"tide board of {''.join(letters)}"


SHAPES = {shape.__name__: shape for shape in (random_words, shared_words, numbered, near_twins, all_twins)}


def write_inputs(folder: Path, long_forms: list[str], rng: random.Random) -> None:
    """An article mentions its long form, defines the acronym and then uses it."""
    (folder / "terms.json").write_text(json.dumps({"TB": long_forms}), encoding="utf-8")
    with (folder / "articles.jsonl").open("w", encoding="utf-8") as file:
        for number, long_form in enumerate(long_forms):
            text = (
                f"Every spring the {long_form} counts the {_word(rng, 8)} boats in the bay. "
                f"It is the {long_form} (TB) that pays for the {_word(rng, 8)} lamps. "
                f"Few people have seen the TB at work on the {_word(rng, 8)} pier."
            )
            file.write(json.dumps({"id": number, "title": f"Port {number}", "text": text}) + "\n")


def _weak_data(folder: Path) -> tuple[list[str], Callable[[], object]]:
    dump = folder / "articles.jsonl"
    terms = folder / "terms.json"
    options = "--lang=en", "--ns=10", "--rules=swap,defined", "--max-occurrences=none", "--workers=1"
    return (
        ["weak-data", *options, f"--dump={dump}", f"--dictionary={terms}", f"--out={folder / 'command'}"],
        lambda: acrowiki.build_weak_data(
            lang="en",
            rules="swap,defined",
            max_occurrences=None,
            workers=1,
            dumps=dump,
            dictionaries=terms,
            out=folder / "work",
        ),
    )


def _check(folder: Path) -> tuple[list[str], Callable[[], object]]:
    terms = folder / "terms.json"
    return ["dictionary", "check", str(terms)], lambda: acrowiki.check_dictionary(terms)


def _fix(folder: Path) -> tuple[list[str], Callable[[], object]]:
    terms = folder / "terms.json"
    return (
        ["dictionary", "check", str(terms), f"--fix={folder / 'command.csv'}"],
        lambda: acrowiki.check_dictionary(terms, fix=folder / "work.csv"),
    )


TASKS = {"weak-data": _weak_data, "dictionary check": _check, "dictionary check --fix": _fix}


def cost(task: str, shape: str, size: int, rng: random.Random) -> tuple[float, float, int]:
    """The command's CPU time, that of its work, and its peak memory. New words each time keep the caches cold."""
    with tempfile.TemporaryDirectory() as name:
        long_forms = SHAPES[shape](rng)
        write_inputs(Path(name), [next(long_forms) for _ in range(size)], rng)
        arguments, call = TASKS[task](Path(name))
        command = measure([sys.executable, "-m", "acrowiki", *arguments])
        started = time.process_time()
        call()
        return command.cpu, time.process_time() - started, command.memory


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--long-forms", type=int, default=200, help="the smaller size")
    parser.add_argument("--shape", action="append", choices=SHAPES)
    parser.add_argument("--task", action="append", choices=TASKS)


def report(options: argparse.Namespace) -> None:
    few = options.long_forms
    rng = random.Random(0)
    print(f"| {few:,} and {10 * few:,} long forms | Shape | Command | Times | Work | Times | Peak memory |")
    print("|---" * 7 + "|")
    for task in options.task or TASKS:
        cost(task, "random_words", 50, rng)
        for shape in options.shape or SHAPES:
            runs = [(cost(task, shape, few, rng), cost(task, shape, 10 * few, rng)) for _ in range(options.repeats)]
            small, large = ([*map(min, zip(*costs, strict=True))] for costs in zip(*runs, strict=True))
            times = " | ".join(f"{small[n]:.2f} s, {large[n]:.2f} s | {large[n] / small[n]:.1f}" for n in (0, 1))
            print(f"| `{task}` | {shape} | {times} | {small[2] / 1e6:.0f} MB, {large[2] / 1e6:.0f} MB |", flush=True)
