"""Which meanings have examples. Twins are one meaning, and so is a long form that two dictionaries list."""

from collections.abc import Container, Iterable
from functools import lru_cache
from itertools import compress

from acrowiki.acronyms.twins import are_twins
from acrowiki.datasets.example import Example
from acrowiki.languages.folding import fold


@lru_cache(maxsize=1 << 14)
def same_meaning(candidates: tuple[str, ...], place: int) -> frozenset[int]:
    """The places of a candidate and of its twins."""
    return frozenset(n for n, other in enumerate(candidates) if n == place or are_twins(candidates[place], other))


def has_one_meaning(candidates: tuple[str, ...]) -> bool:
    return len(same_meaning(candidates, 0)) == len(candidates)


def labels_of(examples: Iterable[Example]) -> frozenset[str]:
    """The long forms that have an example, folded."""
    return frozenset(map(fold, {example.long_form or "" for example in examples}))


def covered(candidates: tuple[str, ...], labels: Container[str]) -> list[bool]:
    """For each candidate, whether it or a twin is among these `labels_of` some examples."""
    is_shown = [fold(form) in labels for form in candidates]
    shown = list(compress(candidates, is_shown))
    return [
        own or any(are_twins(other, form) for other in shown) for form, own in zip(candidates, is_shown, strict=True)
    ]
