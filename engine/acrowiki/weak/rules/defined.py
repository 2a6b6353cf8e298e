"""The rule `defined`: an article that says "World Bank (WB)" means that by WB in its other sentences too."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from acrowiki.acronyms.shape import Shape, as_typed, shape_of
from acrowiki.acronyms.twins import are_twins
from acrowiki.languages.folding import fold
from acrowiki.languages.read import Language
from acrowiki.occurrences.definitions.finder import DefinitionFinder, may_define
from acrowiki.occurrences.labels import is_part_of_a_label
from acrowiki.sentences.reader import TextReader
from acrowiki.weak.match.picker import Pick
from acrowiki.weak.rules.link import acronym_links
from acrowiki.weak.rules.uses import KnownPairs, Use, stands_alone
from acrowiki.wikitext.outline import Outline


class DefinedFinder:
    """Finds the uses of the acronyms that an article defines as one of their long forms."""

    def __init__(self, pairs: KnownPairs, language: Language) -> None:
        self._pairs = pairs
        self._definitions = DefinitionFinder(language.definitions.__getitem__)

    def uses(self, outline: Outline, reader: TextReader, picks: Sequence[Pick]) -> Iterator[Use]:
        if not self._defines_any(outline, picks, reader):  # so most articles are never rendered whole
            return
        labels = {acronym: entries for acronym, entries in self._labels(outline, reader).items() if entries}
        if not labels:
            return
        for passage in reader.passages(outline):
            for number, sentence in enumerate(reader.sentences(passage, Counter())):
                for acronym, entries in labels.items():
                    if (start := self._first_use(sentence.text, acronym)) is not None:
                        yield from (Use(entry, passage, number, sentence, start) for entry in entries)

    def _defines_any(self, outline: Outline, picks: Sequence[Pick], reader: TextReader) -> bool:
        known = self._pairs.long_forms
        passages = [pick.passage for pick in picks if self._has_its_acronym(pick, reader)]
        if not passages and not outline.labels:
            return False
        in_passages = (found for passage in passages for found in self._definitions.in_passage(passage, reader, known))
        in_labels = (found for label in outline.labels for found in self._definitions.in_block(label, known))
        return any(self._pairs.entries(found.acronym, found.long_form) for found in chain(in_passages, in_labels))

    def _has_its_acronym(self, pick: Pick, reader: TextReader) -> bool:
        """A quick test: whether the passage has an acronym of one of the long forms that it was picked for."""
        if reader.has_links and not may_define(pick.passage.text):
            return False
        text = _as_compared(reader.text(pick.passage))
        if reader.has_links and "]]" in text:  # the prefilter reads past it, so it may or may not have picked this
            return False
        if pick.forms is None:
            return True
        return any(_as_compared(acronym) in text for acronym in self._pairs.acronyms_of(pick.forms))

    def _labels(self, outline: Outline, reader: TextReader) -> dict[str, list[int]]:
        """The entries of each acronym to which the article's definitions and links give one meaning."""
        meanings: dict[str, list[str]] = {}
        for found in self._definitions.in_article(outline, reader, self._pairs.long_forms):
            meanings.setdefault(found.acronym, []).append(found.long_form)
        if reader.has_links:
            for _, acronym, target in acronym_links(outline.text, self._pairs.long_forms):
                if acronym not in meanings or fold(target) == fold(acronym):
                    continue
                if not are_twins(target, meanings[acronym][0]):
                    del meanings[acronym]
        labels = {}
        for acronym, forms in meanings.items():
            # With one capital or none, it may be a word or an initial.
            if shape_of(acronym) >= Shape.MIXED and all(are_twins(forms[0], form) for form in forms):
                labels[acronym] = self._one_spelling(acronym, forms)
        return labels

    def _one_spelling(self, acronym: str, twins: Sequence[str]) -> list[int]:
        """The entries of the first that a dictionary lists, even if it is retired: that depends on the work's order."""
        for form in twins:
            if self._pairs.is_listed(acronym, form):
                return self._pairs.entries(acronym, form)
        return []

    def _first_use(self, text: str, acronym: str) -> int | None:
        """None in the sentence that defines it."""
        if acronym not in text:
            return None
        if any(found.acronym == acronym for found in self._definitions.in_block(text, self._pairs.long_forms)):
            return None
        places = (found.start() for found in re.finditer(re.escape(acronym), text))
        return next((place for place in places if _is_a_use(text, place, acronym)), None)


def _is_a_use(text: str, start: int, acronym: str) -> bool:
    end = start + len(acronym)
    return stands_alone(text, start, acronym) and not is_part_of_a_label(text, start, end, is_defined=True)


def _as_compared(text: str) -> str:
    """A definition's acronym is read without its full stops."""
    return as_typed(text).replace(".", "")
