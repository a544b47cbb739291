"""Whether some folders hold the packages that a requirements file lists, by file names alone.

Every start comes this way, and importlib.metadata would take longer than all of it.
"""

import operator
import os
import re
from collections.abc import Iterable

_COMPARISONS = {">=": operator.ge, "==": operator.eq, "<": operator.lt}


def read_requirements(*paths: str) -> list[str]:
    """The lines that name a package, each once."""
    lines = []
    for path in paths:
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            lines += [line.partition("#")[0].strip() for line in file if line[0].isalnum()]
    return list(dict.fromkeys(lines))


def is_optional(line: str) -> bool:
    """Whether the game can run without this line's package. Such lines have a ';' and a marker."""
    return ";" in line


def name_of(line: str) -> str:
    """The package's name, spelt as in the name of its metadata folder."""
    return re.split(r"[^\w-]", line)[0].lower().replace("-", "_")


def installed_in(folders: Iterable[str]) -> dict[str, str]:
    """The version of each package that an import from these folders would find."""
    versions: dict[str, str] = {}
    for folder in folders:
        try:
            entries = os.listdir(folder)
        except OSError:
            continue
        found = re.findall(r"([^/-]+)-([^/]+)\.(?:dist|egg)-info", "/".join(entries))
        here = {name.lower(): version for name, version in found}
        # The original pygame takes the same import name, and overwrites or hides pygame-ce.
        if "pygame" in here or ("pygame" in entries and "pygame_ce" not in here):
            here["pygame_ce"] = ""
        versions = here | versions
    return versions


def are_met(lines: list[str], folders: Iterable[str]) -> bool:
    """Whether the folders hold an allowed version of every package that is not optional."""
    installed = installed_in(folders)
    return all(is_optional(line) or _allows(line, installed.get(name_of(line))) for line in lines)


def _allows(line: str, version: str | None) -> bool:
    have = [int(number) for number in re.findall(r"\d+", version or "")]
    if not have:
        return False
    for sign, bound in re.findall(r"(>=|==|<) *(\d+(?:\.\d+)*)", line):
        compare = _COMPARISONS[sign]
        if not compare(have, [int(number) for number in bound.split(".")]):
            return False
    return True
