"""An output folder with a manifest: opening it, and claiming it for a run that may replace it."""

import hashlib
import json
import shutil
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import filelock

from acrowiki.errors import AcrowikiError
from acrowiki.io.files import read_bytes, unreadable, unwritable, write_json
from acrowiki.io.outputs.origin import Origin
from acrowiki.io.outputs.overwriting import hash_of_text, refusal
from acrowiki.io.outputs.staging import WORK, is_staged, move_into_place, staging
from acrowiki.io.text_layout import few_of

_LOCK = "acrowiki.lock"
_LEFT_BY_SYSTEMS = {".DS_Store", "Thumbs.db", "desktop.ini", ".gitkeep", ".gitignore", "lost+found"}
_COPYING_TAKES = 0.1
"""Seconds by which a file may be younger than its manifest only because it was copied after it."""


def sha256_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise unreadable(path, error) from None


def _has_hash(path: Path, sha256: str | None) -> bool:
    """JSON is the same with other line ends, as git gives it on Windows."""
    return sha256_of(path) == sha256 or (path.suffix == ".json" and hash_of_text(path) == sha256)


def _worth_keeping(names: Iterable[str]) -> list[str]:
    return sorted(name for name in names if Path(name).name not in _LEFT_BY_SYSTEMS)


@dataclass(frozen=True)
class OutputKind:
    """One kind of output folder, known by the `format` in its manifest."""

    format: str
    version: int
    """The one that is written. Every version from 1 to it is read."""
    manifest: str
    what: str
    """For messages, such as "a trained model"."""
    command: str
    content: str
    """For messages, such as "the model that it holds"."""
    files_of_others: Callable[[Path], list[str] | None] = lambda folder: None
    """For a folder whose manifest is lost or damaged: the files that a run would replace, although no run wrote
    them. None if nothing shows the folder to be of this kind."""

    def own_manifest(self, folder: Path) -> dict[str, Any] | None:
        """None for a folder that is not a finished one of this kind."""
        try:
            manifest = json.loads((folder / self.manifest).read_bytes())
        except (OSError, ValueError):
            return None
        if not isinstance(manifest, dict) or manifest.get("format") != self.format:
            return None
        version = manifest.get("format_version")
        if not isinstance(version, int) or version < 1:
            return None
        if version > self.version:
            raise AcrowikiError(
                f"{folder / self.manifest}: format version {version}, but this acrowiki knows "
                f"none later than {self.version}. Upgrade acrowiki."
            )
        return manifest

    def read_manifest(self, folder: Path) -> dict[str, Any]:
        if is_staged(folder, self.manifest) and not (folder / self.manifest).exists():
            with self.claim(folder):
                pass
        if (manifest := self.own_manifest(folder)) is not None:
            return manifest
        if fault := self._fault_of_manifest(folder):
            raise self.damaged(folder, fault)
        if (folder / WORK).is_dir() and not any(folder.glob("*.json")):
            raise AcrowikiError(f"{folder}: its run has not finished. Run the same {self.command} command again.")
        below = sorted(str(path.parent) for depth in ("*", "*/*") for path in folder.glob(f"{depth}/{self.manifest}"))
        raise AcrowikiError(
            f"{folder}: {f'not {self.what}' if folder.exists() else 'no such folder'}. "
            + (f"Did you mean {' or '.join(below[:3])}?" if below else f"Make one with: acrowiki {self.command}")
        )

    def _fault_of_manifest(self, folder: Path) -> str | None:
        """Why `own_manifest` gave nothing. None if nothing shows that the folder held a finished run."""
        has_remains = self.files_of_others(folder) is not None
        if not (folder / self.manifest).is_file():
            return "missing" if has_remains else None
        content = read_bytes(folder / self.manifest)
        try:
            json.loads(content)
        except ValueError:
            return "cut or damaged, since it is not valid JSON"
        if has_remains or self.format.encode("ascii") in content:
            return "damaged, since it lacks format or format_version"
        return None

    def damaged(self, folder: Path, fault: str, name: str | None = None) -> AcrowikiError:
        """The error for a file that cannot be used, by default the manifest. Its advice agrees with `claim`."""
        remedy = f"run the same {self.command} command again"
        others = self.files_of_others(folder)
        if others is None or _worth_keeping(others):
            remedy += f" with --force, and lose {self.content} and any changes of yours"
        return AcrowikiError(f"{folder / (name or self.manifest)}: {fault}. Copy it again, or {remedy}.")

    def check_files(self, folder: Path, manifest: Mapping[str, Any], names: Iterable[str] | None = None) -> None:
        """For a manifest whose `files` gives each one's SHA-256."""
        hashes = manifest.get("files")
        if not isinstance(hashes, dict):
            raise self.damaged(folder, "damaged, since it lists no files")
        for name in hashes if names is None else names:
            if not (folder / name).is_file() or not _has_hash(folder / name, hashes.get(name)):
                raise self.damaged(folder, "missing, or damaged since it was written", name)

    def refuse_another_origin(self, folder: Path, origin: Origin, earlier: Origin) -> None:
        if difference := origin.difference_from(earlier):
            raise refusal(folder, difference, lost=f"it, and lose {self.content}")

    def changed_files(self, folder: Path, manifest: Mapping[str, Any]) -> list[str]:
        """Those of the manifest's `files` that are there, but are not as they were written."""
        hashes = manifest.get("files") or {}
        return [name for name in hashes if (folder / name).is_file() and not _has_hash(folder / name, hashes[name])]

    def edited_notes(self, folder: Path, manifest: Mapping[str, Any], notes: Iterable[str]) -> list[str]:
        """Notes are the files that no command reads, such as the card. The folder still opens if they are edited."""
        return [name for name in notes if (folder / name).is_file() and self._is_edited(folder, manifest, name)]

    def refuse_edits(self, folder: Path, edited: Sequence[str]) -> None:
        if edited:
            lost = f"the folder, and lose {self.content} and the changes to {few_of(edited)}"
            raise refusal(folder / edited[0], f"this file is not as {self.command} wrote it", lost)

    def _is_edited(self, folder: Path, manifest: Mapping[str, Any], note: str) -> bool:
        if "notes" in manifest:
            return bool(hash_of_text(folder / note) != manifest["notes"].get(note))
        # Manifests without those hashes were written last.
        return (folder / note).stat().st_mtime > (folder / self.manifest).stat().st_mtime + _COPYING_TAKES

    def refuse_others(self, folder: Path, names: Iterable[str]) -> None:
        """Refuse a folder for these files in it, which no run wrote."""
        if others := _worth_keeping(names):
            cause = f"it holds files that {self.command} has no record of ({few_of(others)})"
            raise refusal(folder, cause, lost="those that are in the way, and lose them")

    def refuse_unless_own(self, folder: Path, unfinished: Collection[str] = ()) -> None:
        """For a folder with no usable manifest. It must be empty, or hold what an earlier run left."""
        others = self.files_of_others(folder)
        if others is None:
            ours = {WORK, *unfinished} if (folder / WORK).is_dir() else set()
            others = [path.name for path in folder.iterdir() if path.name not in ours]
        self.refuse_others(folder, others)

    def seal(self, staged: Path, manifest: dict[str, Any], origin: Origin, notes: Iterable[str]) -> None:
        """Write the manifest of what `replacing` staged, with all that protects it from the next run."""
        folder = staged.parent.parent
        earlier = (self.own_manifest(folder) or {}).get("notes")
        kept = earlier if isinstance(earlier, dict) else {}
        manifest["sizes"] = {name: (staged / name).stat().st_size for name in manifest["files"]}
        manifest["origin"] = origin.as_json()
        manifest["notes"] = kept | {name: hash_of_text(staged / name) for name in notes if (staged / name).exists()}
        write_json(staged / self.manifest, manifest)

    @contextmanager
    def claim(self, folder: Path, force: bool = False, unfinished: Collection[str] = ()) -> Iterator[Path]:
        """Hold the folder against other runs, and give its `.work` folder.

        Without `force`, it must be new, empty or of this kind. `unfinished` names what a run writes outside `.work`
        before it ends.
        """
        work = folder / WORK
        try:
            if folder.exists() and not folder.is_dir():
                raise AcrowikiError(f"{folder}: this is a file, and --out needs a folder. Choose another --out.")
            is_known = self.own_manifest(folder) or is_staged(folder, self.manifest)
            if folder.exists() and not is_known and not force:
                self.refuse_unless_own(folder, unfinished)
            made = next((path for path in (folder, work) if not path.exists()), None)
            work.mkdir(parents=True, exist_ok=True)
            lock = filelock.FileLock(work / _LOCK)
            lock.acquire(blocking=False)
        except filelock.Timeout:
            raise AcrowikiError(
                f"{folder}: another acrowiki run is writing here. Wait for it to end, or choose another --out."
            ) from None
        except OSError as error:
            raise unwritable(folder, error) from None
        try:
            move_into_place(folder, self.manifest)
            yield work
        finally:
            lock.release()
            with suppress(OSError):
                if made and {path.name for path in made.rglob("*")} <= {WORK, _LOCK}:
                    shutil.rmtree(made)

    @contextmanager
    def replacing(self, folder: Path) -> Iterator[Path]:
        """Give an empty folder to fill, manifest last. Its content then takes the place of `folder`'s."""
        earlier = self._listed_files(folder)
        with staging(folder, self.manifest) as staged:
            yield staged
        for stale in earlier - self._listed_files(folder):  # such as an encoder's weights, in a model without one
            with suppress(OSError):
                stale.unlink()

    def _listed_files(self, folder: Path) -> set[Path]:
        listed = (self.own_manifest(folder) or {}).get("files")
        if not isinstance(listed, dict):
            return set()
        return {path for path in folder.rglob("*") if path.relative_to(folder).as_posix() in listed}
