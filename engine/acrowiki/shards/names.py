"""The names of the files in a folder of weak data."""

MANIFEST = "manifest.json"
LONG_FORMS_FILE = "long_forms.parquet"
FREQUENT_FILE = "frequent.parquet"
CARD = "README.md"
SHARDS = "shards"


def shard_name(number: int) -> str:
    return f"{SHARDS}/part-{number:05}.parquet"
