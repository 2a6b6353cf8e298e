"""`expand --out`: the folder of results, with one file for each document."""

import codecs
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from acrowiki.documents.opening import DocumentFile, is_text_file
from acrowiki.errors import AcrowikiError
from acrowiki.expand.score import AnsweredDocument
from acrowiki.expand.write import AnswerWriter, as_json_line
from acrowiki.io.files import StrPath
from acrowiki.io.outputs.overwriting import WrittenFiles


class OutputFolder:
    """The folder that results go to. It repeats the inputs' folders, from the nearest one that holds them all."""

    def __init__(
        self, out: StrPath, given: Sequence[StrPath], files: Sequence[DocumentFile], writer: AnswerWriter, as_json: bool
    ) -> None:
        self._folder = Path(out).expanduser()
        self._writer = writer
        self._as_json = as_json
        self._record = WrittenFiles(self._folder, "expand")
        self._written: list[Path] = []
        self._failures: list[str] = []
        if self._folder.exists() and not self._folder.is_dir():
            raise AcrowikiError(f"{self._folder}: this is a file. Give --out a folder.")
        named = [_absolute(Path(path).expanduser()) for path in given]
        top = _common_folder(named)
        resolved = self._folder.resolve()
        is_inside_an_input = any(path.resolve() in resolved.parents for path in named)
        self.targets: dict[DocumentFile, Path] = {}
        """Where each document's result goes."""
        for file in files:
            if file.path is None:
                raise AcrowikiError(
                    "--out needs files, and standard input has no name. Use --file PATH, or leave --out out."
                )
            is_an_earlier_result = (
                is_inside_an_input and file.is_in_a_folder and resolved in file.path.resolve().parents
            )
            if not is_an_earlier_result:
                self.targets[file] = self._folder / f"{_absolute(file.path).relative_to(top)}{self._suffix(file.path)}"

    def _suffix(self, path: Path) -> str:
        """Give what a result's name adds to that of its input. A PDF or Word file comes back as its words."""
        if self._as_json:
            return ".jsonl"
        if is_text_file(path):
            return ""
        return ".html" if self._writer.html else ".txt"

    def check(self, options: Iterable[StrPath], force: bool) -> None:
        """Refuse, before anything is written, a result that would replace what it must not. `options` name inputs."""
        by_target: dict[Path, DocumentFile] = {}
        for file, target in self.targets.items():
            other = by_target.setdefault(target, file)
            if other != file:
                raise AcrowikiError(
                    f"{other.name} and {file.name} would both be written to {target}, so nothing was written. "
                    "Rename one of them, or leave it out with --exclude."
                )
        documents = [file.path for file in self.targets if file.path]
        self._record.check(list(by_target), [*documents, *_files_named_by(options)], force)

    @contextmanager
    def noting_failure(self) -> Iterator[None]:
        """Keep one document's error for `finish`, so that the others still get their results."""
        try:
            yield
        except AcrowikiError as error:
            self._failures.append(str(error))

    def write(self, file: DocumentFile, answered: AnsweredDocument) -> None:
        """Write one result, whole or not at all."""
        with self._record.writing(self.targets[file]) as out:
            if self._as_json:
                out.writelines(map(as_json_line, self._writer.expansions(answered)))
            else:
                for block in self._encoded(answered):
                    out.buffer.write(block)
        self._written.append(self.targets[file])

    def _encoded(self, answered: AnsweredDocument) -> Iterator[bytes]:
        """Give the text in its input's encoding. A character that this lacks becomes an entity, if those are read."""
        document = answered.survey.document
        reads_entities = document.notation("", self._writer.html).escape("&amp;") != "&amp;"
        errors = "xmlcharrefreplace" if reads_entities else "strict"
        yield document.mark
        try:
            yield from codecs.iterencode(self._writer.text(answered), document.encoding, errors)
        except UnicodeEncodeError as error:
            raise AcrowikiError(
                f"{document.name}: its result needs {error.object[error.start]!r}, which its encoding, "
                f"{document.encoding}, lacks. Save the document as UTF-8."
            ) from None

    def finish(self) -> list[Path]:
        """Give the files that were written, or raise an error that names each document with no result."""
        self._record.finish()
        if self._failures:
            causes = "".join(f"\n  {failure}" for failure in dict.fromkeys(self._failures))
            raise AcrowikiError(
                f"{self._folder}: only {len(self._written):,} of the {len(self.targets):,} documents were written. "
                f"Mend the others, or leave them out (in a folder, with --exclude):{causes}"
            )
        return self._written


def _files_named_by(options: Iterable[StrPath]) -> Iterator[Path]:
    """Give the files that these values of options stand for: a file, a folder of files, or NAME=PATH."""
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
    """Make a path absolute. A link keeps its own name."""
    return Path(os.path.abspath(path))  # noqa: PTH100
