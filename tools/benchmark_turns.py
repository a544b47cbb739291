"""Performs one shuffle each time that it is asked, so that two versions can take turns.

python3 tools/benchmark_turns.py CHECKOUT WIDTH HEIGHT

It drives the app in CHECKOUT with that checkout's own tools. It prints each shuffle's name
and its frames' times as a line of JSON, and then waits for a line of input. Run by benchmark.py.
"""

import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

CHECKOUT = Path(sys.argv[1])
sys.path[:1] = [str(CHECKOUT / "tools"), str(CHECKOUT)]

from cardgui.gui.shell.memory import tune_interpreter
from cardgui.launch.environment import prepare

prepare()
tune_interpreter()

from benchmark_frames import bare_frames, frames_after, read_the_menu
from driver import Driver, stacked

from cardgui.model import TwentyOne
from cardgui.model.shuffle_room.deck import Action

GAMES = 2


def in_the_room(driver: Driver) -> Iterator[tuple[str, list[float]]]:
    """Each of the shuffle room's actions, face down and then face up."""
    driver.click("shuffle")
    for facing in "face down", "face up":
        for action in Action:
            button = driver.button(action.name.lower())
            frames = frames_after(driver, button.keys[0])
            yield f"{button.label}, {facing}", [ms for _, ms in frames]
        driver.click("face up")
    driver.press("Esc")


def in_a_game(driver: Driver) -> Iterator[tuple[str, list[float]]]:
    """The shuffle that opens Twenty-One."""
    for _ in range(GAMES):
        for game in driver.store.list_unfinished(TwentyOne):
            driver.store.forget(game)
        driver.deal(stacked("twenty-one"))
        frames = frames_after(driver, "1")
        driver.press("Esc")
        yield "a game's shuffle", [ms for kind, ms in frames if kind == "SHUFFLED"]


def main() -> None:
    """Bare frames, and then every shuffle once, in a new window."""
    with tempfile.TemporaryDirectory() as home:
        driver = Driver(Path(home), (int(sys.argv[2]), int(sys.argv[3])))
        read_the_menu(driver)
        for shuffles in [("bare", bare_frames(driver))], in_a_game(driver), in_the_room(driver):
            for shuffle in shuffles:
                print(json.dumps(shuffle), flush=True)
                input()
        driver.close()


if __name__ == "__main__":
    main()
