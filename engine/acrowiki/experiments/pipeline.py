"""What a pipeline consists of. Each annotated field is a key of its file, which docs/pipelines.md explains."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from pydantic import InstanceOf

from acrowiki.evaluation.rules import RULES
from acrowiki.experiments.keys import (
    Dumps,
    Limit,
    Names,
    Numbers,
    OptionalText,
    ScoresByFile,
    Seeds,
    Text,
    Texts,
    must_be,
)
from acrowiki.models.general.name import is_general
from acrowiki.settings import Flag, whole
from acrowiki.weak.rules.labelling import DEFAULT_RULES
from acrowiki.weak.rules.recipes import DEFAULT_RECIPE


@dataclass(frozen=True, kw_only=True)
class WeakStep:
    """A [weak.NAME] table: one run of `build_weak_data`, whose arguments and defaults these are."""

    lang: Text
    recipe: Text = DEFAULT_RECIPE
    mirror: OptionalText = None
    scheduler: OptionalText = None
    language_file: Annotated[OptionalText, Names.PATH] = None
    dictionaries: Annotated[Texts, Names.PATH] = field(default_factory=list)
    rules: Texts = field(default_factory=lambda: list(DEFAULT_RULES))
    dumps: Annotated[Dumps, Names.PATH] = field(default_factory=list)
    ns: Annotated[int, whole(1)] = 10
    max_occurrences: Limit = 1000
    seed: Annotated[int, whole(0)] = 0
    workers: Annotated[int | None, whole(1)] = None

    given: Mapping[str, Any]
    """Those of the keys above that the pipeline sets."""


@dataclass(frozen=True, kw_only=True)
class System:
    """A [systems.NAME] table, laid over [train]: one row of the results, which runs once for each seed."""

    labeled: Annotated[Texts, Names.PATH] = field(default_factory=list)
    unlabeled: Annotated[Texts, Names.PATH] = field(default_factory=list)
    weak: Annotated[Texts, Names.STEP_OR_PATH] = field(default_factory=list)
    dictionaries: Annotated[Texts, Names.PATH] = field(default_factory=list)
    evaluate: Texts = field(default_factory=list)
    ensemble: Texts = field(default_factory=list)
    """Earlier systems to average. Then nothing is trained."""
    weights: Numbers = field(default_factory=list)
    pretrain: Annotated[bool | dict[str, Any], must_be("true, false or a table of settings")] = False
    config: Annotated[OptionalText, Names.PATH] = None
    init: Annotated[OptionalText, Names.STEP_OR_PATH] = None
    model: Annotated[OptionalText, Names.STEP_OR_PATH] = None
    """An earlier system, a model folder, a rule or `general`. Then nothing is trained, and `weak` is evidence."""
    counts: Flag = True
    """Whether it sees the dictionary's counts when it predicts."""
    against: OptionalText = None
    ns: Limit = None
    valid: Annotated[str | InstanceOf[float] | None, must_be('a file, a fraction or "none"'), Names.PATH] = None
    published: Annotated[dict[str, Any], must_be("a table")] = field(default_factory=dict)
    """A paper's figures for the system, which are printed beside ours."""

    name: str
    settings: Mapping[str, Any]
    """The table's other keys, which are settings of the model."""

    @property
    def trains(self) -> bool:
        return not self.model and not self.ensemble

    @property
    def pretraining(self) -> Mapping[str, Any] | None:
        """The settings of `pretrain`, if its encoder goes through that first."""
        if self.pretrain is False or not self.trains:
            return None
        if self.pretrain is True:
            return self.settings
        return {**self.settings, **self.pretrain}


@dataclass(frozen=True, kw_only=True)
class Pipeline:
    """A whole experiment: the top level of its file, and the steps that will run."""

    title: Text
    seeds: Seeds = field(default_factory=lambda: [0])
    only: Texts = field(default_factory=list)
    limit: Limit = None
    answers: Annotated[int, whole(0)] = 0
    plot: Flag = False
    counts_only: Flag = False
    """Whether each system's data is only counted. Then nothing is trained or evaluated."""
    device: OptionalText = None
    processes: Annotated[int, whole(1)] = 1
    published_scores: ScoresByFile = field(default_factory=dict)
    """Other people's systems, each with its percentages on some of the evaluated files."""

    path: Path
    weak: Mapping[str, WeakStep]
    systems: Mapping[str, System]
    evaluate: Mapping[str, str]
    """The labelled files, by name."""

    def place_of(self, system: System) -> str:
        """For messages."""
        return f"{self.path}, system {system.name}"

    def asks_general(self, system: System) -> bool:
        """Whether its model is the ready one. An earlier system of that name comes first."""
        earlier = list(self.systems)[: list(self.systems).index(system.name)]
        is_trained_here = system.model in earlier and self.systems[system.model].trains
        return is_general(system.model) and not is_trained_here and not system.ensemble

    def model_folder_of(self, system: System) -> str | None:
        """The model from outside the pipeline that a system uses, or starts from."""
        source = system.model or system.init
        if system.ensemble or source in self.systems or source in RULES or self.asks_general(system):
            return None
        return source
