"""The command that mines a dictionary."""

from typing import Any

import click

import acrowiki
from acrowiki.cli.console import Console
from acrowiki.cli.options import exclude_option, force_option, lang_option, language_file_option, workers_option
from acrowiki.io.text_layout import shell_command


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@lang_option
@click.option("--out", required=True, metavar="FILE", help=".json is an SDU-22 dictionary; .csv and .xlsx add counts.")
@click.option(
    "--merge",
    multiple=True,
    metavar="DICT",
    help="Write this dictionary, with what the source adds to it. DICT itself is not changed. Repeatable.",
)
@click.option("--min-count", type=int, default=1, show_default=True, metavar="N", help="Articles that must define it.")
@click.option("--only", metavar="ACRONYM,...", help="Keep only these acronyms.")
@exclude_option
@workers_option
@language_file_option
@force_option
def mine(paths: tuple[str, ...], **options: Any) -> None:
    """Build a dictionary from the definitions in dumps or documents, such as "World Bank (WB)"."""
    with Console() as console:
        mined = acrowiki.mine_dictionary(paths, **options, monitor=console)
    sources = [word for path in paths for word in ("--dump", path)]
    sources += [word for glob in options["exclude"] for word in ("--exclude", glob)]
    if options["language_file"]:
        sources += ["--language-file", options["language_file"]]
    words = ["--lang", options["lang"], *sources, "--dictionary", mined.path, *_suited_options(paths, options)]
    command = shell_command("acrowiki", "weak-data", *words)
    click.echo(f"Articles read  {mined.articles:,}")
    click.echo(f"Acronyms       {mined.acronyms:,} ({mined.ambiguous:,} with several long forms)")
    click.echo(f"Long forms     {mined.long_forms:,} in {mined.path}")
    if options["merge"]:
        click.echo(f"Added          {mined.added:,} that the dictionary lacked")
        for meaning in mined.commonest_added:
            click.echo(f"  {meaning.acronym} = {meaning.long_form} ({meaning.file})")
    if mined.slips:
        click.echo(f"Left out       {len(mined.slips):,} that only reword a listed long form")
        for slip in mined.slips:
            click.echo(f"  {slip}")
        click.echo("Correct each slip in its document. If one is a meaning of its own, add it to your dictionary.")
    click.echo(f"\nNext: {command}")


def _suited_options(paths: tuple[str, ...], options: dict[str, Any]) -> list[str]:
    """Those with which `learn` would collect examples from this source."""
    from acrowiki.learn.source import suited_settings

    settings = suited_settings(paths, options["lang"], options["exclude"])
    threshold = settings.max_occurrences or "none"
    return ["--ns", str(settings.ns), "--max-occurrences", str(threshold), "--rules", ",".join(settings.rules)]
