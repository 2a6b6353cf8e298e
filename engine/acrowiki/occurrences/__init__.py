"""Where an article defines acronyms, and where it uses them. `survey.py` joins the two."""
