"""Settings, unfinished games and history, in one SQLite file. See docs/storage.md."""
