"""The command `export`."""

from typing import Any

import click

import acrowiki
from acrowiki.cli.console import Console
from acrowiki.cli.options import force_option
from acrowiki.io.text_layout import align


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
