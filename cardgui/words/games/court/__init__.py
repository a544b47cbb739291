"""What is said of Beat the Court."""
