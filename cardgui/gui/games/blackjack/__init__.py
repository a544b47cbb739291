"""Blackjack in the window."""
