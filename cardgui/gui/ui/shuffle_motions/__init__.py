"""How each shuffle moves: from a progress between 0 and 1 to packets of cards on a stage."""
