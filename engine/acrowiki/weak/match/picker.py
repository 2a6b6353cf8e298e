"""Which passages of some articles are worth rendering.

The prefilter picks paragraphs, and then passages within them. Each search covers all the articles at once, since
most are too short to repay its fixed cost.
"""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

from acrowiki.sentences.reader import Passage, TextReader
from acrowiki.weak.match.prefilter import Prefilter
from acrowiki.wikitext.outline import Outline

IsSought = Callable[[int, int], bool]
"""Whether a form is looked for in the outline with this number."""


class Pick(NamedTuple):
    """A passage to render."""

    passage: Passage
    forms: set[int] | None
    """All that may stand in it, since a retired one can still win over a shorter. None with no prefilter."""


def pick_passages(
    outlines: Sequence[Outline], reader: TextReader, prefilter: Prefilter, is_sought: IsSought, only_live: bool
) -> dict[int, list[Pick]]:
    """By the number of each outline that has any, in the order of its text.

    `only_live` says that no form which the prefilter has retired is sought in these outlines.
    """
    search = prefilter.live_hits if only_live else prefilter.hits
    candidates = [
        (number, passage)
        for number, paragraphs in _pick_paragraphs(outlines, reader, search, is_sought).items()
        for passage in reader.passages(outlines[number], paragraphs)
    ]
    picks: dict[int, list[Pick]] = {}
    if candidates:
        projection = reader.project(passage.text for _, passage in candidates)
        for line, forms in prefilter.hits(projection).items():
            number, passage = candidates[line]
            if any(is_sought(form, number) for form in forms):
                picks.setdefault(number, []).append(Pick(passage, forms))
    return picks


def _pick_paragraphs(
    outlines: Sequence[Outline], reader: TextReader, search: Callable[[bytes], dict[int, set[int]]], is_sought: IsSought
) -> dict[int, list[int]]:
    # An outline with no paragraph still takes a line.
    first_lines = list(accumulate((len(outline.headings) or 1 for outline in outlines), initial=0))
    paragraphs: dict[int, list[int]] = {}
    projection = reader.project(outline.text for outline in outlines)
    for line, forms in search(projection).items():
        number = bisect_right(first_lines, line) - 1
        if any(is_sought(form, number) for form in forms):
            paragraphs.setdefault(number, []).append(line - first_lines[number])
    return paragraphs
