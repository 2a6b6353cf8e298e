"""A model that is ready to answer: its encoder, its profiles, or both."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from acrowiki.datasets.dictionary_set import DictionarySet
from acrowiki.datasets.example import Example, distinct
from acrowiki.datasets.meanings import covered, labels_of
from acrowiki.datasets.read import read_frequent
from acrowiki.evaluation.confidence import best_candidate, softmax
from acrowiki.models.encoder.lazy_torch import needing_torch
from acrowiki.models.encoder.training.losses import LOSSES
from acrowiki.models.folder import OpenedModel
from acrowiki.models.lexical.features import FEATURES, FeatureMaker
from acrowiki.models.lexical.join import JOINED, joined
from acrowiki.models.lexical.profiles import learn_profiles
from acrowiki.models.lexical.readings import read_examples
from acrowiki.models.lexical.usage import Usage
from acrowiki.models.lexical.views import Reading
from acrowiki.models.lexical.weights import logits_of
from acrowiki.monitor import Monitor

if TYPE_CHECKING:
    from acrowiki.models.encoder.hardware import Hardware
    from acrowiki.models.encoder.network.scorer import Scorer


@dataclass(frozen=True)
class Prediction:
    """The answer for one row."""

    id: str | int
    label: str
    scores: Mapping[str, float]
    """From 0 to 1, for each candidate."""


class Doubt(NamedTuple):
    """An acronym of a text, for a model with profiles."""

    acronym: str
    candidates: tuple[str, ...]
    reading: Reading
    sentences: Sequence[Example]
    """Those that an encoder should read."""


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
    ) -> None:
        """The rows `weak`, from `weak_folders`, add to what the model carries.

        With `as_in_training`, it uses bf16 where training would.
        """
        self.config = model.config
        frequent = [row for folder in weak_folders for row in read_frequent(folder, DictionarySet())]
        self.evidence = distinct([*weak, *frequent])
        self._model = model
        self._weak_folders = weak_folders
        self._device = device
        self._monitor = monitor
        self._as_in_training = as_in_training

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
        if device.type == "cpu" and not self._as_in_training:
            keep_few_kernels(self.config)
        return scorer, hardware

    @cached_property
    def _feature_maker(self) -> FeatureMaker:
        profiles = self._model.profiles()
        if self._weak_folders:
            profiles = profiles.merged(learn_profiles(self.evidence, self._weak_folders))
        return FeatureMaker(profiles)

    @cached_property
    def _usage(self) -> Usage:
        return Usage(self._feature_maker)

    @cached_property
    def _shown(self) -> frozenset[str]:
        return self._model.trained_on.long_forms | labels_of(self.evidence)

    def has_examples(self, candidates: tuple[str, ...], place: int) -> bool:
        """Of this meaning, in training or in the weak data that was added."""
        if self.config.has_profiles and self._feature_maker.sightings(candidates, place):
            return True
        return covered(candidates, self._shown)[place]

    def encoder_logits(self, examples: Sequence[Example], task: str | None = None) -> list[list[float]]:
        """Of each example's candidates. Progress is reported under the name `task`, if there is one."""
        with needing_torch():
            from acrowiki.models.encoder.hardware import explaining_memory
            from acrowiki.models.encoder.network.scoring import score_all

        with explaining_memory("Use --device cpu, or a device with more."):
            scorer, hardware = self._loaded
            with hardware.autocast():
                return score_all(scorer, examples, task, self._monitor)

    def weigh(self, doubts: Sequence[Doubt], task: str | None = None) -> list[list[float]]:
        """For a model with profiles: the logit of each candidate, and last that of "none of these"."""
        weights = self._model.weights
        features = [self._feature_maker.features(doubt.acronym, doubt.candidates, doubt.reading) for doubt in doubts]
        if not self.config.has_encoder:
            return [logits_of(own, weights["profiles"], FEATURES).tolist() for own in features]
        sentences = list(dict.fromkeys(row for doubt in doubts if doubt.candidates[1:] for row in doubt.sentences))
        by_sentence = dict(zip(sentences, self.encoder_logits(sentences, task), strict=True)) if sentences else {}
        weighed = []
        for doubt, own in zip(doubts, features, strict=True):
            of_encoder = [by_sentence[row] for row in doubt.sentences] if doubt.candidates[1:] else [[0.0]]
            logits = logits_of(joined(own, weights["profiles"], of_encoder), weights["join"], JOINED).tolist()
            for place, logit in enumerate(of_encoder[0]):
                if logit == -math.inf:  # a merged twin
                    logits[place] = logit
            weighed.append(logits)
        return weighed

    def weigh_in_a_document(self, doubts: Sequence[Doubt]) -> list[list[float]]:
        """As `weigh`, and with what usage says."""
        return [
            self._usage.adjusted(doubt.acronym, doubt.candidates, doubt.reading, logits)
            for doubt, logits in zip(doubts, self.weigh(doubts), strict=True)
        ]

    def predict(self, examples: Sequence[Example]) -> list[Prediction]:
        if self.config.has_profiles:
            doubts = [Doubt(row.acronym, row.candidates, read_examples([row]), [row]) for row in examples]
            all_logits = [logits[:-1] for logits in self.weigh(doubts, "Predicting")]
        else:
            all_logits = self.encoder_logits(examples, "Predicting")
        as_scores = softmax if self.config.has_profiles else LOSSES[self.config.loss].scores
        predictions = []
        for example, logits in zip(examples, all_logits, strict=True):
            scores = dict(zip(example.candidates, as_scores(logits).tolist(), strict=True))
            predictions.append(Prediction(example.id, best_candidate(example.candidates, logits), scores))
        return predictions
