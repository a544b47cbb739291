"""The window as a screen reader meets it."""
