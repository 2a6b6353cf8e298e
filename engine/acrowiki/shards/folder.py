"""The files of a folder of weak data: claiming it for a run, and opening a finished one."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from acrowiki.errors import AcrowikiError
from acrowiki.io.outputs.folders import OutputKind, sha256_of
from acrowiki.shards.lost_manifest import columns_of, files_of_others
from acrowiki.shards.names import FREQUENT_FILE, LONG_FORMS_FILE, MANIFEST, SHARDS

WEAK_DATA = OutputKind(
    "acrowiki-shards", 3, MANIFEST, "a folder of weak data", "weak-data", "its rows and its saved scan", files_of_others
)


def usable_manifest(folder: Path) -> dict[str, Any] | None:
    """For a run that is to replace the folder. One whose manifest is damaged must hold only what a run left."""
    manifest = WEAK_DATA.own_manifest(folder)
    if manifest and _fault_of(manifest):
        WEAK_DATA.refuse_unless_own(folder)
        return None
    return manifest


def refuse_edits(folder: Path, manifest: Mapping[str, Any], notes: Iterable[str]) -> None:
    """Refuse to replace what somebody changed or added. A table that is only damaged is of use to nobody."""
    sizes = {shard["file"]: shard["bytes"] for shard in manifest["shards"]} | manifest.get("sizes", {})
    rewritten = [
        name
        for name in WEAK_DATA.changed_files(folder, manifest)
        if (folder / name).stat().st_size != sizes.get(name) and columns_of(folder / name)
    ]
    WEAK_DATA.refuse_edits(folder, rewritten + WEAK_DATA.edited_notes(folder, manifest, notes))
    found = {f"{SHARDS}/{path.name}" for path in (folder / SHARDS).glob("*")}
    WEAK_DATA.refuse_others(folder, found - set(_shard_names(manifest)))


def hashes_of_tables(folder: Path) -> dict[str, str]:
    """The manifest's `files`. The data card has no hash, so the user may edit it."""
    return {path.relative_to(folder).as_posix(): sha256_of(path) for path in sorted(folder.rglob("*.parquet"))}


def read_manifest(folder: Path) -> dict[str, Any]:
    """The manifest of a finished folder, all of whose files are there. The functions below check their content."""
    manifest = WEAK_DATA.read_manifest(folder)
    if fault := _fault_of(manifest):
        raise WEAK_DATA.damaged(folder, f"damaged, since {fault}")
    for name, size in [(LONG_FORMS_FILE, None), *((shard["file"], shard["bytes"]) for shard in manifest["shards"])]:
        if not (folder / name).is_file() or size not in (None, (folder / name).stat().st_size):
            raise WEAK_DATA.damaged(folder, "missing, or damaged since it was written", name)
    return manifest


def checked_shards(folder: Path, manifest: Mapping[str, Any]) -> list[Path]:
    """The shards, each as it was written."""
    return _checked(folder, manifest, _shard_names(manifest))


def checked_long_forms(folder: Path, manifest: Mapping[str, Any]) -> Path:
    """The table of long forms, as it was written."""
    (path,) = _checked(folder, manifest, [LONG_FORMS_FILE])
    return path


def checked_frequent(folder: Path, manifest: Mapping[str, Any]) -> list[Path]:
    """The file with the samples of frequent long forms, as it was written. Formats 1 and 2 have none."""
    if manifest["format_version"] < 3:
        return []
    return _checked(folder, manifest, [FREQUENT_FILE])


def is_whole(folder: Path) -> bool:
    """Whether it is a finished folder with no damage."""
    try:
        manifest = read_manifest(folder)
        checked_long_forms(folder, manifest)
        checked_shards(folder, manifest)
        checked_frequent(folder, manifest)
    except AcrowikiError:
        return False
    return True


def _fault_of(manifest: Mapping[str, Any]) -> str | None:
    from acrowiki.shards.manifest import fault_of  # a run into a new folder need not load pydantic

    return fault_of(manifest)


def _shard_names(manifest: Mapping[str, Any]) -> list[str]:
    return [shard["file"] for shard in manifest["shards"]]


def _checked(folder: Path, manifest: Mapping[str, Any], names: list[str]) -> list[Path]:
    if "files" in manifest:  # format 1 has no hashes
        WEAK_DATA.check_files(folder, manifest, names)
    return [folder / name for name in names]
