"""What `learn` finds out about its source, so that the user need not say it: its kind and its language."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import islice
from typing import NamedTuple

from acrowiki.errors import AcrowikiError
from acrowiki.io.files import StrPath
from acrowiki.languages.vocabulary import LANGUAGES, language_of_prose
from acrowiki.languages.words import plain_words
from acrowiki.monitor import Monitor, Silent
from acrowiki.sources.article import Tally
from acrowiki.sources.formats import read_piece
from acrowiki.sources.inputs import Input, Patterns, cut_input, find_inputs, open_input
from acrowiki.sources.site import Site
from acrowiki.weak.choice import is_remote

_FILES_SAMPLED = 12
_ARTICLES_SAMPLED = 20
_CHARACTERS_SAMPLED = 5_000


class SuitedSettings(NamedTuple):
    """The options of `weak-data` that give a good model."""

    ns: int
    max_occurrences: int | None
    rules: tuple[str, ...]


_FOR_DOCUMENTS = SuitedSettings(ns=50, max_occurrences=None, rules=("swap", "defined"))
"""What a team writes most often is what it most needs examples of."""
_FOR_A_DUMP = SuitedSettings(ns=50, max_occurrences=1000, rules=("swap", "link", "defined"))
"""The threshold spares rendering most of a Wikipedia. Profiles still learn from a sample of each frequent long form."""


def suited_settings(sources: Sequence[StrPath], lang: str, exclude: Patterns) -> SuitedSettings:
    if any(map(is_remote, sources)) or any(_sites(_files(sources, lang, exclude))):
        return _FOR_A_DUMP
    return _FOR_DOCUMENTS


def detect_language(sources: Sequence[StrPath], exclude: Patterns, monitor: Monitor) -> str:
    """The one that a dump's header names, or else the one in which some of the documents are written."""
    if named := next((source for source in sources if is_remote(source) or source == "sample"), None):
        raise AcrowikiError(f"{named}: there is one for each language. Name yours, as in --lang fr.")
    files = _files(sources, "", exclude)
    sites = list(_sites(files))
    if sites:
        languages = {site.lang or site.database_code for site in sites}
    else:
        languages = {language_of_prose([word for text in _some_texts(files) for word in plain_words(text)])}
    if len(languages) > 1 or not (lang := languages.pop()):
        raise AcrowikiError(
            "The language of the source could not be told. Name it, as in --lang nl. Without that, acrowiki knows "
            f"the one that a dump's header names, and running text in {', '.join(LANGUAGES)}."
        )
    monitor.notice(f"Language:   {lang}, as the source shows. --lang names another.")
    return lang


def _files(sources: Sequence[StrPath], lang: str, exclude: Patterns) -> list[Input]:
    """Without pipes, which a look would use up. The scan says later what it passes over."""
    return [entry for entry in find_inputs(sources, lang, Silent(), exclude) if entry.size is not None]


def _sites(files: Sequence[Input]) -> Iterator[Site]:
    """The headers of the dumps. In a folder, only files that are named like one are opened."""
    for entry in files:
        if not entry.may_be_skipped:
            with open_input(entry) as opened:
                if opened.source.site:
                    yield opened.source.site


def _some_texts(files: Sequence[Input]) -> Iterator[str]:
    """The starts of the first articles, in files from all over the source."""
    for entry in files[:: max(len(files) // _FILES_SAMPLED, 1)]:
        with closing(cut_input(entry, "", Silent())) as pieces:
            articles = (article for piece in pieces for article in read_piece(piece, Tally()))
            yield from (article.text[:_CHARACTERS_SAMPLED] for article in islice(articles, _ARTICLES_SAMPLED))
