"""The shuffle room: what shuffling by hand does to a deck, and how well it mixes."""
