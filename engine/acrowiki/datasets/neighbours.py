"""Two sentences that follow each other, where an example's text holds more than one."""

import re

from acrowiki.datasets.example import Example

# After a word too long for an abbreviation, and before a capital that is no initial.
_BOUNDARY = re.compile(r"(?<=[^\W\d_]{5})[.!?]\s+(?=[A-ZÀ-Ý][a-zà-ÿ ])")
_FEWEST_WORDS = 3


def neighbours(example: Example) -> tuple[str, str] | None:
    """The two that meet nearest to the acronym."""
    text = example.sentence
    starts = [0, *(found.end() for found in _BOUNDARY.finditer(text)), len(text)]
    for place in sorted(range(1, len(starts) - 1), key=lambda place: abs(starts[place] - example.start)):
        first, second = text[starts[place - 1] : starts[place]].strip(), text[starts[place] : starts[place + 1]].strip()
        if min(len(first.split()), len(second.split())) >= _FEWEST_WORDS:
            return first, second
    return None
