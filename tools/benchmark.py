"""Measure Card Table against its goals, beside Aisleriot and KPatience where they are installed.

python3 tools/benchmark.py [PART ...]     parts: start rest frames memory coach history games

It needs Linux with Xvfb, xdotool and D-Bus, about half an hour, and a quiet machine.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

TOOLS = Path(__file__).resolve().parent
sys.path.insert(0, str(TOOLS.parent))

from benchmark_desktop import cpu_percent, launched, resident_mb, screen, session_bus

from cardgui.launch.environment import prepare

OURS = "Card Table"
PROGRAMS = {
    OURS: [sys.executable, str(TOOLS.parent / "main.py")],
    "Aisleriot": ["/usr/games/sol"],
    "KPatience": ["/usr/games/kpat", "--gametype", "klondike"],
}
NEEDED = ("Xvfb", "xdotool", "dbus-daemon")
FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
LAUNCHES = 41
SETTLE_SECONDS, SOUND_SETTLE_SECONDS, REST_SECONDS = 1.5, 8, 10
LAUNCH_GOAL, MENU_MEMORY_GOAL, REST_GOAL, P99_GOAL, WORST_GOAL = 0.9, 0.6, 0.1, 4, 16
GROWTH_GOAL, SHUFFLE_GOAL = 15, 2.5
COACH_GOAL, READY_GOAL = 40, 0.9
NOISE_MB = 2

Row = tuple[str, str, str, bool | None]
peer_memory: dict[str, float] = {}


def start(home: str) -> Iterator[Row]:
    installed = {name: line for name, line in PROGRAMS.items() if shutil.which(line[0])}
    runs: dict[str, list[tuple[float, float]]] = {name: [] for name in installed}
    for _ in range(1 + LAUNCHES):
        for name, command in installed.items():
            with screen(*FULL_HD, home) as display, launched(command, display) as program:
                time.sleep(SETTLE_SECONDS)
                runs[name].append((program.picture_ms, resident_mb(program.pid)))
    figures = (
        ("launch to the menu", "ms", LAUNCH_GOAL),
        ("memory at the menu", "MB", MENU_MEMORY_GOAL),
    )
    for column, (what, unit, goal) in enumerate(figures):
        # The first launch only warms the disk's cache.
        medians = {name: statistics.median(run[column] for run in runs[name][1:]) for name in runs}
        text = ", ".join(f"{name} {value:.0f} {unit}" for name, value in medians.items())
        ratio = medians[OURS] / medians["Aisleriot"] if "Aisleriot" in medians else None
        yield (
            what,
            f"{ratio:.2f}× ({text})" if ratio else text,
            f"{goal}× Aisleriot",
            ratio <= goal if ratio else None,
        )
    peer_memory.update(medians)


def rest(home: str) -> Iterator[Row]:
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
                yield f"CPU {where}", f"{percent:.3f}%", f"{REST_GOAL}%", percent <= REST_GOAL


def _inside(what: str, size: tuple[int, int], home: str) -> Any:
    with screen(*size, home) as display:
        command = [sys.executable, __file__, "--inside", what, *map(str, size)]
        environment = display.environment | {
            "SDL_AUDIODRIVER": "dummy",
            "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        }
        return json.loads(subprocess.check_output(command, env=environment))


def frames(home: str) -> Iterator[Row]:
    for size in FULL_HD, ULTRA_HD:
        found, at = _inside("frames", size, home), f"{size[0]}×{size[1]}"
        yield f"bare copy and present, {at}", f"{found['bare']:.2f} ms", "", None
        for name, title in ("bare p99", "its 99th percentile"), ("bare resize", "its worst resize"):
            yield title, f"{found[name] / found['bare']:.1f}× ({found[name]:.1f} ms)", "", None
        yield "frames from a click to a change", str(found["click"]), "1", found["click"] == 1
        for kind, title, goal in (
            ("p99", "99th percentile", P99_GOAL),
            ("cold", "worst", WORST_GOAL),
        ):
            for name, ms in found[kind].items():
                ratio, most = ms / found["bare"], SHUFFLE_GOAL if name == "shuffle" else goal
                yield (
                    f"{title} frame, {name}",
                    f"{ratio:.1f}× ({ms:.1f} ms)",
                    f"{most}×",
                    ratio <= most,
                )


def memory(home: str) -> Iterator[Row]:
    found = _inside("memory", FULL_HD, home)
    (few, many), (early, late) = found["games"], found["resizes"]
    peer = peer_memory.get("Aisleriot")
    yield (
        "most memory in play, 1920×1080",
        f"{found['most']:.0f} MB",
        "below Aisleriot",
        found["most"] < peer if peer else None,
    )
    yield "most memory in 900 games played fast forward", f"{found['hurried']:.0f} MB", "", None
    yield "growth, game 100 to 1,000", f"{many - few:+.1f} MB", "none", many - few < NOISE_MB
    yield "growth over 500 resizes", f"{late - early:+.1f} MB", "none", late - early < NOISE_MB


def coach(home: str) -> Iterator[Row]:
    import benchmark_odds

    for hand, ours, plain in benchmark_odds.measure():
        figure = f"{plain / ours:.0f}× ({1000 * ours:.0f} ms against {plain:.1f} s)"
        if hand.startswith("Blackjack"):
            yield hand, figure, f"{COACH_GOAL}×", plain >= COACH_GOAL * ours
        else:
            yield hand, figure, "", None
    found = _inside("advice", FULL_HD, home)
    ready = found["ready"] / found["hands"]
    figure = f"{found['ready']} of {found['hands']}"
    yield "hands advised by the time they land", figure, f"{READY_GOAL:.0%}", ready >= READY_GOAL


def history(home: str) -> Iterator[Row]:
    import benchmark_history

    for name, value in benchmark_history.measure().items():
        yield f"history: {name}", f"{value:.2f}", "", None


def games(home: str) -> Iterator[Row]:
    import benchmark_games

    rates = benchmark_games.games_a_second()
    for name, rate in rates.items():
        yield f"games a second: {name}", f"{rate:,.0f}", "", None
    if "Blackjack-v1" in rates:
        ratio = rates["Twenty-One"] / rates["Blackjack-v1"]
        yield "Twenty-One beside Blackjack-v1", f"{ratio:.2f}×", "1×", ratio >= 1
    for name, seconds, peaks in benchmark_games.growth():
        for (few, many), scale, unit in (seconds, 1000, "ms"), (peaks, 2**-20, "MB"):
            figure = f"{many / few:.1f}× ({few * scale:.1f} to {many * scale:.1f} {unit})"
            yield f"96 to 960 rounds: {name}", figure, f"{GROWTH_GOAL}×", many <= GROWTH_GOAL * few
    for rounds, ms in _inside("tree", FULL_HD, home).items():
        yield f"a tree of {rounds} rounds: median and worst frame", ms, "", None


PARTS: dict[str, Callable[[str], Iterator[Row]]] = {
    part.__name__: part for part in (start, rest, frames, memory, coach, history, games)
}


def main(arguments: list[str]) -> None:
    prepare()
    if arguments[:1] == ["--inside"]:
        import benchmark_frames

        benchmark_frames.main(arguments[1], (int(arguments[2]), int(arguments[3])))
        return
    if not set(arguments) <= PARTS.keys() or not all(map(shutil.which, NEEDED)):
        sys.exit(__doc__)
    print("| What | Measured | Goal | Met |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as home, session_bus() as bus:
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = bus
        for name in arguments or PARTS:
            for what, measured, goal, met in PARTS[name](home):
                verdict = "" if met is None else "yes" if met else "NO"
                print(f"| {what} | {measured} | {goal} | {verdict} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
