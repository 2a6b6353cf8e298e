"""The config of a run, laid together from the defaults, a shipped file, the user's file and `--set`."""

import tomllib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from acrowiki.errors import AcrowikiError
from acrowiki.io.files import StrPath, read_toml
from acrowiki.io.locations import bundled
from acrowiki.models.config import ENCODERS, NETWORKS, NO_ENCODER, SHIPPED, Config
from acrowiki.models.config_checks import checked, make_config
from acrowiki.models.encoder.lazy_torch import needing_torch
from acrowiki.models.encoder.network.formats import FORMATS
from acrowiki.models.encoder.network.poolings import POOLINGS
from acrowiki.monitor import Monitor
from acrowiki.settings import unknown_name

_TABLES = _T5, _SECOND_STAGE, _PRETRAINING = "t5", "second_stage", "pretraining"
_TEACHER: dict[str, Any] = {"format": "substituted", "pooling": "span", "loss": "softmax"}
_FOR_FINE_TUNING = (
    "second_encoder head guided evidence calibration adaptation_epochs adversarial pseudo_labels fsdp".split()
)
_FIRST_STAGE_ONLY: dict[str, Any] = {"max_steps": None, "labeled_rows": None, "adaptation_epochs": 0}
_LARGE_CARD = 20 << 30
"""Bytes. A card sold as 24 GB reports somewhat less."""


@dataclass(frozen=True)
class _ConfigFile:
    """A file's checked settings, and those of each of its tables."""

    settings: dict[str, Any] = field(default_factory=dict)
    tables: dict[str, dict[str, Any]] = field(default_factory=dict)

    def table(self, name: str | None) -> dict[str, Any]:
        return self.tables.get(name or "", {})

    def with_table(self, name: str | None) -> dict[str, Any]:
        return self.settings | self.table(name)


def parse_value(text: str) -> Any:
    """The value in `--set KEY=VALUE`: TOML where it is that, and text otherwise."""
    if text in ("True", "False"):
        text = text.lower()
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except tomllib.TOMLDecodeError:
        try:
            return float(text)  # .5
        except ValueError:
            return text


def find_bundled(choice: StrPath, kind: str, *folder: str) -> Path:
    """A TOML file of the user's, or the one of this name in a folder of `pipelines/`."""
    shipped = {path.stem: path for path in sorted(bundled("pipelines", *folder).glob("*.toml"))}
    path = Path(choice).expanduser()
    if path.is_file() or path.suffix or len(path.parts) > 1:
        return path
    if path.name not in shipped:
        raise unknown_name(choice, path.name, shipped, f"such file, and no shipped {kind}")
    return shipped[path.name]


def _read(path: Path) -> _ConfigFile:
    values = read_toml(path)
    tables = {name: values.pop(name) for name in _TABLES if isinstance(values.get(name), dict)}
    for key in NETWORKS:
        encoder = values.get(key)
        if isinstance(encoder, str) and encoder not in ("", NO_ENCODER) and (path.parent / encoder).is_dir():
            values[key] = str(path.parent / encoder)
    settings = checked(values, path)
    return _ConfigFile(settings, {name: checked(table, f"{path}, [{name}]") for name, table in tables.items()})


def _shipped(name: str) -> _ConfigFile:
    return _read(bundled("pipelines", "configs", f"{name}.toml"))


def _own_file(choice: StrPath | None) -> _ConfigFile:
    """What lies over the base. A shipped config is its own base, so only its name does."""
    if choice is None:
        return _ConfigFile()
    if choice in SHIPPED and not Path(choice).is_file():
        return _ConfigFile({"base": choice})
    return _read(find_bundled(choice, "config", "configs"))


def load_config(
    choice: StrPath | None, changes: Mapping[str, Any], first_stage: Config | None = None, is_t5: bool = False
) -> Config:
    """Each layer lies over the last: the defaults, the base, a file of the user's own, and the changes."""
    changes = checked(changes, "--set")
    if first_stage:
        return _second_stage(_own_file(choice), changes, first_stage)
    table = _T5 if is_t5 else None
    own = _own_file(choice).with_table(table) | changes
    base = _shipped(own.get("base", "paper")).with_table(table)
    if "epochs" in own:  # the base's limit would silently cut them short
        base.pop("max_steps", None)
    return make_config(base | own)


def _second_stage(own_file: _ConfigFile, changes: dict[str, Any], first_stage: Config) -> Config:
    """It starts from the settings of the first, and keeps its encoder and head."""
    if changes.keys() & ENCODERS:
        raise AcrowikiError("--init goes on from a model's own encoder, so another cannot be named. Give one of them.")
    own = own_file.with_table(_SECOND_STAGE) | changes
    name = own.get("base", first_stage.base)
    base = _shipped(name)
    start = asdict(first_stage) if name == first_stage.base else base.settings
    if Config(**base.settings).has_encoder != first_stage.has_encoder and name != first_stage.base:
        raise AcrowikiError(
            f"--init goes on from a model of the config {first_stage.base}, which cannot become one of {name}, since "
            "only one of them has an encoder. Leave --config out, or train a new model without --init."
        )
    encoders = {key: getattr(first_stage, key) for key in ENCODERS}
    config = make_config(start | _FIRST_STAGE_ONLY | base.table(_SECOND_STAGE) | own | encoders)
    if _head_shape(config) != _head_shape(first_stage):
        raise AcrowikiError(
            f"--init goes on from a model's own head, which is {first_stage.head} with the pooling "
            f"{first_stage.pooling}. Keep those, or name the model with --encoder to give it a new head."
        )
    return config


def _head_shape(config: Config) -> tuple[str, int, int]:
    """Two configs with the same shape can share a head's weights."""
    pooling = POOLINGS[config.pooling]
    return config.head, pooling.width, pooling.token_scores


def load_pretraining_config(choice: StrPath | None, changes: Mapping[str, Any]) -> Config:
    """As `load_config`, by default on `simclad`, with each layer's [pretraining] table over it."""
    changes = checked(changes, "--set")
    own_file = _own_file(changes.get("base", "simclad") if choice is None else choice)
    own = own_file.with_table(_PRETRAINING) | changes
    base = _shipped(own.get("base", "paper"))
    if "epochs" in own_file.table(_PRETRAINING) | changes:
        base.settings.pop("max_steps", None)
    shipped = Config(**base.settings)
    if not shipped.has_encoder or FORMATS[shipped.format].is_causal:
        name = base.settings["base"]
        raise AcrowikiError(f"The config {name} has no encoder to pre-train. Leave --config out, or name another.")
    values = base.settings | _shipped("paper").table(_PRETRAINING) | base.table(_PRETRAINING) | own | _TEACHER
    return make_config({name: value for name, value in values.items() if name not in _FOR_FINE_TUNING})


def choose_config(
    choice: StrPath | None, changes: Mapping[str, Any], first_stage: Config | None, device: str | None, monitor: Monitor
) -> Config:
    """It can depend on the hardware and on the encoder's family, so this may import torch and ask the hub."""
    if first_stage:
        return load_config(choice, changes, first_stage)
    if choice is None and "base" not in changes:
        choice = suited_config(device, monitor)
    config = load_config(choice, changes)
    for_t5 = load_config(choice, changes, is_t5=True)
    if config == for_t5:
        return config
    with needing_torch():
        from acrowiki.models.encoder.network.encoders import family_of
        from acrowiki.models.encoder.network.loading import describe_encoder
    return for_t5 if family_of(describe_encoder(config.encoder, config)).is_t5 else config


def suited_config(device: str | None, monitor: Monitor) -> str:
    """Give the name of the shipped config for this hardware."""
    with needing_torch():
        from acrowiki.models.encoder.hardware import card_memory
    memory = card_memory(device)
    name = "gpu" if memory >= _LARGE_CARD else "cpu"
    cause = f"the CUDA card has {memory / 2**30:.0f} GB" if memory else "no CUDA card is in use"
    monitor.notice(f"Config: {name}, since {cause}. --config names another.")
    return name
