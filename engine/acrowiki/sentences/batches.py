"""Articles in batches. A step that is done for a whole batch keeps its tables in the processor's cache."""

from collections.abc import Iterable, Iterator

from acrowiki.errors import BadPage
from acrowiki.runtime.batching import in_batches
from acrowiki.sentences.reader import TextReader
from acrowiki.sources.article import Article, Tally
from acrowiki.wikitext.outline import Outline

_CHARACTERS_AT_ONCE = 500_000
_NO_PROSE = Outline("", [])


def outlined_batches(
    articles: Iterable[Article], reader: TextReader, label: str, tally: Tally
) -> Iterator[list[tuple[Article, Outline]]]:
    """Each article with its outline. A page past a limit is left out, and counted under its source's `label`."""
    for batch in in_batches(articles, _size, _CHARACTERS_AT_ONCE):
        outlined = []
        for article in batch:
            try:
                outlined.append((article, reader.outline(article) if article.redirects_to is None else _NO_PROSE))
            except BadPage as error:
                tally.skip(label, article.page_id, article.title, str(error))
        yield outlined


def _size(article: Article) -> int:
    return len(article.text) + len(article.title or "")
