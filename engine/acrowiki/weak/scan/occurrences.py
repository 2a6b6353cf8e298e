"""An article while it is scanned, and the mentions and uses that stand in it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from acrowiki.sentences.reader import Passage, TextReader
from acrowiki.sentences.surroundings import SurroundingsTaker
from acrowiki.sources.article import Article
from acrowiki.sources.site import Site
from acrowiki.weak.match.picker import Pick
from acrowiki.weak.rules.swap import MarkedSentence
from acrowiki.weak.scan.records import RowColumns
from acrowiki.weak.scan.sample import digest
from acrowiki.wikitext.outline import Outline
from acrowiki.wikitext.render import Sentence


class Waiting(NamedTuple):
    """A usable mention or use that is not in an excerpt yet."""

    entry: int
    origin: bytes
    wording: bytes
    row: bytes
    surroundings: bytes


@dataclass
class OpenArticle:
    """The article being scanned. What its rows share is worked out on first use, since most articles give none."""

    article: Article
    site: Site | None
    reader: TextReader
    outline: Outline
    picks: Sequence[Pick] = ()
    sentences: dict[Passage, list[Sentence]] = field(default_factory=dict)
    """Of the passages that have been rendered for their mentions."""
    counted: set[tuple[int, str]] = field(default_factory=set)
    """The totals to which the article adds one, by entry and name."""
    waiting: list[Waiting] = field(default_factory=list)
    _sections: dict[str | None, str | None] = field(default_factory=dict)
    _last_sentence: tuple[Passage, int] | None = None
    _last_surroundings: bytes = b""

    def surroundings(self, passage: Passage, number: int) -> bytes:
        """Those of a passage's sentence, packed. The mentions of one sentence follow each other, and share them."""
        if self._last_sentence != (passage, number):
            sentences = self.sentences.get(passage) or self.reader.sentences(passage, Counter())
            self._last_sentence = passage, number
            self._last_surroundings = self.taker.take(passage, [each.text for each in sentences], number).pack()
        return self._last_surroundings

    def section(self, passage: Passage) -> str | None:
        heading = self.outline.headings[passage.paragraph]
        if heading not in self._sections:
            self._sections[heading] = self.reader.section(self.outline, passage)
        return self._sections[heading]

    @cached_property
    def taker(self) -> SurroundingsTaker:
        return SurroundingsTaker(self.outline, self.reader)

    @cached_property
    def url(self) -> str | None:
        if self.site:
            return self.site.url(self.article.title or "")
        return self.article.url

    @cached_property
    def key(self) -> bytes:
        return digest(self.article.page_id, self.article.own_title or "".join(self.article.text.split()))


class Occurrence(NamedTuple):
    """A mention or a real use, where it stands in its article."""

    opened: OpenArticle
    passage: Passage
    number: int
    """Of the sentence, in its passage."""
    sentence: Sentence
    start: int
    surface: str
    rule: str

    def key(self) -> bytes:
        place = f"{self.opened.key.hex()} {self.passage.paragraph} {self.passage.number} {self.number} {self.start}"
        return digest(place, self.sentence.text)

    def columns(self, row: MarkedSentence) -> RowColumns:
        article = self.opened.article
        return RowColumns(
            sentence=row.sentence,
            start=row.start,
            end=row.end,
            original=self.sentence.text,
            surface=self.surface,
            rule=self.rule,
            page_id=article.page_id,
            revision_id=article.revision_id,
            title=article.title,
            section=self.opened.section(self.passage),
            url=self.opened.url,
        )
