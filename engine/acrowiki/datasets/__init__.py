"""Labelled files and shards, as examples; and their mixtures and splits."""
