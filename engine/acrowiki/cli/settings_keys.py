"""The keys of a settings file: what each must be, and how its paths are taken from the file's folder.

The file is found without being named, so no key makes a command write, and a model is never a name on the Hub.
"""

import glob
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from acrowiki.audit.findings.table import chosen_kinds
from acrowiki.cli.finding_formats import FINDING_FORMATS
from acrowiki.errors import AcrowikiError
from acrowiki.expand.pins_and_ignored import names_a_file
from acrowiki.io.files import as_list
from acrowiki.settings import Flag, Setting, among, check_values, number, whole

_Text = Annotated[str, Field(min_length=1, description="a text in quotes")]
_Texts = Annotated[list[str] | str, Field(description='a list of texts in quotes, such as ["a", "b"]')]
_Pins = Annotated[
    list[str] | str | dict[str, str], Field(description='a list such as ["SB=Software Bus"], or a table of long forms')
]
_NEVER_SETTINGS = "out", "force", "write-baseline", "file"


def _path(value: str, file: Path) -> str:
    return str(file.parent / os.path.expanduser(value.replace("\\", "/")))  # noqa: PTH111 (pathlib raises for ~name)


def _paths(values: str | list[str], file: Path) -> list[str]:
    return [_path(str(value), file) for value in as_list(values)]


def _model(value: str, file: Path) -> str:
    is_built_in = value == "general" or value.startswith("rule/")
    if is_built_in and not os.path.isfile(_path(f"{value}/model.json", file)):  # noqa: PTH113
        return value
    return _path(value, file)


def _dictionaries(values: str | list[str], file: Path) -> list[str]:
    return [_dictionary(str(value), file) for value in as_list(values)]


def _dictionary(value: str, file: Path) -> str:
    if os.path.isfile(_path(value, file)):  # noqa: PTH113 (pathlib raises for a long name)
        return _path(value, file)
    name, _, path = value.partition("=")
    if path:
        return f"{name}={_path(path, file)}"
    if value.partition("/")[0] in ("starter", "sdu22") and "." not in value:
        return value
    return _path(value, file)


def _entries_or_files(values: str | list[str] | dict[str, str], file: Path) -> list[str]:
    if isinstance(values, dict):
        return [f"{acronym}={long_form}" for acronym, long_form in values.items()]
    entries = []
    for value in map(str, as_list(values)):
        is_file = names_a_file(value) or os.path.isfile(_path(value, file))  # noqa: PTH113
        entries.append(_path(value, file) if is_file else value)
    return entries


def _patterns(values: str | list[str], file: Path) -> list[str]:
    """Give each pattern as it is, and again below the file's folder, so that it holds from any working folder."""
    patterns = [str(value).replace("\\", "/").removeprefix("./").strip("/") for value in as_list(values)]
    folder = glob.escape(file.parent.as_posix().rstrip("/"))
    return patterns + [f"{folder}/**/{pattern.removeprefix('**/')}" for pattern in patterns]


def _kinds(values: str | list[str], file: Path) -> list[str]:
    return chosen_kinds(values, f"{file}, kinds")


class _Key(NamedTuple):
    """One key, which is the name of an option."""

    annotation: Any
    for_the_command: Callable[[Any, Path], Any] = lambda value, file: value


_KEYS = {
    "baseline": _Key(_Text, _path),
    "device": _Key(_Text),
    "dictionary": _Key(_Texts, _dictionaries),
    "exclude": _Key(_Texts, _patterns),
    "first-use": _Key(Flag),
    "format": _Key(Annotated[str, among(FINDING_FORMATS)]),
    "html": _Key(Flag),
    "ignore": _Key(_Texts, _entries_or_files),
    "json": _Key(Flag),
    "kinds": _Key(_Texts, _kinds),
    "lang": _Key(_Text),
    "language-model": _Key(_Text, _path),
    "min-confidence": _Key(Annotated[float, number("from 0 to 1", ge=0, le=1)]),
    "model": _Key(_Text, _model),
    "pin": _Key(_Pins, _entries_or_files),
    "strict": _Key(Flag),
    "weak": _Key(_Texts, _paths),
    "workers": _Key(Annotated[int, whole(1)]),
}


def read_settings(file: Path, table: Mapping[str, Any]) -> dict[str, Any]:
    """Check a file's table, and give each value as its option takes it."""
    values = {key.replace("_", "-"): value for key, value in table.items()}
    for key in _NEVER_SETTINGS:
        if key in values:
            raise AcrowikiError(
                f"{file}: {key} cannot be a setting, since only the command line says what is read and written. "
                f"Delete it there, and give --{key}."
            )
    checked = check_values(values, {name: Setting(key.annotation) for name, key in _KEYS.items()}, file)
    return {name: _KEYS[name].for_the_command(value, file) for name, value in checked.items()}
