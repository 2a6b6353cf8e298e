"""The entries of a disambiguation page, each with what the lines above say of it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from acrowiki.languages.folding import fold
from acrowiki.languages.read import Language
from acrowiki.wikitext.marks import JOINT

_HEADING = re.compile(r"(={1,6})(.+?)=+")
_BULLETS = "*#:"
_PADDING = f" \t\r{JOINT}"
_AROUND_A_LABEL = f"{_PADDING}';:"
_NO_PROSE = ("{", "}", "|", "!", "<", "[[", "__")
_LONGEST_ENTRY = 1000


class Entry(NamedTuple):
    """One item of a list."""

    wikitext: str
    """Without its bullets."""
    introduction: str
    """The wikitext of the nearest line of prose above it in its section."""
    is_a_code: bool
    """Whether it, or a line that it stands under, speaks of a code or a symbol."""


class PageLists:
    """Reads a page line by line, so that a list is found inside a template or a table that sets it in columns."""

    def __init__(self, language: Language) -> None:
        self._end_matter = frozenset(map(fold, language.wiki["end_matter"]))
        codes = "|".join(map(re.escape, language.disambiguation["codes"])).replace(r"\*", r"\w{0,30}")
        self._code = re.compile(rf"\b(?:{codes})\b", re.IGNORECASE)

    def entries(self, wikitext: str) -> Iterator[Entry]:
        """All but those of "See also" and the other closing sections."""
        headings: dict[int, str] = {}
        parents: dict[int, str] = {}
        introduction = ""
        for line in wikitext.split("\n"):
            line = line.strip(_PADDING)
            if not line or len(line) > _LONGEST_ENTRY:
                continue
            if heading := _HEADING.fullmatch(line):
                headings = _above(headings, len(heading[1])) | {len(heading[1]): heading[2]}
                parents = {}
                introduction = ""
            elif line[0] in _BULLETS:
                item = line.lstrip(_BULLETS)
                depth = len(line) - len(item)
                parents = _above(parents, depth) | {depth: item}
                context = [*headings.values(), introduction, *parents.values()]
                if not any(map(self._is_end_matter, context)):
                    yield Entry(item.strip(_PADDING), introduction, self._is_a_code(context))
            elif not line.startswith(_NO_PROSE):
                parents = {}
                introduction = line

    def _is_end_matter(self, line: str) -> bool:
        """Some wikis have no heading for it, but a line such as "'''See also:'''"."""
        return fold(line.partition(":")[0].strip(_AROUND_A_LABEL)) in self._end_matter

    def _is_a_code(self, context: list[str]) -> bool:
        return any(map(self._code.search, context))


def _above(lines: dict[int, str], level: int) -> dict[int, str]:
    return {outer: line for outer, line in lines.items() if outer < level}
