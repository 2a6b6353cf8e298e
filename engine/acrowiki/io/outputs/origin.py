"""What a folder of weak data or a model was made from, so that a run on something else does not replace it."""

import hashlib
import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from acrowiki.io.text_layout import few_of


@dataclass(frozen=True)
class NamedSource:
    """A file, a folder or a dump that a command was given."""

    name: str
    """For messages."""
    marks: Sequence[str]
    """Any of them shows that a later command names it again."""


@dataclass(frozen=True)
class Origin:
    """The part of a command that may not change when it refreshes a folder."""

    choices: Mapping[str, str]
    """Such as the language, or the config."""
    sources: Sequence[NamedSource]
    covered: Collection[str] = field(default=(), compare=False)
    """The marks of all that the command names, also as part of something else. They are not stored."""

    def as_json(self) -> dict[str, Any]:
        sources = [{"name": source.name, "marks": list(source.marks)} for source in self.sources]
        return {"choices": dict(self.choices), "sources": sorted(sources, key=str)}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Origin":
        return cls(
            dict(stored["choices"]), [NamedSource(source["name"], source["marks"]) for source in stored["sources"]]
        )

    def covering(self, marks: Iterable[str]) -> "Origin":
        return replace(self, covered={*self.covered, *marks})

    def difference_from(self, earlier: "Origin") -> str | None:
        """Why this command may not replace what an earlier one made. None if it may."""
        for name, value in earlier.choices.items():
            if self.choices.get(name, value) != value:
                return f"it was made with the {name} {value}, not {self.choices[name]}"
        dropped = [source.name for source in earlier.sources if not any(mark in self.covered for mark in source.marks)]
        if dropped:
            return f"it was made from {few_of(dropped)}, which this command does not name"
        return None


def source_at(path: Path, out: Path) -> NamedSource:
    """A source that is known by its place. Marks are hashes, so that a shared folder shows no path.

    The way from `out` to it holds in a fresh clone, and an absolute path holds wherever `out` goes.
    """
    marks = _marks_of_the_way(path, out)
    if path.is_absolute():
        marks.append(_mark(os.path.normpath(path)))
    return NamedSource(os.fsencode(path.resolve().name).decode("utf-8", errors="replace"), marks)


def marks_of(paths: Iterable[Path], out: Path) -> set[str]:
    """Every mark under which these sources, or ones in them, may have been stored."""
    return {mark for path in paths for mark in source_at(path.absolute(), out).marks}


def _marks_of_the_way(path: Path, out: Path) -> list[str]:
    """A link keeps its own name, since it may point to a newer file each time."""
    place = path.resolve()
    if path.is_symlink():
        place = path.parent.resolve() / path.name
    with suppress(ValueError):  # on Windows, there is no way to another drive
        return [_mark(Path(os.path.relpath(place, out.resolve())).as_posix())]
    return [_mark(str(place))]


def _mark(text: str) -> str:
    return hashlib.sha256(os.fsencode(text)).hexdigest()[:10]
