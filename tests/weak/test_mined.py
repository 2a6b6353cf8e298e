"""`--dictionary mined`, and what `mine` takes from a wiki's disambiguation pages and redirects."""

import csv
import os
from pathlib import Path

import pytest

import acrowiki
import dumps
from acrowiki.io import download as fetch
from acrowiki.sources.wikimedia import catalogue
from long_runs import Meddler, Stopped, outcome, pages
from mirrors import parts_asked_for, weak
from runs import Recorder, write_json

LISTED = """'''CB''' may refer to:
* [[Central bank]]
* [[Control board (ports)]], which runs a harbour
* [[Columbia]], a river
== See also ==
* [[Cargo bay]]
{{Disambiguation}}"""
DEFINING = [
    dumps.page(1001, LISTED, title="CB"),
    dumps.page(1002, "#REDIRECT [[Port authority]]", title="PA", redirect="Port authority"),
    dumps.page(1003, "#REDIRECT [[Pilot boat#History]]", title="PB"),
    dumps.page(1004, "#REDIRECT [[Lighthouse]]", title="QZ", redirect="Lighthouse"),
    dumps.page(1005, "#REDIRECT [[Quay wall]]", title="Talk:QW", namespace=1, redirect="Quay wall"),
    dumps.page(1006, "The town has a public address (PA) system."),
]
PAIRS = {
    ("CB", "Central bank"),
    ("CB", "Control board"),
    ("PA", "Port authority"),
    ("PA", "public address"),
    ("PB", "Pilot boat"),
}


@pytest.fixture
def dump():
    return dumps.write(Path("dump.xml.bz2"), DEFINING[:3] + pages() + DEFINING[3:], "multistream")


def pairs_in(sheet):
    with Path(sheet).open(encoding="utf-8-sig", newline="") as file:
        return {(row["acronym"], row["long_form"]) for row in csv.DictReader(file)}


def mined(source, **options):
    return weak(source, **{"dictionaries": "mined", "out": "out"} | options)


def test_mine_reads_disambiguation_pages_and_redirects(dump):
    result = acrowiki.mine_dictionary(dump, lang="en", out="sheet.csv")
    assert pairs_in("sheet.csv") == PAIRS
    assert result.articles == 152


@pytest.mark.parametrize("workers", [1, 2])
def test_it_gives_what_the_two_commands_give(dump, small_pieces, workers):
    run = mined(dump, workers=workers)
    acrowiki.mine_dictionary(dump, lang="en", out="mined.csv")
    assert Path("out/mined.csv").read_bytes() == Path("mined.csv").read_bytes()
    assert run.rows
    assert outcome(run) == outcome(weak(dump, dictionaries="mined.csv", out="apart"))


@pytest.mark.parametrize("stopped_in", ["Mining", "Scanning"])
def test_it_resumes_in_either_pass(dump, small_pieces, stopped_in):
    with pytest.raises(Stopped):
        mined(dump, monitor=Meddler(0.5, task=stopped_in))
    run = mined(dump)
    whole = mined(dump, out="whole")
    assert outcome(run) == outcome(whole)
    assert Path("out/mined.csv").read_bytes() == Path("whole/mined.csv").read_bytes()
    done, total = run.monitor.steps[0]
    assert done >= total / 2
    assert ("mined before" in " ".join(run.monitor.notices)) == (stopped_in == "Scanning")


def test_a_new_ns_reads_nothing_and_a_changed_source_is_mined_again(dump):
    mined(dump)
    assert not mined(dump, ns=2).monitor.steps
    dumps.write(dump, DEFINING[:1] + pages(), "multistream")
    mined(dump)
    assert {acronym for acronym, _ in pairs_in("out/mined.csv")} == {"CB"}
    assert len(list(Path("out/.work").glob("mined-*.sqlite"))) == 1


def test_a_download_serves_both_passes(server, monkeypatch):
    monkeypatch.setattr(catalogue, "WIKIMEDIA", server.url)
    monkeypatch.setattr(fetch, "FIRST_WAIT", 0.001)
    server.publish_legacy("20260801", [dumps.multistream(DEFINING), dumps.multistream(pages(20))])
    assert mined("latest").rows
    assert pairs_in("out/mined.csv") == PAIRS
    assert len(parts_asked_for(server)) == 2


def test_it_stands_beside_another_dictionary(dump):
    run = mined(dump, dictionaries=["mined", write_json("own.json", {"H": ["harbour"]})])
    assert set(run.column("dictionary")) == {"mined", "own"}


def test_a_file_named_mined_is_still_that_file(dump):
    write_json("mined", {"H": ["harbour"]})
    assert set(mined(dump).column("acronym")) == {"H"}


def test_a_source_with_no_definition_is_refused():
    with pytest.raises(acrowiki.AcrowikiError, match=r"source \(5 articles\) holds no definition"):
        mined(dumps.write(Path("dump.xml"), pages(5)))


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_a_pipe_is_refused_before_it_is_read():
    os.mkfifo("pipe")
    with pytest.raises(acrowiki.AcrowikiError, match="can be read only once"):
        mined("pipe", monitor=Recorder())


def test_other_commands_say_where_the_mined_dictionary_is(refused):
    assert "mined.csv" in refused("expand", "rule/first", "The CB met.", "--dictionary", "mined")
