"""The running prose of a page of wikitext.

Lists, tables, captions, refs, boxes and end matter are left out. In what remains, templates, tags and
quotes are resolved; links and entities are left for `render`. Every page passes through here, so each
step is one pass of a regular expression over the page, and Python sees only what that picks out.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from acrowiki.errors import BadPage
from acrowiki.languages.read import Language
from acrowiki.wikitext.marks import BETWEEN, JOINT, SLOT, hole
from acrowiki.wikitext.quotes import remove_quotes
from acrowiki.wikitext.tags import remove_extensions, remove_html
from acrowiki.wikitext.templates import MAX_DEPTH, Templates, lift_calls, nesting_depth

_PROSE_LINE = r"(?:[^*#:;|!{=\- \t\n]|-(?!---)|\{\{).*"
_ROWS = r".*(?>(?:\n(?:\|(?!\})|!).*)*)"
_LINES = re.compile(rf"\n(?:({_PROSE_LINE}(?>(?:\n{_PROSE_LINE})*))|(=.*)|[: \t]*+(\{{\||\|[}}-])(?:(?<=\}})|{_ROWS}))")
_STARTS_WITH_A_CALL = re.compile(f"^{SLOT}[0-9]+{SLOT}", re.MULTILINE)
_SWITCH = re.compile(r"__(?:[A-ZÀ-Ý]{3,30}(?:_[A-ZÀ-Ý]{1,30}){0,4}|(?i:notoc|toc|forcetoc|noeditsection))__")
_NOT_A_LANGUAGE = "doi|hdl|rfc|mw|voy|wmf|irc|wp|ftp"
_LONGEST_REMEMBERED = 40
_NOT_IN_A_HEADING = re.compile(f"{SLOT}[0-9]+{SLOT}|<[^<>]*>|''+|{JOINT}")


class Outline(NamedTuple):
    text: str
    """The paragraphs, with BETWEEN between them."""
    headings: list[str | None]
    """For each paragraph, the wikitext of the nearest heading above."""
    calls: Sequence[str] = ()
    """The templates that the headings' slots refer to."""
    labels: Sequence[str] = ()
    """A document's text that is no prose, but may define an acronym: its headings, the rows of its tables with a tab
    between cells, and what its markup declares, as "HSB<tab>Harbour Safety Board" for `<abbr>`."""


def _any_of(names: Iterable[str]) -> str:
    return "|".join(re.escape(name).replace(r"\ ", "[ _]") for name in dict.fromkeys(names))


class Outliner:
    """`files` and `categories` are the names that a dump's header gives those namespaces."""

    def __init__(self, language: Language, files: Sequence[str] = (), categories: Sequence[str] = ()) -> None:
        self._templates = Templates(language)
        self._end_matter = set(map(_heading_key, language.wiki["end_matter"]))
        self._floating = re.compile(rf"\|\s*(?:{_any_of(language.wiki['floating'])})\s*[|\]=]", re.IGNORECASE)
        files, categories = [*language.wiki["file"], *files], [*language.wiki["category"], *categories]
        initials = re.escape("".join(name[:1].lower() + name[:1].upper() for name in (*files, *categories)))
        self.hidden_link = re.compile(
            rf"\[\[(?=[ s{initials}]|[a-z]{{2,3}}[:-])(?=[^\[\]|:]*+:) *+"  # two quick ways to pass over a plain link
            rf"(?:(?P<file>(?i:{_any_of(files)}))|(?P<category>(?i:{_any_of(categories)}))"
            rf"|(?!(?:{_NOT_A_LANGUAGE}):)(?:[a-z]{{2,3}}(?:-[a-z]+){{0,2}}|simple)(?=:)) *:"
            r"(?>(?:[^\[\]]++|\[\[[^\[\]]*+\]\]|\[(?!\[)[^\[\]\n]*+\]|\[(?!\[)|\](?!\]))*)\]\]"
        )

    def outline(self, wikitext: str) -> Outline:
        wikitext = remove_extensions("\n" + wikitext)
        text, calls = lift_calls(wikitext)
        if "{" in text and "{{" in text and nesting_depth(wikitext) > MAX_DEPTH:
            raise BadPage(f"templates are nested, or left open, more than {MAX_DEPTH} deep")
        paragraphs: list[str] = []
        headings: list[str | None] = []
        heading = None
        tables = end_matter_level = 0
        for prose, title, table_mark in _LINES.findall(self.hidden_link.sub(self._replace_hidden_link, text)):
            if prose:
                if tables and SLOT in prose:
                    prose, tables = self._after_tables(prose, tables, calls)
                if not tables and not end_matter_level:
                    paragraphs.append(prose)
                    headings.append(heading)
            elif table_mark:  # a row with no table open belongs to one that a template opened
                tables = tables + 1 if table_mark == "{|" else max(tables - 1, 0) if table_mark == "|}" else tables or 1
            elif found := (_remembered_heading if len(title) < _LONGEST_REMEMBERED else _heading)(title):
                level, words, key = found
                tables = 0  # a table that an unknown template closed ends here at the latest
                if not end_matter_level or level <= end_matter_level:
                    heading, end_matter_level = words, level if key in self._end_matter else 0
        return Outline(self.resolve(BETWEEN.join(paragraphs), calls), headings, calls)

    def _after_tables(self, prose: str, tables: int, calls: Sequence[str]) -> tuple[str, int]:
        """The lines from the template that closes the last open table, and how many tables stay open."""
        for line in _STARTS_WITH_A_CALL.finditer(prose):
            tables -= self._templates.ends_table(line[0], calls)
            if not tables:
                return prose[line.start() :], 0
        return "", tables

    def _replace_hidden_link(self, match: re.Match[str]) -> str:
        """A picture, a category, or a link to another language's article."""
        if match["file"]:
            stands_apart = match.string[match.start() - 1] == "\n" or self._floating.search(match[0])
            return JOINT if stands_apart else hole()
        return JOINT if match["category"] or "|" not in match[0] else hole()

    def resolve(self, text: str, calls: Sequence[str]) -> str:
        """The text without its templates, tags and quotes."""
        text = remove_quotes(remove_html(self._templates.fill(text, calls)))
        return _SWITCH.sub(JOINT, text) if "_" in text else text


def _heading(line: str) -> tuple[int, str, str] | None:
    """Its level, wikitext and key, if the line is a heading."""
    line = line.rstrip(f" \t{JOINT}")
    level = min(len(line) - len(line.lstrip("=")), len(line) - len(line.rstrip("=")), (len(line) - 1) // 2, 6)
    return (level, line[level:-level], _heading_key(line[level:-level])) if level else None


_remembered_heading = lru_cache(maxsize=2048)(_heading)  # "History" and "References" come again and again


def _heading_key(heading: str) -> str:
    return _NOT_IN_A_HEADING.sub("", heading).strip().casefold().replace("’", "'")
