"""A team's settings for `audit`, `expand` and `learn`: `acrowiki.toml`, or `[tool.acrowiki]` in `pyproject.toml`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from acrowiki.errors import AcrowikiError
from acrowiki.io.files import read_bytes, read_toml


def defaults_for(command: click.Command) -> dict[str, Any]:
    """Give what the nearest settings say of a command's parameters, by the names that click knows those by."""
    found = _nearest([Path.cwd(), *Path.cwd().parents])
    if not found:
        return {}
    from acrowiki.cli.settings_keys import read_settings  # pydantic is slow to load

    settings = read_settings(*found)
    names = {flag.removeprefix("--"): str(option.name) for option in command.params for flag in option.opts}
    return {names[key]: value for key, value in settings.items() if key in names}


def _nearest(folders: Iterable[Path]) -> tuple[Path, dict[str, Any]] | None:
    """Find the first file with settings, and give it with its table. Files are never merged."""
    for folder in folders:
        own = folder / "acrowiki.toml"
        if own.is_file():
            return own, read_toml(own)
        shared = folder / "pyproject.toml"
        table = _table_in(shared)
        if table is not None:
            return shared, table
    return None


def _table_in(pyproject: Path) -> dict[str, Any] | None:
    """Give `[tool.acrowiki]`. A file that never names acrowiki is not parsed, so a fault in it stops nothing."""
    if not pyproject.is_file() or b"acrowiki" not in read_bytes(pyproject).replace(b"\0", b""):  # UTF-16 has nulls
        return None
    tools = read_toml(pyproject).get("tool")
    table = tools.get("acrowiki") if isinstance(tools, dict) else None
    if table is not None and not isinstance(table, dict):
        raise AcrowikiError(f"{pyproject}: tool.acrowiki must be a table. Write [tool.acrowiki], and its keys below.")
    return table
