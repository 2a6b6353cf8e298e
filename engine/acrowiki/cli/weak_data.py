"""The command `weak-data`."""

import os
from pathlib import Path
from typing import Any

import click

import acrowiki
from acrowiki.cli.console import Console
from acrowiki.cli.options import (
    exclude_option,
    force_option,
    lang_option,
    language_file_option,
    mirror_option,
    workers_option,
)
from acrowiki.cli.weak_data_summary import summarise, why_no_rows
from acrowiki.io.files import write_text
from acrowiki.weak.rules.labelling import DEFAULT_RULES, RULES
from acrowiki.weak.rules.recipes import DEFAULT_RECIPE, RECIPES


def _threshold(context: click.Context, parameter: click.Parameter, value: str) -> int | None:
    try:
        return None if value.lower() == "none" else int(value)
    except ValueError:
        raise click.BadParameter(f"{value!r} is neither a whole number nor none.") from None


@click.command("weak-data")
@lang_option
@click.option("--ns", type=int, default=10, show_default=True, metavar="N", help="The most rows for a long form (N_s).")
@click.option(
    "--dump",
    "dumps",
    multiple=True,
    metavar="SOURCE",
    help="A file or folder, - for standard input, latest or a DATE to download from Wikimedia, or sample. "
    "Repeat for several.  [default: the newest dump already downloaded, else the sample]",
)
@exclude_option
@click.option(
    "--dictionary",
    "dictionaries",
    multiple=True,
    metavar="DICT",
    help="A glossary file, NAME=PATH, starter/LANG, sdu22, sdu22/CATEGORY, or mined to find one in the source. "
    "Repeat for several.  [default: the starter dictionary]",
)
@click.option("--merge", is_flag=True, help="Join the dictionaries into one, and add what the source defines.")
@click.option("--out", metavar="DIR", help="The folder to write.  [default: data/LANG/SOURCE]")
@click.option(
    "--max-occurrences",
    default="1000",
    show_default=True,
    callback=_threshold,
    metavar="N|none",
    help="A long form with this many mentions is frequent, and gives no rows.",
)
@click.option(
    "--recipe",
    default=DEFAULT_RECIPE,
    show_default=True,
    metavar="|".join(RECIPES),
    help="; ".join(f"{name} {recipe.explanation}" for name, recipe in RECIPES.items()) + ".",
)
@click.option(
    "--rules",
    default=",".join(DEFAULT_RULES),
    show_default=True,
    metavar=",".join(RULES),
    help="; ".join(f"{name} {rule.explanation}" for name, rule in RULES.items()) + ".",
)
@click.option("--seed", type=int, default=0, show_default=True, help="Chooses the sample.")
@workers_option
@click.option("--scheduler", metavar="ADDRESS", help="Scan on this Dask cluster, as in tcp://host:8786.")
@mirror_option
@click.option("--no-prefilter", is_flag=True, help="Render every paragraph: slower, with the same rows.")
@language_file_option
@force_option
def weak_data(no_prefilter: bool, **options: Any) -> None:
    """Turn a dump into labelled Parquet shards."""
    with Console() as console:
        data = acrowiki.build_weak_data(**options, prefilter=not no_prefilter, monitor=console)
    if note := os.environ.get("ACROWIKI_NOTE_FOLDER"):  # how `make query` and `make train` find the folder
        write_text(Path(note), str(data.folder))
    console.notice("")
    click.echo("\n".join(summarise(data)))
    if not data.rows:
        console.warning(why_no_rows(data.manifest))
