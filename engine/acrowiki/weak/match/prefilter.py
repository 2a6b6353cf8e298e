"""Which paragraphs are worth rendering: those whose projection holds a long form that is still looked for."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from ahocorasick_rs import BytesAhoCorasick, Implementation

from acrowiki.wikitext.marks import BETWEEN, SEPARATOR
from acrowiki.wikitext.projection import project_text

_HITS_WORTH_A_PATTERN = 5
"""Building takes about as long for each pattern as passing over this many hits of retired ones."""
_PROJECTED_AT_ONCE = 5000
_OPENING = 16
"""An automaton holds only so many bytes of a pattern. The rest would be most of its size, and rule out little."""

_Numbers = tuple[int, ...]


class _Patterns:
    """The projections of some forms, to be searched for all at once."""

    def __init__(self, forms_of: Mapping[bytes, _Numbers]) -> None:
        self.forms_of = forms_of
        lengths: dict[bytes, _Numbers] = {}
        one_copy: dict[_Numbers, _Numbers] = {}
        for pattern in forms_of:
            opening = pattern[:_OPENING]
            known = lengths.get(opening, ())
            if len(pattern) not in known:
                known += (len(pattern),)
                lengths[opening] = one_copy.setdefault(known, known)
        self._lengths = list(lengths.values())
        """Of the patterns that have each opening."""
        self._automaton = BytesAhoCorasick(lengths, implementation=Implementation.ContiguousNFA)  # quick, and small

    def find(self, projection: bytes) -> Iterator[tuple[int, _Numbers]]:
        """For each pattern in the projection, the number of its line and its forms."""
        line = 0
        counted = 0
        for index, start, end in self._automaton.find_matches_as_indexes(projection, overlapping=True):
            for length in self._lengths[index]:
                if forms := self.forms_of.get(projection[start : start + length]):
                    line += projection.count(b"\n", counted, end)
                    counted = end
                    yield line, forms


class Prefilter:
    """Searches the cheap projection of a text for all forms at once. It may over-report, and never misses."""

    def __init__(self, forms: Sequence[str], is_live: Callable[[int], bool]) -> None:
        self._is_live = is_live
        forms_of: dict[bytes, _Numbers] = {}
        for start in range(0, len(forms), _PROJECTED_AT_ONCE):
            texts = [form.replace(SEPARATOR, " ") for form in forms[start : start + _PROJECTED_AT_ONCE]]
            for number, pattern in enumerate(project_text(BETWEEN.join(texts)).split(b"\n"), start):
                forms_of[pattern] = (*forms_of.get(pattern, ()), number)
        self._all = self._live = _Patterns(forms_of)
        self._wasted = 0

    def hits(self, projection: bytes) -> dict[int, set[int]]:
        """The forms that may stand in each line of the projection, for the lines that have any."""
        found: dict[int, set[int]] = {}
        for line, forms in self._all.find(projection):
            found.setdefault(line, set()).update(forms)
        return found

    def live_hits(self, projection: bytes) -> dict[int, set[int]]:
        """The same without the retired forms, which is quicker once the common ones are retired."""
        if self._wasted > _HITS_WORTH_A_PATTERN * len(self._live.forms_of) + 1000:
            patterns = self._live.forms_of.items()
            self._live = _Patterns({pattern: forms for pattern, forms in patterns if any(map(self._is_live, forms))})
            self._wasted = 0
        found: dict[int, set[int]] = {}
        for line, forms in self._live.find(projection):
            if any(map(self._is_live, forms)):
                found.setdefault(line, set()).update(filter(self._is_live, forms))
            else:
                self._wasted += 1
        return found
