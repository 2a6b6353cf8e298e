"""What a model was made from: its config, and the data that its command named."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from acrowiki.datasets.records import locate
from acrowiki.io.files import StrPath, as_list
from acrowiki.io.outputs.origin import NamedSource, Origin, marks_of, source_at
from acrowiki.models.config import Config


def origin_of(out: Path, config_choice: StrPath | None, config: Config, *data: StrPath | Sequence[StrPath]) -> Origin:
    """`config_choice` is what `--config` was given, and `data` what the options that name data or a model were."""
    config_name = config.base
    if config_choice is not None and Path(config_choice).expanduser().is_file():
        config_name = Path(config_choice).name
    paths = [path for given in data for choice in as_list(given) for path in locate(choice)]
    last_two_names = {"/".join(path.resolve().parts[1:][-2:]) for path in paths}
    return Origin(
        choices={"config": config_name, "base config": config.base},
        sources=[source_at(path, out) for path in paths],
        covered=marks_of(paths, out) | last_two_names,
    )


def stored_origin(manifest: Mapping[str, Any]) -> Origin:
    """A manifest that has no origin knows each source by the last two names of its path."""
    if "origin" in manifest:
        return Origin.from_json(manifest["origin"])
    names = [source["name"] for source in manifest["data"]["sources"] if source["role"] in ("labeled", "weak")]
    base = manifest["settings"]["base"]
    return Origin({"base config": base}, [NamedSource(name, [name]) for name in names])
