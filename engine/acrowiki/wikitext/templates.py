"""Finding template calls, and replacing each with the text that it shows.

mwparserfromhell takes quadratic time on unclosed templates, so they never reach it. The pattern here
nests to a fixed depth, which bounds how often any character is read.
"""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from inspect import ismethoddescriptor
from itertools import accumulate
from typing import NamedTuple, TypeAlias, TypeVar

from acrowiki.errors import AcrowikiError
from acrowiki.languages.read import Language, Rule, template_key
from acrowiki.wikitext.marks import ASIDE, BREAK, JOINT, SLOT, hole, supplied
from acrowiki.wikitext.measures import Measures
from acrowiki.wikitext.template_filters import filters_for
from acrowiki.wikitext.template_patterns import Patterns

MAX_DEPTH = 40


def _nested_calls(depth: int) -> str:
    inner = f"|{_nested_calls(depth - 1)}" if depth > 1 else ""
    if depth < MAX_DEPTH - 1:
        return r"\{\{(?>(?:[^{}]++|\}(?!\})|\{(?!\{)" + inner + r")*)\}\}"
    # Where most text is, two changes pay: the set as ranges, which is slow to compile, and a way out for a plain call.
    no_braces = r"[\x00-z|~-\U0010ffff]"
    return r"\{\{" + no_braces + r"*+(?:\}\}|(?>(?:" + no_braces + r"++|\}(?!\})|\{(?!\{)" + inner + r")*)\}\})"


_CALL = re.compile(f"({_nested_calls(MAX_DEPTH)})")
_BRACES = re.compile(r"\{\{|\}\}")
_SLOTS = [f"{SLOT}{number}{SLOT}" for number in range(1000)]
_ARGUMENT = re.compile(r"\|((?>(?:[^|\[]++|\[\[[^\[\]]*+\]\]|\[)*))")
_LINE_MARKUP = re.compile(r"\n[\n*#:;=|{]")
_LONGEST_REMEMBERED, _MOST_REMEMBERED = 80, 1 << 16
_POSITIONS = [str(number) for number in range(1, 100)]
_KINDS = {"silent": JOINT, "block": BREAK, "aside": ASIDE, "table_end": BREAK}


def nesting_depth(wikitext: str) -> int:
    steps = (1 if braces == "{{" else -1 for braces in _BRACES.findall(wikitext))
    return max(accumulate(steps, lambda depth, step: max(depth + step, 0), initial=0))


def lift_calls(wikitext: str) -> tuple[str, list[str]]:
    """The text with a numbered slot in place of each outermost call, and the calls."""
    parts = _CALL.split(wikitext)
    calls = parts[1::2]
    parts[1::2] = _SLOTS[: len(calls)] + [f"{SLOT}{number}{SLOT}" for number in range(len(_SLOTS), len(calls))]
    return "".join(parts), calls


_Show: TypeAlias = Callable[[dict[str, str], dict[str, str]], str | None]
_Value = TypeVar("_Value")


class _Memory(dict[str, _Value]):
    """Remembers a function's results for short texts. Unlike with lru_cache, a long text displaces nothing."""

    def __init__(self, work_out: Callable[[str], _Value]) -> None:
        self._work_out = work_out

    def __missing__(self, text: str) -> _Value:
        value = self._work_out(text)
        if len(text) < _LONGEST_REMEMBERED:
            if len(self) >= _MOST_REMEMBERED:
                self.clear()
            self[text] = value
        return value


class _Template(NamedTuple):
    mark: str
    """What stands for a call that has no text."""
    kind: str | None = None
    show: _Show | None = None
    name_parts: dict[str, str] = {}  # noqa: RUF012 (never changed)
    is_function: bool = False
    """Its first argument follows a colon."""


class Templates:
    """A language's templates. Building this reports any mistake in the rules of a user's own file."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._filters = {  # days, months and years come again and again; a method of str is cheap as it is
            name: rewrite if ismethoddescriptor(rewrite) else _Memory(rewrite).__getitem__
            for name, rewrite in filters_for(language).items()
        }
        self._compiled: dict[str, _Show] = {}
        self._kinds = {template_key(name): kind for kind in _KINDS for name in language.templates[kind]}
        self._starts = {name[:-1]: kind for name, kind in self._kinds.items() if name.endswith("*")}
        self._ends = {name[1:]: kind for name, kind in self._kinds.items() if name.startswith("*")}
        self._namespaces = {"subst", "safesubst", *map(template_key, language.wiki["template"])}
        self._templates = _Memory(self._identify)
        self._texts: dict[str, str] = {}
        for rule in language.shows.values():
            if rule.own:
                self._compile(rule)
        for expression, rule in language.shows_matching.items():
            if rule.own:
                self._compile(rule, _name_pattern(expression, rule))

    def fill(self, text: str, calls: Sequence[str]) -> str:
        """Put what each call shows in its slot."""
        parts, texts = text.split(SLOT), self._texts
        if len(texts) > _MOST_REMEMBERED:
            texts.clear()
        for index in range(1, len(parts), 2):
            call = calls[int(parts[index])]
            if len(call) >= _LONGEST_REMEMBERED:
                shown = self._expand(call)
            elif not (shown := texts.get(call, "")):
                shown = texts[call] = self._expand(call)
            parts[index] = shown
        return "".join(parts)

    def ends_table(self, line: str, calls: Sequence[str]) -> bool:
        """For a line that starts with a slot."""
        call = calls[int(line.split(SLOT, 2)[1])]
        return self._templates[call[2:-2].partition("|")[0]].kind == "table_end"

    @cached_property
    def _matching(self) -> list[tuple[re.Pattern[str], Rule]]:
        return [(_name_pattern(expression, rule), rule) for expression, rule in self._language.shows_matching.items()]

    @cached_property
    def _measures(self) -> Measures:
        return Measures(self._language.units)

    def _compile(self, rule: Rule, names: re.Pattern[str] | None = None) -> _Show:
        if rule.place not in self._compiled:
            parts = frozenset(["name", *(names.groupindex if names else ())])
            self._compiled[rule.place] = (
                Patterns(rule, self._filters, parts).show
                if rule.measure is None
                else lambda arguments, _: self._measures.show({**(rule.measure or {}), **arguments})
            )
        return self._compiled[rule.place]

    def _identify(self, written: str) -> _Template:
        key = template_key(written := written[:200])
        shows = self._language.shows
        prefix, colon, rest = key.partition(":")
        if colon and prefix.strip() in self._namespaces:
            return self._identify(written.partition(":")[2].rpartition(":")[2])
        if colon and key not in self._kinds and (prefix + colon in shows or prefix + colon in self._kinds):
            key = prefix + colon
        if rule := shows.get(key):
            return self._ruled(key, written, rule, None)
        if not (kind := self._kinds.get(key)):
            for names, rule in self._matching:
                if match := names.fullmatch(key):
                    return self._ruled(key, written, rule, match)
            kind = self._kind_by_wildcard(key)
        return _Template(_KINDS[kind] if kind else hole(prefix + colon if rest else key), kind)

    def _ruled(self, key: str, written: str, rule: Rule, match: re.Match[str] | None) -> _Template:
        parts = {name: part for name, part in match.groupdict().items() if part} if match else {}
        is_function = key.endswith(":")
        name = supplied((written.partition(":")[0] if is_function else written).strip())
        show = self._compile(rule, match.re if match else None)
        return _Template(ASIDE if rule.aside else hole(key), None, show, {"name": name} | parts, is_function)

    def _kind_by_wildcard(self, key: str) -> str | None:
        if key.startswith(tuple(self._starts)):
            return next(kind for start, kind in self._starts.items() if key.startswith(start))
        if key.endswith(tuple(self._ends)):
            return next(kind for end, kind in self._ends.items() if key.endswith(end))
        return None

    def _expand(self, call: str) -> str:
        body = call[2:-2]
        name, _, rest = body.partition("|")
        mark, _, show, name_parts, is_function = self._templates[name]
        if show is None:
            return mark
        if is_function:
            rest = body.partition(":")[2]
        text = show(self._arguments(rest), name_parts)
        # The bound on length stops nested calls that each show an argument twice.
        if text is None or len(text) > 2 * len(call) + 300:
            return mark
        if "\n" in text:
            return mark if _LINE_MARKUP.search(text) else text.replace("\n", " ")
        return text or JOINT

    def _arguments(self, text: str) -> dict[str, str]:
        """The arguments that are not blank, expanded. As in MediaWiki, only named ones are trimmed."""
        calls = None
        if "{{" in text:
            text, calls = lift_calls(text)
        arguments, position = {}, 0
        for value in _ARGUMENT.findall("|" + text) if "[[" in text else text.split("|"):
            if "=" in value and "[" not in (name := value.partition("=")[0]):
                name, value = name.strip(), value[len(name) + 1 :].strip()
            else:
                name = _POSITIONS[position] if position < 99 else str(position + 1)
                position += 1
            if value and not value.isspace():
                arguments[name] = self.fill(value, calls) if calls else value
        return arguments


def _name_pattern(expression: str, rule: Rule) -> re.Pattern[str]:
    try:
        return re.compile(expression)
    except re.error as error:
        raise AcrowikiError(f"{rule.place}: not a regular expression ({error}). Correct it.") from None
