"""Whether some folders hold the packages that a requirements file names. Versions are pip's job.

Every start comes this way, and importlib.metadata would take longer than all of it.
"""

import os
import re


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


def essential(lines: list[str]) -> list[str]:
    """The lines that are not optional."""
    return [line for line in lines if not is_optional(line)]


def name_of(line: str) -> str:
    """The package's name, spelt as in the name of its metadata folder."""
    return re.split(r"[^\w-]", line)[0].lower().replace("-", "_")


def records_in(folder: str) -> list[str]:
    """The names of the metadata folders here, such as "jeepney-0.9.0.dist-info"."""
    try:
        entries = os.listdir(folder)
    except OSError:
        return []
    return [entry for entry in entries if entry.endswith((".dist-info", ".egg-info"))]


def installed_in(folders: list[str]) -> set[str]:
    """The names of the packages that an import from these folders would find."""
    names: set[str] = set()
    for folder in reversed(folders):  # An earlier folder hides a later one.
        here = {record.partition("-")[0].lower() for record in records_in(folder)}
        names |= here
        # The original pygame takes the same import name, and overwrites or hides pygame-ce.
        has_module = os.path.isdir(os.path.join(folder, "pygame"))
        if "pygame" in here or (has_module and "pygame_ce" not in here):
            names.discard("pygame_ce")
    return names


def are_present(lines: list[str], folders: list[str]) -> bool:
    """Whether the folders hold some version of every essential package."""
    return {name_of(line) for line in essential(lines)} <= installed_in(folders)
