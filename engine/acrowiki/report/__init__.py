"""One HTML page about a folder of weak data. See docs/shards.md."""
