"""The command `report`."""

from typing import Any

import click

import acrowiki
from acrowiki.cli.options import (
    force_option,
)


@click.command()
@click.argument("folder", metavar="DIR")
@click.option("--out", metavar="FILE", help="The HTML file to write.  [default: DIR/report.html]")
@force_option
def report(folder: str, **options: Any) -> None:
    """Describe weak data in one HTML page that works offline."""
    click.echo(acrowiki.write_report(folder, **options))
