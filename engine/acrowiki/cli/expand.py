"""The command `expand`."""

import os
import sys
from pathlib import Path
from typing import Any

import click

import acrowiki
from acrowiki.cli.console import Console
from acrowiki.cli.options import (
    device_option,
    exclude_option,
    force_option,
    ignore_option,
    language_model_option,
    more_weak_option,
)


@click.command()
@click.argument("model")
@click.argument("text", required=False)
@click.option(
    "--file",
    "files",
    multiple=True,
    metavar="PATH",
    help="A document, or a folder of them. Repeatable.  [default: TEXT, else standard input]",
)
@exclude_option
@click.option("--dictionary", "dictionaries", multiple=True, metavar="DICT", help="Use this glossary, not the model's.")
@more_weak_option
@click.option(
    "--pin",
    multiple=True,
    metavar="ACRONYM=LONG_FORM|DICT",
    help="Always give this meaning, unless the document defines another. Repeatable.",
)
@ignore_option
@click.option(
    "--min-confidence",
    type=float,
    metavar="P",
    help="Below this, from 0 to 1, give no answer.  [default: 0.8 in the text of --first-use and --html, else 0]",
)
@click.option("--first-use", is_flag=True, help='Spell each acronym out once, as "Software Bus (SB)".')
@click.option("--html", is_flag=True, help="Mark each use with <abbr title>.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON Lines, with offsets.")
@click.option("--out", metavar="DIR", help="Write a copy of the folder, with each document expanded.")
@force_option
@device_option
@language_model_option
def expand(
    model: str,
    text: str | None,
    files: tuple[str, ...],
    first_use: bool,
    html: bool,
    as_json: bool,
    out: str | None,
    force: bool,
    **options: Any,
) -> None:
    """Give the long form of each acronym in a text, or in documents.

    MODEL is general, which needs no training and no glossary. Or it is a trained model's folder, or rule/first,
    which takes each acronym's first meaning in --dictionary.
    """
    from acrowiki.expand.read import warn_of_unmarked
    from acrowiki.expand.write import as_json_line

    if as_json and html:
        raise click.UsageError("--json and --html are two kinds of output. Give one of them.")
    if out and (text is not None or not files):
        raise click.UsageError("--out writes a file for each document. Name them with --file PATH, and give no TEXT.")
    if text in (None, "-") and not files:
        if text is None and sys.stdin.isatty():
            raise click.UsageError("There is no text. Give TEXT or --file PATH, or pipe a text in.")
        text = None
        files = ("-",)
    if text and os.path.exists(text) and not text.isupper():  # noqa: PTH110 (pathlib raises for a long text)
        raise click.UsageError(f"{text} is a path. To read it, write --file before it. If it is the text, pipe it in.")
    with Console() as console:
        expander = acrowiki.Expander(model, **options, monitor=console)
        if out:
            written = expander.write(files, out, first_use=first_use, html=html, as_json=as_json, force=force)
            click.echo(f"Files written  {len(written):,} in {out}")
        elif as_json:
            for expansion in expander.expand(text, file=files or None, first_use=first_use):
                sys.stdout.write(as_json_line(expansion))
        else:
            if html:
                warn_of_unmarked(map(Path, files), console)
            part = "\n"
            for part in expander.annotate(text, file=files or None, first_use=first_use, html=html):
                click.echo(part.encode("utf-8", errors="replace"), nl=False)  # as bytes, so that line ends stay
            if (text or sys.stdout.isatty()) and not part.endswith(("\n", "\r")):
                click.echo()
