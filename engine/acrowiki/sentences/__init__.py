"""From an article, of wikitext or of a document, to its whole sentences."""
