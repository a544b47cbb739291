"""Measure Card Table against its goals, beside Aisleriot and KPatience where they are installed.

python3 tools/benchmark.py [PART ...]

The parts are: start rest frames shuffles loop memory coach history games classroom

It needs Linux with Xvfb, xdotool, D-Bus and git, over an hour, and a quiet machine.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

TOOLS = Path(__file__).resolve().parent
sys.path.insert(0, str(TOOLS.parent))

from benchmark_desktop import cpu_percent, launched, percentile_99, resident_mb, screen, session_bus

from cardgui.launch.environment import prepare

OURS = "Card Table"
PROGRAMS = {
    OURS: [sys.executable, str(TOOLS.parent / "main.py")],
    "Aisleriot": ["/usr/games/sol"],
    "KPatience": ["/usr/games/kpat", "--gametype", "klondike"],
}
QUIET = {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
NEEDED = ("Xvfb", "xdotool", "dbus-daemon")
FULL_HD = (1920, 1080)
ULTRA_HD = (3840, 2160)
LAUNCHES = 41
RELEASED = "1b04942"  # What launch and frames are compared with
RUNS = 3
SMOOTH_MS = 1000 / 60
SETTLE_SECONDS = 1.5
SOUND_SETTLE_SECONDS = 8
REST_SECONDS = 10

# Multiples of Aisleriot's figures
LAUNCH_GOAL = 0.9
MENU_MEMORY_GOAL = 0.6
# Multiples of a bare frame
P99_GOAL = 4
SHUFFLE_GOAL = 5
WORST_GOAL = 16
OF_RELEASED_GOAL = 0.6  # for a shuffle
REST_GOAL = 0.1  # percent of a core
GROWTH_GOAL = 15
COACH_GOAL = 40
READY_GOAL = 0.9
NOISE_MB = 2
VERDICTS = {None: "", True: "yes", False: "NO"}

peer_memory: dict[str, float] = {}


class Row(NamedTuple):
    """One line of the table. `is_met` is None if there is no goal, or nothing to compare with."""

    what: str
    measured: str
    goal: str = ""
    is_met: bool | None = None


def start(home: str) -> Iterator[Row]:
    """The time to the first picture, and the memory then, beside the other programs."""
    installed = {name: line for name, line in PROGRAMS.items() if shutil.which(line[0])}
    installed[RELEASED] = [sys.executable, str(_released_checkout(home) / "main.py")]
    runs: dict[str, list[tuple[float, float]]] = {name: [] for name in installed}
    for _ in range(1 + LAUNCHES):
        for name, command in installed.items():
            with screen(*FULL_HD, f"{home}/{name}") as display, launched(command, display) as it:
                time.sleep(SETTLE_SECONDS)
                runs[name].append((it.picture_ms, resident_mb(it.pid)))
    figures = (
        ("launch to the menu", "ms", LAUNCH_GOAL),
        ("memory at the menu", "MB", MENU_MEMORY_GOAL),
    )
    for column, (what, unit, goal) in enumerate(figures):
        # The first launch only warms the disk's cache.
        medians = {name: statistics.median(run[column] for run in runs[name][1:]) for name in runs}
        text = ", ".join(f"{name} {value:.0f} {unit}" for name, value in medians.items())
        ratio = medians[OURS] / medians["Aisleriot"] if "Aisleriot" in medians else None
        yield Row(
            what,
            f"{ratio:.2f}× ({text})" if ratio else text,
            f"{goal}× Aisleriot",
            ratio <= goal if ratio else None,
        )
    peer_memory.update(medians)


def _released_checkout(home: str) -> Path:
    """That commit's files, with this checkout's packages."""
    checkout = Path(home, "released")
    if not checkout.exists():
        archive = Path(home, "released.tar")
        subprocess.run(["git", "archive", "-o", archive, RELEASED], cwd=TOOLS.parent, check=True)
        shutil.unpack_archive(archive, checkout)
        (checkout / ".venv").symlink_to(TOOLS.parent / ".venv")
    return checkout


def rest(home: str) -> Iterator[Row]:
    """The processor time that is used while nothing moves."""
    with screen(*FULL_HD, home) as display:
        # SDL's dummy sound card runs the same mixing thread as a real one.
        display.environment.update(SDL_AUDIODRIVER="dummy", CARDGUI_HOME=f"{home}/rest")

        def xdotool(*arguments: str) -> None:
            subprocess.run(["xdotool", *arguments], env=display.environment, check=True)

        with launched(PROGRAMS[OURS], display) as program:
            ours = ("search", "--onlyvisible", "--class", "cardgui")
            actions = {
                "at the menu": (*ours, "windowfocus"),
                "in a game, after sound": ("key", "1"),
                "with its window unmapped, as when minimised": (*ours, "windowunmap"),
            }
            for where, action in actions.items():
                xdotool(*action)
                time.sleep(SOUND_SETTLE_SECONDS)
                percent = cpu_percent(program.pid, REST_SECONDS)
                yield Row(f"CPU {where}", f"{percent:.3f}%", f"{REST_GOAL}%", percent <= REST_GOAL)


def _inside(what: str, size: tuple[int, int], home: str) -> Any:
    with screen(*size, home) as display:
        command = [sys.executable, __file__, "--inside", what, *map(str, size)]
        return json.loads(subprocess.check_output(command, env=display.environment | QUIET))


def _against_bare(what: str, ms: float, bare_ms: float, goal: float | None = None) -> Row:
    ratio = ms / bare_ms
    measured = f"{ratio:.1f}× ({ms:.1f} ms)"
    return Row(what, measured, f"{goal}×", ratio <= goal) if goal else Row(what, measured)


def _growth(what: str, before: float, after: float) -> Row:
    return Row(what, f"{after - before:+.1f} MB", "none", after - before < NOISE_MB)


def frames(home: str) -> Iterator[Row]:
    """How long the games' frames take, beside a frame that draws nothing."""
    for size in FULL_HD, ULTRA_HD:
        found = _inside("frames", size, home)
        bare = found["bare"]
        yield Row(f"bare copy and present, {size[0]}×{size[1]}", f"{bare:.2f} ms")
        yield _against_bare("its 99th percentile", found["bare p99"], bare)
        yield _against_bare("its worst resize", found["bare resize"], bare)
        yield Row("frames from a click to a change", str(found["click"]), "1", found["click"] == 1)
        for name, ms in found["p99"].items():
            goal = SHUFFLE_GOAL if name == "shuffle" else P99_GOAL
            yield _against_bare(f"99th percentile frame, {name}", ms, bare, goal)
        for name, ms in found["cold"].items():
            yield _against_bare(f"worst frame, {name}", ms, bare, WORST_GOAL)


def loop(home: str) -> Iterator[Row]:
    """The shuffle room's memory while it plays by itself."""
    found = _inside("loop", FULL_HD, home)
    yield Row("most memory while the room loops, 1920×1080", f"{found['most']:.0f} MB")
    yield _growth("growth while the room loops", *found["laps"])


def shuffles(home: str) -> Iterator[Row]:
    """Every shuffle's 99th-percentile frame, by turns with the released commit's."""
    checkouts = TOOLS.parent, _released_checkout(home)
    for size in FULL_HD, ULTRA_HD:
        times: dict[str, dict[Path, list[float]]] = defaultdict(lambda: defaultdict(list))
        for _ in range(RUNS):
            # Each waits while the other shuffles, so the machine's drift falls on both alike.
            for turn in zip(*(_shuffles_of(it, size, home) for it in checkouts), strict=True):
                for checkout, (name, frames) in zip(checkouts, turn, strict=True):
                    times[name][checkout] += frames
        bare = statistics.median(times.pop("bare")[TOOLS.parent])
        yield Row(f"bare copy and present, {size[0]}×{size[1]}", f"{bare:.2f} ms")
        for name, found in times.items():
            now, then = (found[checkout] for checkout in checkouts)
            yield _against_released(name, now, then)
            yield _against_bare("the same, in bare frames", percentile_99(now), bare, SHUFFLE_GOAL)


def _shuffles_of(checkout: Path, size: tuple[int, int], home: str) -> Iterator[Any]:
    command = [sys.executable, str(TOOLS / "benchmark_turns.py"), str(checkout), *map(str, size)]
    pipe = subprocess.PIPE
    with (
        screen(*size, home) as display,
        subprocess.Popen(command, env=display.environment | QUIET, stdin=pipe, stdout=pipe) as app,
    ):
        assert app.stdin and app.stdout
        for line in app.stdout:
            yield json.loads(line)
            app.stdin.write(b"\n")
            app.stdin.flush()


def _share_late(times: list[float]) -> float:
    return sum(ms > SMOOTH_MS for ms in times) / len(times)


def _against_released(what: str, now: list[float], then: list[float]) -> Row:
    worst, worst_then = percentile_99(now), percentile_99(then)
    figure = (
        f"{worst / worst_then:.2f}× ({worst:.1f} against {worst_then:.1f} ms; "
        f"mean {statistics.mean(now):.1f} against {statistics.mean(then):.1f} ms; "
        f"late {_share_late(now):.0%} against {_share_late(then):.0%})"
    )
    goal = f"{OF_RELEASED_GOAL}× {RELEASED}"
    return Row(
        f"99th percentile frame, {what}", figure, goal, worst <= OF_RELEASED_GOAL * worst_then
    )


def memory(home: str) -> Iterator[Row]:
    """Memory in play, and whether it grows."""
    found = _inside("memory", FULL_HD, home)
    peer = peer_memory.get("Aisleriot")
    is_met = found["most"] < peer if peer else None
    yield Row(
        "most memory in play, 1920×1080", f"{found['most']:.0f} MB", "below Aisleriot", is_met
    )
    yield Row("most memory in 900 games played fast forward", f"{found['hurried']:.0f} MB")
    yield _growth("growth, game 100 to 1,000", *found["games"])
    yield _growth("growth over 500 resizes", *found["resizes"])


def coach(home: str) -> Iterator[Row]:
    """How much quicker the coach is than a plain search, and whether it keeps up."""
    import benchmark_odds

    for hand, ours, plain in benchmark_odds.measure():
        figure = f"{plain / ours:.0f}× ({1000 * ours:.0f} ms against {plain:.1f} s)"
        if hand.startswith("Blackjack"):
            yield Row(hand, figure, f"{COACH_GOAL}×", plain >= COACH_GOAL * ours)
        else:
            yield Row(hand, figure)
    found = _inside("advice", FULL_HD, home)
    ready = found["ready"] / found["hands"]
    figure = f"{found['ready']} of {found['hands']}"
    yield Row(
        "hands advised by the time they land", figure, f"{READY_GOAL:.0%}", ready >= READY_GOAL
    )


def history(home: str) -> Iterator[Row]:
    """How quickly a long history is read."""
    import benchmark_history

    for name, value in benchmark_history.measure().items():
        yield Row(f"history: {name}", f"{value:.2f}")


def games(home: str) -> Iterator[Row]:
    """How many games a program can play in a second, and how long games grow."""
    import benchmark_games

    rates = benchmark_games.games_a_second()
    for name, rate in rates.items():
        yield Row(f"games a second: {name}", f"{rate:,.0f}")
    if "Blackjack-v1" in rates:
        ratio = rates["Twenty-One"] / rates["Blackjack-v1"]
        yield Row("Twenty-One beside Blackjack-v1", f"{ratio:.2f}×", "1×", ratio >= 1)
    for name, seconds, peaks in benchmark_games.growth():
        for (few, many), scale, unit in (seconds, 1000, "ms"), (peaks, 2**-20, "MB"):
            figure = f"{many / few:.1f}× ({few * scale:.1f} to {many * scale:.1f} {unit})"
            yield Row(
                f"96 to 960 rounds: {name}", figure, f"{GROWTH_GOAL}×", many <= GROWTH_GOAL * few
            )
    for rounds, ms in _inside("tree", FULL_HD, home).items():
        yield Row(f"a tree of {rounds} rounds: median and worst frame", ms)


def classroom(home: str) -> Iterator[Row]:
    """Whether Undo grows slower as a class makes more calls."""
    import benchmark_classroom

    for name, calls, seconds in benchmark_classroom.measure():
        yield Row(f"undo on the {name} after {calls:,} calls", f"{1000 * seconds:.3f} ms")


PARTS: dict[str, Callable[[str], Iterator[Row]]] = {
    part.__name__: part
    for part in (start, rest, frames, shuffles, loop, memory, coach, history, games, classroom)
}


def main(arguments: list[str]) -> None:
    """Print a table of the parts that are named, or of them all."""
    prepare()
    if arguments[:1] == ["--inside"]:
        import benchmark_window

        benchmark_window.main(arguments[1], (int(arguments[2]), int(arguments[3])))
        return
    if not set(arguments) <= PARTS.keys() or not all(map(shutil.which, NEEDED)):
        sys.exit(__doc__)
    print("| What | Measured | Goal | Met |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as home, session_bus() as bus:
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus
        for name in arguments or PARTS:
            for row in PARTS[name](home):
                verdict = VERDICTS[row.is_met]
                print(f"| {row.what} | {row.measured} | {row.goal} | {verdict} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
