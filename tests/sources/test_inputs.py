"""Sources other than one tidy dump: prose in any format, compression, folders and standard input."""

import bz2
import gzip
import io
import json
import lzma
import subprocess
import sys
import tarfile
import textwrap
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import zstandard

import acrowiki
import dumps
from runs import Run, write_text

BANK = {"CB": ["central bank"]}
SENTENCES = ["The central bank opened a café by the docks.", "It closed in May.", "Ships & trains met at the quay."]
TEXT = f"{SENTENCES[0]} {SENTENCES[1]}\n{SENTENCES[2]}"
URL = "https://en.wiki.example/wiki/Orvale"
ESCAPED = TEXT.replace("&", "&amp;")


def json_lines(*records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def parquet(*records, **options):
    saved = io.BytesIO()
    pq.write_table(pa.Table.from_pylist(records), saved, **options)
    return saved.getvalue()


def save(content, name="source"):
    Path(name).write_bytes(content.encode("utf-8") if isinstance(content, str) else content)
    return Path(name)


def sentences(*paths):
    return [found.sentence for found in acrowiki.read_sentences(paths, lang="en", workers=1)]


FINEWIKI = {"id": "enwiki/7", "page_id": 7, "title": "Orvale", "url": URL, "wikitext": "The central bank is raw."}
STREAMS = {
    "dump": (dumps.plain([dumps.page(7, TEXT, title="Orvale")]).decode(), (7, 70, "Orvale")),
    "plain text": (TEXT, (None, None, "source")),
    "JSON Lines": (json_lines({"title": "Orvale", "text": TEXT}), (None, None, "Orvale")),
    "JSON Lines from pandas": (json_lines({"page_id": None, "id": 7.0, "text": TEXT}), (7, None, None)),
    "WikiExtractor": (
        f'<doc id="7" url="{URL}" title="Orvale "Port" > Quay">\nOrvale "Port" > Quay\n\n{ESCAPED}\n\n</doc>\n',
        (7, None, 'Orvale "Port" > Quay'),
    ),
    "WikiExtractor --json": (
        json_lines({"id": "7", "revid": "70", "url": URL, "title": "Orvale", "text": ESCAPED}),
        (7, 70, "Orvale"),
    ),
}
FILES = STREAMS | {
    "Hugging Face": (parquet({"id": "7", "url": URL, "title": "Orvale", "text": TEXT}), (7, None, "Orvale")),
    "FineWiki": (parquet(FINEWIKI | {"text": f"# Orvale\n{TEXT}\n\n| The central bank. | 2 |"}), (7, None, "Orvale")),
}
COMPRESSORS = {"gzip": gzip.compress, "bzip2": bz2.compress, "xz": lzma.compress, "zstd": zstandard.compress}


@pytest.mark.parametrize(("content", "origin"), FILES.values(), ids=FILES)
def test_each_format_gives_the_same_sentences_and_the_origin_that_it_has(build, content, origin):
    assert sentences(save(content)) == SENTENCES
    assert build(save(content), BANK).column("page_id", "revision_id", "title") == [origin]


@pytest.mark.parametrize("compress", COMPRESSORS.values(), ids=COMPRESSORS)
@pytest.mark.parametrize("kind", STREAMS)
def test_compression_is_known_by_its_bytes_and_may_have_several_streams(kind, compress):
    content = STREAMS[kind][0].encode("utf-8")
    assert sentences(save(compress(content[:30]) + compress(content[30:]), "source.zip")) == SENTENCES


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("kind", STREAMS)
def test_encodings_and_windows_line_endings_change_nothing(kind, encoding):
    assert sentences(save(STREAMS[kind][0].replace("\n", "\r\n").encode(encoding))) == SENTENCES


@pytest.mark.parametrize(
    ("kind", "name"),
    [("JSON Lines", "wiki.xml.bz2"), ("plain text", "wiki.xml.txt"), ("dump", "wiki.jsonl"), ("Hugging Face", "a.txt")],
)
def test_a_misleading_name_changes_nothing(kind, name):
    assert sentences(save(FILES[kind][0], name)) == SENTENCES


def test_plain_text_may_be_windows_1252():
    assert sentences(save(TEXT.encode("cp1252"))) == SENTENCES


def test_text_that_starts_like_parquet_is_text():
    assert sentences(save("PAR1 is a small receptor.")) == ["PAR1 is a small receptor."]


@pytest.mark.parametrize("width", [60, 72, 100])
def test_text_wrapped_at_a_margin_is_joined_again(width):
    expected = [f"The Orvale Central Bank lent {n} Crowns to the North Harbour Board in May." for n in range(40)]
    text = f"A Title\n{textwrap.fill(' '.join(expected), width)}\n\nhttps://wiki.example/{'x' * 150}\n"
    assert sentences(save(text)) == expected


def test_markdown_gives_its_words_and_its_headings():
    text = "## Money\nThe **central bank** lent to *Orvale* and [the port](https://wiki.example/Port_(town)).\n"
    (found,) = acrowiki.read_sentences(save(text), lang="en")
    assert (found.section, found.sentence) == ("Money", "The central bank lent to Orvale and the port.")


def test_markdown_s_bullets_and_quotes_are_read_and_its_code_is_not():
    text = "# Money\n```sh\n# No heading\nThis is only code.\n```\n"
    text += "- The bank lent it.\n* [x] It was paid back.\n\n> So they said.\n"
    found = [(found.section, found.sentence) for found in acrowiki.read_sentences(save(text), lang="en")]
    assert found == [("Money", text) for text in ("The bank lent it.", "It was paid back.", "So they said.")]


def test_wikiextractor_headings_and_links_are_not_part_of_sentences():
    paragraph = " ".join(SENTENCES * 2).replace("docks", '&lt;a href="Dock"&gt;docks&lt;/a&gt;')
    doc = (
        f'<doc id="7" title="Orvale">\nOrvale\n\nIt is a port.\nHistory.\nThe first central bank.\n{paragraph}\n</doc>'
    )
    found = [(found.section, found.sentence) for found in acrowiki.read_sentences(save(doc), lang="en")]
    assert found == [(None, "It is a port."), *(("The first central bank", text) for text in SENTENCES * 2)]


def test_a_sentence_that_another_extractor_damaged_is_dropped():
    assert sentences(save("It opened on , and it grew. The pier ( ) is long. It shut in May.")) == ["It shut in May."]


RECORDS = [{"id": n, "title": f"Page {n}", "text": f"The central bank made report {n}."} for n in range(1, 401)]


def test_rows_are_the_same_however_the_articles_are_stored(build, small_pieces):
    Path("parts/AA").mkdir(parents=True)
    parts = [save(json_lines(*RECORDS[:150]), "parts/AA/wiki_00"), save(parquet(*RECORDS[150:]), "parts/rest")]
    for other in "parts/.DS_Store", "parts/SHA256SUMS", "parts/wiki-multistream-index.txt.bz2":
        save(bytes(9), other)
    expected = build(save(json_lines(*RECORDS)), BANK).rows
    assert len(expected) == 10
    for source in parts, parts[::-1], Path("parts"), save(parquet(*RECORDS, row_group_size=30)):
        assert build(source, BANK).rows == expected


def piped(content, *words):
    return subprocess.run([sys.executable, "-m", "acrowiki", *words], input=content, capture_output=True, check=False)


def test_standard_input_gives_the_rows_of_a_file(build, weak_data):
    words = weak_data("--workers", "1", dump="-")
    assert piped(gzip.compress(Path("dump.xml").read_bytes()), *words).returncode == 0
    assert Run("out").rows == build(Path("dump.xml"), "terms.json").rows != []


def test_standard_input_cannot_hold_parquet():
    result = piped(parquet(*RECORDS), "sentences", "-", "--lang", "en")
    assert result.returncode == 1
    assert b"standard input: Parquet cannot be read from a pipe" in result.stderr


@pytest.mark.parametrize("compress", COMPRESSORS.values(), ids=COMPRESSORS)
@pytest.mark.parametrize(("harm", "cause"), [(lambda s: s[:-5], "cut short"), (lambda s: b"?" + s[1:], "damaged")])
def test_harm_to_a_later_stream_is_not_taken_for_the_end(compress, harm, cause):
    stream = compress(json_lines(*RECORDS).encode("utf-8"))
    with pytest.raises(acrowiki.AcrowikiError, match=cause):
        sentences(save(stream + harm(stream)))


def tar():
    saved = io.BytesIO()
    with tarfile.open(fileobj=saved, mode="w:gz") as archive:
        archive.addfile(tarfile.TarInfo("dump.xml"))
    return saved.getvalue()


DOC = STREAMS["WikiExtractor"][0]
WRONG = {
    "cut JSON Lines": (json_lines(*RECORDS[:3])[:-9], "line 3"),
    "no text field": (json_lines({"body": TEXT}), "found: body"),
    "a JSON array": (json.dumps(RECORDS), "JSON array"),
    "cut document": (DOC + DOC[:-9], "cut short"),
    "cut between documents": (DOC + DOC[:12], "cut short"),
    "cut first document": (DOC[:12], "cut short"),
    "no text column": (parquet({"body": TEXT}), "found: body"),
    "a column of lists": (parquet({"text": SENTENCES}), "holds text"),
    "cut Parquet": (parquet(*RECORDS)[:-20], "cut short"),
    "compressed Parquet": (gzip.compress(parquet(*RECORDS)), ".parquet file itself"),
    "other XML": ("<feed><entry/></feed>", "not a MediaWiki dump"),
    "the end of a dump": (STREAMS["dump"][0].partition("The central")[2], "not a MediaWiki dump"),
    "a dump's index": ("600:10:Orvale\n600:12:Quay\n600:13:Port\n", "Give the dump itself"),
    "tar": (tar(), "tar archive"),
    "cut PDF": ("%PDF-1.7\n", "damaged or cut short"),
}


@pytest.mark.parametrize(("content", "cause"), WRONG.values(), ids=WRONG)
def test_a_wrong_or_cut_source_is_refused_by_name_and_cause(content, cause):
    with pytest.raises(acrowiki.AcrowikiError, match=r"^index-of-ports") as error:
        sentences(save(content, "index-of-ports"))
    assert cause in str(error.value)


def test_an_article_past_the_limit_is_skipped_and_named(build):
    run = build(write_text("a.jsonl", json_lines({"id": 42, "text": "word " * 500_000}, RECORDS[0])), BANK)
    assert run.column("page_id") == [1]
    assert [page["page_id"] for page in run.manifest["diagnostics"]["bad_pages"]] == [42]


LIST = ["It has these duties:", "Lending to banks.", "Printing of notes.", "History", "It shut in May."]


def test_a_list_that_lost_its_bullets_is_left_out():
    found = sentences(save("\n".join([" ".join(SENTENCES * 2), *LIST])))
    assert found == [*SENTENCES * 2, LIST[0], LIST[-1]]


def test_text_with_one_sentence_a_line_loses_nothing_after_a_colon():
    lines = ["The central bank lent " + "more and " * 20 + "more.", *LIST[:3]]
    assert sentences(save("\n".join(lines))) == lines
