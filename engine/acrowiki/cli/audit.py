"""The command `audit`."""

import json
import sys
import textwrap
from collections import Counter
from typing import Any

import click

import acrowiki
from acrowiki.cli.console import Console
from acrowiki.cli.options import (
    exclude_option,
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
