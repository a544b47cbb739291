# Play Card Table. Any Python can read this file, so that an old one is told what to do.
#
# It has no "#!" line: Windows' py.exe would look that Python up, and could find the Microsoft
# Store's placeholder. So `./main.py` is read by the shell, which the next line sends to Python.
"exec" "python3" "$0" "$@"  # fmt: skip

import sys

NOT_EXTRACTED = """Card Table cannot start, because main.py is not beside its cardgui folder.
If you opened it from inside a ZIP file, extract the whole folder first.
"""


def refuse_to_start_alone():
    # type: () -> None
    """Windows takes only main.py out of a ZIP, and closes its console as soon as it ends."""
    sys.stderr.write(NOT_EXTRACTED)
    if sys.stdin.isatty():
        sys.stderr.write("Press Enter to close.\n")
        try:
            sys.stdin.readline()
        except KeyboardInterrupt:
            sys.stderr.write("\n")
    sys.exit(1)


if __name__ == "__main__":
    try:
        from cardgui.launch.pythons import require_recent_python
    except ImportError:
        refuse_to_start_alone()

    require_recent_python()

    from cardgui.cli import main
    from cardgui.launch.environment import prepare

    sys.exit(main(prepare=prepare))
