"""PDF files: from characters on a page to words, lines, columns and blocks. `reader` is the way in."""
