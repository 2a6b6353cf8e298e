"""What a worker does with one piece: count the articles that give each definition."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial

from acrowiki.languages.read import Language
from acrowiki.mine.listed import ListedMeanings
from acrowiki.occurrences.definitions.counts import DefinitionCounts, file_of
from acrowiki.occurrences.definitions.finder import Definition, DefinitionFinder, Known
from acrowiki.sentences.batches import outlined_batches
from acrowiki.sentences.reader import TextReader
from acrowiki.sources.article import Article, Tally
from acrowiki.sources.formats import read_piece
from acrowiki.sources.pieces import Piece
from acrowiki.wikitext.outline import Outline


class Collector:
    """Counts the definitions in pieces. A worker builds one, and calls it with each of its pieces."""

    def __init__(self, language: Language, only: frozenset[str] | None, known: Known) -> None:
        self._finder = DefinitionFinder(language.definitions.__getitem__)
        self._listed = ListedMeanings(language)
        self._only = only
        self._known = known
        self._reader = lru_cache(maxsize=8)(partial(TextReader, language))

    def __call__(self, piece: Piece) -> tuple[DefinitionCounts, Tally]:
        reader = self._reader(piece.source.site)
        counts = DefinitionCounts()
        tally = Tally()
        label = piece.source.label
        articles = read_piece(replace(piece, keeps_redirects=True), tally)
        for batch in outlined_batches(articles, reader, label, tally):
            for article, outline in batch:
                definitions = self._definitions(article, outline, reader)
                if wanted := [found for found in definitions if self._is_wanted(found.acronym)]:
                    counts.add_article(wanted, file_of(article, label))
        return counts, tally

    def _is_wanted(self, acronym: str) -> bool:
        return self._only is None or acronym in self._only

    def _definitions(self, article: Article, outline: Outline, reader: TextReader) -> Iterator[Definition]:
        if reader.has_links:
            for acronym, long_form in self._listed_by_editors(article):
                yield Definition(acronym, long_form, start=0, is_plural=False)
        if article.redirects_to is None:
            yield from self._finder.in_article(outline, reader, self._known)

    def _listed_by_editors(self, page: Article) -> list[tuple[str, str]]:
        if not page.title:
            return []
        if page.redirects_to is not None:
            return self._listed.of_redirect(page.title, page.redirects_to)
        return self._listed.on_page(page.title, page.text)
