"""What a command may replace, and writing folders that are whole or absent. `overwriting.py` has the rule."""
