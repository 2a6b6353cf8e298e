"""The patterns in which a language file says what a template shows. See docs/languages.md.

Which arguments a call has decides most of a rule: which patterns can fit, and which groups are left out.
That is worked out once for each list of argument names, so that a call only runs what is left.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from acrowiki.errors import AcrowikiError
from acrowiki.languages.read import Rule
from acrowiki.wikitext.marks import supplied

Filter: TypeAlias = Callable[[str], str | None]
"""Rewrites an argument, or gives None where the argument is not of its kind."""

_MOST_SHAPES = 200
_TOKEN = re.compile(r"\{[^{}]*\}|[^{}\[\]]+|.", re.DOTALL)
_SLOT = re.compile(r"\{([^:=]+)(?:=(.*)|((?::[^:]+)*))\}", re.DOTALL)


@dataclass(frozen=True, slots=True)
class _Slot:
    """Shows the first of these arguments that is given or, with a `test`, only checks it."""

    names: tuple[str, ...]
    filters: tuple[Filter, ...]
    test: re.Pattern[str] | None


_Steps: TypeAlias = "tuple[str | _Slot | _Steps, ...]"
"""Text, slots, and optional groups. The text is a format for the % operator."""


class Patterns:
    """One rule, compiled. `parts` are the names under which a template's own name may supply arguments."""

    def __init__(self, rule: Rule, filters: Mapping[str, Filter], parts: frozenset[str]) -> None:
        self._rule, self._filters = rule, filters
        self._alternatives = [self._parse(iter(_TOKEN.findall(pattern)), "") for pattern in rule.patterns]
        self._parts = parts & {name for steps in self._alternatives for slot in _slots(steps) for name in slot.names}
        self._plans: dict[tuple[str, ...], list[tuple[_Steps, set[str], bool]]] = {}

    def show(self, arguments: dict[str, str], name_parts: dict[str, str]) -> str | None:
        """The text of the first pattern that fits and accounts for every argument.

        An argument that the rule does not know may change what the template shows, so then there is no text.
        """
        given = tuple(arguments)
        if (plans := self._plans.get(given)) is None:
            plans = list(self._plan(set(given)))
            if len(self._plans) < _MOST_SHAPES:
                self._plans[given] = plans
        if self._parts:
            arguments = name_parts | arguments
        for steps, pending, captures in plans:
            used: list[str] = []
            text = _run(steps, arguments.copy() if captures else arguments, used)
            if text is not None and (not pending or pending.issubset(used)):
                return text
        return None

    def _plan(self, given: set[str]) -> Iterator[tuple[_Steps, set[str], bool]]:
        """For each pattern that can fit these arguments: its steps, the arguments that it may yet leave
        unused, and whether it makes arguments of its own."""
        required = set() if "*" in self._rule.ignore else given - self._rule.ignore
        for pattern in self._alternatives:
            captured = {name for slot in _slots(pattern) if slot.test for name in slot.test.groupindex}
            certain: set[str] = set()
            steps = _narrow(pattern, given, captured | self._parts, certain, optional=False)
            if steps is not None and (pending := required - certain) <= {n for s in _slots(steps) for n in s.names}:
                yield steps, pending, bool(captured)

    def _parse(self, tokens: Iterator[str], closer: str) -> _Steps:
        steps: list[str | _Slot | _Steps] = []
        for token in tokens:
            if token == closer:
                return tuple(steps)
            if token == "[":
                steps.append(self._parse(tokens, "]"))
            elif slot := _SLOT.fullmatch(token):
                steps.append(self._slot(*slot.groups()))
            elif token[0] in "{}]":
                raise self._error(f"{token!r} is not part of a slot or a group")
            else:
                steps.append(supplied(token).replace("%", "%%"))
        if closer:
            raise self._error("a [ is never closed")
        return tuple(steps)

    def _slot(self, names: str, test: str | None, filters: str | None) -> _Slot:
        try:
            return _Slot(
                tuple(name.strip() for name in names.split("|")),
                tuple(self._filters[name.strip()] for name in (filters or "").split(":")[1:]),
                None if test is None else re.compile(test, re.DOTALL),
            )
        except KeyError as error:
            raise self._error(f"there is no filter or table {error}") from None
        except re.error as error:
            raise self._error(f"{test!r} is not a regular expression ({error})") from None

    def _error(self, cause: str) -> AcrowikiError:
        return AcrowikiError(f"{self._rule.place}: {cause}. See docs/languages.md for the patterns.")


def _slots(steps: _Steps) -> Iterator[_Slot]:
    for step in steps:
        if isinstance(step, _Slot):
            yield step
        elif isinstance(step, tuple):
            yield from _slots(step)


def _narrow(steps: _Steps, given: set[str], possible: set[str], certain: set[str], optional: bool) -> "_Steps | None":
    """What is left to do for a call with the `given` arguments, or None if the steps cannot fit it.

    `possible` arguments are known only as the steps run. `certain` gains those that any fit will have used.
    """
    left: list[str | _Slot | _Steps] = []
    for step in steps:
        if isinstance(step, tuple):
            group = _narrow(step, given, possible, set(), optional=True)
            if group and not optional and all(map(_cannot_fail, group)) and _is_settled(group, given):
                left += _narrow(group, given, possible, certain, optional=False) or ()
            elif group:
                left.append(group)
        elif isinstance(step, str):
            left.append(step)
        elif not (names := tuple(name for name in step.names if name in given or name in possible)):
            if not step.test or not step.test.fullmatch(""):
                return None
        elif names[0] in given and not optional:
            certain.add(names[0])
            plain = _cannot_fail(step) and names[0].isalnum()
            left.append(f"%({names[0]})s" if plain else _Slot(names[:1], step.filters, step.test))
        else:
            left.append(_Slot(names, step.filters, step.test))
    joined: list[str | _Slot | _Steps] = []
    for step in left:
        if joined and isinstance(step, str) and isinstance(joined[-1], str):
            joined[-1] += step
        else:
            joined.append(step)
    return tuple(joined)


def _cannot_fail(step: "str | _Slot | _Steps") -> bool:
    """Provided that its argument is given."""
    return isinstance(step, str) or (isinstance(step, _Slot) and not step.filters and not step.test)


def _is_settled(steps: _Steps, given: set[str]) -> bool:
    return all(slot.names[0] in given for slot in _slots(steps))


def _run(steps: _Steps, arguments: dict[str, str], used: list[str]) -> str | None:
    text = ""
    for step in steps:
        if isinstance(step, str):
            text += step % arguments
        elif isinstance(step, _Slot):
            value: str | None = None
            for name in step.names:
                if name in arguments:
                    value = arguments[name]
                    used.append(name)
                    break
            if test := step.test:
                if not (match := test.fullmatch(value.strip() if value else "")):
                    return None
                if match.lastindex:
                    for name, part in match.groupdict().items():
                        if part:
                            arguments[name] = part
                continue
            for rewrite in step.filters:
                value = value and rewrite(value.strip())
            if value is None:
                return None
            text += value
        else:
            before = len(used)
            if (optional := _run(step, arguments, used)) is None:
                del used[before:]
            else:
                text += optional
    return text
