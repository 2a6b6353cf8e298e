"""`learn`: mine a dictionary, build weak data and train, with the settings that suit the source."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from acrowiki.datasets.trained_on import MODEL
from acrowiki.dictionary.choose import MINED, asks_for_mining
from acrowiki.errors import AcrowikiError
from acrowiki.io.files import StrPath, as_list
from acrowiki.io.outputs.overwriting import refusal
from acrowiki.learn.source import detect_language, suited_settings
from acrowiki.models.config import Config
from acrowiki.models.config_files import choose_config
from acrowiki.models.encoder.lazy_torch import needing_torch
from acrowiki.models.folder import METRICS
from acrowiki.models.origin import origin_of, stored_origin
from acrowiki.models.train import train
from acrowiki.monitor import Monitor
from acrowiki.shards.views import query
from acrowiki.weak.build import WeakData, build_weak_data

MOST_EXAMPLES = 1_000_000
"""That training holds in memory. Where there are more, each meaning gives fewer."""


@dataclass(frozen=True)
class LearnedModel:
    """A model from `learn`, and the weak data that it was trained on."""

    folder: Path
    manifest: Mapping[str, Any]
    data: WeakData
    """It lies beside the model, since a model may be shared, and the data holds the source's sentences."""

    @property
    def accuracy(self) -> float | None:
        """The share of held-out real uses that were answered rightly. None if too few could be tested."""
        figure = self.manifest.get("held_out", {}).get("accuracy")
        return float(figure["share"]) if figure else None


def learn(
    sources: StrPath | Sequence[StrPath],
    *,
    out: StrPath,
    lang: str | None = None,
    dictionaries: StrPath | Sequence[StrPath] = (),
    config: StrPath = "lexical",
    exclude: str | Sequence[str] = (),
    workers: int | None = None,
    mirror: str | None = None,
    language_file: StrPath | None = None,
    force: bool = False,
    monitor: Monitor | None = None,
) -> LearnedModel:
    """Learn the acronyms of `sources`. The arguments are the options of `acrowiki learn`. The same call resumes."""
    monitor = monitor or Monitor()
    sources = as_list(sources)
    if not sources:
        raise AcrowikiError("There is nothing to learn from. Name a folder of documents, a dump, or latest.")
    if any(str(source) == "-" for source in sources):
        raise AcrowikiError("Standard input can be read only once, and learn reads twice. Save the text to a file.")
    folder = Path(out).expanduser()
    data_folder = _beside(folder)
    chosen = _usable_config(config, monitor)
    _check_model_folder(folder, data_folder, config, chosen, force)
    lang = lang or detect_language(sources, exclude, monitor)
    data = build_weak_data(
        lang=lang,
        dumps=sources,
        exclude=exclude,
        dictionaries=[*(choice for choice in as_list(dictionaries) if not asks_for_mining(choice)), MINED],
        merge=True,
        out=data_folder,
        workers=workers,
        mirror=mirror,
        language_file=language_file,
        force=force,
        monitor=monitor,
        **suited_settings(sources, lang, exclude)._asdict(),
    )
    if not data.rows:
        raise AcrowikiError(
            f"No model was trained, since no sentence of the source gave an example. Check that it is in {lang!r}, "
            "or add documents that spell their acronyms out. `acrowiki sentences` shows what was searched."
        )
    ns = _ns_that_fits(data, monitor)
    model = train(weak=data.folder, ns=ns, config=config, out=folder, force=force, monitor=monitor)
    return LearnedModel(model.folder, model.manifest, data)


def _beside(model: Path) -> Path:
    """The folder for the weak data: models/team-data for models/team."""
    if model.name in ("", ".."):
        model = model.resolve()
    return model.parent / f"{model.name}-data"


def _usable_config(choice: StrPath, monitor: Monitor) -> Config:
    """A wrong name, or a lack of torch, is reported before the hours that a scan may take."""
    config = choose_config(choice, {}, first_stage=None, device=None, monitor=monitor)
    if config.has_encoder or config.language_model:
        with needing_torch():
            import acrowiki.models.encoder.training.run  # noqa: F401
    return config


def _check_model_folder(folder: Path, data_folder: Path, choice: StrPath, config: Config, force: bool) -> None:
    """Refuse now a folder that `train` would refuse, and a model whose sources can no longer be compared."""
    with MODEL.claim(folder, force, unfinished=[METRICS]):
        manifest = MODEL.own_manifest(folder)
    if force or not manifest:
        return
    MODEL.refuse_another_origin(folder, origin_of(folder, choice, config, data_folder), stored_origin(manifest))
    if not data_folder.is_dir():
        raise refusal(folder, f"only {data_folder}, which has gone, knew its sources", f"it, and lose {MODEL.content}")


def _ns_that_fits(data: WeakData, monitor: Monitor) -> int | None:
    """The most examples of one meaning with which all fit into `MOST_EXAMPLES`. None if no limit is needed."""
    collected = data.manifest["settings"]["ns"]
    sql = f"SELECT if(status = 'frequent', {collected}, kept) AS size, count(*) FROM long_forms GROUP BY 1"
    meanings_by_size = [tuple(row.values()) for row in query(data.folder, sql).to_pylist()]

    def examples(ns: int) -> int:
        return int(sum(min(size, ns) * meanings for size, meanings in meanings_by_size))

    if examples(collected) <= MOST_EXAMPLES:
        return None
    ns = max((ns for ns in range(1, collected) if examples(ns) <= MOST_EXAMPLES), default=1)
    monitor.notice(f"To bound memory, training takes at most {ns} of each meaning's examples.")
    return ns
