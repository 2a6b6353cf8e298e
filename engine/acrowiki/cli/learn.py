"""The command `learn`."""

import os
from pathlib import Path
from typing import Any

import click

import acrowiki
from acrowiki.cli.console import Console
from acrowiki.cli.options import exclude_option, force_option, language_file_option, mirror_option, workers_option
from acrowiki.cli.train import show_accuracy
from acrowiki.cli.weak_data_summary import describe_coverage
from acrowiki.io.files import write_text
from acrowiki.io.text_layout import shell_command


@click.command()
@click.argument("sources", nargs=-1, required=True, metavar="SOURCE...")
@click.option("--out", required=True, metavar="MODEL", help="The folder to write. The examples go to MODEL-data.")
@click.option("--lang", metavar="CODE", help="The language, such as en, fr or es.  [default: as the source shows]")
@click.option(
    "--dictionary",
    "dictionaries",
    multiple=True,
    metavar="DICT",
    help="A glossary, to which the source's own definitions are added. Repeatable.",
)
@click.option(
    "--config", default="lexical", show_default=True, metavar="NAME|TOML", help="The kind of model, as for train."
)
@exclude_option
@workers_option
@mirror_option
@language_file_option
@force_option
def learn(sources: tuple[str, ...], **options: Any) -> None:
    """Learn the acronyms of your documents, or of a Wikipedia. The same command resumes.

    It mines a dictionary, collects examples, trains a model and tests it. SOURCE is a folder, a document, a data file,
    a dump, or latest to download a Wikipedia.
    """
    with Console() as console:
        model = acrowiki.learn(sources, **options, monitor=console)
    data = model.data
    if note := os.environ.get("ACROWIKI_NOTE_FOLDER"):  # how `make query` finds the folder
        write_text(Path(note), str(data.folder))
    (dictionary,) = data.manifest["dictionaries"]
    size = f"{dictionary['acronyms']:,} acronyms, {dictionary['long_forms']:,} long forms"
    console.notice("")
    click.echo(f"Articles    {data.manifest['counts']['articles']:,}")
    click.echo(f"Dictionary  {size}, in {data.folder / 'mined.csv'}")
    click.echo(f"Examples    {data.rows:,} in {data.folder}")
    click.echo(describe_coverage("Found       ", data.manifest))
    click.echo(f"Model       {model.folder}")
    show_accuracy(model.manifest)
    click.echo(f"\nNext: {shell_command('acrowiki', 'expand', model.folder, '--file', 'DOCUMENT')}")
    click.echo(f"  or: {shell_command('acrowiki', 'report', data.folder)}")
