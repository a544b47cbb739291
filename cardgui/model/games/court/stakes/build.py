"""All that the player has drafted."""

from typing import NamedTuple

from cardgui.model.core.steps import TaggedCard
from cardgui.model.games.court.hands import FinalHand
from cardgui.model.games.court.sleights import Sleight
from cardgui.model.games.court.stakes.marks import MarkedCard, Trait
from cardgui.model.games.court.stakes.numbers import MOST_HELD, MOST_MARKED
from cardgui.model.games.court.stakes.wagers import HeldWager, Wager

Holding = HeldWager | Sleight | MarkedCard


class Build(NamedTuple):
    """Wagers and sleights share the places in `held`. Each method returns a new build."""

    held: tuple[HeldWager | Sleight, ...] = ()
    marked: tuple[MarkedCard, ...] = ()

    @property
    def wagers(self) -> list[HeldWager]:
        """The wagers among what is held."""
        return [it for it in self.held if isinstance(it, HeldWager)]

    @property
    def sleights(self) -> tuple[Sleight, ...]:
        """The sleights among what is held."""
        return tuple([it for it in self.held if isinstance(it, Sleight)])

    @property
    def marked_plays(self) -> tuple[TaggedCard, ...]:
        """Each marked card, once for each time that it can be played in a duel."""
        return tuple(mark.card for mark in self.marked for _ in range(mark.trait.plays))

    def holding_of(self, wager: Wager) -> HeldWager | None:
        """This wager as it is held, if it is."""
        return next((it for it in self.wagers if it.wager == wager), None)

    def mark_of(self, card: TaggedCard) -> MarkedCard | None:
        """The marked card that this is, if it is one."""
        return next((mark for mark in self.marked if mark.card.tag == card.tag), None)

    def traits_in(self, final: FinalHand) -> tuple[Trait | None, ...]:
        """For each card of the hand, its trait if it is a marked card."""
        marks = map(self.mark_of, final.hand.cards)
        return tuple(mark.trait if mark else None for mark in marks)

    def is_raised_by(self, offer: Holding) -> bool:
        """Whether the offer is of a wager that is held already."""
        return isinstance(offer, HeldWager) and self.holding_of(offer.wager) is not None

    def in_the_way_of(self, offer: Holding) -> tuple[Holding, ...]:
        """Those of which one must be dropped to take this. There are none if it has room."""
        if isinstance(offer, MarkedCard):
            return self.marked if len(self.marked) == MOST_MARKED else ()
        return self.held if len(self.held) == MOST_HELD and not self.is_raised_by(offer) else ()

    def plus(self, offer: Holding) -> "Build":
        """With this too. A raise takes the place of the wager that it raises."""
        if isinstance(offer, MarkedCard):
            return self._replace(marked=(*self.marked, offer))
        if isinstance(offer, HeldWager) and (old := self.holding_of(offer.wager)):
            return self._replace(held=tuple(offer if it == old else it for it in self.held))
        return self._replace(held=(*self.held, offer))

    def minus(self, dropped: Holding) -> "Build":
        """Without this."""
        held = tuple(it for it in self.held if it != dropped)
        return Build(held, tuple(mark for mark in self.marked if mark != dropped))

    def after_a_pass(self) -> "Build":
        """With all that grows when a draft is passed."""
        build = self
        for it in self.wagers:
            build = build.plus(it.grown(it.wager.growth_on_pass))
        return build

    def after_a_win(self, final: FinalHand) -> "Build":
        """With all that grows from a win with this hand."""
        marked = [it._replace(wins=it.wins + (it.card in final.played)) for it in self.marked]
        build = self._replace(marked=tuple(marked))
        if final.hand.is_exact:
            for it in self.wagers:
                build = build.plus(it.grown(it.wager.growth_on_exact))
        return build
