"""Writing answers into a document. Text is only ever added, and the dictionary's words are escaped for the format."""

import html
import re
from collections.abc import Callable, Container, Iterable
from typing import NamedTuple

from acrowiki.languages.folding import plain_spaces

_MARKDOWN_SIGN = re.compile(r"""[\\`*_\[\]<>|~{}$"]|&(?=[\w#]+;)|^[#+=:!-]|(?<=^\d)[.)]|(?<=^\d\d)[.)]""")
_RST_SIGN = re.compile(r"[\\`*_|]|^(?=[-+:#>.]|\w{1,3}[.)] )")
_LINK_DEFINITION = re.compile(r"\[([^\[\]]*+)\]:")
_STARTS_A_SENTENCE = re.compile(r"(?:\w\w|\))[.!?](?<!etc\.)(?<!vs\.)[\"”»)]?\s+$")
_PREFIX = re.compile(r"\w[-‐‑]")
_QUOTED = frozenset(['""', "“”", "‘’", "„“", "«»"])
_BEFORE_RST_MARKUP = " \t\r\n([{<\"'-/:"
_AFTER_RST_MARKUP = " \t\r\n)]}>\"'-/:.,;!?"


class Answer(NamedTuple):
    """What is to be said of one use."""

    start: int
    end: int
    """In its part's text."""
    long_form: str | None
    remarks: list[str]
    """For the note in brackets, such as the confidence."""
    is_first: bool
    """Whether it is the use to spell out."""
    starts_sentence: bool


class Style(NamedTuple):
    """The options of `expand` that choose how answers are shown. With neither, they go in brackets."""

    first_use: bool = False
    html: bool = False


def starts_a_sentence(text: str, place: int) -> bool:
    before = text[max(place - 12, 0) : place]
    return not before.strip() or before.endswith(("\n\n", "\t")) or bool(_STARTS_A_SENTENCE.search(before))


def can_be_spelt_out(text: str, start: int, end: int) -> bool:
    """Not in "non-ASCII", nor where quotation marks make it the word itself."""
    before = text[max(start - 2, 0) : start]
    if _PREFIX.fullmatch(before):
        return False
    return before[-1:] + text[end : end + 1] not in _QUOTED


def _for_markdown(text: str) -> str:
    """By entities, since a backslash does nothing in the HTML that Markdown may hold."""
    return _MARKDOWN_SIGN.sub(lambda sign: f"&#{ord(sign[0])};", text)


def _for_rst(text: str) -> str:
    return _RST_SIGN.sub(r"\\\g<0>", text)


def _for_html(text: str) -> str:
    return html.escape(text, quote=False)


class Annotator:
    """Adds answers to the parts of one document."""

    def __init__(self, format_name: str, style: Style) -> None:
        self._style = style
        self._is_markdown = format_name in ("markdown", "mdx")
        self._is_rst = format_name == "rst"
        self._escape_own: Callable[[str], str] = str
        """For the document's own text, which changes only where plain text becomes HTML."""
        self._escape: Callable[[str], str] = str
        if self._is_markdown:
            self._escape = _for_markdown
        elif self._is_rst:
            self._escape = _for_rst
        elif format_name == "html":
            self._escape = _for_html
        elif style.html:
            self._escape = self._escape_own = _for_html

    def annotate(self, text: str, answers: Iterable[Answer]) -> str:
        link_labels = {label.lower() for label in _LINK_DEFINITION.findall(text)}
        pieces = []
        done = 0
        for answer in sorted(answers):
            if self._style == Style():
                before, after = "", self._note(answer, text, link_labels)
            else:
                before, after = self._around(answer, text)
            pieces += [self._escape_own(text[done : answer.start]), before]
            pieces += [self._escape_own(text[answer.start : answer.end]), after]
            done = answer.end
        return "".join([*pieces, self._escape_own(text[done:])])

    def _around(self, answer: Answer, text: str) -> tuple[str, str]:
        long_form = plain_spaces(answer.long_form or "")
        if not long_form:
            return "", ""
        before, after = self._abbreviation(long_form, answer, text) if self._style.html else ("", "")
        if self._style.first_use and answer.is_first:
            if answer.starts_sentence and long_form.split()[0].islower():
                long_form = long_form[0].upper() + long_form[1:]
            return f"{self._escape(long_form)} ({before}", f"{after})"
        return before, after

    def _note(self, answer: Answer, text: str, link_labels: Container[str]) -> str:
        long_form = plain_spaces(answer.long_form or "")
        note = ", ".join([self._escape(long_form), *answer.remarks]) if long_form else "don't know"
        following = text[answer.end : answer.end + 1]
        would_be_a_link = following in ("(", "[") or note.lower() in link_labels
        if self._is_markdown and would_be_a_link:
            return f" \\[{note}\\]"
        return f" [{note}]"

    def _abbreviation(self, long_form: str, answer: Answer, text: str) -> tuple[str, str]:
        if self._is_markdown:
            return f'<abbr title="{_for_markdown(long_form)}">', "</abbr>"
        if not self._is_rst:
            return f'<abbr title="{html.escape(long_form)}">', "</abbr>"
        # reStructuredText takes no tags. Sphinx makes one of this role, if it stands apart from the words beside it.
        before = "" if text[answer.start - 1 : answer.start] in _BEFORE_RST_MARKUP else "\\ "
        after = "" if text[answer.end : answer.end + 1] in _AFTER_RST_MARKUP else "\\ "
        return f"{before}:abbr:`", f" ({_for_rst(long_form)})`{after}"
