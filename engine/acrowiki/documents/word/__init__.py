"""Word documents (DOCX). `reader` is the way in."""
