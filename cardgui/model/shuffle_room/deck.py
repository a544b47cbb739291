"""The room's own deck, which no game uses."""

from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from cardgui.model.core.cards import FRESH_DECK, PlayingCard
from cardgui.model.core.shuffles import RandomSource
from cardgui.model.shuffle_room import mixing
from cardgui.model.shuffle_room.distance import distance_from_mixed
from cardgui.model.shuffle_room.mixing import UNMIXED, Mix


class Action(Enum):
    """What can be done with the deck."""

    RIFFLE = auto()
    OVERHAND = auto()
    FARO = auto()
    WASH = auto()
    SPREAD = auto()
    NEW_DECK = auto()


class Deck(NamedTuple):
    """The cards from the top, and what has been done to them since they were in new-deck order.

    They have had `times` shuffles. If those were all of one kind, `only` says which.
    """

    cards: tuple[PlayingCard, ...] = FRESH_DECK
    only: Action | None = None
    times: int = 0

    @property
    def is_new(self) -> bool:
        """Whether the cards are in new-deck order."""
        return self.cards == FRESH_DECK

    @property
    def is_restored(self) -> bool:
        """Whether faros alone have brought new-deck order back, which takes eight of them."""
        return self.is_new and self.only is Action.FARO

    @property
    def share_mixed(self) -> Fraction | None:
        """How well this many riffles mix a new deck, from 0 to 1. None after any other shuffle."""
        if self.only is not Action.RIFFLE:
            return None
        return 1 - distance_from_mixed(self.times)

    @property
    def runs(self) -> list[int]:
        """For each card from the top, which run of new-deck order it belongs to, from 0."""
        return mixing.runs([FRESH_DECK.index(card) for card in self.cards])

    @property
    def cards_by_run(self) -> list[list[PlayingCard]]:
        """The cards of each run. One run after another, they make a new deck."""
        runs = self.runs
        groups: list[list[PlayingCard]] = [[] for _ in range(max(runs) + 1)]
        for card, run in zip(self.cards, runs, strict=True):
            groups[run].append(card)
        return groups


class Turn(NamedTuple):
    """One action: the deck before it, where it sent the cards, and the deck after it."""

    action: Action
    before: Deck
    mix: Mix
    after: Deck


def take_turn(deck: Deck, action: Action, rng: RandomSource) -> Turn:
    """Do one thing with the deck."""
    match action:
        case Action.SPREAD:
            return Turn(action, deck, UNMIXED, deck)
        case Action.NEW_DECK:
            return Turn(action, deck, UNMIXED, Deck())
        case Action.RIFFLE:
            mix = mixing.riffle(rng)
        case Action.OVERHAND:
            mix = mixing.overhand(rng)
        case Action.FARO:
            mix = mixing.faro()
        case Action.WASH:
            mix = mixing.wash(rng)
    cards = tuple(deck.cards[place] for place in mix.order)
    if deck.is_new:
        return Turn(action, deck, mix, Deck(cards, action, 1))
    only = action if deck.only is action else None
    return Turn(action, deck, mix, Deck(cards, only, deck.times + 1))
