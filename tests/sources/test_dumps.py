"""Reading MediaWiki XML: which pages are articles, whose ids they carry, and files that are not whole."""

import json
from pathlib import Path

import pytest

import acrowiki
import dumps
from runs import Recorder

BANK = {"CB": ["central bank"]}
TEXT = "The central bank agreed."
PAGES = dumps.pages(*(f"{dumps.noise(n, 8_000)}\nThe central bank made report {n}." for n in range(1, 41)))


@pytest.fixture
def read(build):
    return lambda *pages: build(dumps.write(Path("dump.xml"), pages), BANK)


@pytest.mark.parametrize("title", ["Orvale: The Return", "Quai & Port", "Talk of the town", "A <page> apart"])
def test_an_article_keeps_its_whole_title(read, title):
    assert read(dumps.page(1, TEXT, title=title)).column("title") == [title]


def test_other_namespaces_are_counted_and_not_read(read):
    run = read(
        dumps.page(1, TEXT, title="Talk:Orvale", namespace=1),
        dumps.page(2, TEXT, title="Template:Port", namespace=10),
        dumps.page(3, TEXT),
    )
    assert run.column("page_id") == [3]
    assert (run.manifest["counts"]["articles"], run.manifest["counts"]["other_namespaces"]) == (1, 2)


@pytest.mark.parametrize("tag", ["X", None])
@pytest.mark.parametrize("word", ["#REDIRECT", "#REDIRECCIÓN", "#redirection"])
def test_a_redirect_is_counted_and_not_read(read, word, tag):
    run = read(dumps.page(1, f"{word} [[X]]\n\n{TEXT}", redirect=tag), dumps.page(2, TEXT))
    assert run.column("page_id") == [2]
    assert (run.manifest["counts"]["articles"], run.manifest["counts"]["redirects"]) == (1, 1)


def test_an_article_that_starts_with_a_numbered_list_is_no_redirect(read):
    assert read(dumps.page(1, f"# [[Orvale]]\n\n{TEXT}")).column("page_id") == [1]


def test_a_page_with_no_text_gives_nothing_and_the_next_has_its_own_id(read):
    empty = dumps.page(1, "")
    assert '<text bytes="0" />' in empty
    assert read(empty, dumps.page(2, TEXT)).column("page_id", "revision_id", "title") == [(2, 20, "Page 2")]


def test_the_ids_of_page_revision_and_contributor_are_not_confused(read):
    page = dumps.page(7, TEXT)
    assert "<id>700</id>" in page
    assert read(page).column("page_id", "revision_id") == [(7, 70)]


@pytest.mark.parametrize("years", [(2020, 2021, 2022), (2022, 2021, 2020), (2020, 2022, 2021)])
def test_only_the_newest_revision_is_read(read, years):
    revisions = [dumps.revision(year, f"The central bank shut in {year}.", year=year) for year in years]
    run = read(dumps.page(1, revisions=revisions))
    assert run.column("revision_id", "sentence") == [(2022, "The CB shut in 2022.")]


SLOT = "<content><role>other</role><model>json</model><text>The central bank is in a slot.</text></content>"


@pytest.mark.parametrize("side", ["before", "after"])
@pytest.mark.parametrize("extra", ["<novelty><id>5</id></novelty>", SLOT], ids=["unknown tag", "slot"])
@pytest.mark.parametrize("padding", ["", " " * 5_000], ids=["short", "long"])
def test_the_main_text_is_read_whatever_else_a_revision_holds(read, extra, side, padding):
    beside = {side: extra.replace("</text>", f"{padding}</text>")}
    run = read(dumps.page(7, revisions=[dumps.revision(70, TEXT + padding, **beside)]))
    assert run.column("revision_id", "original") == [(70, TEXT)]


@pytest.mark.parametrize("layout", dumps.LAYOUTS)
def test_every_page_is_read_once_and_in_order_wherever_pieces_are_cut(small_pieces, layout):
    dump = dumps.write(Path("dump"), PAGES, layout)
    found = acrowiki.read_sentences(dump, lang="en", workers=2 if layout == "multistream" else 1)
    assert [(sentence.page_id, sentence.sentence) for sentence in found] == [
        (n, f"The central bank made report {n}.") for n in range(1, 41)
    ]


def half(content):
    return content[: len(content) // 2]


def damaged(content):
    return half(content) + b"damaged" + content[len(content) // 2 + 7 :]


BROKEN = {
    "cut inside a stream": (lambda: dumps.multistream(PAGES)[:-5_000], "cut short"),
    "cut between streams": (lambda: b"".join(dumps.streams(PAGES)[:4]), "cut short"),
    "cut before the last stream": (lambda: b"".join(dumps.streams(PAGES)[:-1]), "cut short"),
    "cut in the last bytes": (lambda: dumps.multistream(PAGES)[:-3], "cut short"),
    "cut inside the only stream": (lambda: half(dumps.one_stream(PAGES)), "cut short"),
    "cut inside a page": (lambda: half(dumps.plain(PAGES)), "cut short"),
    "cut between pages": (lambda: dumps.plain(PAGES)[: -len(dumps.FOOTER)], "cut short"),
    "cut inside the header": (lambda: dumps.plain(PAGES)[:200], "cut short"),
    "cut gzip": (lambda: half(dumps.LAYOUTS["gzip"](PAGES)), "cut short"),
    "damaged stream": (lambda: damaged(dumps.multistream(PAGES)), "damaged"),
    "empty": (lambda: b"", "empty"),
    "error page": (lambda: b"<!DOCTYPE html>\n<html><body>429 Too Many Requests</body></html>", "HTML"),
}


@pytest.mark.parametrize(("content", "cause"), BROKEN.values(), ids=BROKEN)
def test_a_broken_dump_is_refused_by_name_and_cause(refused, weak_data, content, cause):
    Path("broken.xml.bz2").write_bytes(content())
    for words in weak_data(dump="broken.xml.bz2"), ["sentences", "broken.xml.bz2", "--lang", "en"]:
        message = refused(*words)
        assert "broken.xml.bz2" in message
        assert cause in message
    assert not Path("out", "manifest.json").exists()


def test_damage_that_a_worker_meets_is_reported_too(refused, weak_data, small_pieces):
    """It lies beyond the first megabyte and before the last blocks, which are checked before any work."""
    streams = dumps.streams(dumps.pages(*(dumps.noise(n, 30_000) for n in range(60))))
    streams[9] = damaged(streams[9])
    Path("broken.bz2").write_bytes(b"".join(streams))
    message = refused(*weak_data("--workers", 2, dump="broken.bz2"))
    assert "broken.bz2" in message
    assert "damaged" in message
    assert not Path("out", "manifest.json").exists()


UNCLOSED = [dumps.page(1, TEXT), dumps.page(4242, "{{a|" * 20_000), dumps.page(3, TEXT)]


def test_sentences_passes_over_a_page_of_unclosed_templates_and_names_it(command):
    result = command("sentences", dumps.write(Path("dump.xml"), UNCLOSED), "--lang", "en")
    assert result.exit_code == 0
    assert [json.loads(line)["page_id"] for line in result.stdout.splitlines()] == [1, 3]
    assert "1 bad page" in result.stderr
    assert "4242" in result.stderr


def test_a_bad_page_is_listed_under_diagnostics(read):
    run = read(*UNCLOSED)
    assert run.column("page_id") == [1, 3]
    assert [page["page_id"] for page in run.manifest["diagnostics"]["bad_pages"]] == [4242]
    assert "4242" in "".join(run.monitor.warnings)


def test_malformed_xml_costs_only_its_own_page():
    pages = [dumps.page(1, TEXT), dumps.page(4242, TEXT).replace("</text>", "&</txt>"), dumps.page(3, TEXT)]
    monitor = Recorder()
    found = acrowiki.read_sentences(dumps.write(Path("dump.xml"), pages), lang="en", monitor=monitor)
    assert [sentence.page_id for sentence in found] == [1, 3]
    assert "4242" in "".join(monitor.warnings)


@pytest.mark.parametrize("text", [TEXT, "This page holds no mention."])
def test_the_same_page_in_two_dumps_is_refused_naming_both(refused, weak_data, text):
    dumps.write(Path("part.xml"), dumps.pages(TEXT, text))
    dumps.write(Path("combined.xml.bz2"), dumps.pages(text, TEXT, first=2), "multistream")
    message = refused(*weak_data("--dump", "combined.xml.bz2", dump="part.xml"))
    assert "part.xml" in message
    assert "combined.xml.bz2" in message
    assert not Path("out", "manifest.json").exists()
