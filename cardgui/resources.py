"""Where the data files and the shown source are, in a checkout, a wheel or a built app."""

import os
from functools import cache
from importlib.util import find_spec
from pathlib import Path

# Each typeface's package and file. The app build ships exactly these.
FONTS = {
    "sans": ("font_source_sans_pro", "SourceSansPro-Regular.ttf"),
    "sans-bold": ("font_source_sans_pro", "SourceSansPro-Semibold.ttf"),
    "serif": ("font_source_serif_pro", "SourceSerifPro-Semibold.ttf"),
    "mono": ("fontpkg_ibm_plex_mono", "IBMPlexMono-Medium.ttf"),
}

_PACKAGE = Path(__file__).parent
LOCALES = _PACKAGE / "locale"


@cache
def data_folder(name: str) -> Path:
    """`sprites` or `seeds`: inside the package once installed, beside it in a checkout."""
    inside = _PACKAGE / name
    return inside if inside.is_dir() else _PACKAGE.parent / name


def deck_file(name: str) -> str:
    """The file that `--deck` means. From any folder, `seeds/trick.deck` is the ready-made deck,
    unless the player has a file of that name.
    """
    path = Path(name)
    if path.parent == Path("seeds") and not os.path.lexists(path):
        ready_made = data_folder("seeds") / path.name
        if os.path.isfile(ready_made):
            return str(ready_made)
    return name


def source_file(module: str) -> Path:
    """The source of a module that the classroom shows. The app build ships those as data."""
    return _PACKAGE.joinpath(*module.split(".")[1:]).with_suffix(".py")


@cache
def font_file(typeface: str) -> Path:
    """The file of one of FONTS. Its package is found, not imported: importing scans a folder."""
    package, file = FONTS[typeface]
    bundled = _PACKAGE / "fonts" / file
    if bundled.is_file():
        return bundled
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"No module named {package!r}", name=package)
    return Path(spec.origin).parent / "files" / file
