"""A whole small game. docs/new-game.md says how to start your own from it."""
