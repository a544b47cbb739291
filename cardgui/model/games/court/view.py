"""The moves of a run, what can happen in it, and what the player may know."""

from enum import Enum, auto
from typing import NamedTuple

from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.court.hands import CourtHand
from cardgui.model.games.court.outcome import Bonus, Outcome
from cardgui.model.games.court.sleights import Sleight

# The first three are followed by a place, counted from 1, as in "palm 2".
FACE = "face"
PALM = "palm"
PLAY = "play"
STEAL = "steal"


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


class DuelView(NamedTuple):
    """The cards of one duel, as far as the player may know them. Between duels there are none."""

    courtier: str = ""
    player: CourtHand = CourtHand()
    opponent: CourtHand = CourtHand()
    hidden: tuple[TaggedCard, ...] = ()  # The opponent's face-down cards
    sleeve: tuple[TaggedCard, ...] = ()
    sleeve_size: int = 0
    waiting: tuple[TaggedCard, ...] = ()  # Palmed in this hand, so not yet to be played
    played: tuple[TaggedCard, ...] = ()  # In the hand, from the sleeve
    opponents_sleeve: tuple[TaggedCard, ...] = ()
    next_is_low: bool | None = None  # Known only with the sleight
    is_players_turn: bool = False
    has_stayed: bool = False
    spent: tuple[Sleight, ...] = ()  # Those that work once a duel, and have
    outcomes: tuple[Outcome, ...] = ()
    is_judged: bool = False  # Whether the last outcome is of the cards on the table


class CourtView(NamedTuple):
    """All that the player may know. Court cards are given by their codes, such as 'QH'."""

    deck: tuple[TaggedCard, ...]
    discards: tuple[TaggedCard, ...]
    table: DuelView
    moves: tuple[str, ...]
    level: int
    lives: int
    duel: int
    points: int
    goal: int
    counted: tuple[Bonus, ...]  # The bonuses of this hand that are in the points so far
    offered: tuple[str, ...]
    beaten: tuple[str, ...]
    first_sleight: str | None
    sleights: tuple[Sleight, ...]
    best: Outcome | None
    is_twist_at_work: bool  # Whether the opponent's twist acted in the latest step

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
        """The cards up the player's sleeve, oldest first."""
        return self.table.sleeve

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
        return self.table.courtier in self.beaten
