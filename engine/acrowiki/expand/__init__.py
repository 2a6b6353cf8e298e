"""`expand`: give the long form of each acronym in a document. Start at expander.py."""
