"""Match, swap, cap: from articles and dictionaries to weak examples, in one pass. See docs/extending.md."""
