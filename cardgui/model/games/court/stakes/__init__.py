"""High Stakes: nine duels, with drafted wagers and marked cards, and a score."""
