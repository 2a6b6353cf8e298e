"""`train --config lexical` on very many rows, and `expand` with that model, beside the same for a small one.

python benchmarks/scale.py SAMPLE REAL... --out FOLDER

SAMPLE is the README's weak data, data/fr/sample. The REAL folders of weak data lend their rows, which are repeated
under new long forms, acronyms and articles. Each row gains one made word, so that the vocabulary keeps growing.
"""

import argparse
import json
import random
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, cycle, islice, product
from pathlib import Path
from statistics import median
from string import ascii_lowercase, ascii_uppercase

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from acrowiki.shards.folder import hashes_of_tables, read_manifest
from acrowiki.shards.names import FREQUENT_FILE, LONG_FORMS_FILE, MANIFEST, SHARDS, shard_name
from acrowiki.shards.schema import FREQUENT, GROUPS_IN_A_SHARD, ROWS_IN_A_GROUP
from measure import Cost, measure

_SAMPLE_SENTENCE = "Le patient est opéré sous AG."
_MEANINGS = 1, 1, 1, 2, 2, 3, 4, 10
"""Of the acronyms, in turn."""
_ROWS_OF_AN_ARTICLE = 2
"""On average. They are under different long forms, so nearly every row is a sighting, which is the dearest case."""
_ROUNDS = 5


def made_dictionary(real: pa.Table, size: int, rng: random.Random) -> list[tuple[str, str, int]]:
    """Give acronyms, long forms and positions. The long forms are the real ones' words in new orders."""
    words = sorted({word for form in real["long_form"].unique().to_pylist() for word in form.split()})
    acronyms = ("".join(letters) for length in count(3) for letters in product(ascii_uppercase, repeat=length))
    entries = (
        (acronym, " ".join(rng.sample(words, 3)), position)
        for acronym, meanings in zip(acronyms, cycle(_MEANINGS))
        for position in range(meanings)
    )
    return list(islice(entries, size))


def made_rows(real: pa.Table, entries: list[tuple[str, str, int]], size: int, rng: random.Random) -> Iterator[pa.Table]:
    """Give groups of rows, which the long forms share evenly."""
    candidates = defaultdict(list)
    for acronym, long_form, _ in entries:
        candidates[acronym].append(long_form)
    for first in range(0, size, ROWS_IN_A_GROUP):
        numbers = range(first, min(first + ROWS_IN_A_GROUP, size))
        rows = real.take([number % len(real) for number in numbers])
        acronyms, long_forms, _ = zip(*(entries[number * len(entries) // size] for number in numbers), strict=True)
        places = zip(*(rows[name].to_pylist() for name in ("sentence", "start", "end")), acronyms, strict=True)
        made = {
            "id": [f"{rng.randrange(size // _ROWS_OF_AN_ARTICLE):016x}-{number:024x}" for number in numbers],
            "dictionary": ["made"] * len(rows),
            "acronym": acronyms,
            "long_form": long_forms,
            "candidates": [candidates[acronym] for acronym in acronyms],
            "sentence": [
                f"{text[:start]}{acronym}{text[end:]} {''.join(rng.choices(ascii_lowercase, k=6)).title()}."
                for text, start, end, acronym in places
            ],
            "end": pc.add(rows["start"], pa.array(map(len, acronyms), pa.int32())),
            "rank": [1] * len(rows),
        }
        yield _with_columns(rows, made)


def _with_columns(table: pa.Table, columns: dict[str, object]) -> pa.Table:
    return pa.table({name: columns.get(name, table[name]) for name in table.column_names}, table.schema)


def make_weak_data(sources: list[Path], rows: int, long_forms: int, folder: Path) -> None:
    rng = random.Random(0)
    real = pa.concat_tables(pq.read_table(source / SHARDS) for source in sources).combine_chunks()
    entries = made_dictionary(real, long_forms, rng)
    (folder / SHARDS).mkdir(parents=True)
    groups = made_rows(real, entries, rows, rng)
    shards = []
    for number in range(-(-rows // (ROWS_IN_A_GROUP * GROUPS_IN_A_SHARD))):
        path = folder / shard_name(number)
        with pq.ParquetWriter(path, real.schema, compression="zstd") as writer:
            for group in islice(groups, GROUPS_IN_A_SHARD):
                writer.write_table(group)
        shards.append(
            {"file": shard_name(number), "rows": pq.read_metadata(path).num_rows, "bytes": path.stat().st_size}
        )
    table = pq.read_table(sources[0] / LONG_FORMS_FILE)
    table = table.take([number % len(table) for number in range(long_forms)])
    made = dict(zip(("acronym", "long_form", "position"), zip(*entries, strict=True), strict=True))
    pq.write_table(_with_columns(table, made | {"dictionary": ["made"] * long_forms}), folder / LONG_FORMS_FILE)
    pq.write_table(FREQUENT.empty_table(), folder / FREQUENT_FILE)
    manifest = read_manifest(sources[0]) | {"shards": shards, "files": hashes_of_tables(folder), "sizes": {}}
    manifest["counts"]["rows"] = rows
    acronyms = len(set(made["acronym"]))
    manifest["dictionaries"] = [{"name": "made", "acronyms": acronyms, "long_forms": long_forms, "licence": None}]
    (folder / MANIFEST).write_text(json.dumps(manifest), encoding="utf-8")


def run(*arguments: object) -> Cost:
    return measure([sys.executable, "-m", "acrowiki", *arguments])


def report(task: str, small: list[Cost], large: list[Cost]) -> None:
    for name, field, unit in ("wall seconds", "wall", 1), ("CPU seconds", "cpu", 1), ("peak MB", "memory", 1e6):
        of_sample, of_large = (median(getattr(cost, field) for cost in costs) / unit for costs in (small, large))
        print(f"| {task}, {name} | {of_sample:,.2f} | {of_large:,.2f} | {of_large / of_sample:.2f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sample", type=Path)
    parser.add_argument("real", type=Path, nargs="+")
    parser.add_argument("--out", type=Path, required=True, help="for the made rows, which are reused, and the models")
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--long-forms", type=int, default=300_000)
    options = parser.parse_args()
    weak = options.out / f"weak-{options.rows}-{options.long_forms}"
    if not weak.exists():
        make_weak_data(options.real, options.rows, options.long_forms, weak)
    small, large = options.out / "sample-model", options.out / f"model-{options.rows}-{options.long_forms}"
    print(f"| | The sample | {options.rows:,} rows, {options.long_forms:,} long forms | Ratio |\n|---|---|---|---|")
    train = "train", "--config=lexical", "--force"
    report(
        "`train`",
        [run(*train, "--weak", options.sample, "--out", small)],
        [run(*train, "--weak", weak, "--out", large)],
    )
    rows = next(pq.ParquetFile(weak / shard_name(0)).iter_batches(ROWS_IN_A_GROUP)).to_pylist()
    sentence = max(rows, key=lambda row: len(row["candidates"]))["sentence"]
    turns = [(run("expand", small, _SAMPLE_SENTENCE), run("expand", large, sentence)) for _ in range(_ROUNDS)]
    report("`expand`", *map(list, zip(*turns, strict=True)))
    size = sum(path.stat().st_size for path in large.iterdir())
    print(f"\nThe large model has {size / 1e6:,.0f} MB. It expanded: {sentence}")


if __name__ == "__main__":
    main()
