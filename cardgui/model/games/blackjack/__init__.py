"""Blackjack: a sitting with chips, its coach, and the daily table."""
