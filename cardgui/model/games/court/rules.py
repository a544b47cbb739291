"""Beat the Court: a run of six duels, with its points, its lives and its sleights."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from cardgui.model.core.cards import DeckOfPlayingCards
from cardgui.model.core.game import LOSS, WIN, Facts, Game
from cardgui.model.core.shuffles import shuffled, swaps_ahead
from cardgui.model.games.court.courtiers import COURTIERS, Sleight, Twist, rank_of
from cardgui.model.games.court.duel import Duel
from cardgui.model.games.court.options import DUEL_RANKS, CourtOptions, goal_at, lives_at
from cardgui.model.games.court.pack import Pack
from cardgui.model.games.court.view import (
    FACE,
    LOSSES,
    Bonus,
    CourtKind,
    CourtView,
    DuelView,
    Outcome,
)

CHOICES = (f"{FACE} 1", f"{FACE} 2")


class Court(Game[CourtView]):
    """Moves: 'face 1', 'face 2', 'hit', 'stay', 'palm N', 'play N' and 'steal'.

    Results: 'win' and 'loss'.
    """

    name = "court"
    most_shuffles = None
    default_options = CourtOptions()
    outcomes: ClassVar[Mapping[str, str]] = {WIN: WIN, LOSS: LOSS}
    options: CourtOptions

    @property
    def view(self) -> CourtView:
        return CourtView(
            deck=self._pack.deck,
            discards=self._pack.discards,
            table=self._duel.view if self._duel else DuelView(),
            moves=self.legal_moves(),
            level=self.options.level,
            lives=self._lives,
            duel=self._duel_number,
            points=self._points,
            goal=self._goal,
            counted=self._counted,
            offered=self._offered,
            beaten=self._beaten,
            first_sleight=self.options.sleight,
            sleights=self._sleights,
            best=self._best,
        )

    def legal_moves(self) -> tuple[str, ...]:
        if self._duel:
            return self._duel.moves
        return CHOICES if self._offered else ()

    def facts(self) -> Facts:
        return {"level": self.options.level, "duels_won": len(self._beaten)}

    def facts_so_far(self) -> Facts:
        return self.facts()

    def _begin(self) -> None:
        self._pack = Pack()
        self._lives = lives_at(self.options.level)
        self._sleights: tuple[Sleight, ...] = ()
        if self.options.sleight:
            self._sleights = (Sleight(self.options.sleight),)
        self._beaten: tuple[str, ...] = ()
        self._best: Outcome | None = None
        self._unmet = self._order_of_the_court()
        self._duel_number = 0
        self._offer_two()

    def _order_of_the_court(self) -> list[str]:
        """A stacked deal must leave nothing to chance, so there its first deck gives the order."""
        if self.deal.stacks:
            codes = [card.code for card in DeckOfPlayingCards(self.deal.stacks[0])]
            order = [code for code in codes if code in COURTIERS]
        else:
            order = shuffled(COURTIERS, self._rng, swaps_ahead)
        return sorted(order, key=rank_of)

    def _offer_two(self) -> None:
        self._duel: Duel | None = None
        self._goal = goal_at(self.options.level, DUEL_RANKS[self._duel_number])
        self._duel_number += 1
        self._points = 0
        self._counted: tuple[Bonus, ...] = ()
        self._offered: tuple[str, ...] = ()
        self._shuffle()
        self._offered = tuple(self._unmet[: len(CHOICES)])
        del self._unmet[: len(CHOICES)]
        self._record(CourtKind.OFFERED)

    def _shuffle(self) -> None:
        held = self._duel.held if self._duel else ()
        self._pack.refill(self._shuffled_deck(swaps_ahead), held)
        self._record_shuffle()

    def _play(self, move: str) -> None:
        if self._duel is None:
            duel = self._face(self._offered[CHOICES.index(move)])
        else:
            duel = self._duel
            duel.make_move(move)
        self._offer_moves(duel)
        if not duel.moves:
            self._finish_hand(duel)

    def _face(self, courtier: str) -> Duel:
        level = self.options.level
        duel = Duel(Twist(courtier), level, self._sleights, self._pack, self._record, self._shuffle)
        self._duel = duel
        self._record(CourtKind.FACED)
        duel.stock_sleeve()
        duel.deal()
        return duel

    def _offer_moves(self, duel: Duel) -> None:
        """The moves are known only once the cards have come, so the last step gains them now."""
        duel.offer_moves()
        if self.steps and duel.moves:
            self.steps[-1] = replace(self.steps[-1], view=self.view)

    def _finish_hand(self, duel: Duel) -> None:
        outcome = duel.judge()
        if outcome.bonuses:
            self._score(duel, outcome)
        elif outcome.verdict in LOSSES:
            self._lose_life()
            if duel.twist is Twist.FINES_PALMING and duel.has_palmed and self._lives:
                self._lose_life()

        if not self._lives:
            self._record(CourtKind.DUEL_OVER)
            self._end(LOSS)
        elif self._points >= self._goal:
            self._win_duel(duel)
        else:
            duel.confiscate()
            self._counted = ()
            duel.clear()
            duel.deal()
            self._offer_moves(duel)

    def _score(self, duel: Duel, outcome: Outcome) -> None:
        if self._best is None or _merit(outcome) > _merit(self._best):
            self._best = outcome
        for bonus in outcome.bonuses:
            self._points += 1
            self._counted += (bonus,)
            self._record(CourtKind.SCORED)
        if self._is_hurt and duel.spend_healing_heart():
            self._regain_life()

    @property
    def _is_hurt(self) -> bool:
        return self._lives < lives_at(self.options.level)

    def _lose_life(self) -> None:
        self._lives -= 1
        self._record(CourtKind.LIFE_LOST)

    def _regain_life(self) -> None:
        if self._is_hurt:
            self._lives += 1
            self._record(CourtKind.LIFE_REGAINED)

    def _win_duel(self, duel: Duel) -> None:
        courtier = duel.twist.value
        self._beaten += (courtier,)
        self._record(CourtKind.CONCEDED)
        if self._duel_number == len(DUEL_RANKS):
            self._record(CourtKind.DUEL_OVER)
            self._end(WIN)
            return
        self._regain_life()
        if Sleight(courtier) in self._sleights:
            self._regain_life()
        else:
            self._sleights += (Sleight(courtier),)
        self._record(CourtKind.DUEL_OVER)
        self._record(CourtKind.DISMISSED)
        self._offer_two()


def _merit(outcome: Outcome) -> tuple[int, int, int]:
    """The best hand scored most. After that, it has the highest total, and then the most cards."""
    return len(outcome.bonuses), outcome.yours, len(outcome.codes.split())
