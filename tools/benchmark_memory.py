"""Memory, and whether it grows, from the real scenes in a real window."""

import statistics
import time
from collections import deque
from collections.abc import Iterator

from benchmark_desktop import resident_mb
from benchmark_frames import RESIZE_STEP, read_the_menu
from driver import FRAME_SECONDS, Driver

REAL_TIME_GAMES = 9
FEW_GAMES = 100
MANY_GAMES = 1000
FIRST_RESIZES = 100
RESIZES = 500
# Long games and many sizes are played in coarse frames, to take minutes rather than hours.
COARSE_FRAME = 0.8
LAST_MOVES = 300
LOOP_FRAME = 0.2
LOOP_SECONDS = 100  # about three laps
LOOP_STRETCHES = 10


def measure_memory(driver: Driver, size: tuple[int, int]) -> dict[str, object]:
    """Memory over many games, and then over many resizes."""

    def play_games(count: int, frame_seconds: float) -> tuple[float, float]:
        """The three games by turns. Returns the most memory, and the usual in the last moves."""
        after_moves = deque[float](maxlen=LAST_MOVES)
        most = 0.0
        for key in keys_to_play(driver, count):
            driver.press(key, settle=False)
            for _ in driver.frames(frame_seconds):
                most = max(most, resident_mb())
                time.sleep(FRAME_SECONDS if frame_seconds == FRAME_SECONDS else 0)
            after_moves.append(resident_mb())
        return most, statistics.median(after_moves)

    def resize_often(count: int) -> float:
        for number in range(count):
            shrink = number * RESIZE_STEP % (size[1] // 3)
            driver.resize((size[0] - shrink, size[1] - shrink))
            driver.finish_art()
        driver.resize(size)
        driver.finish_art()
        return resident_mb()

    read_the_menu(driver)
    most = play_games(REAL_TIME_GAMES, FRAME_SECONDS)[0]
    few = play_games(FEW_GAMES - REAL_TIME_GAMES, COARSE_FRAME)[1]
    hurried, many = play_games(MANY_GAMES - FEW_GAMES, COARSE_FRAME)
    driver.press("2")
    resizes = [resize_often(FIRST_RESIZES), resize_often(RESIZES)]
    return {"most": most, "hurried": hurried, "games": [few, many], "resizes": resizes}


def keys_to_play(driver: Driver, games: int) -> Iterator[str]:
    """The keys that play so many games, by turns, from the menu and back."""
    for number in range(games):
        yield "123"[number % 3]
        while (play := driver.session.play) and (moves := play.game.legal_moves()):
            yield driver.button("stay" if "stay" in moves else moves[0]).keys[0]
        yield "Esc"


def measure_loop(driver: Driver, size: tuple[int, int]) -> dict[str, object]:
    """Memory while the shuffle room plays by itself, face up: the usual, early and late."""

    def loop_for(seconds: float) -> list[float]:
        readings = []
        for _ in range(round(seconds / LOOP_FRAME)):
            driver.tick(LOOP_FRAME)
            readings.append(resident_mb())
        return readings

    read_the_menu(driver)
    driver.click("shuffle", "face up")
    driver.click("loop", settle=False)
    stretches = [loop_for(LOOP_SECONDS) for _ in range(LOOP_STRETCHES)]
    laps = [statistics.median(stretches[1]), statistics.median(stretches[-1])]
    return {"most": max(map(max, stretches)), "laps": laps}
