"""Fit the shipped weights of profiles again, on the real uses of some folders of weak data. Each counts alike.

python benchmarks/fit_weights.py WEAK...

Build them with --max-occurrences none. It prints the [profiles] tables of models/evidence/weights.toml.
`frequent_without_rows`, which no question can teach, keeps its weight.
"""

import sys
from pathlib import Path

from acrowiki.datasets.dictionary_set import DictionarySet
from acrowiki.datasets.read import read_shards
from acrowiki.models.evidence.weights import DOCUMENT, LENGTHS, Case, fit_weights, shipped_weights
from acrowiki.models.lexical.features import FEATURES, FeatureMaker
from acrowiki.models.lexical.learn import learn_profiles
from acrowiki.models.lexical.questions import ask, cases_of, questions_of

_CASES_OF_A_FOLDER = 2000
_PULL = 3
_TIE = 3
_CHOSEN = {"frequent_without_rows": shipped_weights("profiles")[DOCUMENT]["frequent_without_rows"]}


def cases_in(folder: Path) -> list[Case]:
    rows = read_shards(folder, DictionarySet())
    maker = FeatureMaker(learn_profiles(rows, [folder]))
    cases = [case for _, case in cases_of(maker, [ask(maker, question) for question in questions_of(rows)])]
    scale = min(_CASES_OF_A_FOLDER / sum(case.weight for case in cases), 1)
    return [case._replace(weight=scale * case.weight) for case in cases]


def main(*folders: str) -> None:
    cases = [case for folder in folders for case in cases_in(Path(folder))]
    zeros = {length: dict.fromkeys(FEATURES, 0.0) for length in LENGTHS}
    for length, weights in fit_weights(cases, zeros, _PULL, tie=_TIE).items():
        print(f"\n[profiles.{length}]")
        for name, weight in (weights | _CHOSEN).items():
            if weight:  # else no case had the feature
                print(f"{name} = {weight:.2f}")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
