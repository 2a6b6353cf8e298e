"""The package as it is installed and imported."""

import tomllib
from importlib import import_module

import pytest
from packaging.requirements import Requirement

import acrowiki
from places import ROOT


@pytest.mark.parametrize("name", ["audit", "expand"])
def test_a_function_is_not_hidden_by_the_folder_of_its_name(name):
    import_module(f"acrowiki.{name}")
    assert callable(getattr(acrowiki, name))


@pytest.mark.parametrize(
    ("system", "python", "is_required"),
    [("linux", "3.13", True), ("linux", "3.14", False), ("darwin", "3.13", False), ("win32", "3.13", False)],
)
def test_the_fast_bzip2_decoder_is_required_only_where_it_is_used_and_has_wheels(system, python, is_required):
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    (decoder,) = (entry for entry in map(Requirement, listed) if entry.name == "indexed-bzip2")
    assert decoder.marker.evaluate({"sys_platform": system, "python_version": python}) == is_required
