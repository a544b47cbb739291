"""Marked cards, and their traits. A marked card is an extra one, which is never in the deck."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from cardgui.model.core.steps import TaggedCard


@dataclass(frozen=True)
class Trait:
    """Hooks that do nothing, as for the Spare Ace. A trait overrides one or two."""

    id: ClassVar[str] = ""  # What the saved data knows it by
    plays: ClassVar[int] = 1  # in each duel
    is_any_suit: ClassVar[bool] = False
    is_weightless: ClassVar[bool] = False
    times: ClassVar[int] = 1
    heals: ClassVar[bool] = False

    def adds(self, duel: int, wins: int) -> int:
        """What it adds to a win in this duel, when it has been in so many wins already."""
        return 0


class Wild(Trait):
    """It is any suit that a wager wants, and adds twice the duel's number."""

    id = "wild"
    is_any_suit = True

    def adds(self, duel: int, wins: int) -> int:
        return 2 * duel


class Growing(Trait):
    """It adds more after each win that it is in."""

    id = "growing"
    step = 4

    def adds(self, duel: int, wins: int) -> int:
        return self.step * (wins + 1)


class Gilded(Trait):
    """It doubles the win."""

    id = "gilded"
    times = 2


class Loyal(Trait):
    """It can be played in two hands of a duel."""

    id = "loyal"
    plays = 2


class Feather(Trait):
    """It counts nothing towards the total, though the wagers see it."""

    id = "feather"
    is_weightless = True


class Lucky(Trait):
    """A win with it gives back a lost life."""

    id = "lucky"
    heals = True


NO_TRAIT = Trait()
# A numbered deal draws from this list, so a change to it changes every deal.
TRAITS = (Wild(), Growing(), Gilded(), Loyal(), Feather(), Lucky())


class MarkedCard(NamedTuple):
    """A marked card as it is offered or held, with the number of wins that it has been in."""

    card: TaggedCard
    trait: Trait
    wins: int = 0
