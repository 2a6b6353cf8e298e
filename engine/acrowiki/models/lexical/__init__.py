"""Choosing a meaning by the words of the whole document, with no encoder. docs/models.md gives the method."""
