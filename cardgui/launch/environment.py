"""Finds a checkout's dependencies: in the .venv beside main.py, or in this Python.

Every start comes this way, so it imports next to nothing. Installing is in install.py.
"""

import os
import sys

from cardgui.launch.requirements import (
    installed_in,
    is_met,
    is_optional,
    name_of,
    read_requirements,
)

ROOT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))


class Venv:
    """The .venv folder. Its stamp names the kind of Python and the lines that are installed."""

    def __init__(self, root: str) -> None:
        self.folder = os.path.join(root, ".venv")
        self.stamp = os.path.join(self.folder, "card-table-stamp.txt")
        if sys.platform == "win32":
            self.python = os.path.join(self.folder, "Scripts", "python.exe")
            self.packages = os.path.join(self.folder, "Lib", "site-packages")
        else:
            threading = "t" if "t" in sys.abiflags else ""
            version = f"python{sys.version_info.major}.{sys.version_info.minor}{threading}"
            self.python = os.path.join(self.folder, "bin", "python")
            self.packages = os.path.join(self.folder, "lib", version, "site-packages")

    def stamped_lines(self) -> list[str]:
        """Nothing if the install did not finish, or was for another kind of Python."""
        try:
            with open(self.stamp, encoding="utf-8") as file:
                kind, *lines = file.read().splitlines()
        except (OSError, ValueError):
            return []
        return lines if kind == kind_of_python() else []

    def holds(self, lines: list[str]) -> bool:
        if not set(lines).issubset(self.stamped_lines()):
            return False
        installed = installed_in([self.packages])
        return all(name_of(line) in installed for line in lines if not is_optional(line))


def kind_of_python() -> str:
    """What compiled packages depend on. It holds no path, so a checkout can be moved."""
    from _imp import extension_suffixes  # As importlib.machinery has it, but already loaded.

    machine = ""  # On Windows the suffixes name it.
    if sys.platform != "win32":
        machine = os.uname().machine
    return " ".join([str(sys.implementation.cache_tag), machine, *extension_suffixes()])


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
    path = os.path.join(root, requirements)
    venv = Venv(root)
    try:
        lines = read_requirements(path)
    except OSError as error:
        from cardgui.launch.report import tell_error

        tell_error(f"{error.filename} cannot be read ({error.strerror}). Download the game again.")
        sys.exit(1)
    if venv.holds(lines) and (not to_run or os.path.exists(venv.python)):
        return venv
    installed = installed_in(sys.path)
    if all(is_optional(line) or is_met(line, installed) for line in lines):
        return None

    from cardgui.launch.install import install_or_exit

    install_or_exit(venv, path)
    return venv
