"""`train` and `pretrain`: check the settings and the data, then hand over to the part that needs torch."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from acrowiki.datasets.dictionary_set import DictionarySet
from acrowiki.datasets.mixture import Mixture, describe_source, read_mixture
from acrowiki.datasets.trained_on import MODEL
from acrowiki.datasets.unlabeled import locate_unlabeled, read_unlabeled
from acrowiki.errors import AcrowikiError
from acrowiki.io.files import StrPath, as_list
from acrowiki.models.card import describe_if_at_chance
from acrowiki.models.config_checks import checked
from acrowiki.models.config_files import choose_config, load_pretraining_config
from acrowiki.models.encoder.lazy_torch import needing_torch
from acrowiki.models.encoder.training.losses import LOSSES
from acrowiki.models.folder import ENCODER, WITHOUT_EXAMPLES, open_model
from acrowiki.models.general.name import is_general
from acrowiki.models.lexical.train import train_without_encoder
from acrowiki.models.origin import origin_of
from acrowiki.models.plan import Plan
from acrowiki.monitor import Monitor, Silent

_SHOWN = 5
_WITHOUT_ENCODER = {"base", "encoder", "evidence", "labeled_rows", "language_model", "calibration"}
"""The settings that matter to such a model."""
_AFTER_CHANCE = (
    "Train for more epochs, or on more examples. For a short run, use --config cpu, or for a T5 --config paper-cpu."
)


@dataclass(frozen=True)
class TrainedModel:
    """The finished folder of a model, or of a pre-trained encoder. docs/training.md describes the manifest."""

    folder: Path
    manifest: Mapping[str, Any]


def _describe_lacking(lacking: Sequence[tuple[str, str, str]], folder: Path) -> str:
    some = "; ".join(f"{acronym} = {form.strip()}" for _, acronym, form in lacking[:: -(-len(lacking) // _SHOWN)])
    count = f"Long forms with no example: {len(lacking):,}"
    if len(lacking) <= _SHOWN:
        return f"{count} ({some})."
    return f"{count} ({some}; ...). {folder / WITHOUT_EXAMPLES} will list them all."


def _own_monitor(monitor: Monitor | None) -> Monitor:
    """Under torchrun, only the first process speaks."""
    if os.environ.get("WORLD_SIZE", "1") != "1" and os.environ.get("RANK", "0") != "0":
        return Silent()
    return monitor or Monitor()


def train(
    *,
    out: StrPath,
    labeled: StrPath | Sequence[StrPath] = (),
    weak: StrPath | Sequence[StrPath] = (),
    ns: int | None = None,
    dictionaries: StrPath | Sequence[StrPath] = (),
    config: StrPath | None = None,
    settings: Mapping[str, Any] | None = None,
    encoder: StrPath | None = None,
    init: StrPath | None = None,
    epochs: int | None = None,
    valid: StrPath | float | None = None,
    unlabeled: StrPath | Sequence[StrPath] = (),
    device: str | None = None,
    seed: int = 0,
    force: bool = False,
    monitor: Monitor | None = None,
) -> TrainedModel:
    """Train a model. The arguments are the options of `acrowiki train`; `settings` is its `--set`.

    The same call resumes an unfinished run, and does nothing for a finished one unless it has `force`. Under
    torchrun, the manifest is empty in every process but the first.
    """
    monitor = _own_monitor(monitor)
    changes = _changes(settings, encoder, epochs, seed)
    if is_general(init):
        raise AcrowikiError("--init takes a trained model's folder. To join general with data, use --config general.")
    first_stage = None if init is None else open_model(init, monitor)
    dictionary_set = DictionarySet(first_stage.trained_on.dictionaries if first_stage else ())
    mixture = read_mixture(as_list(labeled), as_list(weak), ns, as_list(dictionaries), valid, dictionary_set, monitor)
    chosen = choose_config(config, changes, first_stage.config if first_stage else None, device, monitor)
    if not chosen.has_encoder and (ignored := sorted(changes.keys() - _WITHOUT_ENCODER)):
        monitor.warning(f"These settings are for an encoder, and this model has none: {', '.join(ignored)}.")
    if chosen.pseudo_labels:
        paths = locate_unlabeled(as_list(unlabeled), as_list(labeled))
        mixture = _with_unlabeled(mixture, paths, dictionary_set, monitor)
    elif unlabeled:
        raise AcrowikiError("--unlabeled is for pseudo-labels. Add --config bert-mt, or --set pseudo_labels=0.95.")
    folder = Path(out).expanduser()
    origin = origin_of(folder, config, chosen, labeled, weak, unlabeled, first_stage.folder if first_stage else ())
    return _carry_out(Plan(chosen, mixture, seed, first_stage, folder, MODEL, origin, force), device, monitor)


def pretrain(
    *,
    out: StrPath,
    labeled: StrPath | Sequence[StrPath] = (),
    weak: StrPath | Sequence[StrPath] = (),
    ns: int | None = None,
    dictionaries: StrPath | Sequence[StrPath] = (),
    config: StrPath | None = None,
    settings: Mapping[str, Any] | None = None,
    encoder: StrPath | None = None,
    init: StrPath | None = None,
    epochs: int | None = None,
    valid: StrPath | float | None = None,
    device: str | None = None,
    seed: int = 0,
    force: bool = False,
    monitor: Monitor | None = None,
) -> TrainedModel:
    """SimCLAD's pre-training, with the arguments of `train`. It writes a folder for that one's `encoder`.

    `init` is an earlier such folder, or a model, to start from.
    """
    monitor = _own_monitor(monitor)
    if init is not None and encoder is not None:
        raise AcrowikiError("--init and --encoder both name the encoder to start from. Give one of them.")
    if init is not None and not ENCODER.own_manifest(Path(init).expanduser()):
        init = open_model(init, monitor).folder
    changes = _changes(settings, encoder if init is None else init, epochs, seed)
    chosen = load_pretraining_config(config, changes)
    if ignored := [name for name, value in changes.items() if getattr(chosen, name) != value]:
        monitor.warning(f"These settings are for train, and do nothing in pretrain: {', '.join(ignored)}.")
    mixture = read_mixture(as_list(labeled), as_list(weak), ns, as_list(dictionaries), valid, DictionarySet(), monitor)
    folder = Path(out).expanduser()
    origin = origin_of(folder, config, chosen, labeled, weak, init or ())
    return _carry_out(Plan(chosen, mixture, seed, None, folder, ENCODER, origin, force), device, monitor)


def _with_unlabeled(mixture: Mixture, paths: list[Path], dictionary_set: DictionarySet, monitor: Monitor) -> Mixture:
    known = [*mixture.training, *mixture.valid]
    files = {path: read_unlabeled(path, known, dictionary_set, monitor) for path in paths}
    rows = [row for own in files.values() for row in own]
    sources = [describe_source(path, "unlabeled", own, Monitor()) for path, own in files.items()]
    if rows:
        monitor.notice(f"Unlabelled: {len(rows):,} rows of {', '.join(map(str, paths))}, for pseudo-labels.")
    else:
        monitor.warning("There are no unlabelled rows, so no pseudo-labels. Name a file of some with --unlabeled.")
    return replace(mixture, unlabeled=rows, sources=[*mixture.sources, *sources])


def _changes(
    settings: Mapping[str, Any] | None, encoder: StrPath | None, epochs: int | None, seed: int
) -> dict[str, Any]:
    if type(seed) is not int or seed < 0:
        raise AcrowikiError(f"--seed is {seed!r}, but must be a whole number of at least 0.")
    changes = dict(settings or {})
    if encoder is not None:
        changes |= checked({"encoder": os.path.expanduser(encoder)}, "--encoder")  # noqa: PTH111 (a hub name keeps its /)
    if epochs is not None:
        changes |= checked({"epochs": epochs}, "--epochs")
    return checked(changes, "--set")


def _carry_out(plan: Plan, device: str | None, monitor: Monitor) -> TrainedModel:
    config = plan.config
    folder = plan.out
    if folder.resolve() in (
        Path(source).resolve() for source in filter(None, (plan.source, config.second_encoder, config.language_model))
    ):
        raise AcrowikiError(f"{folder}: training starts from this folder, so cannot replace it. Choose another --out.")
    mixture = plan.mixture.with_labeled_rows(config.labeled_rows, plan.seed)
    if not config.has_profiles:
        mixture = replace(mixture, frequent=())
    can_borrow = mixture.weak and config.weak_negatives == "covered"
    if config.has_encoder and not can_borrow and all(len(example.candidates) < 2 for example in mixture.training):
        raise AcrowikiError(
            "Every training example has one candidate, so there is no choice to learn. Use a dictionary in which "
            "some of their acronyms have several long forms."
        )
    monitor.notice(mixture.table())
    if config.has_encoder and plan.kind is MODEL and not LOSSES[config.loss].right_alone:
        mixture = mixture.with_choices_only()
        if mixture.spared:
            monitor.notice(
                f"{len(mixture.spared):,} weak examples have a single candidate, and so teach an encoder nothing. "
                f"It is trained on the other {len(mixture.training):,} examples."
            )
    if config.has_encoder:
        mixture = mixture.with_calibration(config.calibration)
    if mixture.calibration and not mixture.valid:
        monitor.notice(f"Calibration: {len(mixture.calibration):,} of these rows are held out, to learn confidence.")
    if plan.kind is MODEL and (lacking := mixture.without_examples()):
        monitor.notice(_describe_lacking(lacking, folder))
    if mixture.valid:
        monitor.notice(f"Validation: {len(mixture.valid):,} more rows, which are not trained on.")
    plan = replace(plan, mixture=mixture)
    if not config.has_encoder:
        return TrainedModel(folder, {} if isinstance(monitor, Silent) else train_without_encoder(plan, device, monitor))
    with needing_torch():
        from acrowiki.models.encoder.training.run import run_plan
    manifest = run_plan(plan, device, monitor)
    if at_chance := describe_if_at_chance(manifest):
        monitor.warning(f"{folder}: {at_chance} {_AFTER_CHANCE}")
    return TrainedModel(folder, manifest)
