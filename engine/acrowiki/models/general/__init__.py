"""The model `general`: a causal language model that knows what acronyms mean. See docs/models.md."""
