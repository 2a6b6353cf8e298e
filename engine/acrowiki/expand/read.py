"""Step 1: open a text, or each of some files."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from pathlib import Path

from acrowiki.documents.folders import printable
from acrowiki.documents.formats import DOCUMENT_FORMATS, format_by_suffix
from acrowiki.documents.opening import DocumentFile, OpenDocument, find_documents, of_text, open_document
from acrowiki.errors import AcrowikiError
from acrowiki.io.files import StrPath, as_list
from acrowiki.io.text_layout import few_of
from acrowiki.monitor import Monitor
from acrowiki.sources.article import Tally

Paths = StrPath | Sequence[StrPath]


def read(
    text: str | None, file: Paths | None, exclude: Sequence[str], monitor: Monitor
) -> Iterator[tuple[DocumentFile, OpenDocument]]:
    """Open each document. It stays open until the next is asked for."""
    if (text is None) == (file is None):
        raise AcrowikiError("Give either a text or --file FILE.")
    if file is not None:
        yield from open_each(find_documents(as_list(file), exclude, monitor), monitor)
    elif isinstance(text, str):
        yield DocumentFile(None), of_text(text)
    else:
        raise AcrowikiError(
            f"The text is a {type(text).__name__}, not a str. Name a file with file=, or call expand_many."
        )


def open_each(files: Sequence[DocumentFile], monitor: Monitor) -> Iterator[tuple[DocumentFile, OpenDocument]]:
    """Go on past a file that cannot be read. At the end it is a warning, or an error if it was named by itself."""
    tally = Tally()
    errors = []
    for file in files:
        with ExitStack() as stack:
            try:
                document = stack.enter_context(open_document(file))
            except AcrowikiError as error:
                if file.is_in_a_folder:
                    tally.bad_files[str(file.name)] = str(error)
                else:
                    errors.append(str(error))
                continue
            if document.unread:
                monitor.warning(document.unread)
            yield file, document
    tally.warn(monitor)
    if errors:
        raise AcrowikiError("\n".join(errors))


def warn_of_unmarked(paths: Iterable[Path], monitor: Monitor) -> None:
    """Name the documents whose format has nothing like the <abbr> that `--html` adds."""
    names = []
    for path in paths:
        name = format_by_suffix(path.suffix)
        if name and not DOCUMENT_FORMATS[name].notation.marks_abbreviations:
            names.append(printable(path))
    if names:
        monitor.warning(
            f"--html marks nothing in {few_of(names)}, since the format cannot show a long form on hovering. "
            "--first-use works there."
        )
