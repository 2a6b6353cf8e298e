- id: acrowiki-audit
  name: acrowiki audit
  description: Fails if a document uses an acronym that it does not define, or defines badly.
  entry: acrowiki audit --strict
  language: python
  files: (?i)\.(md|markdown|mdx|rst|html?|tex|ipynb|docx|pdf)$
  require_serial: true
