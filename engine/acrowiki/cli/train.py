"""The commands `train` and `pretrain`."""

import textwrap
from collections.abc import Callable, Mapping
from typing import Any

import click

import acrowiki
from acrowiki.cli.console import Console
from acrowiki.cli.options import (
    device_option,
    set_option,
)
from acrowiki.io.text_layout import shell_command


def _training_options(command: Callable[..., None]) -> Callable[..., None]:
    options = [
        click.option(
            "--labeled",
            multiple=True,
            metavar="PATH",
            help="Labelled examples: SDU-22 JSON, JSON Lines, CSV, shards, or sdu22 for its train sets. Repeatable.",
        ),
        click.option("--weak", multiple=True, metavar="DIR", help="A folder from weak-data. Repeatable."),
        click.option("--ns", type=int, metavar="K", help="At most K weak rows for each long form.  [default: all]"),
        click.option(
            "--dictionary",
            "dictionaries",
            multiple=True,
            metavar="DICT",
            help="For labelled files with no diction.json.",
        ),
        set_option,
        click.option("--encoder", metavar="NAME", help="Any encoder of transformers, by hub name or folder."),
        click.option("--init", metavar="MODEL", help="Go on from this model, as a second stage."),
        click.option("--epochs", type=int, metavar="N"),
        click.option(
            "--valid",
            metavar="PATH|FRACTION|none",
            help="Validate after each epoch, and keep the best.  [default: none]",
        ),
        device_option,
        click.option("--seed", type=int, default=0, show_default=True),
        click.option(
            "--force", is_flag=True, help="Start again. The model that --out holds is lost, whatever made it."
        ),
    ]
    for option in reversed(options):
        command = option(command)
    return command


def _show_training(title: str, model: "acrowiki.TrainedModel") -> None:
    training = model.manifest["training"]
    click.echo(f"{title:12}{model.folder}")
    steps = {0: "", 1: "1 step "}.get(training["steps"], f"{training['steps']:,} steps ")
    click.echo(f"Trained     {steps}in {training['seconds']:,.0f} s")
    show_accuracy(model.manifest)


def show_accuracy(manifest: Mapping[str, Any]) -> None:
    if best := manifest["training"]["best"]:
        scores = f"F1 {100 * best['valid']['f1']:.2f}, accuracy {100 * best['valid']['accuracy']:.2f}"
        kept = f", with the weights of step {best['step']:,}" if best["step"] else ""
        click.echo(f"Validation  {scores}{kept}")
    if "held_out" in manifest:
        from acrowiki.models.lexical.held_out import describe_held_out

        text = describe_held_out(manifest["held_out"])
        click.echo(
            textwrap.fill(text, 100, initial_indent="Held out    ", subsequent_indent=" " * 12, break_on_hyphens=False)
        )


@click.command()
@click.option("--out", required=True, metavar="MODEL", help="The folder to write.")
@click.option(
    "--config",
    metavar="NAME|TOML",
    help="lexical (which needs no torch), cpu, gpu, causal, paper, paper-cpu, simclad, roberta, scibert, hdbert, "
    "bert-mt, or a file.  [default: cpu or gpu, by the hardware]",
)
@_training_options
@click.option("--unlabeled", multiple=True, metavar="PATH", help="Rows for pseudo-labels, as bert-mt uses. Repeatable.")
def train(**options: Any) -> None:
    """Train a model on labelled and weak examples. The same command resumes."""
    with Console() as console:
        model = acrowiki.train(**options, monitor=console)
    if model.manifest:  # under torchrun, only the first process has it
        _show_training("Model", model)
        click.echo(f"\nNext: {shell_command('acrowiki', 'expand', model.folder, '--file', 'DOCUMENT')}")
        click.echo(f"  or: {shell_command('acrowiki', 'predict', model.folder, 'INPUT', '--out', 'output.json')}")


@click.command()
@click.option("--out", required=True, metavar="ENCODER", help="The folder to write.")
@click.option("--config", metavar="NAME|TOML", help="As for train.  [default: simclad]")
@_training_options
def pretrain(**options: Any) -> None:
    """Pre-train an encoder as SimCLAD does, for train --encoder. The same command resumes."""
    with Console() as console:
        encoder = acrowiki.pretrain(**options, monitor=console)
    if encoder.manifest:
        _show_training("Encoder", encoder)
        data = [word for name in ("labeled", "weak") for path in options[name] for word in (f"--{name}", path)]
        data += [word for choice in options["dictionaries"] for word in ("--dictionary", choice)]
        words = "--config", options["config"] or "simclad", "--encoder", encoder.folder, "--out", "MODEL"
        click.echo(f"\nNext: {shell_command('acrowiki', 'train', *data, *words)}")
