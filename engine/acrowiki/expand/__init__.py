"""`expand`: the long form of each acronym in a document."""
