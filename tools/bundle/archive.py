"""The archive that players download, in the form that their system opens by itself."""

import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from bundle import BuildError
from cardgui import APP_NAME, __version__

MEGABYTE = 1_000_000
MOST_MEGABYTES = 35

_ENDINGS = {"win32": "windows-{}.zip", "darwin": "macos-{}.zip"}


def file_name() -> str:
    """The archive's name for this version, system and processor."""
    ending = _ENDINGS.get(sys.platform, "linux-{}.tar.gz").format(platform.machine().lower())
    return f"card-table-{__version__}-{ending}"


def pack(folder: Path, archive: Path) -> None:
    """Put the folder, under its own name, into a new archive."""
    if sys.platform == "darwin":
        # Python's zipfile would lose the links that an app's signature depends on.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
    elif sys.platform == "win32":
        shutil.make_archive(str(archive.with_suffix("")), "zip", folder.parent, folder.name)
    else:
        with tarfile.open(archive, "w:gz") as tar:
            tar.add(folder, folder.name, filter=_without_owner)


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = 0
    member.gid = 0
    member.uname = ""
    member.gname = ""
    return member


def check_size(archive: Path) -> None:
    """Raise BuildError if the archive is too large to release."""
    megabytes = archive.stat().st_size / MEGABYTE
    if megabytes > MOST_MEGABYTES:
        raise BuildError(f"{archive} is {megabytes:.1f} MB, and the limit is {MOST_MEGABYTES} MB.")


def unpack(archive: Path, folder: Path) -> Path:
    """Unpack the archive into a new folder, and return the program to start."""
    folder.mkdir(parents=True)
    if sys.platform == "darwin":
        subprocess.run(["ditto", "-x", "-k", archive, folder], check=True)
        return folder / f"{APP_NAME}.app" / "Contents" / "MacOS" / APP_NAME
    if sys.platform == "win32":
        shutil.unpack_archive(archive, folder)
        return folder / APP_NAME / f"{APP_NAME}.exe"
    subprocess.run(["tar", "-xzf", archive, "-C", folder], check=True)
    return folder / APP_NAME / APP_NAME
