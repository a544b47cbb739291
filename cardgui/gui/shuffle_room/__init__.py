"""The shuffle room: one deck, every way to shuffle it, and time to watch."""
