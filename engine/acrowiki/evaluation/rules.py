"""Baselines that need no model. Each scores the candidates from 0 to 1, and the first of the best wins."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from unicodedata import normalize

from acrowiki.datasets.example import Example
from acrowiki.errors import AcrowikiError
from acrowiki.shards.rows import read_long_forms

RULES = FIRST, OVERLAP, FREQUENT = "rule/first", "rule/overlap", "rule/frequent"
Baseline = Callable[[Example], list[float]]


def first_candidate(example: Example) -> list[float]:
    return [float(place == 0) for place in range(len(example.candidates))]


def word_overlap(example: Example) -> list[float]:
    """The SDU-22 organisers' rule: the share of a candidate's words that are in the sentence, even inside others."""
    sentence = normalize("NFC", example.sentence)
    words = [normalize("NFC", candidate).split() for candidate in example.candidates]
    return [sum(word in sentence for word in own) / max(len(own), 1) for own in words]


def most_frequent(labeled: Sequence[Example], weak: Sequence[Path]) -> Baseline:
    """By the rows of L. For an acronym with none, by the mentions in W's source, which the cap does not hide.
    For one with none of those either, by the dictionary's counts."""
    rows, mentions = Counter((example.acronym, example.long_form) for example in labeled), Counter[tuple[str, str]]()
    for folder in weak:
        entries = read_long_forms(folder)
        mentions.update({(entry["acronym"], entry["long_form"]): entry["occurrences"] for entry in entries})

    def shares(example: Example) -> list[float]:
        keys = [(example.acronym, candidate) for candidate in example.candidates]
        for counts in ([rows[key] for key in keys], [mentions[key] for key in keys], example.counts):
            if total := sum(counts):
                return [count / total for count in counts]
        return [0.0] * len(keys)

    return shares


def is_rule(name: object) -> bool:
    """A folder of the same name comes first."""
    return isinstance(name, str) and name.startswith("rule/") and not Path(name).exists()


def choose_rule(name: str, labeled: Sequence[Example], weak: Sequence[Path], asked: Sequence[Example]) -> Baseline:
    if name not in RULES:
        raise AcrowikiError(f"There is no rule {name!r}. Choose among: {', '.join(RULES)}.")
    if name != FREQUENT:
        return first_candidate if name == FIRST else word_overlap
    if not labeled and not weak and not any(example.counts for example in asked):
        raise AcrowikiError(
            f"{name} has nothing to count. Give it --labeled FILE, --weak DIR, or a dictionary with counts."
        )
    return most_frequent(labeled, weak)
