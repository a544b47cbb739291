"""Beat the Court: a run of six duels, with its points, its lives and its sleights."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import ClassVar

from cardgui.model.core.cards import DeckOfPlayingCards
from cardgui.model.core.deals import Deal
from cardgui.model.core.game import LOSS, WIN, Facts, Game
from cardgui.model.core.shuffles import shuffled, swaps_ahead
from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.court.duel import Duel
from cardgui.model.games.court.opponents import COURTIERS, OPPONENTS, rank_of
from cardgui.model.games.court.options import DUEL_RANKS, CourtOptions, goal_at, lives_at
from cardgui.model.games.court.outcome import LOSSES, Bonus, Outcome
from cardgui.model.games.court.pack import Pack
from cardgui.model.games.court.sleights import TAUGHT_BY, Sleight
from cardgui.model.games.court.view import FACE, CourtKind, CourtView, DuelView

CHOICES = (f"{FACE} 1", f"{FACE} 2")


class Court(Game[CourtView]):
    """Moves: 'face 1', 'face 2', 'hit', 'stay', 'palm N', 'play N' and 'steal'.

    Results: 'win' and 'loss'.

    >>> run = Court(2024, ["face 1"])
    >>> while not run.result:
    ...     run.apply("stay" if "stay" in run.legal_moves() else "face 1")
    >>> run.result, run.view.lives
    ('loss', 0)
    """

    name = "court"
    most_shuffles = None
    default_options = CourtOptions()
    outcomes: ClassVar[Mapping[str, str]] = {WIN: WIN, LOSS: LOSS}
    options: CourtOptions

    @property
    def view(self) -> CourtView:
        """What the player may know now.

        >>> view = Court(2024, ["face 1", "palm 1"]).view
        >>> view.player.cards, view.sleeve
        ((<9 of Hearts>,), (<8 of Spades>,))
        >>> view.duel, view.lives, view.points, view.limit
        (1, 5, 0, 21)
        """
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
            is_twist_at_work=self._is_twist_at_work,
        )

    def legal_moves(self) -> tuple[str, ...]:
        """The moves that `apply` accepts now. There are none once the run is over.

        >>> run = Court(2024)
        >>> run.legal_moves()
        ('face 1', 'face 2')
        >>> run.apply("face 1")
        >>> run.legal_moves()
        ('hit', 'stay', 'palm 1', 'palm 2')
        """
        if self._duel:
            return self._duel.moves
        return CHOICES if self._offered else ()

    def facts(self) -> Facts:
        return {"level": self.options.level, "duels_won": len(self._beaten)}

    def facts_so_far(self) -> Facts:
        return self.facts()

    @staticmethod
    def needs_one_high_ace(deal: Deal | int, moves: Iterable[str], options: CourtOptions) -> bool:
        """Whether a run that was played with one high Ace at most would now go otherwise.

        The two countings agree until a hand has two high Aces. No move after that is tried,
        since it may have become illegal. An illegal move before that raises IllegalMoveError.

        >>> near_miss = CourtOptions(sleight="QD")
        >>> Court.needs_one_high_ace(2024, ["face 1"], near_miss)
        False
        >>> Court.needs_one_high_ace(301, ["face 1"], near_miss)  # It deals two Aces.
        True
        """
        run = Court(deal, options=options.for_a_new_game())
        for move in moves:
            run.apply(move)
            if run._has_had_two_high_aces:
                return True
        return False

    def _begin(self) -> None:
        self._has_had_two_high_aces = False
        self._pack = Pack()
        self._lives = lives_at(self.options.level)
        self._sleights: tuple[Sleight, ...] = ()
        if self.options.sleight:
            self._sleights = (TAUGHT_BY[self.options.sleight],)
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
        self._report(CourtKind.OFFERED)

    def _shuffle(self) -> None:
        held = self._duel.held if self._duel else ()
        self._pack.refill(self._shuffled_deck(swaps_ahead), held)
        self._is_twist_at_work = False
        self._record_shuffle()

    def _report(
        self, kind: CourtKind, card: TaggedCard | None = None, by_twist: bool = False
    ) -> None:
        self._is_twist_at_work = by_twist
        if self._duel and self._duel.has_two_high_aces:
            self._has_had_two_high_aces = True
        self._record(kind, card)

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
        opponent = OPPONENTS[courtier]
        duel = Duel(opponent, self.options, self._sleights, self._pack, self._report, self._shuffle)
        self._duel = duel
        self._report(CourtKind.FACED)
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
            self._lose_lives(duel, outcome)

        if not self._lives:
            self._report(CourtKind.DUEL_OVER)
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
            self._report(CourtKind.SCORED, by_twist=outcome.by_twist)
        if self._is_hurt and duel.spend_a_healer():
            self._regain_life()

    @property
    def _is_hurt(self) -> bool:
        return self._lives < lives_at(self.options.level)

    def _lose_lives(self, duel: Duel, outcome: Outcome) -> None:
        cost = min(duel.opponent.lives_taken(duel.final), self._lives)
        for already_lost in range(cost):
            self._lives -= 1
            self._report(CourtKind.LIFE_LOST, by_twist=outcome.by_twist or already_lost > 0)

    def _regain_life(self) -> None:
        if self._is_hurt:
            self._lives += 1
            self._report(CourtKind.LIFE_REGAINED)

    def _win_duel(self, duel: Duel) -> None:
        courtier = duel.opponent.code
        self._beaten += (courtier,)
        self._report(CourtKind.CONCEDED)
        if self._duel_number == len(DUEL_RANKS):
            self._report(CourtKind.DUEL_OVER)
            self._end(WIN)
            return
        self._regain_life()
        if TAUGHT_BY[courtier] in self._sleights:
            self._regain_life()
        else:
            self._sleights += (TAUGHT_BY[courtier],)
        self._report(CourtKind.DUEL_OVER)
        self._report(CourtKind.DISMISSED)
        self._offer_two()


def _merit(outcome: Outcome) -> tuple[int, int, int]:
    """The best hand scored most. After that, it has the highest total, and then the most cards."""
    return len(outcome.bonuses), outcome.yours, len(outcome.codes.split())
