"""Runs pip and venv. They decide what will do, and their own words say what went wrong."""

import os
import subprocess
import sys
from typing import IO

from cardgui.launch.requirements import installed_in
from cardgui.launch.venvs import Venv

LINES_SHOWN = 8

_PIP_INSTALL = ("-m", "pip", "install", "--no-input", "--disable-pip-version-check", "--quiet")
_INTO_A_VENV = ("--no-user", "--only-binary=:all:", "--retries=2")
# A system's own Python allows a dry run only with a report.
_ONLY_LOOK = ("--dry-run", "--report=-", "--no-index", "--isolated")
_PIP_REFUSED = 1
# These would send pip somewhere other than the .venv.
_REDIRECTIONS = ("PIP_TARGET", "PIP_PREFIX", "PIP_ROOT", "PIP_PYTHON", "PYTHONHOME", "PYTHONPATH")


class ProgramError(Exception):
    """pip or venv failed. The text is the last lines that it printed."""


def make_venv(venv: Venv, lock: IO[bytes]) -> None:
    """Run Python's venv module on the folder."""
    _run_locked([sys.executable, "-I", "-m", "venv", venv.folder], lock)


def pip_install(venv: Venv, lines: list[str], lock: IO[bytes]) -> None:
    """Install these requirements. Those that are met already need no network."""
    _run_locked([venv.python, "-I", *_PIP_INSTALL, *_INTO_A_VENV, *lines], lock)


def pip_objects_to(lines: list[str]) -> bool:
    """Whether pip says that this Python's own packages do not meet these requirements.

    If there is no pip, or one too old for a dry run, nothing objects.
    """
    if "pip" not in installed_in(sys.path):
        return False
    command = [sys.executable, *_PIP_INSTALL, *_ONLY_LOOK, *lines]
    without_settings = os.environ | {"PIP_CONFIG_FILE": os.devnull}
    return _run(command, without_settings).returncode == _PIP_REFUSED


def _run_locked(command: list[str], lock: IO[bytes]) -> None:
    """The child shares the lock, so one that outlives us still keeps the next start waiting."""
    variables = {name: value for name, value in os.environ.items() if name not in _REDIRECTIONS}
    shared_files = () if sys.platform == "win32" else (lock.fileno(),)
    done = _run(command, variables, shared_files)
    if done.returncode:
        lines = [line for line in done.stdout.splitlines() if line]
        raise ProgramError("\n".join(lines[-LINES_SHOWN:]))


def _run(
    command: list[str], variables: dict[str, str], shared_files: tuple[int, ...] = ()
) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=variables,
        errors="replace",
        pass_fds=shared_files,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0) if sys.stderr is None else 0,
    )
