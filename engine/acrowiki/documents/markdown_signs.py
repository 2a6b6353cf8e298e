"""Telling Markdown from plain text, where no file name does."""

import re
from collections.abc import Iterable

_HEAD = 20_000
"""Characters. Further on, a sign other than a fence is more likely a long text's stray punctuation."""
_FRONT_MATTER = re.compile(r"(---|\+\+\+) *\r?\n(?:#.*\n|\s*\n)*[\"'\[]?[\w.-][\w .-]*[\"']?(?: ?[:=]|\])")
_FENCE = re.compile(r"^[ >]*(?:```+[^`\n]*|~~~ *[\w{].*|~~~\r?)$", re.MULTILINE)
_OTHER_SIGN = re.compile(
    r"""
      ^\#{1,6}\ \S                      # a heading
    | ^===+\r?$                         # or its underline
    | ^[ |:-]*-[ :]*\|[ :]*-[ |:-]*\r?$ # the line under a table's head
    | ^\*?\[[^\]\n]+\]:\ \S             # a link's target, a footnote or an abbreviation
    | ^(?:<!--|!!!\ |:::|===\ ")        # a comment, an admonition or a tab
    | \[@\w                             # a citation
    | ^>\ \S                           # a quotation
    | :\r?\n\r?\n\ {4}\S                # indented code, after its lead-in
    | \]\([^\s()]+[)\ ]                 # a link
    | (?<![\w`])`[^`'\n]+`(?!\w)        # code
    """,
    re.MULTILINE | re.VERBOSE,
)


def shows_markdown(blocks: Iterable[str], largest: int) -> bool:
    """Whether a text is to be read as Markdown.

    One of more than `largest` characters is read no further, and is plain text unless its start has front matter or a
    fence: a corpus with headings can still be streamed.
    """
    has_a_sign = False
    length = 0
    for block in blocks:
        if not length:
            head = block[:_HEAD]
            if _FRONT_MATTER.match(head) or _FENCE.search(head):
                return True
            has_a_sign = bool(_OTHER_SIGN.search(head))
        length += len(block)
        if length > largest:
            return False
        has_a_sign = has_a_sign or bool(_FENCE.search(block))
    return has_a_sign
