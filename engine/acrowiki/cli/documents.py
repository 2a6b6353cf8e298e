"""The commands for a team's documents: `expand` and `audit`."""

import json
import os
import sys
import textwrap
from collections import Counter
from typing import Any

import click

import acrowiki
from acrowiki.cli.console import Console
from acrowiki.cli.data import exclude_option, force_option, workers_option
from acrowiki.cli.models import device_option, more_weak_option

_UNLISTED_SHOWN = 100
_ignore_option = click.option(
    "--ignore",
    multiple=True,
    metavar="ACRONYM,...|FILE",
    help="Leave these alone. A file has one acronym a line. Repeatable.",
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
@_ignore_option
@click.option(
    "--min-confidence",
    type=float,
    metavar="P",
    help="Below this, from 0 to 1, give no answer.  [default: 0.8 in the text of --first-use and --html, else 0]",
)
@click.option("--first-use", is_flag=True, help='Spell each acronym out once, as "Software Bus (SB)".')
@click.option("--html", is_flag=True, help="Mark each use with <abbr title>.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON Lines, with offsets.")
@click.option("--out", metavar="DIR", help="Write a file for each document, in folders like the input's.")
@force_option
@device_option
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

    MODEL is a model's folder, or rule/first, which takes each acronym's first meaning in --dictionary.
    """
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
            part = "\n"
            for part in expander.annotate(text, file=files or None, first_use=first_use, html=html):
                click.echo(part.encode("utf-8", errors="replace"), nl=False)  # as bytes, so that line ends stay
            if (text or sys.stdout.isatty()) and not part.endswith(("\n", "\r")):
                click.echo()


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--dictionary", "dictionaries", multiple=True, metavar="DICT", help="The team's glossary. Repeatable.")
@click.option("--model", metavar="MODEL", help="Suggest what undefined acronyms mean.")
@_ignore_option
@exclude_option
@click.option("--json", "as_json", is_flag=True, help="Print the findings as JSON Lines.")
@click.option("--strict", is_flag=True, help="Exit with 1 if there is a finding.")
@workers_option
def audit(paths: tuple[str, ...], as_json: bool, strict: bool, **options: Any) -> None:
    """List acronyms that documents leave undefined, define late, or define in two ways."""
    with Console() as console:
        result = acrowiki.audit(paths, **options, monitor=console)
    for finding in result.findings:
        line = json.dumps(vars(finding), ensure_ascii=False) if as_json else str(finding)
        sys.stdout.write(f"{line}\n")
    sys.stdout.flush()
    click.echo(_summary(result), err=as_json)
    if strict and result.findings:
        sys.exit(1)


def _summary(result: "acrowiki.Audit") -> str:
    kinds = Counter(finding.kind for finding in result.findings)
    counted = ", ".join(f"{count:,} {kind}" for kind, count in kinds.most_common())
    lines = [f"Documents  {result.documents:,}", f"Findings   {counted or 'none'}"]
    if result.unreadable:
        lines.append(f"Not read   {len(result.unreadable):,}")
    if result.findings:
        lines.insert(0, "")
    if result.unlisted:
        shown = [f"{acronym}\xa0({uses:,})" for acronym, uses in result.unlisted.items()][:_UNLISTED_SHOWN]
        more = len(result.unlisted) - len(shown)
        if more:
            shown.append(f"and {more:,} more")
        wrapped = textwrap.fill(", ".join(shown), 100, initial_indent="  ", subsequent_indent="  ")
        lines += ["", "Acronyms that no dictionary lists, with their uses:", wrapped.replace("\xa0", " ")]
    return "\n".join(lines)
