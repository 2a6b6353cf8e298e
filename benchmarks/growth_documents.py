"""What ten times a document costs `expand` and `audit`, in each format and in several shapes.

The cost is the whole command's. "Work" is what remains without the cost of the smallest such document, which is mostly
start-up. Each is the least of several runs.
"""

import argparse
import sys
import tempfile
from itertools import product
from pathlib import Path
from typing import NamedTuple

from acrowiki.documents.formats import DOCUMENT_FORMATS
from made_documents import GLOSSARY, SHAPES, WRITERS, write_document
from measure import measure

TASKS = {"expand": ["expand", "rule/first", "--file"], "audit": ["audit"]}
_LIMITED_BY_THEIR_TEXT = "markdown", "mdx", "rst", "html"


class Cost(NamedTuple):
    cpu: float
    megabytes: float


def cost(task: str, format_name: str, shape: str, size: int, repeats: int) -> Cost:
    with tempfile.TemporaryDirectory() as name:
        glossary = Path(name) / "terms.csv"
        glossary.write_text(GLOSSARY, encoding="utf-8")
        document = write_document(Path(name), format_name, shape, size)
        command = [sys.executable, "-m", "acrowiki", *TASKS[task], document, f"--dictionary={glossary}"]
        runs = [measure(command) for _ in range(repeats)]
    return Cost(min(run.cpu for run in runs), min(run.memory for run in runs) / 1e6)


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--kilobytes", type=int, default=100, help="the smaller size; of Word and PDF, the text's")
    parser.add_argument("--to-the-limit", action="store_true", help="with markup, make the larger size the limit")
    parser.add_argument("--format", action="append", choices=WRITERS)
    parser.add_argument("--shape", action="append", choices=SHAPES)
    parser.add_argument("--task", action="append", choices=TASKS)


def report(options: argparse.Namespace) -> None:
    print("| Format | Command | Shape | Larger size | CPU | Times | Times, of the work | Peak memory | Times |")
    print("|---" * 9 + "|")
    for format_name, task in product(options.format or WRITERS, options.task or TASKS):
        size = options.kilobytes * 1000
        if options.to_the_limit and format_name in _LIMITED_BY_THEIR_TEXT:
            size = DOCUMENT_FORMATS[format_name].largest // 10
        start_up = cost(task, format_name, "paragraphs", 1000, options.repeats)
        for shape in options.shape or SHAPES:
            small = cost(task, format_name, shape, size, options.repeats)
            large = cost(task, format_name, shape, 10 * size, options.repeats)
            work = "-"
            if small.cpu > start_up.cpu:
                work = f"{(large.cpu - start_up.cpu) / (small.cpu - start_up.cpu):.1f}"
            print(
                f"| {format_name} | `{task}` | {shape} | {10 * size / 1e6:.1f} MB "
                f"| {small.cpu:.2f} s, {large.cpu:.2f} s | {large.cpu / small.cpu:.1f} | {work} "
                f"| {small.megabytes:.0f} MB, {large.megabytes:.0f} MB | {large.megabytes / small.megabytes:.1f} |",
                flush=True,
            )
