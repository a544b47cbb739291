"""Beat the Court: Twenty-One with a sleeve, in six duels against the court cards."""
