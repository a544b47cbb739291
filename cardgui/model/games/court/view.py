"""The moves of a run, what can happen in it, and what the player may know."""

from enum import Enum, auto
from typing import NamedTuple

from cardgui.model.core.cards import CARDS_BY_CODE, DECK_SIZE, PlayingCard
from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.court.hands import CourtHand, FinalHand
from cardgui.model.games.court.opponents import OPPONENTS
from cardgui.model.games.court.options import DUEL_RANKS
from cardgui.model.games.court.outcome import WINS, Bonus, Outcome, Verdict
from cardgui.model.games.court.sleeve import Sleeve
from cardgui.model.games.court.sleights import Peek, Sleight
from cardgui.model.games.court.stakes import numbers
from cardgui.model.games.court.stakes.view import DISCARD, StakesView
from cardgui.model.games.court.stakes.worth import Worth, cost_of_losing, worth_of

# The first three are followed by a place, counted from 1, as in "palm 2".
FACE = "face"
PALM = "palm"
PLAY = "play"
STEAL = "steal"
CHOICES = (f"{FACE} 1", f"{FACE} 2")


class CourtKind(Enum):
    """What can happen in a run, besides a shuffle and the end."""

    OFFERED = auto()
    FACED = auto()
    SLEEVE_STOCKED = auto()
    PLAYER_DRAWS = auto()
    PALMED = auto()
    STOLEN = auto()
    PLAYED = auto()
    STAYED = auto()
    OPPONENT_DEALT = auto()
    TURNED_UP = auto()
    OPPONENT_DRAWS = auto()
    OPPONENT_STOCKS = auto()
    OPPONENT_PALMS = auto()
    OPPONENT_PLAYS = auto()
    CONFISCATED = auto()
    JUDGED = auto()
    SCORED = auto()
    LIFE_LOST = auto()
    LIFE_REGAINED = auto()
    CLEARED = auto()
    CONCEDED = auto()
    DUEL_OVER = auto()
    DISMISSED = auto()
    # Only in High Stakes
    DRAFT_DEALT = auto()
    DRAFT_SHOWN = auto()
    NEEDS_ROOM = auto()
    TAKEN = auto()
    PASSED = auto()
    DISCARDED = auto()
    COUNTED = auto()
    PAID = auto()
    GIVEN_BACK = auto()
    MAY_BANK = auto()
    HAND_BOUGHT = auto()
    RUN_WON = auto()


class DuelView(NamedTuple):
    """The cards of one duel, as far as the player may know them. Between duels, only a sleeve."""

    courtier: str = ""
    player: CourtHand = CourtHand()
    opponent: CourtHand = CourtHand()
    hidden: tuple[TaggedCard, ...] = ()  # The opponent's face-down cards
    sleeve: Sleeve = Sleeve()
    palms_left: int = 0  # In this hand, if there is room
    boldest_hit: int = 0  # The highest total on which the player has hit in this hand
    opponents_sleeve: tuple[TaggedCard, ...] = ()
    next_is_low: bool | None = None  # Known only with the sleight
    is_players_turn: bool = False
    has_stayed: bool = False
    spent: tuple[Sleight, ...] = ()  # Those that work once a duel, and have
    outcomes: tuple[Outcome, ...] = ()
    is_judged: bool = False  # Whether the last outcome is of the cards on the table

    @property
    def final(self) -> FinalHand:
        """The player's hand, if it were to end now."""
        sleeve = self.sleeve
        return FinalHand(self.player, sleeve.played, sleeve.waiting, sleeve.cards, self.boldest_hit)

    def card_of(self, move: str) -> TaggedCard:
        """The card that a palm, a play, a discard or a steal would move."""
        verb, _, place = move.partition(" ")
        if verb == STEAL:
            return self.opponent.cards[0]
        cards = self.player.cards if verb == PALM else self.sleeve.all_cards
        return cards[int(place) - 1]

    def after(self, move: str) -> "DuelView":
        """The player's hand and sleeve as such a move would leave them."""
        card = self.card_of(move)
        if move.startswith(PLAY):
            sleeve = self.sleeve.after_playing(card)
            return self._replace(player=self.player.plus(card), sleeve=sleeve)
        if move.startswith(DISCARD):
            return self._replace(sleeve=self.sleeve.minus(card))
        return self._replace(player=self.player.minus(card), sleeve=self.sleeve.after_palming(card))


class CourtView(NamedTuple):
    """All that the player may know. Court cards are given by their codes, such as 'QH'."""

    deck: tuple[TaggedCard, ...]
    discards: tuple[TaggedCard, ...]
    gone: tuple[str, ...]  # The codes of the discards that were seen
    table: DuelView
    moves: tuple[str, ...]
    level: int
    lives: int
    duel: int
    points: int
    goal: int
    score: int  # Every point of the run
    offered: tuple[str, ...]
    beaten: tuple[str, ...]
    first_sleight: str | None
    sleights: tuple[Sleight, ...]
    best: Outcome | None
    is_lost: bool  # Whether the lives have run out
    is_twist_at_work: bool  # Whether the opponent's twist acted in the latest step
    counted: tuple[Bonus, ...] = ()  # In six duels: this hand's bonuses, as far as they are counted
    stakes: StakesView | None = None  # Only in High Stakes

    @property
    def player(self) -> CourtHand:
        """The player's hand."""
        return self.table.player

    @property
    def opponent(self) -> CourtHand:
        """The opponent's hand, as far as it is face up."""
        return self.table.opponent

    @property
    def sleeve(self) -> tuple[TaggedCard, ...]:
        """The cards up the player's sleeve, oldest first, and then any marked cards to play."""
        return self.table.sleeve.all_cards

    @property
    def limit(self) -> int:
        """The highest total that does not bust."""
        return self.table.player.counting.limit

    @property
    def is_choosing(self) -> bool:
        """Whether the player must now choose one of the two who are `offered`."""
        return bool(self.offered) and not self.table.courtier

    @property
    def has_won_duel(self) -> bool:
        """Whether the opponent at the table has conceded."""
        return len(self.beaten) == self.duel

    @property
    def duels(self) -> int:
        """How many duels win the run."""
        return numbers.DUELS if self.stakes else len(DUEL_RANKS)

    @property
    def unseen(self) -> list[PlayingCard]:
        """The cards that have not been seen since the shuffle. The next card is one of them."""
        table = self.table
        showing = self.player.cards + self.opponent.cards + table.opponents_sleeve
        from_the_deck = [it for it in showing + table.sleeve.cards if it.tag <= DECK_SIZE]
        seen = {*self.gone, *(card.known.code for card in from_the_deck)}
        return [card for code, card in CARDS_BY_CODE.items() if code not in seen]

    @property
    def chance_of_a_bust(self) -> float:
        """On a hit, among those of the unseen cards that agree with any peek."""
        is_low = self.table.next_is_low
        peek = Peek()
        draws = [card for card in self.unseen if is_low in (None, peek.sees_low(card))]
        value_of = self.player.counting.least_value
        one_of_each = {value_of(card): TaggedCard(0, card) for card in draws}
        busts = {value: self.player.plus(card).is_bust for value, card in one_of_each.items()}
        return sum(busts[value_of(card)] for card in draws) / len(draws)

    def worth(self, move: str = "") -> Worth:
        """In High Stakes, what a win would score: as the hand is, or after a card's move."""
        assert self.stakes
        table = self.table.after(move) if move else self.table
        if OPPONENTS[table.courtier].overrule(Verdict.HIGHER, table.final) not in WINS:
            return Worth()
        return worth_of(table.final, self.stakes.build, self.duel)

    @property
    def cost_of_losing(self) -> int:
        """The lives that it would cost to lose with the hand as it is."""
        opponent = OPPONENTS[self.table.courtier]
        if self.stakes is None:
            return opponent.lives_taken(self.table.final)
        if self.stakes.is_bought:
            return 0
        return cost_of_losing(self.table.final, opponent, self.stakes.build)

    @property
    def second_draft_at(self) -> int:
        """In High Stakes, the points in this duel that earn a second draft."""
        return numbers.SECOND_DRAFT_AT * self.goal
