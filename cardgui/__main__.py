"""python -m cardgui"""

import sys

from cardgui.cli import main

if __name__ == "__main__":
    sys.exit(main())
