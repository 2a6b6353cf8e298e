"""Glossaries in Markdown, and in plain lines: tables, lists, headings, definition lists and `*[HSB]: ...`.

A page has prose too. So a line that does not spell its acronym is an entry only if it is written like those that do.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from acrowiki.acronyms.glossary_text import evidence, explains_a_word, is_spelt_out
from acrowiki.acronyms.shape import looks_like_an_acronym
from acrowiki.acronyms.spelling import spells
from acrowiki.dictionary.formats.columns import SURE_ACRONYM_HEADINGS, choose_columns, heading_key
from acrowiki.dictionary.formats.entry import NO_ACRONYM, UNREAD, DictionaryEntry, within_file
from acrowiki.dictionary.formats.lines import MOST_WORDS_OF_A_NAME, Pair, is_plausible
from acrowiki.dictionary.formats.markdown_page import GlossaryLine, Page
from acrowiki.dictionary.formats.sheets import table_entries
from acrowiki.io.spreadsheets import Row
from acrowiki.io.text_layout import few_of
from acrowiki.monitor import Monitor

_FENCE = re.compile(r"^(?:```|~~~)(?:text|txt)? *$", re.MULTILINE)
_LEAD_IN = re.compile(r"^(?:stands for|short for|(?:an? )?(?:acronym|abbreviation) (?:for|of)):? ", re.IGNORECASE)


class _Candidate(NamedTuple):
    """A line that may be an entry."""

    number: int
    pair: Pair
    block: str


def read_markdown(text: str, path: Path, monitor: Monitor) -> list[DictionaryEntry]:
    page = Page(text, path)
    if not page.tables and not any(line.pair and is_plausible(line.pair) for line in page.lines):
        page = Page(_FENCE.sub("", text), path)  # all may stand in a block of code, to keep its columns
    found = [*_entries_of_tables(page.tables, monitor, path), *_entries_of_lines(page.lines, path)]
    return sorted(found, key=lambda entry: int(entry.place.rpartition(" ")[2]))


def _entries_of_tables(tables: list[list[Row]], monitor: Monitor, path: Path) -> Iterator[DictionaryEntry]:
    """Tables with one header, such as those under the letters of the alphabet, are judged as one."""
    joined: dict[tuple[str, ...], list[Row]] = {}
    for header, *rows in tables:
        is_entry = any(spells(*pair) for pair in pairwise(header.cells) if looks_like_an_acronym(pair[0]))
        if is_entry:
            joined.setdefault(("",) * len(header.cells), []).extend([header, *rows])
        else:
            joined.setdefault(header.cells, []).extend(row for row in rows if row.cells != header.cells)
    skipped = []
    for headings, all_rows in joined.items():
        rows = [row for row in all_rows if len("".join(row.cells)) > 1]  # not a letter's own row
        columns = choose_columns(headings, [row.cells for row in rows])
        if columns is None:
            skipped += [within_file(row.place) for row in rows]
            continue
        # Under a heading such as "Term" stand words with their explanations too.
        holds_only_acronyms = any(heading_key(heading) in SURE_ACRONYM_HEADINGS for heading in headings)
        if columns.is_by_spelling:
            monitor.notice(columns.notice(rows[0].place, headings))
        for entry in table_entries(rows, columns, len(headings)):
            if holds_only_acronyms or not entry.long_form or is_plausible(Pair(entry.acronym, entry.long_form, "")):
                yield entry
            else:
                yield entry._replace(long_form="", flaw=NO_ACRONYM)
    if skipped:
        monitor.notice(f"{path}: left out rows of tables that hold no acronym: {few_of(skipped)}.")


def _entries_of_lines(lines: list[GlossaryLine], path: Path) -> Iterator[DictionaryEntry]:
    candidates = list(_candidates(lines))
    written = Counter((each.block, each.pair.style) for each in candidates if is_plausible(each.pair))
    spelt = Counter((each.block, each.pair.style) for each in candidates if evidence(*each.pair[:2]))
    listed = Counter((each.block, each.pair.style) for each in candidates)
    for number, pair, block in candidates:
        style = block, pair.style
        is_usual = 3 * spelt[style] >= max(written[style], 1)
        # Where nearly all are acronyms, so is "Patm: atmospheric pressure".
        is_short = " " not in pair.acronym and pair.long_form.count(" ") < MOST_WORDS_OF_A_NAME
        is_among_acronyms = is_short and written[style] >= 0.9 * listed[style] and not explains_a_word(*pair[:2])
        is_acronym = is_plausible(pair) or is_among_acronyms
        if pair.style == "declared" or (is_acronym and (is_usual or is_spelt_out(*pair[:2]))):
            yield DictionaryEntry(f"{path}, line {number}", pair.acronym, pair.long_form)
        elif is_usual or is_plausible(pair):
            yield DictionaryEntry(f"{path}, line {number}", pair.acronym, "", UNREAD)


def _candidates(lines: list[GlossaryLine]) -> Iterator[_Candidate]:
    index = 0
    while index < len(lines):
        line = lines[index]
        index += 1
        if line.pair and (line.pair.long_form or line.pair.style == "declared"):
            long_form, index = _with_wrapped_lines(line.pair.long_form, line.pair.acronym, lines, index)
            yield _Candidate(line.number, line.pair._replace(long_form=long_form), line.block)
            continue
        term = line.text.rstrip(" :-–—")
        start = index
        while index < len(lines) and (name := _name_below(lines[index], line, term, is_first=index == start)):
            below = lines[index]
            long_form, index = _with_wrapped_lines(name, term, lines, index + 1)
            yield _Candidate(below.number, Pair(term, long_form, f"below {below.block}"), line.block)
        if index == start and looks_like_an_acronym(term):
            yield _Candidate(line.number, Pair(term, "", "alone"), line.block)


def _name_below(line: GlossaryLine, above: GlossaryLine, term: str, is_first: bool) -> str:
    """The long form that the line holds for a term that stands alone above it, if it does."""
    text = _LEAD_IN.sub("", line.text)
    if above.block == "dt":
        return text if line.block == "dd" else ""
    if line.block.startswith("h") or len(term) < 2 or not (is_first or line.block == "li"):
        return ""
    if line.pair:
        if line.pair.acronym == term:  # "Tide Board (TB) sets the tables"
            return line.pair.long_form
        if spells(term, line.pair.acronym) and not spells(term, text):  # "**Tide Board** sets the tables"
            return line.pair.acronym
    if _starts_an_entry(line):
        return ""
    is_name = text.count(" ") < MOST_WORDS_OF_A_NAME and not text.endswith(".")
    is_attached = line.runs_on or line.depth > above.depth > 0
    if looks_like_an_acronym(term) and (is_spelt_out(term, text) or is_attached or (is_name and is_first)):
        return text
    return text if spells(term, text) else ""


def _starts_an_entry(line: GlossaryLine) -> bool:
    if line.pair is None:
        return looks_like_an_acronym(line.text)
    if line.pair.style == "brackets":
        return line.text.startswith(line.pair.acronym)
    return line.pair.style in ("declared", "marked") or is_plausible(line.pair)


def _with_wrapped_lines(long_form: str, acronym: str, lines: list[GlossaryLine], index: int) -> tuple[str, int]:
    """The long form, with the lines from `index` on that it needs to spell its acronym; and the index after them."""
    joined = long_form
    for end, line in enumerate(lines[index : index + 2], index + 1):
        if not line.runs_on or _starts_an_entry(line) or is_spelt_out(acronym, long_form):
            break
        joined = f"{joined} {line.text}"
        if is_spelt_out(acronym, joined):
            return joined, end
    return long_form, index
