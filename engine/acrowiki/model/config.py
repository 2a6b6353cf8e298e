"""How a model is trained: a config file, with the user's changes, checked."""

import difflib
import math
import tomllib
from collections.abc import Callable, Collection, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from acrowiki.errors import AcrowikiError
from acrowiki.files import StrPath, read_toml
from acrowiki.locations import bundled

SHIPPED = "paper", "cpu", "gpu", "roberta", "scibert", "hdbert", "bert-mt", "simclad"
_TABLES = _T5, _SECOND_STAGE, _PRETRAINING = "t5", "second_stage", "pretraining"
ENCODERS = "encoder", "second_encoder"
_Check = tuple[Callable[[Any], bool], str]


@dataclass(frozen=True)
class Config:
    """docs/models.md explains each setting, and pipelines/configs/paper.toml gives its default.

    A saved model that lacks a setting takes the paper's value, so a new setting's must change nothing.
    """

    base: str
    encoder: str
    second_encoder: str | None
    format: str
    pooling: str
    head: str
    loss: str
    temperature: float
    contrastive_weight: float
    window: int
    layers: int | None
    trained_layers: int | None
    twins: str
    negatives: int | None
    balanced: bool
    labeled_rows: int | None
    weak_negatives: str
    weak_weight: float
    evidence: float
    calibration: int
    adaptation_epochs: int
    adversarial: float
    pseudo_labels: float | None
    learning_rate: float
    head_learning_rate: float | None
    schedule: str
    warm_up: float
    clipping: float | None
    batch_size: int
    dropout: float
    epochs: int | None
    max_steps: int | None
    precision: str
    accumulation: int
    gradient_checkpointing: bool
    checkpoint_seconds: float

    def __post_init__(self) -> None:
        if self.format == "masked" and self.pooling == "first":
            raise AcrowikiError(
                "In the masked format the first token sees no candidate, so pooling cannot be first. "
                "Add --set pooling=span, or choose another format."
            )

        if (self.format == "masked" or self.pooling == "span+sum") and not self.scores_tokens:
            raise AcrowikiError(
                "The masked format and the pooling span+sum score each token, which needs one encoder, a linear head, "
                "a span's pooling, and no contrastive loss. Use --set format=substituted --set pooling=joined."
            )

    @property
    def scores_tokens(self) -> bool:
        """Whether the head reads each token of the candidate, rather than its pooled features."""
        is_plain = self.head == "linear" and self.loss != "contrastive" and not self.second_encoder
        return is_plain and self.pooling in ("span", "span+sum")

    def deciding(self) -> dict[str, Any]:
        """The settings that decide what is learned, where they differ from the paper's. A run may resume with
        other values for the rest."""
        free, paper = ("accumulation", "gradient_checkpointing", "checkpoint_seconds"), asdict(load_config(None, {}))
        return {name: value for name, value in asdict(self).items() if name not in free and value != paper[name]}


def _among(*values: str) -> _Check:
    return lambda value: value in values, f"one of {', '.join(values)}"


def _number(fits: Callable[[float], bool], limits: str) -> _Check:
    return lambda value: type(value) in (int, float) and math.isfinite(value) and fits(value), f"a number {limits}"


def _whole(least: int) -> _Check:
    return lambda value: type(value) is int and value >= least, f"a whole number of at least {least}"


_ENCODER: _Check = (lambda value: isinstance(value, str) and bool(value.strip()), "a hub name or a folder")
_FLAG: _Check = (lambda value: type(value) is bool, "true or false")
_POSITIVE, _NOT_NEGATIVE = (
    _number(lambda value: value > 0, "above 0"),
    _number(lambda value: value >= 0, "of at least 0"),
)
_CHECKS: dict[str, _Check] = {
    "base": _among(*SHIPPED),
    "encoder": _ENCODER,
    "second_encoder": _ENCODER,
    "format": _among("pair", "substituted", "masked"),
    "pooling": _among("first", "span", "span+sum", "joined"),
    "head": _among("linear", "mlp"),
    "loss": _among("binary", "softmax", "contrastive"),
    "temperature": _POSITIVE,
    "contrastive_weight": _number(lambda share: 0 <= share < 1, "from 0 to under 1"),
    "window": _whole(1),
    "layers": _whole(1),
    "trained_layers": _whole(1),
    "twins": _among("apart", "merged"),
    "negatives": _whole(1),
    "balanced": _FLAG,
    "labeled_rows": _whole(1),
    "weak_negatives": _among("all", "covered"),
    "weak_weight": _NOT_NEGATIVE,
    "evidence": _NOT_NEGATIVE,
    "calibration": _whole(0),
    "adaptation_epochs": _whole(0),
    "adversarial": _NOT_NEGATIVE,
    "pseudo_labels": _number(lambda share: 0 < share <= 1, "above 0 and at most 1"),
    "learning_rate": _POSITIVE,
    "head_learning_rate": _POSITIVE,
    "schedule": _among("constant", "linear"),
    "warm_up": _number(lambda share: 0 <= share < 1, "from 0 to under 1"),
    "clipping": _POSITIVE,
    "batch_size": _whole(1),
    "dropout": _number(lambda share: 0 <= share < 1, "from 0 to under 1"),
    "epochs": _whole(1),
    "max_steps": _whole(0),
    "precision": _among("auto", "bf16", "fp32"),
    "accumulation": _whole(1),
    "gradient_checkpointing": _FLAG,
    "checkpoint_seconds": _NOT_NEGATIVE,
}
_WORD_FOR_NONE = {
    **dict.fromkeys(("layers", "trained_layers", "negatives", "labeled_rows"), "all"),
    **dict.fromkeys(("clipping", "max_steps", "second_encoder", "pseudo_labels"), "none"),
    "head_learning_rate": "same",
    "epochs": "auto",
}
SETTINGS = tuple(_CHECKS)
_WIDER = "span+sum", "joined"
"""Poolings that change the shape of the head."""
_TEACHER: dict[str, Any] = {"format": "substituted", "pooling": "span", "loss": "softmax"}
_FOR_FINE_TUNING = "second_encoder head evidence calibration adaptation_epochs adversarial pseudo_labels".split()
_OTHER_NAMES = {"lr": "learning_rate", "steps": "max_steps", "gradient_accumulation_steps": "accumulation"}


def wording(name: str, value: Any) -> Any:
    """A setting's value as a user would write it."""
    return _WORD_FOR_NONE[name] if value is None else value


def parse_value(text: str) -> Any:
    """The value in `--set KEY=VALUE`: TOML where it is that, and text otherwise."""
    try:
        return tomllib.loads(f"value = {text.lower() if text in ('True', 'False') else text}")["value"]
    except tomllib.TOMLDecodeError:
        try:
            return float(text)  # .5
        except ValueError:
            return text


def unknown_name(place: object, name: str, known: Collection[str], kind: str = "setting") -> AcrowikiError:
    near = [_OTHER_NAMES[name]] if _OTHER_NAMES.get(name) in known else difflib.get_close_matches(name, known, 1)
    return AcrowikiError(
        f"{place}: there is no {kind} {name!r}."
        + (f" Did you mean {near[0]!r}?" if near else "")
        + f" Choose among: {', '.join(known) or '(there are none)'}."
    )


def checked(values: Mapping[str, Any], place: object) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, value in values.items():
        if name not in _CHECKS:
            raise unknown_name(place, name, SETTINGS)
        (fits, wanted), word = _CHECKS[name], _WORD_FOR_NONE.get(name)
        if word and value in (word, "none", None):
            found[name] = None
        elif fits(value):
            found[name] = value
        else:
            wanted += f", or {word}" if word else ""
            raise AcrowikiError(f"{place}: {name} is {value!r}, but must be {wanted}. Correct it there.")
    return found


def find_bundled(choice: StrPath, kind: str, *folder: str) -> Path:
    """A TOML file of the user's, or the one of this name in a folder of `pipelines/`."""
    shipped = {path.stem: path for path in sorted(bundled("pipelines", *folder).glob("*.toml"))}
    path = Path(choice).expanduser()
    if path.is_file() or path.suffix or len(path.parts) > 1:
        return path
    if path.name not in shipped:
        raise unknown_name(choice, path.name, shipped, f"such file, and no shipped {kind}")
    return shipped[path.name]


def _read(path: Path) -> dict[str | None, dict[str, Any]]:
    """A file's settings under None, and those of each of its tables."""
    values = read_toml(path)
    tables: dict[str, Any] = {name: values.pop(name) if isinstance(values.get(name), dict) else {} for name in _TABLES}
    for key in ENCODERS:
        if isinstance(encoder := values.get(key), str) and encoder and (path.parent / encoder).is_dir():
            values[key] = str(path.parent / encoder)
    return {None: checked(values, path)} | {name: checked(tables[name], f"{path}, [{name}]") for name in _TABLES}


def _shipped(name: str) -> dict[str | None, dict[str, Any]]:
    return _read(bundled("pipelines", "configs", f"{name}.toml"))


def saved_config(settings: Mapping[str, Any], place: Path) -> Config:
    return Config(**_shipped("paper")[None] | checked(settings, place))


def load_config(
    choice: StrPath | None, changes: Mapping[str, Any], first_stage: Config | None = None, is_t5: bool = False
) -> Config:
    """Each layer lies over the last: `paper`, the base, a file of the user's own, and the changes.

    A second stage starts from the settings of the first, and keeps its encoder.
    """
    changes, table = checked(changes, "--set"), _SECOND_STAGE if first_stage else _T5 if is_t5 else None
    own = {None: {}, table: {}} if choice is None else _read(find_bundled(choice, "config", "configs"))
    name = changes.get("base") or own[None].get("base") or (first_stage.base if first_stage else "paper")
    base, values = _shipped(name), _shipped("paper")[None]
    if choice in SHIPPED and not Path(str(choice)).is_file():
        own = {None: {}, table: {}}
    if "epochs" in own[None] | own[table] | changes:  # the base's limit would silently cut them short
        base[None].pop("max_steps", None)
    if not first_stage:
        return Config(**values | base[None] | base[table] | own[None] | own[table] | changes)
    if changes.keys() & ENCODERS:
        raise AcrowikiError("--init goes on from a model's own encoder, so another cannot be named. Give one of them.")
    values |= vars(first_stage) if name == first_stage.base else base[None]
    values |= {"max_steps": None, "labeled_rows": None, "adaptation_epochs": 0} | base[table] | own[None] | own[table]
    config = Config(**values | changes | {key: getattr(first_stage, key) for key in ENCODERS})
    if (config.head, *map(config.pooling.__eq__, _WIDER)) != (
        first_stage.head,
        *map(first_stage.pooling.__eq__, _WIDER),
    ):
        raise AcrowikiError(
            f"--init goes on from a model's own head, which is {first_stage.head} with the pooling "
            f"{first_stage.pooling}. Keep those, or name the model with --encoder to give it a new head."
        )
    return config


def load_pretraining_config(choice: StrPath | None, changes: Mapping[str, Any]) -> Config:
    """As `load_config`, by default on `simclad`, with each layer's [pretraining] table over it."""
    changes, paper = checked(changes, "--set"), _shipped("paper")
    choice = changes.get("base", "simclad") if choice is None else choice
    own = _read(find_bundled(choice, "config", "configs"))
    base = _shipped(changes.get("base") or own[None].get("base") or "paper")
    if "epochs" in own[_PRETRAINING] | changes:
        base[None].pop("max_steps", None)
    ours = {} if choice in SHIPPED and not Path(str(choice)).is_file() else own[None] | own[_PRETRAINING]
    values = paper[None] | base[None] | paper[_PRETRAINING] | base[_PRETRAINING] | ours | changes
    return Config(**values | {key: paper[None][key] for key in _FOR_FINE_TUNING} | _TEACHER)
