"""The command `run`."""

from typing import Any

import click

import acrowiki
from acrowiki.cli.console import Console
from acrowiki.cli.options import set_option


@click.command()
@click.argument("pipeline")
@set_option
@click.option("--out", metavar="DIR", help="The folder to write.  [default: runs/PIPELINE]")
@click.option(
    "--force",
    is_flag=True,
    help="Redo the finished steps that other code, another config or other data made. What they made is lost.",
)
@click.option("--dry-run", is_flag=True, help="Only list the steps and downloads, with estimates of time and memory.")
def run(**options: Any) -> None:
    """Run an experiment: weak data, training and evaluation.

    PIPELINE is a TOML file, or a shipped one: causal-and-cpu, demo, did-w-help, did-w-help-t5, few-labels, gladis,
    in-field, simclad, table3, table4, table5, table7 or teach-causal. Finished steps are skipped.
    """
    with Console() as console:
        results = acrowiki.run_pipeline(**options, monitor=console)
    if not options["dry_run"]:
        console.notice(f"\nEach step's output, and results.json, are in {results.folder}.\n")
    click.echo(str(results))
