"""The tour's moments of Beat the Court: its lesson, a long run, and the gallery."""

from collections.abc import Callable, Iterator

from court_players import routine
from driver import Driver

from cardgui.gui.games.court.earnings import save_earnings
from cardgui.model import Court, CourtOptions
from cardgui.model.games.court.earnings import Earnings
from cardgui.model.games.court.lesson import SCRIPT
from cardgui.model.games.court.opponents import COURTIERS
from cardgui.model.games.court.view import CourtView
from cardgui.storage.plays import Play

# The routine player wins this run, and is down to one life against the King of Hearts.
LONG_RUN = 374
LONG_RUNS_OPTIONS = CourtOptions(sleight="KC")


def court(driver: Driver) -> Iterator[str]:
    """From the menu, to the start of a second run."""
    driver.open("court")
    yield "court-lesson"
    driver.click(*SCRIPT[1:])
    yield "court-lesson-over"
    driver.click("begin", "gallery")
    yield "court-gallery-empty"
    driver.press("Esc", "Esc")

    first_run = driver.store.unfinished(Court)
    assert first_run
    driver.store.forget(first_run)
    play = Play(Court(LONG_RUN, options=LONG_RUNS_OPTIONS))
    game = play.game
    for name, has_arrived in MOMENTS.items():
        while not has_arrived(game.view):
            game.apply(long_runs_move(game.view))
        driver.store.save(play)
        driver.open("court")
        if driver.has("go on"):
            driver.click("go on")
        yield name
        driver.press("Esc")

    driver.open("court")
    while not game.result:
        move = long_runs_move(game.view)
        game.apply(move)
        driver.click(move)
    yield "court-last-duel-won"
    driver.click("go on")
    yield "court-won"
    save_earnings(driver.session, Earnings(dict.fromkeys(COURTIERS, 4), 4, ("QH",), True, True))
    driver.click("again", "QH", "level 5")
    yield "court-gallery"
    driver.click("done")


def long_runs_move(view: CourtView) -> str:
    """The routine player's, though it seeks out the King of Hearts."""
    if not view.is_choosing:
        return routine(view)
    return "face 2" if view.offered[1] == "KH" else "face 1"


MOMENTS: dict[str, Callable[[CourtView], bool]] = {
    "court-choice": lambda view: view.is_choosing and view.duel == 5,
    "court-last-life": lambda view: view.lives == 1 and view.table.courtier == "KH",
    "court-last-duel": lambda view: view.duel == 6 and view.points >= view.goal - 2,
}
