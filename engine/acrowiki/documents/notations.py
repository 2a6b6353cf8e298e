"""How each document format takes added words: escaped, in brackets, or as an abbreviation's title."""

import html
import json
import re
from functools import cached_property

_MARKDOWN_SIGN = re.compile(r"""[\\`*_\[\]<>|~{}$"]|&(?=[\w#]+;)|^[#+=:!-]|(?<=^\d)[.)]|(?<=^\d\d)[.)]""")
_LINK_DEFINITION = re.compile(r"\[([^\[\]]*+)\]:")
_RST_SIGN = re.compile(r"[\\`*_|]|^(?=[-+:#>.]|\w{1,3}[.)] )")
_LATEX_SIGNS = str.maketrans(
    {sign: "\\" + sign for sign in "&%$#_{}"}
    | {"[": "{[}", "]": "{]}", '"': "''", "\\": r"\textbackslash{}", "|": r"\textbar{}"}
    | {"~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "<": r"\textless{}", ">": r"\textgreater{}"}
)
_CONTROLS = dict.fromkeys(range(32), " ")
_BEFORE_RST_MARKUP = " \t\r\n([{<\"'-/:"
_AFTER_RST_MARKUP = " \t\r\n)]}>\"'-/:.,;!?"


class Notation:
    """Writes additions for one text that has no markup. A format with markup overrides what differs.

    `as_html` says that abbreviations are to be marked. A text with no markup then becomes HTML.
    """

    marks_abbreviations = True

    def __init__(self, text: str, as_html: bool = False) -> None:
        self.text = text
        self.as_html = as_html

    @property
    def reads_entities(self) -> bool:
        """Whether any character may be written as `&#945;` is."""
        return self.escape("<").startswith("&")

    def own_text(self, start: int, end: int) -> str:
        """Give a stretch of the text itself, as it is to be written."""
        return self.escape(self.text[start:end])

    def escape(self, words: str) -> str:
        """Write added words so that none of their signs is taken for markup."""
        if self.as_html:
            return html.escape(words, quote=False)
        return words

    def in_brackets(self, note: str, place: int) -> str:
        """Write a note, already escaped, that is to stand at `place`."""
        return f" [{note}]"

    def abbreviation(self, long_form: str, start: int, end: int) -> tuple[str, str]:
        """Give what goes before and after the acronym at `start`, so that its long form shows on hovering."""
        return f'<abbr title="{html.escape(long_form)}">', "</abbr>"


class MarkupNotation(Notation):
    """The base for a format with markup, whose own text never changes."""

    def own_text(self, start: int, end: int) -> str:
        return self.text[start:end]


class HtmlNotation(MarkupNotation):
    """Additions to HTML."""

    def escape(self, words: str) -> str:
        return html.escape(words, quote=False)


class MarkdownNotation(MarkupNotation):
    """Additions to Markdown. Signs become entities, since a backslash does nothing in the HTML that it may hold."""

    def escape(self, words: str) -> str:
        return _MARKDOWN_SIGN.sub(lambda sign: f"&#{ord(sign[0])};", words)

    def in_brackets(self, note: str, place: int) -> str:
        would_be_a_link = self.text.startswith(("(", "["), place) or note.lower() in self._link_labels
        if would_be_a_link:
            return f" \\[{note}\\]"
        return f" [{note}]"

    def abbreviation(self, long_form: str, start: int, end: int) -> tuple[str, str]:
        return f'<abbr title="{self.escape(long_form)}">', "</abbr>"

    @cached_property
    def _link_labels(self) -> set[str]:
        return {label.lower() for label in _LINK_DEFINITION.findall(self.text)}


class RstNotation(MarkupNotation):
    """Additions to reStructuredText."""

    def escape(self, words: str) -> str:
        return _RST_SIGN.sub(r"\\\g<0>", words)

    def abbreviation(self, long_form: str, start: int, end: int) -> tuple[str, str]:
        """Use Sphinx's role, since the format takes no tags. A role must stand apart from the words beside it."""
        before = ":abbr:`"
        after = f" ({self.escape(long_form)})`"
        if self.text[start - 1 : start] not in _BEFORE_RST_MARKUP:
            before = "\\ " + before
        if self.text[end : end + 1] not in _AFTER_RST_MARKUP:
            after += "\\ "
        return before, after


class NotebookNotation(MarkdownNotation):
    """Additions to Markdown that stands in a string of JSON."""

    def escape(self, words: str) -> str:
        """Leave nothing that JSON would escape: Markdown's entities take care of quotes and backslashes."""
        return super().escape(words.translate(_CONTROLS))

    def in_brackets(self, note: str, place: int) -> str:
        return _in_json(super().in_brackets(note, place))

    def abbreviation(self, long_form: str, start: int, end: int) -> tuple[str, str]:
        before, after = super().abbreviation(long_form, start, end)
        return _in_json(before), after


def _in_json(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)[1:-1]


class LatexNotation(MarkupNotation):
    """Additions to LaTeX. Its reader allows none in an optional argument, where a square bracket would do harm."""

    marks_abbreviations = False

    def escape(self, words: str) -> str:
        return words.translate(_LATEX_SIGNS)

    def in_brackets(self, note: str, place: int) -> str:
        """Escape the sign after a confidence too, which would start a comment."""
        return " [" + note.replace(r"\%", "%").replace("%", r"\%") + "]"

    def abbreviation(self, long_form: str, start: int, end: int) -> tuple[str, str]:
        """Add nothing, since a tooltip needs a package that the document may not load."""
        return "", ""
