"""A simulated player of High Stakes' hands, who tries every palm and play, and one hit ahead.

Every verdict, score and cost comes from the model. A hit is tried with one card of each rank.
"""

from collections.abc import Iterator

from court_search import their_totals

from cardgui.model.core.cards import ACE, RANKS, SUIT_NAMES, PlayingCard
from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.court.hands import CourtHand, FinalHand, without
from cardgui.model.games.court.opponents import OPPONENTS
from cardgui.model.games.court.outcome import LOSSES, WINS
from cardgui.model.games.court.sleights import Peek
from cardgui.model.games.court.stakes import worth
from cardgui.model.games.court.stakes.numbers import SECOND_DRAFT_AT
from cardgui.model.games.court.stakes.view import DISCARD
from cardgui.model.games.court.view import CourtView
from cardgui.model.games.twenty_one.hands import HIT, STAY

# What things are worth, as shares of the duel's target
LIFE = 0.4
ANY_WIN = 0.05
PLAIN_WIN = 0.4  # When a King must be beaten, or to a player who does not heed the wagers
BEYOND_THE_TARGET = 0.4
SLEEVE_CARD = 0.06
SLEEVE_ACE = 0.04
MARKED_CARD = 0.09
HITS_BELOW = 5  # After the hit that is searched, it hits again when this far from the limit.
SUITS = tuple(SUIT_NAMES)
DRAWS = [TaggedCard(0, PlayingCard(rank, SUITS[rank % len(SUITS)])) for rank in RANKS]


class Search:
    """One decision. Unless it `heeds_wagers`, it only looks for the best total."""

    def __init__(self, view: CourtView, heeds_wagers: bool) -> None:
        assert view.stakes
        self._view = view
        self._stakes = view.stakes
        self._heeds_wagers = heeds_wagers
        self._opponent = OPPONENTS[view.table.courtier]
        self._chances: dict[object, tuple[float, float]] = {}
        is_low = view.table.next_is_low
        self._draws = [it for it in DRAWS if is_low in (None, Peek().sees_low(it.known))]

    def best_move(self) -> str:
        """The move of the greatest worth."""
        worths = self.worths()
        return max(worths, key=worths.__getitem__)

    def worths(self) -> dict[str, float]:
        """What each move is worth. It never discards: it plays its sleeve cards instead."""
        table = self._view.table
        worths = {}
        for move in self._view.moves:
            if move.startswith(DISCARD) or not (move in (HIT, STAY) or move[-1].isdigit()):
                continue
            after = table if move in (HIT, STAY) else table.after(move)
            sleeve = after.sleeve
            ready = tuple(it for it in sleeve.all_cards if it not in sleeve.waiting)
            if move == STAY:
                worths[move] = self._staying(after.final, ready)
            elif move == HIT:
                worths[move] = self._hitting(after.final, ready)
            else:
                lines = self._ways_to_play(after.final, ready)
                staying = max(self._staying(final, left) for final, left in lines)
                worths[move] = max(staying, self._hitting(after.final, ready))
        if "steal" in self._view.moves and max(worths.values()) == worths[STAY]:
            worths["steal"] = worths[STAY] + SLEEVE_CARD
        return worths

    def _ways_to_play(
        self, final: FinalHand, ready: tuple[TaggedCard, ...], first: int = 0
    ) -> Iterator[tuple[FinalHand, tuple[TaggedCard, ...]]]:
        """The hand with each set of the ready cards that does not bust, and the cards left."""
        yield final, ready
        for place in range(first, len(ready)):
            card = ready[place]
            hand = final.hand.plus(card)
            if not hand.is_bust:
                kept = without(card, final.kept)
                after = FinalHand(
                    hand, (*final.played, card), final.palmed, kept, final.boldest_hit
                )
                yield from self._ways_to_play(after, ready[:place] + ready[place + 1 :], place)

    def _hitting(self, final: FinalHand, ready: tuple[TaggedCard, ...]) -> float:
        if final.hand.short_by == 0 and not final.hand.is_soft:
            return -float("inf")
        boldest = max(final.boldest_hit, final.hand.total)
        total = 0.0
        for card in self._draws:
            drawn = final._replace(hand=final.hand.plus(card), boldest_hit=boldest)
            lines = [(drawn, ready)] if drawn.hand.is_bust else self._ways_to_play(drawn, ready)
            total += max(self._staying(line, left, may_hit=True) for line, left in lines)
        return total / len(self._draws)

    def _staying(
        self, final: FinalHand, ready: tuple[TaggedCard, ...], may_hit: bool = False
    ) -> float:
        wins, losses = self._chances_of(final)
        if may_hit and final.hand.short_by > 2 * HITS_BELOW - 1:
            fair = final.hand._replace(total=final.hand.counting.limit - HITS_BELOW + 2)
            final = final._replace(hand=fair)  # So low a hand is bound to be hit into a fair one.
            wins, losses = self._chances_of(final)
            wins, losses = wins * 3 / 4, losses + wins / 4
        cost = worth.cost_of_losing(final, self._opponent, self._stakes.build)
        if self._stakes.is_bought:
            cost = 0
        gain = wins * self._gain(final) if wins else 0
        return gain - losses * cost * LIFE + self._sleeve_worth(final, ready)

    def _chances_of(self, final: FinalHand) -> tuple[float, float]:
        """Of winning, and of losing."""
        if final.hand.is_bust:
            return 0, 1
        view = self._view
        build = self._stakes.build
        key = final.hand.total, bool(final.played), worth.wins_outright(final, build)
        if key not in self._chances:
            sleights = [it for it in view.sleights if it not in view.table.spent]
            wins = losses = 0.0
            for total, chance in their_totals(view, final.hand.total).items():
                theirs = CourtHand(total=total, counting=view.opponent.counting)
                verdict = worth.judge(final, theirs, self._opponent, sleights, build).verdict
                wins += chance * (verdict in WINS)
                losses += chance * (verdict in LOSSES)
            self._chances[key] = wins, losses
        return self._chances[key]

    def _gain(self, final: FinalHand) -> float:
        view = self._view
        if not self._heeds_wagers:
            return PLAIN_WIN * (1 + final.hand.is_exact)
        points = worth.worth_of(final, self._stakes.build, view.duel).points
        needed = min(points, max(0, view.goal - view.points))
        wanted = min(points, max(0, SECOND_DRAFT_AT * view.goal - view.points))
        any_win = PLAIN_WIN if self._stakes.wins_needed else ANY_WIN
        return any_win + (needed + BEYOND_THE_TARGET * (wanted - needed)) / view.goal

    def _sleeve_worth(self, final: FinalHand, ready: tuple[TaggedCard, ...]) -> float:
        marked = sum(card not in final.kept for card in ready) if self._stakes.hands_to_spare else 0
        aces = sum(card.known.rank == ACE for card in final.kept)
        return SLEEVE_CARD * len(final.kept) + SLEEVE_ACE * aces + MARKED_CARD * marked
