"""`expand`: the long form of each acronym in some documents. See docs/expand.md."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path

from acrowiki.documents.opening import DocumentFile, OpenDocument, find_documents, of_text, open_document
from acrowiki.errors import AcrowikiError
from acrowiki.expand.additions import Annotator, Answer, Style, can_be_spelt_out, starts_a_sentence
from acrowiki.expand.answering import Answerer, Expansion
from acrowiki.expand.output_folder import Mirror, added_suffix, files_named_by
from acrowiki.expand.pins_and_ignored import Pins, pin_option, read_ignored, read_pins
from acrowiki.io.files import StrPath, as_list
from acrowiki.monitor import Monitor
from acrowiki.occurrences.survey import Surveyor
from acrowiki.sources.article import Tally

_SURE_ENOUGH_TO_PUBLISH = 0.8
"""The default of `min_confidence` in the styles that show no confidence."""

Files = StrPath | Sequence[StrPath]


class Expander:
    """A model, loaded once for many texts. Threads may share it. The arguments are the options of `acrowiki expand`."""

    def __init__(
        self,
        model: StrPath,
        *,
        dictionaries: Files = (),
        weak: Files = (),
        min_confidence: float | None = None,
        pin: Pins = (),
        ignore: Files = (),
        exclude: str | Sequence[str] = (),
        device: str | None = None,
        monitor: Monitor | None = None,
    ) -> None:
        if min_confidence is not None and not 0 <= min_confidence <= 1:
            raise AcrowikiError(f"--min-confidence is {min_confidence}, but must be from 0 to 1. For 80%, write 0.8.")
        self._min_confidence = min_confidence
        self._monitor = monitor or Monitor()
        self._exclude = [exclude] if isinstance(exclude, str) else exclude
        self._inputs = [model, *as_list(dictionaries), *as_list(weak), *as_list(ignore)]
        if not isinstance(pin, Mapping):
            self._inputs += as_list(pin)
        self._pins = read_pins(pin, self._monitor)
        ignored = read_ignored(ignore)
        folders = [Path(entry).expanduser() for entry in as_list(weak)]
        self._answerer = Answerer(model, as_list(dictionaries), folders, device, self._monitor)
        candidates = dict(self._answerer.dictionary.candidates)
        for acronym, long_form in self._pins.items():
            candidates[acronym] = (*candidates.get(acronym, ()), long_form)
        if not candidates:
            self._monitor.notice("With no --dictionary, only the acronyms that a document defines are expanded.")
        self._surveyor = Surveyor(candidates, ignored, self._pins, self._answerer.has_examples)

    def expand(
        self, text: str | None = None, *, file: Files | None = None, first_use: bool = False
    ) -> Iterator[Expansion]:
        """The acronyms of `text`, or of `file`, in order. That takes files, folders, and `-` for standard input."""
        for _, document in self._documents(text, file):
            yield from self._expansions(document, first_use)

    def expand_many(self, texts: Iterable[str]) -> list[list[Expansion]]:
        """The acronyms of each text. Each is a document of its own."""
        if isinstance(texts, str):
            raise AcrowikiError("expand_many takes a list of texts. For one text, call expand.")
        return [list(self.expand(text)) for text in texts]

    def annotate(
        self, text: str | None = None, *, file: Files | None = None, first_use: bool = False, html: bool = False
    ) -> Iterator[str]:
        """The same text, in parts, with the answers added. Of several files, each starts with a line that names it."""
        has_several = file is not None and len(as_list(file)) > 1
        for found, document in self._documents(text, file):
            if has_several or found.is_in_a_folder:
                yield f"\n==> {document.name or 'standard input'} <==\n"
            yield from self._annotated(document, Style(first_use, html))

    def write(
        self,
        file: Files,
        out: StrPath,
        *,
        first_use: bool = False,
        html: bool = False,
        as_json: bool = False,
        force: bool = False,
    ) -> list[Path]:
        """Write each document's result into the folder `out`, under its own path, and give the files."""
        given = as_list(file)
        files = find_documents(given, self._exclude, self._monitor)
        mirror = Mirror(out, given, files, partial(added_suffix, html=html, as_json=as_json))
        mirror.check(files_named_by(self._inputs), force)
        written = []
        for found, document in self._open(mirror.files):
            if as_json:
                lines = map(as_json_line, self._expansions(document, first_use))
                written.append(mirror.write_lines(found, lines))
            else:
                written.append(mirror.write_text(found, document, self._annotated(document, Style(first_use, html))))
        mirror.finish()
        return written

    def _documents(self, text: str | None, file: Files | None) -> Iterator[tuple[DocumentFile, OpenDocument]]:
        if (text is None) == (file is None):
            raise AcrowikiError("Give either a text or --file FILE.")
        if file is not None:
            yield from self._open(find_documents(as_list(file), self._exclude, self._monitor))
        elif isinstance(text, str):
            yield DocumentFile(None), of_text(text)
        else:
            raise AcrowikiError(
                f"The text is a {type(text).__name__}, not a str. Name a file with file=, or call expand_many."
            )

    def _open(self, files: Sequence[DocumentFile]) -> Iterator[tuple[DocumentFile, OpenDocument]]:
        """Each is open until the next is asked for. One of a folder that cannot be read is only named."""
        tally = Tally()
        for file in files:
            with ExitStack() as stack:
                try:
                    document = stack.enter_context(open_document(file))
                except AcrowikiError as error:
                    if not file.is_in_a_folder:
                        raise
                    tally.bad_files[str(file.name)] = str(error)
                    continue
                yield file, document
        tally.warn(self._monitor)

    def _expansions(self, document: OpenDocument, first_use: bool) -> Iterator[Expansion]:
        seen = set()
        for part in self._answerer.answer(self._surveyor.survey(document), self._pins):
            for _, expansion in part.answers:
                if not first_use or expansion.acronym not in seen:
                    yield _only_if_sure(expansion, self._least_confidence(Style()))
                seen.add(expansion.acronym)

    def _least_confidence(self, style: Style) -> float:
        if self._min_confidence is not None:
            return self._min_confidence
        if style == Style():
            return 0
        return _SURE_ENOUGH_TO_PUBLISH

    def _annotated(self, document: OpenDocument, style: Style) -> Iterator[str]:
        annotator = Annotator(document.format, style)
        survey = self._surveyor.survey(document)
        spelt_out = set(survey.first_definitions)
        least = self._least_confidence(style)
        guesses: dict[str, Expansion] = {}
        for prose, answers in self._answerer.answer(survey, self._pins):
            additions = []
            for use, best in answers:
                if use.defines or not use.place.takes_additions:
                    continue
                expansion = _only_if_sure(best, least)
                if not expansion.long_form:
                    guesses.setdefault(best.acronym, best)
                is_first = expansion.acronym not in spelt_out
                is_first = is_first and can_be_spelt_out(prose.text, use.spot.start, use.spot.end)
                addition = Answer(
                    start=expansion.start - prose.part.offset,
                    end=expansion.end - prose.part.offset,
                    long_form=expansion.long_form,
                    remarks=_remarks(expansion),
                    is_first=is_first,
                    starts_sentence=starts_a_sentence(prose.text, use.spot.start),
                )
                additions.append(addition)
                if expansion.long_form and is_first:
                    spelt_out.add(expansion.acronym)
            yield annotator.annotate(prose.part.text, additions)
        left_out = [guess for guess in guesses.values() if style.html or guess.acronym not in spelt_out]
        if left_out and style != Style():  # brackets say "don't know" themselves
            self._monitor.warning(_about_guesses(document.name or "The text", left_out, least))


def expand(
    model: StrPath,
    text: str | None = None,
    *,
    file: Files | None = None,
    dictionaries: Files = (),
    weak: Files = (),
    min_confidence: float | None = None,
    pin: Pins = (),
    ignore: Files = (),
    exclude: str | Sequence[str] = (),
    device: str | None = None,
    monitor: Monitor | None = None,
) -> list[Expansion]:
    """The acronyms of `text`, or of `file`. For many texts, or a long one, use an `Expander`."""
    expander = Expander(
        model,
        dictionaries=dictionaries,
        weak=weak,
        min_confidence=min_confidence,
        pin=pin,
        ignore=ignore,
        exclude=exclude,
        device=device,
        monitor=monitor,
    )
    return list(expander.expand(text, file=file))


def as_json_line(expansion: Expansion) -> str:
    return json.dumps(vars(expansion), ensure_ascii=False)


def _only_if_sure(expansion: Expansion, least: float) -> Expansion:
    if expansion.confidence >= least:
        return expansion
    return replace(expansion, long_form=None, had_examples=None)


def _about_guesses(name: str, guesses: Sequence[Expansion], least: float) -> str:
    lines = [f"{name}: these are left as they are, since the confidence is under {least:.0%}. If one is right, add:"]
    for guess in guesses:
        lines.append(f"  {guess.confidence:4.0%}  {pin_option(guess.acronym, guess.long_form or '')}")
    return "\n".join(lines)


def _remarks(expansion: Expansion) -> list[str]:
    remarks = []
    if expansion.source == "model" or expansion.confidence < 1:
        remarks.append(f"{expansion.confidence:.0%}")
    if expansion.had_examples is False:
        remarks.append("no example")
    return remarks
