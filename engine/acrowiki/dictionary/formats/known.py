"""The table of dictionary formats: how each is known, and what reads it."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from acrowiki.dictionary.formats.entry import DictionaryEntry
from acrowiki.dictionary.formats.latex import read_latex
from acrowiki.dictionary.formats.lines import is_plausible, split_line
from acrowiki.dictionary.formats.markdown import read_markdown
from acrowiki.dictionary.formats.records import read_json, read_yaml
from acrowiki.dictionary.formats.sheets import read_sheet
from acrowiki.io.decoding import decode
from acrowiki.io.spreadsheets import is_workbook
from acrowiki.monitor import Monitor

_COMMENT = re.compile(r"^#(?!#).*", re.MULTILINE)
_HEAD = 20_000


@dataclass(frozen=True)
class DictionaryFormat:
    """A way to write a dictionary as text. What is in none of them is read as a sheet."""

    suffixes: tuple[str, ...]
    shows_in: Callable[[str], object]
    """Whether the start of a file with another suffix is plainly in this format."""
    read: Callable[[str, Path, Monitor], list[DictionaryEntry]]
    example: str
    is_kept_exactly: bool = False
    """Otherwise accents are composed, and a no-break space is a space."""


def _looks_like_lines(head: str) -> bool:
    """Whether it has lines such as `HSB - Harbour Safety Board`, or only comments."""
    written = [line for line in _COMMENT.sub("", head).splitlines() if line.strip()]
    lines = [line.lstrip("-*• ").replace("**", "") for line in written[:100]]
    if 4 * sum(bool(re.search("[,;|\t]", line)) for line in lines) > 3 * len(lines):  # a sheet
        return False
    entries = [pair for pair in map(split_line, lines) if pair and is_plausible(pair)]
    return not lines or 3 * len(entries) > len(lines)


def _read_lines(text: str, path: Path, monitor: Monitor) -> list[DictionaryEntry]:
    return read_markdown(_COMMENT.sub("", text), path, monitor)


DICTIONARY_FORMATS = {
    "JSON": DictionaryFormat(
        (".json", ".jsonl", ".ndjson"),
        re.compile(r'\s*(\{|\[\s*[\[{"\]])').match,
        read_json,
        '{"BM": ["Banque mondiale"]}',
        is_kept_exactly=True,
    ),
    "LaTeX": DictionaryFormat(
        (".tex", ".ltx", ".sty"),
        re.compile(r"^\s*\\(acro|acrodef|newacro\w*|newabbr\w*|DeclareAcronym|newglossaryentry)\b", re.M).search,
        read_latex,
        r"\acro{BM}{Banque mondiale}",
    ),
    "YAML": DictionaryFormat(
        (".yml", ".yaml"), re.compile(r"^ *- \w+: .+\n +\w+: ", re.MULTILINE).search, read_yaml, "BM: Banque mondiale"
    ),
    "Markdown": DictionaryFormat(
        (".md", ".markdown", ".mdx", ".qmd", ".rmd"),
        re.compile(r"^\*\[.+\]:|^\|? *:?-{3,}:? *\|", re.MULTILINE).search,
        read_markdown,
        "- BM: Banque mondiale",
    ),
    "plain lines": DictionaryFormat((), _looks_like_lines, _read_lines, "BM: Banque mondiale"),
}


def read_any_format(content: bytes, path: Path, monitor: Monitor) -> tuple[list[DictionaryEntry], str]:
    """The entries, and an example of one in the file's format."""
    text = "" if is_workbook(content) else re.sub(r"\r+\n|\r", "\n", decode(content, path))
    if text.strip():
        by_suffix = [known for known in DICTIONARY_FORMATS.values() if path.suffix.lower() in known.suffixes]
        for known in by_suffix or DICTIONARY_FORMATS.values():
            if by_suffix or known.shows_in(text[:_HEAD]):
                if not known.is_kept_exactly:
                    text = unicodedata.normalize("NFC", re.sub("[\u00a0\u202f]", " ", text))
                return known.read(text, path, monitor), known.example
    return read_sheet(content, path, monitor), "BM,Banque mondiale"
