"""The command that checks a dictionary."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

import acrowiki
from acrowiki.cli.console import Console
from acrowiki.cli.options import force_option
from acrowiki.io.text_layout import shell_command

if TYPE_CHECKING:
    from acrowiki.dictionary.check import Finding

_FEW = 40
"""So many findings are all shown."""
_CHANGES_OF_A_KIND = 10
_DOUBTS_OF_A_KIND = 3


@click.command()
@click.argument("choice", metavar="DICT")
@click.option("--fix", metavar="FILE", help="Write a copy with what is certain mended: .csv, .tsv, .xlsx or .json.")
@click.option("--all", "shows_all", is_flag=True, help="List every finding, not a few of each kind.")
@force_option
def check(choice: str, fix: str | None, shows_all: bool, force: bool) -> None:
    """List what will hurt in a dictionary. Only an unusable file is an error."""
    with Console() as console:
        result = acrowiki.check_dictionary(choice, fix=fix, force=force, monitor=console)
    changes = [finding for finding in result.findings if finding.is_fixable]
    doubts = [finding for finding in result.findings if not finding.is_fixable]
    hidden = _show("Changed" if fix else "--fix would change", changes, None if shows_all else _CHANGES_OF_A_KIND)
    hidden += _show("For you to judge", doubts, None if shows_all else _DOUBTS_OF_A_KIND)
    click.echo(f"Rows      {result.rows:,}")
    click.echo(f"Findings  {len(changes):,} certain, {len(doubts):,} for you to judge")
    if hidden:
        click.echo(f"Not shown {hidden:,}. Add --all to list every finding.")
    if fix:
        click.echo(f"Cleaned   {fix}, with {result.cleaned_rows:,} rows.")
    elif changes:
        click.echo(f"\nTo mend {len(changes):,} of them in {_how_to_fix(choice)}")


def _show(title: str, findings: Sequence["Finding"], most_of_a_kind: int | None) -> int:
    """Print the findings by kind, and return how many were not shown."""
    if not findings:
        return 0
    if len(findings) <= _FEW:
        most_of_a_kind = None
    by_kind: dict[str, list[Finding]] = {}
    for finding in findings:
        by_kind.setdefault(finding.kind, []).append(finding)
    click.echo(f"{title}: {len(findings):,}")
    hidden = 0
    for kind, own in sorted(by_kind.items(), key=lambda pair: -len(pair[1])):
        shown = own[:most_of_a_kind]
        hidden += len(own) - len(shown)
        click.echo(f"  {kind}: {len(own):,}")
        for finding in shown:
            click.echo(f"    {finding.place}: {kind}: {finding.acronym} = {finding.long_form!r}. {finding.message}")
    click.echo()
    return hidden


def _how_to_fix(choice: str) -> str:
    from acrowiki.dictionary.choose import locate_dictionary

    (first, _), *others = locate_dictionary(choice, None)
    how = "a copy"
    if others:
        choice = str(first)
        how = "copies, one dictionary at a time"
    return f"{how}: {shell_command('acrowiki', 'dictionary', 'check', choice, '--fix', 'cleaned.csv')}"
