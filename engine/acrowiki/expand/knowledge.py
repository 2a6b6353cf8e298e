"""What `expand` knows before it opens a document: a dictionary, pins and a model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Lock

from acrowiki.datasets.dictionary_set import DictionarySet
from acrowiki.datasets.example import Example
from acrowiki.datasets.read import read_shards
from acrowiki.dictionary.choose import joined_dictionary
from acrowiki.dictionary.read import Dictionary
from acrowiki.errors import AcrowikiError
from acrowiki.evaluation.confidence import ChosenMeaning, likeliest_meaning
from acrowiki.evaluation.rules import FIRST, is_rule
from acrowiki.io.files import StrPath
from acrowiki.models.folder import check_reads_weak, open_model
from acrowiki.models.predictor import Doubt, Predictor
from acrowiki.monitor import Monitor


class SharedModel:
    """A trained model that threads may share. They take turns at it."""

    def __init__(self, predictor: Predictor, calibration: Mapping[str, float] | None, monitor: Monitor) -> None:
        self.config = predictor.config
        self._predictor = predictor
        self._calibration = calibration or {}
        self._owes_warning = not calibration
        self._monitor = monitor
        self._lock = Lock()

    def has_examples(self, candidates: tuple[str, ...], place: int) -> bool:
        """Tell whether the model has seen this candidate, or a twin of it."""
        with self._lock:
            return self._predictor.has_examples(candidates, place)

    def meanings_in_document(self, doubts: Sequence[Doubt]) -> list[ChosenMeaning]:
        """Choose each acronym's meaning by profiles, and by the encoder too if there is one."""
        with self._lock:
            logits = self._predictor.weigh_in_a_document(doubts)
        return [likeliest_meaning(doubt.candidates, own, 1) for doubt, own in zip(doubts, logits, strict=True)]

    def meanings_in_sentences(self, examples: Sequence[Example]) -> list[ChosenMeaning]:
        """Choose each example's meaning by the encoder alone."""
        if not examples:
            return []
        with self._lock:
            logits = self._predictor.encoder_logits(examples)
            if self._owes_warning:
                self._owes_warning = False
                self._monitor.warning(
                    "This model's confidence is not calibrated: it had too few rows to hold any out, or "
                    "calibration = 0. Train it with --valid, or with --config lexical, cpu or gpu."
                )
        temperature = self._calibration.get("temperature", 1)
        return [likeliest_meaning(row.candidates, own, temperature) for row, own in zip(examples, logits, strict=True)]


@dataclass(frozen=True)
class Knowledge:
    """What the sources of an answer draw on, apart from the document."""

    dictionary: Mapping[str, tuple[str, ...]]
    pins: Mapping[str, str]
    model: SharedModel | None
    """None for `rule/first`."""

    def has_examples(self, acronym: str) -> bool:
        """Tell whether the model has seen any meaning of a listed acronym."""
        if not self.model:
            return False
        candidates = self.dictionary[acronym]
        return any(self.model.has_examples(candidates, place) for place in range(len(candidates)))


def load_model(
    model: StrPath, dictionaries: Sequence[StrPath], weak: Sequence[StrPath], device: str | None, monitor: Monitor
) -> tuple[Dictionary, SharedModel | None]:
    """Open a model, with its dictionary. That joins `dictionaries`, or else those saved in the model and in `weak`."""
    if is_rule(model) and model != FIRST:
        raise AcrowikiError(f"expand cannot use {model}. Give it a model's folder, or {FIRST}, which only looks up.")
    folders = [Path(folder).expanduser() for folder in weak]
    opened = None
    saved: list[Dictionary] = []
    if not is_rule(model):
        opened = open_model(model)
        check_reads_weak(opened, folders)
        saved += opened.trained_on.dictionaries
    dictionary_set = DictionarySet(saved)
    for folder in folders:
        dictionary_set.add_carried(folder)
    saved = list(dictionary_set.dictionaries.values())
    dictionary = joined_dictionary(dictionary_set.load(dictionaries, monitor) or saved, monitor)
    if not opened:
        return dictionary, None
    rows = [row for folder in folders for row in read_shards(folder, dictionary_set)]
    predictor = Predictor(opened, rows, folders, device, monitor)
    return dictionary, SharedModel(predictor, opened.manifest["calibration"], monitor)
