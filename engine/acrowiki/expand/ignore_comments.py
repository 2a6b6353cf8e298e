"""Comments such as `<!-- acrowiki-ignore: HSB, IFO -->`, which make `expand` and `audit` pass over acronyms in a file.

Readers drop comments and code blocks alike. To tell the two apart, the document is read again with a word in each
comment's place. Where that word comes back as prose, the comment was not shown as code. So no reader knows of them.
"""

import re
from collections.abc import Collection, Iterator
from itertools import takewhile

from acrowiki.documents.formats import PLAIN_TEXT, read_blocks
from acrowiki.documents.opening import DocumentPart, OpenDocument
from acrowiki.documents.prose import Prose
from acrowiki.expand.pins_and_ignored import with_singulars
from acrowiki.occurrences.find_acronyms import Spotter, plain_joints
from acrowiki.occurrences.survey import AcronymUse, Survey

_KEYWORD = "acrowiki-ignore"
_COMMENT = re.compile(
    rf"""<!--\s*{_KEYWORD}\s*:([^<>]*?)-->           # HTML and Markdown
    | \{{/\*\s*{_KEYWORD}\s*:([^{{}}]*?)\*/\}}       # MDX
    | (?:\.\.|(?<![%\\])%+)[ \t]*{_KEYWORD}[ \t]*:([^\r\n"\\]*)  # reStructuredText, LaTeX and MyST""",
    re.VERBOSE,
)
_BETWEEN_ENTRIES = re.compile(r'[,;\r\n"]|\\[rn]')
"""A notebook's lines are strings of JSON."""


class _SilencedSurvey(Survey):
    """A survey without the uses of some acronyms."""

    def __init__(self, survey: Survey, names: Collection[str]) -> None:
        vars(self).update(vars(survey))
        self._names = names

    def parts(self) -> Iterator[tuple[Prose, list[AcronymUse]]]:
        spotter = Spotter(sorted(self._names))
        for prose, uses in super().parts():
            hidden = set[int]()  # as with --ignore, "TCP/IP" hides its parts
            for spot in spotter.spots(plain_joints(prose.text)):
                hidden.update(range(spot.start, spot.end))
            yield prose, [use for use in uses if not self._silences(use, hidden)]

    def _silences(self, use: AcronymUse, hidden: set[int]) -> bool:
        acronym, start, end = use.spot.acronym, use.spot.start, use.spot.end
        return hidden.issuperset(range(start, end)) or all(part in self._names for part in acronym.split("-"))


def heeding_comments(survey: Survey) -> Survey:
    """Give the survey without the acronyms that its document's comments name."""
    names = with_singulars(name for listed in _lists_in(survey.document) for name in _names_in(listed))
    if not names:
        return survey
    return _SilencedSurvey(survey, names)


def _lists_in(document: OpenDocument) -> list[str]:
    """Give what follows the keyword, in each comment that is not shown as code."""
    if document.format == PLAIN_TEXT or not document.is_text:
        return []
    text = next(document.parts()).text
    if _KEYWORD not in text:
        return []
    probed = _COMMENT.sub(_stand_in, text)
    blocks = read_blocks(document.format, probed, document.name or "The text")
    prose = Prose(DocumentPart(probed, blocks), is_text=True).without_code()
    return [
        "".join(comment.groups(""))
        for comment in _COMMENT.finditer(text)
        if _stand_in(comment) in prose or _is_sure(comment, document.format)
    ]


def _stand_in(comment: re.Match[str]) -> str:
    return f"{comment.start()}acrowiki{comment.start()}"


def _is_sure(comment: re.Match[str], format_name: str) -> bool:
    """Tell whether it is a comment even where no prose is read: anywhere in HTML, or in LaTeX's preamble."""
    if format_name == "html":
        return comment[0].startswith("<!--")
    return format_name == "latex" and comment.start() < comment.string.find("\\begin{document}")


def _names_in(listed: str) -> Iterator[str]:
    """Give each entry, and its opening words with a capital: spaces may part names, and a reason may follow them."""
    for entry in _BETWEEN_ENTRIES.split(listed):
        if entry.strip():
            yield entry.strip()
            yield from takewhile(lambda word: word != word.lower(), entry.split())
