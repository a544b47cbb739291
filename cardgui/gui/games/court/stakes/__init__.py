"""What only High Stakes has: the draft, the wagers, the score, and the daily run."""
