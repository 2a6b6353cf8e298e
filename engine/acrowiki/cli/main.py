"""The `acrowiki` command, and how it ends."""

import signal
import sys
from typing import Any

import click

from acrowiki.cli.audit import audit
from acrowiki.cli.check import check
from acrowiki.cli.download import download
from acrowiki.cli.evaluate import evaluate
from acrowiki.cli.expand import expand
from acrowiki.cli.export import export
from acrowiki.cli.learn import learn
from acrowiki.cli.mine import mine
from acrowiki.cli.predict import predict
from acrowiki.cli.query import query
from acrowiki.cli.report import report
from acrowiki.cli.run import run
from acrowiki.cli.sentences import sentences
from acrowiki.cli.settings_file import defaults_for
from acrowiki.cli.standard_output import set_up_streams
from acrowiki.cli.train import pretrain, train
from acrowiki.cli.weak_data import weak_data
from acrowiki.errors import AcrowikiError

_RESUMING = ("learn", "weak-data", "download", "train", "pretrain", "run")


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except AcrowikiError as error:
            raise click.ClickException(str(error)) from None
        except KeyboardInterrupt:
            resumes = ctx.invoked_subcommand in _RESUMING and "-" not in sys.argv
            click.echo(
                "\nInterrupted." + " The same command goes on from the work that was finished." * resumes, err=True
            )
            ctx.exit(130)
        finally:
            if sys.stdout:
                sys.stdout.flush()  # while a failure can still be reported


@click.group(
    cls=_Commands,
    commands=[
        audit,
        download,
        evaluate,
        expand,
        export,
        learn,
        predict,
        pretrain,
        query,
        report,
        run,
        sentences,
        train,
        weak_data,
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="acrowiki")
@click.option("--no-settings", is_flag=True, help="For audit and expand: read no acrowiki.toml or pyproject.toml.")
@click.pass_context
def acrowiki(context: click.Context, no_settings: bool) -> None:
    """Turn Wikipedia into training data for acronym disambiguation.

    \b
    For your documents:  acrowiki learn FOLDER --out MODEL
    For research:        acrowiki weak-data --lang fr --ns 10
    """
    for command in audit, expand, learn:
        if context.invoked_subcommand == command.name and not no_settings:
            context.default_map = {str(command.name): defaults_for(command)}


@acrowiki.group(commands=[check, mine])
def dictionary() -> None:
    """Check a dictionary, or mine one from text."""


def main() -> None:
    set_up_streams()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # a scheduler's stop is as tidy as Ctrl-C
    acrowiki(prog_name="acrowiki")
