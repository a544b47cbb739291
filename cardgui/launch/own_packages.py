"""Whether this Python's own packages will do, so that no .venv is needed.

pip takes a second to say, so its approval is kept until a requirement or a package changes.
"""

import sys
from contextlib import suppress
from pathlib import Path

from cardgui.launch.requirements import are_present, essential, records_in


def own_packages_meet(lines: list[str], root: str) -> bool:
    """Whether this Python has every essential line, in a version that pip accepts."""
    if not are_present(lines, sys.path):
        return False
    records = [record for folder in sys.path for record in records_in(folder)]
    question = "\n".join([*lines, *sorted(records)]).encode()
    approval = Path(root, "__pycache__", "approved-by-pip.txt")
    with suppress(OSError):
        if approval.read_bytes() == question:
            return True

    from cardgui.launch.programs import pip_objects_to

    if pip_objects_to(essential(lines)):
        return False
    with suppress(OSError):  # In a read-only folder, pip is asked at every start.
        approval.parent.mkdir(exist_ok=True)
        approval.write_bytes(question)
    return True
