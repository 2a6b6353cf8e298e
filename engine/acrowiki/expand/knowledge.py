"""What `expand` knows before it opens a document: a dictionary, pins and a model."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Lock

from acrowiki.datasets.dictionary_set import DictionarySet
from acrowiki.datasets.example import Example
from acrowiki.datasets.read import read_shards
from acrowiki.dictionary.choose import joined_dictionary, say_joined
from acrowiki.dictionary.read import Dictionary
from acrowiki.errors import AcrowikiError
from acrowiki.evaluation.confidence import likeliest_meaning
from acrowiki.evaluation.rules import FIRST, is_rule
from acrowiki.io.files import StrPath
from acrowiki.models.evidence.doubt import Doubt
from acrowiki.models.folder import check_has_language_model, check_reads_weak, open_model
from acrowiki.models.predictor import Meaning, Predictor
from acrowiki.monitor import Monitor


class SharedModel:
    """A trained model that threads may share. They take turns at it."""

    def __init__(self, predictor: Predictor, is_calibrated: bool, monitor: Monitor) -> None:
        self.config = predictor.config
        self.knows_examples = predictor.knows_examples
        self._predictor = predictor
        self._owes_warning = not is_calibrated
        self._monitor = monitor
        self._lock = Lock()

    def has_examples(self, candidates: tuple[str, ...], place: int) -> bool:
        """Tell whether the model has seen this candidate, or a twin of it."""
        with self._lock:
            return self._predictor.has_examples(candidates, place)

    def meanings_in_document(self, doubts: Sequence[Doubt], name: str) -> list[Meaning]:
        """Choose each acronym's meaning by profiles, and by the encoder or the language model too if there is one."""
        with self._lock:
            return self._predictor.meanings(doubts, name)

    def meanings_in_sentences(self, examples: Sequence[Example]) -> list[Meaning]:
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
        meanings = []
        for example, own in zip(examples, logits, strict=True):
            place, confidence = likeliest_meaning(example.candidates, own, self._predictor.temperature)
            meanings.append(Meaning(example.candidates[place], confidence))
        return meanings


@dataclass(frozen=True)
class Knowledge:
    """What the sources of an answer draw on, apart from the document."""

    dictionary: Mapping[str, tuple[str, ...]]
    pins: Mapping[str, str]
    model: SharedModel | None
    """None for `rule/first`."""
    counts_of: Callable[[str], tuple[float, ...]] = lambda acronym: ()
    """Gives the dictionary's counts for an acronym's long forms."""

    @property
    def writes_long_forms(self) -> bool:
        """Whether a language model answers the acronyms that no source knows."""
        return bool(self.model and self.model.config.language_model)

    def has_examples(self, acronym: str) -> bool:
        """Tell whether the model has seen any meaning of a listed acronym."""
        if not self.model:
            return False
        candidates = self.dictionary[acronym]
        return any(self.model.has_examples(candidates, place) for place in range(len(candidates)))


def load_model(
    model: StrPath,
    dictionaries: Sequence[StrPath],
    weak: Sequence[StrPath],
    device: str | None,
    language_model: StrPath | None,
    monitor: Monitor,
) -> tuple[Dictionary, SharedModel | None]:
    """Open a model, with its dictionary. That joins `dictionaries`, or else those saved in the model and in `weak`."""
    if is_rule(model) and model != FIRST:
        raise AcrowikiError(f"expand cannot use {model}. Give it general, a model's folder, or {FIRST} to look up.")
    folders = [Path(folder).expanduser() for folder in weak]
    opened = None
    if not is_rule(model):
        opened = open_model(model, monitor, quickly=True)
        check_reads_weak(opened, folders)
    check_has_language_model([opened] if opened else [], language_model)
    dictionary_set = DictionarySet()
    if opened and opened.lookup and not dictionaries and not folders:
        say_joined(opened.lookup.names, monitor)
        dictionary = opened.lookup.dictionary
    else:
        dictionary_set = DictionarySet(opened.trained_on.dictionaries if opened else ())
        for folder in folders:
            dictionary_set.add_carried(folder)
        saved = list(dictionary_set.dictionaries.values())
        dictionary = joined_dictionary(dictionary_set.load(dictionaries, monitor) or saved, monitor)
    if not opened:
        return dictionary, None
    rows = [row for folder in folders for row in read_shards(folder, dictionary_set)]
    predictor = Predictor(opened, rows, folders, device, monitor, language_model=language_model)
    predictor.load_language_model()
    return dictionary, SharedModel(predictor, bool(opened.manifest["calibration"]), monitor)
