"""What a team's document says of acronyms, apart from its rows: those that it defines, and those that it uses."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from acrowiki.documents.plain import read_plain
from acrowiki.occurrences.definitions.counts import joined
from acrowiki.occurrences.definitions.finder import Definition, DefinitionFinder
from acrowiki.occurrences.survey import Surveyor
from acrowiki.sentences.reader import TextReader
from acrowiki.sources.article import Article
from acrowiki.weak.match.index import Index
from acrowiki.weak.scan.records import Job
from acrowiki.wikitext.outline import Outline


class DocumentFacts(NamedTuple):
    """Of one document."""

    defined_entries: set[int]
    """Headings, lists and tables define them too, though those give no rows."""
    unlisted: list[Definition]
    """What `mine --merge` would add."""
    uses: Counter[str]
    """By acronym, whether a dictionary lists it or not."""


class DocumentInspector:
    """Reads all of a document, as `mine` and `audit` do. For a dump, that would take far longer than the scan."""

    def __init__(self, job: Job, index: Index) -> None:
        self._index = index
        self._dictionaries = range(len(job.dictionaries))
        self._finder = DefinitionFinder(job.language.definitions.__getitem__)
        self._surveyor = Surveyor(joined(job.dictionaries), finds_unknown=True)

    def inspect(self, article: Article, outline: Outline, reader: TextReader) -> DocumentFacts:
        definitions = list(self._finder.in_article(outline, reader, self._surveyor.candidates))
        defined_entries: set[int] = set()
        unlisted = []
        for definition in definitions:
            entries = set(self._entries(definition))
            defined_entries |= entries
            if not entries:
                unlisted.append(definition)
        blocks = article.blocks or read_plain(article.text)
        uses = self._surveyor.count_uses(blocks, {definition.acronym for definition in definitions})
        return DocumentFacts(defined_entries, unlisted, uses)

    def _entries(self, definition: Definition) -> Iterator[int]:
        """In each dictionary that lists the meaning, its nearest spelling."""
        for dictionary in self._dictionaries:
            if listed := self._index.long_forms(dictionary, definition.acronym).nearest_twin(definition.long_form):
                yield self._index.entry_of(dictionary, definition.acronym, listed)
