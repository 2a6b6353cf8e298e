"""XML that is old, odd, huge or damaged: it is read, or its page is skipped, or the file is refused by name."""

import bz2
import gzip
import random
import re
from pathlib import Path

import pytest

import acrowiki
import dumps
from runs import Recorder

TEXT = "The café by the central bank agreed."
XML = dumps.plain(dumps.pages(TEXT, TEXT + " " * 3_000, TEXT)).decode()


def read(content, monitor=None):
    Path("odd.xml").write_bytes(content.encode("utf-8") if isinstance(content, str) else content)
    found = acrowiki.read_sentences("odd.xml", lang="en", workers=1, monitor=monitor)
    return [(sentence.page_id, sentence.sentence) for sentence in found]


def declaring(encoding):
    return f'<?xml version="1.0" encoding="{encoding}"?>\n{XML}'


ODD = {
    "tag prefixes": re.sub(r"<(/?)(?=\w)", r"<\1ns0:", XML).replace("xmlns=", "xmlns:ns0="),
    "no <ns>": XML.replace("<ns>0</ns>", ""),
    "no header": re.sub(r"(?s)<mediawiki.*</siteinfo>", "<mediawiki>", XML),
    "an unknown tag in the header": XML.replace("<generator>", "<novelty>1</novelty><generator>"),
    "an address that is none": XML.replace("en.wiki.example", "en\u2100wiki"),
    "one line": re.sub(r">\s+<", "><", XML),
    "attributes": XML.replace("<page>", '<page kind="x" >'),
    "CDATA": XML.replace(TEXT, f"<![CDATA[{TEXT}]]>"),
    "character references": XML.replace("é", "&#233;"),
    "a prolog": f'<?xml version="1.0"?>\n<!-- not this <mediawiki> -->\n<!DOCTYPE mediawiki SYSTEM "x.dtd">\n{XML}',
    "UTF-16": declaring("UTF-16").encode("utf-16"),
    "UTF-8 that says UTF-16": declaring("UTF-16"),
    "Latin-1": declaring("ISO-8859-1").encode("latin-1"),
}


@pytest.mark.parametrize("content", ODD.values(), ids=ODD)
def test_an_odd_dump_gives_the_same_pages(content):
    assert read(content) == [(1, TEXT), (2, TEXT), (3, TEXT)]


def test_with_no_ns_tag_the_title_gives_the_namespace():
    titles = ["Talk:Orvale", "Orvale: The Return", "User talk:Someone", "Category:Ports"]
    xml = dumps.plain([dumps.page(n, TEXT, title=title) for n, title in enumerate(titles, 1)])
    assert read(xml.replace(b"<ns>0</ns>", b"")) == [(2, TEXT)]


@pytest.mark.parametrize(
    "doctype",
    [
        '<!DOCTYPE mediawiki [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]>',
        '<!DOCTYPE mediawiki [<!ENTITY a SYSTEM "odd.xml">]>',
        '<!-- <mediawiki> --><!DOCTYPE mediawiki [<!ENTITY % a "ha">]>',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_entity_declaration_is_refused(doctype, encoding):
    with pytest.raises(acrowiki.AcrowikiError, match=r"odd\.xml: the XML declares entities"):
        read((doctype + XML).encode(encoding))


REFUSED = {
    "no text encoding": (declaring("hex"), "hex"),
    "unknown encoding": (declaring("x-none"), "x-none"),
    "a faulty root": (ODD["no header"].replace("<mediawiki>", "<mediawiki a=1>"), "header is malformed"),
    "a faulty header": (XML.replace("</dbname>", ""), "header is malformed"),
}


@pytest.mark.parametrize(("content", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_fault_that_concerns_every_page_refuses_the_file(content, cause):
    with pytest.raises(acrowiki.AcrowikiError, match=rf"odd\.xml.*{cause}"):
        read(content)


BAD_TEXTS = {
    "past the limit": lambda: b"word " * 500_000,
    "past what is held": lambda: b"word " * 8_000_000,
    "deep tags": lambda: b"<a>" * 50_000 + b"</a>" * 50_000,
    "an entity": lambda: b"&unknown;",
    "a declaration": lambda: b'<!DOCTYPE a [<!ENTITY b "c">]>',
    "half a character": lambda: b"&#xD800;",
    "not UTF-8": lambda: b"\xff" + b" " * 3_000,
    "a control character": lambda: b"\x01" + b" " * 3_000,
}


@pytest.mark.parametrize("text", BAD_TEXTS.values(), ids=BAD_TEXTS)
def test_a_bad_page_is_skipped_and_named(text):
    monitor, xml = Recorder(), dumps.plain([dumps.page(1, TEXT), dumps.page(4242, "HERE"), dumps.page(3, TEXT)])
    assert read(xml.replace(b"HERE", text()), monitor) == [(1, TEXT), (3, TEXT)]
    assert "page 4242 (Page 4242)" in monitor.warnings[0]


def test_a_page_that_lost_its_opening_tag_does_not_cost_the_one_before():
    monitor, pages = Recorder(), dumps.pages(TEXT, TEXT, TEXT)
    assert read(dumps.plain([pages[0], pages[1].replace("<page>", ""), pages[2]]), monitor) == [(1, TEXT), (3, TEXT)]
    assert "page 2 (Page 2)" in monitor.warnings[0]


def test_a_history_larger_than_what_is_held_gives_its_newest_revision():
    old = [dumps.revision(n, "word " * 200_000, year=2000) for n in range(1, 21)]
    assert read(dumps.plain([dumps.page(1, revisions=[dumps.revision(99, TEXT), *old])])) == [(1, TEXT)]


def test_the_start_of_a_redirect_and_a_million_spaces_is_read_like_any_page():
    assert read(dumps.plain(dumps.pages("#a" + " " * 1_000_000 + "b", TEXT))) == [(2, TEXT)]


def test_a_header_that_opens_again_and_again_costs_no_page():
    assert len(read(XML.replace("</siteinfo>", "<siteinfo>" * 50_000))) == 3


TOKENS = [*re.findall(rb"<[^>]*>", XML.encode()), b"<", b">", b"&", b"\0", b"\xff", b"<!--", b"<![CDATA[", b"9" * 30]


def mutated(content, chance):
    content = bytearray(content)
    for _ in range(chance.randint(1, 4)):
        at, other = chance.randrange(len(content) + 1), chance.randrange(len(content) + 1)
        insert = chance.choice([b"", chance.choice(TOKENS), chance.randbytes(1), content[other : other + 300]])
        content[at : at + chance.choice([0, 0, 1, 8, 200])] = insert
    return bytes(content)


@pytest.mark.parametrize("seed", range(3))
def test_damage_inside_one_page_never_costs_another(seed):
    chance = random.Random(seed)
    first, middle, last = (page.encode() for page in dumps.pages(TEXT, TEXT + " " * 1_000 * seed, TEXT))
    for _ in range(40):
        xml = dumps.header().encode() + first + mutated(middle, chance) + last + dumps.FOOTER.encode()
        found = read(xml)
        assert (found[0], found[-1]) == ((1, TEXT), (3, TEXT)), xml


@pytest.mark.parametrize("pack", [bytes, bz2.compress, gzip.compress])
def test_a_dump_cut_anywhere_is_refused(pack):
    content = pack(XML.rstrip().encode())
    for size in random.Random(0).sample(range(len(content)), 40):
        with pytest.raises(acrowiki.AcrowikiError, match=r"odd\.xml"):
            read(content[:size])
