"""A model that is ready to answer: its profiles, its encoder or language model, or both."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from acrowiki.acronyms.wordings import are_wordings
from acrowiki.datasets.dictionary_set import DictionarySet
from acrowiki.datasets.example import Example, distinct
from acrowiki.datasets.meanings import covered, has_one_meaning, labels_of
from acrowiki.datasets.read import read_frequent
from acrowiki.evaluation.confidence import best_candidate, likeliest_meaning, softmax
from acrowiki.io.files import StrPath
from acrowiki.models.encoder.lazy_torch import needing_torch
from acrowiki.models.encoder.training.losses import LOSSES
from acrowiki.models.evidence.doubt import Doubt, doubt_of
from acrowiki.models.evidence.join import Columns, Joiner, encoder_columns
from acrowiki.models.evidence.own_answers import highest_confidence, own_answer
from acrowiki.models.evidence.weights import Weights
from acrowiki.models.folder import OpenedModel
from acrowiki.models.general.features import has_strong_rival
from acrowiki.models.general.name import open_language_model
from acrowiki.models.lexical.features import FeatureMaker
from acrowiki.models.lexical.learn import learn_profiles
from acrowiki.monitor import Monitor, counting

if TYPE_CHECKING:
    from acrowiki.models.encoder.hardware import Hardware
    from acrowiki.models.encoder.network.scorer import Scorer
    from acrowiki.models.general.language_model import LanguageModel

_PREDICTING = "Predicting"


@dataclass(frozen=True)
class Prediction:
    """The answer for one row."""

    id: str | int
    label: str
    scores: Mapping[str, float]
    """From 0 to 1, for each candidate."""


class Meaning(NamedTuple):
    """The answer for an acronym of a document."""

    long_form: str | None
    """None for "don't know"."""
    confidence: float
    is_listed: bool = True
    """False where the language model wrote it."""


class Predictor:
    """torch, the weights and the profiles are loaded when they are first needed."""

    def __init__(
        self,
        model: OpenedModel,
        weak: Sequence[Example],
        weak_folders: Sequence[Path],
        device: str | None,
        monitor: Monitor,
        as_in_training: bool = False,
        language_model: StrPath | None = None,
    ) -> None:
        """The rows `weak`, from `weak_folders`, add to what the model carries.

        With `as_in_training`, it uses bf16 where training would. `language_model` replaces the model's own.
        """
        self.config = model.config
        frequent = [row for folder in weak_folders for row in read_frequent(folder, DictionarySet())]
        self.evidence = distinct([*weak, *frequent])
        self._model = model
        self._weak_folders = weak_folders
        self._device = device
        self._monitor = monitor
        self._as_in_training = as_in_training
        self._other_language_model = language_model

    @cached_property
    def _loaded(self) -> tuple["Scorer", "Hardware"]:
        from acrowiki.models.encoder.hardware import Hardware, choose_device, has_bf16
        from acrowiki.models.encoder.network.scorer import Scorer
        from acrowiki.models.encoder.speedups import keep_few_kernels, speed_up_prediction

        device = choose_device(self._device)
        hardware = Hardware(device, self._as_in_training and self.config.precision != "fp32" and has_bf16(device))
        self._monitor.notice(f"Device: {hardware}")
        scorer = Scorer(str(self._model.folder), self.config, is_trained=True).to(device).eval()
        speed_up_prediction(scorer, hardware)
        if device.type == "cpu" and self.config.speedups and not self._as_in_training:
            keep_few_kernels()
        return scorer, hardware

    @cached_property
    def _language_model(self) -> "LanguageModel | None":
        if not self._model.language_model:
            return None
        source = os.path.expanduser(self._other_language_model or self._model.language_model)  # noqa: PTH111
        return open_language_model(source, self._device, self._monitor)

    def load_language_model(self) -> None:
        """Load it now, if there is one, so that a fault in it is not taken for one in a document."""
        _ = self._language_model

    @cached_property
    def _weights(self) -> tuple[Weights, Weights]:
        """Those of the profiles, and those of the sum."""
        if self.config.has_encoder:
            return self._model.weights("lexical", "encoder")
        if not self.config.language_model:
            return self._model.weights("lexical")
        return self._model.weights("general_with_profiles" if self.knows_examples else "general")

    @cached_property
    def joiner(self) -> Joiner:
        profiles = self._model.profiles()
        if self._weak_folders:
            profiles = profiles.merged(learn_profiles(self.evidence, self._weak_folders))
        return Joiner(FeatureMaker(profiles), self._weights[0])

    @property
    def temperature(self) -> float:
        """That of its encoder's softmax. It is 1 if none was fitted."""
        return float((self._model.manifest["calibration"] or {}).get("temperature", 1))

    @property
    def knows_examples(self) -> bool:
        """False for `general` by itself."""
        return bool(self._model.manifest["files"] or self._weak_folders)

    @cached_property
    def _shown(self) -> frozenset[str]:
        return labels_of(self.evidence)

    def has_examples(self, candidates: tuple[str, ...], place: int) -> bool:
        """Of this meaning, in training or in the weak data that was added."""
        if self.config.has_profiles and self.joiner.maker.sightings(candidates, place):
            return True
        return any(covered(candidates, labels)[place] for labels in (self._model.long_forms, self._shown))

    def encoder_logits(self, examples: Sequence[Example], task: str | None = None) -> list[list[float]]:
        """Of each example's candidates. Progress is reported under the name `task`, if there is one."""
        with needing_torch():
            from acrowiki.models.encoder.hardware import explaining_memory
            from acrowiki.models.encoder.network.scoring import score_all

        with explaining_memory("Use --device cpu, or a device with more."):
            scorer, hardware = self._loaded
            with hardware.autocast():
                return score_all(scorer, examples, task, self._monitor)

    def meanings(self, doubts: Sequence[Doubt], name: str) -> list[Meaning]:
        """Answer the acronyms of the document `name`, for a model with profiles."""
        of_network = self._network_columns(doubts, None)
        if doubts and self._language_model:
            self._language_model.start_afresh()
            of_network = counting(of_network, len(doubts), f"Reading {name}", self._monitor, "acronyms")
        return [self._meaning(doubt, own) for own, doubt in zip(of_network, doubts, strict=True)]

    def _meaning(self, doubt: Doubt, of_network: Columns) -> Meaning:
        """The dictionary comes first. A language model writes its own only where it has cause to doubt that."""
        logits = self._logits(doubt, of_network)
        listed = Meaning(None, 0, is_listed=False)
        if doubt.candidates:
            place, confidence = likeliest_meaning(doubt.candidates, logits, 1)
            listed = Meaning(doubt.candidates[place], confidence)
        if not self._language_model:
            return listed
        is_only = bool(doubt.candidates) and has_one_meaning(doubt.candidates)
        if listed.long_form and not is_only and not self.knows_examples:
            listed = listed._replace(confidence=min(listed.confidence, highest_confidence(doubt, listed.long_form)))
        of_none = float(softmax(logits)[-1])
        if of_none <= listed.confidence and not (is_only and has_strong_rival(of_network)):
            return listed
        long_form, confidence = own_answer(doubt, self._language_model, self.joiner)
        own = Meaning(long_form, confidence * of_none, is_listed=False)
        if not doubt.candidates:
            return own
        if not long_form or any(are_wordings(long_form, form) for form in doubt.candidates):
            return listed
        if own.confidence > listed.confidence:
            return own
        return listed._replace(confidence=min(listed.confidence, 1 - confidence))  # they cannot both be right

    def _network_columns(self, doubts: Sequence[Doubt], task: str | None) -> Iterator[Columns]:
        """Give what the encoder or the language model says of each doubt. The latter reads one at a time."""
        by_sentence = {}
        sentences = list(dict.fromkeys(row for doubt in doubts if doubt.candidates[1:] for row in doubt.sentences))
        if self.config.has_encoder and sentences:
            by_sentence = dict(zip(sentences, self.encoder_logits(sentences, task), strict=True))
        for doubt in doubts:
            if self._language_model and doubt.candidates:
                yield self._language_model.columns(doubt.reading.uses.passages, doubt.acronym, doubt.candidates)
            elif by_sentence and doubt.candidates[1:]:
                yield encoder_columns([by_sentence[row] for row in doubt.sentences])
            else:
                yield {}

    def _logits(self, doubt: Doubt, of_network: Columns) -> list[float]:
        """Give the logit of each candidate, and last that of "none of these"."""
        if not doubt.candidates:
            return [0]
        features = self.joiner.joined(doubt, self.joiner.of_profiles(doubt), of_network)
        return list(features.logits(self._weights[1]).tolist())

    def predict(self, examples: Sequence[Example]) -> list[Prediction]:
        if self.config.has_profiles:
            return list(self._predict_by_the_sum(examples))
        as_scores = LOSSES[self.config.loss].scores
        all_logits = self.encoder_logits(examples, _PREDICTING)
        if as_scores is softmax:  # else the surest model of an ensemble would decide, and not the best
            all_logits = [[logit / self.temperature for logit in own] for own in all_logits]
        return [_prediction(row, own, as_scores(own).tolist()) for row, own in zip(examples, all_logits, strict=True)]

    def _predict_by_the_sum(self, examples: Sequence[Example]) -> Iterator[Prediction]:
        """A row with candidates gets one of them, as a benchmark asks. One with none gets the language model's own."""
        doubts = list(map(doubt_of, examples))
        of_network = self._network_columns(doubts, _PREDICTING)
        if self._language_model:
            self._language_model.start_afresh()
            of_network = counting(of_network, len(doubts), _PREDICTING, self._monitor)
        for columns, example, doubt in zip(of_network, examples, doubts, strict=True):
            if example.candidates:
                logits = self._logits(doubt, columns)[:-1]
                yield _prediction(example, logits, softmax(logits).tolist())
            else:
                long_form, confidence, _ = self._meaning(doubt, columns)
                yield Prediction(example.id, long_form or "", {long_form: confidence} if long_form else {})
            if self._language_model:
                self._language_model.start_afresh()


def _prediction(example: Example, logits: Sequence[float], scores: Sequence[float]) -> Prediction:
    by_candidate = dict(zip(example.candidates, scores, strict=True))
    return Prediction(example.id, best_candidate(example.candidates, logits), by_candidate)
