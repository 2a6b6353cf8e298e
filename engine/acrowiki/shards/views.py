"""SQL over a folder of weak data, through the views `examples`, `pairs` and `long_forms`."""

import glob
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa

from acrowiki.acronyms.spelling import Grade, spells
from acrowiki.errors import AcrowikiError
from acrowiki.io.files import StrPath
from acrowiki.shards.folder import checked_long_forms, checked_shards, read_manifest

_ROWS_IN_A_BATCH = 2048
_PAIRS = """
CREATE VIEW pairs AS
SELECT pair.*,
       (pair.candidate = pair.long_form)::INTEGER AS label,
       list_contains(entry.twins, pair.candidate) AS twin
FROM (SELECT * EXCLUDE (candidates), unnest(candidates) AS candidate FROM examples) AS pair
JOIN long_forms AS entry USING (dictionary, acronym, long_form)
"""


def query(folder: StrPath, sql: str) -> Any:
    """Run DuckDB SQL on a folder's views, and give the result as a `pyarrow.Table`."""
    with _result(Path(folder), sql) as result:
        return pa.table({}) if result is None else result.to_arrow_table()


def query_in_batches(folder: StrPath, sql: str) -> Generator[Any, None, None]:
    """The result as record batches, each made when it is asked for. A result with no rows is one empty batch."""
    with _result(Path(folder), sql) as result:
        if result is None:
            yield pa.record_batch({})
            return
        with result.to_arrow_reader(_ROWS_IN_A_BATCH) as reader:
            yield next(reader, None) or pa.RecordBatch.from_pylist([], reader.schema)
            yield from reader


@contextmanager
def _result(folder: Path, sql: str) -> Iterator[Any]:
    """DuckDB's relation, or None for a statement that gives no rows, such as SET."""
    with duckdb.connect() as connection:
        _create_views(connection, folder)
        try:
            if not connection.extract_statements(sql):
                raise AcrowikiError("The query is empty. Try: SELECT * FROM examples LIMIT 5")
            yield connection.sql(sql)
        except (duckdb.Error, pa.ArrowException, OSError) as error:
            raise AcrowikiError(
                f"The query on {folder} failed. {error}\nThe views are examples, pairs and long_forms; "
                'DESCRIBE examples lists the columns of one. The column "end" needs its double quotes.'
            ) from None


def _spelling(acronym: str, long_form: str) -> str:
    """How closely an entry's words spell its acronym: strict, loose or none."""
    grades = (grade for grade in (Grade.STRICT, Grade.LOOSE) if spells(acronym, long_form, grade))
    return next((grade.name.lower() for grade in grades), "none")


def _create_views(connection: duckdb.DuckDBPyConnection, folder: Path) -> None:
    def read(paths: list[Path]) -> duckdb.DuckDBPyRelation:
        patterns = [glob.escape(str(path.resolve())) for path in paths]  # DuckDB reads a path as a pattern
        return connection.read_parquet(patterns, hive_partitioning=False)

    manifest = read_manifest(folder)
    try:
        examples = read(checked_shards(folder, manifest))
        long_forms = read([checked_long_forms(folder, manifest)])
        if manifest["format_version"] == 1:
            examples = examples.project("*, '' AS context")
            long_forms = long_forms.project("*, NULL::BIGINT AS articles, NULL::BIGINT AS defining_articles")
        examples.create_view("examples")
        connection.create_function("spelling_of", _spelling)  # it runs only for a query that reads the column
        long_forms.project("*, spelling_of(acronym, long_form) AS spelling").create_view("long_forms")
        connection.execute(_PAIRS)
    except duckdb.Error as error:
        raise AcrowikiError(f"{folder}: its Parquet files are damaged ({error}). Run weak-data again.") from None
