"""What both ways of playing share: the pack, the lives, and one duel after another."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from cardgui.model.core.cards import DeckOfPlayingCards
from cardgui.model.core.deals import Deal
from cardgui.model.core.shuffles import DealRandom, shuffled
from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.court.duel import Duel
from cardgui.model.games.court.hands import Counting
from cardgui.model.games.court.opponents import COURTIERS, OPPONENTS, rank_of
from cardgui.model.games.court.options import CourtOptions, lives_at, sleeve_size_at
from cardgui.model.games.court.outcome import Outcome
from cardgui.model.games.court.pack import Pack
from cardgui.model.games.court.sleeve import Sleeve
from cardgui.model.games.court.sleights import Sleight
from cardgui.model.games.court.view import CHOICES, CourtKind, CourtView, DuelView


class Host(NamedTuple):
    """What a run asks of the game that it belongs to."""

    shuffled_deck: Callable[[DealRandom], DeckOfPlayingCards]
    record_shuffle: Callable[[], None]
    record: Callable[[CourtKind, TaggedCard | None], None]
    end: Callable[[str], None]


class CourtRun(ABC):
    """It plays on from each move until it has more `moves` to offer, or has ended the game."""

    def __init__(self, deal: Deal, options: CourtOptions, host: Host) -> None:
        self.moves: tuple[str, ...] = ()
        self.has_had_two_high_aces = False
        self._deal = deal
        self._options = options
        self._host = host
        self._rng = DealRandom(deal.number)
        self._pack = Pack()
        self._duel: Duel | None = None
        self._sleeve = Sleeve()  # As the next duel will find it
        self._sleights: tuple[Sleight, ...] = ()
        self._lives = lives_at(options.level)
        self._duel_number = 0
        self._points = 0
        self._goal = 0
        self._score = 0
        self._offered: tuple[str, ...] = ()
        self._beaten: tuple[str, ...] = ()
        self._best: Outcome | None = None
        self._is_lost = False
        self._is_twist_at_work = False

    @abstractmethod
    def begin(self) -> None:
        """Play on to the first choice."""

    @abstractmethod
    def _finish_hand(self, duel: Duel) -> None:
        """Judge the hand, and play on."""

    @property
    def view(self) -> CourtView:
        """What the player may know now."""
        return CourtView(
            deck=self._pack.deck,
            discards=self._pack.discards,
            gone=self._pack.gone,
            table=self._duel.view if self._duel else DuelView(sleeve=self._sleeve),
            moves=self.moves,
            level=self._options.level,
            lives=self._lives,
            duel=self._duel_number,
            points=self._points,
            goal=self._goal,
            score=self._score,
            offered=self._offered,
            beaten=self._beaten,
            first_sleight=self._options.sleight,
            sleights=self._sleights,
            best=self._best,
            is_lost=self._is_lost,
            is_twist_at_work=self._is_twist_at_work,
        )

    def play(self, move: str) -> None:
        """Carry out one of `moves`."""
        self.moves = ()
        if self._duel is None:
            duel = self._face(self._offered[CHOICES.index(move)])
        else:
            duel = self._duel
            duel.make_move(move)
        self._play_on(duel)

    def _order_of_the_court(self, rng: DealRandom) -> list[str]:
        """A stacked deal must leave nothing to chance, so there its first deck gives the order."""
        if self._deal.stacks:
            codes = [card.code for card in DeckOfPlayingCards(self._deal.stacks[0])]
            order = [code for code in codes if code in COURTIERS]
        else:
            order = shuffled(COURTIERS, rng)
        return sorted(order, key=rank_of)

    def _clear_the_table(self, goal: int) -> None:
        """Make ready for the next duel."""
        self._duel = None
        self._duel_number += 1
        self._goal = goal
        self._points = 0
        self._offered = ()
        self._shuffle()

    def _offer(self, courtiers: list[str]) -> None:
        self._offered = tuple(courtiers)
        self._report(CourtKind.OFFERED)
        self.moves = CHOICES

    def _shuffle(self) -> None:
        held = self._duel.held if self._duel else self._sleeve.cards
        self._pack.refill(self._host.shuffled_deck(self._rng), held)
        self._is_twist_at_work = False
        self._host.record_shuffle()

    def _report(
        self, kind: CourtKind, card: TaggedCard | None = None, by_twist: bool = False
    ) -> None:
        self._is_twist_at_work = by_twist
        if self._duel and self._duel.has_two_high_aces:
            self.has_had_two_high_aces = True
        self._host.record(kind, card)

    @property
    def _sleeve_size(self) -> int:
        extra_room = sum(sleight.extra_room for sleight in self._sleights)
        return sleeve_size_at(self._options.level) + extra_room

    def _counting(self) -> Counting:
        return Counting(one_high_ace=self._options.one_high_ace)

    def _face(self, courtier: str) -> Duel:
        duel = Duel(
            opponent=OPPONENTS[courtier],
            sleights=self._sleights,
            sleeve=self._sleeve._replace(size=self._sleeve_size),
            counting=self._counting(),
            pack=self._pack,
            report=self._report,
            shuffle=self._shuffle,
        )
        self._duel = duel
        self._report(CourtKind.FACED)
        duel.stock_sleeve()
        duel.deal()
        return duel

    def _play_on(self, duel: Duel) -> None:
        duel.offer_moves()
        if duel.moves:
            self.moves = self._moves_in(duel)
        else:
            self._finish_hand(duel)

    def _moves_in(self, duel: Duel) -> tuple[str, ...]:
        return duel.moves

    @property
    def _is_hurt(self) -> bool:
        return self._lives < lives_at(self._options.level)

    def _lose_lives(self, duel: Duel, outcome: Outcome) -> None:
        added_by_twist = duel.opponent.lives_taken(duel.final) - 1
        usual_cost = outcome.cost - added_by_twist
        for already_lost in range(min(outcome.cost, self._lives)):
            self._lives -= 1
            self._is_lost = not self._lives
            by_twist = outcome.by_twist or already_lost >= usual_cost
            self._report(CourtKind.LIFE_LOST, by_twist=by_twist)

    def _regain_life(self) -> None:
        if self._is_hurt:
            self._lives += 1
            self._report(CourtKind.LIFE_REGAINED)

    def _heal_by_sleight(self, duel: Duel) -> None:
        if self._is_hurt and duel.spend_a_healer():
            self._regain_life()
