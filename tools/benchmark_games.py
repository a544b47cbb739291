"""Time the rules through the public API, and see how cost grows with the length of a game.

Run by benchmark.py. Gymnasium's Blackjack-v1 is measured too, if it is installed.
"""

import gc
import math
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from itertools import groupby, product
from pathlib import Path

from cardgui.gui.shell.memory import tune_interpreter
from cardgui.model import Deal, PickACard, PlayingCard, TwentyOne
from cardgui.model.core.cards import DECK_SIZE, FRESH_DECK
from cardgui.model.games.pick_a_card.rules import ROW_LENGTH
from cardgui.model.games.pick_a_card.values import card_value
from cardgui.storage.plays import Play
from cardgui.storage.store import Store

GAMES = 2000
RUNS = 9
HITS_BELOW = 17
TIES_IN_A_DECK = 24
FEW_ROUNDS = 96
MANY_ROUNDS = 960


def twenty_four_ties() -> tuple[PlayingCard, ...]:
    """A deck on which version B ties 24 rounds running, for a player who always picks 1."""
    deck = {}
    places = list(range(DECK_SIZE))
    for _, group in groupby(sorted(FRESH_DECK, key=card_value), card_value):
        equals = list(group)
        for pair in zip(equals[::2], equals[1::2], strict=False):
            deck[places[0]], deck[places[ROW_LENGTH]] = pair
            places = places[(ROW_LENGTH + 1) :] + places[1:ROW_LENGTH]
    spare = [card for card in FRESH_DECK if card not in deck.values()]
    deck.update(zip(places, spare, strict=True))
    return tuple(deck[place] for place in range(DECK_SIZE))


def long_game(ties: int, to_the_end: bool = True, recorded: bool = False) -> PickACard:
    """A game of Pick A Card that opens with this many tied rounds, a multiple of 24."""
    deal = Deal(1, (twenty_four_ties(),) * (ties // TIES_IN_A_DECK))
    game = PickACard(deal, ["version B", *["pick 1"] * ties], recorded=recorded)
    while to_the_end and game.result is None:
        game.apply("pick 1")
    return game


def _seconds(works: Sequence[Callable[[], object]]) -> list[float]:
    """The best time of each. They take turns, so that a slow minute is slow for all."""
    best = [math.inf] * len(works)
    for _, (index, work) in product(range(RUNS), enumerate(works)):
        gc.collect()
        start = time.perf_counter()
        work()
        best[index] = min(best[index], time.perf_counter() - start)
    return best


def _play_many(play: Callable[[int], None]) -> None:
    for number in range(GAMES):
        play(number)


def peak_bytes(work: Callable[[], object]) -> int:
    """The most memory that Python held for the work at any one moment."""
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def games_a_second() -> dict[str, float]:
    """Twenty-One and its peer both hit below 17. Pick A Card makes its first legal move."""

    def twenty_one(number: int) -> None:
        game = TwentyOne(number)
        while game.result is None:
            game.apply("hit" if game.view.player.total < HITS_BELOW else "stay")

    def pick_a_card(number: int) -> None:
        game = PickACard(number)
        while game.result is None:
            game.apply(game.legal_moves()[0])

    def blackjack(number: int) -> None:
        seen, _ = peer.reset()
        is_over = False
        while not is_over:
            seen, _, is_over, _, _ = peer.step(int(seen[0] < HITS_BELOW))

    players = {"Twenty-One": twenty_one, "Pick A Card": pick_a_card}
    if find_spec("gymnasium"):
        peer = import_module("gymnasium").make("Blackjack-v1")
        players["Blackjack-v1"] = blackjack
    times = _seconds([partial(_play_many, play) for play in players.values()])
    return {name: GAMES / seconds for name, seconds in zip(players, times, strict=True)}


def ways_to_a_long_game(store: Store, ties: int) -> dict[str, Callable[[], object]]:
    """By name, each way to arrive at a long game, as a function to time. Saves what they need."""
    store.save(Play(long_game(ties)))
    store.save(Play(long_game(ties, to_the_end=False)))
    (record,) = store.history(0, 1)
    return {
        "play by a program": lambda: long_game(ties).read_tree(),
        "play with every step kept": lambda: long_game(ties, recorded=True),
        "resume": lambda: store.unfinished(PickACard),
        "replay": lambda: record.rebuild(PickACard).epilogue(),
    }


def growth() -> Iterator[tuple[str, list[float], list[int]]]:
    """Each way's seconds and peak bytes, for few rounds and for many."""
    tune_interpreter()  # As the window does, which is where games are resumed and replayed.
    with (
        tempfile.TemporaryDirectory() as home,
        closing(Store(Path(home, "few"))) as one,
        closing(Store(Path(home, "many"))) as other,
    ):
        few = ways_to_a_long_game(one, FEW_ROUNDS)
        many = ways_to_a_long_game(other, MANY_ROUNDS)
        for name in few:
            works = few[name], many[name]
            yield name, _seconds(works), list(map(peak_bytes, works))
