"""Where each game's cards lie. Play, replay and the lessons all use the same tables."""
