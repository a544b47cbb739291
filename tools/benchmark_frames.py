"""Frame times and memory, from the real scenes in a real window. Run by benchmark.py."""

import json
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from benchmark_desktop import resident_mb
from driver import FRAME_SECONDS, Driver, stacked
from tour import PICKS

from cardgui.gui.app import wake
from cardgui.gui.start import tune_interpreter
from cardgui.model import PlayingCard
from cardgui.model.dealer import Dealer

BARE_FRAMES = 120
REPEATS = 4
RESIZE_FRAMES, RESIZE_STEP = 40, 6
READING_THE_MENU = 0.5
FEW_GAMES, MANY_GAMES, RESIZES = 100, 1000, 500
COURTS_THIRD = (PlayingCard(2, "C"), PlayingCard(3, "D"), PlayingCard(13, "D"))
# Long games and many sizes are played in coarse frames, to take minutes rather than hours.
COARSE_FRAME = 0.25


def paced(work: Callable[[], object]) -> float:
    """Do one frame's work, then sleep out the frame as the app does. Returns milliseconds."""
    start = time.perf_counter()
    work()
    spent = time.perf_counter() - start
    time.sleep(max(0, FRAME_SECONDS - spent))
    return 1000 * spent


def bare_frame(driver: Driver) -> float:
    """A full-window copy and present, paced like any other frame."""
    window = driver.app.window
    picture = window.surface.copy()

    def copy_and_present() -> None:
        window.surface.blit(picture, (0, 0))
        window.native.flip()

    return statistics.median(paced(copy_and_present) for _ in range(BARE_FRAMES))


def frames_after(driver: Driver, key: str) -> list[tuple[str, float]]:
    """Each frame's time from a key press until rest, with what was moving in it."""
    driver.post_key(key)
    frames = []
    while True:
        milliseconds = paced(driver.tick)
        frames.append((moving(driver), milliseconds))
        if not (driver.app.is_moving or driver.session.scene.is_saving):
            return frames


def moving(driver: Driver) -> str:
    scene = driver.session.scene
    timeline = getattr(scene, "timeline", None)
    if timeline and timeline.flights:
        return str(vars(scene)["steps"][timeline.flights[0].target].event.kind.name)
    return "FLOURISH" if driver.session.effects.flourish() else ""


def worst(frames: list[tuple[str, float]]) -> float:
    return max(milliseconds for _, milliseconds in frames)


def cold_frames(driver: Driver, size: tuple[int, int]) -> dict[str, float]:
    """Each of these is the first of its kind in this process."""
    driver.deal(Dealer(stacks=[COURTS_THIRD]))
    opening = [frames_after(driver, "1")]
    court = frames_after(driver, "H")
    for key in "23":
        frames_after(driver, "Esc")
        opening.append(frames_after(driver, key))
    frames_after(driver, "Esc")
    frames_after(driver, "2")
    resizing = []
    for shrink in range(RESIZE_FRAMES * RESIZE_STEP, -1, -RESIZE_STEP):
        driver.app.window.native.size = size[0] - shrink, size[1] - shrink // 2
        wake()
        resizing.append(paced(driver.tick))
    frames_after(driver, "Esc")
    return {
        "opening a game": max(map(worst, opening)),
        "first court card": worst(court),
        "resize": max(resizing),
    }


def warm_frames(driver: Driver) -> dict[str, float]:
    frames: list[tuple[str, float]] = []
    for seed, keys in ("twenty-one", "1HHHHS"), ("trick", "2121"):
        for _ in range(REPEATS):
            driver.deal(stacked(seed))
            for key in keys:
                frames += frames_after(driver, key)
            frames_after(driver, "Esc")
    driver.deal(stacked("pick-a-card"))
    driver.press("3", "A")
    driver.click(*PICKS[:-1])
    driver.press("X", "V", "V")
    frames += frames_after(driver, "1") + frames_after(driver, "2")
    kinds = {
        "shuffle": ("SHUFFLED",),
        "deal": ("DEALT", "PLAYER_DRAWS", "COMPUTER_DRAWS"),
        "gathering": ("COLUMN_NAMED", "GATHERED"),
        "win": ("GAME_OVER", "FLOURISH"),
        "tree": ("COMPARED", "INSERTED", "WALKED_LEFT", "WALKED_RIGHT", "VISITED"),
    }
    return {
        name: statistics.quantiles([ms for kind, ms in frames if kind in wanted], n=100)[-1]
        for name, wanted in kinds.items()
    }


def measure_frames(driver: Driver, size: tuple[int, int]) -> dict[str, object]:
    start = time.perf_counter()
    while time.perf_counter() - start < READING_THE_MENU:
        driver.tick()
        driver.app.wait()
    bare = bare_frame(driver)
    return {"bare": bare, "cold": cold_frames(driver, size), "p99": warm_frames(driver)}


def measure_memory(driver: Driver, size: tuple[int, int]) -> dict[str, object]:
    def play(key: str) -> None:
        driver.press(key, settle=False)
        for _ in driver.frames(COARSE_FRAME):
            pass

    def play_games(count: int) -> float:
        """The three games by turns, and the most memory that any of them saw."""
        most = 0.0
        for number in range(count):
            play("123"[number % 3])
            while (game := driver.session.play) and game.game.result is None:
                move = game.game.legal_moves()[-1 if game.game.name == "twenty-one" else 0]
                play(driver.button(move).keys[0])
            most = max(most, resident_mb())
            play("Esc")
        return most

    def resize_often(count: int) -> float:
        for number in range(count):
            shrink = number * RESIZE_STEP % (size[1] // 3)
            driver.resize((size[0] - shrink, size[1] - shrink))
            driver.finish_art()
        driver.resize(size)
        driver.finish_art()
        return resident_mb()

    few, many = play_games(FEW_GAMES), play_games(MANY_GAMES - FEW_GAMES)
    play("2")
    return {"games": [few, many], "resizes": [resize_often(FEW_GAMES), resize_often(RESIZES)]}


def main(what: str, size: tuple[int, int]) -> None:
    tune_interpreter()
    with tempfile.TemporaryDirectory() as home:
        driver = Driver(Path(home), size)
        print(json.dumps((measure_frames if what == "frames" else measure_memory)(driver, size)))
        driver.close()
