"""pylatexenc's parser, told which of LaTeX's commands and environments hold prose.

Only those listed here do. The arguments and bodies of all others are stepped over unparsed, since they may be
verbatim text, or half of a definition.
"""

import re
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

from pylatexenc.latexwalker import LatexWalker, LatexWalkerParseError
from pylatexenc.macrospec import EnvironmentSpec, LatexContextDb, MacroSpec, ParsedMacroArgs, SpecialsSpec


class Shows(Enum):
    """What a command puts on the page."""

    WORDS = auto()
    """Its last argument, as a part of the sentence. Likewise the next two."""
    QUOTATION = auto()
    LINK = auto()
    HEADING = auto()
    NOTE = auto()
    """Its last argument, apart from the sentence: a footnote or a caption."""
    ITEM = auto()
    LINE_END = auto()
    PARAGRAPH_END = auto()
    SYMBOL = auto()
    SPACE = auto()
    CITATION = auto()
    NOTHING = auto()
    TYPEWRITER = auto()
    """The rest of its group, as code."""
    UNKNOWN = auto()


class Command(NamedTuple):
    """How a command is read."""

    shows: Shows
    settings: int = 0
    """How many arguments in braces, such as a colour or a key, come before its words."""


_COMMAND_NAMES = {
    Command(Shows.WORDS): "emph textbf textit textsl textsc textsf textrm textup textmd textnormal text underline "
    "uline hl mbox fbox makebox framebox centerline makecell thead shortstack alert abstract",
    Command(Shows.WORDS, 1): "textcolor colorbox parbox foreignlanguage scalebox rotatebox raisebox",
    Command(Shows.WORDS, 2): "multicolumn multirow resizebox fcolorbox",
    Command(Shows.QUOTATION): "enquote",
    Command(Shows.LINK): "hyperref",
    Command(Shows.LINK, 1): "href hyperlink",
    Command(Shows.HEADING): "title subtitle part chapter section subsection subsubsection paragraph subparagraph "
    "frametitle framesubtitle",
    Command(Shows.NOTE): "footnote footnotetext thanks marginpar caption subcaption tablecaption",
    Command(Shows.NOTE, 1): "captionof",
    Command(Shows.ITEM): "item",
    Command(Shows.LINE_END): "\\ newline tabularnewline cr",
    Command(Shows.PARAGRAPH_END): "par maketitle tableofcontents appendix newpage clearpage bigskip medskip smallskip",
    Command(Shows.SYMBOL): "& % $ # _ { } ss ae AE oe OE aa AA o O l L i dots ldots textendash textemdash "
    "textbackslash textasciitilde textasciicircum textless textgreater textbar guillemotleft guillemotright",
    Command(Shows.SPACE): ", ; : quad qquad hfill space",
    Command(Shows.CITATION, 1): "cite citep parencite autocite footcite supercite",
    Command(Shows.NOTHING): "- / @ ! noindent indent centering raggedright raggedleft protect relax xspace pause em bf "
    "it sl sc sf rm bfseries itshape slshape scshape sffamily rmfamily upshape normalfont tiny scriptsize footnotesize "
    "small normalsize large Large LARGE huge Huge hline toprule midrule bottomrule endhead endfirsthead endfoot "
    "endlastfoot footnotemark",
    Command(Shows.NOTHING, 1): "label index nocite color rowcolor cellcolor vspace hspace cline",
    Command(Shows.TYPEWRITER): "tt ttfamily",
}
_ACCENTS = "' ` \" ^ ~ = . c H k r u v".split()
COMMANDS = {name: command for command, names in _COMMAND_NAMES.items() for name in names.split()}
COMMANDS |= dict.fromkeys(_ACCENTS, Command(Shows.SYMBOL)) | dict.fromkeys(" \t\n", Command(Shows.SPACE))
_WITH_WORDS = Shows.WORDS, Shows.QUOTATION, Shows.LINK, Shows.HEADING, Shows.NOTE
_WITH_NO_ARGUMENT = Shows.SYMBOL, Shows.SPACE, Shows.TYPEWRITER, Shows.PARAGRAPH_END

_PROSE_ENVIRONMENTS = {
    0: "document abstract itemize enumerate description compactitem compactenum quote quotation displayquote verse "
    "center centering flushleft flushright figure table sidewaysfigure sidewaystable threeparttable tablenotes "
    "landscape small footnotesize sloppypar singlespace appendix appendices acknowledgments acknowledgements acks "
    "frontmatter theorem lemma corollary proposition definition example remark note proof frame columns framed "
    "mdframed tcolorbox",
    1: "tabular longtable supertabular tblr minipage subfigure subtable multicols spacing otherlanguage column block "
    "alertblock exampleblock adjustbox",
    2: "tabular* tabularx tabulary xltabular wrapfigure wraptable list",
}
"""By the number of their arguments in braces. A starred form is like the plain one, unless it is listed."""
_THEOREM = re.compile(r"\\newtheorem\*?\{(\w+)\}")

_CLOSED_BY = {
    "documentclass": r"(?=\\begin\s*\{document\})",
    "makeatletter": r"\\makeatother",
    "ExplSyntaxOn": r"\\ExplSyntaxOff",
    "iffalse": r"\\fi\b|(?P<nested>\\if(?!f\b|thenelse)\w*)",
    **{f"b{name}": rf"\\e{name}(?![A-Za-z])" for name in ("e", "eq", "eqn", "ea", "eqa", "a")},
}
"""Commands that open a stretch with no prose. The last are the usual short names for the two ends of an equation."""
_DELIMITED = r"(?P<mark>[^\s{]).*?(?P=mark)"
_BARE_ARGUMENT = {
    **dict.fromkeys(["verb", "Verb", "lstinline", "url", "path"], rf"\*?+(?:\[.*?\])?+(?:{_DELIMITED}|\{{[^{{}}]*\}})"),
    **dict.fromkeys(["mintinline", "mint"], rf"(?:\[.*?\])?\{{.*?\}}(?:{_DELIMITED}|\{{[^{{}}]*\}})"),
    **dict.fromkeys(["def", "gdef", "edef", "xdef"], r"[^{]*"),
    **dict.fromkeys(["newcommand", "renewcommand", "providecommand"], r"\*?\s*\\[\w@]+"),
    "input": r"[^\s{}]+",
    "cmidrule": r"(?:\[.*?\])?\(\w*\)",
    "tikz": r"(?:\[.*?\])?+\s*+[^{][^;]*;",
}
"""What these commands take before any arguments of the usual kind."""
_SPACE = r"[ \t]*+(?:(?:%.*+)?\n[ \t]*+(?:%.*+\n[ \t]*+)*+)?"
_NEXT_GROUP = re.compile(_SPACE + r"(?=\{)")
_NEXT_OPTION = re.compile(_SPACE + r"(?=\[)")
_STAR_OR_OVERLAY = re.compile(r"\*?(?:<[\d+,. -]+>)?")
_LETTER = re.compile(r"\{(?:\w|\\i)?\}|\w|\\i\b ?")
_ADDRESS = re.compile(r"\{[^{}\s]*\}")
_BRACE = re.compile(r"\\(?:url|href)\{[^{}]*\}|\\.|%.*|[][{}]|\n\s*\n")


def parse_latex(text: str, is_tolerant: bool) -> list[Any]:
    """Give the nodes of a text. A command's words, if it has any, are its only argument."""
    macros = [MacroSpec(name, _Arguments(partial(_of_known_command, name))) for name in COMMANDS]
    macros += [MacroSpec(name, _Arguments(partial(_of_other_command, name))) for name in _CLOSED_BY | _BARE_ARGUMENT]
    counts = {name: count for count, names in _PROSE_ENVIRONMENTS.items() for name in names.split()}
    counts = dict.fromkeys(_THEOREM.findall(text), 0) | counts
    counts = {f"{name}*": count for name, count in counts.items()} | counts
    environments = [
        EnvironmentSpec(name, _Arguments(partial(_of_prose_environment, count))) for name, count in counts.items()
    ]
    specials = [SpecialsSpec(signs) for signs in ("&", "~", "``", "''", "--", "---")]
    context = LatexContextDb()
    context.add_context_category("prose", macros=macros, environments=environments, specials=specials)
    context.set_unknown_macro_spec(MacroSpec("", _Arguments(partial(_of_other_command, ""))))
    context.set_unknown_environment_spec(EnvironmentSpec("", _Arguments(_of_other_environment)))
    nodes: list[Any] = LatexWalker(text, context, tolerant_parsing=is_tolerant).get_latex_nodes()[0]
    return nodes


_Taken = tuple[int, Any]
"""Where some arguments end, and the node of the one that holds words, or None."""


class _Arguments:
    """A function as one of pylatexenc's parsers of arguments."""

    def __init__(self, take: Callable[[LatexWalker, int], _Taken]) -> None:
        self._take = take

    def parse_args(self, w: LatexWalker, pos: int, parsing_state: Any) -> tuple[ParsedMacroArgs, int, int]:
        end, words = pos, None
        if not parsing_state.in_math_mode:  # there, a square bracket need not be closed
            end, words = self._take(w, pos)
        return ParsedMacroArgs(argspec="{", argnlist=[words]), pos, end - pos


def _of_known_command(name: str, walker: LatexWalker, place: int) -> _Taken:
    shows, settings = COMMANDS[name]
    if name in _ACCENTS:
        return _after(_LETTER, walker.s, place), None
    if shows in _WITH_NO_ARGUMENT:
        return place, None
    place = _after(_STAR_OR_OVERLAY, walker.s, place)
    if shows is Shows.ITEM:
        return _parsed(walker, _NEXT_OPTION, place)
    if name == "href" and _ADDRESS.match(walker.s, place):  # a % starts no comment there
        return _parsed(walker, _NEXT_GROUP, _after(_ADDRESS, walker.s, place))
    place = _after_settings(walker, place, settings)
    if shows in _WITH_WORDS:
        return _parsed(walker, _NEXT_GROUP, _after_options(walker, place))
    return place, None


def _of_other_command(name: str, walker: LatexWalker, place: int) -> _Taken:
    if name in _CLOSED_BY and (closer := _closer(walker.s, place, _CLOSED_BY[name])):
        return closer.end(), None
    if name in _BARE_ARGUMENT:
        place = _after(re.compile(_BARE_ARGUMENT[name]), walker.s, place)
    elif walker.s.count("\n", walker.s.rindex("\\", 0, place), place) > 1:  # a blank line follows its name
        return place, None
    place = _after(_STAR_OR_OVERLAY, walker.s, place)
    while (end := _after_settings(walker, place, 1)) > place:
        place = end
    return place, None


def _of_prose_environment(settings: int, walker: LatexWalker, place: int) -> _Taken:
    place = _after_options(walker, _after_settings(walker, place, settings))
    while walker.s.startswith("{", place):  # as a frame's title does
        place = _after_settings(walker, place, 1)
    return place, None


def _of_other_environment(walker: LatexWalker, place: int) -> _Taken:
    """Take its whole body."""
    name = walker.s[walker.s.rindex("{", 0, place) : place]
    closer = _closer(walker.s, place, rf"\\end\s*{re.escape(name)}|(?P<nested>\\begin\s*{re.escape(name)})")
    end = closer.start() if closer else walker.s.find(f"\\end{name}", place)  # verbatim text has no comments
    if end < 0:
        return _unclosed(walker, place, f"\\begin{name}"), None
    return end, None


def _closer(text: str, place: int, pattern: str) -> re.Match[str] | None:
    """Find a pattern outside comments. Where its group `nested` matches, one more is needed."""
    depth = 1
    for found in re.compile(rf"(?P<hidden>\\[\\%]|%.*)|{pattern}").finditer(text, place):
        if found.lastgroup == "nested":
            depth += 1
        elif found.lastgroup != "hidden":
            depth -= 1
        if not depth:
            return found
    return None


def _parsed(walker: LatexWalker, opening: re.Pattern[str], place: int) -> _Taken:
    found = opening.match(walker.s, place)
    if not found:
        return place, None
    node, start, length = walker.get_latex_braced_group(found.end(), brace_type=walker.s[found.end()])
    return start + length, node


def _after(pattern: re.Pattern[str], text: str, place: int) -> int:
    found = pattern.match(text, place)
    return found.end() if found else place


def _after_settings(walker: LatexWalker, place: int, count: int) -> int:
    """Step over at most `count` arguments in braces, and the optional ones before them."""
    place = _after_options(walker, place)
    found = _NEXT_GROUP.match(walker.s, place)
    if not count or not found:
        return place
    end = _end_of_argument(walker.s, found.end()) or _unclosed(walker, found.end(), "a brace")
    if count == 1:
        return end
    return _after_settings(walker, end, count - 1)


def _after_options(walker: LatexWalker, place: int) -> int:
    while found := _NEXT_OPTION.match(walker.s, place):
        end = _end_of_argument(walker.s, found.end())
        if not end:
            break
        place = end
    return place


def _end_of_argument(text: str, start: int) -> int | None:
    """Find the end of what the brace or square bracket at `start` opens. The latter ends within its paragraph."""
    closing = "}" if text[start] == "{" else "]"
    depth = 0
    for found in _BRACE.finditer(text, start + 1):
        sign = found[0]
        if not depth and sign == closing:
            return found.end()
        if not depth and closing == "]" and (sign == "}" or sign.isspace()):
            return None
        depth += (sign == "{") - (sign == "}")
    return None


def _unclosed(walker: LatexWalker, place: int, what: str) -> int:
    """Give the end of the text, if the parser is to go on."""
    if not walker.tolerant_parsing:
        raise LatexWalkerParseError(f"{what} is never closed", walker.s, place)
    return len(walker.s)
