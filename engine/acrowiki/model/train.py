"""`train`: check the settings and the data, then hand over to the part that needs torch."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from acrowiki.errors import AcrowikiError
from acrowiki.examples.mixture import read_mixture
from acrowiki.examples.shelf import Shelf
from acrowiki.files import StrPath, as_list
from acrowiki.model.choose import choose_config
from acrowiki.model.config import checked
from acrowiki.model.folder import WITHOUT_EXAMPLES, needing_torch, open_model
from acrowiki.model.plan import Plan
from acrowiki.monitor import Monitor

_SHOWN = 5


@dataclass(frozen=True)
class TrainedModel:
    """A finished model folder. docs/training.md describes the manifest."""

    folder: Path
    manifest: Mapping[str, Any]


class _Silent(Monitor):
    def notice(self, text: str) -> None:
        pass

    warning = notice


def _describe_lacking(lacking: Sequence[tuple[str, str, str]], folder: Path) -> str:
    some = "; ".join(f"{acronym} = {form.strip()}" for _, acronym, form in lacking[:: -(-len(lacking) // _SHOWN)])
    listed = f" {folder / WITHOUT_EXAMPLES} will list them all." * (len(lacking) > _SHOWN)
    return f"Candidates with no example, even of a twin: {len(lacking):,} ({some}{'; ...' * bool(listed)}).{listed}"


def is_first_process() -> bool:
    """Under torchrun, only this one speaks and writes."""
    return os.environ.get("WORLD_SIZE", "1") == "1" or os.environ.get("RANK", "0") == "0"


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
    device: str | None = None,
    seed: int = 0,
    monitor: Monitor | None = None,
) -> TrainedModel:
    """Train a model on L+W_k. The arguments are the options of `acrowiki train`; `settings` is its `--set`.

    The same call resumes an unfinished run, and does nothing for a finished one. Under torchrun, the
    manifest is empty in every process but the first.
    """
    monitor = (monitor or Monitor()) if is_first_process() else _Silent()
    if type(seed) is not int or seed < 0:
        raise AcrowikiError(f"--seed is {seed!r}, but must be a whole number of at least 0.")
    changes = dict(settings or {})
    if encoder is not None:
        changes |= checked({"encoder": os.path.expanduser(encoder)}, "--encoder")  # noqa: PTH111 (a hub name keeps its /)
    if epochs is not None:
        changes |= checked({"epochs": epochs}, "--epochs")
    folder, first_stage = Path(out).expanduser(), None if init is None else open_model(init)
    changes = checked(changes, "--set")
    shelf = Shelf(first_stage.trained_on.dictionaries if first_stage else ())
    mixture = read_mixture(as_list(labeled), as_list(weak), ns, as_list(dictionaries), valid, shelf, monitor)
    chosen = choose_config(config, changes, first_stage.config if first_stage else None, device, monitor)
    if folder.resolve() == (first_stage.folder if first_stage else Path(chosen.encoder)).resolve():
        raise AcrowikiError(f"{folder}: training starts from this folder, so cannot replace it. Choose another --out.")
    mixture = mixture.with_labeled_rows(chosen.labeled_rows, seed)
    can_borrow = mixture.weak and chosen.weak_negatives == "covered"
    if not can_borrow and all(len(example.candidates) < 2 for example in mixture.training):
        raise AcrowikiError(
            "Every training example has one candidate, so there is no choice to learn. Use a dictionary in which "
            "some of their acronyms have several long forms."
        )
    monitor.notice(mixture.table())
    mixture = mixture.with_calibration(chosen.calibration)
    if mixture.calibration and not mixture.valid:
        monitor.notice(f"Calibration: {len(mixture.calibration):,} of these rows are held out, to learn confidence.")
    if lacking := mixture.without_examples():
        monitor.notice(_describe_lacking(lacking, folder))
    if mixture.valid:
        monitor.notice(f"Validation: {len(mixture.valid):,} more rows, which are not trained on.")
    with needing_torch():
        from acrowiki.model.fit import fit
    return TrainedModel(folder, fit(Plan(chosen, mixture, seed, first_stage, folder), device, monitor))
