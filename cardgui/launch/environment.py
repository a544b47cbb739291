"""Finds a checkout's dependencies: in the .venv beside main.py, or in this Python.

Every start comes this way, so it imports next to nothing. Installing is in install.py.
"""

import os
import sys

from cardgui.launch.requirements import read_requirements
from cardgui.launch.venvs import Venv, venvs_in

ROOT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))


def prepare(root: str = ROOT, requirements: str = "requirements.txt") -> None:
    """Make the requirements importable in this process, or say why not and exit."""
    venv = _venv_for(root, requirements, to_run=False)
    if venv:
        sys.path.insert(1, venv.packages)  # After the checkout, and before any other pygame.


def python_with(requirements: str, root: str = ROOT) -> str:
    """A Python that has all of the named requirements file, or say why not and exit."""
    venv = _venv_for(root, requirements, to_run=True)
    return venv.python if venv else sys.executable


def _venv_for(root: str, requirements: str, to_run: bool) -> Venv | None:
    """The .venv, set up if need be, or None if this Python has everything itself."""
    paths = [os.path.join(root, name) for name in ("requirements.txt", requirements)]
    try:
        lines = read_requirements(*paths)
    except OSError as error:
        from cardgui.launch.report import tell_error
        from cardgui.words.launch import NO_REQUIREMENTS

        tell_error(NO_REQUIREMENTS(file=error.filename, cause=error.strerror))
        sys.exit(1)
    for venv in venvs_in(root):
        if venv.holds(lines) and (not to_run or os.path.exists(venv.python)):
            return venv

    from cardgui.launch.own_packages import own_packages_meet

    if own_packages_meet(lines, root):
        return None

    from cardgui.launch.install import install_or_exit

    return install_or_exit(root, requirements, lines)
