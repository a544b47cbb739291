"""Simulated players of a whole run of High Stakes: how they draft, and when they bank."""

from math import prod
from random import Random

from stakes_search import Search

from cardgui.model.games.court.sleights import Sleight
from cardgui.model.games.court.stakes.build import Build, Holding
from cardgui.model.games.court.stakes.marks import MarkedCard
from cardgui.model.games.court.stakes.numbers import SECOND_DRAFT_AT
from cardgui.model.games.court.stakes.view import BANK, DEAL, DROP, GO_ON, PASS, STOP, TAKE
from cardgui.model.games.court.view import CourtView

# How often a win meets each wager that is played for. `stakes_balance.py rates` measures them.
# Nest egg's allows for its growth to come, and Double dare's for its risk.
RATES = {
    "reds": 1.7, "blacks": 1.7, "small fry": 1.3, "royalty": 0.7, "aces": 0.3, "long hand": 1.35,
    "flourish": 0.65, "nerve": 1.0, "hoard": 1.8, "nest egg": 1.5, "patience": 1.0,
    "pair": 0.33, "flush": 0.23, "straight": 0.12, "rainbow": 0.15, "five cards": 0.22,
    "commoners": 0.3, "bullseye": 0.4, "both cuffs": 0.5, "daredevil": 0.25, "cool head": 0.25,
    "chorus": 0.25, "double dare": 0.6,
}  # fmt: skip
# For the rest, a rough guess at how many times better each makes a build.
SLEIGHT = 1.6
MARKED_CARD = 1.3
A_LIFE = {1: 1.8, 2: 1.35, 3: 1.15}  # by the lives left
SPARE_LIFE = 1.03
FANCY = 0.2  # Each player likes each thing up to this much more or less than it deserves.
LIVES_TO_RISK = 3


def name_of(holding: Holding) -> str:
    """A short name for a wager, a sleight or a trait."""
    if isinstance(holding, MarkedCard):
        return holding.trait.id or "spare ace"
    return type(holding).__name__ if isinstance(holding, Sleight) else holding.wager.id


class StakesPlayer:
    """Chooses opponents at random. It stops after the ninth duel, unless it `goes_on`."""

    def __init__(
        self, seed: int, drafts_well: bool = True, heeds_wagers: bool = True, goes_on: bool = False
    ) -> None:
        self._seed = seed
        self._rng = Random(seed)
        self._drafts_well = drafts_well
        self._heeds_wagers = heeds_wagers
        self._goes_on = goes_on

    def move(self, view: CourtView) -> str:
        """Its move."""
        assert view.stakes
        moves = [move for move in view.moves if move != STOP]
        if view.table.is_players_turn:
            return Search(view, self._heeds_wagers).best_move()
        if GO_ON in moves:
            return GO_ON if self._goes_on else STOP
        if BANK in moves:
            wants_more = self._heeds_wagers and view.points < SECOND_DRAFT_AT * view.goal
            return DEAL if wants_more and view.lives >= LIVES_TO_RISK else BANK
        if view.stakes.draft and self._drafts_well:
            return max(moves, key=lambda move: self._worth_of_pick(view, move))
        return self._rng.choice([move for move in moves if move != PASS])

    def _worth_of_pick(self, view: CourtView, move: str) -> float:
        assert view.stakes and view.stakes.draft
        build = view.stakes.build
        draft = view.stakes.draft
        verb, _, place = move.partition(" ")
        if verb == DROP:
            assert draft.taken
            dropped = build.in_the_way_of(draft.taken)[int(place) - 1]
            return self._strength(build.minus(dropped).plus(draft.taken), view.duel)
        if verb == TAKE:
            offer = draft.offers[int(place) - 1]
            kept = [build.minus(it) for it in build.in_the_way_of(offer)] or [build]
            return max(self._strength(it.plus(offer), view.duel) for it in kept)
        return self._strength(build.after_a_pass(), view.duel) * A_LIFE.get(view.lives, SPARE_LIFE)

    def _strength(self, build: Build, duel: int) -> float:
        """Roughly what a win would score, as if the wagers had nothing to do with one another."""
        added = 1.5 * duel
        times = SLEIGHT ** len(build.sleights) * MARKED_CARD ** len(build.marked)
        for held in build.wagers:
            rate = RATES[held.wager.id]
            if held.wager.multiplies:
                times *= 1 + (held.amount - 1) * rate
            else:
                added += held.amount * rate
        return added * times * prod(map(self._fancy_for, build.held + build.marked))

    def _fancy_for(self, holding: Holding) -> float:
        return 1 + Random(f"{self._seed} {name_of(holding)}").uniform(-FANCY, FANCY)
