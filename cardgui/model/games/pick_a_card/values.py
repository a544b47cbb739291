"""What a card is worth in Pick A Card."""

from cardgui.model.core.cards import ACE, KING, PlayingCard

SUIT_VALUES = {"H": 4, "D": 3, "C": 2, "S": 1}


def rank_value(card: PlayingCard) -> int:
    """The card's rank, with the Ace high: 2 to 14."""
    return KING + 1 if card.rank == ACE else card.rank


def card_value(card: PlayingCard) -> int:
    """What the card is worth in a round: its rank's value plus its suit's.

    >>> card_value(PlayingCard(13, "H"))
    17
    """
    return rank_value(card) + SUIT_VALUES[card.suit]


def tree_order(card: PlayingCard) -> tuple[int, int]:
    """Cards sort by value, and equal values by rank."""
    return card_value(card), rank_value(card)
