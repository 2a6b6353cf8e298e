"""Learning profiles, alone or beside a network. Alone, they need no torch."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from acrowiki.datasets.contexts import Contexts
from acrowiki.datasets.example import Example
from acrowiki.evaluation.confidence import best_candidate
from acrowiki.evaluation.metrics import LabelPair, score
from acrowiki.io.files import write_json
from acrowiki.models.evidence.doubt import doubt_of
from acrowiki.models.evidence.fitting import ask_language_model, fit_with_encoder, fit_with_language_model
from acrowiki.models.evidence.join import Joiner
from acrowiki.models.evidence.weights import laid_over, shipped_weights
from acrowiki.models.folder import LANGUAGE_MODEL, WEIGHTS, training_stamp
from acrowiki.models.general.name import open_language_model
from acrowiki.models.lexical.features import FeatureMaker
from acrowiki.models.lexical.held_out import HeldOutQuestions
from acrowiki.models.lexical.learn import learn_profiles
from acrowiki.models.lexical.questions import rows_to_ask
from acrowiki.models.plan import Plan
from acrowiki.models.publish import claim, publish
from acrowiki.monitor import Monitor

if TYPE_CHECKING:
    from acrowiki.models.general.language_model import LanguageModel


class ProfileTraining:
    """The profiles of a plan's rows, with their weights."""

    def __init__(self, plan: Plan, monitor: Monitor) -> None:
        monitor.notice("Learning profiles ...")
        self._mixture = plan.mixture
        self._contexts = Contexts(plan.mixture.weak_folders, plan.mixture.ns)
        self._rows = [*self._mixture.training, *self._mixture.spared, *self._mixture.frequent]
        self._profiles = learn_profiles(self._rows, self._mixture.weak_folders, self._contexts.added_to)
        if plan.first_stage and plan.first_stage.config.has_profiles:
            self._profiles = plan.first_stage.profiles().merged(self._profiles)
        maker = FeatureMaker(self._profiles)
        self._questions = HeldOutQuestions(maker, self._contexts.added_to(rows_to_ask(self._rows)))
        self._joiner = Joiner(maker, self._questions.fit())
        self._weights = {"profiles": self._joiner.profile_weights}
        self._language_model: LanguageModel | None = None
        self.held_out = self._questions.accuracy_of_profiles()

    def join(self, encoder_logits: Mapping[Example, Sequence[float]]) -> None:
        """With an encoder's logits for the rows that were held out for calibration."""
        held_out = {row: encoder_logits[row] for row in self._contexts.added_to(self._mixture.calibration)}
        articles = {row.origin for row in held_out}
        in_profiles = self._contexts.added_to(row for row in self._rows if row.origin in articles)
        self._weights["join"] = fit_with_encoder(self._joiner, held_out, in_profiles)

    def join_language_model(self, model: "LanguageModel", questions: int, monitor: Monitor) -> None:
        read = ask_language_model(self._joiner, model, self._questions.like_use, questions, monitor)
        self._weights["join"] = fit_with_language_model([case for _, cases in read for case in cases])
        self._language_model = model
        self.held_out = self._questions.accuracy_with_language_model(read)

    def validate(self) -> dict[str, Any] | None:
        """As a line of the metrics. It is for a model with no encoder."""
        weights = shipped_weights("lexical")
        if self._language_model:
            weights = laid_over(shipped_weights("general_with_profiles"), self._weights["join"])
        answers = []
        for row in self._contexts.added_to(self._mixture.valid):
            doubt = doubt_of(row)
            columns = {}
            if self._language_model:
                self._language_model.start_afresh()
                columns = self._language_model.columns(doubt.reading.uses.passages, row.acronym, row.candidates)
            features = self._joiner.joined(doubt, self._joiner.of_profiles(doubt), columns)
            logits = features.logits(weights)[:-1].tolist()
            answers.append(LabelPair(row.dictionary, row.long_form or "", best_candidate(row.candidates, logits)))
        return {"step": 0, "valid": asdict(score(answers))} if answers else None

    def save(self, folder: Path) -> None:
        self._profiles.save(folder)
        write_json(folder / WEIGHTS, self._weights)
        if self._language_model and Path(self._language_model.source).is_dir():  # a model never names a path
            self._language_model.save(folder / LANGUAGE_MODEL)


def train_without_encoder(plan: Plan, device: str | None, monitor: Monitor) -> dict[str, Any]:
    """The finished folder's manifest."""
    with claim(plan, monitor) as manifest:
        if manifest:
            return manifest
        started = time.monotonic()
        language_model = None
        if plan.language_model:
            language_model = open_language_model(plan.language_model, device, monitor)
        profiles = ProfileTraining(plan, monitor)
        if language_model:
            profiles.join_language_model(language_model, plan.config.calibration, monitor)
        best = profiles.validate()
        training = {"steps": 0, "seconds": round(time.monotonic() - started, 1), "device": "cpu", "best": best}
        facts = {"code": training_stamp(), "training": training, "calibration": None, "held_out": profiles.held_out}
        return publish(plan, profiles.save, facts, [best] if best else [])
