"""Beat the Court, as a game: a run of six duels, or else of High Stakes."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from cardgui.model.core.cards import DeckOfPlayingCards
from cardgui.model.core.deals import Deal
from cardgui.model.core.game import LOSS, WIN, Facts, Game
from cardgui.model.core.shuffles import DealRandom, swaps_ahead
from cardgui.model.games.court.options import CourtOptions
from cardgui.model.games.court.run import CourtRun, Host
from cardgui.model.games.court.six_duels import SixDuels
from cardgui.model.games.court.stakes.run import HighStakes
from cardgui.model.games.court.stakes.view import TAKE
from cardgui.model.games.court.view import CourtView


class Court(Game[CourtView]):
    """Moves: 'face 1', 'face 2', 'hit', 'stay', 'palm N', 'play N' and 'steal'.

    High Stakes adds 'take N', 'pass', 'drop N', 'discard N', 'bank', 'deal', 'stop' and 'go on'.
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
    has_daily_game = True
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
        return self._run.view

    def legal_moves(self) -> tuple[str, ...]:
        """The moves that `apply` accepts now. There are none once the run is over.

        >>> run = Court(2024)
        >>> run.legal_moves()
        ('face 1', 'face 2')
        >>> run.apply("face 1")
        >>> run.legal_moves()
        ('hit', 'stay', 'palm 1', 'palm 2')
        """
        return self._run.moves

    def facts(self) -> Facts:
        view = self.view
        facts: Facts = {"level": view.level, "duels_won": len(view.beaten)}
        return facts | {"score": view.score} if view.stakes else facts

    def facts_so_far(self) -> Facts:
        return self.facts()

    @classmethod
    def shows_cards(cls, moves: Sequence[str]) -> bool:
        """The daily game is High Stakes, which alone opens with a draft, and has its own cards."""
        return bool(moves) and moves[0].startswith(TAKE)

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
            if run._run.has_had_two_high_aces:
                return True
        return False

    def _begin(self) -> None:
        host = Host(self._deck_shuffled_by, self._record_shuffle, self._record, self._end)
        self._run = self._kind_of_run()(self.deal, self.options, host)
        self._run.begin()
        self._show_moves()

    def _kind_of_run(self) -> type[CourtRun]:
        return HighStakes if self.options.high_stakes else SixDuels

    def _deck_shuffled_by(self, rng: DealRandom) -> DeckOfPlayingCards:
        self._rng = rng
        return self._shuffled_deck(swaps_ahead)

    def _play(self, move: str) -> None:
        self._run.play(move)
        self._show_moves()

    def _show_moves(self) -> None:
        """The moves are known only once the cards have come, so the last step gains them now."""
        if self.steps and not self.result:
            self.steps[-1] = replace(self.steps[-1], view=self.view)
