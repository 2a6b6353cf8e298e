"""The engine against its peers, as ratios from one run. docs/results.md gives the method and the figures."""

import argparse
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

from inputs import as_one_stream, grow_dictionary, repeat_dump
from measure import Cost, measure

Runs = dict[str, Callable[[], Cost]]
Row = tuple[str, str, str]

_COPIES = 5
_THRESHOLD = "--max-occurrences", 15
_GUIDE = "--rules", "swap,link,defined", "--max-occurrences", "none"


class Commands:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self._options = options
        self.scratch = scratch

    def acrowiki(self, dump: Path, *more: object, workers: int = 2, dictionary: Path | None = None) -> Cost:
        shutil.rmtree(self.scratch / "out", ignore_errors=True)
        return self.acrowiki_again(dump, *more, workers=workers, dictionary=dictionary)

    def acrowiki_again(self, dump: Path, *more: object, workers: int = 2, dictionary: Path | None = None) -> Cost:
        command = [sys.executable, "-m", "acrowiki", "weak-data", "--lang", self._options.lang, "--dump", dump]
        command += ["--dictionary", dictionary or self._options.dictionary, "--out", self.scratch / "out"]
        return measure([*command, "--workers", workers, *more])

    def mine(self, dump: Path) -> Cost:
        sheet = self.scratch / "mined.csv"
        sheet.unlink(missing_ok=True)
        command = [sys.executable, "-m", "acrowiki", "dictionary", "mine", dump, "--lang", self._options.lang]
        return measure([*command, "--out", sheet, "--workers", 2])

    def on_documents(self, *command: object) -> Cost:
        shutil.rmtree(self.scratch / "out", ignore_errors=True)
        return measure([sys.executable, "-m", "acrowiki", *command, "--lang", "en", "--workers", 2])

    def wikiextractor(self, dump: Path) -> Cost:
        shutil.rmtree(self.scratch / "text", ignore_errors=True)
        command = [sys.executable, "-m", "wikiextractor.WikiExtractor", "--no-templates", "--processes", 2, "-q"]
        return measure([*command, "-o", self.scratch / "text", dump], {**os.environ, "PYTHONPATH": self._options.peers})


def lbzip2(dump: Path, threads: int) -> Cost:
    return measure(["lbzip2", "-dc", f"-n{threads}", dump])


def run_in_turn(runs: Runs, rounds: int, once: set[str]) -> dict[str, Cost]:
    """The median of each figure. Taking turns spreads a machine's changes of pace over all the commands."""
    costs: dict[str, list[Cost]] = {name: [] for name in runs}
    for number in range(rounds):
        for name, run in runs.items():
            if name not in once or number == rounds // 2:
                costs[name].append(cost := run())
                print(f"{name:26}{cost.wall:7.1f} s{cost.cpu:7.1f} s CPU{cost.memory / 1e6:6.0f} MB", file=sys.stderr)
    return {
        name: Cost(*(median(figures) for figures in zip(*(vars(cost).values() for cost in each), strict=True)))
        for name, each in costs.items()
    }


def against_peers(commands: Commands, dump: Path, rounds: int) -> list[Row]:
    runs: Runs = {
        "acrowiki": partial(commands.acrowiki, dump),
        "mwparserfromhell": partial(measure, [sys.executable, Path(__file__).with_name("parse_every_page.py"), dump]),
        "WikiExtractor": partial(commands.wikiextractor, dump),
    }
    ours, parser, extractor = run_in_turn(runs, rounds, once={"mwparserfromhell"}).values()
    return [
        ("One copy: CPU of mwparserfromhell / ours", f"{parser.cpu / ours.cpu:.1f}", "at least 6"),
        ("One copy: wall time of WikiExtractor / ours", f"{extractor.wall / ours.wall:.2f}", "at least 1.5"),
    ]


def by_settings(commands: Commands, large: Path, dictionary: Path, documents: Path | None, rounds: int) -> list[Row]:
    """What the guide's settings, a large dictionary and a mined one cost."""
    grown = commands.scratch / "grown.json"
    grow_dictionary(dictionary, 100_000, grown)
    runs: Runs = {
        "lbzip2 -n2": partial(lbzip2, large, 2),
        "weak-data": partial(commands.acrowiki, large, *_THRESHOLD),
        "100,000 more long forms": partial(commands.acrowiki, large, *_THRESHOLD, dictionary=grown),
        "the guide's settings": partial(commands.acrowiki, large, *_GUIDE),
    }
    floor, ours, larger, guide = run_in_turn(runs, rounds, once=set()).values()
    rows = [
        ("Wall time / `lbzip2 -dc -n2`, multistream", f"{ours.wall / floor.wall:.2f}", "at most 1.91"),
        ("The guide's settings", f"{guide.wall / floor.wall:.2f}", "at most 3"),
        ("Peak memory of all processes, in either", f"{max(ours.memory, guide.memory) / 1e6:.0f} MB", "at most 400 MB"),
        ("bzip2 read in a second by one worker", f"{large.stat().st_size / 2e6 / ours.wall:.2f} MB", ""),
        ("Time with 100,000 more long forms / without", f"{larger.wall / ours.wall:.2f}", "at most 1.5"),
        ("Peak memory with those", f"{larger.memory / 1e6:.0f} MB", "at most 600 MB"),
    ]
    if documents:
        mining = "weak-data", "--dump", documents, "--dictionary", "mined", "--out", commands.scratch / "out"
        runs = {
            "sentences": partial(commands.on_documents, "sentences", documents),
            "--dictionary mined": partial(commands.on_documents, *mining),
        }
        sentences, mined = run_in_turn(runs, rounds, once=set()).values()
        rows.append(("CPU of `--dictionary mined` / `sentences`", f"{mined.cpu / sentences.cpu:.2f}", "at most 5"))
    return rows


def against_lbzip2(commands: Commands, large: Path, rounds: int) -> list[Row]:
    single = commands.scratch / "single.xml.bz2"
    as_one_stream(large, single)
    runs: Runs = {
        "lbzip2 -n2": partial(lbzip2, large, 2),
        "dictionary mine": partial(commands.mine, large),
        "lbzip2 -n2, one stream": partial(lbzip2, single, 2),
        "weak-data, one stream": partial(commands.acrowiki, single, *_THRESHOLD),
    }
    floor, mine, floor_single, ours_single = run_in_turn(runs, rounds, once=set()).values()
    memory = max(mine.memory, ours_single.memory)
    return [
        ("The same pages as one bzip2 stream", f"{ours_single.wall / floor_single.wall:.2f}", "at most 2.5"),
        ("`dictionary mine`", f"{mine.wall / floor.wall:.2f}", "at most 3"),
        ("Peak memory of all processes, in those two", f"{memory / 1e6:.0f} MB", "at most 400 MB"),
    ]


def at_scale(commands: Commands, dump: Path, large: Path, rounds: int) -> list[Row]:
    runs: Runs = {
        "lbzip2 -n2": partial(lbzip2, large, 2),
        "weak-data": partial(commands.acrowiki, large, *_THRESHOLD),
        "new N_s": partial(commands.acrowiki_again, large, *_THRESHOLD, "--ns", 5),
        "lbzip2 -n1": partial(lbzip2, large, 1),
        "weak-data, one worker": partial(commands.acrowiki, large, *_THRESHOLD, workers=1),
        "weak-data, one copy": partial(commands.acrowiki, dump, *_THRESHOLD),
        "WikiExtractor": partial(commands.wikiextractor, large),
    }
    costs = run_in_turn(runs, rounds, once={"WikiExtractor"}).values()
    floor, ours, again, floor_alone, ours_alone, small, extractor = costs
    gain = (ours_alone.wall / ours.wall) / (floor_alone.wall / floor.wall)
    return [
        ("Wall time of WikiExtractor / ours", f"{extractor.wall / ours.wall:.2f}", "at least 3"),
        ("Gain from a second worker / lbzip2's own gain", f"{gain:.2f}", "at least 0.85"),
        ("Peak memory / that on one copy", f"{ours.memory / small.memory:.2f}", "at most 1.3"),
        ("A new N_s", f"{again.wall:.1f} s, {again.wall / ours.wall:.2f} of the scan", "3 s, or 0.1"),
        ("The parent's share of the CPU while workers run", f"{ours.parent_cpu / ours.cpu:.1%}", "under 1/32"),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dump", type=Path, required=True, help="a bzip2 dump of about 30 MB")
    parser.add_argument("--large-dump", type=Path, help=f"{_COPIES} copies of it, which are otherwise made here")
    parser.add_argument("--dictionary", type=Path, required=True)
    parser.add_argument("--lang", default="fr")
    parser.add_argument("--documents", type=Path, help="English documents, for the cost of --dictionary mined")
    parser.add_argument("--peers", default="", help="the folder in which WikiExtractor is installed")
    parser.add_argument("--only", choices=["settings", "lbzip2", "scale", "peers"])
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    for path in options.dump, options.dictionary:
        if not path.is_file():
            parser.error(f"{path}: no such file. Name a dump and a dictionary: make bench DUMP=PATH DICT=PATH")
    if options.only != "peers" and not shutil.which("lbzip2"):
        parser.error("lbzip2 is the peer for decompression: install it (apt-get install lbzip2), or use --only peers")
    rows = []
    with tempfile.TemporaryDirectory() as scratch:
        commands = Commands(options, Path(scratch))
        large = options.large_dump or Path(scratch, "large.xml.bz2")
        if options.only != "peers" and not options.large_dump:
            repeat_dump(options.dump, _COPIES, large)
        if options.only in (None, "settings"):
            rows += by_settings(commands, large, options.dictionary, options.documents, options.rounds)
        if options.only in (None, "lbzip2"):
            rows += against_lbzip2(commands, large, options.rounds)
        if options.only in (None, "scale"):
            rows += at_scale(commands, options.dump, large, options.rounds)
        if options.only in (None, "peers"):
            rows += against_peers(commands, options.dump, options.rounds)
    print("| | Measured | Target |\n|---|---|---|")
    print("\n".join(f"| {' | '.join(row)} |" for row in rows))


if __name__ == "__main__":
    main()
