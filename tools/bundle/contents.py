"""What goes into the app, and what stays out."""

from pathlib import PurePath

from cardgui.model.classroom.benches import Workshop
from cardgui.model.classroom.fairness import ALGORITHMS
from cardgui.resources import FONTS, LOCALES, data_folder, font_file, source_file

# PyInstaller's line for one file: its place in the app, where it is now, and its kind.
Entry = tuple[str, str, str]

# PyInstaller follows every import, even those on paths that the game never takes.
UNUSED_MODULES = [
    *("_hashlib", "_ssl", "ssl", "_uuid", "_bz2", "bz2", "_lzma", "lzma", "_zstd", "_decimal"),
    *("readline", "curses", "tkinter", "multiprocessing", "asyncio", "unittest", "pydoc"),
    *("numpy", "OpenGL", "PIL", "setuptools", "pkg_resources"),
    *("pygame.freetype", "pygame._freetype", "pygame.ftfont", "pygame._sdl2", "pygame._debug"),
]
# pygame's fallback font, and libraries that every Linux desktop has. An older copy of those
# would break the graphics and sound drivers that SDL loads.
UNUSED_FILES = ("freesansbold.ttf", "libstdc++.so", "libgcc_s.so", "libasound.so")


def data() -> list[tuple[str, str]]:
    """Each file or folder, and the folder in the app where cardgui.resources looks for it."""
    folders = [(str(data_folder(name)), f"cardgui/{name}") for name in ("sprites", "seeds")]
    folders += [
        (str(file), f"cardgui/{file.parent.relative_to(LOCALES.parent).as_posix()}")
        for file in LOCALES.rglob("*.mo")
    ]
    for module in _shown_modules():
        folders.append((str(source_file(module)), "/".join(module.split(".")[:-1])))
    return folders + [(str(font_file(typeface)), "cardgui/fonts") for typeface in FONTS]


def _shown_modules() -> list[str]:
    """Those whose source the classroom shows."""
    benches = Workshop().benches.values()
    methods = [bench.function(method) for bench in benches for method in bench.kit.methods]
    return sorted({function.__module__ for function in (*methods, *ALGORITHMS)})


def tidy(entries: list[Entry]) -> list[Entry]:
    """PyInstaller's list of files, without the unused ones and with one copy of each library."""
    kept = {}
    for place, source, kind in entries:
        file = PurePath(source)
        if file.name.startswith(UNUSED_FILES):
            continue
        if file.suffix == ".dll" and file.parent.name == "pygame":
            # pygame's hook makes a second copy, and the game would then load SDL twice.
            place = str(PurePath("pygame", file.name))
        kept[place] = (place, source, kind)
    return list(kept.values())
