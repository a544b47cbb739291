"""The folders that packages are installed into. Each kind of Python has its own."""

import os
import sys
from binascii import crc32
from importlib.machinery import EXTENSION_SUFFIXES

from cardgui.launch.requirements import are_present


class Venv:
    """A folder that packages are installed into, which may not exist yet. Its stamp is a file that
    names the kind of Python that it is for, and then the requirements that are installed.
    """

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.stamp = os.path.join(folder, "card-table-stamp.txt")
        if sys.platform == "win32":
            self.python = os.path.join(folder, "Scripts", "python.exe")
            self.packages = os.path.join(folder, "Lib", "site-packages")
        else:
            threading = "t" if "t" in sys.abiflags else ""
            version = f"python{sys.version_info.major}.{sys.version_info.minor}{threading}"
            self.python = os.path.join(folder, "bin", "python")
            self.packages = os.path.join(folder, "lib", version, "site-packages")

    def stamped(self) -> list[str]:
        """The lines of the stamp, or none if it cannot be read."""
        try:
            with open(self.stamp, encoding="utf-8", errors="replace") as file:
                return file.read().splitlines()
        except OSError:
            return []

    def holds(self, lines: list[str]) -> bool:
        """Whether it was set up for this Python with these requirements, and still has them."""
        was_set_up = {kind_of_python(), *lines} <= set(self.stamped())
        return was_set_up and are_present(lines, [self.packages])


def venvs_in(root: str) -> tuple[Venv, Venv]:
    """.venv itself, and a spare inside it for when .venv is another Python's."""
    spare = f"{sys.implementation.cache_tag}-{crc32(kind_of_python().encode()):08x}"
    return Venv(os.path.join(root, ".venv")), Venv(os.path.join(root, ".venv", spare))


def kind_of_python() -> str:
    """What compiled packages depend on. It holds no path, so a checkout can be moved."""
    machine = ""  # On Windows the suffixes name it.
    if sys.platform != "win32":
        machine = os.uname().machine
    return " ".join([str(sys.implementation.cache_tag), machine, *EXTENSION_SUFFIXES])
