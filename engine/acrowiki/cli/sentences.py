"""The command `sentences`."""

import json
import sys
from typing import Any

import click

import acrowiki
from acrowiki.cli.console import Console
from acrowiki.cli.options import (
    exclude_option,
    lang_option,
    language_file_option,
    workers_option,
)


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
