"""The moments of particular games that are worth a look, on stacked decks. A game needs none."""

from collections.abc import Iterator

import pygame
from detours_blackjack import BLACKJACK
from detours_court import court
from detours_stakes import high_stakes
from driver import Driver, stacked

from cardgui.gui.games.trick.magician import MagicianScene
from cardgui.model import PlayingCard, TwentyOne
from cardgui.model.core.dealer import Dealer
from cardgui.model.games.trick.magician import MagicianOptions
from cardgui.model.games.twenty_one.hands import COMPUTER_STOPS_AT, HIT, STAY
from cardgui.resources import data_folder
from cardgui.storage.plays import Play

LONGEST_HAND = tuple(PlayingCard(rank, suit) for rank in (1, 2, 3) for suit in "SHDC")
PICKS = ("pick 1", "switch", "pick 5", "switch", *(f"pick {n}" for n in "335422321"))
STEPS_INTO_THE_SHUFFLE = 34


def _twenty_one(driver: Driver) -> Iterator[str]:
    driver.deal(stacked("twenty-one"))
    driver.click("twenty-one")
    yield "twenty-one"
    driver.click("hit")
    yield "twenty-one-ace"
    driver.click("coach")
    yield "twenty-one-coach"
    driver.click("structures")
    yield "twenty-one-coach-structures"
    driver.click("coach")
    yield "twenty-one-structures"
    driver.click("shuffle code", settle=False)
    driver.press("K", *"L" * STEPS_INTO_THE_SHUFFLE)
    yield "watch-the-shuffle"
    driver.press("Esc", "X", "F1")
    yield "twenty-one-help"
    driver.press("Esc", "H", "H", "H", "S")
    yield "twenty-one-win"
    driver.press("C")
    yield "twenty-one-review"
    driver.press("C", "Y", "S", "Y", "H")
    yield "twenty-one-bust"
    driver.press("Y", "H", "S")
    yield "twenty-one-tie"
    driver.deal(Dealer(stacks=[LONGEST_HAND]))
    driver.press(*"H" * 9)
    yield "twenty-one-eleven-cards"
    driver.press("S", "C", "X")
    yield "twenty-one-everything"
    driver.press("C", "X", "D", *"2026")
    yield "choose-a-deal"
    driver.press("Enter")
    driver.post(pygame.DROPFILE, file=str(data_folder("seeds") / "trick.in"))
    driver.settle()
    yield "notice"
    driver.press("Enter")


def _trick(driver: Driver) -> Iterator[str]:
    driver.deal(stacked("trick"))
    driver.click("trick")
    yield "trick"
    driver.press("F1")
    yield "trick-help"
    driver.press("Esc", "X")
    yield "trick-structures"
    driver.press("K", "1", "L", "L", "L")
    yield "trick-structures-gathering"
    driver.press("X", "2", "1")
    yield "trick-reveal"
    driver.press("X")
    yield "trick-structures-reveal"
    driver.press("X", "W", "L", "L", "L", "L")
    yield "trick-explained"
    driver.press("L")
    yield "trick-explained-packet"
    driver.press("Esc")
    yield from _magician(driver)
    driver.press("Esc", "R", "2", "1", "1")
    yield "trick-no-card"
    driver.press("W", *"L" * 7)
    yield "trick-no-card-explained"
    driver.press("Esc")


def gather(driver: Driver, named_at: int) -> None:
    named = next(button.id for button in driver.picture.buttons if button.checked)
    order = [id for id in ("column 1", "column 2", "column 3") if id != named]
    order.insert(named_at, named)
    driver.click(*order)


def _magician(driver: Driver) -> Iterator[str]:
    driver.session.open(MagicianScene(driver.session, MagicianOptions(), 1))
    driver.settle()
    yield "magician"

    gather(driver, named_at=0)
    yield "magician-wrong"
    driver.click("undo")
    for _ in range(3):
        gather(driver, named_at=1)
    yield "magician-count"
    driver.click("card 10")
    yield "magician-miss"


def _pick_a_card(driver: Driver) -> Iterator[str]:
    driver.deal(stacked("pick-a-card"))
    driver.click("pick-a-card")
    yield "pick-a-card-start"
    driver.press("X")
    yield "pick-a-card-start-structures"
    driver.press("X", "F1")
    yield "pick-a-card-help"
    driver.press("Esc", "A")
    driver.click(*PICKS[:3], "structures")
    yield "pick-a-card-queue"
    driver.click(*PICKS[3:-3])
    yield "pick-a-card-stack"
    driver.click("structures", PICKS[-3])
    yield "pick-a-card"
    driver.click(*PICKS[-2:])
    yield "pick-a-card-win"
    driver.press("X", "K", "J", "J")
    yield "pick-a-card-tree"
    driver.press("K", "2")
    yield "pick-a-card-sorted"
    driver.press("X")
    yield "pick-a-card-extremes"


def _any_place(driver: Driver) -> Iterator[str]:
    driver.deal(stacked("any-place"))
    driver.open("any-place")
    driver.press("2", "0")
    yield "any-place-number"
    driver.press("X")
    yield "any-place-number-structures"
    driver.press("Enter", "3")
    yield "any-place-structures"
    driver.press("X", "1")
    yield "any-place"
    driver.press("2")
    yield "any-place-reveal"
    driver.press("W")
    yield "any-place-explained"
    driver.press(*"LLLLL")
    yield "any-place-explained-packet"
    driver.press("Esc")


def _lessons(driver: Driver) -> Iterator[str]:
    driver.open("learn")
    yield "lessons"
    driver.session.open(MagicianScene(driver.session, MagicianOptions(27), 1))
    driver.settle()
    yield "lesson-any-place"
    driver.press("F1")
    yield "lesson-any-place-help"
    driver.press("Esc", "Esc")
    driver.session.open(MagicianScene(driver.session, MagicianOptions(27, is_test=True), 1))
    driver.settle()
    for _ in range(3):
        gather(driver, named_at=1)
    yield "test-count"
    driver.press("5", "Enter")
    yield "test-failed"
    driver.press("Esc")


def _open_cards(driver: Driver) -> Iterator[str]:
    driver.deal(stacked("open-cards"))
    driver.open("open-cards")
    yield "open-cards-start"
    driver.press("A", "1")
    yield "open-cards-left"
    driver.press("X")
    yield "open-cards-structures"
    driver.press("X", "Enter")
    yield "open-cards"
    for key in "21B1113":
        driver.press(key)
        if driver.has("go on"):
            driver.press("Enter")
    driver.press("2")
    yield "open-cards-review"


def _classroom(driver: Driver) -> Iterator[str]:
    def stepped(keys: str, steps: int) -> None:
        driver.press(*keys, settle=False)
        driver.press(*"L" * steps)

    driver.open("classroom")
    yield "classroom"
    driver.press("K", "A")
    yield "classroom-cards"
    stepped("QH", 2)
    yield "classroom-stack"
    stepped("SD", 3)
    yield "classroom-error"
    stepped("2SSSA5DA10C", 3)
    yield "classroom-queue"
    stepped("3D9H", 7)
    yield "classroom-list"
    stepped("4SSSD8S", 14)
    yield "classroom-tree"
    stepped("SI", 17)
    yield "classroom-walk"
    driver.press("5")
    yield "classroom-fairness-question"
    driver.press("K", "A")
    yield "classroom-fairness"
    driver.press("4", "L", "L")
    yield "classroom-fairness-4"
    driver.press("Esc")


def _large_tree(driver: Driver) -> Iterator[str]:
    driver.deal(Dealer(8))
    driver.press("3", "D", "F")
    yield "ready-decks"
    driver.press("Esc", "B", "1", "X", "K", "A", "L")
    yield "structures-reversed"
    driver.press("E")
    yield "structures-enlarged"
    driver.press("X")
    driver.deal(Dealer(8))
    driver.press("A")
    while driver.moves:
        driver.press("1")
    driver.press("X", "2")
    yield "structures-large-tree"
    driver.press("Esc", "X")


def _some_history(driver: Driver) -> Iterator[str]:
    """Chosen deals count for nothing, so the statistics need some games dealt by chance."""
    for deal in range(1, 20):
        game = TwentyOne(deal * 7_654_321)
        while game.legal_moves():
            game.apply(HIT if game.view.player.total < COMPUTER_STOPS_AT else STAY)
        driver.store.save(Play(game))
    driver.click("history")
    driver.settle()
    yield "history"
    driver.press("Del")
    yield "history-clear"
    driver.press("Esc")
    driver.click("record 0")
    yield "replay"
    driver.press("Esc")


DETOURS = (
    _twenty_one,
    _trick,
    _pick_a_card,
    _any_place,
    _lessons,
    _open_cards,
    *BLACKJACK,
    court,
    high_stakes,
    _classroom,
    _large_tree,
    _some_history,
)
