"""Where a player's data lives."""

import os
from pathlib import Path

FILE_NAME = "cardgui.sqlite3"


def data_folder() -> Path:
    """CARDGUI_HOME if it is set, else the platform's per-user folder. It may not exist yet."""
    folder = os.environ.get("CARDGUI_HOME")
    if not folder:
        from platformdirs import user_data_dir

        folder = user_data_dir("cardgui", appauthor=False)
    return Path(os.path.abspath(os.path.expanduser(folder)))
