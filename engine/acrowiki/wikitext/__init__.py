"""From wikitext to prose: its outline, templates, links and tags."""
