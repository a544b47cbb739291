"""The tour's moments of Blackjack: its table, its medals, its daily game and its chart."""

from collections.abc import Iterator
from datetime import date, timedelta

from driver import Driver, stacked

from cardgui.model import Blackjack, HouseRules
from cardgui.model.core.daily import deal_of
from cardgui.model.core.dealer import Dealer
from cardgui.model.games.blackjack.odds import advise
from cardgui.model.games.twenty_one.hands import STAY
from cardgui.storage.plays import Play

MEDAL_DEAL = 3
STAYING_ON_8 = 100_000_023


def _table(driver: Driver) -> Iterator[str]:
    driver.deal(stacked("blackjack"))
    driver.click("blackjack")
    yield "blackjack-opening"
    driver.click("house")
    yield "blackjack-house-rules"
    driver.click("done", "chip 100", "chip 100")
    yield "blackjack-limit"
    driver.click("clear", "coach")
    yield "blackjack-opening-coach"
    driver.click("chip 50", "chip 20", "bet 70")
    yield "blackjack-coach"
    driver.click("split")
    yield "blackjack-split-coach"
    driver.press("Q", "D", "H")
    yield "blackjack-quiz"
    driver.press("C")
    yield "blackjack-split-paid"
    driver.press("2", "Enter")
    yield "blackjack-insurance"
    driver.press("I")
    yield "blackjack-insured"
    driver.press("Enter")
    yield "blackjack-blackjack"
    driver.press("Enter")
    yield "blackjack"
    driver.press("R", "Enter", "S", "L")
    yield "blackjack-review"
    driver.click("slip 1")
    yield "blackjack-slip"
    driver.press("Esc")


def _medal(driver: Driver) -> Iterator[str]:
    """Ten rounds of the coach's moves, and then ten of hitting to the end."""
    for name, is_coached in ("blackjack-medal", True), ("blackjack-mistakes", False):
        driver.deal(Dealer(MEDAL_DEAL, options=HouseRules(decks=1, rounds=10)))
        if not driver.session.play:
            driver.click("blackjack")
        while (play := driver.session.play) and not play.game.result:
            position = play.game.view.position
            driver.click(advise(position).best if position and is_coached else driver.moves[0])
        if is_coached:
            yield "blackjack-last-round"
        driver.click("go on")
        yield name


def _daily_table(driver: Driver) -> Iterator[str]:
    """Some earlier days: one of the coach's moves, and others of staying on every hand."""
    for days_ago in 1, 2, 3, 6:
        game = Blackjack(deal_of(date.today() - timedelta(days_ago)))
        while not game.result:
            position = game.view.position
            if position and days_ago == 1:
                game.apply(advise(position).best)
            else:
                game.apply(STAY if STAY in game.legal_moves() else game.legal_moves()[0])
        driver.store.save(Play(game))
    driver.click("daily")
    yield "daily"
    driver.click("play")
    yield "daily-table"
    while not driver.has("leave table"):
        driver.click(driver.moves[0])
    driver.click("leave table", "yes", "result")
    yield "daily-done"


def _chart_and_practice(driver: Driver) -> Iterator[str]:
    driver.store.save(Play(Blackjack(STAYING_ON_8, ["bet 10", "stay", "leave"])))
    driver.click("history")
    driver.press("Esc", "4")
    driver.click("chart")
    while driver.session.background.worker.is_busy:
        driver.settle()
    yield "blackjack-chart"
    driver.click("practise")
    driver.press("S")
    yield "blackjack-practice"
    driver.press("Esc", "Esc")


BLACKJACK = _table, _medal, _daily_table, _chart_and_practice
