"""What becomes a row: the labelling rules, the recipes, and the reasons to drop. See docs/shards.md."""
