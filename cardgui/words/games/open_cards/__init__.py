"""Open Cards in words."""
