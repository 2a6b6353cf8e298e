"""Running pieces of work side by side."""
