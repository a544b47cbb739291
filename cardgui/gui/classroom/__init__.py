"""The classroom in the window."""
