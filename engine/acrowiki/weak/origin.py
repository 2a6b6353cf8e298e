"""What a folder of weak data was made from, and claiming it only for a run that may replace it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from acrowiki.io.files import read_json, write_json
from acrowiki.io.outputs.origin import NamedSource, Origin, marks_of, source_at
from acrowiki.io.outputs.staging import WORK
from acrowiki.shards.folder import WEAK_DATA, refuse_edits, usable_manifest
from acrowiki.weak.choice import ChosenSources
from acrowiki.weak.publish import name_of_input

_OF_THE_SCAN = "origin.json"
"""In `.work`, since hours of an unfinished scan deserve the same care as a finished folder."""
_WITHOUT_A_PLACE = {"sample": "the bundled sample", "-": "standard input"}


def origin_of(sources: ChosenSources) -> Origin:
    named = []
    covered = set()
    for given in sources.paths:
        if isinstance(given, str) and given in _WITHOUT_A_PLACE:
            named.append(NamedSource(_WITHOUT_A_PLACE[given], [given]))
            covered.add(given)
            continue
        path = Path(given).expanduser()
        if not sources.dump or path.resolve() != sources.dump.folder.resolve():
            named.append(source_at(path, sources.folder))
        covered |= marks_of([path], sources.folder)
    if dump := sources.dump:
        any_date = f"{dump.wiki}-latest"
        this_date = dump.name.replace("-", "")
        named.append(NamedSource(dump.name, [this_date, any_date]))
        covered.add(this_date)
        if sources.is_latest or sources.is_default:
            covered.add(any_date)
    return Origin({"language": sources.lang}, named, covered)


@contextmanager
def claim(sources: ChosenSources, origin: Origin, notes: Sequence[str], force: bool) -> Iterator[Path]:
    """Hold the folder against other runs, and give its `.work` folder. `notes` will be written beside the tables."""
    folder = sources.folder
    with WEAK_DATA.claim(folder, force) as work:
        if not force:
            _refuse_losses(sources, origin, notes)
        write_json(work / _OF_THE_SCAN, origin.as_json())
        try:
            yield work
        finally:
            if not _has_saved_work(folder):
                (work / _OF_THE_SCAN).unlink()


def _has_saved_work(folder: Path) -> bool:
    return any((folder / WORK).glob("*.sqlite"))


def _refuse_losses(sources: ChosenSources, origin: Origin, notes: Sequence[str]) -> None:
    folder = sources.folder
    of_the_scan = folder / WORK / _OF_THE_SCAN
    if manifest := usable_manifest(folder):
        refuse_edits(folder, manifest, notes)
        earlier = _finished_origin(manifest, sources)
    elif of_the_scan.is_file() and _has_saved_work(folder):
        earlier = Origin.from_json(read_json(of_the_scan))
    else:
        return
    if origin.difference_from(earlier):  # a file that was named by itself may now come with its folder
        inside = marks_of((entry.path for entry in sources.files if entry.path), folder)
        WEAK_DATA.refuse_another_origin(folder, origin.covering(inside), earlier)


def _finished_origin(manifest: Mapping[str, Any], sources: ChosenSources) -> Origin:
    """A manifest that has no origin still names the files that were read. Those that are not read now count."""
    if "origin" in manifest:
        return Origin.from_json(manifest["origin"])
    earlier = {entry["name"] for entry in manifest["inputs"]}
    dropped = earlier - {name_of_input(entry, sources.lang) for entry in sources.files}
    if sources.dump:
        dropped = {name for name in dropped if not name.startswith(f"{sources.dump.wiki}-")}
    if any(entry.may_be_skipped for entry in sources.files) and len(dropped) < len(earlier) / 2:
        dropped.clear()  # the same folder, which has lost some files since
    return Origin({"language": manifest["settings"]["lang"]}, [NamedSource(name, []) for name in sorted(dropped)])
