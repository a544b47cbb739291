"""Everything that moves. It runs on elapsed time and never calls the rules."""
