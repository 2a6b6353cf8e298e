"""From a source to a model in one step: `acrowiki learn`. See docs/glossary.md."""
