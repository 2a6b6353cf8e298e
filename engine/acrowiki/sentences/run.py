"""Every sentence of some sources: exactly what the matcher sees."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import lru_cache, partial

from acrowiki.errors import BadPage
from acrowiki.io.files import StrPath, as_list
from acrowiki.languages.read import Language, load_language
from acrowiki.monitor import Monitor
from acrowiki.runtime.parallel.pool import choose_workers, run_locally
from acrowiki.sentences.reader import TextReader
from acrowiki.sources.article import Tally
from acrowiki.sources.formats import read_piece
from acrowiki.sources.inputs import check_input, cut_input, find_inputs, workers_for
from acrowiki.sources.pieces import Piece
from acrowiki.wikitext.templates import Templates


@dataclass(frozen=True)
class SourceSentence:
    """A sentence, and where it stands. `section` is None in an article's lead."""

    page_id: int | None
    title: str | None
    section: str | None
    sentence: str


class _Extractor:
    def __init__(self, language: Language) -> None:
        self._reader = lru_cache(maxsize=8)(partial(TextReader, language))

    def __call__(self, piece: Piece) -> tuple[list[tuple[int | None, str | None, str | None, str]], Tally]:
        reader, tally = self._reader(piece.source.site), Tally()
        found = []
        for article in read_piece(piece, tally):
            try:
                outline = reader.outline(article)
            except BadPage as error:
                tally.skip(piece.source.label, article.page_id, article.title, str(error))
                continue
            found += [
                (article.page_id, article.title, reader.section(outline, passage), sentence.text)
                for passage in reader.passages(outline)
                for sentence in reader.sentences(passage, tally.unknown_templates)
            ]
        return found, tally


def read_sentences(
    paths: StrPath | Sequence[StrPath],
    *,
    lang: str,
    exclude: str | Sequence[str] = (),
    language_file: StrPath | None = None,
    workers: int | None = None,
    monitor: Monitor | None = None,
) -> Iterator[SourceSentence]:
    """The whole sentences of running prose in `paths`, in order. A path is a file, a folder, `-` or `sample`."""
    monitor = monitor or Monitor()
    language = load_language(lang, language_file, monitor)
    Templates(language)  # a mistake in a pattern is reported now
    inputs = find_inputs(as_list(paths), lang, monitor, exclude)
    for entry in inputs:
        check_input(entry)
    pieces = (piece for entry in inputs for piece in cut_input(entry, lang, monitor))
    workers = workers_for(inputs, choose_workers(workers))
    tally = Tally()
    with closing(run_locally(partial(_Extractor, language), pieces, workers, monitor, in_order=True)) as results:
        for _, (found, counted) in results:
            tally.add(counted)
            yield from (SourceSentence(*fields) for fields in found)
    tally.warn(monitor)
    articles = tally.pages["articles"]
    summary = f"Read {articles:,} {'article' if articles == 1 else 'articles'}"
    if tally.pages["redirects"] or tally.pages["other_namespaces"]:
        summary += (
            f"; passed over {tally.pages['redirects']:,} redirects "
            f"and {tally.pages['other_namespaces']:,} pages of other namespaces"
        )
    monitor.notice(f"{summary}.")
