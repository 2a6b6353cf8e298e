"""Strings alone: what is an acronym, whether words spell it, and which long forms are twins."""
