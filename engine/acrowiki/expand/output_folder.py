"""`expand --out`: where each document's result goes, and writing it as its input was saved."""

import codecs
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from acrowiki.documents.opening import DocumentFile, OpenDocument, is_text_file
from acrowiki.errors import AcrowikiError
from acrowiki.io.files import StrPath
from acrowiki.io.outputs.overwriting import WrittenFiles


class Mirror:
    """A folder that repeats the inputs' own, from the nearest one that holds them all."""

    def __init__(
        self,
        out: StrPath,
        given: Sequence[StrPath],
        files: Sequence[DocumentFile],
        added_suffix: Callable[[Path], str],
    ) -> None:
        """`added_suffix` gives what a result's name adds to that of its input."""
        self._folder = Path(out).expanduser()
        self._written = WrittenFiles(self._folder, "expand")
        if any(file.path is None for file in files):
            raise AcrowikiError(
                "--out needs files, and standard input has no name. Use --file PATH, or leave --out out."
            )
        if self._folder.exists() and not self._folder.is_dir():
            raise AcrowikiError(f"{self._folder}: this is a file. Give --out a folder.")
        named = [_absolute(Path(path).expanduser()) for path in given]
        top = _common_folder(named)
        out_folder = self._folder.resolve()
        is_inside = any(path.resolve() in out_folder.parents for path in named)
        self.files = [file for file in files if not (is_inside and _was_written_to(file, out_folder))]
        """Without the results of an earlier run, where the folder lies inside an input."""
        self._targets = {
            file.path: self._folder / f"{_absolute(file.path).relative_to(top)}{added_suffix(file.path)}"
            for file in self.files
            if file.path
        }

    def check(self, other_inputs: Iterable[Path], force: bool) -> None:
        """Refuse, before anything is written, a result that would replace what it must not."""
        sources: dict[Path, Path] = {}
        for source, target in self._targets.items():
            if sources.setdefault(target, source) != source:
                raise AcrowikiError(
                    f"{sources[target]} and {source} would both be written to {target}, so nothing was written. "
                    "Rename one of them, or leave it out with --exclude."
                )
        self._written.check(list(sources), [*self._targets, *other_inputs], force)

    def write_text(self, file: DocumentFile, document: OpenDocument, parts: Iterable[str]) -> Path:
        """In the input's encoding. A character that this lacks becomes an entity."""
        target = self._target(file)
        with self._written.writing(target) as out:
            out.buffer.write(document.mark)
            for block in codecs.iterencode(parts, document.encoding, errors="xmlcharrefreplace"):
                out.buffer.write(block)
        return target

    def write_lines(self, file: DocumentFile, lines: Iterable[str]) -> Path:
        target = self._target(file)
        with self._written.writing(target) as out:
            out.writelines(f"{line}\n" for line in lines)
        return target

    def finish(self) -> None:
        self._written.finish()

    def _target(self, file: DocumentFile) -> Path:
        assert file.path
        return self._targets[file.path]


def added_suffix(path: Path, html: bool, as_json: bool) -> str:
    """What a result's name adds to that of its input. A PDF or Word file comes back as its words."""
    if as_json:
        return ".jsonl"
    if is_text_file(path):
        return ""
    return ".html" if html else ".txt"


def files_named_by(options: Iterable[StrPath]) -> Iterator[Path]:
    """The files that these values of options stand for: a file, a folder of files, or NAME=PATH."""
    for option in map(str, options):
        for name in option, option.partition("=")[2]:
            path = os.path.expanduser(name)  # noqa: PTH111
            if os.path.isdir(path):  # noqa: PTH112 (pathlib raises for a long list)
                yield from Path(path).rglob("*")
            elif os.path.isfile(path):  # noqa: PTH113
                yield Path(path)


def _common_folder(paths: Sequence[Path]) -> Path:
    folders = [path if path.is_dir() else path.parent for path in paths]
    try:
        return Path(os.path.commonpath(folders))
    except ValueError:
        raise AcrowikiError("The inputs are on several drives. Run once for each, with its own --out.") from None


def _absolute(path: Path) -> Path:
    """A link keeps its own name."""
    return Path(os.path.abspath(path))  # noqa: PTH100


def _was_written_to(file: DocumentFile, folder: Path) -> bool:
    return file.is_in_a_folder and file.path is not None and folder in file.path.resolve().parents
