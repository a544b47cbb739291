"""Twenty-One: come closer to 21 than the computer, without passing it."""

from enum import Enum, auto
from typing import NamedTuple

from cardgui.model.core.game import LOSS, WIN, Facts, Game
from cardgui.model.core.shuffles import swaps_ahead
from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.twenty_one.hands import (
    COMPUTER_STOPS_AT,
    HIT,
    LIMIT,
    OPENING_CARDS,
    STAY,
    Hand,
)
from cardgui.model.games.twenty_one.odds import Choice, advise

LONG_HAND = 5


class HandKind(Enum):
    """What can happen in a hand of Twenty-One."""

    PLAYER_DRAWS = auto()
    STAYED = auto()
    COMPUTER_DRAWS = auto()


class Verdict(Enum):
    """Why the player won or lost."""

    PLAYER_BUST = auto()
    COMPUTER_BUST = auto()
    HIGHER = auto()
    LOWER = auto()
    TIE = auto()


class TwentyOneView(NamedTuple):
    """What the player may know. `top` is how many cards have been dealt from the deck."""

    deck: tuple[TaggedCard, ...]
    top: int
    player: Hand
    computer: Hand
    stayed: bool
    verdict: Verdict | None

    @property
    def awaits_choice(self) -> bool:
        """Whether the player must now hit or stay."""
        return len(self.player.cards) >= OPENING_CARDS and not (self.stayed or self.player.is_bust)

    @property
    def is_rare_win(self) -> bool:
        """Whether the player has won with 21 in just two cards, or in five or more."""
        has_won = self.verdict in (Verdict.HIGHER, Verdict.COMPUTER_BUST)
        cards = len(self.player.cards)
        is_rare = cards == OPENING_CARDS or cards >= LONG_HAND
        return has_won and self.player.total == LIMIT and is_rare

    @property
    def is_narrow_win(self) -> bool:
        """Whether the player won by a single point."""
        return self.verdict is Verdict.HIGHER and self.player.total - self.computer.total == 1


class TwentyOne(Game[TwentyOneView]):
    """One hand against the computer. Moves: 'hit' and 'stay'. Results: 'win' and 'loss'.

    >>> game = TwentyOne(2024)
    >>> game.view.player.total, game.legal_moves()
    (17, ('hit', 'stay'))
    >>> game.apply("stay")
    >>> game.view.computer.total, game.result
    (20, 'loss')
    """

    name = "twenty-one"

    @property
    def view(self) -> TwentyOneView:
        deck = self._undealt(self._deck)
        top = self._deck.top
        return TwentyOneView(deck, top, self._player, self._computer, self._stayed, self._verdict)

    def legal_moves(self) -> tuple[str, ...]:
        return () if self.result else (HIT, STAY)

    def odds(self) -> dict[str, float]:
        """Each legal move's chance to win, with best play afterwards.

        >>> odds = TwentyOne(2024).odds()  # The hand is a 7 and a 10.
        >>> {move: round(chance, 2) for move, chance in odds.items()}
        {'hit': 0.21, 'stay': 0.28}
        """
        return {move: getattr(advise(self._player), move) for move in self.legal_moves()}

    def review(self) -> list[Choice]:
        """Each choice made so far, in order, with the coach's advice on it."""
        cards = self._player.cards
        hands = (Hand(cards[:count]) for count in range(OPENING_CARDS, len(cards) + 1))
        made = zip(hands, self._moves, strict=False)
        return [Choice(hand, move, advise(hand)) for hand, move in made]

    def facts(self) -> Facts:
        choices = self.review()
        best = [choice for choice in choices if not choice.cost]
        return {"choices": len(choices), "best_choices": len(best)}

    def _begin(self) -> None:
        self._deck = self._shuffled_deck(swaps_ahead)
        self._player = Hand()
        self._computer = Hand()
        self._stayed = False
        self._verdict: Verdict | None = None
        self._record_shuffle()
        for _ in range(OPENING_CARDS):
            self._draw()

    def _play(self, move: str) -> None:
        if move == HIT:
            self._draw()
        else:
            self._stayed = True
            self._record(HandKind.STAYED)
            while self._computer.total < COMPUTER_STOPS_AT:
                self._draw()
        if self._stayed or self._player.is_bust:
            self._verdict = self._judge()
            self._end(WIN if self._verdict in (Verdict.COMPUTER_BUST, Verdict.HIGHER) else LOSS)

    def _draw(self) -> None:
        """Deal one card to whoever's turn it is."""
        card = self._deal_from(self._deck)
        if self._stayed:
            self._computer = Hand((*self._computer.cards, card))
            kind = HandKind.COMPUTER_DRAWS
        else:
            self._player = Hand((*self._player.cards, card))
            kind = HandKind.PLAYER_DRAWS
        self._record(kind, card, operations=[("deal", card.tag)])

    def _judge(self) -> Verdict:
        yours = self._player.total
        theirs = self._computer.total
        if yours > LIMIT:
            return Verdict.PLAYER_BUST
        if theirs > LIMIT:
            return Verdict.COMPUTER_BUST
        if yours == theirs:
            return Verdict.TIE
        return Verdict.HIGHER if yours > theirs else Verdict.LOWER
