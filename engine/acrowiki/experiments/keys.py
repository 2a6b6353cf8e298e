"""The kinds of value that the keys of a pipeline take."""

import re
from enum import Enum, auto
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from acrowiki.settings import whole


class Names(Enum):
    """Marks a key whose text names something, which is first looked for beside the pipeline's file."""

    PATH = auto()
    STEP_OR_PATH = auto()


def _as_list(value: Any) -> list[Any]:
    """One value is a list of one. After --set, a,b and [a,b] are easier to type than TOML."""
    if isinstance(value, list):
        return value
    if isinstance(value, str) and not Path(value).exists():
        words = filter(None, re.split(r" *, *", value.strip("[] ")))
        return [int(word) if word.isdecimal() else word for word in words]
    return [value]


def _without_repeats(values: list[Any]) -> list[Any]:
    return list(dict.fromkeys(values))


def _as_numbers(value: Any) -> list[float]:
    entries = value if isinstance(value, list) else str(value).strip("[] ").split(",")
    return [float(str(entry)) for entry in entries]


def _date_as_text(value: Any) -> Any:
    """A dump's date, such as 20240601, is read as a number."""
    return str(value) if type(value) is int else value


def _word_as_none(value: Any) -> Any:
    return None if value == "none" else value


def must_be(description: str) -> Any:
    return Field(description=description)


_LIST = BeforeValidator(_as_list)
_DISTINCT = AfterValidator(_without_repeats)

Text = Annotated[str, must_be("text")]
OptionalText = Annotated[str | None, must_be("text")]
Texts = Annotated[list[str], _LIST, _DISTINCT, must_be("text, or a list of such")]
Dumps = Annotated[
    list[Annotated[str, BeforeValidator(_date_as_text)]], _LIST, _DISTINCT, must_be("text, or a list of such")
]
Seeds = Annotated[
    list[Annotated[int, whole(0)]], _LIST, _DISTINCT, must_be("a whole number of at least 0, or a list of such")
]
Limit = Annotated[
    Annotated[int, whole(1)] | None, BeforeValidator(_word_as_none), must_be('a whole number of at least 1, or "none"')
]
Number = Annotated[float | None, must_be("a number")]
RowsByDictionary = Annotated[dict[str, int], must_be("a table of each dictionary's rows, such as { terms = 120 }")]
ScoresByFile = Annotated[
    dict[str, dict[str, dict[Literal["accuracy", "mean_f1"], float]]],
    must_be("a table for each system, with lines such as dev = { accuracy = 93.7, mean_f1 = 88.8 }"),
]
Numbers = Annotated[list[float], BeforeValidator(_as_numbers), must_be("a list of numbers")]
