"""The commands that check a dictionary and mine one."""

from collections import Counter
from typing import Any

import click

import acrowiki
from acrowiki.cli.console import Console, shell_command
from acrowiki.cli.data import lang_option, language_file_option, workers_option


@click.group()
def dictionary() -> None:
    """Check a dictionary, or mine one from text."""


@dictionary.command()
@click.argument("choice", metavar="DICT")
@click.option("--fix", metavar="FILE", help="Write a cleaned copy: .csv, .tsv, .xlsx or .json.")
def check(choice: str, fix: str | None) -> None:
    """List what will hurt in a dictionary, by row. Only an unusable file is an error."""
    with Console() as console:
        result = acrowiki.check_dictionary(choice, fix=fix, monitor=console)
    for finding in result.findings:
        click.echo(f"{finding.place}: {finding.kind}: {finding.acronym} = {finding.long_form!r}. {finding.message}")
    kinds = Counter(finding.kind for finding in result.findings).most_common()
    counted = ", ".join(f"{kind} {count:,}" for kind, count in kinds) or "none"
    click.echo("\n" * bool(kinds) + f"Rows      {result.rows:,}\nFindings  {counted}")
    doubts = sum(not finding.is_fixable for finding in result.findings)
    if fix:
        left = f" Rows in doubt ({doubts:,}) are kept, for you to judge." * bool(doubts)
        click.echo(f"Cleaned   {fix}, with {result.cleaned_rows:,} rows.{left}")
    elif mendable := len(result.findings) - doubts:
        from acrowiki.dictionary.choose import locate_dictionary

        (first, _), *others = locate_dictionary(choice, None)
        one, how = (str(first), "copies, one dictionary at a time") if others else (choice, "a copy")
        command = shell_command("acrowiki", "dictionary", "check", one, "--fix", "cleaned.csv")
        click.echo(f"\nTo mend {mendable:,} of them in {how}: {command}")


@dictionary.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@lang_option
@click.option("--out", required=True, metavar="FILE", help=".json is an SDU-22 dictionary; .csv and .xlsx add counts.")
@click.option("--min-count", type=int, default=1, show_default=True, metavar="N", help="Articles that must define it.")
@click.option("--only", metavar="ACRONYM,...", help="Keep only these acronyms.")
@workers_option
@language_file_option
def mine(paths: tuple[str, ...], **options: Any) -> None:
    """Build a dictionary from the definitions in dumps or documents, such as "World Bank (WB)"."""
    with Console() as console:
        mined = acrowiki.mine_dictionary(paths, **options, monitor=console)
    sources = [word for path in paths for word in ("--dump", path)]
    command = shell_command("acrowiki", "weak-data", "--lang", options["lang"], *sources, "--dictionary", mined.path)
    click.echo(
        f"Articles read  {mined.articles:,}\n"
        f"Acronyms       {mined.acronyms:,} ({mined.ambiguous:,} with several long forms)\n"
        f"Long forms     {mined.long_forms:,} in {mined.path}\n\nNext: {command}"
    )
