"""Play Cut, the example game in cut/. It takes the same flags as main.py.

Run: python3 examples/play_cut.py
"""

import os
import sys
from pathlib import Path

EXAMPLES = Path(__file__).resolve().parent

if __name__ == "__main__":
    sys.path.insert(0, str(EXAMPLES.parent))
    # So that its games stay out of your own history.
    os.environ.setdefault("CARDGUI_HOME", str(EXAMPLES / "saved"))

    from cardgui.cli import main
    from cardgui.gui.screens.entries import Catalogue
    from cardgui.launch.environment import prepare
    from examples.cut.entry import ENTRY

    sys.exit(main(["cut", *sys.argv[1:]], prepare=prepare, catalogue=Catalogue([ENTRY], [])))
