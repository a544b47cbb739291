"""Beat the Court in the window."""
