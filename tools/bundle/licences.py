"""Gathers the licences of all that the app holds into one file.

Packages bring their own. The native libraries in pygame-ce's wheels and beside Python come
with none, so licences/ keeps copies of their makers' texts.
"""

import platform
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path, PurePath
from typing import NamedTuple

from bundle import BuildError
from bundle.contents import Entry
from cardgui import APP_NAME, __version__
from cardgui.launch.requirements import is_optional, name_of, read_requirements

FILE_NAME = "Licences.txt"
TEXTS = Path(__file__).with_name("licences")
REQUIREMENTS = Path(__file__).parents[2] / "requirements.txt"
ONLY_PINNED = {"fontpkg"}  # The game never imports it, so the app does not hold it.

_RULE = "=" * 79
_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|AUTHORS|LGPL")
_INTRODUCTION = f"""{APP_NAME} {__version__} holds the work of others, under the terms below.

pygame-ce and the other parts under the LGPL are unchanged. Their native libraries are separate
files, which you may replace, and building {APP_NAME} from its source replaces any part.
pygame-ce's source, and the recipes for its libraries: https://github.com/pygame-community/pygame-ce

This software is based in part on the work of the Independent JPEG Group and of the FreeType Team.
"""


class Library(NamedTuple):
    """A native library that the app may hold. `files` matches the start of a file's name, after any
    'lib', and `texts` name its licences in licences/.
    """

    name: str
    files: str
    texts: tuple[str, ...] = ()
    note: str = ""


LIBRARIES = (
    Library("SDL", r"sdl2[-.]", ("sdl2",)),
    Library("SDL_image", "sdl2_image", ("sdl2_image",)),
    Library("SDL_mixer", "sdl2_mixer", ("sdl2_mixer",)),
    Library("SDL_ttf", "sdl2_ttf", ("sdl2_ttf",)),
    Library("sse2neon", r"sdl2[-.]", ("sse2neon-h",), "pygame-ce uses this on ARM processors."),
    # On Windows these two are inside SDL_ttf.
    Library("FreeType", "freetype|sdl2_ttf", ("freetype",)),
    Library("HarfBuzz", "harfbuzz|sdl2_ttf", ("harfbuzz",)),
    Library("Brotli", "brotli", ("brotli",)),
    Library("libjpeg-turbo", "jpeg", ("jpeg-turbo", "jpeg")),
    Library("libpng", "png", ("png",)),
    Library("LibTIFF", "tiff", ("tiff",)),
    Library("libwebp", "webp|sharpyuv", ("webp",)),
    Library("ALSA", "asound", ("lgpl-2.1",), "Source: https://www.alsa-project.org"),
    Library("FLAC", "flac", ("flac",)),
    Library("FluidSynth", "fluidsynth", ("lgpl-2.1",), "Source: https://www.fluidsynth.org"),
    Library("libsndfile", "sndfile", ("lgpl-2.1",), "Source: https://libsndfile.github.io"),
    Library("libxmp", "xmp", ("xmp",)),
    Library("mpg123", "mpg123", ("lgpl-2.1",), "By Michael Hipp and others: https://www.mpg123.de"),
    Library("Ogg and Vorbis", "ogg|vorbis", ("ogg-vorbis",)),
    Library("Opus", r"opus[-.]", ("opus",)),
    Library("opusfile", "opusfile", ("opusfile",)),
    Library("PortMidi", "portmidi", ("portmidi",)),
    Library("WavPack", "wavpack", ("wavpack",)),
    # Some builds of Python have the next four inside them.
    Library("zlib", r"z\.|zlib|python", ("zlib",)),
    Library("libffi", "ffi|python", ("ffi",)),
    Library("Expat", "expat|python", ("expat",)),
    Library("SQLite", "sqlite3|python", note="SQLite is in the public domain."),
    Library(
        "Microsoft's C runtime",
        "vcruntime|msvcp|ucrtbase|api-ms-win",
        note="Copyright Microsoft Corporation. It is distributable code, for use on Windows only.",
    ),
)


def gather(binaries: Iterable[Entry]) -> str:
    """The whole file. Raises BuildError if any part's licence is unknown."""
    native = [place for place, _, kind in binaries if kind == "BINARY"]
    parts = [_python(), *required_packages(), package_licence("pyinstaller"), *_libraries(native)]
    sections = (f"{_RULE}\n{title}\n{_RULE}\n\n{text.strip()}\n" for title, text in parts)
    return "\n\n".join([_INTRODUCTION, *sections])


def _python() -> tuple[str, str]:
    for folder in sysconfig.get_path("stdlib"), sys.base_prefix:
        for file in sorted(Path(folder).glob("LICENSE*")):
            return f"Python {platform.python_version()}", _read(file)
    raise BuildError(f"The Python in {sys.base_prefix} has no licence file.")


def required_packages() -> Iterator[tuple[str, str]]:
    """The licence of each package of the game's that the app holds."""
    for line in read_requirements(str(REQUIREMENTS)):
        if name_of(line) in ONLY_PINNED:
            continue
        try:
            yield package_licence(name_of(line))
        except metadata.PackageNotFoundError:
            if not is_optional(line):
                raise


def package_licence(name: str) -> tuple[str, str]:
    """An installed package's name and version, and the text of its licences."""
    package = metadata.distribution(name)
    files = [file for file in package.files or () if _LICENCE_FILE.match(file.name)]
    if not files:
        raise BuildError(f"The package {name} has no licence file.")
    texts = dict.fromkeys(_read(Path(file.locate())) for file in files)
    return f"{package.name} {package.version}", "\n\n".join(texts)


def _libraries(files: Iterable[str]) -> Iterator[tuple[str, str]]:
    present = set()
    for file in files:
        name = PurePath(file).name.lower().removeprefix("lib")
        owners = {library for library in LIBRARIES if re.match(library.files, name)}
        if not owners:
            raise BuildError(
                f"The licence of {file} is unknown. Add it to LIBRARIES in tools/bundle/"
                "licences.py, or leave out the module that needs it in contents.py."
            )
        present |= owners
    for library in sorted(present):
        texts = [_read(TEXTS / f"{name}.txt") for name in library.texts]
        yield library.name, "\n\n".join([library.note, *texts])


def _read(file: Path) -> str:
    return file.read_text("utf-8-sig", "replace")
