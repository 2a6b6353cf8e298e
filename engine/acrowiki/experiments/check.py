"""Everything about a pipeline that can be found wrong before its first long step."""

from collections.abc import Mapping

from acrowiki.datasets.dictionary_set import DictionarySet
from acrowiki.datasets.trained_on import MODEL
from acrowiki.datasets.unlabeled import locate_unlabeled, read_unlabeled
from acrowiki.errors import AcrowikiError
from acrowiki.evaluation.rules import FREQUENT, RULES
from acrowiki.experiments.pipeline import Pipeline, System, WeakStep
from acrowiki.experiments.steps import Steps
from acrowiki.experiments.system_rows import SystemRows, read_rows
from acrowiki.models.config import Config
from acrowiki.models.config_files import choose_config
from acrowiki.models.encoder.lazy_torch import needing_torch
from acrowiki.models.folder import is_by_current_code, open_model
from acrowiki.monitor import Monitor
from acrowiki.sources.inputs import find_inputs
from acrowiki.weak.choice import is_remote
from acrowiki.weak.settings import Settings


def check_pipeline(
    pipeline: Pipeline, steps: Steps, dictionary_set: DictionarySet, monitor: Monitor
) -> dict[str, SystemRows]:
    """Give each system's labelled rows, since checking has to read them."""
    check_names(pipeline)
    if pipeline.counts_only:
        return read_rows(pipeline, dictionary_set, monitor)
    configs: dict[str, Config] = {}
    for system in pipeline.systems.values():
        if system.model not in RULES and not system.ensemble and not pipeline.asks_general(system):
            configs[system.name] = _config(system, pipeline, configs, monitor)
    rows = read_rows(pipeline, dictionary_set, monitor)
    for system in pipeline.systems.values():
        if system.model == FREQUENT and not system.ensemble:
            _check_counts(system, rows[system.name], pipeline)
    for name, config in configs.items():
        if config.pseudo_labels and pipeline.systems[name].trains:
            _check_unlabeled(pipeline.systems[name], rows)
    _check_hardware_and_encoders(pipeline, configs, steps)
    return rows


def check_names(pipeline: Pipeline) -> None:
    """The checks that need no labelled file, no model and no network."""
    for name, weak in pipeline.weak.items():
        _check_weak(weak, f"{pipeline.path}, [weak.{name}]")
    for system in pipeline.systems.values():
        _check_data(system, pipeline)


def _check_weak(weak: WeakStep, place: str) -> None:
    try:
        find_inputs([dump for dump in weak.dumps if not is_remote(dump)], weak.lang, Monitor())
    except AcrowikiError as error:
        raise AcrowikiError(f"{place}: {error}") from None
    Settings(weak.lang, weak.ns, weak.max_occurrences, weak.recipe, tuple(weak.rules), weak.seed)


def _check_data(system: System, pipeline: Pipeline) -> None:
    place = pipeline.place_of(system)
    for member in system.ensemble:
        if not set(system.evaluate) <= set(pipeline.systems[member].evaluate):
            raise AcrowikiError(f"{place}: it averages {member}, so that must evaluate the same files.")
    if pipeline.counts_only and not system.trains:
        raise AcrowikiError(f"{place}: it trains nothing, so counts_only has no rows to count. Leave it out.")
    if system.trains and not system.labeled and not system.weak:
        raise AcrowikiError(f"{place}: there is nothing to train on. Give it labeled, weak or both.")
    if system.against and pipeline.systems[system.against].evaluate != system.evaluate:
        raise AcrowikiError(f"{place}: it is compared with {system.against}, so both must evaluate the same files.")
    for name, weak in pipeline.weak.items():
        if name in system.weak and system.ns and system.ns > weak.ns:
            raise AcrowikiError(
                f"{place}: it asks for W_{system.ns}, but [weak.{name}] has ns = {weak.ns}. Raise that one."
            )


def _check_counts(system: System, rows: SystemRows, pipeline: Pipeline) -> None:
    for name, examples in rows.evaluated.items():
        if not system.labeled and not system.weak and not any(example.counts for example in examples):
            raise AcrowikiError(
                f"{pipeline.place_of(system)}: there is nothing to count for {name}. Give it labeled, weak, or a "
                "dictionary with counts."
            )


def _config(system: System, pipeline: Pipeline, configs: Mapping[str, Config], monitor: Monitor) -> Config:
    """`configs` are those of the earlier systems."""
    if folder := pipeline.model_folder_of(system):
        earlier: Config | None = open_model(folder, monitor).config
    else:
        earlier = configs.get(system.model or system.init or "")
    if not system.model or not earlier:
        return choose_config(system.config, system.settings, earlier, pipeline.device, Monitor())
    if system.weak and not earlier.has_profiles:
        raise AcrowikiError(
            f"{pipeline.place_of(system)}: the model {system.model} has evidence = 0, so it would not read W. "
            "Train it with the config lexical, cpu or gpu, or with evidence = profiles."
        )
    return earlier


def _check_unlabeled(system: System, rows: Mapping[str, SystemRows]) -> None:
    evaluated: set[str] = set()
    for own in rows.values():
        for examples in own.evaluated.values():
            evaluated.update(example.sentence for example in examples)
    for path in locate_unlabeled(system.unlabeled, system.labeled):
        unlabeled = read_unlabeled(path, (), rows[system.name].dictionary_set, Monitor())
        if shared := sum(row.sentence in evaluated for row in unlabeled):
            raise AcrowikiError(
                f"{path}: {shared:,} of its sentences are also evaluated, and {system.name} would train on them with "
                "pseudo-labels. Give it other unlabeled rows, or set pseudo_labels to none."
            )


def _will_load_encoder(system: System, pipeline: Pipeline, steps: Steps) -> bool:
    if system.init or not system.trains:
        return False
    manifests = [MODEL.own_manifest(steps.model_folder(system.name, seed)) for seed in pipeline.seeds]
    return any(not manifest or (steps.force and not is_by_current_code(manifest)) for manifest in manifests)


def _check_hardware_and_encoders(pipeline: Pipeline, configs: Mapping[str, Config], steps: Steps) -> None:
    configs = {name: config for name, config in configs.items() if config.has_encoder}
    if not configs:
        return
    with needing_torch():
        from acrowiki.models.encoder.hardware import choose_device
        from acrowiki.models.encoder.network.loading import describe_encoder, require_mask

    choose_device(pipeline.device)
    for name, config in configs.items():
        if _will_load_encoder(pipeline.systems[name], pipeline, steps):
            for encoder in filter(None, (config.encoder, config.second_encoder)):
                describe_encoder(encoder, config)
            if config.adaptation_epochs or pipeline.systems[name].pretraining is not None:
                require_mask(config.encoder, config)
