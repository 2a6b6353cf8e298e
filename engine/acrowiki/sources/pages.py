"""Cutting a dump into pages, and reading one page.

Text in a dump is escaped, so `<page>` can be found as bytes, and each page parsed alone. That is what
lets a worker start anywhere, and confines malformed XML to its page.
"""

import html
import re
from collections.abc import Iterable, Iterator

from lxml import etree

from acrowiki.runtime.batching import in_batches
from acrowiki.sources.article import MAX_PAGE, Article, Tally, as_id
from acrowiki.sources.compression import cut_error
from acrowiki.sources.page_fields import PageFields, PageParser, read_usual_pages
from acrowiki.sources.site import Site

_MOST_HELD = 8 * MAX_PAGE
"""Bytes of one page held at a time. Beyond it, older revisions are let go."""
# The word differs by language, and a list item has a space.
_REDIRECT = re.compile(r"\s*+#[^\s\d#*:'\[{<]++\s*+:?\s*+\[\[([^\[\]|]*+)")
_BYTES_AT_ONCE = 250_000
"""Of pages that are unescaped together. More would not fit the processor's cache."""
_ENGLISH_NAMESPACES = (
    "media special talk user wikipedia project file image mediawiki template help category portal draft module"
).split()


def check_ending(tail: bytes, site: Site, label: str) -> None:
    closing = tail.rfind(site.closing_tag[:-1])
    if closing < 0 or b">" not in tail[closing:] or b"<" + site.prefix + b"page" in tail[closing:]:
        raise cut_error(label, "it ends before </mediawiki>")


def cut_pages(blocks: Iterable[bytes | None], site: Site) -> Iterator[bytes]:
    """The XML of each page. A None among the blocks ends this reader's share: it finishes the page that
    has started by then, and leaves the next to another."""
    opening = b"<" + site.prefix + b"page"
    opening_tag = re.compile(re.escape(opening) + rb"[> \t\r\n]")
    closing = b"</" + site.prefix + b"page>"
    held = bytearray()
    searched = 0
    in_page = False
    beyond: int | None = None  # bytes held that lie past the end of the share

    def page(end: int) -> bytes:
        closed = held.rfind(closing, 0, end)
        return bytes(memoryview(held)[: closed + len(closing) if closed >= 0 else end])

    for block in blocks:
        if block is None:
            if held[-200:].rstrip().endswith(closing):
                break
            beyond = 0
            continue
        held += block
        if beyond is not None:
            beyond += len(block)
        while tag := opening_tag.search(held, searched):
            start = tag.start()
            if in_page:
                yield page(start)
            if beyond is not None and start >= len(held) - beyond:
                return
            del held[:start]
            searched = 1
            in_page = True
        if not in_page:
            if beyond is not None and beyond > len(opening):
                return
            del held[:-200]
        elif len(held) > _MOST_HELD:
            held = _newest_revision_only(held, site.prefix)
        searched = max(len(held) - len(opening), int(in_page))
    if in_page:
        yield page(len(held))


def _newest_revision_only(page: bytearray, prefix: bytes) -> bytearray:
    opening = b"<" + prefix + b"revision>"
    closing = b"</" + prefix + b"revision>"
    head, *revisions = bytes(page).split(opening)

    def age(revision: bytes) -> tuple[bytes, int]:
        time, number = (re.search(rb"[<:]" + tag + rb">([^<]*)", revision) for tag in (b"timestamp", b"id"))
        return time[1] if time else b"", (as_id(number[1].decode("latin-1")) or 0) if number else 0

    whole = [revision for revision in revisions[:-1] if closing in revision]
    kept = opening.join([head, *([max(reversed(whole), key=age)] if whole else []), *revisions[-1:]])
    if len(kept) > _MOST_HELD:  # no page within the limit is this large: keep its name, and make it fail
        kept = kept[:2000] + b"\0" + kept[-200:]
    return bytearray(kept)


class PageReader:
    """Turns the XML of pages into articles."""

    def __init__(self, site: Site, label: str, keeps_redirects: bool = False) -> None:
        self._site = site
        self._label = label
        self._keeps_redirects = keeps_redirects
        self._parser = PageParser(site)
        self._namespaces = {
            *(name.casefold() for key, name in site.namespaces if key),
            *_ENGLISH_NAMESPACES,
            *(f"{name} talk" for name in _ENGLISH_NAMESPACES),
        }

    def read(self, pages: Iterable[bytes], tally: Tally) -> Iterator[Article]:
        """The newest revision of each article. Any other page is only counted."""
        for batch in in_batches(pages, len, _BYTES_AT_ONCE):
            for xml, usual in zip(batch, read_usual_pages(batch), strict=True):
                page = usual or self._parse(xml, tally)
                if page and (article := self._as_article(page, tally)):
                    yield article

    def _as_article(self, page: PageFields, tally: Tally) -> Article | None:
        if not self._in_main_namespace(page):
            tally.pages["other_namespaces"] += 1
        elif (target := _redirect_target(page)) is not None:
            tally.pages["redirects"] += 1
            if self._keeps_redirects:
                return Article("", title=page.title, redirects_to=target)
        elif tally.admits(page.wikitext, self._label, page.page_id, page.title):
            return Article(page.wikitext, page.page_id, page.revision_id, page.title or None)
        return None

    def _parse(self, xml: bytes, tally: Tally) -> PageFields | None:
        try:
            return self._parser.parse(xml)
        except etree.XMLSyntaxError as error:
            first, closing, others = xml.partition(b"</" + self._site.prefix + b"page>")
            if others:  # it is the next page that is damaged: it has lost its opening tag
                self._skip(others, "its XML is malformed (no <page> opens it)", tally)
                return self._parse(first + closing, tally)
            cause = f"its XML is malformed ({error.msg.partition(', line')[0]})"
            self._skip(xml, f"it is over {MAX_PAGE:,} characters" if xml[2000:2001] == b"\0" else cause, tally)
            return None

    def _skip(self, xml: bytes, cause: str, tally: Tally) -> None:
        tally.skip(self._label, as_id(_first(xml, b"id")), _first(xml, b"title"), cause)

    def _in_main_namespace(self, page: PageFields) -> bool:
        if page.namespace:
            return page.namespace == "0"
        prefix, colon, _ = page.title.partition(":")
        return not colon or prefix.casefold() not in self._namespaces


def _redirect_target(page: PageFields) -> str | None:
    """Old dumps have no tag for it, or one with no title."""
    if not page.redirect and (written := _REDIRECT.match(page.wikitext)):
        return written[1]
    return page.redirect


def _first(xml: bytes, tag: bytes) -> str | None:
    found = re.search(rb"[<:]" + tag + rb">([^<]{0,300})<", xml[:2000])
    return html.unescape(found[1].decode("utf-8", errors="replace")) if found else None
