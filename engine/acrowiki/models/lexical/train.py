"""Learning profiles, for a model that has nothing else and for one with an encoder. None of this needs torch."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from acrowiki.datasets.example import Example
from acrowiki.evaluation.confidence import best_candidate
from acrowiki.evaluation.metrics import LabelPair, score
from acrowiki.io.files import write_json
from acrowiki.models.folder import WEIGHTS, training_stamp
from acrowiki.models.lexical.features import FEATURES, FeatureMaker
from acrowiki.models.lexical.held_out import learn_weights
from acrowiki.models.lexical.join import fit_join
from acrowiki.models.lexical.profiles import learn_profiles
from acrowiki.models.lexical.readings import read_examples
from acrowiki.models.lexical.weights import logits_of
from acrowiki.models.plan import Plan
from acrowiki.models.publish import claim, publish
from acrowiki.monitor import Monitor


class ProfileTraining:
    """The profiles of a plan's rows, with their weights."""

    def __init__(self, plan: Plan, monitor: Monitor) -> None:
        monitor.notice("Learning profiles ...")
        self._mixture = plan.mixture.with_contexts()
        self._rows = [*self._mixture.training, *self._mixture.spared, *self._mixture.frequent]
        self._profiles = learn_profiles(self._rows, self._mixture.weak_folders)
        if plan.first_stage and plan.first_stage.config.has_profiles:
            self._profiles = plan.first_stage.profiles().merged(self._profiles)
        self._maker = FeatureMaker(self._profiles)
        weights, self.held_out = learn_weights(self._maker, self._rows)
        self._weights = {"profiles": weights}

    def join(self, encoder_logits: Mapping[Example, Sequence[float]]) -> None:
        """With an encoder's logits for the rows that were held out for calibration."""
        held_out = {row: encoder_logits[row] for row in self._mixture.calibration}
        self._weights["join"] = fit_join(self._maker, self._weights["profiles"], held_out, self._rows)

    def validate(self) -> dict[str, Any] | None:
        """As a line of the metrics."""
        answers = []
        for row in self._mixture.valid:
            features = self._maker.features(row.acronym, row.candidates, read_examples([row]))
            logits = logits_of(features, self._weights["profiles"], FEATURES)[:-1].tolist()
            answers.append(LabelPair(row.dictionary, row.long_form or "", best_candidate(row.candidates, logits)))
        return {"step": 0, "valid": asdict(score(answers))} if answers else None

    def save(self, folder: Path) -> None:
        self._profiles.save(folder)
        write_json(folder / WEIGHTS, self._weights)


def train_without_encoder(plan: Plan, monitor: Monitor) -> dict[str, Any]:
    """The finished folder's manifest."""
    with claim(plan, monitor) as manifest:
        if manifest:
            return manifest
        started = time.monotonic()
        profiles = ProfileTraining(plan, monitor)
        best = profiles.validate()
        training = {"steps": 0, "seconds": round(time.monotonic() - started, 1), "device": "cpu", "best": best}
        facts = {"code": training_stamp(), "training": training, "calibration": None, "held_out": profiles.held_out}
        return publish(plan, profiles.save, facts, [best] if best else [])
