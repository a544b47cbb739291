"""The classroom in words."""
