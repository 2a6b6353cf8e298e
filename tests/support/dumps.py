"""Small dumps in the shape of Wikimedia's: plain, one bzip2 stream, or multistream."""

import bz2
import gzip
import lzma
import random
from xml.sax.saxutils import escape

FOOTER = "</mediawiki>\n"


def header(lang="en"):
    return f"""<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="{lang}">
  <siteinfo>
    <sitename>Test wiki</sitename>
    <dbname>{lang}wiki</dbname>
    <base>https://{lang}.wiki.example/wiki/Main_Page</base>
    <generator>tests</generator>
    <case>first-letter</case>
    <namespaces>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Talk</namespace>
      <namespace key="6" case="first-letter">File</namespace>
      <namespace key="10" case="first-letter">Template</namespace>
      <namespace key="14" case="first-letter">Category</namespace>
    </namespaces>
  </siteinfo>
"""


def revision(revision_id, text, *, year=2024, before="", after=""):
    """`before` and `after` are XML that stands on each side of the text."""
    element = f'<text xml:space="preserve">{escape(text)}</text>' if text else '<text bytes="0" />'
    return f"""    <revision>
      <id>{revision_id}</id>
      <timestamp>{year}-01-01T00:00:00Z</timestamp>
      <contributor><username>Someone</username><id>{revision_id * 10}</id></contributor>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      {before}{element}{after}
    </revision>
"""


def page(page_id, text="", *, title=None, namespace=0, redirect=None, revisions=None):
    """Page 7 is titled "Page 7", and has revision 70 by contributor 700."""
    tag = f'    <redirect title="{redirect}" />\n' if redirect else ""
    return f"""  <page>
    <title>{escape(title or f"Page {page_id}")}</title>
    <ns>{namespace}</ns>
    <id>{page_id}</id>
{tag}{"".join(revisions or [revision(page_id * 10, text)])}  </page>
"""


def pages(*texts, first=1):
    return [page(page_id, text) for page_id, text in enumerate(texts, first)]


def noise(seed, size):
    """A comment that shows nothing and hardly compresses, to fill bzip2 blocks."""
    return f"<!-- {random.Random(seed).randbytes(size // 2).hex()} -->"


def plain(pages, lang="en"):
    return "".join([header(lang), *pages, FOOTER]).encode("utf-8")


def one_stream(pages, lang="en"):
    """At level 1, a block holds 100 kB."""
    return bz2.compress(plain(pages, lang), 1)


def streams(pages, lang="en", pages_in_a_stream=5):
    groups = ("".join(pages[start : start + pages_in_a_stream]) for start in range(0, len(pages), pages_in_a_stream))
    return [bz2.compress(part.encode("utf-8"), 1) for part in (header(lang), *groups, FOOTER)]


def multistream(pages, lang="en"):
    return b"".join(streams(pages, lang))


def streams_cut_mid_page(pages, lang="en"):
    """As parallel compressors write: streams end anywhere, even inside a tag or a character."""
    xml, size = plain(pages, lang), 2_999
    return b"".join(bz2.compress(xml[start : start + size], 1) for start in range(0, len(xml), size))


LAYOUTS = {
    "plain": plain,
    "one stream": one_stream,
    "multistream": multistream,
    "streams cut mid-page": streams_cut_mid_page,
    "gzip": lambda pages, lang="en": gzip.compress(plain(pages, lang), 1),
    "xz": lambda pages, lang="en": lzma.compress(plain(pages, lang), preset=0),
}


def write(path, pages, layout="plain", lang="en"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(LAYOUTS[layout](pages, lang))
    return path
