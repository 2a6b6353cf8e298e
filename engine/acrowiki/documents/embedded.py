"""Template tags, mathematics and JSX: the other languages that a document may hold, whatever its format.

A site generator takes them out before it parses the markup, so they may hold blank lines and any sign, and stand in a
link's address or a table's cell. Here too they are masked before the parser sees them. A mask has the length of what it
covers, so every place holds. It is made of private characters, from which the text is got back afterwards.
"""

import re
from collections.abc import Iterator

from acrowiki.documents.blocks import Block, Role, Run
from acrowiki.documents.directives import Body, body_of

_CODE = 0xF0000
"""Added to the characters of what stands in its sentence as code."""
HIDDEN = 0x100000
"""Added to those of what a reader of the page does not see."""
_MASK = re.compile("([\U000f0000-\U000fffff]+|[\U00100000-\U0010ffff]+)")
_REST_OF_LINE = re.compile(r"[ \t]*+(?:[\r\n]|\Z)")


def _braces(depth: int) -> str:
    inner = f"|{_braces(depth - 1)}" if depth else ""
    return rf"\{{(?:[^{{}}]++{inner})*+\}}"


def _between(first: str, last: str, never: str = "(?!)") -> str:
    """A pattern that gives up at the next `first`, so that marks which are never closed cost no more than others."""
    return rf"{first}(?:(?!{first}|{last}|{never}).)*+{last}"


BRACES = _braces(8)
_STATEMENT = "|".join(
    _between(*marks)
    for marks in [
        (r"\{\{[<%]", r"[>%]\}\}"),
        (r"\{%", r"%\}"),
        (r"\{\#", r"\#\}"),
        ("<%(?!=)", "%>"),
        (r"<\?php", r"\?>"),
    ]
)
_EXPRESSION = rf"\{{{BRACES}\}}|\$\{{\w++\}}|{_between('<%=', '%>')}|" + _between(r"<\?=", r"\?>")
_BLANK_LINE = r"\n[ \t\r]*+\n"
_NO_FORMULA = rf"`|</|{_BLANK_LINE}"
_ENVIRONMENT = r"(?:align(?:at|ed)?|array|cases|eqnarray|equation|flalign|gather|multline|split|[pbBvV]?matrix)\*?"
_FORMULA = "|".join(
    [
        _between(r"\$\$", r"\$\$", _NO_FORMULA),
        r"\$\$(?<![^\s]\$\$)(?=[ \t]*+[\r\n\\])(?:(?!\$\$|`|</).)*+\$\$",  # it has blank lines
        rf"\$(?<![\w\\$]\$)(?![\s$])(?:(?!{_NO_FORMULA})[^$])++(?<![\s\\])\$(?![\dA-Z{{(])",  # not "$5 and $6"
        r"\$(?<![\w\\$]\$)(?<!\d\s\$) (?=[^$\n]*?[\\^_=])[^$`\n]++(?<=\D )\$",
        rf"\\begin\{{(?P<name>{_ENVIRONMENT})\}}(?:(?!\\(?:begin|end)\{{(?P=name)\}}).)*+\\end\{{(?P=name)\}}",
    ]
)
_BRACKETED = _between(r"\\\(", r"\\\)", _NO_FORMULA) + "|" + _between(r"\\\[", r"\\\]", "`|</")
_EMBEDDED = re.compile(
    rf"(?P<statement>{_STATEMENT})|(?P<expression>{_EXPRESSION})|(?P<formula>{_FORMULA})|(?P<bracketed>{_BRACKETED})",
    re.DOTALL,
)
_OPENINGS = "{", "$", "<%", "<?", "\\"
_SIGN_OF_A_FORMULA = re.compile(r"[=^+<{]|(?<!\\)_|\\[A-Za-z]|\A\s")
_BLOCK_TAG = re.compile(r"(?:\{%|\{\{[<%])-?\s*+(?P<end>end|/\s*+)?(?P<name>[\w-]*\w)")
_FENCE = re.compile(r"[\r\n][ \t>]*+(?:```|~~~)")


def masked(text: str, has_escapes: bool = False) -> str:
    """Mask a text's template tags and mathematics. With `has_escapes`, a backslash may only escape its bracket."""
    if not text.isascii():
        text = _MASK.sub(lambda private: "\ufffd" * len(private[0]), text)
    if not any(opening in text for opening in _OPENINGS):
        return text
    spans: list[tuple[int, int, int]] = []
    opened: dict[str, int] = {}
    for found in _EMBEDDED.finditer(text):
        start, end = found.span()
        is_escaped = has_escapes and found["bracketed"] and not _SIGN_OF_A_FORMULA.search(found[0][2:-2])
        if is_escaped or joins_code(found):
            continue
        tag = _BLOCK_TAG.match(found[0])
        if tag and tag["end"] and tag["name"] in opened:  # the whole block is code
            start = opened.pop(tag["name"])
            while spans and spans[-1][1] > start:
                start = min(start, spans.pop()[0])
        elif tag and not tag["end"] and body_of(tag["name"]) is Body.CODE and not text.endswith("`", 0, start):
            opened[tag["name"]] = start
        is_hidden = found["statement"] and start == found.start()
        spans.append((start, end, HIDDEN if is_hidden else _CODE))
    return "".join(_pieces(text, spans))


def joins_code(found: re.Match[str]) -> bool:
    """Tell whether a match starts in one piece of Markdown's code and ends in another."""
    ends_in_a_span = "`" in found[0] and found.string.startswith("`", found.end())
    return ends_in_a_span or bool(_FENCE.search(found[0]))


def _pieces(text: str, spans: list[tuple[int, int, int]]) -> Iterator[str]:
    """What has lines to itself becomes blank, or it would join the blocks around it. A word of a sentence stays."""
    place = 0
    for start, end, shift in spans:
        before = text[place:start]
        covered = text[start:end]
        starts_a_line = before.rstrip(" \t").endswith(("\n", "\r")) or not (place or before.strip())
        is_a_block = shift == HIDDEN or "\n" in covered or covered.startswith(("$$", "\\["))
        yield before
        if is_a_block and starts_a_line and _REST_OF_LINE.match(text, end):
            yield " " * len(covered)
        else:
            yield mask(covered, shift)
        place = end
    yield text[place:]


def mask(text: str, shift: int = _CODE) -> str:
    """Make one word of a text, in which no parser sees markup."""
    return "".join(chr(shift + min(ord(character), 0xFFFD)) for character in text)


def unmasked(blocks: list[Block]) -> list[Block]:
    """Give the blocks of a masked text their code back, and leave out what is hidden."""
    restored: list[Block] = []
    for block in blocks:
        if block.text.isascii() or not _MASK.search(block.text):
            restored.append(block)
        elif block.runs:
            restored += _unmasked(block)
    return restored


def _unmasked(block: Block) -> list[Block]:
    parts: list[str] = []
    runs: list[Run] = []
    for run in block.runs:
        for text, role, source_start, source_end in _parts_of(run, block.text[run.start : run.end]):
            start = runs[-1].end if runs else 0
            parts.append(text)
            runs.append(Run(start, start + len(text), role, source_start, source_end))
    text = "".join(parts)
    return [block._replace(text=text, runs=runs)] if text.strip() else []


def _parts_of(run: Run, text: str) -> Iterator[tuple[str, Role, int | None, int | None]]:
    if not _MASK.search(text):
        yield text, run.role, run.source_start, run.source_end
        return
    start = run.source_start
    for part in filter(None, _MASK.split(text)):
        end = None if start is None else start + len(part)
        if ord(part[0]) < _CODE:
            yield part, run.role, start, end
        elif ord(part[0]) < HIDDEN:
            yield _uncovered(part), Role.CODE, start, end
        start = end


def _uncovered(code: str) -> str:
    """An entity for a private character looks like a mask, and may stand for one that cannot be encoded."""
    text = "".join(chr(ord(character) - _CODE) for character in code)
    return text.encode("utf-8", "replace").decode("utf-8").replace("\t", " ")
