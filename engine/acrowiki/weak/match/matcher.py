"""The mentions in a sentence."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

import ahocorasick

from acrowiki.languages.folding import fold_with_offsets, is_whole_word
from acrowiki.weak.match.index import Index
from acrowiki.wikitext.render import Sentence

_ASTRAL = re.compile("[\U00010000-\U0010ffff]")


class Mention(NamedTuple):
    """One occurrence of a long form in a sentence."""

    form: int
    start: int
    end: int


class Matcher:
    """Finds every form in a sentence at once, with an Aho-Corasick automaton."""

    def __init__(self, index: Index) -> None:
        self._index = index
        self._forms = index.folded

    @cached_property
    def _automaton(self) -> ahocorasick.Automaton:
        """Only a scan with no prefilter builds it."""
        automaton = ahocorasick.Automaton()
        for number, folded in enumerate(self._forms):
            key = _searchable(folded)
            automaton.add_word(key, (*automaton.get(key, ()), number))
        automaton.make_automaton()
        return automaton

    def mentions(self, sentence: Sentence, among: Iterable[int] | None = None) -> list[Mention]:
        """Where two of one dictionary overlap, the longer wins, then the earlier.

        It is quicker if told the few forms that the sentence can hold.
        """
        if not self._forms:  # an empty automaton raises
            return []
        found = self._matches(sentence, among)
        if len(found) < 2:
            return found
        kept = []
        taken: defaultdict[int, bytearray] = defaultdict(lambda: bytearray(len(sentence.text)))
        for match in sorted(found, key=lambda match: (-len(self._forms[match.form]), match.start)):
            marks = taken[self._index.dictionary_of(match.form)]
            if marks.find(1, match.start, match.end) < 0:
                marks[match.start : match.end] = b"\1" * (match.end - match.start)
                kept.append(match)
        return kept

    def _matches(self, sentence: Sentence, among: Iterable[int] | None) -> list[Mention]:
        folded, offsets = fold_with_offsets(sentence.text)
        found = []
        for number, start, end in self._all_places(folded) if among is None else self._places_of(among, folded):
            if not is_whole_word(folded, start, end):
                continue
            if offsets:
                start = offsets[start]
                end = offsets[end]
            if min(start, end) >= 0 and not any(a < end and start < b for a, b in sentence.supplied):
                found.append(Mention(number, start, end))
        return found

    def _all_places(self, folded: str) -> Iterator[tuple[int, int, int]]:
        """A form's number, start and end, for each place where a word may end with it."""
        padded = folded + " "
        # Not iter_long, which loses matches.
        for last, numbers in self._automaton.iter(_searchable(folded)):
            end = last + 1
            if padded[end].isalnum():
                continue
            for number in numbers:
                key = self._forms[number]
                if folded.endswith(key, 0, end):
                    yield number, end - len(key), end

    def _places_of(self, numbers: Iterable[int], folded: str) -> Iterator[tuple[int, int, int]]:
        for number in numbers:
            key = self._forms[number]
            start = folded.find(key)
            while start >= 0:
                yield number, start, start + len(key)
                start = folded.find(key, start + 1)


def _searchable(folded: str) -> str:
    """On Windows, pyahocorasick's offsets are reported to drift after a character beyond U+FFFF."""
    if sys.platform == "win32":
        folded = _ASTRAL.sub("\ufffd", folded)
    return folded
