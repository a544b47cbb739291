"""The tour's moments of High Stakes: its drafts, a full build, its end, and its daily run."""

from collections.abc import Callable, Iterator
from functools import cache

from driver import Driver
from stakes_players import StakesPlayer

from cardgui.gui.games.court.earnings import records_in, save_records
from cardgui.model import Court, CourtOptions
from cardgui.model.games.court.stakes.numbers import MOST_HELD, MOST_MARKED
from cardgui.model.games.court.stakes.records import COLLECTION
from cardgui.model.games.court.stakes.view import BANK, GO_ON, STOP
from cardgui.model.games.court.view import CourtView
from cardgui.storage.plays import Play

WON_RUN = 0  # The simulated player wins this deal, and meets every moment below.
OPTIONS = CourtOptions(high_stakes=True)


@cache
def moves_of_the_won_run() -> tuple[str, ...]:
    """Up to the choice of stopping or going on."""
    game = Court(WON_RUN, options=OPTIONS)
    player = StakesPlayer(WON_RUN)
    while GO_ON not in game.legal_moves():
        game.apply(player.move(game.view))
    return game.moves


def high_stakes(driver: Driver) -> Iterator[str]:
    """From the menu, with High Stakes open, to the page of the daily run."""
    driver.open("court")
    driver.click("switch")
    yield "stakes-first-draft"
    driver.click("take 1")
    yield "stakes-marked-draft"
    driver.click("take 1", "face 1")
    yield "stakes-first-hand"
    driver.press("F1")
    yield "stakes-help"
    driver.press("Esc", "Esc")
    for waiting in driver.store.list_unfinished(Court):
        driver.store.forget(waiting)

    play = Play(Court(WON_RUN, options=OPTIONS))
    moves = iter(moves_of_the_won_run())
    for name, has_arrived in MOMENTS.items():
        while not has_arrived(play.game.view):
            play.game.apply(next(moves))
        driver.store.save(play)
        driver.open("court")
        if driver.has("go on") and not driver.has(STOP):
            driver.click("go on")
        yield name
        if name == "stakes-full-build":
            driver.click("gone")
            yield "stakes-cards-gone"
            driver.press("Esc")
        driver.press("Esc")

    driver.open("court")
    if not driver.has(STOP):
        driver.click("go on")
    driver.click(STOP)
    yield "stakes-over"
    most = {thing.id: place % 3 for place, thing in enumerate(COLLECTION) if place % 4}
    save_records(driver.session, records_in(driver.session)._replace(held=most, level_won=4))
    driver.click("gallery")
    yield "stakes-gallery"
    driver.click("done", "switch", "done", "leave")
    yield from _daily_run(driver)


def _daily_run(driver: Driver) -> Iterator[str]:
    driver.open("daily-run")
    yield "stakes-daily"
    driver.click("play")
    while moves := driver.moves:
        driver.click("stay" if "stay" in moves else moves[0])
    yield "stakes-daily-over"
    driver.click("result")
    yield "stakes-daily-done"


def _has_a_full_build(view: CourtView) -> bool:
    assert view.stakes
    sleeve = view.table.sleeve
    is_full = len(view.stakes.build.held) == MOST_HELD and len(sleeve.marked) == MOST_MARKED
    return is_full and "discard 1" in view.moves


MOMENTS: dict[str, Callable[[CourtView], bool]] = {
    "stakes-bank": lambda view: BANK in view.moves,
    "stakes-draft": lambda view: view.duel >= 4 and "take 1" in view.moves,
    "stakes-drop": lambda view: "drop 5" in view.moves,
    "stakes-choice": lambda view: view.is_choosing,
    "stakes-full-build": _has_a_full_build,
    "stakes-won": lambda view: GO_ON in view.moves,
}
