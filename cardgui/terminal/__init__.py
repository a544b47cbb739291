"""The three games, played by typed answers. Needs no dependency and stores nothing."""
