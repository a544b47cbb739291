"""Settings, unfinished games and history, in one SQLite file. See docs/storage.md.

The window talks to a `Store`. Behind it:

    lock.py, handover.py   one window owns the folder, and a second start hands over to it
    memory.py              the owner's copy of everything, which answers every question
    changes.py             what can be done to that copy, as small records
    saver.py, disk.py      a thread makes the same changes to the file and to its backup
    waiting.py             where changes wait while the file cannot take them
    sources.py, salvage.py what to start from when the file cannot be read
"""
