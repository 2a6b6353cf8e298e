"""`audit`: the acronyms that documents leave undefined, or define badly. See docs/audit.md."""
