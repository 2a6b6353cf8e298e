"""The files that `expand --out` repeats, so that its folder builds as the original does."""

import os
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from acrowiki.documents.excluding import is_left_out
from acrowiki.documents.folders import is_excluded, is_made_by_a_program, printable
from acrowiki.documents.opening import DocumentFile
from acrowiki.io.outputs.overwriting import RECORD
from acrowiki.io.text_layout import few_of
from acrowiki.monitor import Monitor

_HISTORY_AND_CACHES = (
    f".git .hg .svn .bzr .jj _darcs .tox .nox .venv .*cache .ipynb_checkpoints .idea .DS_Store {RECORD}".split()
)
_SECRETS = (
    ".env .env.* .envrc .netrc .npmrc .pypirc .pgpass .htpasswd .git-credentials .*_history .secret* .ssh .gnupg .aws "
    ".azure .kube .docker .terraform"
).split()


class SiteFiles:
    """The files that are named, and those in the folders that are named, hidden ones included, but no excluded ones.

    A link stands for what it points to, if that lies in the inputs too.
    """

    def __init__(self, named: Sequence[Path], out: Path, exclude: Sequence[str]) -> None:
        self.files: list[Path] = []
        self.empty_folders: list[Path] = []
        self._left_out = defaultdict[str, list[Path]](list)
        self._inputs = [_real(path) for path in named]
        self._out = _real(out)
        self._exclude = exclude
        for path in named:
            if path.is_dir():
                self._add_folder(path, ())
            else:
                self.files.append(path)

    def report(self, monitor: Monitor) -> None:
        """Name what a build may miss."""
        for cause, paths in self._left_out.items():
            monitor.warning(f"Not copied: {few_of(list(map(printable, paths)))}. {cause}")

    def _add_folder(self, folder: Path, above: Sequence[Path]) -> None:
        try:
            paths = sorted(folder.iterdir())
        except OSError:
            self._left_out["Check the right to read them."].append(folder)
            return
        if not paths:
            self.empty_folders.append(folder)
        if is_made_by_a_program(folder, {path.name for path in paths}):
            return
        above = [*above, _real(folder)]
        for path in paths:
            real = _real(path)
            is_a_result = real.is_relative_to(self._out) and not above[0].is_relative_to(self._out)
            if is_a_result or _has_a_name_of(self._inside(real) / path.name, _HISTORY_AND_CACHES):
                continue
            if self._is_excluded(path, depth=len(above)):
                continue
            if cause := self._why_not(path, real, above):
                self._left_out[cause].append(path)
            elif path.is_dir():
                self._add_folder(path, above)
            else:
                self.files.append(path)

    def _is_excluded(self, path: Path, depth: int) -> bool:
        in_its_folder = PurePosixPath(*path.parts[-depth:])
        file = DocumentFile(path, is_in_a_folder=True)
        return is_excluded(in_its_folder, self._exclude) or is_left_out(file, self._exclude)

    def _why_not(self, path: Path, real: Path, above: Sequence[Path]) -> str | None:
        if not any(map(real.is_relative_to, self._inputs)):
            return "They are links that lead out of the folder. To include one, name it with a --file of its own."
        if _has_a_name_of(self._inside(real) / path.name, _SECRETS):
            return "Such files often hold secrets. Copy them yourself if the build needs them."
        if real in above:
            return "They are links that lead in a circle."
        if not os.access(path, os.R_OK) or not (path.is_file() or path.is_dir()):
            return "They are broken links, pipes or devices, or you have no right to read them."
        return None

    def _inside(self, real: Path) -> Path:
        """Give a path from the nearest input that holds it, so that a link cannot hide a name that is left out."""
        holders = [folder for folder in self._inputs if real.is_relative_to(folder)]
        return real.relative_to(max(holders, default=real))


def _has_a_name_of(path: Path, patterns: Sequence[str]) -> bool:
    return any(is_excluded(PurePosixPath(name), patterns) for name in path.parts if name.startswith((".", "_")))


def _real(path: Path) -> Path:
    """Follow all links. Unlike `Path.resolve`, it raises nothing for a link that points to itself."""
    return Path(os.path.realpath(path))
