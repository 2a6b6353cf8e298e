"""Models on the Hugging Face Hub. Each is downloaded once into the Hub's own cache, and then needs no connection."""

import difflib
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fnmatch import fnmatch
from pathlib import Path
from typing import Any, NamedTuple

from acrowiki.errors import AcrowikiError
from acrowiki.monitor import Monitor

_OWNER_AND_NAME = re.compile(r"([A-Za-z0-9][\w-]*)/(\w[\w.-]*)", re.ASCII)
_NEVER_OWNERS = {"models", "model", "data", "runs", "out", "output", "rule"}
"""What users call their folders, and our name for the baselines."""
_SECONDS_TO_ANSWER = 10


class HubFiles(NamedTuple):
    """The files of a repository that make one kind of model."""

    what: str
    """For messages, such as "language model"."""
    telling: str
    """A pattern for a file that every such model has."""
    wanted: Sequence[str]
    unwanted: Sequence[str]

    def patterns(self) -> dict[str, Any]:
        return {"allow_patterns": list(self.wanted), "ignore_patterns": list(self.unwanted)}


def is_hub_name(choice: object) -> bool:
    """Tell whether it is text of the form OWNER/NAME, and nothing here suggests that a folder was meant.

    So the name of a missing or mistyped folder does not leave this machine.
    """
    parts = isinstance(choice, str) and _OWNER_AND_NAME.fullmatch(choice)
    if not parts:
        return False
    owner, name = parts.groups()
    return not (owner.lower() in _NEVER_OWNERS or Path(owner).exists() or _is_a_slip(owner, name))


def _is_a_slip(owner: str, name: str) -> bool:
    """Whether a folder with nearly the owner's name holds one of this name."""
    holders = [path.parent.name for path in Path().glob(f"*/{name}")]
    return bool(difflib.get_close_matches(owner, holders, cutoff=0.75))


def cached_folder(name: str, files: HubFiles) -> Path | None:
    """Give the model's folder in the cache, if it has been downloaded. This asks the Hub nothing."""
    import huggingface_hub

    try:
        folder = Path(str(huggingface_hub.snapshot_download(name, local_files_only=True, **files.patterns())))
    except (OSError, ValueError):
        return None
    return folder if any(folder.glob(files.telling)) else None


def downloaded(name: str, files: HubFiles, advice: str, monitor: Monitor) -> Path:
    """Give the model's folder in the cache. If it is not there, say its size and fetch it. `advice` ends an error."""
    import huggingface_hub

    if folder := cached_folder(name, files):
        return folder
    try:
        listed = huggingface_hub.HfApi().model_info(name, timeout=_SECONDS_TO_ANSWER).siblings or []
        if not any(fnmatch(file.rfilename, files.telling) for file in listed):
            raise ValueError(f"that repository has no {files.telling}, so it is another kind of model")
        with _without_bars():
            planned = huggingface_hub.snapshot_download(name, dry_run=True, **files.patterns())
        size = sum(file.file_size or 0 for file in planned if file.will_download)
        cache = huggingface_hub.constants.HF_HUB_CACHE
        monitor.notice(f"Downloading the {files.what} {name} ({size / 1e6:,.0f} MB) into {cache}. This happens once.")
        return Path(str(huggingface_hub.snapshot_download(name, **files.patterns())))
    except Exception as error:  # the Hub and its HTTP client each raise their own
        raise AcrowikiError(
            f"The {files.what} {name!r} is not a folder, and cannot be downloaded from the Hugging Face Hub "
            f"({first_line(error)}). {advice}"
        ) from None


def first_line(error: Exception) -> str:
    """Give the cause that a library's error names, short enough to quote."""
    return str(error).strip().partition("\n")[0][:300].rstrip(".") or type(error).__name__


@contextmanager
def _without_bars() -> Iterator[None]:
    from huggingface_hub.utils.tqdm import are_progress_bars_disabled, disable_progress_bars, enable_progress_bars

    if are_progress_bars_disabled():
        yield
        return
    disable_progress_bars()
    try:
        yield
    finally:
        enable_progress_bars()
