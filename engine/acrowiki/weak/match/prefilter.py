"""Which paragraphs are worth rendering: those whose projection holds a long form that is still looked for."""

from collections.abc import Callable, Sequence

from ahocorasick_rs import BytesAhoCorasick, Implementation

from acrowiki.weak.match.index import Form
from acrowiki.wikitext.marks import BETWEEN, SEPARATOR
from acrowiki.wikitext.projection import project_text

_HITS_WORTH_A_PATTERN = 3
"""Building takes about as long for each pattern as passing over this many hits of retired ones."""


class Prefilter:
    """Searches the cheap projection of a text for all live forms at once. It may over-report, and never misses."""

    def __init__(self, forms: Sequence[Form], is_live: Callable[[int], bool]) -> None:
        self._is_live = is_live
        self._forms_of: dict[bytes, list[int]] = {}
        if forms:
            projection = project_text(BETWEEN.join(form.folded.replace(SEPARATOR, " ") for form in forms))
            for number, pattern in enumerate(projection.split(b"\n")):
                self._forms_of.setdefault(pattern, []).append(number)
        self._automaton: BytesAhoCorasick | None = None
        self._forms_by_index: list[list[int]] = []
        self._wasted = 0

    def _build(self) -> BytesAhoCorasick:
        live = {pattern: forms for pattern, forms in self._forms_of.items() if any(map(self._is_live, forms))}
        self._forms_of = live
        self._forms_by_index = list(live.values())
        self._wasted = 0
        return BytesAhoCorasick(live, implementation=Implementation.ContiguousNFA)  # as quick as a DFA here, and small

    def hits(self, projection: bytes) -> dict[int, set[int]]:
        """The live forms that may stand in each line of the projection, for the lines that have any."""
        if self._automaton is None or self._wasted > _HITS_WORTH_A_PATTERN * len(self._forms_by_index) + 1000:
            self._automaton = self._build()
        found: dict[int, set[int]] = {}
        line = 0
        counted = 0
        for index, _, end in self._automaton.find_matches_as_indexes(projection, overlapping=True):
            if live := [form for form in self._forms_by_index[index] if self._is_live(form)]:
                line += projection.count(b"\n", counted, end)
                counted = end
                found.setdefault(line, set()).update(live)
            else:
                self._wasted += 1
        return found
