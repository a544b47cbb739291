"""Where the built app starts."""

import os
import sys

from cardgui import APP_NAME
from cardgui.cli import main

# Private to the build, which sets it to a folder for the app to play itself in.
SELF_PLAY = "_CARDGUI_SELF_PLAY"


def start() -> int:
    """Run the game, or the self-play if the build asks for it, and return the exit status."""
    if sys.platform == "linux":
        _restore_library_path()
    folder = os.environ.get(SELF_PLAY)
    if folder:
        from bundle.self_play import play_and_report

        return play_and_report(folder)
    try:
        return main()
    except ImportError as error:
        from cardgui.launch.report import tell_error

        tell_error(
            f"A part of {APP_NAME} is missing or cannot be loaded: {error}\n"
            "Unpack the download again, and keep everything in its folder together."
        )
        return 1


def _restore_library_path() -> None:
    """The desktop's dialog programs must load their own libraries, not the app's."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    original = os.environ.pop("LD_LIBRARY_PATH_ORIG", None)
    if original:
        os.environ["LD_LIBRARY_PATH"] = original


if __name__ == "__main__":
    sys.exit(start())
