"""Give the long form of each acronym in some documents. See docs/glossary.md.

A document goes through five steps, each in the module of that name:

1. `read` opens it.
2. `find_uses` finds its acronyms, and its own definitions of them.
3. `gather_candidates` asks the `sources/` what each use may stand for.
4. `score` chooses among those candidates, with a confidence.
5. `write` gives the answers as records, or adds them to the text.

Each step hands on one part of the document at a time, so plain text may have any size.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from acrowiki.documents.excluding import is_left_out
from acrowiki.documents.opening import DocumentFile, OpenDocument, find_documents
from acrowiki.errors import AcrowikiError
from acrowiki.expand.find_uses import find_uses, surveyor_for
from acrowiki.expand.gather_candidates import gather_candidates
from acrowiki.expand.ignore_comments import heeding_comments
from acrowiki.expand.knowledge import Knowledge, load_model
from acrowiki.expand.output_folder import OutputFolder
from acrowiki.expand.pins_and_ignored import Pins, read_ignored, read_pins
from acrowiki.expand.read import Paths, open_each, read
from acrowiki.expand.score import AnsweredDocument, Expansion, score
from acrowiki.expand.write import AnswerWriter
from acrowiki.io.files import StrPath, as_list
from acrowiki.models.general.name import is_general
from acrowiki.monitor import Monitor


class Expander:
    """A model, loaded once for many texts. Threads may share it. The arguments are the options of `acrowiki expand`."""

    def __init__(
        self,
        model: StrPath,
        *,
        dictionaries: Paths = (),
        weak: Paths = (),
        min_confidence: float | None = None,
        pin: Pins = (),
        ignore: Paths = (),
        exclude: str | Sequence[str] = (),
        device: str | None = None,
        language_model: StrPath | None = None,
        monitor: Monitor | None = None,
    ) -> None:
        if min_confidence is not None and not 0 <= min_confidence <= 1:
            raise AcrowikiError(f"--min-confidence is {min_confidence}, but must be from 0 to 1. For 80%, write 0.8.")
        self._min_confidence = min_confidence
        self._monitor = monitor or Monitor()
        self._exclude = [exclude] if isinstance(exclude, str) else exclude
        self._inputs = [*as_list(dictionaries), *as_list(weak), *as_list(ignore), *as_list(language_model or ())]
        if not is_general(model):
            self._inputs.append(model)
        if not isinstance(pin, Mapping):
            self._inputs += as_list(pin)
        pins = read_pins(pin, self._monitor)
        ignored = read_ignored(ignore)
        self.dictionary, loaded = load_model(
            model, as_list(dictionaries), as_list(weak), device, language_model, self._monitor
        )
        self._knowledge = Knowledge(self.dictionary.candidates, pins, loaded, self.dictionary.counts_of)
        if not self.dictionary.candidates and not pins and not self._knowledge.writes_long_forms:
            self._monitor.notice("With no --dictionary, only the acronyms that a document defines are expanded.")
        self._surveyor = surveyor_for(self._knowledge, ignored)

    def expand(
        self, text: str | None = None, *, file: Paths | None = None, first_use: bool = False
    ) -> Iterator[Expansion]:
        """Give the acronyms of `text`, or of `file`, in order. That takes files, folders, and `-` for a pipe."""
        writer = AnswerWriter(self._min_confidence, self._monitor, first_use)
        for _, document in self._read(text, file):
            yield from writer.expansions(self._answer(document))

    def _read(self, text: str | None, file: Paths | None) -> Iterator[tuple[DocumentFile, OpenDocument]]:
        for found, document in read(text, file, self._exclude, self._monitor):
            if self._takes(found):
                yield found, document

    def _takes(self, found: DocumentFile) -> bool:
        """Tell whether a file was named by itself, or else no pattern matches its whole path."""
        return not (found.is_in_a_folder and is_left_out(found, self._exclude))

    def _answer(self, document: OpenDocument) -> AnsweredDocument:
        """Take the steps between reading and writing."""
        uses = heeding_comments(find_uses(document, self._surveyor))
        candidates = gather_candidates(uses, self._knowledge)
        return score(candidates, self._knowledge.model)

    def expand_many(self, texts: Iterable[str]) -> list[list[Expansion]]:
        """Give the acronyms of each text. Each is a document of its own."""
        if isinstance(texts, str):
            raise AcrowikiError("expand_many takes a list of texts. For one text, call expand.")
        return [list(self.expand(text)) for text in texts]

    def annotate(
        self, text: str | None = None, *, file: Paths | None = None, first_use: bool = False, html: bool = False
    ) -> Iterator[str]:
        """Give the text in parts, with the answers added. Of several files, each starts with a line that names it."""
        writer = AnswerWriter(self._min_confidence, self._monitor, first_use, html)
        has_several = file is not None and len(as_list(file)) > 1
        for found, document in self._read(text, file):
            if has_several or found.is_in_a_folder:
                yield f"\n==> {document.name or 'standard input'} <==\n"
            yield from writer.text(self._answer(document))

    def write(
        self,
        file: Paths,
        out: StrPath,
        *,
        first_use: bool = False,
        html: bool = False,
        as_json: bool = False,
        force: bool = False,
    ) -> list[Path]:
        """Write each document's result into the folder `out`, under its own path, and give the files."""
        writer = AnswerWriter(self._min_confidence, self._monitor, first_use, html)
        given = as_list(file)
        files = list(filter(self._takes, find_documents(given, self._exclude, self._monitor)))
        folder = OutputFolder(out, given, files, self._exclude, writer, as_json)
        folder.check(self._inputs, force)
        with folder.noting_failure():  # of named files that cannot be read, which comes after the last document
            for found, document in open_each(list(folder.targets), self._monitor):
                with folder.noting_failure():
                    folder.write(found, self._answer(document))
        return folder.finish()


def expand(model: StrPath, text: str | None = None, *, file: Paths | None = None, **options: Any) -> list[Expansion]:
    """Give the acronyms of `text`, or of `file`. The options are those of `Expander`, which suits many texts better."""
    return list(Expander(model, **options).expand(text, file=file))
