"""The classroom: the real structures and shuffles, run a line at a time."""
