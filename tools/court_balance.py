"""Measures the balance of Beat the Court with simulated players. docs/court.md has the figures.

    python3 tools/court_balance.py levels|opponents|sleights|choices|speed [--runs N] [--player P]

Run N is always deal N, with opponents chosen at random, so the figures can be repeated exactly.
"""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from court_players import casual, never_palms, routine
from court_search import searcher, worth_of_moves

from cardgui.model import Court, CourtOptions
from cardgui.model.core.game import WIN
from cardgui.model.games.court.hands import Counting
from cardgui.model.games.court.opponents import COURTIERS, PLAIN
from cardgui.model.games.court.options import DUEL_RANKS, LEVELS
from cardgui.model.games.court.view import CourtKind, CourtView

Player = Callable[[CourtView], str]
PLAYERS = {player.__name__: player for player in (never_palms, casual, routine, searcher)}
PLAINLY_WORSE = 0.25  # points
ROUNDING = 1e-9


def play(player: Player, deal: int, options: CourtOptions, recorded: bool = False) -> Court:
    """One whole run."""
    game = Court(deal, options=options, recorded=recorded)
    rng = Random(deal)
    while not game.result:
        view = game.view
        game.apply(rng.choice(view.moves) if view.is_choosing else player(view))
    return game


def win_rate(player: Player, runs: int, options: CourtOptions) -> float:
    """The share of runs that are won."""
    return sum(play(player, deal, options).result == WIN for deal in range(runs)) / runs


def levels(player: Player, runs: int) -> Iterator[str]:
    """How often each level is won."""
    for level in LEVELS[::2]:
        yield f"level {level}: {win_rate(player, runs, CourtOptions(level)):.1%}"


def opponents(player: Player, runs: int) -> Iterator[str]:
    """At level 1: the lives that each opponent costs, where runs are lost, and their length."""
    duels = Counter[str]()
    lives = Counter[str]()
    lost_in = Counter[int]()
    hands = []
    for deal in range(runs):
        game = play(player, deal, CourtOptions(), recorded=True)
        kinds = [step.event.kind for step in game.steps]
        for step in game.steps:
            if step.event.kind is CourtKind.FACED:
                duels[step.view.table.courtier] += 1
            elif step.event.kind is CourtKind.LIFE_LOST:
                lives[step.view.table.courtier] += 1
        if game.result == WIN:
            hands.append(kinds.count(CourtKind.JUDGED))
        else:
            lost_in[game.view.duel] += 1
    yield "lives a duel: " + "  ".join(f"{it} {lives[it] / duels[it]:.2f}" for it in COURTIERS)
    numbers = range(1, len(DUEL_RANKS) + 1)
    yield "lost in duel: " + "  ".join(f"{n} {lost_in[n] / lost_in.total():.0%}" for n in numbers)
    yield f"won: {len(hands) / runs:.1%}, in {sum(hands) / len(hands):.0f} hands"


def sleights(player: Player, runs: int) -> Iterator[str]:
    """At level 1: the percentage points that each starting sleight adds."""
    without = win_rate(player, runs, CourtOptions())
    yield f"none: {without:.1%}"
    for code in COURTIERS:
        yield f"{code}: {100 * (win_rate(player, runs, CourtOptions(1, code)) - without):+.1f}"


def choices(player: Player, runs: int) -> Iterator[str]:
    """How often a hand holds a real decision, and how often each twist changes the best move.

    A decision is real if the casual player's move is plainly worse than the search's.
    """
    hands = Counter[str]()
    real = set()
    changed: dict[str, set[object]] = {courtier: set() for courtier in COURTIERS}
    for deal in range(runs):
        game = play(player, deal, CourtOptions(), recorded=True)
        for step in game.steps:
            if step.event.kind is CourtKind.JUDGED:
                hands[step.view.table.courtier] += 1
        for index in game.moved_at:
            view = game.steps[index].view
            if view.is_choosing:
                continue
            hand = deal, view.duel, len(view.table.outcomes)
            worths = worth_of_moves(view)
            best = max(worths.values())
            if best - worths[casual(view)] > PLAINLY_WORSE:
                real.add(hand)
            if best - worths[_best_without_twist(game, index)] > ROUNDING:
                changed[view.table.courtier].add(hand)
    yield f"hands with a real decision: {len(real) / hands.total():.0%}"
    shares = (f"{it} {len(changed[it]) / hands[it]:.0%}" for it in COURTIERS)
    yield "hands in which the twist changes the best move: " + "  ".join(shares)


def _best_without_twist(game: Court, index: int) -> str:
    """The best move with the cards of this step, against a plain opponent who shows one."""
    view = game.steps[index].view
    later = (step.view.opponent.cards for step in game.steps[index:])
    shown = next(filter(None, later), ())[:1]
    counting = Counting(forgives_one_over=view.player.counting.forgives_one_over)
    table = view.table._replace(
        player=counting.hand(view.player.cards),
        opponent=Counting().hand(shown),
        opponents_sleeve=(),
    )
    worths = worth_of_moves(view._replace(table=table), PLAIN)
    return max(worths, key=worths.__getitem__)


def speed(player: Player, runs: int) -> Iterator[str]:
    """How many runs a program plays in a second of the processor's time, its thinking included."""
    started = time.process_time()
    win_rate(player, runs, CourtOptions())
    yield f"{runs / (time.process_time() - started):.0f} runs a second"


def main() -> None:
    """Print one report for one player."""
    reports = {report.__name__: report for report in (levels, opponents, sleights, choices, speed)}
    parser = argparse.ArgumentParser(description="Measures the balance of Beat the Court.")
    parser.add_argument("report", choices=reports)
    parser.add_argument("--runs", type=int, default=1500)
    parser.add_argument("--player", choices=PLAYERS, default="routine")
    given = parser.parse_args()
    for line in reports[given.report](PLAYERS[given.player], given.runs):
        print(line, flush=True)


if __name__ == "__main__":
    main()
