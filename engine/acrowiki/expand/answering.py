"""Where each of a document's answers comes from: the document itself, a pin, or the dictionary and a model."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import RLock
from typing import NamedTuple

from acrowiki.acronyms.twins import are_twins
from acrowiki.datasets.dictionary_set import DictionarySet
from acrowiki.datasets.meanings import has_one_meaning
from acrowiki.datasets.read import read_shards
from acrowiki.dictionary.choose import joined_dictionary
from acrowiki.documents.prose import Prose
from acrowiki.errors import AcrowikiError
from acrowiki.evaluation.confidence import ChosenMeaning
from acrowiki.evaluation.rules import FIRST, is_rule
from acrowiki.expand.choosers import Chooser, DocumentChooser, FirstChooser, SentenceChooser
from acrowiki.io.files import StrPath
from acrowiki.models.folder import check_reads_weak, open_model
from acrowiki.models.predictor import Predictor
from acrowiki.monitor import Monitor
from acrowiki.occurrences.survey import Defined, Survey, Use


@dataclass(frozen=True)
class Expansion:
    """One use of an acronym, with its answer. docs/expand.md describes the fields."""

    acronym: str
    start: int
    end: int
    long_form: str | None
    confidence: float
    source: str
    had_examples: bool | None
    file: str | None = None
    line: int | None = None
    page: int | None = None
    paragraph: int | None = None


class AnsweredPart(NamedTuple):
    prose: Prose
    answers: list[tuple[Use, Expansion]]


class _Answer(NamedTuple):
    """The fields of an expansion that do not say where it stands."""

    long_form: str
    confidence: float
    source: str
    had_examples: bool | None = None


class Answerer:
    """A model with its dictionary. Threads may share it: they take turns at the model."""

    def __init__(
        self,
        model: StrPath,
        dictionaries: Sequence[StrPath],
        weak: Sequence[Path],
        device: str | None,
        monitor: Monitor,
    ) -> None:
        self._monitor = monitor
        self._lock = RLock()
        if is_rule(model) and model != FIRST:
            raise AcrowikiError(
                f"expand cannot use {model}. Give it a model's folder, or {FIRST}, which only looks up."
            )
        opened = None if is_rule(model) else open_model(model)
        own = opened.trained_on.dictionaries if opened else []
        dictionary_set = DictionarySet(own)
        if opened:
            check_reads_weak(opened, weak)
        carried = [entry for folder in weak for entry in dictionary_set.add_carried(folder).values()]
        known = list({entry.name: entry for entry in (*own, *carried)}.values())
        self.dictionary = joined_dictionary(dictionary_set.load(dictionaries, monitor) or known, monitor)
        self._predictor = None
        self._temperature = 1
        self._owes_warning = False
        if opened:
            rows = [row for folder in weak for row in read_shards(folder, dictionary_set)]
            self._predictor = Predictor(opened, rows, weak, device, monitor)
            if calibration := opened.manifest["calibration"]:
                self._temperature = calibration["temperature"]
            self._owes_warning = not calibration and not opened.config.has_profiles

    def has_examples(self, acronym: str) -> bool:
        """Of any of its meanings."""
        if not self._predictor:
            return False
        candidates = self.dictionary.candidates[acronym]
        with self._lock:
            return any(self._predictor.has_examples(candidates, place) for place in range(len(candidates)))

    def _chooser(self) -> Chooser:
        if not self._predictor:
            return FirstChooser(self.dictionary)
        if self._predictor.config.has_profiles:
            return DocumentChooser(self._predictor, self.dictionary)
        return SentenceChooser(self._predictor, self.dictionary, self._temperature)

    def answer(self, survey: Survey, pins: Mapping[str, str]) -> Iterator[AnsweredPart]:
        """Each use takes the nearest definition above it, or else the document's first."""
        defined = {
            acronym: definition.long_form
            for acronym, definition in survey.first_definitions.items()
            if self._holds_from_the_start(definition, pins)
        }
        chooser = self._chooser()
        if chooser.reads_whole_document:
            settled = defined.keys() | pins.keys()
            for prose, uses in survey.parts():
                chooser.read(prose.text, [use.spot for use in uses if use.spot.acronym not in settled])
            with self._lock:
                chooser.decide()
        for prose, uses in survey.parts():
            answers: dict[Use, _Answer] = {}
            for use in uses:
                acronym = use.spot.acronym
                if use.defines and use.defines.acronym == acronym:
                    defined[acronym] = use.defines.long_form
                if acronym in defined:
                    answers[use] = _Answer(defined[acronym], 1.0, "document")
                elif acronym in pins:
                    answers[use] = _Answer(pins[acronym], 1.0, "pin")
            doubtful = [use for use in uses if use not in answers]
            with self._lock:
                meanings = chooser.meanings(prose.text, [use.spot for use in doubtful])
                for use, meaning in zip(doubtful, meanings, strict=True):
                    answers[use] = self._chosen(use.spot.acronym, meaning)
            yield AnsweredPart(prose, [(use, _placed(use, answers[use], survey.document.name)) for use in uses])

    def _holds_from_the_start(self, definition: Defined, pins: Mapping[str, str]) -> bool:
        """Two letters fit too many names and asides for an unlisted definition to overrule what is listed."""
        acronym = definition.acronym
        if acronym in pins and are_twins(pins[acronym], definition.long_form):
            return True
        has_rivals = acronym in self.dictionary.candidates or acronym in pins
        return len(acronym) > 2 or definition.is_listed or not has_rivals

    def _chosen(self, acronym: str, meaning: ChosenMeaning) -> _Answer:
        candidates = self.dictionary.candidates[acronym]
        confidence = round(meaning.confidence, 4)
        if not self._predictor or has_one_meaning(candidates):
            return _Answer(candidates[0], confidence, "dictionary")
        if self._owes_warning:
            self._owes_warning = False
            self._monitor.warning(
                "This model's confidence is not calibrated: it had too few rows to hold any out, or calibration = 0. "
                "Train it with --valid, or with --config lexical, cpu or gpu."
            )
        had_examples = self._predictor.has_examples(candidates, meaning.place)
        return _Answer(candidates[meaning.place], confidence, "model", had_examples)


def _placed(use: Use, answer: _Answer, file: str | None) -> Expansion:
    place = use.place
    return Expansion(use.spot.acronym, place.start, place.end, *answer, file, place.line, place.page, place.paragraph)
