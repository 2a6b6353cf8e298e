"""Choosing a meaning by the words of the whole document, with no encoder. docs/lexical.md gives the method."""
