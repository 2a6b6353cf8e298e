"""Laying out text for notices, results and cards."""

import os
import re
import shlex
import subprocess
from collections.abc import Sequence

_MOST_NAMED = 5


def few_of(names: Sequence[str]) -> str:
    """The first names, and how many more there are, so that a message stays short."""
    shown = ", ".join(names[:_MOST_NAMED])
    if len(names) <= _MOST_NAMED:
        return shown
    return f"{shown} and {len(names) - _MOST_NAMED:,} more"


def shell_command(*words: object) -> str:
    """A command that the user can paste into this system's shell."""
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join(list(map(str, words)))


def align(rows: Sequence[Sequence[str]]) -> str:
    """The first column to the left, and the others, which hold figures, to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip() for row in rows
    )


def code_span(text: object) -> str:
    """A user's text as Markdown that is never read as markup or HTML."""
    return "`" + re.sub(r"[`\s]+", " ", str(text)) + "`"
