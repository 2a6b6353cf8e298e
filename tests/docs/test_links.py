"""Every link of the manual, and every mention of a page or a source file, leads somewhere."""

import re
from itertools import pairwise
from urllib.parse import urlsplit

import pytest

import acrowiki
from places import ROOT

from .manual import PAGES, README, tokens

MARKDOWN = [README, ROOT / "CHANGELOG.md", *PAGES]
SOURCE_FOLDERS = ["engine", "benchmarks", "pipelines", "dictionaries"]
SOURCE_SUFFIXES = {".py", ".toml", ".html", ".js"}


def inline(page, *kinds):
    return [child for token in tokens(page) for child in token.children or [] if child.type in kinds]


def links(page):
    return [token.attrGet("href") or token.attrGet("src") for token in inline(page, "link_open", "image")]


def anchors(page):
    """The names that GitHub gives to the page's headings."""
    headings = [text.content for opening, text in pairwise(tokens(page)) if opening.type == "heading_open"]
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", MARKDOWN, ids=lambda page: page.name)
def test_links_and_anchors_resolve(page):
    for link in map(urlsplit, links(page)):
        if link.scheme:
            continue
        target = page.parent / (link.path or page.name)
        assert target.is_file(), link.geturl()
        assert not link.fragment or link.fragment in anchors(target), link.geturl()


def test_the_readme_lists_every_page_and_each_image_is_shown():
    assert {f"docs/{page.name}" for page in PAGES} <= set(links(README))
    images = {f"images/{image.name}" for image in (ROOT / "docs" / "images").iterdir()}
    assert images <= {link for page in PAGES for link in links(page)}


def test_the_source_names_only_pages_that_exist():
    files = [path for folder in SOURCE_FOLDERS for path in (ROOT / folder).rglob("*") if path.suffix in SOURCE_SUFFIXES]
    mentions = [
        (path, name)
        for path in [*files, ROOT / "Makefile", ROOT / "pyproject.toml"]
        for name in re.findall(r"docs/\w+\.md", path.read_text(encoding="utf-8"))
    ]
    assert mentions
    assert [(path, name) for path, name in mentions if not (ROOT / name).is_file()] == []


def test_the_manual_names_only_modules_that_exist():
    spans = {token.content for page in MARKDOWN for token in inline(page, "code_inline")}
    modules = [span for span in spans if re.fullmatch(r"[\w/]+/\w+\.py", span)]
    assert modules
    homes = [ROOT, ROOT / "engine" / "acrowiki"]
    assert [name for name in modules if not any((home / name).is_file() for home in homes)] == []


def test_every_public_name_is_documented():
    text = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    assert [name for name in acrowiki.__all__ if not re.search(rf"`{name}[`(]", text)] == []
