"""A hash of the code that does a piece of work, so that the work of other code is never passed off as current."""

import hashlib
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

_ROOT = Path(__file__).parents[2]
_IMPORT = re.compile(rb"^ *(?:import (acrowiki\.[\w.]+)|from (acrowiki[\w.]*) import (\([^)]*\)|.*))", re.MULTILINE)
_LOADED_BY_NAME = re.compile(rb'"(acrowiki\.[\w.]+):\w+"')


@cache
def code_stamp(*modules: str) -> str:
    """Of these modules, and of every module of acrowiki that they import, directly or not.

    It is taken once, so a process that outlives an upgrade still answers for the code that it runs.
    """
    sources: dict[str, bytes] = {}
    waiting = list(modules)
    while waiting:
        module = waiting.pop()
        path = _ROOT.joinpath(*module.split(".")).with_suffix(".py")
        if module not in sources and (module in modules or path.is_file()):
            sources[module] = path.read_bytes().replace(b"\r\n", b"\n")
            waiting += _imported(sources[module])
    return hashlib.sha256(b"\0".join(sources[module] for module in sorted(sources))).hexdigest()[:12]


def _imported(source: bytes) -> Iterator[str]:
    """The names that may be modules. `from a import b` gives both a and a.b."""
    for module in _LOADED_BY_NAME.findall(source):
        yield module.decode("ascii")
    for plain, parent, names in _IMPORT.findall(source):
        yield (plain or parent).decode("ascii")
        for name in re.findall(rb"\b[a-z_]\w*", names):
            yield (parent + b"." + name).decode("ascii")
