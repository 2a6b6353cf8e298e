"""Checking that a manifest holds the keys that its readers need."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, ValidationError


class Section(BaseModel, strict=True):
    """A manifest, or an object in one. Other keys are allowed."""


class _StoredSource(Section):
    name: str
    marks: list[str]


class StoredOrigin(Section):
    """An `Origin`, as a manifest has it."""

    choices: dict[str, str]
    sources: list[_StoredSource]


def fault_in(manifest: Mapping[str, Any], shape: type[Section]) -> str | None:
    """The first key that is missing or of the wrong type, in words."""
    try:
        shape.model_validate(manifest)
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(map(str, first["loc"]))
        if first["type"] == "missing":
            return f"it lacks {key}"
        return f"{key} is of the wrong type"
    return None
