"""A run of High Stakes: drafts, duels against a target, and no end but the player's lives."""

from cardgui.model.core.cards import KING
from cardgui.model.core.game import LOSS, WIN
from cardgui.model.core.shuffles import DealRandom, shuffled
from cardgui.model.games.court.duel import Duel
from cardgui.model.games.court.hands import Counting, FinalHand
from cardgui.model.games.court.opponents import COURTIERS, rank_of
from cardgui.model.games.court.outcome import TIES_NOT_WON, WINS, Outcome, Verdict
from cardgui.model.games.court.run import CourtRun
from cardgui.model.games.court.sleeve import Sleeve
from cardgui.model.games.court.stakes import draft, numbers, worth
from cardgui.model.games.court.stakes.build import Build, Holding
from cardgui.model.games.court.stakes.draft import Draft
from cardgui.model.games.court.stakes.view import (
    BANK,
    DEAL,
    DISCARD,
    DROP,
    GO_ON,
    PASS,
    STOP,
    TAKE,
    StakesView,
)
from cardgui.model.games.court.stakes.worth import Worth
from cardgui.model.games.court.view import CHOICES, CourtKind, CourtView

# What chance decides in each duel. The drafts are 1 and 2.
CARDS = 3
OPPONENTS = 4
DEAL_BITS = 32
PURPOSE_BITS = 4


class HighStakes(CourtRun):
    """Three Jacks, three Queens and three Kings, and then anyone at all."""

    def begin(self) -> None:
        self._stakes = StakesView(hands=numbers.hands_at(self._options.level))
        self._hold(Build())
        self._court = self._order_of_the_court(self._chance(1, OPPONENTS))
        self._prepare_duel(drafts=2)

    @property
    def view(self) -> CourtView:
        return super().view._replace(stakes=self._stakes)

    def play(self, move: str) -> None:
        self.moves = ()
        verb, _, place = move.partition(" ")
        if move == STOP:
            self._host.end(WIN)
        elif move == GO_ON:
            self._leave_duel()
        elif self._stakes.draft:
            self._play_draft(self._stakes.draft, move)
        elif self._duel and move == BANK:
            self._stakes = self._stakes._replace(is_banked=True)
            self._win_duel(self._duel)
        elif self._duel and move == DEAL:
            self._deal_again(self._duel)
        elif self._duel and verb == DISCARD:
            self._duel.discard(self._duel.sleeve.cards[int(place) - 1])
            self._play_on(self._duel)
        else:
            super().play(move)
        if self._stakes.is_won and self.moves and STOP not in self.moves:
            self.moves += (STOP,)  # A won run never has to be given up.

    def _chance(self, duel: int, purpose: int) -> DealRandom:
        """Each thing that chance decides has its own generator, so no hand can disturb the rest."""
        number = 0 if self._deal.stacks and purpose != CARDS else self._deal.number
        return DealRandom((duel << PURPOSE_BITS | purpose) << DEAL_BITS | number)

    @property
    def _build(self) -> Build:
        return self._stakes.build

    def _hold(self, build: Build) -> None:
        self._stakes = self._stakes._replace(build=build)
        self._sleights = build.sleights
        self._sleeve = Sleeve(self._sleeve_size, self._sleeve.cards, build.marked_plays)

    # Between duels

    def _prepare_duel(self, drafts: int) -> None:
        duel = self._duel_number + 1
        self._drafts = drafts
        self._stakes = StakesView(self._build, hands=self._stakes.hands, is_won=self._stakes.is_won)
        self._rng = self._chance(duel, CARDS)
        self._clear_the_table(numbers.target_of(duel, self._options.level))
        self._deal_draft(1)

    def _deal_draft(self, number: int) -> None:
        rng = self._chance(self._duel_number, number)
        if self._beaten:
            offers = draft.after_a_duel(rng, self._beaten[-1], self._build, self._duel_number)
        else:
            offers = draft.opening_wagers(rng) if number == 1 else draft.opening_marks(rng)
        dealt = Draft(offers, number, is_last=number == self._drafts)
        self._stakes = self._stakes._replace(draft=dealt)
        self._report(CourtKind.DRAFT_DEALT)
        self._report(CourtKind.DRAFT_SHOWN)
        self.moves = _numbered(TAKE, len(offers))
        if self._beaten:
            self.moves += (PASS,)

    def _play_draft(self, offered: Draft, move: str) -> None:
        if move == PASS:
            self._lives += 1  # Even beyond the starting number
            self._hold(self._build.after_a_pass())
            self._report(CourtKind.PASSED)
            self._end_draft(offered)
            return
        place = int(move.split()[-1]) - 1
        if offered.taken:
            dropped = self._build.in_the_way_of(offered.taken)[place]
            self._take(offered, offered.taken, self._build.minus(dropped))
            return
        offer = offered.offers[place]
        self._stakes = self._stakes._replace(draft=offered._replace(taken=offer))
        if in_the_way := self._build.in_the_way_of(offer):
            self._report(CourtKind.NEEDS_ROOM)
            self.moves = _numbered(DROP, len(in_the_way))
        else:
            self._take(offered, offer, self._build)

    def _take(self, offered: Draft, offer: Holding, kept: Build) -> None:
        self._hold(kept.plus(offer))
        self._report(CourtKind.TAKEN)
        self._end_draft(offered)

    def _end_draft(self, ended: Draft) -> None:
        self._stakes = self._stakes._replace(draft=None)
        if ended.is_last:
            self._offer(self._next_pair())
        else:
            self._deal_draft(ended.number + 1)

    def _next_pair(self) -> list[str]:
        """Of each rank: the first two, the other two, and then the two who were not chosen."""
        duel = self._duel_number
        if duel > numbers.DUELS:
            return shuffled(COURTIERS, self._chance(duel, OPPONENTS))[: len(CHOICES)]
        rank = numbers.RANKS[duel - 1]
        unbeaten = [it for it in self._court if rank_of(it) == rank and it not in self._beaten]
        is_second_of_rank = numbers.RANKS[: duel - 1].count(rank) == 1
        return unbeaten[-len(CHOICES) :] if is_second_of_rank else unbeaten[: len(CHOICES)]

    # In a duel

    def _counting(self) -> Counting:
        tags = [mark.card.tag for mark in self._build.marked if mark.trait.is_weightless]
        return Counting(weightless=frozenset(tags))

    def _face(self, courtier: str) -> Duel:
        if rank_of(courtier) == KING:
            self._stakes = self._stakes._replace(wins_needed=numbers.WINS_AGAINST_A_KING)
        return super()._face(courtier)

    def _moves_in(self, duel: Duel) -> tuple[str, ...]:
        if duel.sleeve.has_room or not duel.view.palms_left:
            return duel.moves
        return duel.moves + _numbered(DISCARD, len(duel.sleeve.cards))

    def _finish_hand(self, duel: Duel) -> None:
        final = duel.final
        ruling = worth.judge(final, duel.rival.hand, duel.opponent, duel.unspent, self._build)
        win = worth.worth_of(final, self._build, self._duel_number)
        outcome = duel.settle(ruling, win.points, self.view.cost_of_losing)
        if outcome.verdict in WINS:
            self._count(win, outcome, final)
            self._reward(duel)
        self._lose_lives(duel, outcome)
        self._after_hand(duel, is_push=outcome.verdict is Verdict.PUSH)

    def _count(self, win: Worth, outcome: Outcome, final: FinalHand) -> None:
        for counted in range(1, len(win.payments) + 1):
            self._stakes = self._stakes._replace(counted=Worth(win.payments[:counted]))
            self._report(CourtKind.COUNTED, by_twist=outcome.by_twist)
        if self._best is None or outcome.points > self._best.points:
            self._best = outcome._replace(traits=self._build.traits_in(final))
        self._points += outcome.points
        self._score += outcome.points
        self._stakes = self._stakes._replace(wins_needed=max(0, self._stakes.wins_needed - 1))
        self._report(CourtKind.PAID)

    def _reward(self, duel: Duel) -> None:
        for mark in self._build.marked:
            if mark.trait.heals and mark.card in duel.final.played:
                self._regain_life()
        self._heal_by_sleight(duel)
        self._hold(self._build.after_a_win(duel.final))

    def _after_hand(self, duel: Duel, is_push: bool) -> None:
        has_a_hand = is_push or self._stakes.hands_to_spare > 0
        has_done_enough = self._points >= self._goal and not self._stakes.wins_needed
        if self._is_lost or not (has_done_enough or has_a_hand or self._lives):
            self._is_lost = True
            self._report(CourtKind.DUEL_OVER)
            self._host.end(WIN if self._stakes.is_won else LOSS)
            return
        if duel.view.outcomes[-1].verdict in TIES_NOT_WON:
            duel.give_back_played()
        if not has_done_enough:
            self._deal_again(duel)
        elif has_a_hand:
            self._report(CourtKind.MAY_BANK)
            self.moves = (BANK, DEAL)
        else:
            self._win_duel(duel)

    def _deal_again(self, duel: Duel) -> None:
        duel.confiscate()
        is_push = duel.view.outcomes[-1].verdict is Verdict.PUSH
        hand = self._stakes.hand if is_push else self._stakes.hand + 1
        self._stakes = self._stakes._replace(hand=hand, counted=Worth())
        duel.clear()
        if self._stakes.is_bought and not is_push:
            self._lives -= 1
            self._report(CourtKind.HAND_BOUGHT)
        duel.deal()
        self._play_on(duel)

    def _win_duel(self, duel: Duel) -> None:
        self._beaten += (duel.opponent.code,)
        self._sleeve = self._sleeve._replace(cards=duel.sleeve.cards)
        self._report(CourtKind.CONCEDED)
        self._regain_life()
        self._report(CourtKind.DUEL_OVER)
        if self._duel_number == numbers.DUELS:
            self._stakes = self._stakes._replace(is_won=True)
            self._report(CourtKind.RUN_WON)
            self.moves = (STOP, GO_ON)
        else:
            self._leave_duel()

    def _leave_duel(self) -> None:
        if self._duel_number != numbers.DUELS:
            self._report(CourtKind.DISMISSED)
        has_doubled = self._points >= self.view.second_draft_at
        self._prepare_duel(drafts=2 if has_doubled else 1)


def _numbered(verb: str, count: int) -> tuple[str, ...]:
    return tuple(f"{verb} {place}" for place in range(1, count + 1))
