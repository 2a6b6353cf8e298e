"""The patterns that read a usual page, against lxml on generated pages."""

import random
from xml.sax.saxutils import escape

import pytest

import dumps
from acrowiki.sources.page_fields import PageParser, read_usual_pages
from acrowiki.sources.site import read_site

PLAIN = ["harbour", " ", "é", "𝒜", "<ref>", "&amp;", '"', "'", "[[Port]]", "</text>", "</page>"]
ODD_ESCAPES = ["&#233;", "&apos;", "<![CDATA[a < b]]>", "<!-- a comment -->", "\r\n"]
MODEL = "<model>wikitext</model><format>text/x-wiki</format>"


def generate(rng):
    """Each part is mostly as some version of MediaWiki writes it, and now and then not."""

    def one_of(usual, odd):
        return rng.choice(odd if rng.random() < 0.04 else usual)

    def words(count):
        text = escape("".join(rng.choices(PLAIN, k=count)), {'"': "&quot;"})
        return text + one_of([""], ODD_ESCAPES)

    target = escape("".join(rng.choices(PLAIN, k=2)), {'"': "&quot;"})
    revision = [
        f"<id>{rng.randrange(10**9)}</id>",
        rng.choice(["", "<parentid>7</parentid>"]),
        "<timestamp>2024-01-01T00:00:00Z</timestamp>",
        one_of(
            [f"<contributor><username>{words(2)}</username><id>9</id></contributor>"],
            ['<contributor deleted="deleted" />'],
        ),
        rng.choice(["", "<minor />", "<minor/>"]),
        one_of(["", f"<comment>{words(3)}</comment>"], ['<comment deleted="deleted" />']),
        one_of(["", MODEL], ["<model>css</model><format>text/css</format>"]),
        one_of([f'<text bytes="9" xml:space="preserve">{words(rng.choice([0, 9, 5_000]))}</text>'], ["<text />"]),
        one_of(["", "<sha1>a1</sha1>", "<sha1 />"], ["<content><text>Another slot</text></content>"]),
        one_of(["", MODEL], ["<model>json</model><format>application/json</format>"]),
    ]
    page = [
        f"<title>{words(2)}</title>",
        one_of(["<ns>0</ns>"] * 4 + ["<ns>14</ns>"], ["", "<ns> 0 </ns>"]),
        one_of([f"<id>{rng.randrange(10**7)}</id>"], [f"<id>{10**30}</id>"]),
        one_of(["", "", f'<redirect title="{target}" />'], ["<redirect />", '<redirect title="" />']),
        f"<revision>{rng.choice(['', chr(10)]).join(revision)}</revision>",
        one_of([""], [dumps.revision(5, "A newer text.", year=2025)]),
    ]
    return f"<page>{''.join(page)}</page>".encode()


def is_alike(usual, parsed):
    """Only an article is read to its end."""
    if usual.namespace != "0":
        return usual.namespace == parsed.namespace
    if usual.redirect:
        return (usual.title, usual.redirect) == (parsed.title, parsed.redirect)
    return usual == parsed


@pytest.mark.parametrize("seed", range(3))
def test_a_page_that_the_patterns_read_is_read_as_lxml_reads_it(seed):
    rng = random.Random(seed)
    parser = PageParser(read_site(dumps.plain([]), "dump"))
    pages = [generate(rng) for _ in range(400)]
    read = [(xml, usual) for xml, usual in zip(pages, read_usual_pages(pages), strict=True) if usual]
    assert 200 < len(read) < 350
    for xml, usual in read:
        assert is_alike(usual, parser.parse(xml)), xml[:2000]
