"""The command `predict`."""

from typing import Any

import click

import acrowiki
from acrowiki.cli.console import Console
from acrowiki.cli.options import device_option, force_option, language_model_option, more_weak_option


def _weights(context: click.Context, parameter: click.Parameter, value: str | None) -> list[float] | None:
    try:
        return None if value is None else list(map(float, value.split(",")))
    except ValueError:
        raise click.BadParameter(f"{value!r} is not a list of numbers. Write, say, --weights 2,1.") from None


@click.command()
@click.argument("model", nargs=-1, required=True, metavar="MODEL...")
@click.argument("source", metavar="INPUT")
@click.option(
    "--dictionary",
    "dictionaries",
    multiple=True,
    metavar="DICT",
    help="The candidates.  [default: the one beside INPUT, else the model's own]",
)
@more_weak_option
@click.option("--labeled", multiple=True, metavar="PATH", help="Labelled rows for rule/frequent to count. Repeatable.")
@click.option("--weights", callback=_weights, metavar="W,...", help="One for each model.  [default: all the same]")
@click.option("--no-counts", "counts", flag_value=False, default=True, help="Ignore the dictionary's counts.")
@click.option("--scores", is_flag=True, help="Add each candidate's score.")
@device_option
@language_model_option
@click.option("--out", required=True, metavar="FILE", help="The JSON file to write.")
@force_option
def predict(**options: Any) -> None:
    """Choose the long form for each row of INPUT, as the shared task's submission.

    MODEL is a model folder, general, or a baseline that needs no torch: rule/overlap, rule/first or rule/frequent.
    The scores of several are averaged.
    """
    with Console() as console:
        predictions = acrowiki.predict(**options, monitor=console)
    click.echo(f"{len(predictions):,} predictions in {options['out']}")
