"""One reader for each format of document. Each gives blocks of text. See docs/documents.md."""
