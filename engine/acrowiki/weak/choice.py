"""From what the user typed for `--dump` and `--out` to files, one of Wikimedia's dumps, and a folder."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from acrowiki.errors import AcrowikiError
from acrowiki.io.files import StrPath
from acrowiki.io.outputs.staging import WORK
from acrowiki.monitor import Monitor
from acrowiki.sources.inputs import Input, Patterns, find_inputs
from acrowiki.sources.wiki_names import wiki_of
from acrowiki.sources.wikimedia.cache import (
    DATE,
    Dump,
    load_listing,
    newest_downloaded,
    save_listing,
    spellings,
)
from acrowiki.sources.wikimedia.dates import LATEST, dated_dump, latest_or_known_dump, release_date

_UNFINISHED_LATEST = "latest.json"
_SCANNED = "dump.json"


@dataclass(frozen=True)
class ChosenSources:
    """What a run reads, and the folder that it writes."""

    lang: str
    paths: Sequence[StrPath]
    """As they were named."""
    files: list[Input]
    dump: Dump | None
    folder: Path
    is_latest: bool
    is_default: bool
    """Whether the user named no source."""

    def begin(self) -> None:
        """Until `finish`, `latest` means this dump for this folder."""
        if self.dump and self.is_latest:
            save_listing(self.dump, self.folder / WORK / _UNFINISHED_LATEST)

    def finish(self) -> None:
        """The dump's listing stays, so that the folder can be sampled again with no cache and no server."""
        if self.dump:
            save_listing(self.dump, self.folder / WORK / _SCANNED)
            release_date(self.dump)
        else:
            (self.folder / WORK / _SCANNED).unlink(missing_ok=True)
        (self.folder / WORK / _UNFINISHED_LATEST).unlink(missing_ok=True)


def choose_sources(
    given: Sequence[StrPath], exclude: Patterns, lang: str, out: StrPath | None, mirror: str | None, monitor: Monitor
) -> ChosenSources:
    wiki = wiki_of(lang)
    paths = [source for source in given if not is_remote(source)]
    asked = sorted({str(source) for source in given if is_remote(source)})
    if len({date if date == LATEST else min(spellings(date)) for date in asked}) > 1:
        raise AcrowikiError(
            f"--dump {' and --dump '.join(asked)} hold the same pages, so their mentions would count twice. "
            "Give one of them."
        )
    if mirror and not asked:
        monitor.warning("--mirror is not used, since nothing is downloaded without --dump latest or --dump DATE.")
    dump = None
    if not given:
        dump = newest_downloaded(wiki)
        if not dump:
            paths = ["sample"]
    files = sorted(find_inputs(paths, lang, monitor, exclude), key=lambda entry: entry.fingerprint)

    def folder_for(dump: Dump | None) -> Path:
        if out is not None:
            return Path(out).expanduser()
        return Path("data", lang, _source_name(paths, dump))

    if asked:
        folders = [folder_for(None)] if out is not None else sorted(Path("data", lang).glob("*"))
        scanned = _listings(folders, _SCANNED, wiki, folder_for)
        if asked == [LATEST]:
            unfinished = _listings(folders, _UNFINISHED_LATEST, wiki, folder_for)
            dump = latest_or_known_dump(wiki, mirror, monitor, unfinished[-1] if unfinished else None, scanned)
        else:
            dump = dated_dump(wiki, asked[-1], mirror, monitor, scanned)
    if dump:  # a file named twice is read once
        parts = {(dump.folder / part.name).resolve() for part in dump.parts}
        files = [entry for entry in files if entry.path not in parts]
    return ChosenSources(lang, paths, files, dump, folder_for(dump), is_latest=asked == [LATEST], is_default=not given)


def is_remote(source: StrPath) -> bool:
    """A file named like a date is still that file. One named `latest` is written `./latest`."""
    return isinstance(source, str) and (
        source == LATEST or (bool(DATE.fullmatch(source)) and not Path(source).exists())
    )


def _listings(folders: Sequence[Path], name: str, wiki: str, folder_for: Callable[[Dump], Path]) -> list[Dump]:
    """Those that this same command left."""
    found = ((folder, load_listing(folder / WORK / name)) for folder in folders)
    return [dump for folder, dump in found if dump and dump.wiki == wiki and folder_for(dump) == folder]


def _source_name(paths: Sequence[StrPath], dump: Dump | None) -> str:
    names = sorted({"stdin" if str(path) == "-" else Path(path).resolve().name for path in paths})
    if dump:
        names.insert(0, dump.name)
    name = re.sub(r"(\.(xml|jsonl?|txt|parquet|bz2|gz|xz|zst))+$", "", names[0]) or "text"
    if name == "sample" and "sample" not in paths:
        name = "sample-file"  # the bundled sample's rows never land among real ones
    if len(names) > 1:
        name += f"-and-{len(names) - 1}-more"
    return name
