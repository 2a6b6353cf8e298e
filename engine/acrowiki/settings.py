"""Checking settings. Each is declared once, as an annotated field of a dataclass, and pydantic checks its value.

    layers: Annotated[int | None, whole(1), NoneIs("all")] = None

A field's description says what its value must be, and completes the message for a wrong one.
"""

import difflib
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Annotated, Any, get_type_hints

from pydantic import Field, TypeAdapter, ValidationError
from pydantic.fields import FieldInfo

from acrowiki.errors import AcrowikiError

_OTHER_NAMES = {"lr": "learning_rate", "steps": "max_steps", "gradient_accumulation_steps": "accumulation"}


@dataclass(frozen=True)
class NoneIs:
    """The word that a user writes for None, since TOML has no null. "none" is always taken too."""

    word: str


def whole(least: int) -> Any:
    return Field(ge=least, description=f"a whole number of at least {least}")


def number(limits: str, **bounds: Any) -> Any:
    """`limits` puts pydantic's `bounds` into words."""
    return Field(allow_inf_nan=False, description=f"a number {limits}", **bounds)


def among(choices: Iterable[str]) -> Any:
    names = list(choices)
    return Field(pattern=f"^(?:{'|'.join(map(re.escape, names))})$", description=f"one of {', '.join(names)}")


Flag = Annotated[bool, Field(description="true or false")]


@dataclass(frozen=True)
class Setting:
    """One declared setting, which can check a value."""

    annotation: Any

    @cached_property
    def word_for_none(self) -> str | None:
        return next((mark.word for mark in self.annotation.__metadata__ if isinstance(mark, NoneIs)), None)

    @property
    def wanted(self) -> str:
        wanted = str(FieldInfo.from_annotation(self.annotation).description)
        return f"{wanted}, or {self.word_for_none}" if self.word_for_none else wanted

    @cached_property
    def _adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.annotation)

    def read(self, value: Any) -> Any:
        """Raises ValidationError. A whole number stays one, since runs are known by a hash of their settings."""
        if self.word_for_none and value in (self.word_for_none, "none"):
            return None
        found = self._adapter.validate_python(value, strict=True)
        return value if isinstance(found, float) and type(value) is int else found


@cache
def declared(record: type) -> dict[str, Setting]:
    """The annotated fields of a dataclass."""
    hints = get_type_hints(record, include_extras=True)
    return {name: Setting(hint) for name, hint in hints.items() if hasattr(hint, "__metadata__")}


def check_values(values: Mapping[str, Any], settings: Mapping[str, Setting], place: object) -> dict[str, Any]:
    """The values as they are read. Some settings may be left out."""
    found = {}
    for name, value in values.items():
        if name not in settings:
            raise unknown_name(place, name, settings)
        try:
            found[name] = settings[name].read(value)
        except ValidationError:
            raise AcrowikiError(
                f"{place}: {name} is {value!r}, but must be {settings[name].wanted}. Correct it there."
            ) from None
    return found


def unknown_name(place: object, name: str, known: Collection[str], kind: str = "setting") -> AcrowikiError:
    near = difflib.get_close_matches(name, known, 1)
    if _OTHER_NAMES.get(name) in known:
        near = [_OTHER_NAMES[name]]
    message = f"{place}: there is no {kind} {name!r}."
    if near:
        message += f" Did you mean {near[0]!r}?"
    return AcrowikiError(f"{message} Choose among: {', '.join(known) or '(there are none)'}.")
