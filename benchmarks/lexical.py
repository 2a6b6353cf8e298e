"""`expand` with a `lexical` model beside one with an encoder: on a folder, and on one sentence.

docs/results.md gives the method.
"""

import argparse
import sys
from statistics import median

from measure import Cost, measure


def expand(model: str, *arguments: str) -> Cost:
    return measure([sys.executable, "-m", "acrowiki", "expand", model, "--json", *arguments])


def compare(name: str, lexical: str, encoder: str, arguments: list[str], rounds: int) -> None:
    turns = [(expand(lexical, *arguments), expand(encoder, *arguments)) for _ in range(rounds)]
    sides = list(zip(*turns, strict=True))
    ours, theirs = (median(cost.wall for cost in side) for side in sides)
    peaks = " | ".join(f"{max(cost.memory for cost in side) / 1e6:.0f}" for side in sides)
    print(f"| {name} | {ours:.2f} | {theirs:.2f} | {theirs / ours:.1f} | {peaks} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lexical", help="a model of the config lexical")
    parser.add_argument("encoder", help="a model of the config cpu, with the same dictionary")
    parser.add_argument("folder", help="documents")
    parser.add_argument("sentence", help="it must hold an acronym with several meanings")
    options = parser.parse_args()
    print("| | Seconds, `lexical` | With the encoder | Ratio | Peak MB, `lexical` | With the encoder |")
    print("|---|---|---|---|---|---|")
    compare("One sentence", options.lexical, options.encoder, [options.sentence], rounds=5)
    compare("The folder", options.lexical, options.encoder, ["--file", options.folder], rounds=1)


if __name__ == "__main__":
    main()
