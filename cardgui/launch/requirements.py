"""Reads a requirements file and looks for its packages, by file names alone.

Every start comes this way, and importlib.metadata would take longer than all of it.
"""

import operator
import os
from collections.abc import Iterable
from itertools import takewhile

_COMPARISONS = {">=": operator.ge, "==": operator.eq, "<": operator.lt}
_METADATA = (".dist-info", ".egg-info")


def read_requirements(path: str) -> list[str]:
    """The lines without their comments, and with those of any file named by `-r`."""
    lines = []
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        for text in file:
            line = f" {text}".partition(" #")[0].strip()
            if line.startswith("-r "):
                lines += read_requirements(os.path.join(os.path.dirname(path), line[3:].strip()))
            elif line:
                lines.append(line)
    return lines


def is_optional(line: str) -> bool:
    return ";" in line


def name_of(line: str) -> str:
    """The package's name, spelt as in the name of its metadata folder."""
    name = "".join(takewhile(lambda letter: letter.isalnum() or letter in "-_.", line))
    return name.lower().replace("-", "_").replace(".", "_")


def installed_in(folders: Iterable[str]) -> dict[str, str]:
    """The version of each package that an import from these folders would find."""
    versions: dict[str, str] = {}
    for folder in folders:
        try:
            entries = os.listdir(folder)
        except OSError:
            continue
        here = {}
        for entry in entries:
            if entry.endswith(_METADATA):
                name, _, version = entry.rpartition(".")[0].partition("-")
                here[name_of(name)] = version
        # The original pygame takes the same import name, and overwrites or hides pygame-ce.
        if "pygame" in here or ("pygame" in entries and "pygame_ce" not in here):
            here["pygame_ce"] = ""
        versions = here | versions
    return {name: version for name, version in versions.items() if version}


def is_met(line: str, installed: dict[str, str]) -> bool:
    """Any condition that is not understood counts as unmet, and so is left to pip."""
    name = name_of(line)
    if name not in installed:
        return False
    for condition in filter(None, line[len(name) :].replace(" ", "").split(",")):
        version = condition.lstrip("<=>")
        compare = _COMPARISONS.get(condition.removesuffix(version))
        if compare is None or not compare(_numbers(installed[name]), _numbers(version)):
            return False
    return True


def _numbers(version: str) -> list[int]:
    numbers = [int(part) for part in takewhile(str.isdecimal, version.split("."))]
    while numbers and numbers[-1] == 0:
        numbers.pop()
    return numbers
