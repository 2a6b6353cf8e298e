"""Turn Wikipedia into training data for acronym disambiguation. docs/commands.md describes these names.

They load on first use, so that `import acrowiki` is quick and needs no torch.
"""

import sys
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from acrowiki.audit.auditor import AuditFinding as AuditFinding
    from acrowiki.audit.run import Audit as Audit
    from acrowiki.audit.run import audit as audit
    from acrowiki.dictionary.catalogue import download_sdu22 as download_sdu22
    from acrowiki.dictionary.check import DictionaryCheck as DictionaryCheck
    from acrowiki.dictionary.check import Finding as Finding
    from acrowiki.dictionary.check import check_dictionary as check_dictionary
    from acrowiki.errors import AcrowikiError as AcrowikiError
    from acrowiki.evaluation.evaluate import Evaluation as Evaluation
    from acrowiki.evaluation.evaluate import evaluate as evaluate
    from acrowiki.evaluation.metrics import Scores as Scores
    from acrowiki.expand.expander import Expander as Expander
    from acrowiki.expand.expander import expand as expand
    from acrowiki.expand.score import Expansion as Expansion
    from acrowiki.experiments.results import PipelineResults as PipelineResults
    from acrowiki.experiments.run import run_pipeline as run_pipeline
    from acrowiki.learn.run import LearnedModel as LearnedModel
    from acrowiki.learn.run import learn as learn
    from acrowiki.mine.run import MinedDictionary as MinedDictionary
    from acrowiki.mine.run import mine_dictionary as mine_dictionary
    from acrowiki.models.predict import predict as predict
    from acrowiki.models.predictor import Prediction as Prediction
    from acrowiki.models.train import TrainedModel as TrainedModel
    from acrowiki.models.train import pretrain as pretrain
    from acrowiki.models.train import train as train
    from acrowiki.monitor import Monitor as Monitor
    from acrowiki.report.write import write_report as write_report
    from acrowiki.sentences.run import SourceSentence as SourceSentence
    from acrowiki.sentences.run import read_sentences as read_sentences
    from acrowiki.shards.export import Export as Export
    from acrowiki.shards.export import export as export
    from acrowiki.shards.views import query as query
    from acrowiki.sources.wikimedia.dates import download_dump as download_dump
    from acrowiki.weak.build import WeakData as WeakData
    from acrowiki.weak.build import build_weak_data as build_weak_data

_MODULES = {
    "AcrowikiError": "errors",
    "Audit": "audit.run",
    "AuditFinding": "audit.auditor",
    "DictionaryCheck": "dictionary.check",
    "Evaluation": "evaluation.evaluate",
    "Expander": "expand.expander",
    "Expansion": "expand.score",
    "Export": "shards.export",
    "Finding": "dictionary.check",
    "LearnedModel": "learn.run",
    "MinedDictionary": "mine.run",
    "Monitor": "monitor",
    "PipelineResults": "experiments.results",
    "Prediction": "models.predictor",
    "Scores": "evaluation.metrics",
    "SourceSentence": "sentences.run",
    "TrainedModel": "models.train",
    "WeakData": "weak.build",
    "audit": "audit.run",
    "build_weak_data": "weak.build",
    "check_dictionary": "dictionary.check",
    "download_dump": "sources.wikimedia.dates",
    "download_sdu22": "dictionary.catalogue",
    "evaluate": "evaluation.evaluate",
    "expand": "expand.expander",
    "export": "shards.export",
    "learn": "learn.run",
    "mine_dictionary": "mine.run",
    "predict": "models.predict",
    "pretrain": "models.train",
    "query": "shards.views",
    "read_sentences": "sentences.run",
    "run_pipeline": "experiments.run",
    "train": "models.train",
    "write_report": "report.write",
}
__all__ = list(_MODULES)


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module 'acrowiki' has no attribute {name!r}")
    return getattr(import_module(f"acrowiki.{_MODULES[name]}"), name)


class _Package(ModuleType):
    """Keeps `acrowiki.expand`, `.audit` and `.learn` functions, which importing their folders would replace."""

    def __setattr__(self, name: str, value: object) -> None:
        if not (name in _MODULES and isinstance(value, ModuleType)):
            super().__setattr__(name, value)


sys.modules[__name__].__class__ = _Package


def __dir__() -> list[str]:
    return __all__
