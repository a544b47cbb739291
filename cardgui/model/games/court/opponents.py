"""The twelve opponents. Each is known by its card's code, and has a twist that bends one rule."""

from dataclasses import dataclass
from typing import ClassVar

from cardgui.model.core.cards import ACE, CARDS_BY_CODE, FRESH_DECK
from cardgui.model.games.court.hands import FinalHand
from cardgui.model.games.court.outcome import WINS, Verdict
from cardgui.model.games.twenty_one.hands import COMPUTER_STOPS_AT, LIMIT, OPENING_CARDS

OPPONENTS_SLEEVE_SIZE = 2


@dataclass(frozen=True)
class Opponent:
    """The plain rules. A twist overrides a few of these hooks, and keeps no state."""

    code: ClassVar[str]
    limit: ClassVar[int] = LIMIT
    # The codes of cards that count only 1, in the player's hand and in the opponent's
    players_low_cards: ClassVar[frozenset[str]] = frozenset()
    own_low_cards: ClassVar[frozenset[str]] = frozenset()
    keeps_sleeve: ClassVar[bool] = False  # From one hand to the next

    def cards_to_stock(self, in_sleeve: int) -> int:
        """How many cards go up the opponent's sleeve before a hand is dealt."""
        return 0

    def cards_shown(self, has_palmed: bool) -> int:
        """How many of the opponent's two cards are face up on the player's turn."""
        return 1

    def plays_from_sleeve(self, total: int, total_with_card: int, players_total: int) -> bool:
        """Whether the opponent plays a sleeve card that does not bust, and then stops."""
        return False

    def draws_again(self, total: int, cards: int, players_total: int) -> bool:
        """Whether an opponent who holds so many cards, with this total, takes another."""
        return total < COMPUTER_STOPS_AT

    def palms_a_bust(self, in_sleeve: int) -> bool:
        """Whether the opponent palms the card that has just bust the hand."""
        return False

    def overrule(self, verdict: Verdict, final: FinalHand) -> Verdict:
        """The verdict that stands in place of this one."""
        return verdict

    def lives_taken(self, final: FinalHand) -> int:
        """What it costs to lose with this hand."""
        return 1

    def takes_a_card(self, final: FinalHand) -> bool:
        """Whether the opponent now takes the oldest sleeve card that could have been played."""
        return False

    @property
    def draws_to_17(self) -> bool:
        """Whether the twist leaves `draws_again` as it is."""
        return type(self).draws_again is Opponent.draws_again


class JackOfClubs(Opponent):
    """He never takes more than one card."""

    code = "JC"

    def draws_again(self, total: int, cards: int, players_total: int) -> bool:
        return cards == OPENING_CARDS and total < COMPUTER_STOPS_AT


class JackOfDiamonds(Opponent):
    """He always takes a card, even on 20."""

    code = "JD"

    def draws_again(self, total: int, cards: int, players_total: int) -> bool:
        return cards == OPENING_CARDS or total < COMPUTER_STOPS_AT


class JackOfHearts(Opponent):
    """He shows both cards, and his Aces count only 1."""

    code = "JH"
    own_low_cards = frozenset(card.code for card in FRESH_DECK if card.rank == ACE)

    def cards_shown(self, has_palmed: bool) -> int:
        return 2


class JackOfSpades(Opponent):
    """He shows no card until you palm one."""

    code = "JS"

    def cards_shown(self, has_palmed: bool) -> int:
        return 1 if has_palmed else 0


class QueenOfClubs(Opponent):
    """If you play no sleeve card in a hand, she takes one away."""

    code = "QC"

    def takes_a_card(self, final: FinalHand) -> bool:
        return not final.played


class QueenOfDiamonds(Opponent):
    """You both play to 25, and she stops on 21."""

    code = "QD"
    limit = 25

    def draws_again(self, total: int, cards: int, players_total: int) -> bool:
        return total < 21


class QueenOfHearts(Opponent):
    """Your hearts count only 1, even the Ace."""

    code = "QH"
    players_low_cards = frozenset(card.code for card in FRESH_DECK if card.suit == "H")


class QueenOfSpades(Opponent):
    """She draws until she matches you, and wins ties."""

    code = "QS"

    def draws_again(self, total: int, cards: int, players_total: int) -> bool:
        return total < players_total

    def overrule(self, verdict: Verdict, final: FinalHand) -> Verdict:
        return Verdict.TIE_LOST if verdict is Verdict.PUSH else verdict


class KingOfClubs(Opponent):
    """You score only with 20 or 21, and he wins ties."""

    code = "KC"

    def overrule(self, verdict: Verdict, final: FinalHand) -> Verdict:
        if verdict is Verdict.PUSH:
            return Verdict.TIE_LOST
        if verdict in WINS and final.hand.total < 20:
            return Verdict.TOO_LOW_TO_SCORE
        return verdict


class KingOfDiamonds(Opponent):
    """If you palm a card and lose, it costs two lives."""

    code = "KD"

    def lives_taken(self, final: FinalHand) -> int:
        return 2 if final.palmed else 1


class KingOfHearts(Opponent):
    """He plays a card from his own sleeve if it beats you. He refills it before each hand."""

    code = "KH"
    keeps_sleeve = True

    def cards_to_stock(self, in_sleeve: int) -> int:
        return OPPONENTS_SLEEVE_SIZE - in_sleeve

    def plays_from_sleeve(self, total: int, total_with_card: int, players_total: int) -> bool:
        return total <= players_total < total_with_card


class KingOfSpades(Opponent):
    """He palms the first two cards that would bust him."""

    code = "KS"

    def palms_a_bust(self, in_sleeve: int) -> bool:
        return in_sleeve < OPPONENTS_SLEEVE_SIZE


PLAIN = Opponent()
# A numbered deal shuffles this list, so a change to it changes every deal.
_THE_COURT = (
    JackOfClubs(),
    JackOfDiamonds(),
    JackOfHearts(),
    JackOfSpades(),
    QueenOfClubs(),
    QueenOfDiamonds(),
    QueenOfHearts(),
    QueenOfSpades(),
    KingOfClubs(),
    KingOfDiamonds(),
    KingOfHearts(),
    KingOfSpades(),
)
OPPONENTS = {opponent.code: opponent for opponent in _THE_COURT}
COURTIERS = tuple(OPPONENTS)


def rank_of(courtier: str) -> int:
    """JACK, QUEEN or KING."""
    return CARDS_BY_CODE[courtier].rank
