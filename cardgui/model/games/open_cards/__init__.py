"""Open Cards."""
