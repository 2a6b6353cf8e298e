"""Holding examples out for validation and calibration."""

from collections import Counter
from collections.abc import Sequence
from operator import attrgetter

from acrowiki.datasets.example import Example
from acrowiki.errors import AcrowikiError
from acrowiki.shards.split import choose_held

_LARGEST_SHARE = 0.1
_FEWEST_SPARED = 10
_MANY_ACRONYMS = 200


def hold_out(examples: Sequence[Example], fraction: float, field: str) -> tuple[list[Example], list[Example]]:
    """The rest, and about `fraction` of the examples. No value of `field` is on both sides, and neither is empty."""
    group_of = attrgetter(field)
    sizes = Counter(map(group_of, examples))
    if len(sizes) < 2:
        raise AcrowikiError(
            f"--valid {fraction:g} holds out whole {field}s, and the data has only one. "
            "Give a validation file, or --valid none."
        )
    held = choose_held(sizes, fraction * len(examples))
    return (
        [example for example in examples if group_of(example) not in held],
        [example for example in examples if group_of(example) in held],
    )


def spare(examples: Sequence[Example], most: int) -> tuple[list[Example], list[Example]]:
    """The rest, and about `most` examples that offer a choice: at most a tenth, and none if those are too few.

    Labels of many acronyms give up whole ones, since such a model will meet new ones. Else whole articles go,
    and each long form keeps a row.
    """
    choices = [example for example in examples if len(example.candidates) > 1]
    wanted = min(most, _LARGEST_SHARE * len(examples), len(choices) / 2)
    if wanted < _FEWEST_SPARED:
        return list(examples), []
    by_acronym = not choices[0].article and len(set(map(attrgetter("acronym"), choices))) >= _MANY_ACRONYMS

    def group_of(example: Example) -> str:
        return example.acronym if by_acronym else example.article or example.sentence

    groups = choose_held(Counter(map(group_of, choices)), wanted)
    kept = {example.long_form for example in examples if group_of(example) not in groups}
    rest = []
    held = []
    for row in examples:
        if group_of(row) in groups and len(row.candidates) > 1 and (by_acronym or row.long_form in kept):
            held.append(row)
        else:
            rest.append(row)
    if len(set(held)) < _FEWEST_SPARED:
        return list(examples), []
    return rest, held
