"""What `--ignore` and `--pin` are given: entries on the command line, or a file that a team keeps."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from acrowiki.acronyms.twins import are_twins
from acrowiki.dictionary.read import read_candidates
from acrowiki.errors import AcrowikiError
from acrowiki.io.files import StrPath, as_list, read_text
from acrowiki.io.text_layout import shell_command
from acrowiki.languages.folding import plain_spaces
from acrowiki.monitor import Monitor

Pins = StrPath | Sequence[StrPath] | Mapping[str, str]
_FILE_NAME = re.compile(
    r"^\.+[/\\]|^\.[a-z][^,]*$|\.(?:txt|csv|tsv|lst|list|md|json|ya?ml|xlsx)$|^[a-z][\w.-]+[/\\][\w.-]*[a-z]{3}"
)
"""As "./known", ".acronyms" and "lists/known" are, and ".NET" is not."""
_COMMENT = re.compile(r"(?:^|\s)#.*")


def _as_file(given: StrPath) -> Path | None:
    """Give the file that an entry names, if any. One that is missing is still a file, if its name says so."""
    path = os.path.expanduser(given)  # noqa: PTH111
    is_file = os.path.isfile(path)  # noqa: PTH113 (pathlib raises for a long list)
    if is_file or not isinstance(given, str) or names_a_file(given):
        return Path(path)
    return None


def names_a_file(entry: str) -> bool:
    """Tell whether an entry is written as a file's name is, whether or not there is such a file."""
    return "=" not in entry and bool(_FILE_NAME.search(entry))


def read_ignored(given: StrPath | Sequence[StrPath]) -> frozenset[str]:
    """Read the acronyms to leave alone, from lists and files."""
    entries = []
    for entry in as_list(given):
        path = _as_file(entry)
        lines = read_text(path).splitlines() if path else [str(entry)]
        entries += [name for line in lines for name in re.split(r"[,;\t]", _COMMENT.sub("", line))]
    return with_singulars(name.strip().strip('"') for name in entries) - {""}


def with_singulars(names: Iterable[str]) -> frozenset[str]:
    """Add "WXQ" for "WXQs", so that an entry in the plural covers the acronym."""
    found = set(names)
    plurals = [name for name in found if name.endswith("s") and name[-2:-1].isupper() and len(name) > 2]
    return frozenset(found.union(name.removesuffix("s") for name in plurals))


def read_pins(given: Pins, monitor: Monitor) -> dict[str, str]:
    """Read each pinned acronym's long form. A later pin replaces an earlier."""
    if isinstance(given, Mapping):
        return dict(given)
    pins: dict[str, str] = {}
    for entry in as_list(given):
        path = _as_file(entry)
        if path:
            pins |= _pins_of_file(path, monitor)
            continue
        acronym, _, long_form = (half.strip() for half in str(entry).partition("="))
        if not acronym or not long_form:
            raise AcrowikiError(
                f'--pin {entry}: this is no file, nor ACRONYM=LONG_FORM. Write, say, "SB=Software Bus".'
            )
        pins[acronym] = long_form
    return pins


def pin_option(acronym: str, long_form: str) -> str:
    """Write the option that pins a meaning, quoted for this system's shell."""
    return shell_command("--pin", f"{acronym}={plain_spaces(long_form)}")


def _pins_of_file(path: Path, monitor: Monitor) -> dict[str, str]:
    candidates = read_candidates(path, monitor)
    for acronym, (first, *others) in candidates.items():
        rival = next((other for other in others if not are_twins(first, other)), None)
        if rival:
            raise AcrowikiError(
                f"{path}: {acronym} is both {first!r} and {rival!r}, and --pin fixes one meaning. Delete one of them."
            )
    return {acronym: forms[0] for acronym, forms in candidates.items()}
