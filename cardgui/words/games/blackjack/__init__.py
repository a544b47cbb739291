"""Blackjack in words."""
