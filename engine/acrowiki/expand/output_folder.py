"""`expand --out`: the folder of results. It is a copy of the inputs, in which each document has its long forms."""

import codecs
import filecmp
import os
import shutil
import stat
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path

from acrowiki.documents.folders import printable
from acrowiki.documents.opening import DocumentFile, is_text_file
from acrowiki.errors import AcrowikiError
from acrowiki.expand.read import warn_of_unmarked
from acrowiki.expand.score import AnsweredDocument
from acrowiki.expand.site_files import SiteFiles
from acrowiki.expand.write import AnswerWriter, as_json_line
from acrowiki.io.files import StrPath, unreadable, unwritable
from acrowiki.io.outputs.overwriting import WrittenFiles


class OutputFolder:
    """The folder that results go to. It repeats the inputs' folders, from the nearest one that holds them all."""

    def __init__(
        self,
        out: StrPath,
        given: Sequence[StrPath],
        files: Sequence[DocumentFile],
        exclude: Sequence[str],
        writer: AnswerWriter,
        as_json: bool,
    ) -> None:
        self._folder = Path(out).expanduser()
        self._writer = writer
        self._as_json = as_json
        self._record = WrittenFiles(self._folder, "expand")
        self._written: list[Path] = []
        self._failures: list[str] = []
        self._originals: dict[Path, Path] = {}
        """For each place in the folder, the file that is copied there unless a result takes the place."""
        self._inputs: list[Path] = []
        self._empty_folders: list[Path] = []
        self.targets: dict[DocumentFile, Path] = {}
        """Where each document's result goes."""
        if self._folder.exists() and not self._folder.is_dir():
            raise AcrowikiError(f"{self._folder}: this is a file. Give --out a folder.")
        if DocumentFile(None) in files:
            raise AcrowikiError(
                "--out needs files, and standard input has no name. Use --file PATH, or leave --out out."
            )
        named = [Path(path).expanduser() for path in given]
        self._top = _common_folder([_absolute(path) for path in named])
        documents = {file.path: file for file in files if file.path}
        if as_json:
            self._plan_records(named, documents)
        else:
            self._plan_site(named, documents, exclude)

    def _plan_records(self, named: Sequence[Path], documents: dict[Path, DocumentFile]) -> None:
        resolved = self._folder.resolve()
        is_inside_an_input = any(path.resolve() in resolved.parents for path in named)
        for path, file in documents.items():
            is_an_earlier_result = is_inside_an_input and file.is_in_a_folder and resolved in path.resolve().parents
            if not is_an_earlier_result:
                self._inputs.append(path)
                self.targets[file] = Path(f"{self._place_of(path)}.jsonl")

    def _plan_site(self, named: Sequence[Path], documents: Iterable[Path], exclude: Sequence[str]) -> None:
        """Give each file its place. A document that links give several names has a result under each."""
        site = SiteFiles(named, self._folder, exclude)
        site.report(self._writer.monitor)
        self._inputs = site.files
        self._empty_folders = [self._place_of(folder) for folder in site.empty_folders]
        paths = {self._place_of(path): path for path in site.files}
        taken = {str(path).casefold() for place in paths for path in (place, *place.parents)}
        real_documents = {(os.path.realpath(path), path.suffix) for path in documents}
        for place, path in paths.items():
            if path in named or (os.path.realpath(path), path.suffix) in real_documents:
                target = place if is_text_file(path) else self._place_for_words(place, taken)
                self.targets[DocumentFile(path, is_in_a_folder=path not in named)] = target
            if _needs_a_copy(path, place):
                self._originals[place] = path
        if self._writer.html:
            warn_of_unmarked([file.path for file in self.targets if file.path], self._writer.monitor)

    def _place_of(self, path: Path) -> Path:
        return self._folder / _absolute(path).relative_to(self._top)

    def _place_for_words(self, place: Path, taken: set[str]) -> Path:
        """Name the text of a PDF or Word file: a.pdf.txt, or a.pdf.2.txt if one of the inputs has that name."""
        suffix = ".html" if self._writer.html else ".txt"
        names = chain([f"{place}{suffix}"], (f"{place}.{number}{suffix}" for number in count(2)))
        return Path(next(name for name in names if name.casefold() not in taken))

    def check(self, options: Iterable[StrPath], force: bool) -> None:
        """Refuse, before anything is written, a file that would replace what it must not. `options` name inputs."""
        inputs = [*self._inputs, *_files_named_by(options)]
        self._record.check(list(dict.fromkeys([*self.targets.values(), *self._originals])), inputs, force)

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
            if file.path and file.path.is_file():
                _copy_rights(file.path, Path(out.name))
            if self._as_json:
                out.writelines(map(as_json_line, self._writer.expansions(answered)))
            else:
                for block in self._encoded(answered):
                    out.buffer.write(block)
        self._written.append(self.targets[file])

    def _encoded(self, answered: AnsweredDocument) -> Iterator[bytes]:
        """Give the text in its input's encoding. A character that this lacks becomes an entity, if those are read."""
        document = answered.survey.document
        reads_entities = document.notation("", self._writer.html).reads_entities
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
        """Copy the other files and give the results, or raise an error that names each document with no result."""
        self._copy_the_rest()
        self._record.finish()
        if self._failures:
            causes = "".join(f"\n  {failure}" for failure in dict.fromkeys(self._failures))
            raise AcrowikiError(
                f"{self._folder}: only {len(self._written):,} of the {len(self.targets):,} documents got a result. "
                f"Mend the others, or leave them out (of a folder, with --exclude):{causes}"
            )
        return self._written

    def _copy_the_rest(self) -> None:
        for folder in self._empty_folders:
            try:
                folder.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise unwritable(folder, error) from None
        rest = sorted(self._originals.keys() - self._written)
        for place in rest:
            path = self._originals[place]
            try:
                original = path.open("rb")
            except OSError as error:
                raise unreadable(printable(path), error) from None
            with original, self._record.writing(place) as out:
                _copy_rights(path, Path(out.name))
                shutil.copyfileobj(original, out.buffer)
        if rest:
            self._writer.monitor.notice(f"{self._folder}: copied {len(rest):,} of the files as they are.")


def _needs_a_copy(path: Path, place: Path) -> bool:
    """Tell whether a file can be copied, as a pipe cannot, and is not in its place already."""
    try:
        return path.is_file() and not filecmp.cmp(path, place, shallow=False)
    except OSError:
        return True


def _copy_rights(original: Path, copy: Path) -> None:
    """Keep a script executable and a private file private. The owner may always write, as the next run must."""
    with suppress(OSError):  # some file systems have no rights
        copy.chmod(original.stat().st_mode & 0o777 | stat.S_IWUSR)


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
