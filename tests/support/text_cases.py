"""The cases in cases/en.toml and cases/es.toml, and what a dump of them gives."""

import tomllib

import pytest

import acrowiki
import dumps
from places import CASES_FOLDER


def cases(lang, frame):
    """Pairs of a page and its sentences. A phrase is set in `frame`, a sentence with {} in it."""
    groups = tomllib.loads((CASES_FOLDER / f"{lang}.toml").read_text(encoding="utf-8"))
    pages = [(kind, page, found) for kind, group in groups["pages"].items() for page, found in group.items()]
    phrases = [
        (kind, frame.format(phrase), [frame.format(shown)] if shown else [])
        for kind, group in groups["phrases"].items()
        for phrase, shown in group.items()
    ]
    return [pytest.param(page, found, id=f"{kind}-{n}") for n, (kind, page, found) in enumerate(pages + phrases)]


def sentences_of(pages, lang, folder, **options):
    """The sentences of each page, by its wikitext."""
    dump = dumps.write(folder / "dump.xml", dumps.pages(*pages), lang=lang)
    found = {page: [] for page in pages}
    for row in acrowiki.read_sentences(dump, lang=lang, workers=1, **options):
        found[pages[row.page_id - 1]].append(row.sentence)
    return found
