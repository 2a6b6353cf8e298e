"""Dictionaries as spreadsheets save them: each gives the entries of a clean file, or a message."""

import io
import unicodedata
from pathlib import Path

import openpyxl
import pytest

import acrowiki
from acrowiki.dictionary.read import read_candidates
from runs import Recorder

ROWS = [
    ("BM", "Banque mondiale"),
    ("NA", "numéro d’appel"),
    ("BM", "bibliothèque municipale"),
    ("NULL", "nouvelle union des lycées libres"),
    ("MTS", "ministère du Travail, de la Santé"),
]
ENTRIES = {acronym: tuple(long for other, long in ROWS if other == acronym) for acronym, _ in ROWS}
HEADER = ("acronym", "long_form")


def delimited(rows, separator=",", end="\n"):
    return "".join(separator.join(f'"{cell}"' if separator in cell else cell for cell in row) + end for row in rows)


def workbook(rows, change=lambda sheet: None):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(saved)
    return saved.getvalue()


def read(content, monitor=None):
    path = Path("terms.csv")
    path.write_bytes(content.encode("utf-8") if isinstance(content, str) else content)
    return read_candidates(path, monitor or Recorder())


LAYOUTS = {
    "header": [HEADER, *ROWS],
    "no header": ROWS,
    "French header": [("Sigles", "Formes développées"), *ROWS],
    "unknown header": [("Code", "Name"), *ROWS],
    "header in capitals": [("CODE", "MEANING"), *ROWS],
    "columns swapped": [row[::-1] for row in [HEADER, *ROWS]],
    "columns swapped, no header": [row[::-1] for row in ROWS],
    "title": [("Our acronyms",), (), HEADER, *ROWS],
    "padded title": [("Glossary", ""), ("", ""), HEADER, *ROWS],
    "title of two cells": [("Acronyms", "second edition"), HEADER, *ROWS],
    "title, no header": [("Our acronyms",), *ROWS],
    "title and unknown header": [("Glossary", "second edition"), ("Code", "Name"), *ROWS],
    "blank rows": [(), HEADER, ("", ""), *ROWS[:2], (), (" ", " "), *ROWS[2:], ()],
    "stray spaces": [(f" {acronym}\u00a0", f"  {long} ") for acronym, long in [HEADER, *ROWS]],
    "empty outer columns": [("", *row, "") for row in [HEADER, *ROWS]],
    "numbers and notes": [("", *HEADER, "notes"), *((str(n), *row, "checked") for n, row in enumerate(ROWS))],
    "numbers, no header": [(str(n), *row) for n, row in enumerate(ROWS)],
    "header repeated": [HEADER, *ROWS[:2], HEADER, *ROWS[2:]],
    "a column for each long form": [
        ("Acronym", "Long form 1", "Long form 2"),
        *((acronym, *longs) for acronym, longs in ENTRIES.items()),
    ],
}
FORMATS = {
    "commas": delimited,
    "semicolons": lambda rows: delimited(rows, ";", "\r\n").encode("cp1252"),
    "tabs": lambda rows: delimited(rows, "\t", "\r\n").encode("utf-16"),
    "xlsx": workbook,
}


@pytest.mark.parametrize("save", FORMATS.values(), ids=FORMATS)
@pytest.mark.parametrize("rows", LAYOUTS.values(), ids=LAYOUTS)
def test_any_layout_in_any_format_gives_the_same_entries(rows, save):
    assert read(save(rows)) == ENTRIES


@pytest.mark.parametrize("start", ["", "sep=;"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be"])
def test_any_encoding_and_line_ending_gives_the_same_entries(encoding, end, start):
    assert read(((start and start + end) + delimited(ROWS, ";", end)).encode(encoding)) == ENTRIES


def test_spaces_around_quoted_cells_are_ignored():
    assert read("".join(f' "{acronym}" , "{long}" \n' for acronym, long in ROWS)) == ENTRIES


def test_a_spreadsheet_gives_the_rows_of_a_clean_file(build):
    text = "Le numéro d'appel a changé. La Banque mondiale a prêté."
    Path("terms.xlsx").write_bytes(workbook(LAYOUTS["title"]))
    run = build(text, "terms.xlsx", lang="fr")
    assert run.column("acronym") == ["BM", "NA"]
    assert run.rows == build(text, ENTRIES, lang="fr").rows


def test_a_row_taken_for_a_header_is_named():
    monitor = Recorder()
    assert read("Unit,Spelling\nkg,kilogram\nkm,kilometre\n", monitor) == {"kg": ("kilogram",), "km": ("kilometre",)}
    assert "line 1 (Unit Spelling)" in monitor.notices[0]


@pytest.mark.parametrize(
    "first", [("SF", "science fiction"), ("abbr", "abbreviated title"), ("ONU", "United Nations"), ("lb", "pound")]
)
def test_a_first_entry_is_not_taken_for_a_header(first):
    assert read(delimited([first, *ROWS])) == {first[0]: (first[1],), **ENTRIES}


def test_acronyms_that_look_the_same_are_one():
    rows = [("ÉN", "école normale"), (unicodedata.normalize("NFD", "ÉN"), "éducation nationale")]
    assert read(delimited(rows)) == {"ÉN": ("école normale", "éducation nationale")}


def test_acronyms_that_differ_in_case_or_full_stops_stay_apart_with_a_notice():
    monitor = Recorder()
    assert list(read("CB,central bank\nC.B.,control board\ncb,cubic bar\n", monitor)) == ["CB", "C.B.", "cb"]
    assert "CB and C.B. and cb" in monitor.notices[0]


def test_a_merged_acronym_stands_beside_each_long_form():
    rows = [HEADER, ("CB", "central bank"), (None, "control board")]
    assert read(workbook(rows, lambda sheet: sheet.merge_cells("A2:A3"))) == {"CB": ("central bank", "control board")}


def test_an_acronym_that_became_a_boolean_or_a_number_is_text_again():
    assert list(read(workbook([HEADER, (True, "trusted user entry"), (401, "pension plan")]))) == ["TRUE", "401"]


def test_formatting_in_the_last_cell_of_a_sheet_costs_nothing():
    assert read(workbook(ROWS, lambda sheet: setattr(sheet["XFD1048576"], "number_format", "0.0"))) == ENTRIES


def test_the_dictionary_is_found_among_other_sheets():
    assert read(workbook(ROWS, lambda sheet: sheet.parent.create_sheet("About", 0).append(["A glossary"]))) == ENTRIES


def test_a_second_table_that_is_not_read_is_named():
    monitor = Recorder()
    content = workbook([HEADER, *ROWS], lambda sheet: sheet.parent.create_sheet("Old").append(["CB", "central bank"]))
    assert read(content, monitor) == ENTRIES
    assert "'Old'" in monitor.warnings[0]


UNCLEAR = {
    "two tables": (workbook(ROWS, lambda sheet: sheet.parent.copy_worksheet(sheet)), "which of the sheets"),
    "three columns of text": ("CB,state lender,money\nHB,port office,ships\n", "3 columns"),
    "columns alike": ("CB,BC\nHB,BH\n", "which column"),
    "mixed encodings": ("CE,école\n".encode() * 3 + "CA,année\n".encode("cp1252"), "line 4"),
    "cut workbook": (workbook(ROWS)[:500], "workbook"),
    "old workbook": (b"\xd0\xcf\x11\xe0" + bytes(600), ".xlsx"),
    "endless number": ('{"CB": ' + "1" * 5_000 + "}", "number"),
}


@pytest.mark.parametrize(("content", "cause"), UNCLEAR.values(), ids=UNCLEAR)
def test_an_unclear_file_is_refused_by_name_and_cause(content, cause):
    with pytest.raises(acrowiki.AcrowikiError, match=r"terms\.csv") as error:
        read(content)
    assert cause in str(error.value)
