"""Settings, unfinished games and history, in two SQLite files. See docs/storage.md.

The window talks to a `Store`. Behind it:

    lock.py, handover.py   one window owns the folder, and a second start hands over to it
    changes.py             what can be done to the tables, as SQL
    keeper.py              makes each change to both copies, and rewrites one that falls behind
    copies.py              opens and checks the copies, and chooses between them
    schema.py              the tables, their checksum and their revision number
    old_formats/           reads what earlier releases stored
"""
