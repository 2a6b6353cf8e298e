"""Spelling an acronym out once in a document, so that its sentence is still right."""
