"""Where bundled files and the user's cache are."""

import os
from importlib import resources
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    """The folder for downloads. `ACROWIKI_HOME` moves it."""
    chosen = os.environ.get("ACROWIKI_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_cache_path("acrowiki", appauthor=False)


def bundled(package: str, *parts: str) -> Path:
    """A file that ships in `acrowiki.<package>`."""
    return Path(str(resources.files(f"acrowiki.{package}"))).joinpath(*parts)
