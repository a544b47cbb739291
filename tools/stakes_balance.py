"""Measures the balance of High Stakes with simulated players. docs/high-stakes.md has the figures.

    python3 tools/stakes_balance.py wins|builds|choices|rates [--runs N] [--player P] [--level L]

Run N is always deal N, so the figures can be repeated exactly.
"""

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, median

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from stakes_players import StakesPlayer, name_of
from stakes_search import Search

from cardgui.model import Court, CourtOptions
from cardgui.model.core.game import WIN
from cardgui.model.games.court.stakes import worth
from cardgui.model.games.court.stakes.numbers import DUELS
from cardgui.model.games.court.stakes.view import PASS
from cardgui.model.games.court.view import CourtKind

# Whether each drafts well, and whether it plays for its wagers
PLAYERS = {"random": (False, False), "drafter": (True, False), "expert": (True, True)}
ROUNDING = 1e-9


def play(player: str, deal: int, level: int) -> Court:
    """One whole run."""
    game = Court(deal, options=CourtOptions(level, high_stakes=True), recorded=True)
    brain = StakesPlayer(deal, *PLAYERS[player])
    while not game.result:
        game.apply(brain.move(game.view))
    return game


def wins(games: list[Court]) -> Iterator[str]:
    """How often the run is won, where it is lost, and how long it is."""
    kinds = Counter(step.event.kind for game in games for step in game.steps)
    won = [game.view.score for game in games if game.result == WIN]
    lost_in = Counter(game.view.duel for game in games if game.result != WIN)
    passes = sum(game.moves.count(PASS) for game in games)
    yield f"won: {len(won) / len(games):.0%}, with a median score of {median(won or [0]):.0f}"
    yield "lost in duel: " + "  ".join(f"{n} {lost_in[n]}" for n in range(1, DUELS + 1))
    yield f"hands a duel: {kinds[CourtKind.JUDGED] / kinds[CourtKind.FACED]:.1f}"
    yield f"drafts passed: {passes / kinds[CourtKind.DRAFT_SHOWN]:.0%}"


def builds(games: list[Court]) -> Iterator[str]:
    """The share of the best third of runs, by score, that ended with each thing."""
    best = sorted(games, key=lambda game: game.view.score)[-len(games) // 3 :]
    held = Counter[str]()
    for game in best:
        assert game.view.stakes
        build = game.view.stakes.build
        held.update(map(name_of, build.held + build.marked))
    yield from wins(games)
    yield "  ".join(f"{name} {runs / len(best):.0%}" for name, runs in held.most_common())


def choices(games: list[Court]) -> Iterator[str]:
    """How often the move that makes the best total is not the best move."""
    hands = set()
    changed = set()
    for game in games:
        for view in (game.steps[index].view for index in game.moved_at):
            if view.table.is_players_turn:
                hand = game.deal.number, view.duel, len(view.table.outcomes)
                hands.add(hand)
                worths = Search(view, heeds_wagers=True).worths()
                plain = Search(view, heeds_wagers=False).best_move()
                if max(worths.values()) - worths.get(plain, 0) > ROUNDING:
                    changed.add(hand)
    yield f"hands in which the wagers change the best move: {len(changed) / len(hands):.0%}"


def rates(games: list[Court]) -> Iterator[str]:
    """How often a win meets each wager that is held."""
    met = defaultdict(list)
    for step in (step for game in games for step in game.steps):
        if step.event.kind is CourtKind.PAID and step.view.stakes:
            win = worth.worth_of(step.view.table.final, step.view.stakes.build, step.view.duel)
            paid = {payment.source: payment.amount for payment in win.payments}
            for held in step.view.stakes.build.wagers:
                met[held.wager.id].append(paid.get(held, 0) / held.amount)
    yield "  ".join(f"{name} {mean(times):.2f}" for name, times in met.items())


def main() -> None:
    """Print one report for one player."""
    reports = {report.__name__: report for report in (wins, builds, choices, rates)}
    parser = argparse.ArgumentParser(description="Measures the balance of High Stakes.")
    parser.add_argument("report", choices=reports)
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--player", choices=PLAYERS, default="expert")
    parser.add_argument("--level", type=int, default=1)
    given = parser.parse_args()
    games = [play(given.player, deal, given.level) for deal in range(given.runs)]
    for line in reports[given.report](games):
        print(line, flush=True)


if __name__ == "__main__":
    main()
