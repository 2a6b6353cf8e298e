"""The entries of LaTeX's packages `acronym`, `glossaries`, `acro` and `nomencl`. Nothing is run or included."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from acrowiki.acronyms.glossary_text import is_spelt_out
from acrowiki.dictionary.formats.entry import NO_ACRONYM, DictionaryEntry
from acrowiki.dictionary.formats.lines import Pair, is_plausible, split_line
from acrowiki.monitor import Monitor


class _LatexEntry(NamedTuple):
    """An entry, still in LaTeX."""

    key: str
    short: str
    long: str
    may_be_a_term: bool = False
    """Whether the command also serves for words and symbols that are no acronyms."""
    first_use: str = ""


def _from_options(key: str, options: str) -> _LatexEntry:
    values = _key_values(options)
    short = values.get("short") or values.get("text") or values.get("name") or key
    if "long" in values:
        return _LatexEntry(key, short, values["long"])
    return _LatexEntry(key, short, values.get("description", ""), True, values.get("first", ""))


# For each command, its arguments as pylatexenc spells them ("[" is optional), and how they make an entry.
_COMMANDS: dict[str, tuple[str, Callable[..., _LatexEntry]]] = {
    **dict.fromkeys(
        ["acro", "acrodef", "newacro"], ("{[{", lambda key, short, long: _LatexEntry(key, short or key, long))
    ),
    **dict.fromkeys(
        ["newacronym", "newabbreviation", "newabbr", "newdualentry"],
        ("[{{{", lambda _, key, short, long: _LatexEntry(key, short, long)),
    ),
    **dict.fromkeys(["DeclareAcronym", "newglossaryentry", "provideglossaryentry"], ("{{", _from_options)),
    "longnewglossaryentry": ("{{{", lambda key, options, text: _from_options(key, f"description={{{text}}},{options}")),
    "nomenclature": ("[{{", lambda _, short, long: _LatexEntry(short, short, long, True)),
    "item": ("[", lambda short: _LatexEntry(short, short, "", True)),
}
_COMMAND = re.compile(rf"\\({'|'.join(_COMMANDS)})(?![A-Za-z@])\*?(?=\s*[\[{{])")
_COMMENT = re.compile(r"(\\[\\%])|%.*")
_DISABLED = re.compile(r"\\begin\{(comment|verbatim)\}.*?\\end\{\1\}|\\iffalse\b.*?\\fi\b", re.DOTALL)
_ITEM_END = re.compile(r"\\(?:end|item)\b|\n\s*\n")
_REFERENCE = re.compile(r"\\(ac[slf]?p?|[gG]ls(?:pl)?|(?:acr|glsxtr|glsentry)(?:short|long|full))\*?\{([^{}]*)\}")
_HIDDEN = "acroextra", "footnote", "label", "index", "cite", "hspace", "foreignlanguage", "textcolor", "href"
"""Commands whose first argument is not shown."""
_LOGOS = {"LaTeX": "LaTeX", "TeX": "TeX", "textendash": "–", "textemdash": "—", "slash": "/", "-": "", "/": ""}


def read_latex(text: str, path: Path, monitor: Monitor) -> list[DictionaryEntry]:
    latex = _Latex()
    text = _COMMENT.sub(lambda found: found[1] or "", text)
    text = _DISABLED.sub(lambda found: "\n" * found[0].count("\n"), text)
    commands = list(_COMMAND.finditer(text))
    sources: list[tuple[int, _LatexEntry | None]] = []
    line = 1
    counted = 0
    # Each command is parsed by itself, so that a brace left open costs one entry.
    for command, following in zip(commands, [*commands[1:], None], strict=False):
        line += text.count("\n", counted, command.start())
        counted = command.start()
        rest = text[command.end() : following.start() if following else None]
        if not re.match(r"[^\n]*(?<!\\)#\d", rest):  # in the body of a \newcommand
            sources.append((line, latex.source(command[1], rest)))
    by_key = {source.key: source for _, source in sources if source}
    entries = []
    for line, source in sources:
        place = f"{path}, line {line}"
        if source is None:
            entries.append(
                DictionaryEntry(place, "", "", "A brace is not closed, or an argument is missing. It is left out.")
            )
            continue
        short, long, first_use = (
            latex.plain(_resolved(part, by_key)) for part in (source.short, source.long, source.first_use)
        )
        if source.short.strip("{").startswith("\\textsc"):
            short = short.upper()
        pair = _pair_of_a_term(short, long, first_use) if source.may_be_a_term else Pair(short, long, "")
        if pair:
            entries.append(DictionaryEntry(place, pair.acronym, pair.long_form))
        else:
            entries.append(DictionaryEntry(place, short, "", NO_ACRONYM))
    if re.search(r"\\(input|include|loadglsentries)\b", text):
        monitor.warning(f"{path}: the files that it includes are not read. Give each that has entries as a dictionary.")
    return entries


def _pair_of_a_term(name: str, description: str, first_use: str) -> Pair | None:
    for written in first_use, name:
        if (pair := split_line(written)) and pair.style == "brackets":
            return pair
    pair = Pair(name.removesuffix(":"), first_use if is_spelt_out(name, first_use) else description, "")
    return pair if is_plausible(pair) else None


def _resolved(source: str, by_key: dict[str, _LatexEntry]) -> str:
    """With the short or long form of each entry that it refers to."""

    def form(reference: re.Match[str]) -> str:
        command, key = reference.groups()
        if key not in by_key:
            return key
        is_long = command.startswith(("acl", "acf")) or command.endswith(("long", "full"))
        return by_key[key].long if is_long else by_key[key].short

    return _REFERENCE.sub(form, _REFERENCE.sub(form, source))


def _key_values(options: str) -> dict[str, str]:
    """Of `short = HSB, long = {Harbour, Sea and Beach}`."""
    parts = [""]
    depth = 0
    for token in re.findall(r"\\.|.", options, re.DOTALL):
        depth += (token == "{") - (token == "}")
        if token == "," and not depth:
            parts.append("")
        else:
            parts[-1] += token
    return {key.strip(): value.strip() for key, _, value in (part.partition("=") for part in parts)}


class _Latex:
    """pylatexenc, set up for entries."""

    def __init__(self) -> None:
        from pylatexenc import latex2text, latexwalker, macrospec

        self._walker = latexwalker
        self._commands = latexwalker.get_default_latex_context_db()
        hidden = [macrospec.MacroSpec(name, "{") for name in _HIDDEN]
        self._commands.add_context_category("entries", macros=hidden, prepend=True)
        shown = latex2text.get_default_latex_context_db()
        words = dict.fromkeys(_HIDDEN, "") | _LOGOS
        replaced = [latex2text.MacroTextSpec(name, word) for name, word in words.items()]
        replaced += [latex2text.MacroTextSpec(name, discard=False) for name in ("texttt", "textsf", "mbox", "textup")]
        ampersand = latex2text.SpecialsTextSpec("&", "&")
        shown.add_context_category("entries", macros=replaced, specials=[ampersand], prepend=True)
        self._converter = latex2text.LatexNodes2Text(latex_context=shown)

    def source(self, command: str, rest: str) -> _LatexEntry | None:
        """The entry that the arguments at the start of `rest` make. None if they cannot be read."""
        signature, make = _COMMANDS[command]
        walker = self._walker.LatexWalker(rest, latex_context=self._commands, tolerant_parsing=False)
        arguments = []
        position = 0
        for opening in signature:
            start = len(rest) - len(rest[position:].lstrip())
            if not rest.startswith(opening, start):
                if opening == "{":
                    return None
                arguments.append("")
                continue
            try:
                _, start, length = walker.get_latex_braced_group(start, brace_type=opening)
            except (self._walker.LatexWalkerError, RecursionError):
                return None
            position = start + length
            arguments.append(rest[start + 1 : position - 1].strip())
        source = make(*arguments)
        if command == "item":
            return source._replace(long=_ITEM_END.split(rest[position:].strip())[0])
        return source

    def plain(self, source: str) -> str:
        if re.search(r"[\\{}$~`]|--|''", source):
            nodes: Sequence[Any] = self._walker.LatexWalker(source, self._commands).get_latex_nodes()[0]
            source = self._converter.nodelist_to_text(nodes)
            source = re.sub(r"[_^](?=[\d+-])", "", source)  # as in CO$_2$
        return " ".join(source.split())
