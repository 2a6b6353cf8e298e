"""From the definitions in a source to a dictionary. See docs/dictionaries.md."""
