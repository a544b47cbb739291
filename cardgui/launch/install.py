"""Installs a requirements file into the .venv. Nothing here writes to stdout."""

import compileall
import importlib
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import IO

from cardgui import APP_NAME
from cardgui.launch.environment import Venv, kind_of_python
from cardgui.launch.report import print_aside, tell_error
from cardgui.launch.requirements import installed_in, is_optional, name_of, read_requirements
from cardgui.launch.waiting import please_wait

LOCK = "card-table-lock"
OURS = "made-by-card-table"
LOCK_POLL_SECONDS = 0.1

_PIP_INSTALL = ("-I", "-m", "pip", "install", "--no-user", "--no-input", "--only-binary=:all:")
_PIP_MANNERS = ("--disable-pip-version-check", "--progress-bar=off", "--retries=2")
# These would send pip somewhere other than the .venv.
_REDIRECTIONS = ("PIP_TARGET", "PIP_PREFIX", "PIP_ROOT", "PIP_PYTHON", "PYTHONHOME", "PYTHONPATH")
_NETWORK_SIGNS = ("connection broken", "ConnectionError", "ProxyError", "timed out", "SSLError")
_NO_WHEEL = "No matching distribution found for "

NO_VENV = (
    f"{APP_NAME} cannot set itself up, because this Python lacks its venv module.\n"
    "On Debian or Ubuntu, run: sudo apt install python3-venv\nThen start the game again."
)
NO_NETWORK = (
    f"{APP_NAME} could not reach the internet to download what it needs.\n"
    "Check your connection and start it again. Once set up, it plays offline."
)


class SetUpError(Exception):
    """Its message tells the player what to do."""


def install_or_exit(venv: Venv, requirements: str) -> None:
    notice = (
        f"{APP_NAME} needs a few packages that are missing or out of date. Installing "
        f"{os.path.basename(requirements)} into {venv.folder}, which can take a minute."
    )
    try:
        with please_wait(notice), _lock(venv) as lock:
            _install(venv, requirements, lock)
    except SetUpError as error:
        tell_error(str(error))
        sys.exit(1)
    except OSError as error:
        tell_error(
            f"{APP_NAME} cannot set itself up in {venv.folder} ({error.strerror or error}).\n"
            "Copy its folder to somewhere you can write to, with room to spare, and start it there."
        )
        sys.exit(1)
    importlib.invalidate_caches()


def _install(venv: Venv, requirements: str, lock: IO[bytes]) -> None:
    lines = read_requirements(requirements)
    usable = os.path.exists(venv.python)
    if usable and venv.holds(lines):
        return  # Another start did it while we waited.
    before = venv.stamped_lines()
    if not (usable and venv.holds(before)):
        before = []
    # With no stamp, an install that is cut short is redone from nothing.
    Path(venv.stamp).unlink(missing_ok=True)
    if not before:
        _start_afresh(venv, lock)
    status, output = _pip(venv, ["-r", requirements], lock)
    if status > 0 and (without := _without_unavailable(lines, output)) != lines:
        status, output = _pip(venv, without, lock)
    if status:
        if before and status > 0:
            _stamp(venv, before)
        raise SetUpError(_explain(output))
    names = set(map(name_of, lines))
    _stamp(venv, lines + [line for line in before if name_of(line) not in names])
    # As pip does for what it installs: a Python told to keep no bytecode would start slowly.
    compileall.compile_dir(Path(venv.folder).parent / "cardgui", quiet=2)
    print_aside("Ready.")


def _start_afresh(venv: Venv, lock: IO[bytes]) -> None:
    folder = Path(venv.folder)
    in_use = os.path.exists(sys.prefix) and folder.samefile(sys.prefix)
    entries = [entry for entry in folder.iterdir() if entry.name != LOCK]
    if in_use or (entries and folder / OURS not in entries):
        # Somebody's own .venv is added to, and never deleted.
        suits = os.path.exists(venv.python) and os.path.isdir(venv.packages)
        if suits and "pygame" not in installed_in([venv.packages]):
            return
        raise SetUpError(
            f"{folder} holds another Python or the wrong pygame, and is not ours to replace.\n"
            "Delete or rename it, and start again."
        )
    (folder / OURS).touch()
    for entry in entries:
        if entry.is_dir() and not entry.is_symlink():
            shutil.rmtree(entry)
        elif entry.name != OURS:
            entry.unlink()
    make_venv(venv, lock)


def make_venv(venv: Venv, lock: IO[bytes]) -> None:
    if not (find_spec("venv") and find_spec("ensurepip")):
        raise SetUpError(NO_VENV)
    status, output = _run([sys.executable, "-I", "-m", "venv", venv.folder], lock)
    if status:
        raise SetUpError(NO_VENV if "ensurepip is not" in output else _explain(output))


def _pip(venv: Venv, wanted: list[str], lock: IO[bytes]) -> tuple[int, str]:
    return _run([venv.python, *_PIP_INSTALL, *_PIP_MANNERS, *wanted], lock)


def _run(command: list[str], lock: IO[bytes]) -> tuple[int, str]:
    """The child shares the lock, so one that outlives us still keeps the next start waiting."""
    output = []
    with subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env={name: value for name, value in os.environ.items() if name not in _REDIRECTIONS},
        errors="replace",
        pass_fds=() if sys.platform == "win32" else (lock.fileno(),),
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0) if sys.stderr is None else 0,
    ) as child:
        for line in child.stdout or ():
            output.append(line)
            if line.startswith("Collecting "):
                print_aside("  " + line.partition(" (")[0].strip())
    return child.returncode, "".join(output)


def _without_unavailable(lines: list[str], output: str) -> list[str]:
    """Leave out an optional package that has no wheel for this platform."""
    if _is_offline(output):
        return lines
    missing = name_of(output.partition(_NO_WHEEL)[2])
    return [line for line in lines if not (is_optional(line) and name_of(line) == missing)]


def _is_offline(output: str) -> bool:
    return any(sign in output for sign in _NETWORK_SIGNS)


def _explain(output: str) -> str:
    if _is_offline(output):
        return NO_NETWORK
    lines = output.strip().splitlines() or ["it was stopped"]
    cause = ([line for line in lines if line.startswith("ERROR")] or lines)[-1]
    return (
        f"{APP_NAME} could not install what it needs: {cause.removeprefix('ERROR: ')}\n"
        "Check your internet connection and free disk space, and start it again.\n"
        "If this Python is very new, try the version before it."
    )


def _stamp(venv: Venv, lines: list[str]) -> None:
    draft = Path(f"{venv.stamp}.tmp")
    draft.write_text("\n".join([kind_of_python(), *lines]) + "\n", encoding="utf-8")
    draft.replace(venv.stamp)


@contextmanager
def _lock(venv: Venv) -> Iterator[IO[bytes]]:
    """One install at a time. The system frees the lock however its holder ends."""
    os.makedirs(venv.folder, exist_ok=True)
    with open(os.path.join(venv.folder, LOCK), "ab") as file:
        if not _try_lock(file):
            print_aside("Waiting for another start to finish installing.")
            while not _try_lock(file):
                time.sleep(LOCK_POLL_SECONDS)
        yield file


def _try_lock(file: IO[bytes]) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Any other refusal from flock is a network folder that has no locks.
        return sys.platform != "win32" and not isinstance(error, BlockingIOError)
    return True
