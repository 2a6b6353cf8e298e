"""The command `query`."""

from contextlib import closing

import click

from acrowiki.cli import query_tables


@click.command()
@click.argument("folder", metavar="DIR")
@click.argument("sql")
@click.option("--format", "layout", type=click.Choice(list(query_tables.LAYOUTS)), default="table", show_default=True)
def query(folder: str, sql: str, layout: str) -> None:
    """Run DuckDB SQL on the views examples, pairs and long_forms."""
    from acrowiki.shards.views import query_in_batches

    with closing(query_in_batches(folder, sql)) as batches:
        query_tables.print_batches(batches, layout)
