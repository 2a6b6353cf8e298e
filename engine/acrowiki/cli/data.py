"""The commands that make weak data and look at it."""

import json
import os
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

import click

import acrowiki
from acrowiki.cli import tables
from acrowiki.cli.console import Console
from acrowiki.cli.summary import summarise, why_no_rows
from acrowiki.io.files import write_text
from acrowiki.io.text_layout import align
from acrowiki.weak.rules.labelling import DEFAULT_RULES, RULES
from acrowiki.weak.rules.recipes import DEFAULT_RECIPE, RECIPES

lang_option = click.option("--lang", required=True, metavar="CODE", help="The language, such as en, fr or es.")
mirror_option = click.option("--mirror", metavar="URL|accum", help="Download from this copy of Wikimedia's server.")
workers_option = click.option("--workers", type=int, metavar="N", help="Processes.  [default: one for each core]")
language_file_option = click.option("--language-file", metavar="PATH", help="Your own rules for text (TOML).")
force_option = click.option(
    "--force", is_flag=True, help="Replace an output that was edited, or that another command or source made."
)
exclude_option = click.option(
    "--exclude", multiple=True, metavar="GLOB", help="In a folder, leave out these files or subfolders. Repeatable."
)


def _threshold(context: click.Context, parameter: click.Parameter, value: str) -> int | None:
    try:
        return None if value.lower() == "none" else int(value)
    except ValueError:
        raise click.BadParameter(f"{value!r} is neither a whole number nor none.") from None


@click.command("weak-data")
@lang_option
@click.option("--ns", type=int, default=10, show_default=True, metavar="N", help="N_s: the most rows for a long form.")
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


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@lang_option
@exclude_option
@workers_option
@language_file_option
def sentences(paths: tuple[str, ...], **options: Any) -> None:
    """Print the sentences that the matcher sees, as JSON Lines."""
    with Console() as console:
        for sentence in acrowiki.read_sentences(paths, **options, monitor=console):
            sys.stdout.write(json.dumps(vars(sentence), ensure_ascii=False) + "\n")


@click.command()
@click.argument("folder", metavar="DIR")
@click.argument("sql")
@click.option("--format", "layout", type=click.Choice(list(tables.LAYOUTS)), default="table", show_default=True)
def query(folder: str, sql: str, layout: str) -> None:
    """Run DuckDB SQL on the views examples, pairs and long_forms."""
    from acrowiki.shards.views import query_in_batches

    with closing(query_in_batches(folder, sql)) as batches:
        tables.print_batches(batches, layout)


@click.command()
@click.argument("folder", metavar="DIR")
@click.option("--out", metavar="FILE", help="The HTML file to write.  [default: DIR/report.html]")
@force_option
def report(folder: str, **options: Any) -> None:
    """Describe weak data in one HTML page that works offline."""
    click.echo(acrowiki.write_report(folder, **options))


@click.command()
@click.argument("folder", metavar="DIR")
@click.option("--to", required=True, type=click.Choice(["sdu", "jsonl", "csv"]), help="sdu is the shared task's JSON.")
@click.option("--out", required=True, metavar="PATH", help="The file to write, or a folder for several.")
@click.option("--split", type=float, metavar="FRACTION", help="Put this share in dev. It shares no article with train.")
@force_option
def export(folder: str, **options: Any) -> None:
    """Write weak data in another format."""
    with Console() as console:
        written = acrowiki.export(folder, **options, monitor=console)
    lines = [[str(path), f"{rows:,} rows"] for path, rows in written.rows.items()]
    click.echo(align([*lines, *([str(path), "dictionary"] for path in written.dictionaries)]))
