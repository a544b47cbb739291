"""Frame times, from the real scenes in a real window."""

import statistics
import time
from collections.abc import Callable, Iterator

import pygame
from benchmark_desktop import percentile_99
from benchmark_games import long_game
from court_players import routine
from detours import PICKS
from detours_stakes import OPTIONS, WON_RUN, moves_of_the_won_run
from driver import FRAME_SECONDS, Driver, stacked

from cardgui.catalogue import GAMES
from cardgui.gui.desktop.events import wake
from cardgui.model import Court, PlayingCard
from cardgui.model.core.dealer import Dealer
from cardgui.model.games.blackjack.odds import advise
from cardgui.storage.plays import Play

BARE_FRAMES = 600
REPEATS = 4
COURT_DEAL = 1
RESIZE_FRAMES = 40
RESIZE_STEP = 6
LET_GO_AT = 200
READING_THE_MENU = 1
COURTS_THIRD = (PlayingCard(2, "C"), PlayingCard(3, "D"), PlayingCard(13, "D"))
TREE_ROUNDS = (48, 480)
TREE_STEPS_BEFORE_THE_WALK = 150


def paced(work: Callable[[], object]) -> float:
    """Do one frame's work, then sleep out the frame as the app does. Returns milliseconds."""
    start = time.perf_counter()
    work()
    spent = time.perf_counter() - start
    time.sleep(max(0, FRAME_SECONDS - spent))
    return 1000 * spent


def bare_frames(driver: Driver) -> list[float]:
    """Full-window copies and presents, paced like any other frame."""
    window = driver.app.window
    picture = window.surface.copy()

    def copy_and_present() -> None:
        window.surface.blit(picture, (0, 0))
        window.native.flip()

    return [paced(copy_and_present) for _ in range(BARE_FRAMES)]


def bare_resize(driver: Driver, size: tuple[int, int]) -> float:
    """The same on a window that has just changed size, and so has new memory behind it."""
    window = driver.app.window
    picture = window.surface.copy()
    times = []

    def copy_and_present() -> None:
        pygame.event.get()
        window.surface.blit(picture, (0, 0))
        window.native.flip()

    for _ in dragging(driver, size):
        times.append(paced(copy_and_present))
    driver.app.renderer.compositor.forget()
    return max(times)


def dragging(driver: Driver, size: tuple[int, int]) -> Iterator[None]:
    """Resize the window step by step, as a drag of its corner would."""
    for shrink in range(RESIZE_FRAMES * RESIZE_STEP, -1, -RESIZE_STEP):
        driver.app.window.native.size = size[0] - shrink, size[1] - shrink // 2
        wake()
        yield


def frames_after(driver: Driver, key: str) -> list[tuple[str, float]]:
    """Each frame's time from a key press until rest, with what was moving in it."""
    driver.post_key(key)
    frames = []
    while True:
        milliseconds = paced(driver.tick)
        frames.append((moving(driver), milliseconds))
        if not driver.app.is_moving:
            return frames


def moving(driver: Driver) -> str:
    """The name of the event whose cards are in flight, if any."""
    scene = driver.session.scene
    timeline = getattr(scene, "timeline", None)
    if timeline and timeline.flights:
        return str(vars(scene)["steps"][timeline.flights[0].target].event.kind.name)
    return "FLOURISH" if driver.session.effects.is_flourishing else ""


def worst(frames: list[tuple[str, float]]) -> float:
    """The time of the slowest frame."""
    return max(milliseconds for _, milliseconds in frames)


def deal_unasked(driver: Driver, dealer: Dealer) -> None:
    """Choose the next game's deal, and leave no unfinished game to be asked about."""
    for entry in GAMES:
        for game in driver.store.list_unfinished(entry.rules()):
            driver.store.forget(game)
    driver.deal(dealer)


def frames_to_answer_a_click(driver: Driver) -> int:
    """The slower of the press and the release, on HIT."""
    deal_unasked(driver, stacked("twenty-one"))
    driver.press("1")
    driver.finish_art()
    box = driver.button("hit").box
    surface = driver.app.window.surface
    counts = []
    for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
        before = surface.get_buffer().raw
        driver.post(kind, pos=driver.position((box.cx, box.cy)), button=pygame.BUTTON_LEFT)
        changed = (surface.get_buffer().raw != before for _ in driver.frames())
        counts.append(list(changed).index(True) + 1)
    driver.post(pygame.WINDOWLEAVE)
    driver.press("Esc")
    return max(counts)


def cold_frames(driver: Driver, size: tuple[int, int]) -> dict[str, float]:
    """Each of these is the first of its kind in this process."""
    deal_unasked(driver, Dealer(stacks=[COURTS_THIRD]))
    opening = [frames_after(driver, "1")]
    court = frames_after(driver, "H")
    for key in "23":
        frames_after(driver, "Esc")
        opening.append(frames_after(driver, key))
    frames_after(driver, "Esc")
    frames_after(driver, "2")
    resizing = [paced(driver.tick) for _ in dragging(driver, size)]
    for shrink in LET_GO_AT, 0:  # What a drag put off is done when it ends, so that counts too.
        driver.app.window.native.size = size[0] - shrink, size[1] - shrink
        wake()
        resizing += [paced(driver.tick) for _ in range(RESIZE_FRAMES)]
    frames_after(driver, "Esc")
    return {
        "opening a game": max(map(worst, opening)),
        "first court card": worst(court),
        "resize": max(resizing),
    }


def warm_frames(driver: Driver) -> dict[str, float]:
    """The 99th percentile of each kind of motion, over several games."""
    frames: list[tuple[str, float]] = []
    for seed, keys in ("twenty-one", "1HHHHS"), ("trick", "2121"):
        for _ in range(REPEATS):
            deal_unasked(driver, stacked(seed))
            for key in keys:
                frames += frames_after(driver, key)
            frames_after(driver, "Esc")
    deal_unasked(driver, stacked("pick-a-card"))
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
        name: percentile_99([ms for kind, ms in frames if kind in wanted])
        for name, wanted in kinds.items()
    }


def court_frames(driver: Driver) -> float:
    """The 99th percentile over one duel of Beat the Court, but for its shuffles."""
    driver.press("Esc")
    deal_unasked(driver, Dealer(COURT_DEAL))
    driver.open("court")
    play = driver.session.play
    assert play
    frames = frames_after(driver, "1")
    while driver.has("stay"):
        frames += frames_after(driver, driver.button(routine(play.game.view)).keys[0])
    return percentile_99([ms for kind, ms in frames if kind != "SHUFFLED"])


def high_stakes_frames(driver: Driver) -> float:
    """The same over the last duel of a won run of High Stakes, with a full build."""
    driver.press("Esc")
    moves = moves_of_the_won_run()
    last_duel = max(place for place, move in enumerate(moves) if move.startswith("face"))
    driver.store.save(Play(Court(WON_RUN, moves[:last_duel], options=OPTIONS), practice=True))
    driver.open("court")
    frames = []
    for move in moves[last_duel:]:
        button = next(it for it in driver.picture.buttons if it.move == move and it.keys)
        frames += frames_after(driver, button.keys[0])
    return percentile_99([ms for kind, ms in frames if kind != "SHUFFLED"])


def read_the_menu(driver: Driver) -> None:
    """Wait as a player would, while the app warms up."""
    start = time.perf_counter()
    while time.perf_counter() - start < READING_THE_MENU:
        driver.tick()
        driver.app.wait()


def measure_frames(driver: Driver, size: tuple[int, int]) -> dict[str, object]:
    """The games' frame times, and those of a bare frame to compare them with."""
    read_the_menu(driver)
    bare = bare_frames(driver)
    return {
        "bare": statistics.median(bare),
        "bare p99": percentile_99(bare),
        "cold": cold_frames(driver, size),
        "click": frames_to_answer_a_click(driver),
        "p99": warm_frames(driver)
        | {"Beat the Court": court_frames(driver), "High Stakes": high_stakes_frames(driver)},
        "bare resize": bare_resize(driver, size),
    }


def measure_tree(driver: Driver, size: tuple[int, int]) -> dict[str, object]:
    """The end of a long game's replay, with the Structures view on."""
    found: dict[str, object] = {}
    driver.session.change(structures=True)
    for rounds in TREE_ROUNDS:
        driver.store.save(Play(long_game(rounds)))
        driver.press("H")
        driver.click("record 0", settle=False)
        timeline = vars(driver.session.scene)["timeline"]
        timeline.reset(timeline.last - 2 * rounds - TREE_STEPS_BEFORE_THE_WALK, timeline.last)
        times = [paced(driver.tick) for _ in range(BARE_FRAMES)]
        found[str(rounds)] = f"{statistics.median(times):.1f} ms, {max(times):.1f} ms"
        driver.press("K", "Esc", "Esc")
    return found


def measure_advice(driver: Driver, size: tuple[int, int]) -> dict[str, object]:
    """Of Blackjack's hands from six decks, how many have their advice in the frame they land."""
    driver.session.change(coach=True)
    deal_unasked(driver, Dealer(1))
    driver.click("blackjack", "house", "decks 6", "rounds 100", "done")
    play = driver.session.play
    assert play
    ready = []
    while not play.game.result:
        frames_after(driver, "Enter")
        if "hit" in play.game.legal_moves():
            ready.append(
                driver.session.background.answer(advise, play.game.view.position) is not None
            )
        while play.game.view.position:
            driver.click("stay" if driver.has("stay") else "no insurance")
    return {"ready": sum(ready), "hands": len(ready)}
