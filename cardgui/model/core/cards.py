"""A playing card, and a deck of 52 of them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from cardgui.model.core.shuffles import Algorithm, DealRandom, RandomSource, shuffled, swaps_ahead

ACE = 1
JACK = 11
QUEEN = 12
KING = 13
RANKS = range(ACE, KING + 1)
SUIT_NAMES = {"S": "Spades", "H": "Hearts", "D": "Diamonds", "C": "Clubs"}
RANK_NAMES = {ACE: "Ace", JACK: "Jack", QUEEN: "Queen", KING: "King"}
DECK_SIZE = len(RANKS) * len(SUIT_NAMES)


@dataclass(frozen=True)
class PlayingCard:
    """One card: rank 1 (Ace) to 13 (King), suit 'S', 'H', 'D' or 'C'.

    >>> str(PlayingCard(1, "S"))
    'Ace of Spades'
    """

    rank: int
    suit: str

    def __post_init__(self) -> None:
        if type(self.rank) is not int or self.rank not in RANKS:
            raise ValueError(f"a rank is a whole number from 1 to 13, not {self.rank!r}")
        if not isinstance(self.suit, str) or self.suit not in SUIT_NAMES:
            raise ValueError(f"a suit is 'S', 'H', 'D' or 'C', not {self.suit!r}")

    @property
    def suit_name(self) -> str:
        """The suit in full, in English: 'Spades'."""
        return SUIT_NAMES[self.suit]

    @property
    def index(self) -> str:
        """The rank as a card's corner shows it: 'A', '10', 'Q'."""
        return RANK_NAMES[self.rank][0] if self.rank in RANK_NAMES else str(self.rank)

    @property
    def code(self) -> str:
        """The short form that deck files use: 'QS', '10H'."""
        return self.index + self.suit

    def __lt__(self, other: object) -> bool:
        """Each game ranks the cards in its own way, so this only says how to choose an order."""
        if not isinstance(other, PlayingCard):
            return NotImplemented
        raise TypeError(
            "playing cards have no order of their own. Compare their ranks, or give a key, "
            "as in BinaryTree(cards, key=lambda card: card.rank)"
        )

    def __str__(self) -> str:
        return f"{RANK_NAMES.get(self.rank, self.rank)} of {self.suit_name}"


FRESH_DECK = tuple(PlayingCard(rank, suit) for suit in SUIT_NAMES for rank in RANKS)
CARDS_BY_CODE = {card.code: card for card in FRESH_DECK}


def check_stack(cards: Sequence[PlayingCard]) -> None:
    """Refuse cards that could not be the top of one deck."""
    if any(hasattr(card, "face") and not isinstance(card, PlayingCard) for card in cards):
        raise ValueError("a deck holds playing cards. For a card from a view, write card.face")
    if not all(isinstance(card, PlayingCard) for card in cards) or len(set(cards)) < len(cards):
        raise ValueError("a deck holds playing cards, each of them once")


class DeckOfPlayingCards:
    """52 cards and the index of the top one.

    The cards in `on_top` come first; the rest follow in fresh-deck order.

    >>> deck = DeckOfPlayingCards()
    >>> str(deck.deal()), deck.top, len(deck)
    ('Ace of Spades', 1, 51)
    """

    def __init__(self, on_top: Iterable[PlayingCard] = ()) -> None:
        self._cards = list(on_top)
        check_stack(self._cards)
        listed = set(self._cards)
        if listed:
            self._cards += [card for card in FRESH_DECK if card not in listed]
        else:
            self._cards += FRESH_DECK  # The usual case, and much quicker than the search.
        self._top = 0

    @property
    def top(self) -> int:
        """The index of the next card to be dealt.

        >>> deck = DeckOfPlayingCards()
        >>> hand = [deck.deal() for _ in range(5)]
        >>> deck.top
        5
        """
        return self._top

    def __len__(self) -> int:
        return DECK_SIZE - self._top

    def deal(self) -> PlayingCard:
        """Return the top card and move on to the next. Raises IndexError after the 52nd.

        >>> deck = DeckOfPlayingCards()
        >>> print(deck.deal(), "/", deck.deal())
        Ace of Spades / 2 of Spades
        """
        if self._top == DECK_SIZE:
            raise IndexError("all 52 cards have been dealt")
        self._top += 1
        return self._cards[self._top - 1]

    def shuffle(self, rng: RandomSource | None = None, algorithm: Algorithm = swaps_ahead) -> None:
        """Permute all 52 cards and reset the index.

        >>> deck = DeckOfPlayingCards()
        >>> dealt = deck.deal()
        >>> deck.shuffle()
        >>> dealt in deck, len(deck)
        (True, 52)
        """
        self._cards = shuffled(self._cards, rng or DealRandom(), algorithm)
        self._top = 0

    def __repr__(self) -> str:
        return f"<DeckOfPlayingCards: {' '.join(card.code for card in self) or 'empty'}>"

    def __iter__(self) -> Iterator[PlayingCard]:
        """The cards not yet dealt, from the top."""
        return iter(self._cards[self._top :])
