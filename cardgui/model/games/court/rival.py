"""The opponent's side of a duel: the cards that are dealt to them, and how they play them."""

from collections.abc import Callable
from typing import Protocol

from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.court.hands import Counting, without
from cardgui.model.games.court.opponents import PLAIN, Opponent
from cardgui.model.games.court.view import CourtKind


class Report(Protocol):
    """How a duel tells the run what has happened, and whether the twist brought it about."""

    def __call__(
        self, kind: CourtKind, card: TaggedCard | None = None, by_twist: bool = False
    ) -> None: ...


class Rival:
    """It gets each card by calling `take`, and calls `report` once that card is in place."""

    def __init__(
        self, opponent: Opponent, counting: Counting, take: Callable[[], TaggedCard], report: Report
    ) -> None:
        self._opponent = opponent
        self._take = take
        self._report = report
        self.hand = counting._replace(low_cards=opponent.own_low_cards).hand()
        self.hidden: tuple[TaggedCard, ...] = ()
        self.sleeve: tuple[TaggedCard, ...] = ()
        self.has_played = False  # from the sleeve, in this hand

    def stock_sleeve(self) -> None:
        """Take the cards that the twist allows before a hand."""
        for _ in range(self._opponent.cards_to_stock(len(self.sleeve))):
            self.sleeve += (self._take(),)
            self._report(CourtKind.OPPONENT_STOCKS, self.sleeve[-1], by_twist=True)

    def be_dealt(self, is_face_up: bool, by_twist: bool = False) -> None:
        """Take one of the hand's first cards."""
        card = self._take()
        if is_face_up:
            self._add(CourtKind.OPPONENT_DEALT, card, by_twist)
        else:
            self.hidden += (card,)
            self._report(CourtKind.OPPONENT_DEALT, card.face_down(), by_twist)

    def see_a_palm(self) -> None:
        """Show any card that the twist shows once the player has palmed."""
        while len(self.hand.cards) < self._opponent.cards_shown(has_palmed=True):
            self._turn_up(by_twist=True)

    def take_turn(self, players_total: int) -> None:
        """Turn every card up, and play the hand out."""
        while self.hidden:
            self._turn_up()
        while not self.hand.is_bust:
            if card := self._card_to_play(players_total):
                self.sleeve = without(card, self.sleeve)
                self.has_played = True
                self._add(CourtKind.OPPONENT_PLAYS, card, by_twist=True)
                return
            if not self.would_draw(self._opponent, players_total):
                return
            self._draw(by_twist=not self.would_draw(PLAIN, players_total))

    def would_draw(self, opponent: Opponent, players_total: int) -> bool:
        """Whether that opponent would take another card with this hand."""
        return opponent.draws_again(self.hand.total, len(self.hand.cards), players_total)

    def give_up_cards(self) -> tuple[TaggedCard, ...]:
        """Empty the hand, and the sleeve unless the twist keeps it. Returns what is to be seen."""
        cards = self.hand.cards + tuple([card.face_down() for card in self.hidden])
        self.hand = self.hand.counting.hand()
        self.hidden = ()
        self.has_played = False
        if not self._opponent.keeps_sleeve:
            cards += self.sleeve
            self.sleeve = ()
        return cards

    def _add(self, kind: CourtKind, card: TaggedCard, by_twist: bool) -> None:
        self.hand = self.hand.plus(card)
        self._report(kind, card, by_twist or self.hand.shows_a_twist(card))

    def _turn_up(self, by_twist: bool = False) -> None:
        card = self.hidden[0]
        self.hidden = self.hidden[1:]
        self._add(CourtKind.TURNED_UP, card, by_twist)

    def _card_to_play(self, players_total: int) -> TaggedCard | None:
        """The first card in the sleeve that the twist would play now."""
        for card in self.sleeve:
            after = self.hand.plus(card)
            if after.is_bust:
                continue
            if self._opponent.plays_from_sleeve(self.hand.total, after.total, players_total):
                return card
        return None

    def _draw(self, by_twist: bool) -> None:
        card = self._take()
        self._add(CourtKind.OPPONENT_DRAWS, card, by_twist)
        if self.hand.is_bust and self._opponent.palms_a_bust(len(self.sleeve)):
            self.hand = self.hand.minus(card)
            self.sleeve += (card,)
            self._report(CourtKind.OPPONENT_PALMS, card, by_twist=True)
