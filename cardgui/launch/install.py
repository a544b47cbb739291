"""Installs requirements into a venv, and never deletes one. Nothing here writes to stdout."""

import compileall
import importlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from cardgui import APP_NAME
from cardgui.launch.report import please_wait, print_aside, tell_error
from cardgui.launch.requirements import installed_in, is_optional, name_of
from cardgui.launch.venvs import Venv, kind_of_python, venvs_in
from cardgui.words import launch as say

LOCK = "card-table-lock"

_PIP_INSTALL = ("-I", "-m", "pip", "install", "--no-user", "--no-input", "--only-binary=:all:")
_PIP_MANNERS = ("--disable-pip-version-check", "--progress-bar=off", "--retries=2")
# These would send pip somewhere other than the .venv.
_REDIRECTIONS = ("PIP_TARGET", "PIP_PREFIX", "PIP_ROOT", "PIP_PYTHON", "PYTHONHOME", "PYTHONPATH")
# What venv and pip print.
_NO_VENV = re.compile("No module named .?(venv|ensurepip)|ensurepip is not")
_OFFLINE = re.compile("connection broken|ConnectionError|ProxyError|timed out|SSLError")
_NO_WHEEL = re.compile(r"No matching distribution found for ([\w-]+)")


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
    status, output = make_venv(venv, lock)
    if status and os.pathsep in venv.folder:
        raise SetUpError(say.SEPARATOR_IN_PATH(app=APP_NAME, sign=os.pathsep, folder=venv.folder))
    if status:
        raise SetUpError(_explain(status, output))


def make_venv(venv: Venv, lock: IO[bytes]) -> tuple[int, str]:
    """Run Python's venv module on the folder. Returns its exit status and what it printed."""
    return _run([sys.executable, "-I", "-m", "venv", venv.folder], lock)


def _install(venv: Venv, lines: list[str], lock: IO[bytes]) -> None:
    status, output = _pip(venv, lines, lock)
    missing = _NO_WHEEL.search(output)
    if missing and not _OFFLINE.search(output):
        name = name_of(missing[1])
        spared = [line for line in lines if is_optional(line) and name_of(line) == name]
        if spared:
            status, output = _pip(venv, [line for line in lines if line not in spared], lock)
    if status:
        raise SetUpError(_explain(status, output))
    names = set(map(name_of, lines))
    _stamp(venv, lines + [line for line in venv.stamped()[1:] if name_of(line) not in names])


def _pip(venv: Venv, lines: list[str], lock: IO[bytes]) -> tuple[int, str]:
    return _run([venv.python, *_PIP_INSTALL, *_PIP_MANNERS, *lines], lock)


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
                print_aside(say.FETCHING(package=line.split()[1]))
    return child.returncode, "".join(output)


def _explain(status: int, output: str) -> str:
    lines = output.strip().splitlines()
    if status < 0 or not lines:
        return say.STOPPED(app=APP_NAME)
    if _NO_VENV.search(output):
        return say.NO_VENV(app=APP_NAME)
    if _OFFLINE.search(output):
        return say.NO_NETWORK(app=APP_NAME)
    missing = _NO_WHEEL.search(output)
    if missing:
        return say.NO_WHEEL(app=APP_NAME, package=missing[1])
    errors = [line for line in lines if line.startswith("ERROR")]
    cause = errors[-1] if errors else lines[-1]
    return say.FAILED(app=APP_NAME, cause=cause.removeprefix("ERROR: "))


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
