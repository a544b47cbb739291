"""Watches a program from outside, on a virtual screen of its own. Linux only."""

import mmap
import os
import signal
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

# A screen shows a picture once a sparse sample of its pixels has this many colours.
COLOURS_IN_A_PICTURE = 24
SAMPLE_STRIDE = 101
POLL_SECONDS = 0.003
GIVE_UP_SECONDS = 30


class Screen(NamedTuple):
    """A virtual screen: the environment that sends a program to it, and its live pixels."""

    environment: dict[str, str]
    pixels: memoryview


@contextmanager
def screen(width: int, height: int, home: str) -> Iterator[Screen]:
    """A new virtual screen for the length of the block. Its programs get `home` as their HOME."""
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-fbdir", folder, "-nolisten", "tcp", "-noreset"]
        command += ["-screen", "0", f"{width}x{height}x24"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                assert server.stdout is not None
                display = ":" + server.stdout.readline().decode().strip()
                with Path(folder, "Xvfb_screen0").open("rb") as file:
                    dump = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
                ours = ("XDG_", "SDL_", "CARDGUI_", "WAYLAND_")
                environment = {k: v for k, v in os.environ.items() if not k.startswith(ours)}
                environment.pop("PYTHONDONTWRITEBYTECODE", None)  # Or every start would compile.
                environment |= {"DISPLAY": display, "HOME": home, "NO_AT_BRIDGE": "1"}
                # The pixels are the end of the file, after its header and colour map.
                yield Screen(environment, memoryview(dump)[-4 * width * height :].cast("I"))
            finally:
                server.terminate()


@contextmanager
def session_bus() -> Iterator[str]:
    """A bus's address. Without one, as on no real desktop, Aisleriot would be slow to start."""
    command = ["dbus-daemon", "--session", "--nofork", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as bus:
        try:
            assert bus.stdout is not None
            yield bus.stdout.readline().decode().strip()
        finally:
            bus.terminate()


class Program(NamedTuple):
    """A running program, and how long it took to put up its first picture."""

    pid: int
    picture_ms: float


@contextmanager
def launched(command: Sequence[str], on: Screen) -> Iterator[Program]:
    """Yields once the program has put up its first picture."""
    start = time.perf_counter()
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, env=on.environment, stdout=quiet, stderr=quiet) as process:
        try:
            while len(set(on.pixels[::SAMPLE_STRIDE])) < COLOURS_IN_A_PICTURE:
                if process.poll() is not None or time.perf_counter() - start > GIVE_UP_SECONDS:
                    raise SystemExit(f"No picture came from {' '.join(command)}")
                time.sleep(POLL_SECONDS)
            yield Program(process.pid, 1000 * (time.perf_counter() - start))
        finally:
            process.send_signal(signal.SIGTERM)


def resident_mb(pid: int | str = "self") -> float:
    """The memory that the process has in RAM now, in megabytes."""
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * mmap.PAGESIZE / 2**20


def cpu_percent(pid: int, seconds: float) -> float:
    """The share of one core that the process uses over the next seconds, in all its threads. It
    reads the scheduler's count, which is in nanoseconds, unlike `top`'s.
    """

    def spent() -> int:
        threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads)

    before = spent()
    time.sleep(seconds)
    return 100 * (spent() - before) / 1e9 / seconds


def percentile_99(times: list[float]) -> float:
    """Only one time in a hundred is longer than this."""
    return statistics.quantiles(times, n=100)[-1]
