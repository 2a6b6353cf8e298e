"""One pass over the sources, in pieces that are saved as they finish. See docs/extending.md."""
