"""The options that several commands share."""

from typing import Any

import click

lang_option = click.option("--lang", required=True, metavar="CODE", help="The language, such as en, fr or es.")
mirror_option = click.option("--mirror", metavar="URL|accum", help="Download from this copy of Wikimedia's server.")
workers_option = click.option("--workers", type=int, metavar="N", help="Processes.  [default: one for each core]")
language_file_option = click.option("--language-file", metavar="PATH", help="Your own rules for text (TOML).")
force_option = click.option(
    "--force", is_flag=True, help="Replace an output that was edited, or that another command or source made."
)
exclude_option = click.option(
    "--exclude", multiple=True, metavar="GLOB", help="Leave out these files or subfolders. Repeatable."
)
ignore_option = click.option(
    "--ignore",
    multiple=True,
    metavar="ACRONYM,...|FILE",
    help="Leave these alone. A file has one acronym a line. Repeatable.",
)


def _settings(context: click.Context, parameter: click.Parameter, pairs: tuple[str, ...]) -> dict[str, Any]:
    from acrowiki.models.config_files import parse_value

    if wrong := [pair for pair in pairs if "=" not in pair]:
        raise click.BadParameter(f"{wrong[0]!r} is not KEY=VALUE. Write, say, --set epochs=3.")
    return {key.strip(): parse_value(value) for key, _, value in (pair.partition("=") for pair in pairs)}


set_option = click.option(
    "--set", "settings", multiple=True, callback=_settings, metavar="KEY=VALUE", help="Change a setting. Repeatable."
)
more_weak_option = click.option(
    "--weak", multiple=True, metavar="DIR", help="More weak data to answer by, with no training. Repeatable."
)
language_model_option = click.option(
    "--language-model", metavar="NAME|DIR", help="For general: another causal model, from the Hub or in a folder."
)
device_option = click.option(
    "--device", metavar="NAME", help="cuda, cuda:N, mps or cpu.  [default: the first that is there]"
)
