"""The words of the shuffle room."""
