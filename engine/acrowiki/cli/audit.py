"""The command `audit`."""

import sys
import textwrap
from collections import Counter
from typing import Any

import click
from click.core import ParameterSource

import acrowiki
from acrowiki.cli.console import Console
from acrowiki.cli.finding_formats import FINDING_FORMATS
from acrowiki.cli.options import (
    exclude_option,
    force_option,
    ignore_option,
    language_model_option,
    workers_option,
)

_UNLISTED_SHOWN = 100


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@click.option("--dictionary", "dictionaries", multiple=True, metavar="DICT", help="The team's glossary. Repeatable.")
@click.option("--model", metavar="MODEL", help="Suggest what undefined acronyms mean: general, or a model's folder.")
@language_model_option
@ignore_option
@exclude_option
@click.option(
    "--kinds",
    multiple=True,
    metavar="KIND,...",
    help="Report only these: undefined, unknown, defined-late, conflict, not-as-listed.",
)
@click.option("--baseline", metavar="FILE", help="Report only the findings that this file lacks.")
@click.option("--write-baseline", metavar="FILE", help="Record the findings in this file, and exit with 0.")
@force_option
@click.option(
    "--format",
    "format_name",
    type=click.Choice(list(FINDING_FORMATS)),
    default="text",
    help="Lines for an editor, JSON Lines, or annotations for GitHub Actions.  [default: text]",
)
@click.option("--json", "as_json", is_flag=True, help="The same as --format json.")
@click.option("--strict/--no-strict", help="Exit with 1 if there is a finding.")
@workers_option
def audit(paths: tuple[str, ...], format_name: str, as_json: bool, strict: bool, **options: Any) -> None:
    """List acronyms that documents leave undefined, define late, or define in two ways.

    Options may also stand in acrowiki.toml, or under [tool.acrowiki] in pyproject.toml.
    """
    if as_json and not _is_typed("format_name"):
        format_name = "json"
    elif _is_typed("as_json") and format_name != "json":
        raise click.UsageError(f"--json and --format {format_name} are two kinds of output. Give one of them.")
    with Console() as console:
        result = acrowiki.audit(paths, **options, monitor=console)
    for finding in result.findings:
        sys.stdout.write(f"{FINDING_FORMATS[format_name](finding)}\n")
    sys.stdout.flush()
    click.echo(_summary(result, options["write_baseline"]), err=format_name != "text")
    if strict and result.findings:
        sys.exit(1)


def _is_typed(name: str) -> bool:
    """Tell whether a parameter comes from the command line, and not from the settings."""
    return click.get_current_context().get_parameter_source(name) is ParameterSource.COMMANDLINE


def _summary(result: "acrowiki.Audit", written: str | None) -> str:
    kinds = Counter(finding.kind for finding in result.findings)
    counted = ", ".join(f"{count:,} {kind}" for kind, count in kinds.most_common())
    lines = [f"Documents  {result.documents:,}", f"Findings   {counted or 'none'}"]
    if written is not None:
        lines[1] = f"Findings   {result.known:,}, now in the baseline {written}"
    elif result.known:
        lines.append(f"Known      {result.known:,} more, in the baseline")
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
