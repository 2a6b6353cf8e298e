"""Where a text defines an acronym: in brackets, in prose, or as an entry of a list or a table."""

import re
from collections.abc import Iterator

from acrowiki.acronyms.shape import Definition, Known
from acrowiki.acronyms.spelling import Listed
from acrowiki.occurrences.definitions.brackets import BracketReader, has_brackets
from acrowiki.occurrences.definitions.cues import CueReader
from acrowiki.occurrences.definitions.entries import EntryReader
from acrowiki.occurrences.definitions.long_forms import LongFormFinder
from acrowiki.sentences.reader import Passage, TextReader
from acrowiki.wikitext.marks import ASIDE, BETWEEN
from acrowiki.wikitext.outline import Outline

__all__ = ["Definition", "DefinitionFinder", "Known", "may_define"]

_NOT_ONLY_FIGURES = re.compile(rf"\((?![\d\[\] ,.%–{ASIDE}-]{{4,}}+\))")


def may_define(wikitext: str) -> bool:
    """Whether it has a parenthesis that holds more than years, scores or shares."""
    return "(" in wikitext and _NOT_ONLY_FIGURES.search(wikitext) is not None


class DefinitionFinder:
    """Finds definitions. A long form that is `known` for its acronym need not spell it."""

    def __init__(self, listed: Listed, needs_a_cue: bool = True) -> None:
        long_forms = LongFormFinder(listed)
        self._brackets = BracketReader(listed, long_forms)
        self._cues = CueReader(listed, long_forms, needs_a_cue)
        self._entries = EntryReader(listed, long_forms)

    def find(self, text: str, known: Known | None = None, sought: str = "") -> Iterator[Definition]:
        """Those in brackets, in any running text. Given the acronym that is `sought`, others may be left out."""
        return self._brackets.find(text, known or {}, sought)

    def in_block(self, text: str, known: Known | None = None) -> Iterator[Definition]:
        """All of one paragraph, heading or list item, or of a row with tabs between its cells, in order."""
        found = {definition.start: definition for definition in self._cues.find(text, known or {})}
        found |= {definition.start: definition for definition in self._entries.find(text, known or {})}
        if has_brackets(text):
            found |= {definition.start: definition for definition in self.find(text, known)}
        return (found[start] for start in sorted(found))

    def in_article(self, outline: Outline, reader: TextReader, known: Known | None = None) -> Iterator[Definition]:
        """In any of its text, be that a whole sentence or not, and in its labels."""
        paragraphs = outline.text.split(BETWEEN)
        if not reader.has_links:
            for block in (*paragraphs, *outline.labels):
                yield from self.in_block(block, known)
            return
        # Wikitext is slow to render, its outline has no lists or tables, and its square brackets are links.
        numbers = [number for number, text in enumerate(paragraphs) if may_define(text)]
        for passage in reader.passages(outline, numbers):
            yield from self.in_passage(passage, reader, known)

    def in_passage(self, passage: Passage, reader: TextReader, known: Known | None = None) -> Iterator[Definition]:
        if not reader.has_links:
            yield from self.in_block(reader.text(passage), known)
        elif may_define(passage.text):
            text = reader.text(passage)
            yield from self.find(text, known)
            yield from self._cues.find(text, known or {})
