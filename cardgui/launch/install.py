"""Installs requirements into a venv, and never deletes one. Nothing here writes to stdout."""

import compileall
import importlib
import os
import shutil
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from cardgui import APP_NAME
from cardgui.launch.programs import ProgramError, make_venv, pip_install
from cardgui.launch.report import please_wait, print_aside, tell_error
from cardgui.launch.requirements import essential, installed_in, is_optional, name_of
from cardgui.launch.venvs import Venv, kind_of_python, venvs_in
from cardgui.words import launch as say

LOCK = "card-table-lock"


class SetUpError(Exception):
    """The install failed. The message tells the player what to do."""


def install_or_exit(root: str, file: str, lines: list[str]) -> Venv:
    """Install these lines of a requirements file and return the venv, or say why not and exit."""
    first, spare = venvs_in(root)
    notice = say.INSTALLING(app=APP_NAME, file=file, folder=first.folder)
    try:
        with please_wait(notice), _lock(first) as lock:
            venv = first if _can_use(first) else spare
            # Another start may have done it while we waited.
            if not (venv.holds(lines) and os.path.exists(venv.python)):
                _make_ready(venv, lock)
                _install(venv, lines, lock)
    except SetUpError as error:
        tell_error(str(error))
        sys.exit(1)
    except OSError as error:
        tell_error(say.CANNOT_WRITE(app=APP_NAME, folder=first.folder, cause=error.strerror))
        sys.exit(1)
    # As pip does for what it installs: a Python told to keep no bytecode would start slowly.
    compileall.compile_dir(Path(root, "cardgui"), quiet=2)
    importlib.invalidate_caches()
    print_aside(say.READY())
    return venv


def _can_use(venv: Venv) -> bool:
    """It is new, or stamped for this Python, or somebody's own that packages can be added to."""
    if "pygame" in installed_in([venv.packages]):  # The original, which would clash.
        return False
    stamped = venv.stamped()
    if stamped:
        return kind_of_python() in stamped
    return os.listdir(venv.folder) == [LOCK] or _has_pip(venv)


def _has_pip(venv: Venv) -> bool:
    return os.path.exists(venv.python) and "pip" in installed_in([venv.packages])


def _make_ready(venv: Venv, lock: IO[bytes]) -> None:
    """Make the venv, or take up one that was left half made."""
    if venv.stamped():
        for metadata in list(Path(venv.packages).glob("*.dist-info")):
            if not (metadata / "INSTALLER").exists():  # Written once the package is all there.
                shutil.rmtree(metadata)
    else:
        _stamp(venv, [])
    if _has_pip(venv):
        return
    for link in list(Path(venv.python).parent.glob("python*")):
        if not link.exists():  # It led to a Python that has gone, and venv would keep it.
            link.unlink()
    try:
        make_venv(venv, lock)
    except ProgramError as error:
        raise SetUpError(say.NO_VENV(app=APP_NAME, output=error)) from error


def _install(venv: Venv, lines: list[str], lock: IO[bytes]) -> None:
    try:
        pip_install(venv, essential(lines), lock)
    except ProgramError as error:
        raise SetUpError(say.NOT_INSTALLED(app=APP_NAME, output=error)) from error
    for line in filter(is_optional, lines):
        try:
            pip_install(venv, [_for_this_python(line)], lock)
        except ProgramError as error:
            print_aside(say.LEFT_OUT(package=name_of(line), output=error, stamp=venv.stamp))
    names = set(map(name_of, lines))
    others = [line for line in venv.stamped()[1:] if name_of(line) not in names]
    _stamp(venv, lines + others)


def _for_this_python(line: str) -> str:
    """Windows on ARM tells even an x64 Python that its machine is ARM64, but x64 wheels run there.

    No marker can tell that Python from an ARM one, for which `pip install .` would then fail.
    """
    if sysconfig.get_platform() == "win-amd64":
        return line.replace("AMD64", "AMD64 ARM64")
    return line


def _stamp(venv: Venv, lines: list[str]) -> None:
    draft = Path(f"{venv.stamp}.tmp")
    draft.parent.mkdir(exist_ok=True)
    draft.write_text("\n".join([kind_of_python(), *lines]) + "\n", encoding="utf-8")
    draft.replace(venv.stamp)


@contextmanager
def _lock(venv: Venv) -> Iterator[IO[bytes]]:
    """One install at a time. The system frees the lock however its holder ends."""
    os.makedirs(venv.folder, exist_ok=True)
    with open(os.path.join(venv.folder, LOCK), "ab") as file:
        if sys.platform == "win32":
            import msvcrt

            while True:
                with suppress(OSError):  # Windows waits for only ten seconds at a time.
                    msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
                    break
        else:
            import fcntl

            with suppress(OSError):  # Some network folders have no locks.
                fcntl.flock(file, fcntl.LOCK_EX)
        yield file
