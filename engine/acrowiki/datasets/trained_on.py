"""What a model folder records of its data. It is read here, below `model`, since `evaluate` needs no torch."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from acrowiki.datasets.lookup import write_lookup
from acrowiki.dictionary.read import Dictionary
from acrowiki.io.files import StrPath, read_json, write_json
from acrowiki.io.hub import HubFiles, downloaded, is_hub_name
from acrowiki.io.outputs.folders import OutputKind
from acrowiki.monitor import Monitor

DICTIONARIES_FILE = "dictionaries.json"
MODEL = OutputKind("acrowiki-model", 3, "model.json", "a trained model", "train", "the model that it holds")
ON_THE_HUB = HubFiles("model", MODEL.manifest, wanted=["*"], unwanted=[".*"])


@dataclass(frozen=True)
class TrainedOn:
    dictionaries: Sequence[Dictionary]
    seen: Mapping[str, Iterable[str]]
    """For each dictionary, the acronyms that had a training example."""
    long_forms: frozenset[str]
    """Those that had one, folded."""


def locate_model(choice: StrPath, monitor: Monitor) -> Path:
    """Give the folder that MODEL stands for: itself, or for a name on the Hugging Face Hub its download."""
    if is_hub_name(choice):
        return downloaded(str(choice), ON_THE_HUB, "Check the folder's path, or the name and the connection.", monitor)
    return Path(choice).expanduser()


def write_trained_on(trained_on: TrainedOn, folder: Path) -> None:
    entries = [
        vars(dictionary) | {"seen": sorted(trained_on.seen.get(dictionary.name, ()))}
        for dictionary in trained_on.dictionaries
    ]
    write_json(folder / DICTIONARIES_FILE, {"dictionaries": entries, "long_forms": sorted(trained_on.long_forms)})
    write_lookup(trained_on.dictionaries, trained_on.long_forms, folder)


def read_trained_on(folder: Path) -> TrainedOn:
    MODEL.check_files(folder, MODEL.read_manifest(folder), [DICTIONARIES_FILE])
    saved = read_json(folder / DICTIONARIES_FILE)
    entries: list[dict[str, Any]] = saved["dictionaries"]
    return TrainedOn(
        [
            Dictionary(
                entry["name"],
                {key: tuple(forms) for key, forms in entry["candidates"].items()},
                entry["licence"],
                entry.get("counts", {}),
            )
            for entry in entries
        ],
        {entry["name"]: frozenset(entry["seen"]) for entry in entries},
        frozenset(saved["long_forms"]),
    )
