"""A walk through every screen on fixed deals, for the screenshots and the layout test."""

from collections.abc import Iterator

from detours import DETOURS
from driver import Driver

from cardgui.catalogue import GAMES
from cardgui.model.core.dealer import Dealer

SIZES = ((800, 600), (1280, 800), (1920, 1080), (2560, 1080))
PLAIN_DEAL = 1
LONG_ENOUGH = 12
INTO_THE_RIFFLE_SECONDS = 1.5
FAROS_TO_RESTORE = 8


def tour(driver: Driver) -> Iterator[str]:
    """Yields each screen's name while it is on display."""
    driver.settle()
    yield "menu"
    driver.click("more")
    yield "more"
    driver.click("leave", "history")
    yield "history-empty"
    driver.press("Esc")
    for detour in DETOURS:
        yield from detour(driver)
        driver.press("Esc")
    yield "menu-continue"
    driver.click("settings")
    yield "settings"
    driver.press("Esc", "F1")
    yield "menu-help"
    driver.press("Esc")
    yield from shuffle_room(driver)
    for game in GAMES:
        yield from plain_game(driver, game.listing.name)


def shuffle_room(driver: Driver) -> Iterator[str]:
    """From the menu and back, with each kind of line that the room can show."""
    driver.click("shuffle")
    yield "shuffle-room"
    driver.click("riffle", settle=False)
    driver.tick(INTO_THE_RIFFLE_SECONDS)
    yield "shuffle-room-riffling"
    driver.press("K")
    yield "shuffle-room-paused"
    driver.click("spread")
    yield "shuffle-room-runs"
    driver.click("new_deck", *["faro"] * FAROS_TO_RESTORE)
    yield "shuffle-room-eight-faros"
    driver.press("F1")
    yield "shuffle-room-help"
    driver.press("Esc", "G")
    yield "shuffle-room-games"
    driver.press("Esc", "Esc")


def plain_game(driver: Driver, name: str) -> Iterator[str]:
    """From the menu and back, by the first legal move every time. A long sitting is left early."""
    driver.deal(Dealer(PLAIN_DEAL))
    driver.open(name)
    yield f"plain-{name}"
    driver.press("F1")
    yield f"plain-{name}-help"
    driver.press("Esc")
    for _ in range(LONG_ENOUGH):
        driver.click(*driver.moves[:1])
    while moves := driver.moves:
        driver.click("leave table" if "leave table" in moves else moves[0])
    yield f"plain-{name}-over"
    driver.click("leave", "history", name)
    yield f"plain-{name}-history"
    driver.click("record 0")
    yield f"plain-{name}-replay"
    driver.press("Esc", "Esc")
