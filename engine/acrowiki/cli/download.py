"""The commands that fill the cache."""

import click

import acrowiki
from acrowiki.cli.console import Console
from acrowiki.cli.options import lang_option, mirror_option
from acrowiki.io.text_layout import shell_command


@click.group()
def download() -> None:
    """Fetch data into the cache, which ACROWIKI_HOME moves."""


@download.command()
@lang_option
@click.option("--date", metavar="DATE", help="As in 20260801 or 2026-08-01.  [default: the newest complete dump]")
@mirror_option
def dump(lang: str, date: str | None, mirror: str | None) -> None:
    """The articles of one Wikipedia. A download that was stopped goes on."""
    with Console() as console:
        folder = acrowiki.download_dump(lang=lang, date=date, mirror=mirror, monitor=console)
    click.echo(folder)
    console.notice(f"Next: {shell_command('acrowiki', 'weak-data', '--lang', lang, '--ns', 10, '--dump', folder.name)}")


@download.command()
@click.option("--mirror", metavar="URL|FOLDER", help="A copy of the task's repository, or of its data folder.")
def sdu22(mirror: str | None) -> None:
    """The SDU-22 dictionaries and labelled data (non-commercial licence)."""
    with Console() as console:
        click.echo(acrowiki.download_sdu22(mirror=mirror, monitor=console))
    console.notice("Next: acrowiki weak-data --lang fr --ns 10 --dictionary sdu22")
