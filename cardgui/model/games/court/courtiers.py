"""The twelve court cards. Each is known by its code, bends one rule, and teaches one sleight."""

from enum import Enum

from cardgui.model.core.cards import CARDS_BY_CODE
from cardgui.model.games.twenty_one.hands import COMPUTER_STOPS_AT, LIMIT, OPENING_CARDS

HIGH_LIMIT = 25


class Twist(Enum):
    """How a court card bends the rules. The value is that card's code."""

    ONE_CARD_AT_MOST = "JC"
    ALWAYS_DRAWS = "JD"
    SHOWS_BOTH = "JH"
    SHOWS_NONE = "JS"
    TAKES_IDLE_CARDS = "QC"
    PLAYS_TO_25 = "QD"
    LOW_HEARTS = "QH"
    MATCHES_YOU = "QS"
    HIGH_WINS_ONLY = "KC"
    FINES_PALMING = "KD"
    OWN_SLEEVE = "KH"
    PALMS_A_BUST = "KS"


class Sleight(Enum):
    """What beating a court card teaches. The value is the teacher's code."""

    ACE_IN_SLEEVE = "JC"
    LONG_HAND = "JD"
    PEEK = "JH"
    SECOND_PALM = "JS"
    STEAL = "QC"
    ONE_OVER = "QD"
    HEALING_HEART = "QH"
    PAIR = "QS"
    DEEP_SLEEVE = "KC"
    SLEEVE_BONUS = "KD"
    WINS_TIES = "KH"
    RESCUE = "KS"


COURTIERS = tuple(twist.value for twist in Twist)


def rank_of(courtier: str) -> int:
    """JACK, QUEEN or KING."""
    return CARDS_BY_CODE[courtier].rank


def limit_against(twist: Twist) -> int:
    """The highest total that does not bust."""
    return HIGH_LIMIT if twist is Twist.PLAYS_TO_25 else LIMIT


def draws_again(twist: Twist, total: int, cards: int, players_total: int) -> bool:
    """Whether an opponent who holds so many cards, with this total, takes another."""
    if twist is Twist.MATCHES_YOU:
        return total < players_total
    if twist is Twist.PLAYS_TO_25:
        return total < LIMIT
    if twist is Twist.ALWAYS_DRAWS and cards == OPENING_CARDS:
        return True
    if twist is Twist.ONE_CARD_AT_MOST and cards > OPENING_CARDS:
        return False
    return total < COMPUTER_STOPS_AT
