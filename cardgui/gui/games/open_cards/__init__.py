"""Open Cards in the window."""
