"""The run of six duels, in which each win scores a point or a few, and teaches a sleight."""

from cardgui.model.core.game import LOSS, WIN
from cardgui.model.games.court import scoring
from cardgui.model.games.court.duel import Duel
from cardgui.model.games.court.options import DUEL_RANKS, goal_at
from cardgui.model.games.court.outcome import WINS, Bonus, Outcome
from cardgui.model.games.court.run import CourtRun
from cardgui.model.games.court.sleights import TAUGHT_BY
from cardgui.model.games.court.view import CHOICES, CourtKind, CourtView


class SixDuels(CourtRun):
    """Two Jacks, two Queens and two Kings."""

    def begin(self) -> None:
        if self._options.sleight:
            self._sleights = (TAUGHT_BY[self._options.sleight],)
        self._unmet = self._order_of_the_court(self._rng)
        self._offer_two()

    @property
    def view(self) -> CourtView:
        return super().view._replace(counted=self._counted)

    def _offer_two(self) -> None:
        self._counted: tuple[Bonus, ...] = ()
        self._clear_the_table(goal_at(self._options.level, DUEL_RANKS[self._duel_number]))
        self._offer(self._unmet[: len(CHOICES)])
        del self._unmet[: len(CHOICES)]

    def _finish_hand(self, duel: Duel) -> None:
        outcome = self._judge(duel)
        if outcome.verdict in WINS:
            self._count(outcome)
            self._heal_by_sleight(duel)
        self._lose_lives(duel, outcome)

        if self._is_lost:
            self._report(CourtKind.DUEL_OVER)
            self._host.end(LOSS)
        elif self._points >= self._goal:
            self._win_duel(duel)
        else:
            duel.confiscate()
            self._counted = ()
            duel.clear()
            duel.deal()
            self._play_on(duel)

    def _judge(self, duel: Duel) -> Outcome:
        final = duel.final
        level = self._options.level
        ruling = scoring.judge(final, duel.rival.hand, duel.opponent, duel.unspent, level)
        bonuses = scoring.bonuses_for(final, duel.unspent)
        return duel.settle(ruling, len(bonuses), duel.opponent.lives_taken(final), bonuses)

    def _count(self, outcome: Outcome) -> None:
        if self._best is None or _merit(outcome) > _merit(self._best):
            self._best = outcome
        for bonus in outcome.bonuses:
            self._points += 1
            self._score += 1
            self._counted += (bonus,)
            self._report(CourtKind.SCORED, by_twist=outcome.by_twist)

    def _win_duel(self, duel: Duel) -> None:
        courtier = duel.opponent.code
        self._beaten += (courtier,)
        self._report(CourtKind.CONCEDED)
        if self._duel_number == len(DUEL_RANKS):
            self._report(CourtKind.DUEL_OVER)
            self._host.end(WIN)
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
    return outcome.points, outcome.yours, len(outcome.codes.split())
