"""Models with a transformer encoder. Nothing else imports torch."""
