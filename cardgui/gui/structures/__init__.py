"""The Structures view: the data structures behind each game, drawn from its steps."""
